"""The fields of an assignment, in plain words. Each kind has only those that apply to it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from trainer.formats import values
from trainer.formats.dates import TypedDate, typed_date
from trainer.formats.problems import BadValue
from trainer.formats.side_bets import side_bet
from trainer.formats.yaml.editing import Written
from trainer.game.value import Value, replace
from trainer.library.assignment_keys import NEEDS_A_TITLE, RANGES, read_attempts
from trainer.library.classes import Assignment
from trainer.pages.teach.blocks import TICKED, UNTICKED, Input, InputOption, Inputs
from trainer.pages.teach.houses.choice import house_choice
from trainer.practice.drills.drill import DRILLS, new_seed
from trainer.teaching.classes.assignments import ClassAssignments, Settings, choice_in, keys_for, text_in
from trainer.teaching.classes.class_file import one_line
from trainer.teaching.classes.pack_choices import in_order, pack_choices
from trainer.teaching.classes.packs_house import changed_packs
from trainer.text.drills import DRILL_SUMMARIES, drill_label
from trainer.text.side_bets import NAMES

_MODES = {
    "learn": "Learn: each step is explained, with no clock",
    "practice": "Practice: mistakes are corrected at once",
    "exam": "Exam: no hints, and no comment until the end",
}
_LEVELS = {"1": "1: easy", "2": "2: usual", "3": "3: hard"}
_MISSING = {
    "pack": "Tick at least one lesson or pack.",
    "link": "Paste the address of the page or video.",
    "title": "Type a title.",
}
_USUAL_ATTEMPTS = range(1, 6)


class AssignmentForm(Value, gc=True):
    work: ClassAssignments
    kind: str
    settings: Settings
    change: Callable[[Settings], object]  # it may raise `Unusable`
    read: Assignment | None = None
    points_out: bool = False  # what is missing

    def missing(self) -> dict[str, str]:
        return {key: _MISSING[key] for key in self._needed() if not self.settings.get(key)}

    def blocks(self, *, is_saved: bool = False) -> list[Inputs]:
        keys = keys_for(self.kind, self.settings)
        what = [self._title(), *self._work(keys)]
        when = [self._unit(), *self._date("opens", "Opens", "Opens at"), *self._date("due", "Due", "Due at")]
        about = "With no dates it is always open. Work that is finished after it is due still counts, but is late."
        blocks = [Inputs("", what), Inputs("How it is done", list(self._terms(keys))), Inputs("When", when, about)]
        # A pack's long list is seldom changed again, and would hide the dates.
        if self.kind == "pack" and is_saved and self.read:
            blocks = [Inputs("", what[:1]), *blocks[1:], Inputs("The work", what[1:])]
        return [each for each in blocks if each.inputs]

    def _needed(self) -> list[str]:
        return [key for key in _MISSING if key == self.kind or (key == "title" and self.kind in NEEDS_A_TITLE)]

    def _take(self, key: str, value: Written) -> None:
        if not value and key in self._needed():
            raise BadValue("This cannot be left empty.", _MISSING[key])
        self.change({key: value or None})

    def _problem(self, key: str) -> str:
        return self.missing().get(key, "") if self.points_out else ""

    def _line(self, key: str, label: str, *, help: str = "", example: str = "") -> Input:
        takes, text = partial(self._take, key), text_in(self.settings, key)
        return Input(label, text, takes, help=help, example=example, problem=self._problem(key))

    def _number(self, key: str, label: str, example: str) -> Input:
        return replace(self._line(key, label, example=example), kind="number", short=True)

    def _choice(self, key: str, label: str, options: dict[str, str], default: str) -> Input:
        def take(chosen: str) -> None:
            self._take(key, chosen and values.one_of(chosen, list(options)))

        text = text_in(self.settings, key)
        now = choice_in(self.settings, key, tuple(options)) or text or default
        offered = [InputOption(*each) for each in ({now: text} | options if now not in options else options).items()]
        return Input(label, now, take, "choice", offered, short=max(map(len, options.values())) < 20)

    def _title(self) -> Input:
        usual = self.read.title if self.read and not text_in(self.settings, "title") else ""
        example = NEEDS_A_TITLE.get(self.kind) or usual or "You can leave this empty"
        field = self._line("title", "Title", example=example)
        return replace(field, takes=lambda typed: self._take("title", one_line(typed)))

    def _unit(self) -> Input:
        field = self._line("unit", "Unit", help="Students see it under this heading.", example="Week 1")
        return replace(field, takes=lambda typed: self._take("unit", one_line(typed)))

    def _work(self, keys: tuple[str, ...]) -> Iterable[Input]:
        if self.kind == "pack":
            yield self._packs()
        elif self.kind == "link":
            yield self._line("link", "Address", help="Copy it from your browser.", example="https://")
        elif self.kind == "check_off":
            yield self._criteria()
        elif self.kind == "drill":
            drills = {
                name: f"{drill_label(name)}: {about[0].lower()}{about[1:]}" for name, about in DRILL_SUMMARIES.items()
            }
            yield (chosen := self._choice("drill", "Drill", drills, ""))
            are_rounds = chosen.value in DRILLS and DRILLS[chosen.value].whole_table
            usual = "10" if chosen.value == "table" else "20"
            yield self._number("count", "Rounds" if are_rounds else "Questions", usual)
            yield self._choice("level", "Level", _LEVELS, "2")
        if "seats" in keys:
            least, most = RANGES["seats"]
            yield self._choice("seats", "Players", {str(n): str(n) for n in range(least, most + 1)}, "3")
        if "bet" in keys:
            bets = self._choice("bet", "Side bet", {"": "The house's own"} | {str(k): v for k, v in NAMES.items()}, "")
            with suppress(BadValue):
                bets = replace(bets, value=str(side_bet(bets.value)))
            yield bets

    def _packs(self) -> Input:
        file = self.work.file
        choices, chosen = pack_choices(file.folder, file.path, self.settings.get("pack"))

        def take(ticked: str) -> None:
            if (names := in_order(choices, chosen, ticked.split("\n"))) != chosen or not names:
                self._take("pack", names[0] if len(names) == 1 else [*names])

        options = [InputOption(*each) for each in choices]
        about = "If you tick several, they are dealt one after another, and have one score."
        return Input("What to deal", "\n".join(chosen), take, "several", options, about, problem=self._problem("pack"))

    def _criteria(self) -> Input:
        def take(typed: str) -> None:
            self._take("criteria", [line.strip() for line in typed.splitlines() if line.strip()])

        written = self.settings.get("criteria") or []
        lines = "\n".join(
            each for each in (written if isinstance(written, list) else [written]) if isinstance(each, str)
        )
        about, example = "Put one thing on each line. Students see these too.", "Riffles low\nOffers the cut"
        return Input("What you look for", lines, take, "text", help=about, example=example)

    def _terms(self, keys: tuple[str, ...]) -> Iterable[Input]:
        if "mode" in keys:
            yield self._choice("mode", "Mode", _MODES, "practice")
        if "pass_mark" in keys:
            own = self.read.pack.pass_mark if self.read and self.read.pack else None
            usual = f"{own:g}" if own is not None else "The pack's own" if self.kind == "pack" and not self.read else ""
            yield self._number("pass_mark", "Pass mark, in per cent", usual or "None")
        if "minutes" in keys:
            yield self._number("minutes", "Time limit, in minutes", "None")
        if "attempts" in keys:
            yield self._attempts()
        if "bets" in keys:
            written = self.settings.get("bets")
            field = self._line(
                "bets", "Smallest and largest bet", help="For example, 15-95.", example="As at the house"
            )
            yield replace(field, value="-".join(map(str, written))) if isinstance(written, list) else field
        if "house" in keys:
            yield self._house()
        if "seed" in keys:
            yield self._same_for_all()

    def _house(self) -> Input:
        file, takes = self.work.file, partial(self._take, "house")
        field = house_choice(file.folder, file.path, self.settings.get("house"), takes, unnamed="The class's house")
        changed = (
            f"“{pack.title}” was written for {pack.house.name}, and some of its rounds go differently under this house."
            for pack in (changed_packs(self.read) if self.read else ())
            if pack.house
        )
        return replace(field, help=" ".join(changed))

    def _attempts(self) -> Input:
        is_exam = self.kind == "audition" or choice_in(self.settings, "mode", values.MODE_NAMES) == "exam"
        now = int(is_exam)
        with suppress(BadValue):
            now = read_attempts(text_in(self.settings, "attempts"))
        options = [InputOption(str(n), str(n)) for n in sorted({*_USUAL_ATTEMPTS, now} - {0})]
        options.append(InputOption("unlimited", "Any number"))
        takes = partial(self._take, "attempts")
        return Input("Attempts", str(now or "unlimited"), takes, "choice", options, short=True)

    def _same_for_all(self) -> Input:
        seed = text_in(self.settings, "seed")

        def take(ticked: str) -> None:
            self._take("seed", (seed or str(new_seed())) if ticked == TICKED else "")

        return Input("Every student gets the same rounds", TICKED if seed else UNTICKED, take, "tick")

    def _date(self, key: str, label: str, time_label: str) -> list[Input]:
        now: TypedDate | None = None
        with suppress(BadValue):
            now = typed_date(text_in(self.settings, key))
        day, at = (now.day.isoformat(), f"{now.at:%H:%M}" if now.at else "") if now else ("", "")

        def take(day: str, at: str) -> None:
            self._take(key, day and typed_date(f"{day} {at}".strip()).iso)

        fields = [Input(label, day, partial(take, at=at), "date", short=True)]
        return [*fields, Input(time_label, at, partial(take, day), "time", short=True)] if now else fields
