"""What goes on the screen for each phase of a session."""

from trainer.faces.tui.controls import HINT_KEY, Controls, Entry, amount_typed
from trainer.faces.tui.drawing import palette, panel
from trainer.faces.tui.drawing.canvas import Look, clip
from trainer.faces.tui.drawing.chips import tokens
from trainer.faces.tui.drawing.felt import Shown, part_dealt
from trainer.faces.tui.drawing.page import Page, text_width
from trainer.faces.tui.drawing.panel import SPRING, Piece, Row, button, text_rows
from trainer.grading.answers import NEEDS_AMOUNT
from trainer.practice.items import Item, QuestionItem, TotalItem, ask_of
from trainer.practice.marks import Mark
from trainer.practice.plans import Mode
from trainer.practice.session import Phase, Scene, Session
from trainer.text import controls as words
from trainer.text.numbers import counted

_GO_ON = {Phase.INTRO: "Begin", Phase.FEEDBACK: "Go on", Phase.ROUND_OVER: "Next"}


def status(session: Session) -> str:
    count = f"{session.position}/{session.plan.count}" if session.plan.count else f"No. {session.position}"
    left = session.time_left
    time = (
        ""
        if not session.timed
        else words.clock(session.elapsed)
        if left is None
        else f"{words.clock(left + 0.999)} left"
    )
    return "  ".join(filter(None, ("" if session.mode is Mode.PRACTICE else session.mode.capitalize(), count, time)))


def session_page(controls: Controls, width: int, look: Look, dealt: int | None = None, trouble: str = "") -> Page:
    session = controls.session
    scene, room = session.scene(), text_width(width)
    page = Page(session.plan.title, scene.title, status(session), round_number=session.position)
    reading = text_rows("", trouble, room, body=palette.WRONG) if trouble else []
    if scene.phase is Phase.INTRO:
        return page._replace(subtitle="", sheet=session.plan.intro, reading=reading, buttons=[_go_on(session, width)])
    page = page._replace(shown=_shown(scene, session.attempts[-1].marks, dealt), sheet=scene.ask)
    if scene.phase is Phase.FEEDBACK:
        reading += panel.feedback_rows(scene.feedback, room)
        page = _with_answer(page, session.exercise.item)
        return page._replace(reading=reading, buttons=[_go_on(session, width)])
    if scene.phase is Phase.ROUND_OVER:
        reading += [panel.right_row(scene.last, look, room)] if scene.last else []
        reading += text_rows(_verdict(session), scene.note, room)
        return page._replace(reading=reading, buttons=[_go_on(session, width)])
    if entry := controls.entry:
        reading += _said(session, scene, look, room, quiet=entry.action is not None)
        return page._replace(reading=reading, buttons=_entry_rows(controls, entry, scene, look, width))
    if scene.wants == "choice":
        return _choice_page(page._replace(reading=reading + _said(session, scene, look, room)), session, scene, width)
    reading += _said(session, scene, look, room) or [[]]
    if scene.ask:
        reading += text_rows(scene.ask, "", room)
    *rows, last = panel.action_rows(scene.actions, roomy=width >= 96 or len(scene.actions) < 9)
    return page._replace(reading=reading, buttons=[*rows, [*last, *_tools(session, width)]])


def _with_answer(page: Page, item: Item) -> Page:
    return page._replace(options=item.options, right=item.right) if isinstance(item, QuestionItem) else page


def _shown(scene: Scene, marks: list[Mark], dealt: int | None) -> Shown | None:
    if scene.table is None:
        return None
    if dealt is not None:
        return Shown(part_dealt(scene.table, dealt))
    if scene.feedback:
        return Shown(scene.table, scene.shows_working, scene.feedback[-1].payout)
    # At the end, the last hand stays in view with the chips that it was paid.
    last = marks[-1].table if marks and scene.phase is Phase.ROUND_OVER else None
    return Shown(scene.table, scene.shows_working, close_up=last.marker if last else None)


def _verdict(session: Session) -> str:
    if session.mode is Mode.EXAM:
        return "The round is over."
    results = [mark.result for mark in session.attempts[-1].marks]
    counts = ((results.count("fault"), "fault"), (results.count("slip"), "slip"))
    wrong = " and ".join(counted(n, noun) for n, noun in counts if n)
    return f"Round over, with {wrong}." if wrong else "A clean round." if results else "The table dealt this round."


def _said(session: Session, scene: Scene, look: Look, room: int, *, quiet: bool = False) -> list[Row]:
    """The one thing most worth reading now, if there is anything."""
    if scene.message:
        return text_rows("", scene.message, room, body=palette.NOTICE)
    if guide := session.guide():
        text, answer = guide
        how = f"Press {words.CONTROLS[answer.action].key.upper()}"
        if answer.action in NEEDS_AMOUNT and scene.table:
            how += (
                f", type {scene.table.house.money(answer.amount or 0).lstrip(scene.table.house.currency)}, then Enter"
            )
        return text_rows(f"{how}.", text, room)
    if scene.hint:
        return text_rows("Hint.", scene.hint, room)
    if scene.table and scene.table.marker is None:
        return text_rows(
            "", "Pick the seat at which to start: press its number, or click it.", room, body=palette.QUIET
        )
    return [panel.right_row(scene.last, look, room)] if scene.last and scene.last.due and not quiet else []


def _entry_rows(controls: Controls, entry: Entry, scene: Scene, look: Look, width: int) -> list[Row]:
    room, house = text_width(width), scene.table.house if scene.table and controls.rack else None
    sign = house.currency if house and not entry.typed.startswith(house.currency) else ""
    field = [
        Piece([(entry.prompt, palette.NOTICE)]),
        Piece([(f" {sign}{entry.typed}_".ljust(10), palette.BUTTON.bold())]),
    ]
    if house and amount_typed(entry):
        field = panel.with_chips(field, tokens(amount_typed(entry), house, look), room)
    keypad = panel.keypad_row(point=house is not None, cancel=entry.action is not None)
    rows = [field, panel.rack_row(house, -1 if entry.chip is None else entry.chip, room)] if house else [field]
    tip = Piece([(clip("Type it, click chips, or use ← → ↑ ↓" if house else "", room), palette.QUIET)])
    return [*rows, keypad, [tip, *_tools(controls.session, width)]]


def _choice_page(page: Page, session: Session, scene: Scene, width: int) -> Page:
    tools = _tools(session, width)
    if scene.table is None:
        return page._replace(options=scene.options, buttons=[[Piece([("Press a number.", palette.QUIET)]), *tools]])
    options = [button(str(n), option) for n, option in enumerate(scene.options, 1)]
    *rows, last = [options] if len(options) <= 2 else [[option] for option in options]
    reading = [*page.reading, *text_rows("", scene.ask, text_width(width), body=palette.NOTICE)]
    return page._replace(reading=reading, buttons=[*rows, [*last, *tools]])


def _go_on(session: Session, width: int) -> Row:
    return [button("Enter", _GO_ON[session.phase]), *_tools(session, width)]


def _tools(session: Session, width: int) -> Row:
    roomy, exam = width >= 96, session.mode is Mode.EXAM
    tools = [(HINT_KEY.upper(), "Hint")] * (session.mode is Mode.LEARN and session.phase is Phase.ASKING)
    tools += [("B", "Rules"), ("W", "Words")] * (not exam and width >= 120)
    return [SPRING, *(button(key, label, roomy=roomy) for key, label in [*tools, ("?", "Help"), ("Q", "Leave")])]


def mistake_page(item: Item, mark: Mark, place: str, width: int) -> Page:
    """A mistake, looked at again afterwards."""
    shown = Shown(mark.table, not isinstance(item, TotalItem), mark.payout) if mark.table else None
    moves = [button("←", "Previous", "left"), button("→", "Next", "right"), SPRING, button("Q", "Back")]
    reading = panel.feedback_rows([mark], text_width(width))
    return _with_answer(
        Page("Mistakes", item.title, place, shown, ask_of(item), reading=reading, buttons=[moves]), item
    )
