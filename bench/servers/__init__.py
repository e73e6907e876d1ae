"""The Python servers that are measured. Each prints its port, and runs until it is killed."""
