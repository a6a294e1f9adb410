"""A lobby: people who join by one code on their own devices, and play round after round.

A family room, a race, a class and a lesson are each a `Policy` over it.
"""

from windfall.app.lobby import codes, hosting, members
