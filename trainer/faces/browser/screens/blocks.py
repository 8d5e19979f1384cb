"""What pages are made of. static/blocks.js draws each kind."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from trainer.faces.browser.screens.usher import Json
from trainer.reports.charts import on_scale

Tone = Literal["", "right", "slip", "fault", "notice", "quiet"]


class Meter(NamedTuple):
    label: str
    per_cent: float
    figure: str
    detail: str = ""
    badge: str = ""
    tone: Tone = ""
    trend: Sequence[float] = ()  # per cent, by day


def text(*paragraphs: object, title: str = "", tone: Tone = "") -> Json:
    return {"kind": "text", "title": title, "tone": tone, "paragraphs": [str(each) for each in paragraphs if each]}


def headline(words: str) -> Json:
    return {"kind": "headline", "text": words}


def entries(title: str, listed: Iterable[tuple[str, str]], *, beside: bool = False) -> Json:
    """Headings, which may be empty, each with its text under it or beside it."""
    return {"kind": "entries", "title": title, "beside": beside, "entries": [list(each) for each in listed]}


def buttons(listed: Sequence[Json], look: Literal["rows", "lead", "tiles", "switch"] = "rows", title: str = "") -> Json:
    """In rows, a button shows its `detail` and `status`. One that has `chosen` is one of a choice."""
    return {"kind": "buttons", "title": title, "look": look, "buttons": list(listed)}


def contents(titles: Iterable[str]) -> Json:
    """Buttons that scroll to the blocks with these titles."""
    return {"kind": "contents", "titles": list(titles)}


def meters(title: str, listed: Iterable[Meter]) -> Json:
    return {"kind": "meters", "title": title, "meters": [each._asdict() for each in listed]}


def chart(title: str, columns: Sequence[tuple[str, float | None]], most: float, unit: str) -> Json:
    drawn = [
        {
            "label": label,
            "per_cent": 100 * (value or 0) / most,
            "figure": "" if value is None else on_scale(value, unit),
        }
        for label, value in columns
    ]
    return {"kind": "chart", "title": title, "top": on_scale(most, unit), "columns": drawn}


def form(labels: Sequence[str], button: Json, values: Sequence[str] = (), *, required: bool = True) -> Json:
    """The button finds what was typed in `Usher.entered`. What it refuses is given back as `values`, to be mended."""
    return {"kind": "form", "labels": list(labels), "button": button, "values": list(values), "required": required}
