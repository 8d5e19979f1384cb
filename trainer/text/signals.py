"""What each of a player's signals means, for help."""

from trainer.game.scenario import Signal
from trainer.game.view import Gesture
from trainer.text.controls import movement

MEANINGS = {
    Signal.SCRATCH: "Hit: give a card",
    Signal.TAP: "Hit: give a card",
    Signal.WAVE: "Stand: move on",
    Signal.DOUBLE: "Double: one card only",
    Signal.SPLIT: "Split the pair",
    Signal.SURRENDER: "Give up half the bet",
    Signal.SCRAPE: "Hit, with cards in hand",
    Signal.TUCK: "Stand, with cards in hand",
}


def signal_lines() -> list[str]:
    return [f"{signal.capitalize()}. {movement(Gesture(signal))} {means}." for signal, means in MEANINGS.items()]
