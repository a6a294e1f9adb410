"""A table driven through the routes."""

from tests.support import HOST


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Room:
    """A room with guests in it, each holding their own token."""

    def __init__(self, client, game, guests=2, **body):
        opened = client.post("/api/rooms", json={"game": game, **body}, headers=HOST).json()
        self.client, (room, *_) = client, opened["rooms"]
        self.code, self.group, self.url = room["code"], room["group"], f"/api/rooms/{room['id']}"
        self.watch = client.post("/api/join", json={"code": self.code}).json()["token"]
        self.tokens = [self.join(f"Guest {n}").json()["token"] for n in range(guests)]

    def join(self, name):
        return self.client.post(
            f"{self.url}/places", json={"name": name}, headers=bearer(self.watch)
        )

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

    def step_on(self):
        seat = self.look()["mover"]
        answer = self.send(self.look(seat)["legal"][0], seat)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def finish(self):
        while not (last := self.step_on())["over"]:
            pass
        return last
