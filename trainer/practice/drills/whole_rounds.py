"""The drills of whole rounds: dealt by the trainee, or dealt by the program while the trainee watches."""

from collections import defaultdict

from trainer.game.house import House
from trainer.game.rounds import Round
from trainer.game.wagers import SideBet
from trainer.grading.answers import Answer
from trainer.grading.likely_mistakes import likely_mistakes, untrue_names
from trainer.grading.mistakes import Area, Mistake
from trainer.practice.drills.search import RoundSearch, is_hard
from trainer.practice.drills.side_bets import round_with_side_bet
from trainer.practice.drills.stakes import has_tokes
from trainer.practice.items import Item, RoundItem, WatchItem
from trainer.text.mistakes import MISTAKES

_ON_WAGERS_SHARE = 0.5  # of the mistakes in a round that has a side bet or a toke


def table(search: RoundSearch) -> Item:
    def interest(round_: Round) -> int:
        return len({step.rule for step in round_.steps if is_hard(round_, step)})

    rounds = [search.deal(search.seats) for _ in range(1 + search.level if search.hard else 1)]
    return RoundItem(round=max(rounds, key=interest))


def _with_a_wager(search: RoundSearch) -> Round | None:
    """Now and then, a round that invites the rarer mistakes on a side bet or a toke."""
    house, rng = search.house, search.rng
    if house.side_bets and rng.random() < 0.35:
        return round_with_side_bet(search, rng.choice(house.side_bets))
    return search.deal_with_toke() if has_tokes(house) and rng.random() < 0.15 else None


def errors(search: RoundSearch) -> Item:
    """Two rounds in three have a mistake. Its name is drawn first, so that rare ones come up too."""
    rng, rounds = search.rng, [search.deal(min(search.level, 2)) for _ in range(3)]
    round_ = _with_a_wager(search) or max(rounds, key=lambda each: len({step.rule for step in each.steps}))
    possible = defaultdict[Mistake, list[tuple[int, Answer]]](list)  # each with the steps and answers that make it
    for index, step in enumerate(round_.steps):
        for answer, diagnosis in likely_mistakes(round_, step):
            possible[diagnosis.mistakes[0]].append((index, answer))
    if not possible or rng.random() < 1 / 3:
        return WatchItem(round=round_)
    names = sorted(possible)
    on_wagers = [name for name in names if name.area is Area.SIDE_BETS]
    mistake = rng.choice(on_wagers if on_wagers and rng.random() < _ON_WAGERS_SHARE else names)
    index, wrong = rng.choice(possible[mistake])
    untrue = untrue_names(round_, round_.steps[index], wrong)
    others = sorted(set(untrue) - _impossible_mistakes(round_.house))
    rng.shuffle(others)
    others.sort(key=lambda name: name.area != mistake.area)
    names = [mistake, *others[:3]]
    rng.shuffle(names)
    options = tuple(MISTAKES[name].label for name in names)
    return WatchItem(round=round_, step=index, wrong=wrong, options=options, right=names.index(mistake))


def _impossible_mistakes(house: House) -> set[Mistake]:
    """No dealer could make these under this house, so as wrong options they would be ruled out at a glance."""
    bets = {table.bet for table in house.side_bets}
    straights = bets & {SideBet.TWENTY_ONE_PLUS_3, SideBet.TOP_3}
    late = house.late_blackjack_takes if house.hole_card != "peek" else "all"
    needs = {
        (Mistake.SIDE_WINNER_TAKEN, Mistake.WRONG_LINE, Mistake.SIDE_BET_LEFT): bets,
        (Mistake.K_A_2_PAID, Mistake.A_2_3_MISSED): straights,
        (Mistake.SOFT_20_MISSED, Mistake.QUEENS_TOO_SOON): SideBet.LUCKY_LADIES in bets,
        (Mistake.SECOND_MATCH_MISSED,): SideBet.MATCH_THE_DEALER in bets,
        (Mistake.BUSTER_TOO_SOON, Mistake.NO_DRAW_FOR_BUSTER): SideBet.BUSTER in bets,
        (Mistake.TOKE_FORGOTTEN, Mistake.TOKE_WRONG_ODDS): has_tokes(house),
        (Mistake.CHARLIE_MISSED,): house.charlie,
        (Mistake.DEALER_22_PAID,): house.dealer_22 == "pushes",
        (Mistake.UNIT_IGNORED,): house.blackjack_unit,
        (Mistake.BUST_TAKEN_EARLY,): late == "original-bet",
        (Mistake.MORE_THAN_ONE_BET,): late != "all",
        (Mistake.SURRENDER_NOT_HALF,): house.surrender,
        (Mistake.EVEN_MONEY_AT_ODDS,): house.offers_even_money,
        (Mistake.LESS_IN_FULL,): house.double_for_less,
        (Mistake.CARD_ON_SPLIT_ACE,): not house.hit_split_aces,
        (Mistake.CARDS_TOUCHED,): house.game == "shoe",
        (Mistake.NO_PEEK, Mistake.PEEKED_FIRST): house.hole_card in ("peek", "peek-ace"),
        (Mistake.REVEALED_EARLY,): house.hole_card != "none",
        (Mistake.STOOD_ON_SOFT_17, Mistake.HARD_READ_AS_SOFT): house.soft_17 == "hit",
        (Mistake.DREW_ON_SOFT_17,): house.soft_17 == "stand",
        (Mistake.DREW_NO_HAND_LEFT,): not house.dealer_plays_out,
    }
    return {name for names, met in needs.items() if not met for name in names}
