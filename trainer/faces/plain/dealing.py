"""A visit to the table, scene by scene."""

from trainer.faces.plain.console import QUITS, ask, complain, say
from trainer.faces.plain.pages import page_lines, work_page
from trainer.faces.plain.table import (
    chips_in_words,
    dealer_lines,
    feedback_lines,
    felt_line,
    marker_line,
    seat_lines,
    sign_line,
    table_lines,
)
from trainer.faces.plain.typed import action_lines, called, commands_for, what_to_type
from trainer.game.house import House
from trainer.grading.answers import Action
from trainer.grading.referee import Result
from trainer.pages import reading
from trainer.pages.keys import HINT_KEY, SIGNS_KEY
from trainer.pages.navigator import AtTable, Navigator
from trainer.pages.table import is_whole
from trainer.practice.commands import Act, Command, Dismiss, Hint, Leave, Move, Proceed
from trainer.practice.prompts import example_chips
from trainer.practice.scene import Phase, Scene
from trainer.text import messages
from trainer.text.controls import CONTROLS
from trainer.text.felt import BONUSES, limit_sign
from trainer.trainee.visit import Visit

_SIGNS = {  # which of the scene's signs each word reads
    **dict.fromkeys(("pays", "pay table", "pay tables", "paytable", "paytables", "odds"), slice(1, -1)),
    **dict.fromkeys(("signs", SIGNS_KEY), slice(None)),
    **dict.fromkeys(("limits", "sign"), slice(1)),
    "calls": slice(-1, None),
}


class Narrator:
    """Says only what has changed, so that a screen reader does not repeat the table after every step."""

    def __init__(self, nav: Navigator, visit: Visit) -> None:
        self.nav, self.visit = nav, visit
        self.more = ""  # of the intro
        self.rules: list[str] = []  # behind the last correction
        self.position, self.trouble, self.notice = 0, "", ""
        self.house: House | None = None
        self.said: list[str] = []
        self.limits = ""  # the sign, as it was last said

    def run(self) -> None:
        say([f"{self.visit.scene().title}. Type help for the commands."])
        while (scene := self.visit.scene()).phase is not Phase.FINISHED:
            if self.trouble != scene.trouble:
                self.trouble = scene.trouble
                complain(self.trouble)
            if scene.phase is Phase.ASKING:
                self.describe(scene)
                self.put_question(scene)
                self.obey(ask(), scene)
                continue
            if scene.phase is Phase.INTRO:
                self.more = scene.read_more
                say([*scene.intro.split("\n"), *(["Type more to hear the rest."] if self.more else [])])
                if scene.lesson_actions:
                    say(["What you can type in this lesson:", *action_lines(scene.lesson_actions)])
            elif scene.phase is Phase.FEEDBACK:
                say(line.strip() for each in scene.feedback for line in feedback_lines(each))
                self.rules = [each.rule for each in scene.feedback if each.rule]
                say(filter(None, [scene.floor, "Type why to hear the rule." if self.rules else ""]))
            else:
                self.describe(scene)
                say([f"{messages.ROUND_IS_OVER} {scene.note}".strip()])
            self.visit.send(Proceed())

    def describe(self, scene: Scene) -> None:
        table = scene.table
        if self.position != scene.position:
            self.position, self.said = scene.position, []
            length = f" of {scene.length}" if scene.length else ""
            say(["", f"{scene.position}{length}. {scene.subtitle}".strip()])
        if table and is_whole(table) and table.house != self.house:
            self.house = table.house
            say([felt_line(table.house, scene.lesson_actions)])
        if table and not table.dealt and self.limits != (limits := sign_line(limit_sign(table.house))):
            self.limits = limits
            say([limits])
        lines = table_lines(table, scene.shows_working) if table else []
        say(line for line in lines if line not in self.said)
        self.said = lines

    def put_question(self, scene: Scene) -> None:
        table = None if scene.calling else scene.table
        marked = table and is_whole(table) and (table.marker or not scene.is_question)
        marker = marker_line(table, scene.shows_working) if table and marked else ""
        say(filter(None, (self.notice or scene.message, marker, scene.ask)))
        say(f"{n}. {option}" for n, option in enumerate(scene.options, 1))
        if scene.guide:
            say([f"{scene.guide.text} Type: {CONTROLS[scene.guide.action].word}"])
        self.notice = ""
        if not scene.calling:
            self.visit.send(Dismiss())

    def obey(self, line: str | None, scene: Scene) -> None:
        if line is None or line in QUITS:
            self.visit.send(Leave())
        elif line in ("help", "?"):
            say(page_lines(reading.help_page(self.nav, scene.rulebook)))
        elif line == "more" and self.more:
            say(self.more.split("\n"))
        elif line == "why":
            say(self.rules or ["There has been no mistake to explain."])
        elif line in ("rules", "words"):
            self.look_up(scene, glossary=line == "words")
        elif line == "table":
            self.said = []
        elif line == "felt":
            self.house, self.limits = None, ""
        elif line == "look":
            say(_in_front(scene))
        elif line in ("bonus", "bonuses"):
            say([sign_line(sign) for sign in scene.signs if sign.heading == BONUSES] or ["This table has no bonuses."])
        elif line in _SIGNS:
            say([sign_line(sign) for sign in scene.signs[_SIGNS[line]]] or ["This table has no side bets."])
        elif scene.calling and line in ("", "cancel", "back"):
            self.visit.send(Dismiss())
            self.notice = "No call was made."
        elif line in ("hint", HINT_KEY):
            self.visit.send(Hint())
            say(filter(None, [self.visit.scene().hint]))
        elif not line:
            self.visit.send(Proceed())
        elif commands := commands_for(line, scene):
            self.answer(commands, scene, call=called(line, scene))
        else:
            self.notice = what_to_type(line, scene)

    def look_up(self, scene: Scene, *, glossary: bool) -> None:
        if scene.rulebook is None:
            say(["That is closed in an exam."])
        elif glossary:
            say(page_lines(reading.glossary_page(self.nav)))
        else:
            say(page_lines(reading.rulebook_page(self.nav, self.house or scene.rulebook)))

    def give(self, commands: list[Command], call: str | None) -> None:
        for command in commands:
            self.visit.send(command)
            table = self.visit.scene().table
            if isinstance(command, Move) and table and table.marker != command.spot:
                self.notice = f"{messages.NOT_COUNTED} The marker cannot go there."
                return
        scene = self.visit.scene()
        if call and scene.calling and commands == [Act(Action.CALL)]:
            picked = commands_for(call, scene)
            self.notice = "" if picked else "That call is not on the list."
            self.give(picked, None)
        elif (prompt := scene.prompt) and prompt.action and scene.table:
            example = f" (such as {example_chips(scene.table.house)})" if prompt.in_chips else ""
            self.visit.send(Act(prompt.action, ask(f"{prompt.text.removesuffix(':')}{example}:") or ""))

    def answer(self, commands: list[Command], before: Scene, *, call: str | None) -> None:
        self.give(commands, call)
        after = self.visit.scene()
        if after.answered == before.answered:
            return
        if last := after.last:
            paid = f" Chips: {chips_in_words(last.payout, last.house, False)}." if last.payout and last.house else ""
            say([f"{messages.HEADINGS[Result.RIGHT]} {last.text}{paid}"])
        if after.floor and not after.feedback:
            say([after.floor])
        if after.position == before.position and not after.feedback:
            say(f"The table does this: {step}" for step in after.performed)


def _in_front(scene: Scene) -> list[str]:
    """The marked seat, and the dealer's hand."""
    if (table := scene.table) is None:
        return []
    seat = table.seat(table.marker.seat) if table.marker else None
    return [*(seat_lines(table, seat, scene.shows_working) if seat else ()), *dealer_lines(table, scene.shows_working)]


def run(nav: Navigator) -> None:
    """Until the trainee quits, or leaves the first page."""
    while nav.opened:
        if isinstance(nav.top, AtTable):
            Narrator(nav, nav.top.visit).run()
            nav.follow_table()
        elif not work_page(nav, nav.top(nav)):
            return
