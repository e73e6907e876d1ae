"""Who sits at a table, what they say, and who keeps order."""
