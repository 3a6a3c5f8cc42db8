"""One contest's rules. They know where people stand, and nothing of bodies, rooms or streams."""
