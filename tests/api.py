"""A table driven through the routes."""

from tests.support import HOST
from windfall.tables.access_tokens import new_token


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Room:
    """A room with guests in it, each holding their own token."""

    def __init__(self, client, game, guests=2, **body):
        room = client.post("/api/rooms", json={"game": game, **body}, headers=HOST).json()
        self._find(client, room["code"])
        self.tokens = [self.join(f"Guest {n}") for n in range(guests)]

    @classmethod
    def at(cls, client, code):
        """One that is open already."""
        room = object.__new__(cls)
        room._find(client, code)
        return room

    def _find(self, client, code):
        found = client.post("/api/join", json={"code": code}).json()
        self.client, self.id, self.code, self.watch = client, found["id"], code, found["token"]
        self.url, self.lobby = f"/api/rooms/{self.id}", f"/api/lobbies/{self.id}"

    def ask_to_join(self, holding=None, **body):
        headers = bearer(holding or self.watch)
        return self.client.post(f"{self.lobby}/members", json=body, headers=headers)

    def join(self, name="", **more):
        """The new member's token."""
        answer = self.ask_to_join(token=(token := new_token()), name=name, **more)
        assert answer.status_code == 201, answer.text
        return token

    def member(self, number):
        return self.look()["members"][number]["id"]

    def take_over(self, number):
        return self.join(member_id=self.member(number))

    def release(self, number, bot=False):
        url = f"{self.lobby}/members/{self.member(number)}/release"
        self.client.post(url, json={"bot": bot}, headers=HOST).raise_for_status()

    def close(self, keep_games=False):
        query = {"keep_games": keep_games}
        self.client.delete(self.lobby, params=query, headers=HOST).raise_for_status()

    def look(self):
        return self.client.get(self.url, headers=bearer(self.watch)).json()

    def start(self):
        """The tables, each with the tokens of its guests."""
        tables = self.client.post(f"{self.url}/games", json={}, headers=HOST).json()["tables"]
        tokens = [self.tokens] if len(tables) == 1 else [[token] for token in self.tokens]
        return [Api.at(self.client, *pair) for pair in zip(tables, tokens, strict=False)]


class Api:
    @classmethod
    def at(cls, client, table, tokens):
        api = object.__new__(cls)
        api.client, api.id, api.url, api.tokens = client, table, f"/api/tables/{table}", tokens
        return api

    def __init__(self, client, game, seats=({}, {}), **body):
        opened = client.post(
            "/api/tables", json={"game": game, "seats": seats, **body}, headers=HOST
        )
        assert opened.status_code == 201, opened.text
        self.client, self.id = client, opened.json()["id"]
        self.url = f"/api/tables/{self.id}"
        self.tokens = [seat["token"] for seat in opened.json()["seats"]]

    def look(self, seat=0, **query):
        return self.client.get(self.url, headers=bearer(self.tokens[seat]), params=query).json()

    def send(self, step, seat=0, version=None):
        body = {"version": self.look(seat)["version"] if version is None else version, "step": step}
        return self.client.post(f"{self.url}/steps", json=body, headers=bearer(self.tokens[seat]))

    def step_on(self, seen=None):
        """`seen` is the table as it was last answered, which saves looking again."""
        seen = seen or self.look()
        seat = seen["mover"]
        if not seen["legal"] or seen["view"]["seat"] != seat:
            seen = self.look(seat)
        answer = self.send(seen["legal"][0], seat, seen["version"])
        assert answer.status_code == 200, answer.text
        return answer.json()

    def finish(self):
        last = self.step_on()
        while not last["over"]:
            last = self.step_on(last)
        return last
