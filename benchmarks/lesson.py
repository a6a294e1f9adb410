"""A whole lesson on the site, offline: a teacher and seven tables, each on a device of its own.

Table 3 reloads in mid-game, table 5 does not finish round 1, table 6 closes its tab at the ending,
and table 7 goes on before the teacher has its code. The report must agree with the tables' games.

python -m benchmarks.lesson [FOLDER]      # after `make site`; pictures go into the folder
"""

import csv
import sys
from collections import Counter
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

from scripts.site.build import SITE
from tests.browser import driver
from tests.browser.driver import ENDED, imported, press
from tests.site.host import Host

PUPILS = (4, 4, 3, 1, 4, 2, 4)
VERBS = {"save": "saved", "eat": "eaten", "take": "shared", "give": "given"}
# Taps are the dearest part, so most steps go straight to the device's own application.
PLAY_OUT = f"""async () => {{
    const {{ call }} = await {imported("base/backend.js")};
    const {{ games, round }} = (await {imported("lesson/sitting.js")}).lastSitting();
    const table_id = games[round].id, here = location.hash;
    location.hash = "#/rules/acorns";
    for (let seen = await call("look", {{ table_id }}); !seen.over; ) {{
        const seat = seen.mover;
        if (!seen.legal.length) seen = await call("look", {{ table_id, seat }});
        const step = seen.legal[Math.floor(Math.random() * seen.legal.length)];
        seen = await call("take_step", {{ table_id, seat, step, version: seen.version }});
    }}
    location.hash = here;
    const {{ steps }} = JSON.parse(await (await call("export_record", {{ table_id }})).data.text());
    return [steps, (await call("look", {{ table_id }})).view.scores];
}}"""


def offline_device(browser: Browser, host: Host) -> Page:
    """One that has opened the site once. The host then answers nobody."""
    host.meddle = lambda request: False
    options = {"reduced_motion": "reduce", "service_workers": "allow"}
    page: Page = driver.open_page(browser, host.link, **options)
    page.get_by_text("Ready to play without the internet").wait_for(timeout=120_000)
    host.meddle = lambda request: True
    page.context.set_offline(True)
    return page


def finish(table: Page, sums: Counter[str]) -> str:
    """Returns the code that the table shows."""
    driver.play_on(table, 3)
    steps, scores = table.evaluate(PLAY_OUT)
    for verb, card in map(str.split, steps):
        if verb in VERBS and card.isdigit():
            sums[VERBS[verb]] += int(card)
    sums["score"] += sum(scores)
    return table.inner_text(f"{ENDED} .code")


def play_at(table: Page, number: int, sums: dict[str, Counter[str]]) -> list[str]:
    """Returns the codes that the table reads out."""
    press(table, "A lesson on saving", "link")
    press(table, "This device is for a table", "link")
    table.locator(".table-size").nth(PUPILS[number - 1] - 1).click()
    driver.play_on(table, 2)
    if number == 3:
        table.reload()
    codes = [] if number == 5 else [finish(table, sums["1"])]
    if number == 5:
        press(table, "Menu")
        driver.pass_gate(table)
    if number == 6:
        closed, table = table, table.context.new_page()
        address = closed.url.split("#")[0] + "#/table"
        closed.close()
        driver.load(table, address)
        press(table, "Back to your game", "link")
        expect(table.locator(f"{ENDED} .code")).to_have_text(codes[0])
    press(table, "Round 2")
    table.wait_for_url("**/table-round/2")
    if number == 7:
        press(table, "The code of round 1")
        expect(table.locator("dialog .code")).to_have_text(codes[0])
        press(table, "Close")
    codes.append(finish(table, sums["2"]))
    driver.assert_quiet([table])
    return codes


def main(pictures: str = "") -> None:
    def picture(page: Page, name: str) -> None:
        if pictures:
            page.screenshot(path=Path(pictures, f"{name}.png"))

    sums = {number: Counter[str]() for number in "12"}
    with sync_playwright() as playwright, Host(SITE) as host:
        browser = driver.launch(playwright)
        teacher = offline_device(browser, host)
        picture(teacher, "home")
        press(teacher, "A lesson on saving", "link")
        press(teacher, "Start the lesson")
        teacher.wait_for_selector(".qr")
        picture(teacher, "tables")
        press(teacher, "Round 1", "link")
        for number in range(1, len(PUPILS) + 1):
            table = offline_device(browser, host)
            codes = play_at(table, number, sums)
            table.context.close()
            print(f"Table {number}:", *codes, sep="    ", flush=True)
            for code in codes * 2:
                teacher.get_by_label("Type the code").fill(code)
                teacher.keyboard.press("Enter")
                expect(teacher.get_by_label("Type the code")).to_have_value("")
        picture(teacher, "codes")
        press(teacher, "Talk 2", "link")
        teacher.reload()
        expect(teacher.locator(".totals thead")).to_contain_text("6 tablesRound 2: 7 tables")
        picture(teacher, "report")
        with teacher.expect_download() as download:
            press(teacher, "Download CSV")
        rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
        for row in (row for row in rows if row["table"] == "all"):
            played = dict(sums[row["round"]])
            assert {name: int(row[name]) for name in played} == played
            print(f"Round {row['round']} agrees with its games: {played}")
        driver.assert_quiet([teacher])


if __name__ == "__main__":
    main(*sys.argv[1:])
