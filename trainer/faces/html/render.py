"""Filling a template, and saving the page."""

from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from trainer.formats.output import write_file
from trainer.formats.problems import CONTROL
from trainer.rules.chips import cut
from trainer.rules.money import spoken
from trainer.rules.wording import counted

_SIGNATURE = b'<meta name="generator" content="dealer-trainer">'


@cache
def _environment() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(Path(__file__).parent / "templates")
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals |= {"counted": counted, "cut": cut, "spoken": spoken}
    return environment


def render(template: str, **values: Any) -> str:
    return CONTROL.sub("", _environment().get_template(template).render(values))


def save_page(path: Path, page: str) -> None:
    """It replaces an earlier page of ours, and no other file."""
    write_file(path, page, replaces=lambda start: _SIGNATURE in start)
