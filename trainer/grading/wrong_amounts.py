"""Names a wrong settlement, by the faulty methods that lead to its amount and by its outcome."""

from trainer.game.basis import Basis
from trainer.game.money import Money
from trainer.game.rounds import Round
from trainer.game.steps import Settlement, Take
from trainer.grading.faulty_methods import WrongAmount, by_each_method, sign
from trainer.grading.mistakes import Mistake

OUTCOMES = {  # by the signs of the gain that was due and the gain that was given
    (0, 1): Mistake.PUSH_PAID,
    (0, -1): Mistake.PUSH_TAKEN,
    (1, 0): Mistake.WINNER_PUSHED,
    (1, -1): Mistake.WINNER_TAKEN,
    (-1, 0): Mistake.LOSER_PUSHED,
    (-1, 1): Mistake.LOSER_PAID,
}


def explain_gain(round_: Round, step: Settlement, gain: Money, *, taken: bool = False) -> list[WrongAmount]:
    """Every named mistake that would give the player `gain` in place of what `step` settles.

    A hand with only lammers gains nothing whether it is pushed or `taken`.
    """
    found: dict[Mistake, WrongAmount] = {}
    for wrong in by_each_method(round_, step):
        if wrong.gain == gain != step.gain:
            found.setdefault(wrong.mistake, wrong)
    if outcome := outcome_mistake(step, -1 if taken else sign(gain)):
        found.setdefault(outcome, WrongAmount(outcome, gain))
    return list(found.values()) or [WrongAmount(Mistake.WRONG_AMOUNT, gain)]


def outcome_mistake(step: Settlement, given: int) -> Mistake | None:
    """`given` is 1 for a payment, 0 for a push and -1 for a take."""
    if step.basis is Basis.BUST:
        return Mistake.BUST_NOT_TAKEN if given >= 0 else None
    if step.basis is Basis.SURRENDER:
        return Mistake.SURRENDER_NOT_HALF
    if step.spot.is_side_bet and step.gain > 0 > given:
        return Mistake.SIDE_WINNER_TAKEN
    return OUTCOMES.get((-1 if isinstance(step, Take) else sign(step.gain), given))


def wrong_amounts(round_: Round, step: Settlement) -> list[WrongAmount]:
    """The most telling come first. None leaves the player with the right amount."""
    outcomes = (
        (outcome_mistake(step, given), gain) for given, gain in {1: step.plays_for, 0: 0, -1: -step.stake}.items()
    )
    found = [*by_each_method(round_, step), *(WrongAmount(name, gain) for name, gain in outcomes if name)]
    return [wrong for wrong in found if wrong.gain != step.gain]
