"""Rooms: one game on several devices, or a race at a solitaire."""

from windfall.app.rooms import descriptions, hosting
