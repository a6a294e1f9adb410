"""A class behind Caddy, on loopback, set up as docs/rooms.md says but for the certificate."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import httpx2
import pytest

from tests.pupils import ScriptedPupil, join_at_once, news, tables_of
from tests.support import HOST, ROOT, Server

pytestmark = pytest.mark.slow

CADDYFILE = """{{
    admin off
    auto_https off
}}
http://:{port} {{
    bind 127.0.0.1
    reverse_proxy 127.0.0.1:{upstream}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def caddy(folder, upstream):
    program = shutil.which("caddy") or shutil.which(ROOT / ".venv/caddy/usr/bin/caddy")
    if not program:
        pytest.fail("this test needs Caddy: run make caddy")
    port, log = free_port(), folder / "caddy.log"
    (folder / "Caddyfile").write_text(CADDYFILE.format(port=port, upstream=upstream))
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with (
        log.open("w") as errors,
        subprocess.Popen([program, "run"], cwd=folder, env=home, stderr=errors) as process,
    ):
        try:
            while not is_listening(port):
                assert process.poll() is None, log.read_text()
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def test_a_class_joins_plays_and_hears_its_news_through_a_proxy(tmp_path):
    public = "https://games.example"
    as_a_browser = {"Host": "games.example", "Origin": public}
    with (
        Server(tmp_path, "--public-url", public) as server,
        caddy(tmp_path, server.port) as proxy,
        httpx2.Client(base_url=proxy, headers=as_a_browser, timeout=60) as client,
    ):
        assert "<main" in client.get("/").text
        # To the server, every request now comes from its own machine. That must open nothing.
        assert client.get("/api/classes").status_code == 401
        assert client.get("/", headers={"Origin": "https://other.example"}).status_code == 403
        body = {"options": {"ones": 6, "twos": 6, "fives": 6}}
        opened = client.post("/api/classes", json=body, headers=HOST).json()
        url = f"/api/classes/{opened['id']}"
        pupils = [ScriptedPupil(client, f"Pupil {number}") for number in range(28)]
        join_at_once(pupils, opened["code"])
        described = client.get(url, headers=HOST).json()
        assert (described["address"], len(described["tables"])) == (public, 7)

        first = pupils[0]
        with first.listen(f"{first.path}/pupil") as class_feed:
            assert news(class_feed, bool)["game"] is None
            client.post(f"{url}/rounds", json={"number": 1}, headers=HOST)
            game = news(class_feed, lambda view: view["game"])["game"]
        with first.listen(f"tables/{game['id']}") as table_feed:
            assert not news(table_feed, bool)["over"]
            last = tables_of(pupils)[game["table"]].play()
            heard = news(table_feed, lambda table: table["over"])
        assert heard["view"]["scores"] == last["view"]["scores"]
