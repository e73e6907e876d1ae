"""The way of every write to the disk: grouped, on one thread, in one transaction."""
