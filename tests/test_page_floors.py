import pytest

from scripts.page_floors import breaches


def found(page, files):
    for name, source in files.items():
        (page / name).parent.mkdir(parents=True, exist_ok=True)
        (page / name).write_text(source)
    return list(breaches(page))


def test_imports_may_point_down_and_types_may_go_round(tmp_path):
    files = {
        "rooms/a.js": 'import { b } from "./b.js";\nimport("../games/acorns/art.js");',
        "rooms/b.js": '/** @import { A } from "./a.js" */',
    }
    assert found(tmp_path, files) == []


@pytest.mark.parametrize(
    ("name", "source", "complaint"),
    [
        ("base/a.js", 'import {\n  b,\n} from "../table/b.js";', "not below"),
        ("base/a.js", 'await import("../shell/b.js");', "not below"),
        ("base/a.js", '/** @import { B } from "../table/b.js" */', "not below"),
        ("base/a.js", 'useStylesheet("rooms/rooms.css");', "not below"),
        ("rooms/a.js", 'import "../classes/b.js";', "not below"),
        ("games/acorns/a.js", 'export { b } from "../orchard/b.js";', "not below"),
        ("table/a.js", "import(`../games/${name}/index.js`);", "computes"),
        ("attic/a.js", "", "no floor"),
    ],
)
def test_a_breach_of_the_floors_is_named(tmp_path, name, source, complaint):
    (breach,) = found(tmp_path, {name: source})
    assert "a.js" in breach
    assert complaint in breach


def test_a_circle_within_a_folder_is_named(tmp_path):
    files = {"base/a.js": 'import "./b.js";', "base/b.js": 'import("./a.js");'}
    (breach,) = found(tmp_path, files)
    assert "import each other" in breach
