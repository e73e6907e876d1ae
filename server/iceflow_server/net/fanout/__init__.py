"""Telling everybody who follows a table or an event what has changed."""
