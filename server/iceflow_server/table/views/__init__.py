"""What a table shows: its view, and all that spares a client the rules."""
