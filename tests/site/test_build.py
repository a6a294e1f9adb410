import pytest

from scripts.site.build import NotASite, build


def test_a_second_build_with_nothing_changed_touches_nothing(site):
    before = (site / "index.html").stat()
    build(site)
    assert (site / "index.html").stat().st_mtime_ns == before.st_mtime_ns


def test_a_folder_of_other_files_is_not_replaced(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Ada")
    with pytest.raises(NotASite, match="not a built site"):
        build(tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == ["letter.txt"]
