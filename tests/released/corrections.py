"""Where a release answered wrongly, so that today's answer may differ. All else must stay.

Each entry is a pattern for the request, and one for the place in the answer.
"""

import re

LISTED = r"GET /api/tables\?.*"
ANY = ".*"

CORRECTIONS = {
    "released-3d1be93": [
        # A closed room's games leave it, and are the host's to play and export.
        (ANY, r"/tables/<game closed.*>/room"),
        (r"GET /api/tables/<game closed.*>", "/room"),
        (r"GET /api/tables/<game closed-undone>/record", ANY),
        # A race's scores are hidden until it ends.
        (LISTED, r"/tables/<game racing-.*>/(scores|winners)"),
        # Racers who share a name, or have none, are different players.
        (LISTED, r"/tables/<game racing-second-.*>/(marks/attempt|seats/0/name)"),
        (r"GET /api/tables/<game racing-second-.*>", "/(marks/attempt|seats/0/name)"),
        # Marks are never negative, and a name holds no direction controls.
        (
            rf"{LISTED}|GET /api/tables/<game negative>.*",
            r"(.*<game negative>)?/marks/(undos|attempt)",
        ),
        (rf"{LISTED}|GET /api/tables/<game reversed>.*", r"(.*<game reversed>)?/seats/0/name"),
        # An unfinished file is on a deal too.
        ("POST /api/records", "/deal"),
        # A short game is graded on a scale for its length.
        (r"GET /api/tables/<game (bot|short)>.*", "/debrief/grade"),
        # What follows the end of a game is practice.
        (r"POST /api/tables/<new \d+>/undo", "/marks/practice"),
    ]
}


def corrected(release, request, place):
    return any(
        re.fullmatch(requests, request) and re.fullmatch(places, place)
        for requests, places in CORRECTIONS.get(release.name, [])
    )
