"""Measurements. Nothing here is a test: speed depends on the machine."""
