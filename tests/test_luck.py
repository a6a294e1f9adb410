import subprocess
import sys

from windfall import Dealer

SEEDS = "from windfall import Dealer; print(Dealer.fresh().seed, Dealer.fresh().seed)"


def seeds(*flags):
    return list(map(int, subprocess.check_output([sys.executable, *flags, "-c", SEEDS]).split()))


def test_a_test_and_the_processes_that_it_starts_get_the_same_deals():
    assert seeds() == [Dealer.fresh().seed, Dealer.fresh().seed]


def test_outside_the_tests_no_two_dealers_are_alike():
    assert len({*seeds("-E"), *seeds("-E")}) == 4
