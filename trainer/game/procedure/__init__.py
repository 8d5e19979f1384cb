"""The procedure: a house and a scenario in, the dealer's steps out.

A round runs in one direction: the opening, side bets, insurance, the peek, naturals, each seat's turn, the dealer's
hand, settling. `play_round` is that list, and each stage adds the steps that are due in it.

Nothing here raises on a bad scenario. Where what is written leaves the procedure, a `Note` says so and play goes on
with the cards as given. That is why one procedure can serve the table, the answer key, the generator and the checker
of records: they differ only in what they make of the notes.
"""

from trainer.game.cards import could_be_blackjack, is_blackjack, total
from trainer.game.house import House
from trainer.game.procedure.dealer import deal_hole_card, draw, note_spare_cards, show_second_card
from trainer.game.procedure.pit import open_round, with_calls, with_incident
from trainer.game.procedure.results import against_blackjack, against_total, pay_natural
from trainer.game.procedure.side_bets import (
    hear_insurance,
    lay_side_bets,
    settle_before_play,
    settle_insurance,
    settle_waiting,
    take_insurance,
)
from trainer.game.procedure.so_far import Player, RoundSoFar, Shoe
from trainer.game.procedure.turns import pass_over, play_seats
from trainer.game.rounds import Round
from trainer.game.scenario import Scenario
from trainer.game.steps import Peek, Stage


def play_round(house: House, scenario: Scenario, shoe: Shoe | None = None, player: Player | None = None) -> Round:
    """`shoe` supplies dealer's cards that the scenario lacks; `player` makes the requests in place of `play`."""
    round_ = RoundSoFar(house, scenario, shoe, player)
    up = scenario.dealer[:1]
    open_round(round_)
    if house.side_bets:
        lay_side_bets(round_)
    hear_insurance(round_)
    deal_hole_card(round_)
    peeks = house.peeks_under(up[0])
    if peeks:
        round_.steps.append(Peek(up))
    if peeks and is_blackjack(round_.dealer):
        for seat in scenario.seats:
            pass_over(round_, seat)
    else:
        round_.ruled_out = not could_be_blackjack(up, peeked=peeks)
        if round_.waiting:
            settle_before_play(round_)
        if peeks:
            take_insurance(round_)
        play_seats(round_)
    known = show_second_card(round_)
    if known and not is_blackjack(round_.dealer):
        if not peeks:
            take_insurance(round_)
        known = draw(round_)
    _settle(round_, known=known)
    if known:
        note_spare_cards(round_)
    if house.calls:
        round_.steps = with_calls(house, scenario, round_.steps)
    if scenario.incident:
        round_.steps = with_incident(scenario.incident, round_.steps)
    return round_.finished()


def _settle(round_: RoundSoFar, *, known: bool) -> None:
    """Without the dealer's whole hand (`known`), only a natural that cannot be tied has a result."""
    house, dealer = round_.house, round_.dealer
    blackjack, dealer_total = is_blackjack(dealer), total(dealer)
    for seat in house.in_settling_order(list(round_.hands)):
        left = [hand for hand in round_.hands[seat] if hand.gain is None]
        for hand in house.in_settling_order(left):
            if blackjack:
                round_.settle(against_blackjack(house, hand, first=hand is left[0]))
            elif hand.natural and (known or house.natural_tie == "wins" or not could_be_blackjack(dealer)):
                round_.settle(pay_natural(house, hand, Stage.SETTLE))
            elif known or (hand.bust and len(dealer) > 1):
                round_.settle(against_total(house, hand, hand.total, dealer_total))
        if blackjack and seat in round_.insurance:
            round_.settle(settle_insurance(house, round_.hands[seat][0], round_.insurance[seat], dealer))
        if round_.waiting:
            settle_waiting(round_, seat, known=known)
