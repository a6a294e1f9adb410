"""The page marks the trees under an Orchard card by itself, so it is checked against the rules."""

import json
import subprocess
from pathlib import Path

import windfall
from tests.app.users import get, post
from tests.support import EXAMPLE, play_out, record

ONE_ROTS = [*EXAMPLE[:3], "place 14 -2,1 0", "draw 18"]
ROTTED = """
import { json } from "node:stream/consumers";
import "./page.mjs";
import { overlaps } from "../../src/windfall/page/games/orchard/overlaps.js";

const [faces, scenes] = await json(process.stdin);
console.log(JSON.stringify(scenes.map(({ hand, trees, tokens_left }) => {
    const rotted = {};
    for (const card of hand) for (const turn of [0, 90, 180, 270])
        for (let row = -12; row < 12; row++) for (let column = -12; column < 12; column++) {
            const marks = overlaps(faces, { card, row, column, turn }, trees, tokens_left);
            if (!marks.length || marks.some(({ fate }) => fate === "blocked")) continue;
            rotted[`place ${card} ${row},${column} ${turn}`] =
                marks.filter(({ fate }) => fate === "rot").map(({ under }) => under);
        }
    return rotted;
})));
"""


def spots(trees):
    return {(tree["row"], tree["column"]) for tree in trees}


def test_the_marks_under_a_card_agree_with_the_rules(client):
    tables = []
    for steps in (EXAMPLE[:3], ONE_ROTS, play_out(windfall.start("orchard"), 2).history[:15]):
        made = post(client, "/api/records", record(steps=steps, dealer={"seed": "1"}))
        tables.append(get(client, f"/api/tables/{made['id']}", seat=0))
    scenes = [table["view"]["scene"] for table in tables]
    assert {scene["tokens_left"] for scene in scenes} == {0, 1, 2}
    given = json.dumps([get(client, "/api/games")["orchard"]["pieces"]["cards"], scenes])
    node = ["node", "--input-type=module", "--eval", ROTTED]
    answers = subprocess.check_output(node, input=given, text=True, cwd=Path(__file__).parent)
    for table, marked in zip(tables, json.loads(answers), strict=True):
        assert {step: spots(trees) for step, trees in marked.items()} == {
            step: spots(preview["rotted"]) for step, preview in table["aids"]["previews"].items()
        }
