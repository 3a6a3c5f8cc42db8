"""The playhall command."""
