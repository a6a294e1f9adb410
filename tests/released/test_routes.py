"""Every route answers as it did in each release, on the data that the release stored."""

import pytest

from tests.released.corrections import corrected
from tests.released.pins import RELEASES, Caller, differences, read, unpack

VISITS = [file for release in RELEASES for file in sorted(release.glob("answers/*.json"))]


@pytest.mark.parametrize("visit", VISITS, ids=lambda file: f"{file.parts[-3]}-{file.stem}")
def test_each_released_answer_is_contained_in_todays(visit, tmp_path, request):
    release, changes = visit.parent.parent, []
    names = unpack(release, tmp_path)
    with Caller(request.getfixturevalue("client"), names) as caller:
        for old in read(release, visit):
            status, answer = caller.send(old["request"], old["token"], old["body"])
            found = [("status", old["status"], (status, answer))]
            if status == old["status"]:
                found = differences(old["answer"], answer, caller.names)
            changes += [
                f"{old['request']}: {place} was {was!r:.200}, and is {now!r:.200}"
                for place, was, now in found
                if not corrected(release, old["request"], place)
            ]
    assert not changes, "\n".join(changes[:20])


@pytest.mark.parametrize(
    "new",
    [
        {"id": "a"},
        {"id": "b", "seats": [1], "when": 1.5},
        {"id": "a", "seats": [True], "when": 1.5},
        {"id": "a", "seats": [1, 1], "when": 1.5},
        {"id": "a", "seats": [1], "when": "noon"},
    ],
)
def test_the_comparison_allows_new_keys_and_no_other_change(new):
    old, names = {"id": "<game>", "seats": [1], "when": "?number"}, {"game": "a"}
    assert list(differences(old, new, names))
    assert not list(differences(old, {"id": "a", "seats": [1], "when": 2, "more": 0}, names))
