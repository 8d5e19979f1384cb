"""The built-in packs at a trainee's own table.

A user's pack keeps its bets and its words under any house. These are written for the shoe game and must suit every
other, so their bets are brought within its limits, and their words are filled in again for it.

Saved runs know a round or a question by its id, and exams by its title and cards or by its `ask`. A class's results
know a pack by its title. So none of these may be reworded, and no table changes their order or number.
"""

from collections import Counter

from trainer.formats.houses.reader import load_house
from trainer.formats.packs.reader import Pack, PackQuestion, PackRound, dealt_under
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Seat
from trainer.game.steps import Settlement, StepName, amount_of
from trainer.game.value import replace
from trainer.text import lessons as words
from trainer.text.rulebook import rulebook
from trainer.text.working import working

_WHOLE: Money = 100


class BuiltInPack(Pack):
    def under(self, house: House | None) -> Pack:
        if house is None or house == load_house():
            return self
        # A lesson keeps its houses if it is about other tables, or about work that many tables do not have.
        stays = all(entry.own_house for entry in self.entries)
        move = _as_written if stays else _at_or_near
        entries, example = [move(entry, house) for entry in self.entries], self.example and move(self.example, house)
        if stays:
            elsewhere = any(entry.round.house != house for entry in entries)
            intro = f"{words.LESSON_ELSEWHERE} {self.intro}" if elsewhere else self.intro
            return replace(self, entries=entries, intro=intro, example=example)
        intro = words.filled_in(self.written_intro, house)
        if intro and any(entry.notice for entry in entries):
            intro = f"{intro}\n\n{words.SOME_ELSEWHERE}"
        questions = [_asked_at(question, house) for question in self.questions]
        return replace(self, entries=entries, intro=intro, questions=questions, example=example)


def as_built_in(pack: Pack) -> BuiltInPack:
    return BuiltInPack(**{name: getattr(pack, name) for name in Pack.__struct_fields__})


def houses_of(pack: Pack) -> list[House]:
    """Those under which a saved go is a go at this pack. A round that names the shoe game may have been dealt there."""
    named = isinstance(pack, BuiltInPack) and any(entry.own_house for entry in pack.entries)
    return [*(entry.round.house for entry in pack.entries), *([load_house()] if named else [])]


def _as_written(entry: PackRound, house: House) -> PackRound:
    return entry if entry.round.house == house else replace(entry, notice=words.round_elsewhere(entry.round.house))


def _at_or_near(entry: PackRound, house: House) -> PackRound:
    """Where `house` cannot deal the round, it borrows as few of the round's own rules as it can."""
    if entry.round.house != load_house():  # it is about another game
        return _as_written(entry, house)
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
    """The note loses what it says of results that have changed, and of money if any amount has."""
    written = entry.round
    seats = tuple(_within_limits(seat, house) for seat in written.scenario.seats)
    round_ = dealt_under(house, replace(written.scenario, seats=seats))
    if round_ is None:
        return None
    if refused := [rule for rule in _refusals(round_) if rule not in _refusals(written)]:
        return replace(entry, round=round_, note=rulebook(house)[refused[0]].text)  # the note is about something else
    same_results = _results(round_) == _results(written)
    same_money = seats == written.scenario.seats and _amounts(round_) == _amounts(written)
    note = words.filled_in(entry.written_note, house, lambda part: same_results and (same_money or "$" not in part))
    blackjack = next((step for step in round_.steps if step.rule is Rule.NATURAL_PAYS), None)
    if blackjack and "$" in entry.written_note and not (same_results and same_money):
        note += f" {working(round_, blackjack)}"
    return replace(entry, round=round_, note=note)


def _refusals(round_: Round) -> list[Rule]:
    return [step.rule for step in round_.steps if step.do is StepName.REFUSE]


def _results(round_: Round) -> object:
    draws = round_.dealer[2:]  # a house with no hole card may not deal the second card
    return draws, {(step.spot, step.do, step.rule) for step in round_.steps if isinstance(step, Settlement)}


def _amounts(round_: Round) -> object:
    return Counter((step.spot, amount_of(step)) for step in round_.steps if amount_of(step))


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


def _asked_at(question: PackQuestion, house: House) -> PackQuestion:
    ask, answer, explain, *wrong = (
        words.in_currency(each, house) for each in (question.ask, question.answer, question.explain, *question.wrong)
    )
    if _has_another_answer(question, house):
        ask = f"{words.USUAL_RULES} {ask}"
    return replace(question, ask=ask, answer=answer, explain=explain, wrong=tuple(wrong))


def _has_another_answer(question: PackQuestion, house: House) -> bool:
    """A question names any rule that often varies. These assume one that few tables change."""
    differs = {
        "q-all-bust": house.dealer_plays_out,
        "q-dealer-busts": house.dealer_22 == "pushes",
        "q-fewer-cards": house.charlie == 5,
        "q-both": house.natural_tie == "wins",
        "q-most": house.most_insurance(75_00) != 37_50,
        "q-insurance-odds": house.insurance_pays != load_house().insurance_pays,
    }
    return differs.get(question.key, False)
