"""Toad: a frog's skydiving and aerial combat."""
