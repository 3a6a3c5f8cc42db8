"""Benchmarks. Each module NAME.py here has `run() -> dict`; docs/performance.md gives the method."""
