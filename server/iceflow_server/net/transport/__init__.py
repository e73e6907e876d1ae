"""Sockets and the event loop: accepting, keeping alive, and sending without waiting."""
