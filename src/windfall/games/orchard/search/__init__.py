"""Orchard's compiled search. Its modules load Numba. `docs/solver.md` explains it."""
