"""Measurements. `python -m benchmarks` runs all the timed ones, and `-m benchmarks.NAME` one."""
