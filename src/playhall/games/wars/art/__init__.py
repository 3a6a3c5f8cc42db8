"""Everything Wars looks like: pixel art for the board, and the COs."""
