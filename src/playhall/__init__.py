"""Playhall: a self-hosted multiplayer game server. docs/api.md lists the public names."""
