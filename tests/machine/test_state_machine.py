"""Any order of operations, from two processes, loses nothing and shows no secret."""

import pytest

from tests.machine.machine import ACTIONS
from tests.machine.runs import run


@pytest.mark.slow
def test_any_order_of_operations_loses_nothing_and_shows_no_secret():
    done = {name for seed in range(10) for name in run(seed, 60)}
    assert done == {action.__name__ for action in ACTIONS}
