import time

import pytest

from tests.support import HOST, KEY
from windfall.app import pairing


def new_code(client):
    return client.post("/api/pairing/codes", headers=HOST).json()["code"]


def use(client, code):
    return client.post("/api/pairing", json={"code": code}, headers={"Authorization": ""})


def test_a_pairing_code_gives_the_hosts_link_once_however_it_is_spaced(client):
    code = new_code(client)
    assert use(client, f" {code[:4].lower()}-{code[4:]}").json()["link"].endswith(f"#host={KEY}")
    assert use(client, code).status_code == 422


def test_only_the_host_gets_a_pairing_code(client):
    guest = {"Authorization": "Bearer guest"}
    assert client.post("/api/pairing/codes", headers=guest).status_code == 403


@pytest.mark.parametrize("code", ["", "ABCDEFGH", "é" * 8])
def test_a_wrong_code_is_refused_whether_or_not_one_is_on_offer(client, code):
    assert use(client, code).status_code == 422
    new_code(client)
    assert "mistyped" in use(client, code).json()["detail"]


def test_a_new_code_withdraws_the_last(client):
    first, second = new_code(client), new_code(client)
    assert [use(client, code).status_code for code in (first, second)] == [422, 200]


def test_a_code_expires(client, monkeypatch):
    code, later = new_code(client), time.time() + 60 * pairing.CODE_MINUTES + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert use(client, code).status_code == 422


def test_an_address_that_keeps_guessing_must_wait_even_with_the_right_code(client, monkeypatch):
    monkeypatch.setattr(pairing, "WRONG_CODES", (1e-6, 5))
    code = new_code(client)
    assert [use(client, "wrong").status_code for _ in range(6)] == [422] * 5 + [429]
    assert use(client, code).status_code == 429


def test_a_code_is_withdrawn_after_many_guesses_from_anywhere(client, monkeypatch):
    monkeypatch.setattr(pairing, "WRONG_CODES", (1, 1000))
    code = new_code(client)
    for _ in range(pairing.MOST_GUESSES):
        use(client, "wrong")
    assert use(client, code).status_code == 422
