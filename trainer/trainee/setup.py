"""Setup: choosing the house to train for, or making one from a few questions. Any face can draw its pages."""

import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from trainer.formats import values
from trainer.formats.problems import BadValue, Unusable, printable
from trainer.game.value import Value
from trainer.library import own_houses
from trainer.storage.store import Store, Trainee
from trainer.trainee.setup_questions import LIMITS, MONEY, NAME, SIDE_BETS, Question, as_saved, questions_for, summary

_OFFERED, _CHOSEN = "setup_offered", "setup_chosen"  # among a trainee's settings
_LONGEST_NAME = 40
_MOST_BET = 100_000_000
_USING_STANDARD = "You are at a standard table, and each pack has its own house."
_PICK_ONE = "Choose one of the answers."
_BEGIN = "Set up my casino's table"
_WHY = (
    "Casinos differ in what they pay and allow. Answer a few questions from what is printed on your casino's table, "
    "and you will practise under its rules. It takes a few minutes, and you can do it later from the menu."
)
_WHY_SWITCH = "Lessons and drills are dealt at the table that you choose here. Your progress stays as it is."
_Settings = dict[str, str]


class SetupPage(Value):
    ask: str
    notes: tuple[str, ...]
    options: tuple[str, ...] = ()
    place: str = ""  # such as '2 of 9'
    typed: str = ""  # what may be typed, if anything may
    text: str = ""  # what has been typed here before
    figures: bool = False  # it is typed in figures, so a key with a figure cannot stand for an option
    ticked: tuple[int, ...] | None = None  # where several options may be chosen, those that are
    go_on: str = ""  # what entering nothing does, if it does anything
    problem: str = ""
    can_go_back: bool = False
    saved: bool = False


def is_due(store: Store, trainee: Trainee) -> bool:
    """Only on a first run."""
    return {_OFFERED, "toured", "house"}.isdisjoint(store.settings(trainee)) and not store.has_answers(trainee)


def house_for_commands(store: Store, trainee: Trainee) -> str:
    """The menu's house, once setup has been used. Until then a command heeds only its flags."""
    saved = store.settings(trainee)
    return saved.get("house", "") if _CHOSEN in saved else ""


def stop_using(store: Store, name: str) -> list[Trainee]:
    """Those who had chosen a house that has gone. They are back with each pack's own."""
    users = [each for each in (Trainee(), *store.trainees()) if store.settings(each).get("house") == name]
    for trainee in users:
        store.remember(trainee, "house", "")
    return users


class Setup:
    def __init__(self, remember: Callable[[str, str], None], in_use: str, its_name: str) -> None:
        """`remember` sets one of the trainee's settings. `in_use` is their house as that setting has it."""
        self._remember, self._in_use, self._its_name = remember, in_use, its_name
        self._kept = own_houses.own_houses()
        self._answers: list[_Settings | None] | None = None  # None is 'I don't know'; and no list, not yet begun
        # By topic, so that they are still there on coming back.
        self._ticked: defaultdict[str, set[str]] = defaultdict(set)
        self._typed: dict[str, str] = {}
        self._problem = ""
        self._summary: SetupPage | None = None
        self.finished = False
        self.outcome = ""  # of a switch, which has no page of its own

    def page(self) -> SetupPage:
        if self._summary:
            return self._summary
        if self._answers is None:
            why = _WHY_SWITCH if self._kept or self._in_use else _WHY
            labels = tuple(label for label, _ in self._tables())
            return SetupPage("Which table are you training for?", (why,), labels, problem=self._problem)
        question = self._question
        notes, options, ticked, go_on = [question.where], list(question.options), None, ""
        if question is NAME:
            notes.append(f"If you type no name, it is called {self._usual_name()}.")
            go_on = "Save"
        elif question.several:
            ticked = tuple(n for n, label in enumerate(options) if label in self._ticked[question.topic])
            go_on = "Go on" if ticked else "None, or I don't know"
        else:
            options.append("I don't know")
        return SetupPage(
            question.ask,
            tuple(notes),
            tuple(options),
            place=f"{_number(question, self._questions)} of {_number(NAME, self._questions)}",
            typed=question.typed,
            text=self._typed.get(question.topic, ""),
            figures=question is LIMITS,
            ticked=ticked,
            go_on=go_on,
            problem=self._problem,
            can_go_back=True,
        )

    def choose(self, option: int) -> None:
        """Counted from 0."""
        if self.finished or not 0 <= option < len(self.page().options):
            return
        self._problem = ""
        if self._answers is None:
            self._take(self._tables()[option][1])
        elif self._question.several:
            self._ticked[self._question.topic] ^= {self.page().options[option]}
        else:
            self._answers.append([*self._question.options.values(), None][option])

    def keep(self, typed: str) -> None:
        """What is typed so far, which is not yet an answer."""
        if self.page().typed:
            self._typed[self._question.topic] = printable(typed)

    def enter(self, typed: str = "") -> None:
        """A typed answer. Nothing at all goes on, where the page says so."""
        self.keep(typed)
        typed, self._problem = " ".join(printable(typed).split()), ""
        try:
            if self._summary:
                self.finished = True
            elif self._answers is None:
                raise BadValue(_PICK_ONE, "")
            elif self._question is NAME:
                self._save(typed or self._usual_name())
            else:
                self._answers.append(self._read(typed))
        except BadValue as error:
            self._problem = error.cause
        except Unusable as error:
            self._problem = str(error.problems[0])

    def back(self) -> None:
        if not self._summary:
            self._answers, self._problem = self._answers[:-1] if self._answers else None, ""

    def leave(self) -> None:
        """Nothing is changed, and it is not offered unasked again."""
        self._remember(_OFFERED, "yes")
        self.finished = True

    def use(self, name: str) -> None:
        """The house with this name, or with none each pack's own. Raises `Unusable`."""
        house = own_houses.load_installed(name) if name else None
        own_houses.make_folder()
        for setting, value in (("house", name), (_CHOSEN, "yes"), (_OFFERED, "yes")):
            self._remember(setting, value)
        self.outcome = f"You are now training for {house.name}." if house else _USING_STANDARD

    def _tables(self) -> list[tuple[str, str | None]]:
        """Each label with the house that it stands for. None is a new one."""
        if not (self._kept or self._in_use):
            return [(_BEGIN, None), ("Skip this, and use a standard table", "")]
        names = {name: house.name for name, house in self._kept.items()}
        names = {**names, self._in_use: names.get(self._in_use, self._its_name), "": "A standard table"}
        kept = [(f"{label} (in use)" if name == self._in_use else label, name) for name, label in names.items()]
        return [*kept, ("Set up another table" if self._kept else _BEGIN, None)]

    def _take(self, name: str | None) -> None:
        if name is None:
            self._answers = []
            return
        try:
            if name or self._in_use:
                self.use(name)
            self.leave()
        except Unusable as error:
            self._problem = str(error.problems[0])

    @property
    def _questions(self) -> list[Question]:
        return questions_for((self._answers and self._answers[0]) or {})

    def _so_far(self) -> tuple[_Settings, list[str], Question]:
        """The settings, the topics that were not known, and the next question."""
        settings: _Settings = {}
        unknown, answers = [], list(self._answers or ())
        for question in self._questions:
            if question.only_if and settings[question.only_if[0]] not in question.only_if[1:]:
                continue
            if not answers:
                break
            if (answer := answers.pop(0)) is None:
                unknown.append(question.topic)
            settings |= next(iter(question.options.values())) if answer is None else answer
        return settings, unknown, question

    @property
    def _question(self) -> Question:
        return self._so_far()[2]

    def _read(self, typed: str) -> _Settings:
        settings, _, question = self._so_far()
        ticked = [each for label, each in question.options.items() if label in self._ticked[question.topic]]
        if question.topic == SIDE_BETS.topic and not typed:
            return {"side_bets": ", ".join(each["side_bets"] for each in ticked) or "none"}
        if question.several and not typed:
            return {name: value for each in ticked for name, value in each.items()}
        if question is LIMITS and typed:
            return _limits(typed, settings["currency"])
        if question is not MONEY or not typed:
            raise BadValue(_PICK_ONE, "")
        if not re.fullmatch(r"[^\d\s'\"“”‘’]{1,4}", typed):
            raise BadValue("Give up to four signs or letters, such as CHF.", "")
        return {"currency": typed}

    def _is_taken(self, name: str) -> bool:
        return any(house.name.casefold() == name.casefold() for house in self._kept.values())

    def _usual_name(self) -> str:
        names = (f"My casino {n}" if n > 1 else "My casino" for n in count(1))
        return next(name for name in names if not self._is_taken(name))

    def _save(self, name: str) -> None:
        if len(name) > _LONGEST_NAME or not any(map(str.isalnum, name)):
            raise BadValue(f"Give a name of up to {_LONGEST_NAME} characters, with a letter or a figure in it.", "")
        if self._is_taken(name):
            raise BadValue("You already have a table of that name. Give this one another.", "")
        settings, unknown, _ = self._so_far()
        path = own_houses.save_house(name, as_saved(settings))
        self.use(path.stem)
        notes = summary(own_houses.load_installed(path.stem), unknown)
        self._summary = SetupPage(self.outcome, tuple(notes), go_on="Go on", saved=True)


def _number(question: Question, questions: list[Question]) -> int:
    so_far = questions[: questions.index(question) + 1]
    return len({each.topic for each in so_far if not each.follows_on})


def _limits(typed: str, currency: str) -> _Settings:
    parts = re.split(r"\s*(?:to|[-–—/])\s*|\s+(?=\d)", typed.lower().replace(currency.lower(), "").strip())
    with suppress(BadValue, ValueError):
        least, most = (values.positive_amount(part, "") for part in parts)
        if least % 100 == most % 100 == 0 and least < most <= _MOST_BET:
            return {"min_bet": str(least // 100), "max_bet": str(most // 100)}
    raise BadValue("Give the smallest bet and then the largest, in whole amounts, such as 20 to 3000.", "")
