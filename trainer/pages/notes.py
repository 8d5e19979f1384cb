"""What there is to read under the felt. With `touch` it speaks of buttons and taps, and otherwise of keys."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from trainer.game.money import spoken
from trainer.game.value import Value
from trainer.game.view import TableView
from trainer.grading.answers import Action
from trainer.pages.blocks import Tone
from trainer.pages.buttons import LABELS, action_buttons
from trainer.pages.keys import KEYS
from trainer.practice.plans import Mode
from trainer.practice.scene import Confirmation, Feedback, Guide, Phase, Scene
from trainer.text import messages

GO_ON = {Phase.INTRO: "Begin", Phase.FEEDBACK: "Go on", Phase.ROUND_OVER: "Next"}


class TableNote(Value):
    heading: str
    text: str
    tone: Tone | Literal["notice", "quiet"] = "notice"
    confirms: Confirmation | None = None  # a right answer, whose payout is shown as chips


def place_of(scene: Scene) -> str:
    count = f"{scene.position} of {scene.length}" if scene.length else f"Number {scene.position}"
    return count if scene.mode is Mode.PRACTICE else f"{scene.mode.capitalize()} · {count}"


def notes_of(scene: Scene, *, touch: bool) -> list[TableNote]:
    notes = [TableNote("", scene.trouble, "fault")] if scene.trouble else []
    floor = [TableNote("", scene.floor)] if scene.floor else []
    match scene.phase:
        case Phase.INTRO if scene.table:
            notes += [TableNote("", scene.intro, ""), TableNote("Example.", scene.note)]
        case Phase.FEEDBACK:
            notes += [TableNote("", scene.ask, "quiet")] if scene.is_question and scene.table else []
            notes += feedback_notes(scene.feedback, scene.lesson_actions, touch=touch) + floor
        case Phase.ROUND_OVER:
            notes += [*_confirmation(scene), *floor, TableNote(scene.verdict, scene.note)]
        case Phase.ASKING:
            notes += _most_worth_reading(scene, touch=touch) + floor
    return notes


def feedback_notes(feedback: Sequence[Feedback], lesson: tuple[Action, ...] = (), *, touch: bool) -> list[TableNote]:
    notes = []
    for each in feedback:
        first, *others = each.paragraphs
        said = first.in_full(partial(_what_to_press, table=each.table, lesson=lesson, touch=touch))
        notes += [
            TableNote(first.heading, said, each.result.value),
            *(TableNote(other.heading, other.text) for other in others),
        ]
    return notes


def _what_to_press(action: Action, table: TableView | None, lesson: tuple[Action, ...], *, touch: bool) -> str:
    if not touch:
        return KEYS[action].upper()
    is_behind_more = table and action in action_buttons(table, lesson or tuple(Action)).more
    return f"More and then {LABELS[action]}" if is_behind_more else LABELS[action]


def _most_worth_reading(scene: Scene, *, touch: bool) -> list[TableNote]:
    begun = scene.prompt.action if scene.prompt else Action.CALL if scene.calling else None
    must_pick = scene.actions and scene.table and scene.table.marker is None
    pick = "Tap the seat where you start." if touch else "Choose the seat where you start: press its number."
    if scene.message == messages.NO_SEAT_MARKED:
        return [TableNote("", "Tap a seat first." if touch else "Choose a seat first: press its number.", "slip")]
    if scene.message == messages.REOPENED and must_pick:  # no hand is marked, so there is none to check
        return [TableNote("", f"{messages.OPEN_AGAIN} {pick}", "slip")]
    if scene.message:
        return [TableNote("", scene.message, "slip")]
    if scene.guide:
        return [TableNote(_how_to(scene.guide, scene, begun, touch=touch), scene.guide.text)]
    if scene.hint:
        return [TableNote("Hint.", scene.hint)]
    if begun or scene.floor:
        return []
    return [TableNote("", pick, "quiet")] if must_pick else _confirmation(scene)


def _how_to(guide: Guide, scene: Scene, begun: Action | None, *, touch: bool) -> str:
    steps, name = [], _what_to_press(guide.action, scene.table, scene.lesson_actions, touch=touch)
    if guide.action is not begun:
        press, cancel = ("Tap", "Cancel") if touch else ("Press", "Esc")
        steps.append(f"{press} {cancel}, then {name}." if begun else f"{press} {name}.")
    if guide.amount is not None and scene.table:
        money, typed = scene.table.house.money(guide.amount), spoken(guide.amount)
        steps.append(f"Give {money}, then tap OK." if touch else f"Type {typed}, then press Enter.")
    return " ".join(steps)


def _confirmation(scene: Scene) -> list[TableNote]:
    return [TableNote("Right.", scene.last.text, "right", scene.last)] if scene.last and scene.last.text else []
