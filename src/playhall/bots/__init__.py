"""The client library for outside bots."""
