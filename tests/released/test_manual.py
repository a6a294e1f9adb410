"""Every command, flag and documented name of each release is still there."""

import pytest

import windfall
from tests.released import surface
from tests.released.pins import RELEASES, read

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def test_every_command_keeps_its_flags_and_arguments(release):
    for words, old in read(release, "commands.json").items():
        new = surface.command_line(*words.split())
        assert old["flags"].items() <= new["flags"].items(), words
        assert set(old["commands"]) <= set(new["commands"]), words
        # An argument may be renamed or become optional, but no new one may be required.
        assert len(new["arguments"]) >= len(old["arguments"]), words
        for place, argument in enumerate(new["arguments"]):
            was = old["arguments"][place] if place < len(old["arguments"]) else "[]"
            assert argument.startswith("[") or not was.startswith("["), words
            assert "..." in argument or "..." not in was, words


def test_every_documented_call_still_fits_its_signature(release):
    owners = surface.owners()
    for owner, members in read(release, "library.json")["members"].items():
        for name, old in members.items():
            new = surface.parameters(getattr(owners[owner], name))
            for place, (parameter, kind, default) in enumerate(old or []):
                now = new[place] if kind.startswith("POSITIONAL") else None
                now = now or next(each for each in new if each[0] == parameter)
                assert now[:2] == [parameter, kind], (owner, name)
                assert default in (None, now[2]), (owner, name)
            required = [each for each in new or [] if not (each[2] or each[1].startswith("VAR"))]
            assert all(each in old for each in required), (owner, name)


def test_errors_keep_their_kinds_and_tuples_keep_their_fields(release):
    library, fields = read(release, "library.json"), surface.fields()
    for name, kinds in library["errors"].items():
        assert set(kinds) <= {kind.__name__ for kind in getattr(windfall, name).__mro__}
    for name, old in library["fields"].items():
        assert fields[name][: len(old)] == old
