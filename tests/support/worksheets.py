"""Making a worksheet, and taking its page apart."""

import html
import re
from pathlib import Path

from tests.support.pack_files import write
from tests.support.written_rounds import run


def page_of(pack, *options):
    assert run("worksheet", pack, "-o", "sheet.html", *options).exit_code == 0
    return Path("sheet.html").read_text(encoding="utf-8")


def parts(text, *options):
    """The words of the drill, and of the key."""
    halves = page_of(write(text), *options).partition("<body>")[2].split('<section class="new-page key">')
    return [
        " ".join(html.unescape(re.sub(r"</?[bi]>", "", re.sub(r"<(?!/?[bi]>).*?>", " ", half))).split())
        for half in halves
    ]
