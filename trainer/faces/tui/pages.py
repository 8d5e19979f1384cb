"""What goes on the screen for each phase of a scene."""

from trainer.faces.keys import HINT_KEY, KEYS
from trainer.faces.tui.controls import TypedAmount
from trainer.faces.tui.drawing import palette, panel
from trainer.faces.tui.drawing.canvas import Look, clip
from trainer.faces.tui.drawing.close_up import Shown
from trainer.faces.tui.drawing.felt import part_dealt
from trainer.faces.tui.drawing.page import Page, text_width
from trainer.faces.tui.drawing.panel import SPRING, Piece, Row, button, text_rows
from trainer.game.chips import cut
from trainer.game.money import spoken
from trainer.practice.plans import Mode
from trainer.practice.scene import Phase, Prompt, Review, Scene
from trainer.text.controls import clock

_GO_ON = {Phase.INTRO: "Begin", Phase.FEEDBACK: "Go on", Phase.ROUND_OVER: "Next"}


def status(scene: Scene) -> str:
    parts = [] if scene.mode is Mode.PRACTICE else [scene.mode.capitalize()]
    parts.append(f"{scene.position}/{scene.length}" if scene.length else f"No. {scene.position}")
    if time := scene.clock:
        parts.append(clock(time.elapsed) if time.left is None else f"{clock(time.left + 0.999)} left")
    return "  ".join(parts)


def scene_page(scene: Scene, typed: TypedAmount, *, width: int, look: Look, dealt: int | None = None) -> Page:
    room = text_width(width)
    page = Page(scene.title, scene.subtitle, status(scene), round_number=scene.position)
    reading = text_rows("", scene.trouble, room, body=palette.WRONG) if scene.trouble else []
    if scene.phase is Phase.INTRO:
        return page._replace(sheet=scene.intro, reading=reading, buttons=[_go_on(scene, width)])
    page = page._replace(shown=_shown(scene, dealt), sheet=scene.ask)
    if scene.phase is Phase.FEEDBACK:
        reading += panel.feedback_rows(scene.feedback, room)
        return page._replace(options=scene.options, right=scene.right, reading=reading, buttons=[_go_on(scene, width)])
    if scene.phase is Phase.ROUND_OVER:
        reading += [panel.right_row(scene.last, look, room)] if scene.last else []
        reading += text_rows(scene.verdict, scene.note, room)
        return page._replace(reading=reading, buttons=[_go_on(scene, width)])
    said = _said(scene, look, room)
    if scene.prompt:
        buttons = _prompt_rows(scene, scene.prompt, typed, look=look, width=width)
        return page._replace(reading=reading + said, buttons=buttons)
    if scene.options:
        return _choice_page(page._replace(reading=reading + said), scene, width)
    reading += said or [[]]
    if scene.ask:
        reading += text_rows(scene.ask, "", room)
    *rows, last = panel.action_rows(scene.actions, roomy=width >= 96 or len(scene.actions) < 9)
    return page._replace(reading=reading, buttons=[*rows, [*last, *_tools(scene, width)]])


def _shown(scene: Scene, dealt: int | None) -> Shown | None:
    if scene.table is None:
        return None
    if dealt is not None:
        return Shown(part_dealt(scene.table, dealt))
    payout = scene.feedback[-1].payout if scene.feedback else 0
    return Shown(scene.table, scene.shows_working, payout, scene.close_up)


def _said(scene: Scene, look: Look, room: int) -> list[Row]:
    """The one thing most worth reading now, if there is anything."""
    if scene.message:
        return text_rows("", scene.message, room, body=palette.NOTICE)
    if guide := scene.guide:
        then = "" if guide.amount is None else f", type {spoken(guide.amount)}, then Enter"
        return text_rows(f"Press {KEYS[guide.action].upper()}{then}.", guide.text, room)
    if scene.hint:
        return text_rows("Hint.", scene.hint, room)
    if scene.table and scene.table.marker is None:
        return text_rows(
            "", "Pick the seat at which to start: press its number, or click it.", room, body=palette.QUIET
        )
    next_step_begun = scene.prompt and scene.prompt.action
    return [panel.right_row(scene.last, look, room)] if scene.last and scene.last.text and not next_step_begun else []


def _prompt_rows(scene: Scene, prompt: Prompt, typed: TypedAmount, *, look: Look, width: int) -> list[Row]:
    room, house = text_width(width), scene.table.house if scene.table and prompt.rack else None
    sign = house.currency if house and not typed.text.startswith(house.currency) else ""
    field = [
        Piece([(prompt.text, palette.NOTICE)]),
        Piece([(f" {sign}{typed.text}_".ljust(10), palette.BUTTON.bold())]),
    ]
    if house and typed.value:
        field = panel.with_chips(field, panel.figured(cut(typed.value, house.chips), look), room)
    keypad = panel.keypad_row(point=house is not None, cancel=prompt.action is not None)
    rows = [field, panel.rack_row(house, -1 if typed.chip is None else typed.chip, room)] if house else [field]
    tip = Piece([(clip("Type it, click chips, or use ← → ↑ ↓" if house else "", room), palette.QUIET)])
    return [*rows, keypad, [tip, *_tools(scene, width)]]


def _choice_page(page: Page, scene: Scene, width: int) -> Page:
    tools = _tools(scene, width)
    if scene.table is None:
        return page._replace(options=scene.options, buttons=[[Piece([("Press a number.", palette.QUIET)]), *tools]])
    options = [button(str(n), option) for n, option in enumerate(scene.options, 1)]
    *rows, last = [options] if len(options) <= 2 else [[option] for option in options]
    reading = [*page.reading, *text_rows("", scene.ask, text_width(width), body=palette.NOTICE)]
    return page._replace(reading=reading, buttons=[*rows, [*last, *tools]])


def _go_on(scene: Scene, width: int) -> Row:
    return [button("Enter", _GO_ON[scene.phase]), *_tools(scene, width)]


def _tools(scene: Scene, width: int) -> Row:
    tools = [(HINT_KEY.upper(), "Hint")] * scene.offers_hint
    tools += [("B", "Rules"), ("W", "Words")] * (scene.rulebook is not None and width >= 120)
    tools += [("?", "Help"), ("Q", "Leave")]
    return [SPRING, *(button(key, label, roomy=width >= 96) for key, label in tools)]


def mistake_page(review: Review, place: str, width: int) -> Page:
    feedback = review.feedback
    return Page(
        title="Mistakes",
        subtitle=review.title,
        status=place,
        shown=Shown(feedback.table, review.shows_working, feedback.payout) if feedback.table else None,
        sheet=review.ask,
        options=review.options,
        right=review.right,
        reading=panel.feedback_rows([feedback], text_width(width)),
        buttons=[[button("←", "Previous", "left"), button("→", "Next", "right"), SPRING, button("Q", "Back")]],
    )
