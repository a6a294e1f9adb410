"""What the tests of rooms and classes share."""

import httpx2

FULL_HD = {"width": 1920, "height": 1080}
FILLS_THE_DISPLAY = """() => {
    const boxes = [...document.querySelectorAll('.tiles > li')]
        .map((tile) => tile.getBoundingClientRect());
    const right = Math.max(...boxes.map((box) => box.right));
    const bottom = Math.max(...boxes.map((box) => box.bottom));
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth <= innerWidth && scrollHeight <= innerHeight
        && right > 0.95 * innerWidth && bottom > 0.9 * innerHeight && bottom <= innerHeight;
}"""


def held_tokens(page, lobby_id):
    """Those that a page has made for its members, the oldest first."""
    ticket = page.evaluate("id => JSON.parse(localStorage[`windfall.lobby.${id}`])", lobby_id)
    return [each["token"] for each in ticket["tokens"]]


def lose_the_answer(route):
    """A join reaches the server, and the page never hears so."""
    request = route.request
    address = request.url.replace("windfall.test", "127.0.0.1")
    token = {"Authorization": request.headers["authorization"]}
    answer = httpx2.post(address, headers=token, json=request.post_data_json, verify=False)
    assert answer.status_code == 201
    route.abort()
