"""The engine against published figures and against another engine."""

import random
from functools import cache

import blackjack21
import pytest

from tests.support.written_rounds import house
from trainer.game.cards import RANKS, card, is_blackjack, total
from trainer.game.procedure import play_round
from trainer.game.procedure.dealer import dealer_draws
from trainer.game.scenario import Request, Scenario, Seat, Signal

UP_CARDS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "A")
# Wizard of Odds, blackjack appendix 2a: six decks less the up card, given that the dealer has no blackjack.
BUST_CHANCES = {
    "stand": (0.353504, 0.374194, 0.395805, 0.418406, 0.422842, 0.261936, 0.243693, 0.229242, 0.230239, 0.167033),
    "hit": (0.356661, 0.376958, 0.398470, 0.419632, 0.439259, 0.261936, 0.243693, 0.229242, 0.230239, 0.201281),
}
SIX_DECKS = {card(rank): 96 if rank == "10" else 24 for rank in UP_CARDS}


def bust_chance(at, up):
    @cache
    def chance(hand):
        if len(hand) > 1 and not dealer_draws(at, hand)[0]:
            return total(hand) > 21
        left = {
            each: copies - hand.count(each) for each, copies in SIX_DECKS.items() if not is_blackjack((*hand, each))
        }
        return sum(copies * chance(tuple(sorted((*hand, each)))) for each, copies in left.items()) / sum(left.values())

    return chance((card(up),))


@pytest.mark.parametrize("soft_17", BUST_CHANCES)
def test_the_dealer_busts_as_often_as_published(soft_17):
    at = house(soft_17=soft_17)
    assert [bust_chance(at, up) for up in UP_CARDS] == pytest.approx(BUST_CHANCES[soft_17], abs=1e-6)


class Shoe:
    """Endless, for blackjack21."""

    def __init__(self, rng):
        self.rng = rng
        self.ranks = rng.choice((RANKS, ("A", "4", "8", "10", "K")))

    def draw_card(self):
        rank = self.rng.choice(self.ranks)
        return blackjack21.Card("Spades", rank, 11 if rank == "A" else card(rank).value)

    def __len__(self):
        return 312


def ours(cards):
    return tuple(card(each.rank) for each in cards)


def play_theirs(rng, soft_17):
    """A round of blackjack21's, and the same round as a scenario."""
    players = [(str(number), 10) for number in range(1, rng.randint(2, 8))]
    table = blackjack21.Table(players, Shoe(rng), hit_soft_17=soft_17 == "hit")
    table.start_game()
    first_two = [ours(player.hands[0]) for player in table.players]
    requests = {}
    while (hand := table.current_hand) is not None:
        hands = table.current_player.hands
        allowed = sorted(action.value for action in table.available_actions())
        action = "split" if "split" in allowed and len(hands) < 4 else rng.choice([a for a in allowed if a != "split"])
        at = next(index for index, each in enumerate(hands) if each is hand)
        getattr(table, "double_down" if action == "double" else action)()
        cards = {"split": [each[-1] for each in hands[at : at + 2]], "hit": [hand[-1]], "double": [hand[-1]]}
        requests.setdefault(id(hand), []).append(Request(Signal(action), ours(cards.get(action, ()))))
    seats = (
        Seat(int(player.name), 1000, cards, tuple(tuple(requests.get(id(hand), ())) for hand in player.hands))
        for player, cards in zip(table.players, first_two, strict=True)
    )
    return table, Scenario(ours(table.dealer.hand), tuple(seats))


def outcome(hand):
    if hand.gain == 1500 and hand.natural:
        return {"BLACKJACK"}
    if hand.gain == -500:
        return {"SURRENDER"}
    if hand.total > 21:
        return {"PLAYER_BUST"}
    return {hand.stake: {"PLAYER_WIN", "DEALER_BUST"}, 0: {"PUSH"}, -hand.stake: {"DEALER_WIN"}}[hand.gain]


@pytest.mark.parametrize("soft_17", ["hit", "stand"])
def test_outcomes_agree_with_blackjack21(soft_17):
    rng, at, seen = random.Random(soft_17), house(soft_17=soft_17, surrender=True), set()
    for _ in range(600):
        table, scenario = play_theirs(rng, soft_17)
        round_ = play_round(at, scenario)
        # blackjack21 draws on with no hand left.
        spare = [note for note in round_.notes if note.due and note.due.rule == "no-hand-left"]
        assert list(round_.notes) == spare
        for player in table.players:
            for theirs, hand in zip(player.hands, round_.hands[int(player.name)], strict=True):
                assert (ours(theirs), theirs.total) == (hand.cards, hand.total)
                assert theirs.result.value in outcome(hand)
                seen.add(theirs.result)
    assert seen == set(blackjack21.GameResult)
