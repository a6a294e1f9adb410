"""A table driven through the routes."""

from tests.support import HOST


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Api:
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
