"""One contract, kept by the server and by the site's worker alike."""

import csv
import io
import json
from contextlib import nullcontext
from datetime import date
from pathlib import Path

import openpyxl
import pytest
import segno

import windfall
from tests.browser.driver import visit
from tests.games.orchard.test_leagues import code as league_result
from tests.games.orchard.test_result_codes import PINNED
from tests.site.backend import Backend, Refused
from tests.support import DATA, Server, record
from windfall.app.operations import OPERATIONS
from windfall.app.orchard.puzzle_list import listed
from windfall.games.acorns.table_codes import read_code
from windfall.games.orchard.deals import code_of, daily_deal
from windfall.games.orchard.seasons import expert_score


@pytest.fixture(scope="module", params=["server", "site"])
def backend(request, browser, used_devices, lasting_host, tmp_path_factory):
    on_site = request.param == "site"
    with nullcontext(lasting_host) if on_site else Server(tmp_path_factory.mktemp("data")) as host:
        page = used_devices.open(host.link, "tablet")
        visit(page, "#/rules/acorns")  # Home would load itself again after every change.
        yield Backend(page)
        used_devices.put_away(page)
    assert page.problems == []


def test_every_operation_that_the_site_offers_is_in_this_contract():
    text = Path(__file__).read_text()
    served = tuple(f"windfall.app.{name}" for name in ("classes", "lobby", "pairing", "rooms"))
    homes = {name: op.function.__module__ for name, op in OPERATIONS.items()}
    asked = [n for n, its in homes.items() if its.endswith("lessons") or not its.startswith(served)]
    assert [name for name in asked if f'backend("{name}"' not in text] == []


def test_the_catalogue_and_the_odds_are_the_librarys(backend):
    assert backend("check_host") == {"host": True}
    games = backend("list_games")
    assert (tuple(games), games["orchard"]["ranges"]["cards"]["most"]) == (windfall.GAMES, 9)
    for chosen in (["path=6", "head_start=0"], ["path=6"]):
        odds = backend("game_odds", name="little-orchard", set=chosen)
        assert (round(odds["none"]["win"], 2), round(odds["perfect"]["win"], 9)) == (0.13, 1)
    with pytest.raises(Refused, match=r"422 .*hops to the tree, which are set to 2"):
        backend("game_odds", name="little-orchard", set=["path=2", "head_start=3"])


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("little-orchard", [{"name": "Zoë"}, {"bot": "child"}], {"path": 3}),
        ("orchard", [{"name": "Zoë"}], {"cards": 4}),
        ("acorns", [{"name": "Zoë"}, {"bot": "expert"}], {"ones": 4, "twos": 4, "fives": 3}),
    ],
)
def test_a_game_is_played_exported_imported_played_again_and_deleted(backend, game, seats, options):
    table = backend("open_table", game=game, seats=seats, options=options)["id"]
    news = backend.watch("watch_table", table_id=table, seat=0)
    while not (seen := news())["over"]:
        if seen["legal"]:
            step = {"version": seen["version"], "step": seen["legal"][0]}
            backend("take_step", table_id=table, seat=0, **step)
    file = backend("export_record", table_id=table)
    assert (file["name"], file["media_type"]) == (f"{game}-{table}.json", "application/json")
    kept = json.loads(file["data"])
    state = windfall.start(game, **kept["options"]).after_all(kept["steps"])
    assert (list(state.scores), kept["seats"][0]["name"]) == (seen["view"]["scores"], "Zoë")
    following = backend("rematch", table_id=table)["id"]
    assert news()["followed_by"] == following != table
    backend(
        "delete_table", table_id=following
    )  # Or its bot may play, and put it first in the list.
    (before,) = backend("list_tables", limit=1)["tables"]
    assert backend("delete_table", table_id=table) is None
    assert news() == {"refused": True}
    for outcome in ("added", "same"):
        utf16 = file["data"].decode().encode("utf-16")
        assert backend("import_record", data=utf16)["outcome"] == outcome
    (after,) = backend("list_tables", limit=1)["tables"]
    assert (after["id"], after["updated"]) == (table, pytest.approx(before["updated"], abs=1e-5))


@pytest.mark.parametrize("game", windfall.GAMES)
def test_a_seed_deals_the_same_cards(backend, game):
    seats = [{"bot": "random"}] * windfall.start(game).options.seats
    body = record(game, [], seats=seats, dealer={"seed": "7"})
    table = backend("import_record", data=json.dumps(body).encode())["id"]
    steps = json.loads(backend("export_record", table_id=table)["data"])["steps"]
    line = windfall.start(game).after_all(steps).line()
    dealt = [(s, step) for s, step in zip(line, steps, strict=False) if s.turn == windfall.CHANCE]
    assert [windfall.Dealer(7).step(state) for state, _ in dealt] == [step for _, step in dealt]


def test_refusals_have_the_same_status_and_cause(backend):
    opened = backend("open_table", game="acorns", seats=[{}, {}])
    table, token = opened["id"], opened["seats"][0]["token"]
    assert backend("look", token, table_id=table)["view"]["seat"] == 0
    for refusal, operation, arguments in [
        ("409", "take_step", {"table_id": table, "seat": 0, "version": 9, "step": "save 1"}),
        (
            "422 .*not a step",
            "take_step",
            {"table_id": table, "seat": 0, "version": 0, "step": "x"},
        ),
        ("403", "look", {"token": token, "table_id": table, "seat": 1}),
        ("403", "list_tables", {"token": token}),
        ("404", "look", {"table_id": "gone"}),
        ("422 .*no game", "open_table", {"game": "chess", "seats": [{}]}),
        ("422 This is not one game.s file", "import_record", {"data": b"{"}),
        ("422 .*not a Windfall backup", "restore", {"data": b"{}"}),
    ]:
        with pytest.raises(Refused, match=refusal):
            backend(operation, **arguments)


def test_a_link_is_drawn_as_the_library_draws_it(backend):
    link = "https://school.example/windfall/#/lesson-table?advanced=true"
    rows = ["".join(map(str, row)) for row in segno.make_qr(link).matrix]
    assert backend("draw_link", link=link) == {"qr": rows}
    for bad in ("", "é", "x" * 401):
        with pytest.raises(Refused, match=r"422 .*1 to 400 ASCII"):
            backend("draw_link", link=bad)


def test_a_tables_code_and_a_show_of_hands_make_a_lessons_report(backend):
    table = backend("deal_to_table", pupils=1, options={"ones": 5, "twos": 5, "fives": 4})["id"]
    kept = sum(backend.finish(table)["view"]["scores"])
    code = backend("table_code", table_id=table)["code"]
    assert read_code(code).sums.kept == kept
    lesson = {"lesson_id": backend("open_lesson", name="Owls")["id"]}
    assert [backend("add_table_code", **lesson, code=code)["new"] for _ in "12"] == [True, False]
    backend("count_hands", **lesson, round_number=1, choice="save", hands=12)
    report = backend("look_at_lesson", **lesson)["rounds"][0]["report"]
    assert (report["figures"]["kept"], report["answers"]["save"]) == (kept, 12)
    backend("remove_table_code", **lesson, code=code)
    assert len(backend("export_lesson", **lesson)["data"].splitlines()) == 3
    on_site = backend.page.evaluate("document.documentElement.dataset.backend") == "worker"
    with pytest.raises(Refused, match="503") if on_site else nullcontext():
        assert backend("invite_tables", **lesson)["qr"]
    assert [each["name"] for each in backend("list_lobbies")["lobbies"]] == ["Owls"]
    backend("close_lobby", lobby_id=lesson["lesson_id"])
    assert backend("list_lobbies") == {"lobbies": []}


def test_an_undo_changes_nothing_that_is_to_come(backend):
    table = backend.open("little-orchard")
    rolled = backend.step_on(table)
    assert backend("undo", table_id=table, version=1)["marks"]["practice"]
    assert backend.step_on(table)["view"] == rolled["view"]


@pytest.mark.needs_numba
def test_the_coach_hints_reviews_and_solves(backend):
    while not backend("prepare_coach")["ready"]:
        pass
    backend.play_as("Typist")
    (code,) = backend("read_deal", deal="6, 14, 16, 18")["codes"]
    solved = backend("solve", deal=code)
    backend.play_as("Coached")
    table, best = backend.open("orchard", [{"name": "Coached"}], deal=code), windfall.solve(code)
    hint = backend("hints", table_id=table, version=0)["hints"][0]
    score = backend.finish(table)["view"]["scores"][0]
    review = backend("review", table_id=table)
    assert (review["score"], review["turns"][0]["expert"]["step"]) == (score, hint["step"])
    opening = {"steps": review["steps"][:3], "cards": 4}
    assert hint["step"] in backend("position", **opening)["legal"]
    assert backend("judge_step", **opening, step=hint["step"])["lost"] == 0
    assert backend("experts_line", table_id=table)["line"]["turns"][0]["step"] == hint["step"]
    assert backend("optimal_line", table_id=table)["line"]["end"]["score"] == best.score
    assert backend("best_line", table_id=table)["score"] == best.score
    assert solved["line"]["view"]["scores"] == [best.score]
    assert backend("optimum", code=code) == {"score": best.score, "proved": True}
    (line,) = backend("scoreboard", code=code)["others"]
    assert (line["score"], line["marks"]["assisted"]) == (score, True)
    again = backend("retry", table_id=table, steps=3)["id"]
    assert backend("look", table_id=again)["marks"]["practice"]


@pytest.mark.needs_numba
def test_todays_deal_enters_a_players_statistics(backend):
    player, today = backend.play_as("Daily"), backend("look_at_today")
    assert today["code"] == code_of(daily_deal(date.fromisoformat(today["week"][-1]["day"])))
    table = backend.open("orchard", [{"name": "Daily"}], deal=today["code"])
    (score,) = backend.finish(table)["view"]["scores"]
    assert backend("list_players")["current"]["id"] == player
    figures = backend("statistics")
    assert (figures["recent"], figures["streak"]) == ([score], 1)
    share = backend("solve_more")["share"]
    assert share == pytest.approx(score / windfall.solve(today["code"]).score)
    sheet = backend("export_statistics")["data"].decode()
    assert [row["score"] for row in csv.DictReader(io.StringIO(sheet))] == [str(score)]
    assert sheet.startswith("\ufeff")


@pytest.mark.needs_numba
def test_a_reviewed_games_mistakes_become_puzzles_beside_the_listed_ones(backend):
    backend.play_as("Puzzled")
    table = backend.open("orchard", [{"name": "Puzzled"}], deal="6 14 16 18", options={"cards": 4})
    backend.finish(table)
    assert backend("losses")["unreviewed"] == 1
    assert backend("review_next")["unreviewed"] == 0
    number = backend("list_puzzles")["mistakes"][0]["number"]
    assert len(backend("own_puzzle", table_id=table, number=number)["steps"]) == number
    assert backend("puzzle", level="hard", number=2)["answer"]["step"] == listed()["hard"][1].answer


@pytest.mark.needs_numba
def test_todays_deal_is_the_players_own_and_has_a_par(backend):
    backend.play_as("Early")
    mine = {"clock": "2031-03-01T00:05"}
    code = backend("look_at_today", **mine)["code"]
    assert code == code_of(daily_deal(date(2031, 3, 1)))
    game = backend("open_table", game="orchard", seats=[{}], deal=code)
    assert backend("look_at_today", **mine)["playing"]
    stakes = backend("stakes", table_id=game["id"], clock=mine["clock"])
    assert stakes["daily"]["day"] == "2031-03-01"
    (score,) = backend.finish(game["id"])["view"]["scores"]
    assert not backend("note_ending", table_id=game["id"], **mine)["daily"]["late"]
    first, second, *_ = backend("look_at_month", month="2031-03", **mine)["days"]
    assert (first["score"], first["late"], second["code"]) == (score, False, None)
    assert backend("par", code=code_of((6, 14, 16))) == {"score": expert_score((6, 14, 16))}


def test_a_player_keeps_their_puzzles_under_a_new_name_until_they_forget_them(backend):
    added = backend("add_player", name="Ada")["id"]
    assert backend("adopt_player", name="ada", progress={"easy/1": "later"})["id"] == added
    player = backend.play_as("Ben")
    backend("note_puzzle", puzzle="easy/2", event="solved")
    assert backend("choose_player", person_id=player, name="Benjamin")["label"] == "Benjamin"
    assert backend("list_puzzles")["progress"] == {"easy/2": "first"}
    backend("forget_puzzles")
    assert backend("list_puzzles")["progress"] == {}


def test_a_result_code_joins_its_board(backend):
    code = next(iter(PINNED))
    (found,) = backend("add_results", data=f"Mine:\n{code} (by Zoë)".encode())["results"]
    (line,) = backend("scoreboard", code=code_of(PINNED[code][1]))["ranked"]
    assert (line["name"], line["score"], line["id"]) == ("Zoë", found["score"], None)


def test_a_league_is_made_filled_from_a_file_passed_on_and_deleted(backend):
    backend.play_as("Leaguer")
    deal = (3, 9, 12)
    league = {"league_id": backend("make_league", deals=code_of(deal))["id"]}
    backend("rename_league", name="Club", **league)
    backend.finish(backend("open_table", game="orchard", seats=[{}], deal=code_of(deal))["id"])
    posted = backend("look_at_league", **league)["code"]
    thread = f"{posted}\n{league_result(deal)} (by Zoë) {league_result(deal, 9)} (by Bo)"
    assert backend("add_results", data=thread.encode("utf-16"))["league"] == league["league_id"]
    assert backend("parting", code=code_of(deal))["parting"]["theirs"]["name"] == "Zoë"
    backend("remove_from_league", name="bo", **league)
    assert backend("write_standings", **league)["text"].count("(1/1)") == 2
    assert "Zoë".encode() in backend("export_standings", **league)["data"]
    backend("delete_league", pasted=True, **league)
    assert backend("list_leagues") == {"leagues": []}


def test_a_season_is_made_or_read_from_a_sheet_or_a_workbook(backend):
    text, book, file = (DATA / "challenge-deals.csv").read_text(), openpyxl.Workbook(), io.BytesIO()
    for row in csv.reader(io.StringIO(text)):
        book.active.append(row)
    book.save(file)
    for data in (f"Défi\n{text}".encode("cp1252"), file.getvalue()):
        season = backend("import_season", data=data, name="Club")["id"]
        assert backend("look_at_season", season_id=season)["deals"][0]["target"] == 36
    made = backend("make_season", name="Easy", difficulty="easy", deals=1)["id"]
    playing = backend("play_season", season_id=made)["id"]
    assert backend("list_seasons")["seasons"][0]["playing"] == playing
    backend("delete_season", season_id=made)
    assert backend("list_seasons")["seasons"][0]["id"] == season


def test_a_child_is_added_plays_grows_a_garden_and_is_renamed_and_deleted(backend):
    child = backend("add_child", name="Zoë", character="emily")["id"]
    seats, options = [{}, {"bot": "child"}], {"path": 3}
    table = backend(
        "open_table", game="little-orchard", seats=seats, options=options, children=[child, None]
    )["id"]
    backend("note_help", table_id=table, version=backend.step_on(table)["version"], seat=0)
    backend.finish(table)
    assert json.loads(backend("export_record", table_id=table)["data"])["helped"]
    gift, spot = backend("visit_garden", child_id=child)["gifts"][0], {"stretch": 0, "y": 60}
    backend("add_thing", child_id=child, number=0, kind=gift["kind"], x=30, **spot)
    backend("move_thing", child_id=child, number=0, x=70, **spot)
    backend("make_wish", child_id=child, kind="train")
    garden = backend("visit_garden", child_id=child)
    assert (garden["things"], garden["placed"][0]["x"], garden["jar"]["wish"]) == (1, 70, "train")
    remembering = backend("childs_remembering", child_id=child)
    assert remembering["total"]["games"] + remembering["helped"] == 1
    changed = backend("change_child", child_id=child, name="Zo", helps=["tips"])
    assert backend("list_children") == {"children": [changed], "damaged": []}
    assert backend("persons_games", person_id=child) == {"games": 1, "shared": 0, "shared_with": []}
    backend("delete_person", person_id=child)
    with pytest.raises(Refused, match=r"404 .*not remembered"):
        backend("visit_garden", child_id=child)


def test_a_restore_brings_back_exactly_what_was_backed_up(backend):
    kept = backend.open("acorns", [{}, {}])
    before, listed = backend.step_on(kept), backend("list_tables")
    backup = backend("back_up")["data"]
    backend("delete_table", table_id=kept)
    backend.open("little-orchard")
    replaced = backend("list_tables")
    with pytest.raises(Refused, match=r"422 .*damaged. Its end is cut off"):
        backend("restore", data=backup[:-1])
    checked = backend("check_backup", data=backup)["backup"]
    assert checked["games"] == len(listed["tables"])
    assert checked["last_played"] == listed["tables"][0]["updated"]
    assert backend("restore", data=backup) == {"games": len(listed["tables"])}
    assert backend("list_tables") == listed
    assert backend("look", table_id=kept, seat=0) == before
    copy = backend("list_kept_copies")["kept"][0]["path"]
    assert backend("check_kept_copy", path=copy)["backup"]["games"] == len(replaced["tables"])
    backend("restore_kept_copy", path=copy)
    assert backend("list_tables") == replaced
    (holder,) = backend("list_safety_copies", about=kept)["copies"]
    backend("delete_safety_copies", copies=[holder])
    assert backend("list_safety_copies", about=kept) == {"copies": []}
