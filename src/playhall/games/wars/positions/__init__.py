"""A whole position as JSON or as notation, and the position that a view implies."""
