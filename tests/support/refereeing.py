"""Playing answers before a referee."""

from trainer.formats import values
from trainer.game.wagers import DEALER, Wager, kind_named
from trainer.grading.answers import Action, Answer, right_answer
from trainer.grading.referee import Referee
from trainer.text.feedback import explain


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


def mistake(round_, due, given, *, in_words=False):
    """Deals rightly up to the first step that is `due`, and answers it with `given`. Either may name a wager."""
    referee = Referee(round_)
    (given, _, place), (due, _, kind) = given.partition(" @"), due.partition(" ")
    while referee.pending[0].do != due or (kind and referee.pending[0].spot.kind != kind):
        referee.answer(right_answer(referee.pending[0]))
    action, *amount = given.removeprefix("seat-2 ").split()
    spot = Wager(2, 1) if given.startswith("seat-2") else right_answer(referee.pending[0]).spot
    spot = referee.marker if due in ("peek", "offer-insurance") else spot
    spot = Wager(1, 1) if due == "draw" and action == "pay" else spot
    spot = Wager(1, kind=kind_named(place)) if place else spot
    answer = Answer(Action(action), spot, values.amount(*amount) if amount else None)
    ruling = referee.answer(answer)[0]
    return explain(round_, ruling.step, answer, ruling.diagnosis) if in_words else ruling.diagnosis


def faces(hand):
    return " ".join(("#" if card is None else card.rank) + "~" * sideways for card, sideways in hand.cards)
