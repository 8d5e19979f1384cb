"""The ASCII-only setting, applied to every line that any screen draws."""

import unicodedata
from functools import lru_cache

from rich.cells import get_character_cell_size
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
    **dict.fromkeys("─━–—", "-"), **dict.fromkeys("│┃▏▕▊▎", "|"), **dict.fromkeys("┌┐└┘┴┬├┤┼", "+"),
    **dict.fromkeys("▁▂▃", "_"), **dict.fromkeys("█▅▆▇■", "#"), **dict.fromkeys("‘’", "'"), **dict.fromkeys("“”", '"'),
    "▀": '"', "▄": "o", "░": "/", "×": "x", "►": ">", "◄": "<", "·": "-", "←": "<", "→": ">", "↑": "^", "↓": "v",
    "♠": "s", "♥": "h", "♦": "d", "♣": "c", "€": "E", "£": "L", "…": ".",
}  # fmt: skip


@lru_cache(maxsize=512)
def _stand_in(char: str) -> str:
    size = get_character_cell_size(char)
    plain = _STAND_INS.get(char) or unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode() or "?"
    return plain[:size].ljust(size)


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            each if each.text.isascii() else Segment("".join(map(_stand_in, each.text)), each.style)
            for each in segments
        ]
