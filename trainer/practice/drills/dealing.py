"""The drills of dealing: one step of a round, a whole round, or watching the program deal one."""

from collections import defaultdict

from trainer.game.basis import Basis
from trainer.game.cards import card
from trainer.game.house import House
from trainer.game.rounds import Round
from trainer.game.rules import Rule
from trainer.game.scenario import Scenario
from trainer.game.skills import Skill
from trainer.game.steps import Stage, Step, StepName, basis_of, cards_of, skill_of
from trainer.game.value import replace
from trainer.game.wagers import SEATS, SideBet
from trainer.grading.answers import Action, Answer, action_for
from trainer.grading.likely_mistakes import likely_mistakes, untrue_names
from trainer.grading.mistakes import Area, Mistake
from trainer.practice.drills.bonuses import bonuses, doubled_bonus, rescues
from trainer.practice.drills.free_bets import free_bets
from trainer.practice.drills.search import MOST_DEALS, RoundSearch, deals_for_a_bonus, is_hard, pays_a_bonus
from trainer.practice.drills.side_bets import round_with_side_bet
from trainer.practice.drills.stakes import has_tokes
from trainer.practice.items import Item, MostInsuranceItem, PayoutItem, RoundItem, StepItem, TotalItem, WatchItem
from trainer.text.mistakes import MISTAKES

_RARER_SHARE = 0.5  # of the mistakes in a round that invites a rarer one
_RARER_SHARE_OF_THE_GAME = 0.8  # in a round that was dealt for a bonus, a rescue or a free bet


def signals(search: RoundSearch) -> Item:
    answers = [StepName.HIT] * 2 + [StepName.STAND] * 2 + [StepName.REFUSE] * 2 + [StepName.DOUBLE, StepName.SPLIT]
    do = search.rng.choice([*answers, StepName.SURRENDER] if search.house.surrender or search.house.rescue else answers)
    return search.find(
        StepItem,
        belongs=lambda step: skill_of(step) is Skill.SIGNALS or step.do is StepName.SURRENDER,
        wanted=lambda step: step.do is do,
    )


def draws(search: RoundSearch) -> Item:
    do = search.rng.choice((StepName.DRAW, StepName.STOP))
    return search.find(
        StepItem,
        belongs=lambda step: skill_of(step) is Skill.DRAWS and len(cards_of(step)) > 1,
        wanted=lambda step: step.do is do,
        deal=lambda: search.deal(search.level),
    )


def _is_whole_toke(step: Step) -> bool:
    return step.spot.is_toke and action_for(step) is not Action.TAKE_PART


def outcomes(search: RoundSearch) -> Item:
    def belongs(step: Step) -> bool:
        compared = step.stage is Stage.SETTLE and step.spot.is_hand and basis_of(step) is not Basis.LATE_BLACKJACK
        return compared or basis_of(step) is Basis.TWENTY_ONE

    if search.rule is Rule.TOKE:
        return search.find(StepItem, _is_whole_toke, deal=search.deal_with_toke)
    do = search.rng.choice((StepName.PAY, StepName.TAKE, StepName.PUSH))
    return search.find(StepItem, belongs, wanted=lambda step: step.do is do)


def totals(search: RoundSearch) -> Item:
    fewest_cards = search.level + (2 if search.hard else 1)
    with_ace = search.rng.random() < 0.5
    for _ in range(MOST_DEALS + 1):
        round_ = search.deal()
        cards = next(iter(round_.hands.values()))[0].cards
        if len(cards) >= fewest_cards and with_ace == any(each.is_ace for each in cards):
            return TotalItem(round=round_)
    return TotalItem(round=search.deal())


def blackjacks(search: RoundSearch) -> Item:
    return search.find(PayoutItem, lambda step: basis_of(step) is Basis.NATURAL)


def insurance(search: RoundSearch) -> Item:
    def natural_against_an_ace() -> Round:
        seat = search.stakes().seat(search.rng.choice(SEATS))
        return search.deal_out(Scenario((card("A"),), (replace(seat, cards=(card("A"), card("K"))),)))

    deal = natural_against_an_ace if search.house.insurance_for == "naturals" else None
    if search.rule is Rule.INSURANCE_PAYS or (search.rule is not Rule.INSURANCE_LIMIT and search.rng.random() < 0.5):
        return search.find(PayoutItem, lambda step: basis_of(step) is Basis.INSURANCE_WON, deal=deal)
    found = search.find(StepItem, lambda step: step.rule is Rule.INSURANCE_LIMIT, deal=deal)
    return MostInsuranceItem(round=found.round) if isinstance(found, StepItem) else found


def table(search: RoundSearch) -> Item:
    def interest(round_: Round) -> int:
        return len({step.rule for step in round_.steps if is_hard(round_, step)})

    for _ in range(deals_for_a_bonus(search.house, search.rng)):
        if pays_a_bonus(round_ := search.deal(search.seats)):
            return RoundItem(round=round_)
    rounds = [search.deal(search.seats) for _ in range(1 + search.level if search.hard else 1)]
    return RoundItem(round=max(rounds, key=interest))


def _with_a_wager(search: RoundSearch) -> Round | None:
    """Now and then, a round that invites the rarer mistakes on a side bet or a toke."""
    house, rng = search.house, search.rng
    if house.side_bets and rng.random() < 0.35:
        return round_with_side_bet(search, rng.choice(house.side_bets))
    return search.deal_with_toke() if has_tokes(house) and rng.random() < 0.15 else None


def _of_the_game(search: RoundSearch) -> Round | None:
    """Now and then, a round that invites the mistakes on a bonus, a rescue or a free bet."""
    house = search.house
    for make, has_it, share in (
        (bonuses, bool(house.bonuses), 0.3),
        (doubled_bonus, bool(house.bonuses), 0.1),
        (rescues, house.rescue, 0.15),
        (free_bets, house.has_free_bets, 0.35),
    ):
        if has_it and search.rng.random() < share:
            return make(search).round
    return None


def errors(search: RoundSearch) -> Item:
    """Two rounds in three have a mistake. Its name is drawn first, so that rare ones come up too."""
    rng, rounds = search.rng, [search.deal(min(search.level, 2)) for _ in range(3)]
    of_the_game = _of_the_game(search)
    made = of_the_game or _with_a_wager(search)
    round_ = made or max(rounds, key=lambda each: len({step.rule for step in each.steps}))
    possible = defaultdict[Mistake, list[tuple[int, Answer]]](list)  # each with the steps and answers that make it
    for index, step in enumerate(round_.steps):
        for answer, diagnosis in likely_mistakes(round_, step):
            possible[diagnosis.mistakes[0]].append((index, answer))
    if not possible or rng.random() < 1 / 3:
        return WatchItem(round=round_)
    names = sorted(possible)
    rarer = [name for name in names if _is_rarer(round_.house, name)]
    share = _RARER_SHARE_OF_THE_GAME if of_the_game else _RARER_SHARE
    mistake = rng.choice(rarer if rarer and rng.random() < share else names)
    index, wrong = rng.choice(possible[mistake])
    untrue = untrue_names(round_, round_.steps[index], wrong)
    others = sorted(set(untrue) - _impossible_mistakes(round_.house))
    rng.shuffle(others)
    others.sort(key=lambda name: name.area != mistake.area)
    names = [mistake, *others[:3]]
    rng.shuffle(names)
    options = tuple(MISTAKES[name].label for name in names)
    return WatchItem(round=round_, step=index, wrong=wrong, options=options, right=names.index(mistake))


def _is_rarer(house: House, mistake: Mistake) -> bool:
    if mistake is Mistake.DEALER_22_PAID:
        return house.has_free_bets
    return mistake.area in (Area.SIDE_BETS, Area.TWENTY_ONE, Area.FREE_BETS) or mistake.rule is Rule.RESCUE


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
        (Mistake.PUSH_22_TOO_SOON, Mistake.NO_DRAW_FOR_PUSH_22): SideBet.PUSH_22 in bets,
        (Mistake.POT_OF_GOLD_TOO_SOON,): SideBet.POT_OF_GOLD in bets,
        (Mistake.RESCUE_HALF, Mistake.RESCUE_IN_FULL): house.rescue,
        (Mistake.TWENTY_ONE_NOT_PAID, Mistake.TWENTY_ONE_PAID_LATE): house.twenty_one == "wins",
        (Mistake.BONUS_MISSED, Mistake.BONUS_WRONG_LINE): house.bonuses,
        (Mistake.BONUS_ON_DOUBLE, Mistake.BONUS_NOT_EARNED): house.bonuses,
        (Mistake.LAMMER_NOT_PAID, Mistake.LAMMER_TAKEN): house.has_free_bets,
        (Mistake.FREE_BET_NOT_ALLOWED, Mistake.FREE_BET_REFUSED): house.has_free_bets,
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
