"""Where a release answered wrongly, so that today's answer may differ. All else must stay.

Each entry is a pattern for the request, and one for the place in the answer.
"""

import re

LISTED = r"GET /api/tables\?.*"
ANY = ".*"

UNLISTED = (ANY, r"(/tables/<[^>]*>)?/room")
"""A field for the page alone, which no manual showed."""

CORRECTED_ENTRY = ("POST /api/tables/<game real>/undo", "/marks/practice")
"""With real cards, an undo is not a second try."""

CORRECTIONS = {
    "released-eb9b8ac": [
        UNLISTED,
        CORRECTED_ENTRY,
        # The page's, too. A result code is made of the marks as well as the game.
        (ANY, "/debrief/result_code"),
        # A lobby's unnamed member has one label, in their games and the CSV too.
        (ANY, r".*(<game (owls|racing)-.*>|/tables/1/game)/seats/\d/name"),
        (r"GET /api/tables/<game (owls|racing)-.*>.*", r"/seats/\d/name"),
        ("GET /api/classes/<class owls>/results.csv", "/text"),
        # A report counts only the pupils who were asked its question.
        (r".*/report.*", "/pupils"),
        # Rooms and classes refuse with a lobby's codes, and children with a person's.
        (r".* /api/(classes|children)/.*", "/code"),
        # It kept no track of the pointing hand, so its games' endings judge nobody's memory.
        (ANY, r"/debrief/seats/\d/(tests|remembered|luck|verdict)"),
        # Those who shared a game are people, who have no levels.
        (r"GET /api/children/.*/games", "/shared_with/.*/levels"),
    ],
    "released-3d1be93": [
        UNLISTED,
        CORRECTED_ENTRY,
        # A closed room's games leave it, and are the host's to play and export.
        (r"GET /api/tables/<game closed-undone>/record", ANY),
        # A race's scores are hidden until it ends.
        (LISTED, r"/tables/<game racing-.*>/(scores|winners)"),
        # Racers who share a name, or have none, are different players.
        (LISTED, r"/tables/<game racing-(second-.*|unnamed)>/(marks/attempt|seats/0/name)"),
        (r"GET /api/tables/<game racing-(second-.*|unnamed)>", "/(marks/attempt|seats/0/name)"),
        # Marks are never negative, and a name holds no direction controls.
        (
            rf"{LISTED}|GET /api/tables/<game negative>.*",
            r"(.*<game negative>)?/marks/(undos|attempt)",
        ),
        (rf"{LISTED}|GET /api/tables/<game reversed>.*", r"(.*<game reversed>)?/seats/0/name"),
        # Real cards leave nine for a second game, too.
        ("GET /api/tables/<game real-over>", "/debrief/second_game"),
        # An unfinished file is on a deal too.
        ("POST /api/records", "/deal"),
        # A short game is graded on a scale for its length.
        (r"GET /api/tables/<game (bot|short)>.*", "/debrief/grade"),
        # What follows the end of a game is practice.
        (r"POST /api/tables/<new \d+>/undo", "/marks/practice"),
    ],
}


def corrected(release, request, place):
    return any(
        re.fullmatch(requests, request) and re.fullmatch(places, place)
        for requests, places in CORRECTIONS.get(release.name, [])
    )
