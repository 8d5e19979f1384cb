"""The colours. Nothing depends on them: whatever they show is also written or shaped."""

from trainer.faces.tui.drawing.canvas import CellStyle, DisplayOptions

GREEN, DARK_GREEN, ROOM, WOOD = "#0d5c36", "#094a2b", "#1b2024", "#3b2416"
WHITE, GOLD, GREY, BRASS = "#f4f1e8", "#f0cd6b", "#a9b2b8", "#d4a531"

FELT = CellStyle(WHITE, GREEN)
ON_FELT = CellStyle(WHITE)
PRINT = CellStyle("#a5d3b4")
HEADLINE = CellStyle(GOLD, None, "bold")
FAINT = CellStyle("#4f9470")
MARKER = CellStyle("#1a1a1a", GOLD, "bold")
RAIL = CellStyle(WHITE, WOOD)
BUBBLE = CellStyle("#1a1a1a", WHITE)
SIGN = CellStyle(WHITE, "#8a1c22", "bold")
LAMMER = CellStyle("#2b1d02", BRASS, "bold")
NOTE = CellStyle("#173d22", "#cfe0bd", "bold underline")

PANEL = CellStyle(WHITE, ROOM)
QUIET = CellStyle(GREY, ROOM)
KEY = CellStyle(GOLD, "#343d44", "bold")
BUTTON = CellStyle(WHITE, "#343d44")
RIGHT = CellStyle("#7fdc96", ROOM, "bold")
WRONG = CellStyle("#ff8a7a", ROOM, "bold")
NOTICE = CellStyle(GOLD, ROOM, "bold")


def marker_style(display: DisplayOptions) -> CellStyle:
    return MARKER if display.colour else CellStyle(GOLD, None, "reverse bold")
