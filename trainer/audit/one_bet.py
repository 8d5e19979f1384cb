"""A split seat that loses one bet to a late blackjack. Any hand may give it up, so its hands are judged as one sum."""

from collections.abc import Mapping

from trainer.audit.findings import WHO, Audit, Evidence, Finding, FindingKind, Observed, Paid, Unchecked, stated
from trainer.audit.payouts import gain_of, wrong_payout
from trainer.game.basis import Basis
from trainer.game.cards import is_blackjack
from trainer.game.hands import Hand
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.procedure.results import take
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.steps import basis_of
from trainer.game.value import replace
from trainer.grading.mistakes import Mistake

_IN_PART = "Which hand loses the one bet depends on a hand that cannot be judged."


def sharing_one_bet(round_: Round, hands: tuple[Hand, ...], report: Observed) -> list[Hand]:
    """The hands that were, or should perhaps have been, on the table when the blackjack was found."""
    if round_.house.late_blackjack_takes not in ("one-bet", "original-bet") or not is_blackjack(round_.dealer):
        return []
    met_it = {step.spot for step in round_.steps if basis_of(step) is Basis.LATE_BLACKJACK}
    return [hand for hand in hands if hand.wager in met_it or hand.spoiled or report.is_void(hand.number)]


def check_one_bet(audit: Audit, entries: Mapping[Hand, Paid], *, whole: bool) -> None:
    """Of only some of the hands, all that can be told is that they gave up too much."""
    first = next(iter(entries))
    source = Evidence(first.seat, "paid")
    gains = {hand: gain_of(paid, hand.stake) for hand, paid in entries.items()}
    over = sum(gains.values()) + first.bet
    if not whole and over >= 0:
        audit.unchecked += [Unchecked(hand.wager, _IN_PART, source) for hand in entries]
        return
    audit.hands_checked += len(entries)
    if over and len(entries) == 1:
        due = take(first, Basis.LATE_BLACKJACK, only=first.bet)
        audit.findings.append(wrong_payout(audit.round, due, entries[first], source))
    elif over:
        audit.findings.append(_wrong_sum(audit.round.house, gains, source))


def _wrong_sum(house: House, gains: Mapping[Hand, Money], source: Evidence) -> Finding:
    hand = next((hand for hand, gain in gains.items() if gain != hand.gain), next(iter(gains)))
    given, money = sum(gains.values()), house.money
    over, mistakes = given + hand.bet, _mistakes(gains, hand.bet)
    did = f"took {money(-given)}" if given < 0 else f"paid {money(given)}" if given else "took nothing"
    happened = f"{WHO} {did} on the {len(gains)} hands that were left."
    due = f"Take {money(hand.bet)} in all from seat {hand.seat}, from any one hand."
    working = f"The dealer has blackjack, and it takes one bet: {money(hand.bet)}."
    cost = f"The player is {money(-over)} short." if over < 0 else f"The player has {money(over)} too much."
    finding = stated(FindingKind.PAYOUT, hand.wager, mistakes[0], happened=happened, due=due, source=source)
    return replace(
        finding,
        rule=Rule.LATE_BLACKJACK,
        mistakes=mistakes,
        message=f"{happened} {working} {cost}",
        account=f"{happened} {cost}",
        amount=over,
        working=working,
    )


def _mistakes(gains: Mapping[Hand, Money], bet: Money) -> tuple[Mistake, ...]:
    given = sum(gains.values())
    if given < -bet:
        early = any(hand.bust and gain == -hand.stake for hand, gain in gains.items())
        return (Mistake.BUST_TAKEN_EARLY,) * early + (Mistake.MORE_THAN_ONE_BET,)
    if any(gain > 0 for gain in gains.values()):
        return (Mistake.LOSER_PAID,)
    return (Mistake.WRONG_AMOUNT if given else Mistake.LOSER_PUSHED,)
