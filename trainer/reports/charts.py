"""Charts made of characters."""

from collections.abc import Sequence

_BLOCKS = " ▁▂▃▄▅▆▇█"


def bar(value: float, most: float, width: int) -> str:
    """Of squares, as full blocks would run into the bar below."""
    filled = min(int(width * value / most), width) if most else 0
    return "■" * filled + "·" * (width - filled)


def columns(values: Sequence[float | None], most: float, height: int = 1, width: int = 1) -> list[str]:
    """From the top row down. Even a value of nothing has a foot, to tell it from a gap."""
    eighths = [0 if value is None else max(round(8 * height * value / (most or 1)), 1) for value in values]
    return [
        "".join((_BLOCKS[min(max(each - 8 * row, 0), 8)] * max(width - 1, 1)).ljust(width) for each in eighths)
        for row in reversed(range(height))
    ]
