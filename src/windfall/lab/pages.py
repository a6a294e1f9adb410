"""A report as one HTML file, which loads nothing from anywhere."""

import base64
import io
from collections.abc import Iterable
from html import escape
from typing import Any

from windfall.lab.reports import Report, Section

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #33291f; background: #fdf8ec; margin: 0 }
main { max-width: 50rem; margin: auto; padding: 1rem }
h2 { font-size: 1.1rem; margin: 0 0 .5rem; overflow-wrap: anywhere }
section, img { background: white; border: 1px solid #e4d8bd; border-radius: .75rem; margin: 1rem 0 }
section { padding: 1rem; overflow-x: auto }
img { display: block; box-sizing: border-box; width: 100%; padding: .5rem }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .5rem; text-align: right; border-bottom: 1px solid #eee5d0 }
td { white-space: nowrap }
tr > :first-child { text-align: left }
"""


def _section(section: Section, level: str = "h2") -> str:
    heading, *rows = section.rows
    head = "".join(f"<th>{escape(cell)}</th>" if cell else "<td></td>" for cell in heading)
    body = "".join(
        f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in rows
    )
    notes = "".join(f"<p>{escape(note)}</p>" for note in section.notes)
    table = f"<table><tr>{head}</tr>{body}</table>"
    title = f"<{level}>{escape(section.title)}</{level}>"
    return f'<section tabindex="0">{title}{table}{notes}</section>'


def fragment(report: Report) -> str:
    """The tables alone, for a notebook to style."""
    parts = "".join(_section(section, "h4") for section in report.sections)
    return f"<p><b>{escape(report.title)}</b>: {escape(report.summary)}</p>{parts}"


def _image(figure: Any) -> str:
    drawing = io.BytesIO()
    figure.savefig(drawing, format="svg", metadata={"Date": None})
    source = f"data:image/svg+xml;base64,{base64.b64encode(drawing.getvalue()).decode()}"
    return f'<img alt="{escape(figure.axes[0].get_title("left"))}" src="{source}">'


def page(report: Report, figures: Iterable[Any]) -> str:
    parts = "\n".join([*map(_image, figures), *map(_section, report.sections)])
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(report.title)}: Windfall lab</title>
<style>{_STYLE}</style>
<main>
<h1>{escape(report.title)}</h1>
<p>{escape(report.summary)}</p>
{parts}
</main>
</html>
"""
