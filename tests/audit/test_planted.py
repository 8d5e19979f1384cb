"""Seeded rounds: dealt rightly they give no finding, and a planted mistake is found by its name."""

import random
import re
from functools import cache
from itertools import islice

import pytest

from tests.support.game_rounds import game_houses, house_text, rounds_of_the_games
from tests.support.planted_game_mistakes import GAME_PLANTS
from tests.support.planted_mistakes import PLANTS, Plantable
from tests.support.planted_wager_mistakes import WAGER_PLANTS, side, side_paid
from tests.support.records import Checked, rows_of, save, sheet_text
from tests.support.wager_rounds import HOUSE_FILES, rounds_with_wagers
from tests.support.written_rounds import BUILT_IN_HOUSES, house, run
from trainer.game.wagers import SideBet
from trainer.grading.answers import NEEDS_AMOUNT, Action, Answer, is_right, right_answer
from trainer.grading.diagnosis import diagnose
from trainer.grading.mistakes import Mistake, Shows
from trainer.practice.drills.generator import deal_round
from trainer.text.mistakes import MISTAKES

ONE_BET = "one-bet.yaml"
EACH = 8  # rounds for a mistake
IN_EACH_GAME = 3
EVERY_PLANT = PLANTS | WAGER_PLANTS | GAME_PLANTS


@pytest.fixture(autouse=True)
def house_files(own_folder):
    save("based_on: european\nlate_blackjack_takes: one-bet", ONE_BET)
    for name, text in (HOUSE_FILES | game_house_files()).items():
        save(text, name)


@cache
def game_house_files():
    return {name: house_text(rules) for name, rules in game_houses().items()}


@cache
def dealt():
    """The name of a house and a round, the houses in turn."""
    rng = random.Random(21)
    houses = {name: house(name) for name in BUILT_IN_HOUSES}
    houses |= {ONE_BET: house("european", late_blackjack_takes="one-bet")}
    generated = [
        (name, deal_round(each, rng, rng.randint(1, 5), rng.randint(1, 3)))
        for _ in range(250)
        for name, each in houses.items()
    ]
    return rounds_of_the_games() + generated + rounds_with_wagers()


@cache
def rows(number):
    name, round_ = dealt()[number]
    return tuple(row | {"house": name} for row in rows_of(round_, number))


def claiming(where):
    return {name for name in Mistake if where in name.shows}


def planted(plant, houses=None):
    """The number, the seat and the rows of each round that invites the mistake, with it made once.

    Without `houses`, it looks in all but those of `game_houses`.
    """
    for number, (name, round_) in enumerate(dealt()):
        if name not in houses if houses else name in game_houses():
            continue
        spots = (Plantable(round_, seat, hand) for seat in round_.scenario.seats for hand in round_.hands[seat.number])
        for spot in spots:
            if cells := plant(spot):
                seat = spot.seat.number
                yield number, seat, [
                    row | cells if "dealer" in cells or row["seat"] == str(seat) else row for row in rows(number)
                ]  # fmt: skip
                break


def test_rightly_dealt_rounds_give_no_finding():
    checked = Checked(save(sheet_text(row for number in range(len(dealt())) for row in rows(number))))
    assert (checked.code, checked.found, checked.unchecked, checked.stderr) == (0, [], [], "")
    assert checked.json["hands_checked"] == sum(len(hands) for _, each in dealt() for hands in each.hands.values())


def test_rightly_dealt_rounds_give_no_finding_with_cards_or_suits_left_out():
    rng = random.Random(5)

    def blurred(text):
        return re.sub(r"\b(10|[2-9AJQK])[shdc]\b", lambda card: rng.choice(("?", card[1], *[card[0]] * 8)), text)

    written = []
    for number in range(-1200, 0):
        dealer = blurred(rows(number)[0]["dealer"])
        written += (
            row | {"dealer": dealer, "cards": blurred(row["cards"]), "play": blurred(row.get("play", ""))}
            for row in rows(number)
        )
    checked = Checked(save(sheet_text(written)))
    assert (checked.findings, checked.json["rounds"], checked.stderr) == ([], 1200, "")


@pytest.mark.parametrize("name", EVERY_PLANT)
def test_a_planted_mistake_is_the_rounds_one_finding(name):
    plant = EVERY_PLANT[name]
    rounds = [each for game in game_houses() for each in islice(planted(plant, [game]), IN_EACH_GAME)]
    rounds += () if name in GAME_PLANTS else islice(planted(plant), EACH)
    assert len(rounds) >= 3, "too few of the generated rounds invite it"
    checked = Checked(save(sheet_text(row for *_, written in rounds for row in written)))
    assert (checked.code, checked.stderr) == (1, "")
    assert [each["round"] for each in checked.findings] == [str(number) for number, *_ in rounds]
    for finding, (_, seat, _) in zip(checked.findings, rounds, strict=True):
        assert name in finding["mistakes"], finding
        assert finding["seat"] == (None if finding["kind"] in ("draw", "procedure") and name != "seat-missed" else seat)


@pytest.mark.parametrize("bet", SideBet)
def test_each_side_bet_paid_with_its_stake_is_found(bet):
    def plant(s):
        stake, gain = side(s, bet)
        return gain > 0 and side_paid(s, bet, gain + stake)

    rounds = list(islice(planted(plant), EACH))
    checked = Checked(save(sheet_text(row for *_, written in rounds for row in written)))
    assert [(each["wager"], "stake-included" in each["mistakes"]) for each in checked.findings] == [(bet, True)] * EACH


def test_every_mistake_said_to_show_in_cards_and_money_is_planted():
    assert set(EVERY_PLANT) == claiming(Shows.RECORD)
    assert claiming(Shows.SAW) == set(MISTAKES) - claiming(Shows.RECORD) - claiming(Shows.DRILL)


def mangled(row, rng):
    """A row with something wrong in it, of any sort."""
    requests = ("hit 3", "wave 4", "tap", "scrape 2", "tuck 2", "says hit 2", "double 5", "double refused", "surrender",
                "split refused", "surrender refused", "free double 4", "free split refused",
                "says double 9", "split 2 9, wave / wave")  # fmt: skip
    play, request, bet = row.get("play", ""), rng.choice(requests), float(row["bet"])
    return row | rng.choice((
        {"play": f"{play}, {request}"}, {"play": f"{request}, {play}"}, {"play": request, "paid": f"{-bet / 2:.2f}"},
        {"paid": f"{bet * rng.choice((-2, -1, -0.5, 0, 1, 1.2, 1.5, 2)):.2f}"},
        {"insurance": rng.choice(("yes", "yes refused", "even-money", "even-money refused", row["bet"]))},
    ))  # fmt: skip


def test_whatever_a_record_holds_it_never_names_a_mistake_that_must_be_seen():
    rng, written = random.Random(8), []
    for number in (*range(400, 1000), *range(-400, 0)):
        dealer = rows(number)[0]["dealer"].split()
        dealer = " ".join(rng.choice((dealer, dealer, dealer[:-1] or dealer, [*dealer, "3"])))
        written += (mangled(row, rng) | {"dealer": dealer} for row in rows(number))
    checked = Checked(save(sheet_text(written)))
    named = {name for finding in checked.findings for name in finding["mistakes"]}
    assert named <= claiming(Shows.RECORD)
    assert len(named) > 25
    assert checked.json["rounds"] + checked.json["unreadable_rounds"] == 1000
    assert run("check", "record.csv", "--html", "page.html").stdout.count("  Happened  ") == len(checked.findings)


def test_no_answer_at_the_table_names_a_mistake_that_is_not_said_to_show_there():
    """tests/grading/test_mistakes.py makes each of those that are."""
    named = set()
    for _, round_ in dealt()[:150]:
        for step in round_.steps:
            spot = right_answer(step).spot
            answers = (Answer(action, spot, 10_00 if action in NEEDS_AMOUNT else None) for action in Action)
            named.update(*(diagnose(round_, step, each).mistakes for each in answers if not is_right(each, step)))
    assert named <= claiming(Shows.TABLE)
    assert len(named) > 25
