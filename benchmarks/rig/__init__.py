"""What the benchmarks of the whole server share."""
