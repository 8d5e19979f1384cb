"""What is said of a wrong answer: to the trainee who gave it, and to an instructor who reads of it in a record."""

from collections.abc import Iterable

from trainer.game import steps
from trainer.game.basis import Basis
from trainer.game.cards import total
from trainer.game.chips import value_of
from trainer.game.exchanges import MOST_CHIPS
from trainer.game.floor import CallId
from trainer.game.house import House
from trainer.game.rounds import Round
from trainer.game.steps import Stage, Step, basis_of, cards_of
from trainer.grading.answers import Action, Answer, action_for, is_aimed_at
from trainer.grading.diagnosis import Diagnosis
from trainer.grading.faulty_methods import WrongAmount
from trainer.grading.mistakes import Area, Mistake
from trainer.grading.wrong_amounts import OUTCOMES
from trainer.text.instructions import done_at, instruction, place
from trainer.text.mistakes import MISTAKES
from trainer.text.pit import call_words, occasion, stack_words
from trainer.text.working import THE_DEALERS, YOUR, added_up, reason, sentence

# Most wrong answers are explained by the reason for the right step. These need a word on what was done in its place.
_OBJECTIONS = {
    Mistake.LEGAL_BET_REFUSED: "that bet is within the table's limits",
    Mistake.CHANGE_NOT_SMALLER: "change must be in smaller chips",
    Mistake.OFFERED_WITHOUT_ACE: "there is no insurance unless {whose} up card is an ace",
    Mistake.NEEDLESS_PEEK: "this house does not peek under that up card",
    Mistake.REVEALED_EARLY: "the hole card stays down until every seat has played",
    Mistake.WRONG_ORDER: "the hands are played in order",
    Mistake.SETTLED_EARLY: "that bet has not won or lost yet",
    Mistake.TAKEN_AS_BUST: "the hand has not bust",
    Mistake.SPLIT_21_AS_NATURAL: "21 after a split is not a blackjack",
    Mistake.DRAWN_21_AS_NATURAL: "21 with three or more cards is not a blackjack",
    Mistake.NATURAL_TOO_SOON: "that blackjack must wait, because {whose} hand could be a blackjack too",
    Mistake.QUEENS_TOO_SOON: "that bet must wait, because it wins more if {whose} hand is a blackjack",
    Mistake.BUSTER_TOO_SOON: "a Buster must wait until {whose} hand is finished",
    Mistake.NO_DRAW_FOR_BUSTER: "a Buster is waiting, so {whose} hand is played to the end",
    Mistake.PUSH_22_TOO_SOON: "a Push 22 must wait until {whose} hand is finished",
    Mistake.NO_DRAW_FOR_PUSH_22: "a Push 22 is waiting, so {whose} hand is played to the end",
    Mistake.POT_OF_GOLD_TOO_SOON: "a Pot of Gold must wait, unless its seat has finished with no lammer",
}
_AWKWARD_CHIPS = {  # slips, though a saved answer may have one as a fault
    Mistake.MINIMUM_NOT_GIVEN: "those chips make neither the table minimum nor this player's bet",
    Mistake.TOO_MANY_CHIPS: f"that is more than {MOST_CHIPS} chips",
    Mistake.NEEDLESS_COINS: "the coins are not needed",
    Mistake.NOT_FEWEST_CHIPS: "a colour-up needs fewer and larger chips",
}
# To name one of these would only repeat the answer, or the reason.
_OBVIOUS = {
    *OUTCOMES.values(),
    Mistake.SIDE_WINNER_TAKEN,
    Mistake.BUST_NOT_TAKEN,
    Mistake.BUST_TAKEN_EARLY,
    Mistake.CHARLIE_MISSED,
    Mistake.DEALER_22_PAID,
    Mistake.SURRENDER_NOT_HALF,
    Mistake.TOKE_FORGOTTEN,
    Mistake.WRONG_AMOUNT,
}


def with_reason(round_: Round, step: Step, whose: str = YOUR, *, addition: str = "") -> str:
    """'Offer insurance: your up card is an ace.' The `addition` ends the instruction."""
    order = instruction(round_.house, step)
    if isinstance(step, steps.RefuseBet) or (isinstance(step, steps.Call) and step.incident):
        return order  # which gives its own reason
    why = reason(round_, step, whose)
    if ": " in why:  # one colon is enough for a sentence
        return f"{order.removesuffix('.')}{addition}. {sentence(why)}"
    return f"{order.removesuffix('.')}{addition}: {why}." if why else order


def correction(round_: Round, step: Step, answer: Answer, diagnosis: Diagnosis, *, watching: bool = False) -> str:
    """What to do, and why. A trainee who is `watching` is told what the dealer should do."""
    house, whose = round_.house, THE_DEALERS if watching else YOUR
    objection = sentence(_objection(house, step, diagnosis, whose))
    if Mistake.LEGAL_BET_REFUSED in diagnosis.mistakes:  # other bets may still be wrong, so it does not say to deal
        return objection
    if objection:
        order = instruction(house, step)
    else:
        order = with_reason(round_, step, whose, addition=_contrast(house, step, answer))
    if watching:  # the mistake's name is what that drill asks for
        return f"{objection} {for_a_watcher(order)}".strip()
    return " ".join(filter(None, (objection, order, _cause(house, step, answer, diagnosis))))


def for_a_watcher(order: str) -> str:
    return f"The dealer should {order[0].lower()}{order[1:]}"


def has_wrong_amount(step: Step, answer: Answer) -> bool:
    """And nothing else is wrong with it."""
    return answer.amount is not None and answer.action is action_for(step) and is_aimed_at(answer, step)


def slip_correction(round_: Round, step: Step, answer: Answer, diagnosis: Diagnosis) -> str:
    """The step may still be to do, so this says no more of it than the slip needs."""
    mistake, seat = diagnosis.mistakes[0], step.spot.seat
    if mistake is Mistake.SIZED_MIXED_UP:
        return "The amount is right, but that stack is mixed up. Sort a stack before you size into it."
    if isinstance(step, steps.Exchange) and mistake in _AWKWARD_CHIPS:
        return f"The value is right, but {_AWKWARD_CHIPS[mistake]}. It is better to give {stack_words(step.usual)}."
    if mistake in (Mistake.NEEDLESS_CALL, Mistake.NEEDLESS_FLOOR):
        call = answer.call or CallId.FLOOR
        return f'Do not call "{call_words(round_.house, call)}" now. Call it only {occasion(round_.house, call)}.'
    if isinstance(step, steps.Call):
        return with_reason(round_, step, addition=" first")
    if mistake is Mistake.NO_PEEK:
        return f"{with_reason(round_, step, addition=' first')} The table has peeked for you."
    if mistake is Mistake.TOKE_FORGOTTEN:
        return f"Settle a toke right after its hand. The toke at seat {seat} is still waiting."
    if mistake is Mistake.WRONG_ORDER and answer.spot.seat == seat:
        return f"Settle the hands at seat {seat} in order: hand {step.spot.hand} was next."
    if mistake is Mistake.WRONG_ORDER:
        return f"Settle the seats in order: seat {seat} comes before seat {answer.spot.seat}."
    if mistake is Mistake.TWENTY_ONE_PAID_LATE:
        return f"At this table a 21 is paid at once. The 21 at {place(step)} is still waiting."
    if basis_of(step) is Basis.NATURAL and answer.action is not Action.PAY:
        return f"The blackjack at seat {seat} is still waiting. Pay it now, or when you settle."
    return f"You paid the blackjack at seat {answer.spot.seat} too early. This house pays it later in the round."


def explain(round_: Round, step: Step, answer: Answer, diagnosis: Diagnosis, *, with_working: bool = True) -> str:
    """For an instructor: what the dealer did, why that was wrong, and what it cost."""
    house, overpaid = round_.house, diagnosis.overpaid
    did = f"The dealer {done_at(house, answer, step, with_place=not is_aimed_at(answer, step))}"
    why = _objection(house, step, diagnosis, THE_DEALERS) or reason(round_, step)
    parts = [f"{did}, but {why}.", added_up(round_, step)] if why and with_working else [f"{did}."]
    if with_working:  # without it, the report gives the working and the mistake under headings of their own
        parts.append(likely_mistake(_methods(house, diagnosis)))
    if overpaid:
        who, amount = "The toke" if step.spot.is_toke else "The player", house.money(abs(overpaid))
        parts.append(f"{who} is {amount} short." if overpaid < 0 else f"{who} has {amount} too much.")
    return " ".join(filter(None, parts))


def likely_mistake(names: Iterable[str]) -> str:
    listed = ", or ".join(names)
    return f"Likely mistake: {listed}." if listed else ""


def _objection(house: House, step: Step, diagnosis: Diagnosis, whose: str) -> str:
    if diagnosis.methods or not diagnosis.mistakes:  # with methods, the right wager was settled for a wrong amount
        return ""
    mistake = diagnosis.mistakes[0]
    if mistake.area is Area.DEALER and step.stage is Stage.SETTLE:
        return f"{whose} hand takes no more cards"
    if mistake is Mistake.DOUBLE_CARD_WRONG_WAY and isinstance(step, steps.Double):
        if house.double_card_is_up:
            return "this house shows every double card"
        return f"the hand is {'hard 12 or more' if step.hand.stiff else 'soft, or under 12'}"
    if mistake is Mistake.SIDE_BET_TOO_SOON:
        when = "after insurance and any peek" if house.side_bets_settled == "after-peek" else "with its hand"
        return f"in this house a side bet is settled {when}"
    face_up = isinstance(step, steps.TurnStep) and not (step.hand.held or step.hand.face_down)
    if mistake is Mistake.DRAWN_21_AS_NATURAL and not face_up:  # to name it would tell a total that is hidden
        mistake = Mistake.SETTLED_EARLY
    if mistake is Mistake.NEEDLESS_PEEK and house.hole_card in ("no-peek", "none"):
        return "this house never peeks"
    if mistake is Mistake.TAKEN_AS_BUST and face_up:
        return f"the hand is {total(cards_of(step))}, so it has not bust"
    return (_OBJECTIONS.get(mistake) or _AWKWARD_CHIPS.get(mistake, "")).format(whose=whose)


def _contrast(house: House, step: Step, answer: Answer) -> str:
    if has_wrong_amount(step, answer):
        return f", not {house.money(answer.amount or 0)}"
    return "" if is_aimed_at(answer, step) or isinstance(step, steps.Stop | steps.Stand | steps.Exchange) else " first"


def _cause(house: House, step: Step, answer: Answer, diagnosis: Diagnosis) -> str:
    if isinstance(step, steps.Exchange) and diagnosis.overpaid:
        return f"You gave {house.money(value_of(answer.chips))}."
    if step.spot.is_insurance and Mistake.PUSH_PAID in diagnosis.mistakes:  # one key pays the hand or its insurance
        return "The blackjack itself is a push."
    return likely_mistake(_methods(house, diagnosis))


def _methods(house: House, diagnosis: Diagnosis) -> list[str]:
    return [_method(house, each, diagnosis) for each in diagnosis.methods if each.mistake not in _OBVIOUS]


def _method(house: House, wrong: WrongAmount, diagnosis: Diagnosis) -> str:
    """The mistake's name, or more exact words where there are any."""
    colour = wrong.chip.colour if wrong.chip else ""
    return {
        Mistake.NATURAL_EVEN_MONEY: "paying even money",
        Mistake.NATURAL_WRONG_ODDS: f"paying {wrong.odds}",
        Mistake.INSURANCE_WRONG_ODDS: f"paying {wrong.odds}",
        Mistake.WRONG_LINE: f"paying {wrong.odds}",
        Mistake.BONUS_WRONG_LINE: f"paying {wrong.odds}",
        Mistake.ODD_CHIP_DROPPED: f"forgetting the last {house.money(-diagnosis.overpaid)}",
        Mistake.COLOUR_MISSED: f"missing the {colour} chips",
        Mistake.CHIP_MISCOUNTED: f"one {colour} chip too {'few' if diagnosis.overpaid < 0 else 'many'}",
    }.get(wrong.mistake, MISTAKES[wrong.mistake].name)
