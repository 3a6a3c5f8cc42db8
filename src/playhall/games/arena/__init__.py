"""Arena: first-person wave survival, alone or in co-op."""
