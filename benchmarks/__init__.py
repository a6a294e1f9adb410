"""Speed and size measurements. Run one with `python -m benchmarks.NAME`."""
