"""Packs for the reader's tests."""

from pathlib import Path
from textwrap import indent

from tests.support.written_rounds import steps
from trainer.formats.packs.reader import read_pack
from trainer.game.value import replace
from trainer.reports.answer_key import key_json

EXAMPLE = """\
title: Naturals and splits
intro: Two rounds and a question.
house: shoe
skills: payouts, signals
pass_mark: 90
scenarios:
  - title: Blackjack on an odd bet
    note: Add half the bet.
    dealer: 9 7 5
    seats:
      - bet: 35
        cards: A K
      - seat: 4
        bet: 25
        cards: 8 8
        play: split 3 K, double 10 for 15 / wave
  - title: Too much insurance
    house: {based_on: hand-held, surrender: no}
    dealer: A 6
    seats:
      - bet: 25
        cards: 10 9
        insurance: 20
        play: surrender refused, says stand, tuck
questions:
  - ask: Which seat gets the first card?
    answer: First base
    wrong: [Third base, The largest bet]
    explain: The deal starts on the left.
"""
DEALER, BET, CARDS, PLAY = 4, 6, 7, 8  # lines of `one_round`


def one_round(cards="10 9", more="", *, bet="10", dealer="9 9", title="A round", top="title: A pack"):
    """`top` is line 1, and `more` starts on line 8, among the seat's keys."""
    seat = f"      - bet: {bet}\n        cards: {cards}\n{indent(more, ' ' * 8)}"
    return f"{top}\nscenarios:\n  - title: {title}\n    dealer: {dealer}\n    seats:\n{seat}\n"


def write(text, name="pack.yaml"):
    """Into the working folder, which is the test's own."""
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def read(text):
    return read_pack(write(text))


def clean(text):
    pack = read(text)
    assert pack.problems == []
    return pack


def meaning(text):
    pack = clean(text)
    questions = [replace(question, line=0) for question in pack.questions]
    return pack.title, pack.pass_mark, [entry.skills for entry in pack.entries], questions, key_json([pack])


def only_round(text):
    (entry,) = clean(text).entries
    return entry.round


def only_steps(text):
    return steps(only_round(text))


def assert_problem(text, line, cause, fix, *, warning=False):
    """The file has this one problem. Returns the pack."""
    pack = read(text)
    assert len(pack.problems) == 1, pack.problems
    (problem,) = pack.problems
    assert (problem.file, problem.line, problem.warning) == ("pack.yaml", line, warning), problem
    assert cause in problem.cause
    assert fix in problem.fix
    return pack
