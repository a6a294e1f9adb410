"""The lab: many games or many deals, shared among processes, and what they add up to."""
