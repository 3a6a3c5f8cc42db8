"""Accounts, lobby, rooms, ratings and replays, for any game."""
