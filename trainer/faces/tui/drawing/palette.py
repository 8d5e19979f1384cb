"""The colours. Nothing depends on them: whatever they show is also written or shaped."""

from trainer.faces.tui.drawing.canvas import Ink, Look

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
SIGN = Ink(WHITE, "#8a1c22", "bold")
NOTE = Ink("#173d22", "#cfe0bd", "bold underline")

PANEL = Ink(WHITE, ROOM)
QUIET = Ink(GREY, ROOM)
KEY = Ink(GOLD, "#343d44", "bold")
BUTTON = Ink(WHITE, "#343d44")
RIGHT = Ink("#7fdc96", ROOM, "bold")
WRONG = Ink("#ff8a7a", ROOM, "bold")
NOTICE = Ink(GOLD, ROOM, "bold")


def marker_ink(look: Look) -> Ink:
    return MARKER if look.colour else Ink(GOLD, None, "reverse bold")
