"""What there is to read at the table, worded for a finger."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from trainer.faces.browser.chips import stack_picture
from trainer.faces.browser.panels import LABELS, is_behind_more
from trainer.faces.browser.wire import Json
from trainer.game.chips import cut
from trainer.game.view import TableView
from trainer.grading.answers import Action
from trainer.practice.scene import Feedback, Phase, Scene

Tone = Literal["", "right", "slip", "fault", "notice", "quiet"]


def note(heading: str, text: str = "", tone: Tone = "") -> Json:
    return {"heading": heading, "text": text, "tone": tone}


def notes_of(scene: Scene) -> list[Json]:
    notes = [note("", scene.trouble, "fault")] if scene.trouble else []
    floor = [note("", scene.floor, "notice")] if scene.floor else []
    if scene.phase is Phase.INTRO and scene.table:
        return [*notes, note("", scene.intro), note("Example.", scene.note, "notice")]
    if scene.phase is Phase.FEEDBACK:
        return notes + feedback_notes(scene.feedback, scene.lesson_actions) + floor
    if scene.phase is Phase.ROUND_OVER:
        return notes + _confirmation(scene) + floor + [note(scene.verdict, scene.note, "notice")]
    if scene.phase is Phase.ASKING:
        notes += _said(scene) + floor
        if scene.ask and scene.table and not (scene.prompt and scene.prompt.text == scene.ask):
            notes.append(note(scene.ask, "", "notice"))
    return notes


def feedback_notes(feedback: Sequence[Feedback], lesson: tuple[Action, ...] = ()) -> list[Json]:
    notes = []
    for each in feedback:
        first, *others = each.paragraphs
        buttons = partial(_buttons, table=each.table, lesson=lesson)
        notes.append(note(first.heading, first.in_full(buttons), each.result.value))
        notes += [note(paragraph.heading, paragraph.text, "notice") for paragraph in others]
    return notes


def _buttons(action: Action, table: TableView | None, lesson: tuple[Action, ...]) -> str:
    return f"More and then {LABELS[action]}" if is_behind_more(action, table, lesson) else LABELS[action]


def _said(scene: Scene) -> list[Json]:
    """The one thing most worth reading now, if there is anything."""
    begun = scene.prompt.action if scene.prompt else Action.CALL if scene.calling else None
    if scene.message:
        return [note("", scene.message, "slip")]
    if (guide := scene.guide) and scene.table:
        steps = []
        if guide.action is not begun:
            buttons = _buttons(guide.action, scene.table, scene.lesson_actions)
            steps.append(f"Tap Cancel, then {buttons}." if begun else f"Tap {buttons}.")
        if guide.amount is not None:
            steps.append(f"Give {scene.table.house.money(guide.amount)}, then tap OK.")
        return [note(" ".join(steps), guide.text, "notice")]
    if scene.hint:
        return [note("Hint.", scene.hint, "notice")]
    if scene.actions and scene.table and scene.table.marker is None and not begun:
        return [note("", "Tap the seat where you start.", "quiet")]
    return [] if begun else _confirmation(scene)


def _confirmation(scene: Scene) -> list[Json]:
    if not ((last := scene.last) and last.text):
        return []
    chips = stack_picture(last.house, cut(last.payout, last.house.chips)) if last.house and last.payout else []
    return [note("Right.", last.text, "right") | {"chips": chips}]
