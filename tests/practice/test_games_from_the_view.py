"""Spanish 21, Free Bet and a house's own habits can be dealt from what is seen, and nothing more is seen."""

import random
from collections import Counter
from itertools import count

import pytest

from tests.support.game_rounds import seeded_round, varied_house
from tests.support.side_bet_lines import best
from tests.support.trainees import session_of, visit_of
from tests.support.view_dealer import HABITS, LAST, LEAVES_21S, Dealer
from trainer.game.bonuses import USUAL_BONUSES
from trainer.game.rules import Rule
from trainer.game.steps import Stage
from trainer.game.value import replace
from trainer.game.wagers import DEALER
from trainer.grading.answers import NEEDS_AMOUNT, Action, Answer, right_answer
from trainer.grading.referee import Referee
from trainer.practice.exercises.dealing import nudge_for
from trainer.practice.plans import Mode
from trainer.practice.scene import Phase
from trainer.text.feedback import correction, slip_correction

ROUNDS = 150


def seeded(seed, **fixed):
    rng = random.Random(seed)
    return rng, seeded_round(varied_house(rng, **fixed), seed)


def test_both_games_can_be_dealt_from_the_scene_alone_in_every_way_that_a_pit_accepts():
    met = Counter()
    for seed in range(ROUNDS):
        rng, round_ = seeded(seed)
        session = session_of(round_, mode=(Mode.PRACTICE, Mode.EXAM)[seed % 2])
        habits = [each for each in (*HABITS, LEAVES_21S) if rng.random() < 0.35]
        dealer = Dealer(visit_of(session), habits)
        while session.phase is not Phase.ROUND_OVER:
            answered = session.answered
            dealer.step()
            assert session.answered > answered, seed
            if session.phase is Phase.FEEDBACK:
                session.proceed()
        wrong = [(mark.result, *mark.mistakes) for mark in session.attempts[0].marks if mark.result != "right"]
        assert wrong == [("slip", "twenty-one-paid-late")] * len(dealer.left), seed
        met.update(each for step in round_.steps for each in (step.rule, (step.stage, step.spot.is_side_bet)))
        met.update(left=len(dealer.left))
    rules = (Rule.BONUS, Rule.RESCUE, Rule.FREE_DOUBLE, Rule.FREE_SPLIT, Rule.DEALER_22, Rule.PUSH_22, Rule.POT_OF_GOLD)
    timings = ((stage, True) for stage in (Stage.SIDE_BETS, Stage.AFTER_PEEK, Stage.PLAY, Stage.SETTLE))
    assert [each for each in (*rules, *timings, "left") if not met[each]] == []


def views(referee):
    """With the marker where it has gone by itself, and then at each place that it can be put."""
    return [referee.view(), *map(referee.queue.view, (DEALER, *referee.table.at_stake()))]


def may_be_seen(view, place, dealt, done):
    """Whether a player has shown the two cards that were dealt face down."""
    rules, hand = view.house, place.hands[0]
    total = best([*dealt, *(laid.card for laid in hand.cards[2:] if laid.card)])
    finished = total > 21 or len(hand.cards) == rules.charlie
    finished |= total == 21 and (len(hand.cards) == 2 or rules.twenty_one == "wins")
    signals = view.gesture and view.marker == hand.wager and view.gesture.signal in ("double", "split", "surrender")
    read = rules.side_bets_settled != "with-hand" and any(
        each.wager.is_side_bet and each.wager.kind not in LAST and not each.settled for each in place.wagers
    )
    played = hand.settled or hand.doubled or place.hands[1:] or not done.isdisjoint({"reveal", "draw", "stop"})
    return finished or signals or read or played


def test_no_view_holds_a_card_that_is_face_down():
    hidden = 0
    for seed in range(ROUNDS // 3):
        _, round_ = seeded(seed, game="hand-held")
        referee, done = Referee(round_), set()
        for step in round_.steps:
            for view in views(referee):
                assert not any(laid.card for laid in view.dealer[1:]) or {"reveal", "draw"} & done, seed
                for place in view.seats:
                    if not may_be_seen(view, place, round_.scenario.seat(place.number).cards, done):
                        hidden += 1
                        marks = [card for each in place.wagers for card in each.cards]
                        assert [laid.card for laid in place.hands[0].cards[:2]] + marks == [None, None], seed
            referee.answer(right_answer(step))
            done.add(step.do)
    assert hidden


@pytest.mark.parametrize(
    ("fixed", "changed"),
    [
        ({"twenty_one": "stands", "game": "shoe"}, {"twenty_one": "wins"}),
        ({"bonuses": (), "twenty_one": "wins"}, {"bonuses": USUAL_BONUSES}),
        ({"free_doubles": "9-11", "free_splits": "any"}, {"free_doubles": "no", "free_splits": "no"}),
        ({"dealer_22": "busts"}, {"dealer_22": "pushes"}),
        ({"hole_card": "peek", "side_bets_settled": "after-peek"}, {"hole_card": "no-peek"}),
        ({"naturals_paid": "in-turn", "side_bets_settled": "with-hand"}, {"naturals_paid": "at-end"}),
    ],
    ids=lambda settings: next(iter(settings)),
)
def test_the_same_steps_done_give_the_same_view_and_marker_whatever_is_due(fixed, changed):
    differed = 0
    for seed in count():
        _, one = seeded(seed, **fixed)
        other = seeded_round(replace(one.house, **changed), seed)
        # Where a peek ends the round, its players have not been asked what they would signal.
        if one.steps == other.steps or best(one.dealer[:2]) == 21:
            continue
        referees = Referee(one), Referee(other)
        for steps in zip(one.steps, other.steps, strict=False):
            first, second = ([replace(view, house=None) for view in views(each)] for each in referees)
            assert first == second, seed
            if right_answer(steps[0]) != right_answer(steps[1]):
                differed += 1
                break
            for each in referees:
                each.answer(right_answer(steps[0]))
        if differed == ROUNDS // 30:
            break
        assert seed < ROUNDS * 10


def test_after_any_answers_the_round_ends_and_saved_answers_do_the_same_again():
    for seed in range(ROUNDS):
        rng, round_ = seeded(seed)
        referee, again = (Referee(round_, picks_start=seed % 2) for _ in range(2))
        while not referee.over:
            due, action = referee.pending[0], rng.choice([*Action, *[Action.MOVE_ON] * 6])
            spot = rng.choice([DEALER, due.spot, *referee.table.at_stake()])
            answer = Answer(action, spot, 500 if action in NEEDS_AMOUNT else None)
            if rng.random() < 0.7 or action is Action.CALL:
                answer = right_answer(rng.choice(referee.pending[: rng.choice((1, 4, 99))]))
            assert nudge_for(due)
            rulings = referee.answer(answer)
            assert answer != right_answer(due) or [each.result for each in rulings] == ["right"], seed
            for each in (each for each in rulings if each.diagnosis):
                in_words = correction if each.result == "fault" else slip_correction
                assert each.diagnosis.mistakes, seed
                assert in_words(round_, each.step, answer, each.diagnosis)[0].isalnum(), seed
            again.redo(answer, referee.queue.done)
            assert (again.pending, again.table.reached()) == (referee.pending, referee.table.reached()), seed
        assert referee.table.at_stake() == [], seed
