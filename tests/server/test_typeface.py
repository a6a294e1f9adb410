from windfall.server import typeface
from windfall.server.words import PAGE


def test_the_typeface_is_served_compressed_where_its_style_sheet_looks(client):
    folder, name = typeface.ADDRESS.split("/")
    assert f'url("{name}")' in (PAGE / folder / "typeface.css").read_text()
    answer = client.get(f"/{typeface.ADDRESS}")
    assert answer.content == typeface.FILE.read_bytes()
    assert int(answer.headers["Content-Length"]) < 70_000
