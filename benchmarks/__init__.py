"""Benchmarks on synthetic data. `make bench` runs them all; docs/performance.md has the method."""
