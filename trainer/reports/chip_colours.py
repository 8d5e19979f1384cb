"""What each colour of chip looks like, on the screen and on paper."""

from trainer.game.chips import drawn_as
from trainer.game.house import Chip

_DARK, _LIGHT = "#1a1a1a", "#ffffff"
CHIP_INKS = {  # the chip, and the figure on it
    "white": ("#eeeeea", _DARK),
    "red": ("#c9242b", _LIGHT),
    "green": ("#35b558", "#06210f"),
    "black": ("#000000", _LIGHT),
    "purple": ("#7a3fb5", _LIGHT),
    "orange": ("#f28a1e", _DARK),
    "pink": ("#f4a3c4", _DARK),
    "silver": ("#aeb6bd", _DARK),
    "bronze": ("#96602a", _LIGHT),
    "blue": ("#2563c9", _LIGHT),
    "yellow": ("#f2dc3c", _DARK),
    "gold": ("#d4af37", _DARK),
    "brown": ("#5d3a1e", _LIGHT),
    "grey": ("#6d747a", _LIGHT),
    "gray": ("#6d747a", _LIGHT),
    "chocolate": ("#7b3f00", _LIGHT),
    "tan": ("#d2b48c", _DARK),
    "beige": ("#e3d5b8", _DARK),
    "cream": ("#fff3c9", _DARK),
    "ivory": ("#fffff0", _DARK),
    "peach": ("#ffc9a3", _DARK),
    "mustard": ("#c9a00e", _DARK),
    "cranberry": ("#a3173f", _LIGHT),
    "burgundy": ("#70122e", _LIGHT),
    "maroon": ("#800000", _LIGHT),
    "magenta": ("#c2188f", _LIGHT),
    "violet": ("#8f45d6", _LIGHT),
    "lavender": ("#c3aeea", _DARK),
    "navy": ("#16296b", _LIGHT),
    "teal": ("#0b7c85", _LIGHT),
    "turquoise": ("#40d6cc", _DARK),
    "lime": ("#a6e22e", _DARK),
    "charcoal": ("#3a3f44", _LIGHT),
}


def chip_inks(chip: Chip) -> tuple[str, str]:
    return CHIP_INKS[drawn_as(chip.colour) or "grey"]
