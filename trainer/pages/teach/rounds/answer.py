"""Beside the felt: whether the round is saved, and the dealer's steps so far."""

from trainer.game.rounds import Round
from trainer.game.steps import Call, Double, Draw, Hit, Reveal, Split, Stand, Step
from trainer.pages.blocks import Tone
from trainer.pages.teach.rounds.blocks import AnswerSoFar
from trainer.pages.teach.rounds.cards import card_name, name_for_suit, name_of_hand
from trainer.pages.teach.rounds.state import RoundEditor
from trainer.reports.answer_key import seat_result
from trainer.teaching.rounds.choices import CardChoice, InsuranceChoice, RequestChoice, SuitChoice
from trainer.teaching.rounds.suits import has_super_bonus
from trainer.text.instructions import instruction
from trainer.text.working import reason, sentence, working


def saved_or_not(editor: RoundEditor) -> str:
    return "This round is saved." if editor.writing.is_saved else "This round is not saved yet."


def what_it_needs(editor: RoundEditor) -> list[str]:
    """Before it can be saved."""
    writing, dealt = editor.writing, editor.dealt
    errors = [f"{flaw.cause} Tap it on the felt to change it." for flaw in dealt.errors]
    match needed := dealt.needed:
        case CardChoice():
            return [*errors, f"It needs {card_name(editor, needed.place, needed.hand)}."]
        case SuitChoice():
            return [*errors, f"It needs a suit for {name_for_suit(editor, needed)}."]
        case InsuranceChoice():
            return [*errors, f"It needs to know whether seat {needed.hand.seat} asks for insurance."]
        case RequestChoice():
            return [*errors, f"It needs to know what {name_of_hand(needed.hand)} does."]
    return errors or ([writing.refusal] if writing.refusal else [] if dealt.round else ["It needs a player."])


def answer_so_far(editor: RoundEditor) -> AnswerSoFar:
    writing, dealt = editor.writing, editor.dealt
    notes = what_it_needs(editor)
    if dealt.needed and dealt.draft.incident:
        notes.append("The incident joins the steps when the round is finished.")
    if writing.has_unsaved_work and writing.in_file:
        notes.append("The pack still has it as it was last saved.")
    if writing.changed_elsewhere:
        notes.append("It was changed somewhere else, and is shown as it is now. Undo brings your version back.")
    notes += [flaw.cause for flaw in dealt.flaws if flaw.warning]
    tone: Tone = "right" if writing.is_saved else "fault" if dealt.errors or writing.refusal else "slip"
    round_ = dealt.round
    if round_ and dealt.scenario and has_super_bonus(round_):
        notes.append("Many casinos add a super bonus for three suited sevens against a seven. The trainer does not.")
    steps = [(instruction(round_.house, step), _working(round_, step)) for step in dealt.steps] if round_ else []
    ending = _results(round_) if round_ and dealt.scenario else []
    return AnswerSoFar(
        "The answer", saved_or_not(editor), notes, tone, steps, ending=ending, unsaved=writing.has_unsaved_work
    )


def _working(round_: Round, step: Step) -> str:
    """The felt has the totals, and shows what was asked for. Leaving those out keeps more of the steps in view."""
    if isinstance(step, Call):
        return working(round_, step)
    return "" if isinstance(step, Hit | Stand | Double | Split | Reveal | Draw) else sentence(reason(round_, step))


def _results(round_: Round) -> list[str]:
    return [f"Seat {seat} {seat_result(round_.house, gain)}." for seat, gain in round_.net().items()]
