"""Fishing Point Battle: a timed fishing contest with sabotage items."""
