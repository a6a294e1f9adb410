"""Children who come back: who they are, their gardens, and how their remembering changes."""

from windfall.app.children import gardens, remembering, roll
