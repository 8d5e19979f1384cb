"""What there is to read at the table, worded for a finger."""

from collections.abc import Sequence
from functools import partial

from trainer.faces.browser.picture import stack_picture
from trainer.faces.browser.screens.blocks import Tone
from trainer.faces.browser.screens.panels import LABELS, is_behind_more
from trainer.faces.browser.screens.usher import Json
from trainer.game.chips import cut
from trainer.game.view import TableView
from trainer.grading.answers import Action
from trainer.practice.scene import Feedback, Phase, Scene
from trainer.practice.scoring.marks import Wanted


def note(heading: str, text: str = "", tone: Tone = "") -> Json:
    return {"heading": heading, "text": text, "tone": tone}


def notes_of(scene: Scene) -> list[Json]:
    notes = [note("", scene.trouble, "fault")] * bool(scene.trouble)
    floor = [note("", scene.floor, "notice")] * bool(scene.floor)
    if scene.phase is Phase.FEEDBACK:
        return notes + feedback_notes(scene.feedback, scene.lesson_actions) + floor
    if scene.phase is Phase.ROUND_OVER:
        return notes + _confirmation(scene) + floor + [note(scene.verdict, scene.note, "notice")]
    if scene.phase is Phase.ASKING:
        asks = scene.ask and scene.table and not (scene.prompt and scene.prompt.text == scene.ask)
        notes += _said(scene) + floor + [note(scene.ask, "", "notice")] * bool(asks)
    return notes


def feedback_notes(feedback: Sequence[Feedback], lesson: tuple[Action, ...] = ()) -> list[Json]:
    return [
        note(paragraph.heading, paragraph.in_full(partial(what_was_wanted, table=each.table, lesson=lesson)), tone)
        for each in feedback
        for paragraph, tone in zip(each.paragraphs, _tones(each), strict=True)
    ]


def _tones(feedback: Feedback) -> list[Tone]:
    return ["notice" if n else feedback.result.value for n in range(len(feedback.paragraphs))]


def what_was_wanted(wanted: Wanted, table: TableView | None = None, lesson: tuple[Action, ...] = ()) -> str:
    """'The taps were: seat 3, then More, then Surrender.'"""
    place = " at ".join(filter(None, (wanted.wager, f"seat {wanted.seat}" if wanted.seat else "")))
    taps = [*_taps(wanted.action, table, lesson), *(f'"{each}"' for each in (wanted.call, wanted.mishap) if each)]
    if place or len(taps) > 1:
        return f"The taps were: {', then '.join(filter(None, (place, *taps)))}."
    return f"The button was {taps[0]}."


def _taps(action: Action, table: TableView | None, lesson: tuple[Action, ...] = ()) -> list[str]:
    return ["More", LABELS[action]] if is_behind_more(action, table, lesson) else [LABELS[action]]


def _said(scene: Scene) -> list[Json]:
    """The one thing most worth reading now, if there is anything."""
    begun = scene.calling or (scene.prompt and scene.prompt.action)
    if scene.message:
        return [note("", scene.message, "slip")]
    if (guide := scene.guide) and scene.table:
        under_way = guide.action is (scene.prompt.action if scene.prompt else Action.CALL if scene.calling else None)
        taps = (
            [] if under_way else [f"tap {', then '.join(['Cancel'] * bool(begun) + _taps(guide.action, scene.table))}"]
        )
        taps += [] if guide.amount is None else [f"give {scene.table.house.money(guide.amount)}, then OK"]
        steps = ", ".join(taps)
        return [note(f"{steps[:1].upper()}{steps[1:]}." if steps else "", guide.text, "notice")]
    if scene.hint:
        return [note("Hint.", scene.hint, "notice")]
    if scene.actions and scene.table and scene.table.marker is None and not begun:
        return [note("", "Tap the seat at which to start.", "quiet")]
    return [] if begun else _confirmation(scene)


def _confirmation(scene: Scene) -> list[Json]:
    if not ((last := scene.last) and last.text):
        return []
    chips = stack_picture(last.house, cut(last.payout, last.house.chips)) if last.house and last.payout else []
    return [note("Right.", last.text, "right") | {"chips": chips}]
