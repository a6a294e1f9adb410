"""Runs the page's unit tests, which are in JavaScript."""

import subprocess
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).parent.glob("*.test.mjs"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_its_tests_pass_in_node(file):
    subprocess.run(["node", "--test", "--test-reporter=spec", file], check=True)
