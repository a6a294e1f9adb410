"""The search's inner loops, in the Python that Numba compiles. `native.py` is their door."""
