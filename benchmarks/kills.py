"""Kill the server at random moments during play, and count the acknowledged steps that are lost."""

import tempfile
import threading
from contextlib import suppress
from random import Random

import httpx2

from benchmarks.report import report
from tests.api import Api
from tests.support import HOST, Server

KILLS = 100


def main() -> None:
    rng, lost, steps = Random(1), 0, 0
    acknowledged: dict[str, list[str]] = {}
    with tempfile.TemporaryDirectory() as folder:
        for kills in range(KILLS + 1):
            with Server(folder) as server, httpx2.Client(base_url=server.url) as client:
                for url, history in list(acknowledged.items())[-3 if kills < KILLS else 0 :]:
                    kept = client.get(f"{url}/record", headers=HOST).json()["steps"]
                    lost += kept[: len(history)] != history
                if kills == KILLS:
                    break
                threading.Timer(rng.uniform(0.05, 0.3), server.process.kill).start()
                with suppress(httpx2.TransportError):
                    for _ in range(20):
                        api = Api(client, "little-orchard", options={"path": 20})
                        while not (answer := api.step_on())["over"]:
                            acknowledged[api.url], steps = answer["view"]["history"], steps + 1
                server.stop(kill=True)
    report(f"Games that lost a step, in {KILLS} kills and {steps:,} steps", str(lost), "0")


if __name__ == "__main__":
    main()
