"""Limits on how often something may be asked."""

import time
from collections import OrderedDict

MOST_KEYS = 10_000


class Allowance:
    """Each key may spend `burst` at once, and earns it back at `rate` a second."""

    def __init__(self, rate: float, burst: float) -> None:
        self.rate, self.burst = rate, burst
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def __contains__(self, key: str) -> bool:
        return key in self._full_at

    def wait(self, key: str) -> float:
        """How many seconds until this key may spend again."""
        return max(0, self._full_at.get(key, 0) - time.monotonic() - (self.burst - 1) / self.rate)

    def spend(self, key: str, amount: int = 1) -> None:
        self._full_at[key] = max(self._full_at.pop(key, 0), time.monotonic()) + amount / self.rate
        if len(self._full_at) > MOST_KEYS:
            self._full_at.popitem(last=False)
