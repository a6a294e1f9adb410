"""Orchard's search. `docs/solver.md` explains it.

These modules need only the standard library, and are handed a `Kernels`. `kernels/` needs Numba.
"""
