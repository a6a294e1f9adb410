"""The manual's links lead somewhere, and its flags and routes are the product's."""

import re

import pytest
from typer.main import get_command

from tests.support import ROOT
from windfall.cli import app
from windfall.server.routes import ROUTES

DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.glob("*.md")])


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def flags(command):
    own = {flag for each in command.params for flag in each.opts if flag.startswith("--")}
    return own.union(*map(flags, getattr(command, "commands", {}).values()))


def test_the_manual_names_every_flag_and_no_other():
    text = "".join((DOCS / f"{name}.md").read_text("utf-8") for name in ("commands", "lab"))
    text = re.sub(r"^dask (.*\\\n)?.*", "", text, flags=re.MULTILINE)
    assert set(re.findall(r"--[a-z][a-z-]*", text)) == flags(get_command(app)) | {"--help"}


def test_every_route_in_the_manual_is_served():
    def shape(path):
        return re.sub(r"\{\w+\}", "{}", path)

    served = {
        (route.method, shape(f"/api{path}"))
        for route in ROUTES.values()
        for path in filter(None, (route.path, route.also))
    }
    named = set()
    for section in prose(DOCS / "server.md").split("\n## "):
        if under := re.search(r"`…` is under `(.*?)`", section):
            section = section.replace("…", under[1])
        found = re.findall(r"`(GET|POST|PUT|DELETE) ([^`?]+)", section)
        named |= {(method, shape(path)) for method, path in found}
    assert named
    assert named - served == set()
