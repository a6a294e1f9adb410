"""Part of database 3: the things that database 2's page drew, one for each finish, are stored."""

from contextlib import suppress

from windfall.tables.schema.version_1 import Query

_SPOTS = (
    *(("daisy", 9, 73), ("snail", 45, 96), ("toadstool", 35, 56), ("butterfly", 33, 19)),
    *(("tree", 86, 51), ("bird", 45, 36), ("tulip", 21, 76), ("frog", 88, 88)),
    *(("pinwheel", 73, 65), ("ladybird", 27, 89), ("strawberry", 10, 93), ("birdhouse", 67, 49)),
    *(("bee", 78, 27), ("bluebells", 32, 71), ("caterpillar", 19, 61), ("can", 91, 67)),
    *(("duck", 73, 83), ("rainbow", 57, 27)),
)
_STRIDES = (1, 5, 7, 11, 13)
_COLOURS = 7


def plant(rows: Query) -> None:
    for child_id, count in rows(
        "SELECT id, count(*) FROM finishes JOIN people ON id = child_id GROUP BY id"
    ):
        start = 0
        with suppress(ValueError, TypeError):
            start = int(child_id[:6], 16)
        for number in range(count):
            stretch = number // len(_SPOTS)
            place = (start + number * _STRIDES[stretch % len(_STRIDES)]) % len(_SPOTS)
            kind, x, y = _SPOTS[place]
            colour = (start + place + stretch * 3) % _COLOURS
            row = child_id, number, kind, colour, stretch, x, y
            rows("INSERT INTO things VALUES (?, ?, ?, ?, 0, ?, ?, ?)", *row)
