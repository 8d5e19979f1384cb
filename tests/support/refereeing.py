"""Playing answers before a referee."""

from trainer.formats import values
from trainer.game.wagers import DEALER, Wager, kind_named
from trainer.grading.answers import Action, Answer
from trainer.grading.referee import Referee


def play(round_, script, **options):
    """Steps such as 'card' or '3.1 pay 15', where 3.1 or 3.toke first moves the marker. Returns each one's results."""
    referee, results = Referee(round_, **options), []
    for line in script.split(", "):
        words = line.split()
        if words[0][0].isdigit():
            number, _, hand = words.pop(0).partition(".")
            wager = Wager(int(number), kind=kind_named(hand)) if len(hand) > 1 else Wager(int(number), int(hand or 1))
            referee.move(wager if number != "0" else DEALER)
        action = Action(words[0])
        amount = values.amount(words[1]) if len(words) > 1 else None
        verdicts = referee.answer(Answer(action, referee.aim(action), amount))
        results.append("+".join(verdict.result for verdict in verdicts) or "-")
    return referee, results


def all_right(round_, script, **options):
    referee, results = play(round_, script, **options)
    assert set("+".join(results).split("+")) == {"right"}, results
    assert referee.over


def faces(hand):
    return " ".join(("#" if card is None else card.rank) + "~" * sideways for card, sideways in hand.cards)
