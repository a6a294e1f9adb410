"""Each table of the database has its SQL in one module, and migrations stand alone."""

import ast
import re
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from tests.support import ROOT
from windfall.tables.database import Database

SOURCE = ROOT / "src" / "windfall"
SCHEMA = SOURCE / "tables" / "schema"


def test_each_tables_sql_is_in_one_module():
    with closing(Database(Path(":memory:"))) as new:
        names = [row[0] for row in new.rows("SELECT name FROM sqlite_master WHERE type = 'table'")]
    modules = defaultdict(set)
    for path in (path for path in SOURCE.rglob("*.py") if path.parent != SCHEMA):
        for name in re.findall(r"\b(?:FROM|INTO|UPDATE|JOIN) (\w+)", path.read_text("utf-8")):
            modules[name].add(path.relative_to(SOURCE).as_posix())
    assert {name: modules[name] for name in names if len(modules[name]) != 1} == {}


def test_a_migration_imports_no_live_rule():
    nodes = (
        node for path in SCHEMA.glob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))
    )
    ours = {n.module for n in nodes if isinstance(n, ast.ImportFrom) and "windfall" in n.module}
    assert {module.rsplit(".", module.count(".") - 2)[0] for module in ours} == {
        "windfall.tables.schema"
    }
