"""The table in words alone, where there is no picture of it."""

from trainer.faces.web.screens.usher import Json
from trainer.game.house import Chip
from trainer.game.view import TableView
from trainer.text.controls import movement


def picture(table: TableView, **_: object) -> Json:
    hands = [table.dealer, *(hand.cards for seat in table.seats for hand in seat.hands)]
    lines = [" ".join(str(laid.card or "?") for laid in cards) for cards in hands]
    return {"lines": [*lines, movement(table.gesture) if table.gesture else ""]}


def signals() -> list[Json]:
    return []


def rack_chip(chip: Chip) -> Json:
    return {"colour": chip.colour}
