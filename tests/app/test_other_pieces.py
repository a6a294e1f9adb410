"""A game of Orchard with a designer's pieces is coached, and counts for nothing of the box's."""

from tests.app.users import SHORT, board, code_of, get, orchard, play_on, post

PIECES = {"deck": " ".join(["AA/PP/UU"] * 18), "dice": 9, "tokens": 1}


def begin(client, deal):
    body = {"game": "orchard", "seats": [{"name": "Ada"}], "options": PIECES, "deal": deal}
    return post(client, "/api/tables", body)["id"]


def test_it_stays_off_the_boxs_boards_and_spends_the_blind_attempt(client):
    code = code_of(client)
    game = play_on(client, begin(client, code))
    stakes = get(client, f"/api/tables/{game['id']}/stakes")
    assert (game["debrief"]["code"], stakes["result_code"]) == (None, None)
    assert board(client, code, "Ada")["ranked"] == []
    assert get(client, "/api/statistics", viewer="Ada")["games"] == 0
    assert get(client, "/api/puzzles", viewer="Ada")["unreviewed"] == 0
    assert get(client, orchard(client, "Ada", code).url)["marks"]["known"]


def test_the_coach_uses_its_pieces_and_keeps_the_boxs_solution_apart(client):
    game = begin(client, SHORT)
    url = f"/api/tables/{game}"
    assert post(client, f"{url}/hints", {"version": 0})["fitted_to_box"]
    steps = play_on(client, game)["view"]["history"]
    for _ in range(2):
        assert post(client, "/api/solve", {"deal": SHORT})["score"] == 6
        assert get(client, f"{url}/solution")["line"]["view"]["scene"]["score"] == 18
    position = post(client, "/api/positions", {"steps": steps[:3], "cards": 3, "pieces": PIECES})
    assert position["scene"]["pieces"] == PIECES
    assert max(each["gain"] for each in position["previews"].values()) == 6
