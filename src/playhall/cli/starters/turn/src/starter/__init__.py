"""Starter, a game for Playhall."""
