"""The built-in packs at a trainee's own table.

A user's pack keeps its bets and its words under any house. These are written for one house and must suit every
other, so their bets are brought within its limits, and their words are filled in again for it.

Saved runs know a round or a question by its id, and exams by its title and cards or by its `ask`. A class's results
know a pack by its title. So none of these may be reworded, and no table changes their order or number.
"""

from collections import Counter
from collections.abc import Iterator

from trainer.formats.houses.reader import load_house
from trainer.formats.packs.reader import Pack, PackQuestion, PackRound, dealt_under
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Seat, with_suits
from trainer.game.steps import Pay, Settlement, StepName, amount_of
from trainer.game.value import replace
from trainer.library.game_lessons import is_for
from trainer.text import lessons as words
from trainer.text.rulebook import rulebook
from trainer.text.working import reason, sentence, working

_WHOLE: Money = 100


class BuiltInPack(Pack):
    def under(self, house: House | None) -> Pack:
        if house is None or house == load_house():
            return self
        # A lesson keeps its houses if it is about other tables, or about work that many tables do not have.
        stays = all(entry.own_house for entry in self.entries) or not is_for(self.path, house)

        def move(entry: PackRound) -> PackRound:
            is_on_another_game = stays or entry.round.house != self.house
            return _as_written(entry, house) if is_on_another_game else _at_or_near(entry, house)

        entries, example = [move(entry) for entry in self.entries], self.example and move(self.example)
        if stays:
            elsewhere = any(entry.round.house != house for entry in entries)
            intro = f"{words.LESSON_ELSEWHERE} {self.intro}" if elsewhere else self.intro
            return replace(self, entries=entries, intro=intro, example=example)
        intro = words.filled_in(self.written_intro, house)
        if intro and "10" not in house.ranks and any(words.names_a_ten(entry.title) for entry in entries):
            intro = f"{intro}\n\n{words.NO_TENS}"
        if intro and any(entry.notice for entry in entries):
            intro = f"{intro}\n\n{words.SOME_ELSEWHERE}"
        questions = [_asked_at(each, house, f"{self.key}/{each.key}") for each in self.questions]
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
    scenario = replace(written.scenario, seats=seats)
    if not {bet for seat in seats for bet, _ in seat.side_bets} <= {table.bet for table in house.side_bets}:
        return None
    round_ = dealt_under(house, scenario)
    if round_ is None and house.bonuses:  # a 6-7-8 needs its suits there
        round_ = dealt_under(house, with_suits(scenario, house.decks))
    if round_ is None:
        return None
    if refused := [rule for rule in _refusals(round_) if rule not in _refusals(written)]:
        # The note is about something else. A rescue is refused under the rule for a surrender, which says to take half.
        lost_a_rescue = not house.rescue and any(step.rule is Rule.RESCUE for step in written.steps)
        return replace(entry, round=round_, note=rulebook(house)[Rule.RESCUE if lost_a_rescue else refused[0]].text)
    same_results = _results(round_) == _results(written)
    same_money = seats == written.scenario.seats and _amounts(round_) == _amounts(written)
    note = words.filled_in(entry.written_note, house, lambda part: same_results and (same_money or "$" not in part))
    if not (same_results and same_money):
        note = " ".join((note, *_in_their_place(entry, round_))).strip()
    return replace(entry, round=round_, note=note)


def _in_their_place(entry: PackRound, round_: Round) -> Iterator[str]:
    """What a note says instead of the results and amounts that it has lost."""
    first = {step.rule: step for step in reversed(round_.steps)}
    if Rule.TWENTY_ONE_WINS in first and entry.round.house.twenty_one != "wins":
        yield words.phrases(round_.house)["paid-at-once"]
    if Rule.NATURAL_PAYS in first and "$" in entry.written_note:
        yield working(round_, first[Rule.NATURAL_PAYS])
    yield from (sentence(reason(round_, step)) for step in round_.steps if step.rule is Rule.BONUS)


def _refusals(round_: Round) -> list[Rule]:
    return [step.rule for step in round_.steps if step.do is StepName.REFUSE]


def _results(round_: Round) -> object:
    draws = round_.dealer[2:]  # a house with no hole card may not deal the second card
    bonuses = [step.bonus for step in round_.steps if isinstance(step, Pay) and step.bonus]
    settled = {(step.spot, step.do, step.rule) for step in round_.steps if isinstance(step, Settlement)}
    return draws, settled, set(bonuses)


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


def _asked_at(question: PackQuestion, house: House, key: str) -> PackQuestion:
    ask, answer, explain, *wrong = (
        words.in_currency(each, house) for each in (question.ask, question.answer, question.explain, *question.wrong)
    )
    if _has_another_answer(key, house):
        ask = f"{words.USUAL_RULES} {ask}"
    return replace(question, ask=ask, answer=answer, explain=explain, wrong=tuple(wrong))


def _has_another_answer(key: str, house: House) -> bool:
    """A question names any rule that often varies. These assume one that few tables change."""
    differs = {
        "course-dealer-draws/q-all-bust": house.dealer_plays_out,
        "course-win-lose-push/q-dealer-busts": house.dealer_22 == "pushes",
        "course-win-lose-push/q-fewer-cards": house.charlie == 5,
        "course-win-lose-push/q-other-players": bool(house.bonuses),
        "course-blackjacks/q-natural": house.deck == "spanish",
        "course-blackjacks/q-both": house.natural_tie == "wins",
        "course-blackjacks/q-ruled-out": house.natural_tie == "wins",
        "course-doubles/q-which-hands": house.double_cards != "2",
        "course-splits/q-pair": house.deck == "spanish",
        "course-splits/q-split-bet": house.free_splits != "no",
        "course-insurance/q-most": house.most_insurance(75_00) != 37_50,
        "course-insurance/q-insurance-odds": house.insurance_pays != load_house().insurance_pays,
        "course-full-table/q-settled-early": house.twenty_one == "wins",
    }
    return differs.get(key, False)
