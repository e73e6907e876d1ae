"""The socket's conversation: a session, and a handler for each request."""
