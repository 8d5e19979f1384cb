"""The built-in packs at a trainee's own table.

A user's pack keeps its bets and its words under any house. These are written for the shoe game and must suit every
other, so their bets are brought within its limits, and their words are changed or left out where they would be untrue.
Keys, order and length never change, so saved runs and results hold at any table.
"""

import re
from itertools import takewhile
from pathlib import Path

from trainer.formats.houses.reader import load_house
from trainer.formats.packs.reader import Pack, PackQuestion, PackRound
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.procedure import play_round
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Seat
from trainer.game.steps import Double
from trainer.game.value import replace
from trainer.text import lessons as words
from trainer.text.working import working

_WHOLE: Money = 100
_NAMED_CHIPS = range(100, 10_001)  # white to black
_ON_COLOURS = r"\b(white|pink|red|green|black)s?\b"
_ON_MONEY = rf"\$|{_ON_COLOURS}"
_ON_DOUBLE_CARD = r"face (up|down)|card's face|\bstiff\b"
_ON_SPLIT_ACES = r"[Ss]plit aces? gets? (only )?one"


class BuiltInPack(Pack):
    def under(self, house: House | None) -> Pack:
        usual = load_house()
        if house is None or house == usual:
            return self
        intro = intro_of(self, house)
        if _keeps_its_houses(self):
            return replace(self, entries=[_as_written(entry, house) for entry in self.entries], intro=intro)
        entries = [
            _at_or_near(entry, house) if entry.round.house == usual else _as_written(entry, house)
            for entry in self.entries
        ]
        if intro and any(entry.notice for entry in entries):
            intro = f"{intro}\n\n{words.SOME_ELSEWHERE}"
        questions = [_in_currency(question, house) for question in self.questions]
        return replace(self, entries=entries, intro=intro, questions=questions)


def as_built_in(pack: Pack) -> BuiltInPack:
    return BuiltInPack(**{name: getattr(pack, name) for name in Pack.__struct_fields__})


def intro_of(pack: Pack, house: House | None) -> str:
    """For a menu, which should not have to deal every round."""
    if not isinstance(pack, BuiltInPack) or house is None or house == load_house():
        return pack.intro
    if not _keeps_its_houses(pack):
        return words.intro_under(pack.intro, house)
    at_own_table = all(entry.round.house == house for entry in pack.entries)
    return pack.intro if at_own_table else f"{words.lesson_elsewhere(house)}\n\n{pack.intro}"


def houses_of(pack: Pack) -> list[House]:
    """Those under which a saved go is a go at this pack. A round that names the shoe game may have been dealt there."""
    named = isinstance(pack, BuiltInPack) and any(entry.own_house for entry in pack.entries)
    return [*(entry.round.house for entry in pack.entries), *([load_house()] if named else [])]


def _keeps_its_houses(pack: Pack) -> bool:
    """As a lesson does that is about other tables, or about work that many tables do not have."""
    return all(entry.own_house for entry in pack.entries)


def _as_written(entry: PackRound, house: House) -> PackRound:
    return entry if entry.round.house == house else replace(entry, notice=words.round_elsewhere(entry.round.house))


def _at_or_near(entry: PackRound, house: House) -> PackRound:
    """Where `house` cannot deal the round, it borrows as few of the round's own rules as it can."""
    if moved := _moved(entry, house):
        return moved
    near, found = entry.round.house, entry
    limits = {"name": words.PRACTICE_TABLE, "min_bet": house.min_bet, "max_bet": house.max_bet}
    settings = [{name: getattr(house, name)} for name in House.__struct_fields__ if name not in limits]
    for own in (limits, *settings):
        if (nearer := replace(near, **own)) != near and (moved := _moved(entry, nearer)):
            near, found = nearer, moved
    return replace(found, own_house=True, notice=words.rules_borrowed(near, house))


def _moved(entry: PackRound, house: House) -> PackRound | None:
    """A change to the answers loses the note. If it is only to a bet or the double card, the note is cut short."""
    written, scenario = entry.round.house, entry.round.scenario
    fitted = replace(scenario, seats=tuple(_within_limits(seat, house) for seat in scenario.seats))
    doubles = any(isinstance(step, Double) for step in entry.round.steps)
    differences = {
        _ON_MONEY: fitted != scenario,
        _ON_COLOURS: any(chip not in house.chips for chip in written.chips if chip.value in _NAMED_CHIPS),
        _ON_DOUBLE_CARD: doubles and house.double_card != written.double_card,
        _ON_SPLIT_ACES: house.hit_split_aces != written.hit_split_aces,
    }

    def holds(sentence: str) -> bool:
        return not any(re.search(pattern, sentence) for pattern, differs in differences.items() if differs)

    note = " ".join(takewhile(holds, re.split(r"(?<=\.) ", entry.note)))
    halfway = play_round(replace(written, double_card=house.double_card), fitted)
    alone = Pack(Path(), "", entries=[replace(entry, round=halfway, note=note, own_house=False)])
    [moved] = alone.under(house).entries
    if moved.notice:
        return None
    sums = [] if moved.note == entry.note else _first_blackjack_sum(moved.round)
    return replace(entry, round=moved.round, note=" ".join([words.in_currency(moved.note, house), *sums]).strip())


def _first_blackjack_sum(round_: Round) -> list[str]:
    return [working(round_, step) for step in round_.steps if step.rule is Rule.NATURAL_PAYS][:1]


def _within_limits(seat: Seat, house: House) -> Seat:
    """What is sized by the bet changes with it, so that a double for less, or too much insurance, is still that."""
    if house.within_limits(seat.bet):
        return seat
    bet = seat.bet * -(-house.min_bet // seat.bet)
    if bet > house.max_bet or bet % _WHOLE:  # wrapped round the range, so that different bets still differ
        bet = house.min_bet + seat.bet // _WHOLE % ((house.max_bet - house.min_bet) // _WHOLE + 1) * _WHOLE

    def scaled(amount: Money | None) -> Money | None:
        return amount and max(amount * bet // seat.bet // house.round_to, 1) * house.round_to

    return replace(
        seat,
        bet=bet,
        play=tuple(tuple(replace(each, amount=scaled(each.amount)) for each in part) for part in seat.play),
        insurance=seat.insurance and replace(seat.insurance, amount=scaled(seat.insurance.amount)),
        stacks=(),
    )


def _in_currency(question: PackQuestion, house: House) -> PackQuestion:
    ask, answer, explain, *wrong = (
        words.in_currency(each, house) for each in (question.ask, question.answer, question.explain, *question.wrong)
    )
    return replace(question, ask=ask, answer=answer, explain=explain, wrong=tuple(wrong))
