"""The games that ship with Playhall."""
