"""The screen never tells the answer, and always shows enough to find it."""

import random
import re
from collections import defaultdict

import pytest

from tests.support.trainees import answer, scene, session_of
from tests.support.tui_screens import picture
from tests.support.written_rounds import deal, house, on_the_line, seat
from trainer.faces.tui.drawing import gestures
from trainer.faces.tui.drawing.canvas import DisplayOptions
from trainer.practice.drills.generator import deal_round
from trainer.practice.plans import Mode
from trainer.practice.scene import Phase
from trainer.text.felt import felt


def varied_rounds(name, count):
    rng = random.Random(name)
    for _ in range(count):
        choices = {
            "hole_card": ["peek", "peek-ace", "no-peek", "none"], "late_blackjack_takes": ["all", "one-bet"],
            "naturals_paid": ["in-turn", "before-play", "at-end"], "settle_from": ["first-base", "third-base"],
            "split_by": ["value", "rank"], "max_hands": [2, 4], "rounding": ["up", "down"],
            **{key: [True, False] for key in ("double_after_split", "resplit_aces", "hit_split_aces", "surrender")},
        }  # fmt: skip
        rules = house(name, **{key: rng.choice(each) for key, each in choices.items() if rng.random() < 0.4})
        yield deal_round(rules, rng, rng.randint(1, 7), 3)


@pytest.mark.parametrize("mode", [Mode.PRACTICE, Mode.EXAM])
def test_the_prompt_and_the_actions_are_the_same_at_every_step_in_a_house(mode):
    panels, dues = defaultdict(set), set()
    for round_ in varied_rounds("shoe", 25):
        session, rules = session_of(round_, mode=mode), round_.house
        of_house = panels[rules.surrender, rules.hole_card, rules.late_blackjack_takes]
        while session.phase is Phase.ASKING:
            shown, canvas = scene(session), picture(session).canvas
            buttons = tuple(target for box, target in canvas.targets if isinstance(target, str))
            of_house.add((shown.ask, shown.hint, shown.actions, buttons, *canvas.text().splitlines()[-3:]))
            dues.add(session.exercise.referee.pending[0].do)
            answer(session)
    assert ({len(each) for each in panels.values()}, len(dues) >= 13) == ({1}, True)


@pytest.mark.parametrize(
    ("one", "other", "steps"),
    [
        (deal("9 9", seat("10 6", "hit K")), deal("9 9", seat("10 6", "hit 4")), 1),  # a bust, or not
        (deal("9 9", seat("10 6", "hit 5")), deal("9 9", seat("10 6", "hit 4")), 1),  # closed, or not
        (deal("9 9", seat("A K")), deal("9 9", seat("A 9")), 0),  # to be paid, or not
        (deal("A K", seat("10 6")), deal("9 9", seat("10 6")), 0),  # an offer due, or not
        (deal("9 9", seat("9 9", "split 9 9")), deal("9 9", seat("9 8", "split refused")), 0),  # allowed, or not
        (deal("9 7 K", seat("10 6")), deal("9 7 A", seat("10 6")), 3),  # the dealer bust, or not
        (deal("K A", seat("10 6"), at="european"), deal("K 5 5", seat("10 6"), at="european"), 2),
    ],
)
def test_the_marker_and_the_signal_do_not_depend_on_what_is_due(one, other, steps):
    seen = []
    for round_ in (one, other):
        session = session_of(round_)
        for _ in range(steps):
            answer(session)
        table, drawn = scene(session).table, picture(session)
        seen.append((table.marker, table.gesture, drawn.hand_box, drawn.player))
    assert seen[0] == seen[1]


def test_every_motion_is_its_own_and_a_players_pace_is_the_same_for_all():
    plays = ["scratch 2", "tap 2", "scrape 2", "wave", "tuck", "double 2", "split 2 2", "surrender"]
    drawn = [picture(session_of(deal("9 9", seat("4 4", play), at="hand-held"))) for play in plays]
    assert len({each.player for each in drawn}) == 1
    signals = [each.page.shown.table.gesture.signal for each in drawn]
    frames = [{str(gestures.pixels_of(signal, n)) for n in range(gestures.FRAMES)} for signal in signals]
    assert min(map(len, frames)) > 1
    assert len(set.union(*frames)) == sum(map(len, frames))
    players = [gestures.player(n, 1) for n in range(60)]
    assert len({(each.left_handed, each.pace) for each in players}) == 6  # either hand, at three paces


@pytest.mark.parametrize("play", ["scratch 2", "tap 2", "scrape 2", "wave", "tuck", "double 2", "split 2 2"])
@pytest.mark.parametrize("motion", [True, False])
def test_a_signal_is_never_named_and_no_total_is_printed(play, motion):
    drawn = picture(session_of(deal("9 9", seat("7 7", play), at="hand-held")), display=DisplayOptions(motion=motion))
    close_up = "\n".join(drawn.at(0).text().splitlines()[1:15]).replace("DEALER STANDS", "")
    assert not re.search(r"(?i)scratch|\btap|scrape|wave|tuck|double|split|\bhit|stand|14", close_up)
    assert bool(drawn.hand_box) is motion


def test_words_alone_are_a_bubble_with_no_hand():
    drawn = picture(session_of(deal("9 9", seat("7 7", "says hit, tap 2"))))
    assert (drawn.hand_box, "Hit me." in drawn.canvas.text()) == (None, True)


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (140, 40)])
def test_the_marked_hand_its_chips_and_the_felt_are_always_whole_on_the_screen(size):
    extreme = deal(
        "A 2 A 2 A 5 4 3",
        seat("8 8", "split 8 3, split 8 2, split 3 10, double 9 for 812.50 / hit 2 / hit 4, hit 2 / wave",
             "1637.50", "900"),
        seat("A 2", "tap A, tap A, tap 2, tap A, tap 4, tap 2, tap 3, tap 2, double refused", "4999.75", "yes"),
        *[seat("10 9")] * 5,
    )  # fmt: skip
    display = DisplayOptions(colour=False, motion=False)  # so that chips are text in brackets
    three_stacks = deal("A 8", seat("6 5", "double 5", "4999.75", "yes"))
    for round_ in [extreme, three_stacks, *varied_rounds("hand-held", 6)]:
        session = session_of(round_)
        while session.phase is Phase.ASKING:
            table, text = scene(session).table, picture(session, size, display).canvas.text()
            assert all(line in text for part in felt(round_.house) for line in part)
            if hand := table.hand(table.marker):
                close_up = text[text.index("INSURANCE PAYS") : text.index("Split equal")]
                chips = re.findall(r"\( *(?:(\d+)×\$)?([\d.]+) *\)", close_up)
                at_stake = hand.bet + hand.doubled + (table.gesture.chips if table.gesture else 0)
                insured = table.seat(table.marker.seat)
                if not hand.settled and not any(each.settled for each in insured.wagers):
                    shown = sum(round(float(value) * 100) * int(number or 1) for number, value in chips)
                    assert shown == at_stake + on_the_line(insured)
                upright = [laid.card.rank for laid in hand.cards if laid.card and not laid.sideways]
                cards = re.sub(r"\(.*?\)|Seat \d|hand \d of \d", "", close_up.partition("\n")[2])
                ranks = iter(re.findall(r"10|[2-9]|\b[AJQK]\b", cards))
                assert all(rank in ranks for rank in upright), text  # each in turn, as the iterator moves on
            answer(session)


def test_the_felt_prints_every_setting_that_a_step_depends_on():
    others = {
        "game": "hand-held", "soft_17": "stand", "even_money": False, "hole_card": "no-peek", "double_on": "9-11",
        "naturals_paid": "at-end", "double_for_less": False, "double_after_split": False, "double_card": "up",
        "split_by": "rank", "max_hands": 2, "resplit_aces": True, "hit_split_aces": True, "surrender": True,
        "settle_from": "first-base", "round_to": 100, "rounding": "up", "late_blackjack_takes": "one-bet",
        "blackjack_pays": house().insurance_pays, "insurance_pays": house().blackjack_pays,
    }  # fmt: skip
    for name, value in others.items():
        printed = felt(house(**{"hole_card": "none", name: value}))
        assert printed != felt(house(hole_card="none")), name
        assert max(map(len, printed.requests + printed.conventions)) <= 30
