"""Classes: pupils who join by one code, and play round after round at tables of three or four."""

from windfall.app.classes import answers, lessons, policy, pupils, reports, teaching
