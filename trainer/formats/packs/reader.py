"""Packs: an instructor's scenarios and questions, read and played through."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from trainer.formats import values
from trainer.formats.houses.reader import house_at, load_house
from trainer.formats.houses.settings import SETTINGS
from trainer.formats.packs.moments import referee_at, step_at
from trainer.formats.packs.options import is_true_or_false, read_options
from trainer.formats.packs.scenarios import DEALT_KEYS, RECORD_KEYS, read_sound_parts
from trainer.formats.packs.soundness import flaws, wager_and_card_flaws
from trainer.formats.problems import BadValue, Problem, Problems, quoted, suggest
from trainer.formats.unsupported import WrittenIn
from trainer.formats.yaml.fields import Fields, is_later_format
from trainer.formats.yaml.tree import Node, read_tree
from trainer.game.cards import Card
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.procedure import play_round
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Scenario, from_deck, with_suits
from trainer.game.skills import TABLE_SKILLS, Skill
from trainer.game.steps import amount_of, cards_of, skill_of
from trainer.game.value import Value, field, replace
from trainer.game.view import TableView
from trainer.game.wagers import DEALER
from trainer.grading.answers import right_answer
from trainer.text.lessons import filled_in, phrases
from trainer.text.numbers import counted
from trainer.text.side_bets import bet_name

_TERMS = ("pass_mark", "strict", "example", "fill_in", "questions")
PACK_KEYS = ("title", "id", "format", "intro", "house", "skills", "scenarios", *_TERMS)
ROUND_RECORD_KEYS = ("staff", "table", "time", "others")
SCENARIO_KEYS = dict.fromkeys(("title", "id", "note", "house", "skills", *DEALT_KEYS, *ROUND_RECORD_KEYS))
_EXAMPLE_KEYS = ("caption", "at", "house", *DEALT_KEYS)
_SHOWN_KEYS = (*DEALT_KEYS, "house")
_QUESTION_KEYS = ("ask", "answer", "wrong", "amount", "explain", "id", "rule", "round", "at")
_NOT_A_QUESTIONS = dict.fromkeys(("house", *DEALT_KEYS), "It belongs to the round: indent it under 'round:'.")
_HOLE_CARD_WORDS = ("peek", "hole", "reveal", "turn", "second card")
_SETTINGS = dict.fromkeys((*SETTINGS[1:], "based_on"), "It is a house setting: indent it under 'house:'.")
_NOT_A_PACKS = _SETTINGS | dict.fromkeys(("dealer", "seats"), "It belongs to a scenario: put it under 'scenarios:'.")
_NOT_A_SCENARIOS = {
    **_SETTINGS,
    **dict.fromkeys(
        ("bet", "cards", "play", "insurance", "toke", "put_out"), "It belongs to a seat: indent it under 'seats:'."
    ),
    "side_bets": "Indent it under a seat, for a player's bets, or under 'house:', for those on offer.",
    **dict.fromkeys(_TERMS, "It belongs to the pack: start it at the left margin."),
}
_NOT_A_SHOWN_ROUNDS = _NOT_A_SCENARIOS | dict.fromkeys(
    _QUESTION_KEYS, "It belongs to the question: line it up with 'ask'."
)


class PackRound(Value):
    """One of a pack's scenarios."""

    key: str  # its id, or else its title: what its history is kept under
    title: str
    round: Round
    note: str = ""
    skills: tuple[Skill, ...] = TABLE_SKILLS
    own_house: bool = False
    notice: str = ""  # something that the table should say about it
    line: int = 0  # where it starts in its file
    written_note: str = ""  # before it was filled in


class PackQuestion(Value):
    key: str
    ask: str
    answer: str
    wrong: tuple[str, ...]
    explain: str = ""
    rule: str = ""
    line: int = 0
    amount: Money | None = None  # where it is typed, `answer` is this in words and there is no `wrong`
    true_or_false: bool = False  # or yes or no. Its `wrong` was not written, and its options are never shuffled
    round: Round | None = None  # that is shown with it. It keeps its house, since the answer was written for that
    at: str = ""  # the moment at which it is shown, for `step_at`


class Pack(Value):
    """Of a pack with errors, `entries` and `questions` hold only the sound ones."""

    path: Path
    title: str
    key: str = ""
    intro: str = ""
    pass_mark: float | None = None
    strict: bool = False
    entries: list[PackRound] = field(default_factory=list)
    questions: list[PackQuestion] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    written_intro: str = ""  # before it was filled in
    example: PackRound | None = None  # shown with the intro, and never dealt. Its note is its caption
    example_at: str | None = None  # the moment to show, for `step_at`
    house: House | None = None  # as written, for the rounds that name none

    @property
    def size(self) -> str:
        """Such as '15 rounds and 7 questions'."""
        counts = ((len(self.entries), "round"), (len(self.questions), "question"))
        return " and ".join(counted(n, noun) for n, noun in counts if n)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.warning]

    def under(self, house: House | None) -> "Pack":
        """The pack with `house` in place of its own, wherever a scenario can be dealt that way."""
        if house is None:
            return self
        entries = [entry if entry.own_house else _moved(entry, house) for entry in self.entries]
        moved = any(new.round.house != old.round.house for new, old in zip(entries, self.entries, strict=True))
        caution = f"\n\nYou are dealing under {house.name}. Where its felt differs from this, follow the felt."
        example = self.example
        if example and not example.own_house and (there := _moved(example, house)).note and not there.notice:
            example = there
        intro = self.intro + caution if self.intro and moved else self.intro
        return replace(self, entries=entries, intro=intro, example=example)


def example_picture(pack: Pack) -> tuple[TableView, str] | None:
    """The table just before the step that the example is about, and its caption."""
    if pack.example is None:
        return None
    house, scenario = pack.example.round.house, pack.example.round.scenario
    round_ = play_round(house, with_suits(scenario, house.decks))
    step: int | None = 0
    with suppress(BadValue):  # another house may lack the step, such as a peek
        step = step_at(round_, pack.example_at) if pack.example_at else 0
    return referee_at(round_, step).view(), pack.example.note


def dealt_under(house: House, scenario: Scenario) -> Round | None:
    """From the house's deck, with more cards for the dealer if they are needed. None if the house cannot deal it."""
    scenario = from_deck(scenario, house.ranks)
    round_ = play_round(house, scenario, partial(next, _seeded_shoe(scenario, house)))
    round_ = replace(round_, scenario=replace(scenario, dealer=round_.dealer))
    return round_ if all(flaw.warning for flaw in flaws(round_)) else None


def _moved(entry: PackRound, house: House) -> PackRound:
    scenario, offered = entry.round.scenario, {table.bet for table in house.side_bets}
    left_out = dict.fromkeys(bet for seat in scenario.seats for bet, _ in seat.side_bets if bet not in offered)
    seats = tuple(
        replace(
            seat,
            side_bets=tuple(each for each in seat.side_bets if each[0] not in left_out),
            put_out=tuple(each for each in seat.put_out if each[0] not in left_out),
        )
        for seat in scenario.seats
    )
    if (round_ := dealt_under(house, replace(scenario, seats=seats))) is None:
        notice = f"This round does not fit {house.name}, so it is dealt under {entry.round.house.name}."
        return replace(entry, notice=notice)
    names = " or ".join(bet_name(entry.round.house.pay_table(bet)) for bet in left_out)
    notice = f"{house.name} does not offer {names}, so this round is dealt without." if left_out else ""
    return replace(entry, round=round_, note=entry.note if _note_holds(entry, round_) else "", notice=notice)


def _note_holds(entry: PackRound, moved: Round) -> bool:
    """A note that works through the round would be wrong wherever the answers have changed."""
    about_hole_card = any(word in entry.note.lower() for word in _HOLE_CARD_WORDS)

    def answers(round_: Round) -> list[tuple[object, ...]]:
        # How and when the dealer's second card comes changes no result.
        steps = [step for step in round_.steps if about_hole_card or step.spot != DEALER or len(cards_of(step)) > 1]
        return [(step.do, right_answer(step), amount_of(step)) for step in steps]

    lost_its_tens = any(each.rank not in moved.house.ranks for each in entry.round.scenario.all_cards())
    if lost_its_tens and re.search(r"(?i)(?<![$\w])(10|ten)s?\b", entry.note):
        return False
    return answers(entry.round) == answers(moved)


def _seeded_shoe(scenario: Scenario, house: House) -> Iterator[Card]:
    shoe = list(house.one_deck) * house.decks
    for used in sorted(scenario.all_cards(), key=lambda each: not each.suit):
        if same := next((each for each in shoe if each.rank == used.rank and used.suit in ("", each.suit)), None):
            shoe.remove(same)
    random.Random(" ".join(each.rank for each in scenario.all_cards())).shuffle(shoe)
    yield from shoe
    yield from house.one_deck  # only where the scenario has emptied the shoe; it is then refused for its copies


def read_pack(path: Path) -> Pack:
    """Never raises: whatever is wrong is in the pack's `problems`."""
    problems = Problems(str(path))
    return pack_from(read_tree(path, problems), path, problems)


def pack_from(root: Node | None, path: Path, problems: Problems) -> Pack:
    if root is None or is_later_format(root, problems):
        return Pack(path, path.stem, problems=problems.in_order())
    fields = Fields(root, "a pack", PACK_KEYS, problems, _NOT_A_PACKS)
    title = fields.one_line("title") or path.stem
    reader = _Reader(fields, path.parent)
    scenarios, questions = fields.entries("scenarios"), fields.entries("questions")
    if not scenarios and not questions and fields.what:
        problems.error(root.line, "The pack has no scenarios and no questions.", "Add some under 'scenarios:'.")
    intro = fields.text("intro")
    example, example_at = reader.example(node) if (node := fields.node("example")) else (None, None)
    return Pack(
        path,
        title,
        key=fields.one_line("id") or title,
        intro=reader.filled(intro, reader.house, fields.line_of("intro")),
        written_intro=intro,
        house=reader.house,
        example=example,
        example_at=example_at,
        pass_mark=fields.value("pass_mark", values.pass_mark),
        strict=bool(fields.value("strict", values.yes_no)),
        entries=[entry for n, node in enumerate(scenarios, 1) if (entry := reader.entry(node, n))],
        questions=[question for node in questions if (question := reader.question(node))],
        problems=problems.in_order(),
    )


class HouseFinder:
    """The `house` keys of one file. A house that many scenarios name is read once."""

    def __init__(self, folder: Path, problems: Problems) -> None:
        self.folder = folder
        self.problems = problems
        self.read: dict[object, House] = {}

    def of(self, fields: Fields, default: House | None) -> House | None:
        """The house that `fields` names, or `default` where it names none. None if it has errors."""
        if (node := fields.node("house")) is None:
            return default
        key: object = node.value if isinstance(node.value, str) else id(node.value)
        if isinstance(node.value, dict) and all(isinstance(child.value, str) for child in node.value.values()):
            key = tuple((name, child.value) for name, child in node.value.items())
        if key not in self.read and (house := house_at(node, self.folder, self.problems)):
            self.read[key] = house
        return self.read.get(key)


class _Reader:
    def __init__(self, pack: Fields, folder: Path) -> None:
        self.problems = pack.problems
        self.houses = HouseFinder(folder, self.problems)
        self.house = self.houses.of(pack, load_house())
        self.skills = tuple(map(Skill, pack.names("skills", TABLE_SKILLS) or ())) or TABLE_SKILLS
        self.fills_in = pack.value("fill_in", values.yes_no)
        self.keys: dict[str, int] = {}
        self.repeats: Counter[str] = Counter()

    def filled(self, text: str, house: House | None, line: int) -> str:
        if not (self.fills_in and house):
            return text
        try:
            return filled_in(text, house)
        except KeyError as error:
            name = error.args[0]
            self.problems.error(line, f"There is nothing to fill in for {quoted(name)}.", suggest(name, phrases(house)))
            return text

    def claim(self, key: str, line: int, *, made_up: bool = False) -> None:
        if key in self.keys:
            subject = f"With no title this is {quoted(key)}, which" if made_up else quoted(key)
            cause = f"{subject} is already used on line {self.keys[key]}."
            self.problems.error(line, cause, "Change one of them, or give each its own 'id'.")
        self.keys.setdefault(key, line)

    def entry(self, node: Node, position: int) -> PackRound | None:
        problems, errors = self.problems, self.problems.errors
        fields = Fields(node, "a scenario", SCENARIO_KEYS, problems, _NOT_A_SCENARIOS, place=WrittenIn.ROUND)
        given, own_id = fields.one_line("title"), fields.one_line("id") if "id" in fields.nodes else ""
        title = given or f"Round {position}"
        self.claim(own_id or title, fields.line_of("id" if own_id else "title"), made_up=not (given or own_id))
        skills = tuple(map(Skill, fields.names("skills", TABLE_SKILLS) or ())) or self.skills
        entry = self.played(fields, fields.text("note"), "note")
        if entry is None or problems.errors > errors:
            return None
        if skills is not TABLE_SKILLS and not any(skill_of(step) in skills for step in entry.round.steps):
            cause = f"No step of this round belongs to {', '.join(skills)}, so nothing in it is graded."
            problems.warn(fields.line_of("skills"), cause, "Change 'skills', or the round.")
        return replace(entry, key=own_id or title, title=title, skills=skills, line=node.line)

    def example(self, node: Node) -> tuple[PackRound | None, str | None]:
        errors = self.problems.errors
        fields = Fields(node, "an example", _EXAMPLE_KEYS, self.problems, _NOT_A_SCENARIOS, place=WrittenIn.ROUND)
        entry = self.played(fields, fields.one_line("caption", "The player asks for a card."), "caption")
        if entry is None or self.problems.errors > errors:
            return None, None
        return entry, self.moment(fields, entry.round) or None

    def moment(self, fields: Fields, round_: Round) -> str:
        """`at`, once it is known to be a moment of the round."""
        fields.value("at", partial(step_at, round_))
        return fields.one_line("at") if (node := fields.node("at")) and isinstance(node.value, str) else ""

    def played(self, fields: Fields, note: str, note_key: str) -> PackRound | None:
        """The round and its words, without a name. Its flaws are reported."""
        problems, house = self.problems, self.houses.of(fields, self.house)
        before = problems.errors
        written = read_sound_parts(fields, house)
        scenario, whole = written.scenario, problems.errors == before
        for place in (fields, *written.seats.values()):
            for key in ROUND_RECORD_KEYS if place is fields else RECORD_KEYS:
                if key in place.nodes and place.node(key):
                    cause = f"'{key}' belongs to a record, and a pack ignores it."
                    problems.warn(place.line_of(key), cause, "Take it out, or run 'dealer-trainer check' on this file.")
        if house is None:
            return None
        round_ = play_round(house, scenario) if scenario.dealer and scenario.seats else None
        for flaw in flaws(round_) if round_ else wager_and_card_flaws(house, scenario):
            # A seat that was left out may need the dealer's spare cards, or be where the incident is.
            if whole or round_ is None or flaw.seat or not (flaw.warning or flaw.key == "incident"):
                line = written.line(flaw.seat, flaw.key, flaw.request)
                problems.add(Problem(problems.file, line, flaw.cause, flaw.fix, flaw.warning))
        if round_ is None:
            return None
        shown = self.filled(note, house, fields.line_of(note_key))
        return PackRound("", "", round_, shown, own_house=fields.node("house") is not None, written_note=note)

    def question(self, node: Node) -> PackQuestion | None:
        problems, errors = self.problems, self.problems.errors
        fields = Fields(node, "a question", _QUESTION_KEYS, problems, _NOT_A_QUESTIONS, place=WrittenIn.QUESTION)
        ask, own_id = fields.one_line("ask", "What is a push?"), fields.one_line("id")
        round_, at = self.shown(fields)
        key = own_id or (self.numbered(ask) if fields.node("round") else ask)
        if ask:
            self.claim(key, fields.line_of("id" if own_id else "ask"))
        house = round_.house if round_ else self.house or load_house()
        amount = fields.value("amount", partial(values.positive_amount, currency=house.currency))
        if fields.node("amount") and (fields.node("answer") or fields.node("wrong")):
            fix = "Keep 'amount' to have it typed, or 'answer' and 'wrong' to have it picked."
            problems.error(fields.line_of("amount"), "This question has both an amount and options.", fix)
        answer, wrong = (house.money(amount or 0), ()) if fields.node("amount") else read_options(fields)
        rule = fields.value("rule", partial(values.one_of, known=tuple(Rule))) or ""
        explain = fields.text("explain")
        if problems.errors > errors or (round_ is None and fields.node("round")):
            return None
        question = PackQuestion(key, ask, answer, wrong, explain, rule, line=node.line, amount=amount)
        return replace(question, true_or_false=is_true_or_false(fields), round=round_, at=at)

    def numbered(self, ask: str) -> str:
        """'What do you pay?' may be asked about many rounds, and each needs a history of its own."""
        key = ask
        while key in self.keys:
            self.repeats[ask] += 1
            key = f"{ask} ({self.repeats[ask] + 1})"
        return key

    def shown(self, question: Fields) -> tuple[Round | None, str]:
        if (node := question.node("round")) is None:
            if question.node("at"):
                fix = "Add the round under 'round:', or take 'at' out."
                self.problems.error(question.line_of("at"), "This question has no round to show.", fix)
            return None, ""
        errors = self.problems.errors
        fields = Fields(node, "a round", _SHOWN_KEYS, self.problems, _NOT_A_SHOWN_ROUNDS, place=WrittenIn.ROUND)
        if (entry := self.played(fields, "", "")) is None or self.problems.errors > errors:
            return None, ""
        return entry.round, self.moment(question, entry.round)
