"""Pages, the HTTP API and sockets."""
