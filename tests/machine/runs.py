"""A seeded run of the state machine, for the tests and for the long one in `benchmarks`."""

from tests.machine import at_home, at_tables, in_lobbies  # noqa: F401  They register the actions.
from tests.machine.machine import Machine


def run(seed, steps):
    """The names of the actions that it took."""
    with Machine(seed) as machine:
        try:
            for _ in range(steps):
                machine.act()
        except Exception as error:
            error.add_note(f"seed {seed}, after {', '.join(machine.done)}")
            raise
        return machine.done
