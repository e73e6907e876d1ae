"""Playing in a terminal: line by line in `plain`, or on the whole of it in `screen`."""
