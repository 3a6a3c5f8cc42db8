"""What the two Wars benchmarks share."""
