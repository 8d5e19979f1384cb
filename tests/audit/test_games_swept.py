"""Seeded rounds under houses whose every setting is drawn by lot."""

import random
import re
from functools import cache

import pytest

from tests.support.game_rounds import any_game_house, game_round, house_text
from tests.support.records import Checked, rows_of, save, sheet_text
from trainer.game.money import decimal

HOUSES, ROUNDS = 20, 12


@cache
def dealt():
    rng = random.Random(4)
    houses = {f"{number}.yaml": any_game_house(rng) for number in range(HOUSES)}
    return houses, [(name, game_round(rng, rules)) for name, rules in houses.items() for _ in range(ROUNDS)]


@pytest.fixture
def written(own_folder):
    """Each round with its rows."""
    houses, rounds = dealt()
    for name, rules in houses.items():
        save(house_text(rules), name)
    return [(each, [row | {"house": name} for row in rows_of(each, n)]) for n, (name, each) in enumerate(rounds)]


def test_right_dealing_is_all_checked_and_gives_no_finding(written):
    checked = Checked(save(sheet_text(row for _, rows in written for row in rows)))
    assert (checked.code, checked.found, checked.unchecked, checked.stderr) == (0, [], [], "")
    assert checked.json["hands_checked"] == sum(len(each.all_hands) for each, _ in written)


def test_right_dealing_gives_no_finding_with_cards_suits_and_amounts_left_out(written):
    rng, blurred = random.Random(5), []

    def cards(text):
        return re.sub(r"\b(10|[2-9AJQK])[shdc]\b", lambda card: rng.choice(("?", card[1], *[card[0]] * 4)), text)

    def amounts(text):
        return re.sub(r"(?<![-\d.])[1-9][\d.]*", lambda won: rng.choice(("win", won[0], won[0])), text)

    for _, rows in written:
        dealer = rng.choice((rows[0]["dealer"], cards(rows[0]["dealer"])))
        for row in rows:
            seen = {key: cards(row.get(key, "")) for key in ("cards", "play")}
            blurred.append(row | seen | {"dealer": dealer, "paid": amounts(row["paid"])})
    checked = Checked(save(sheet_text(blurred)))
    assert (checked.findings, checked.json["rounds"], checked.stderr) == ([], len(written), "")


def test_one_wrong_amount_is_one_finding_with_its_money(written):
    rng, changed, expected = random.Random(6), [], []
    for round_, rows in written:
        hand, over = rng.choice(round_.all_hands), rng.choice((-3_00, 7_00))
        gains = [each.gain + over * (each is hand) for each in round_.hands[hand.seat]]
        paid = {"paid": " / ".join(map(decimal, gains))}
        changed += (row | paid if row["seat"] == str(hand.seat) else row for row in rows)
        expected.append((rows[0]["round"], "payout", hand.seat, decimal(over)))
    findings = Checked(save(sheet_text(changed))).findings
    assert [(int(each["round"]), each["kind"], each["seat"], each["amount"]) for each in findings] == expected
