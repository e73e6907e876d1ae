"""Playing a game at a table, from its first step to its places."""
