"""The colours. Nothing depends on them: whatever they show is also written or shaped."""

from trainer.faces.tui.drawing.canvas import Ink

GREEN, DARK_GREEN, ROOM, WOOD = "#0d5c36", "#094a2b", "#1b2024", "#3b2416"
WHITE, GOLD, GREY = "#f4f1e8", "#f0cd6b", "#a9b2b8"

FELT = Ink(WHITE, GREEN)
ON_FELT = Ink(WHITE)
PRINT = Ink("#a5d3b4")
HEADLINE = Ink(GOLD, None, "bold")
FAINT = Ink("#4f9470")
MARKER = Ink("#1a1a1a", GOLD, "bold")
RAIL = Ink(WHITE, WOOD)
BUBBLE = Ink("#1a1a1a", WHITE)

PANEL = Ink(WHITE, ROOM)
QUIET = Ink(GREY, ROOM)
KEY = Ink(GOLD, "#343d44", "bold")
BUTTON = Ink(WHITE, "#343d44")
RIGHT = Ink("#7fdc96", ROOM, "bold")
WRONG = Ink("#ff8a7a", ROOM, "bold")
NOTICE = Ink(GOLD, ROOM, "bold")

CHIP_COLOURS = {  # the chip, and the figure on it
    "white": ("#eeeeea", "#1a1a1a"), "red": ("#c9242b", "#ffffff"), "green": ("#35b558", "#06210f"),
    "black": ("#000000", "#ffffff"), "purple": ("#7a3fb5", "#ffffff"), "orange": ("#f28a1e", "#1a1a1a"),
    "pink": ("#f4a3c4", "#1a1a1a"), "silver": ("#aeb6bd", "#1a1a1a"), "bronze": ("#96602a", "#ffffff"),
    "blue": ("#2563c9", "#ffffff"), "yellow": ("#f2dc3c", "#1a1a1a"), "gold": ("#d4af37", "#1a1a1a"),
    "brown": ("#5d3a1e", "#ffffff"), "grey": ("#6d747a", "#ffffff"), "gray": ("#6d747a", "#ffffff"),
}  # fmt: skip
