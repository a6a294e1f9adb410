import subprocess
from pathlib import Path


def test_the_searcher_queues_stops_and_replaces_its_worker():
    subprocess.run(["node", "--test", Path(__file__).with_name("searcher.test.mjs")], check=True)
