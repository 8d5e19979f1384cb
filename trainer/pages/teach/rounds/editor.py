"""The round editor's page: the felt, one question at a time, and the answer beside them."""

from collections.abc import Callable
from functools import partial

from trainer.game.value import replace
from trainer.pages.blocks import Banner, Button, Buttons, Page
from trainer.pages.navigator import Navigator
from trainer.pages.teach.blocks import Typing
from trainer.pages.teach.frame import teach_page, teaching_account
from trainer.pages.teach.rounds.answer import answer_so_far, saved_or_not, what_it_needs
from trainer.pages.teach.rounds.blocks import Picker, row_of
from trainer.pages.teach.rounds.cards import KEYS_OF_A_10, NO_10S
from trainer.pages.teach.rounds.felt import asks_again, draft_felt, picker_for, shown_choices, subject_of
from trainer.pages.teach.rounds.pit import INCIDENT, exchange_picker, incident_picker
from trainer.pages.teach.rounds.seats import (
    any_seat_picker,
    asks_side_bet,
    asks_toke,
    for_a_player,
    opens_seat,
    seat_buttons,
)
from trainer.pages.teach.rounds.state import RoundContext, RoundEditor
from trainer.teaching.folder import TeachingFolder
from trainer.teaching.rounds.finishing import finished
from trainer.teaching.rounds.opening import draft_of
from trainer.teaching.rounds.slot import RoundSlot
from trainer.teaching.rounds.unfinished import UnfinishedRound
from trainer.teaching.rounds.writing import RoundWriting

_STEPS = {"arrowleft": -1, "arrowright": 1}


def open_editor(
    nav: Navigator,
    folder: TeachingFolder,
    slot: RoundSlot,
    context: Callable[[], RoundContext],
    *,
    in_place: bool = False,
) -> None:
    writing = RoundWriting(slot, UnfinishedRound(folder))
    nav.opens(_editor_page, RoundEditor(writing, context), in_place=in_place)()


def _editor_page(nav: Navigator, editor: RoundEditor) -> Page:
    editor.keep_up()
    context = editor.context()
    cancel = Button("Cancel", editor.resume, ("escape",)) if editor.asking else None
    picker = _picker(editor, context)
    taken = {key for row in picker.rows for piece in row.pieces for key in piece.button.keys}
    tools = [replace(each, keys=tuple(key for key in each.keys if key not in taken)) for each in _tools(editor)]
    picker = replace(picker, problem=editor.problem, cancel=cancel, tools=tools)
    guarded = partial(_asking_first, nav, editor)
    own = [
        replace(each, buttons=list(map(guarded, each.buttons))) if isinstance(each, Buttons) else each
        for each in context.beside
    ]
    blocks = [draft_felt(editor), picker, Typing(partial(_other_key, editor, picker))]
    answer = answer_so_far(editor)
    if why := teaching_account(nav).not_saving:  # the felt leaves no room for it above
        answer = replace(answer, status="This round is not being saved.", notes=[why, *answer.notes], tone="fault")
    page = teach_page(nav, context.title, blocks, aside=[answer, *own], subtitle=answer.status)
    return replace(page, blocks=blocks, back=page.back and guarded(page.back))


def _picker(editor: RoundEditor, context: RoundContext) -> Picker:
    if editor.asking:
        return editor.asking()
    if needed := editor.dealt.needed:
        return picker_for(editor, needed)
    if editor.dealt.errors:
        return any_seat_picker(editor, "Something must be changed.", what_it_needs(editor)[0])
    if editor.draft.seats:
        return _finished_picker(editor, context)
    picker = any_seat_picker(editor, "Where does the first player sit?", "Tap a seat. Seat 1 is first base.")
    starts = [] if editor.writing.has_unsaved_work else list(context.starts)
    if not (editor.writing.has_unsaved_work or editor.writing.in_file) and (left := editor.writing.unfinished.kept()):
        starts.insert(0, Button("Go on with the unfinished round", editor.changes(left), ("g",), main=True))
    return replace(picker, rows=[*picker.rows, row_of(starts, "small")]) if starts else picker


def _finished_picker(editor: RoundEditor, context: RoundContext) -> Picker:
    """No next step has the key of a card or a request, as a quick typist may give one too many."""
    writing, steps = editor.writing, list(context.next_steps)
    if not writing.is_saved:
        steps = [Button("Save it", writing.save, ("enter",), main=True)]
    elif deal := context.another:
        steps.insert(1, Button("Replace this round", lambda: editor.change(draft_of(editor.house, deal()))))
    hint = writing.refusal or "Tap a card, a bet or a request to change it, or an empty seat to add a player."
    seats = row_of(seat_buttons(partial(opens_seat, editor)), "small")
    return Picker("The round is finished.", hint, [row_of(steps), seats])


def _tools(editor: RoundEditor) -> list[Button]:
    writing, empty = editor.writing, not editor.draft.seats
    side_bet = partial(for_a_player, editor, "Which seat makes the side bet?", asks_side_bet)
    toke = partial(for_a_player, editor, "Which seat bets for the dealer?", asks_toke)
    seat = editor.asks(any_seat_picker, "Which seat?", "Choose an empty seat to add a player there.")
    return [
        Button("Undo", editor.undo, ("z", "ctrl+z", "backspace"), icon="undo", off=not writing.can_undo),
        Button("Redo", editor.redo, ("y", "ctrl+y"), icon="redo", off=not writing.can_redo),
        Button("Add a player", seat, ("+", "=")),
        Button("Side bet", side_bet, ("b",), off=empty),
        Button("Toke", toke, ("o",), off=empty),
        Button("Buy-in or change", editor.asks(exchange_picker), ("e",)),
        Button("Incident", editor.asks(incident_picker, subject=INCIDENT), ("w",), off=empty),
        Button("Finish it for me", partial(_finish, editor), ("f",), off=editor.dealt.needed is None),
    ]


def _finish(editor: RoundEditor) -> None:
    editor.change(finished(editor.dealt, editor.chance))


def _other_key(editor: RoundEditor, picker: Picker, key: str) -> None:
    """One that no button has. Spaces are passed over, so that a round can be typed as it would be written."""
    unavailable = (piece.button for row in picker.rows for piece in row.pieces if key in piece.button.keys)
    if key in _STEPS:
        _step(editor, _STEPS[key])
    elif button := next(unavailable, None):
        editor.problem = f"{button.label} cannot be chosen here. {button.detail}".strip()
    elif key in KEYS_OF_A_10 and picker.rows and picker.rows[0].style == "cards":
        editor.problem = NO_10S
    elif len(key) == 1 and key != " ":
        editor.problem = f"The key {key.upper()} does nothing here."


def _step(editor: RoundEditor, by: int) -> None:
    """To the choice before or after the marked one."""
    choices = shown_choices(editor)
    places = [choice.place for choice in choices]
    subject = subject_of(editor)
    at = next((n for n, place in enumerate(places) if place == subject), len(places)) + by
    if 0 <= at < len(choices):
        asks_again(editor, choices[at])()
    elif at >= 0:
        editor.resume()


def _asking_first(nav: Navigator, editor: RoundEditor, button: Button) -> Button:
    if not editor.writing.has_unsaved_work:
        return button
    return replace(button, does=nav.opens(_unsaved_page, editor, button))


def _unsaved_page(nav: Navigator, editor: RoundEditor, button: Button) -> Page:
    def go_on() -> None:
        editor.writing.unfinished.forget()
        nav.back()
        button.does()

    lost = "your last changes to it are" if editor.writing.in_file else "it is"
    banner = Banner(
        saved_or_not(editor), [*what_it_needs(editor), f"If you leave the round now, {lost} lost."], tone="slip"
    )
    foot = [Button("Go on without saving", go_on), Button("Keep writing", nav.back, ("enter",), main=True)]
    return teach_page(nav, "Not saved yet", [banner], foot=foot)
