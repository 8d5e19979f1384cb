"""A pack that goes to Spanish 21 or Free Bet, or comes from it."""

from random import Random

import pytest

from tests.support.pack_pages import AtPacks
from trainer.formats.houses.reader import load_house
from trainer.game.procedure import play_round
from trainer.game.value import replace
from trainer.teaching.packs.likes import LIKES_OF_OTHER_GAMES, deal_like, likes_for

PLAIN = """\
title: Mixed
scenarios:
  - {title: Tens, dealer: 10 9, seats: [{bet: 20, cards: 10 K}]}
  - {title: Run, dealer: K 9, seats: [{bet: 20, cards: 6 7, play: hit 8}]}
  - {title: Tie, dealer: K 5 6, seats: [{bet: 20, cards: K 5, play: "hit 6, stand"}]}
  - {title: Bust, dealer: K 6 6, seats: [{bet: 20, cards: K 9}]}
"""


def houses(at):
    return [each.round.house.name for each in at.pack.entries]


def test_no_10_is_changed_until_the_instructor_agrees(tmp_path):
    at = AtPacks(tmp_path, PLAIN)
    at.fill("House", "spanish-21")
    assert (at.screen["title"], at.written) == ("Change the 10s?", PLAIN)
    assert at.press("Cancel").written == PLAIN
    at.fill("House", "spanish-21")
    assert "keep their 10s, and the rules of Shoe game: “Tens”." in at.press("Keep the 10s").text
    assert "cards: 10 K" in at.written
    assert houses(at) == ["Shoe game", "Shoe game", "Spanish 21", "Spanish 21"]
    assert "Spanish 21 has no 10s." in str(at.press("Done", "Tens", "Use the pack's house").screen)
    assert "cards: 10 K" in at.written


def test_the_page_says_what_became_of_each_round_under_spanish_21(tmp_path):
    at = AtPacks(tmp_path, PLAIN)
    at.fill("House", "spanish-21")
    text = at.press("Change them to pictures").text
    for said in ("now a picture: “Tens”.", "do not have: “Run”.", "or fewer: “Tie”.", "another answer: “Tie”."):
        assert said in text
    assert "Bust" not in text
    assert [each.round.net()[1] for each in at.pack.entries] == [20_00] * 4
    assert (at.pack.problems, at.press("Undo").written) == ([], PLAIN)


def test_a_22_gets_another_answer_under_free_bet_and_a_lammer_stays_there(tmp_path):
    free = "  - {title: Free, dealer: K 9, seats: [{bet: 20, cards: 6 5, play: free double 9}]}\n"
    at = AtPacks(tmp_path, f"house: free-bet\n{PLAIN}{free}")
    assert "The dealer puts down 1 lammer." in at.buttons["Free"]["detail"]
    at.fill("House", "shoe")
    assert "keep the rules of Free Bet: “Free”." in at.text
    assert "another answer: “Bust”." in at.text


@pytest.mark.parametrize(
    ("name", "settings", "kinds"),
    [
        ("shoe", {}, []),
        ("shoe", {"free_splits": "any"}, ["A free split", "A free bet that must be refused", "A lammer that loses"]),
        ("hand-held", {"rescue": True, "twenty_one": "wins"}, ["A 21 that is paid at once", "A rescue"]),
    ],
)
def test_a_house_with_one_such_rule_is_dealt_its_kinds(name, settings, kinds):
    house = replace(load_house(name), **settings)
    likes = [like for like in likes_for(house) if like in LIKES_OF_OTHER_GAMES]
    assert [like.name for like in likes] == kinds
    assert all(deal_like(like, house, Random(1)) for like in likes)


def test_a_near_miss_wins_even_money_and_a_bonus_wins_more():
    house = load_house("spanish-21")
    bonus, near_miss, *_ = likes_for(house)
    for seed in range(5):
        won, missed = (play_round(house, deal_like(like, house, Random(seed))) for like in (bonus, near_miss))
        assert any(hand.gain > hand.stake for hand in won.all_hands)
        assert any(hand.gain == hand.stake and len(hand.cards) > 2 for hand in missed.all_hands)


def test_a_question_shows_any_moment_of_a_round_with_lammers(tmp_path):
    seat = '{bet: 20, cards: 8 8, side_bets: pot-of-gold 5, play: "free split 3 K, free double 9 / stand"}'
    rounds = f"  - {{title: Eights, dealer: K 9, seats: [{seat}]}}\n"
    at = AtPacks(tmp_path, f"title: Free\nhouse: free-bet\nscenarios:\n{rounds}")
    at.press("Write a question", "About a round", "Pick one of the pack's rounds", "Eights")
    for label, typed in (("The question", "How much?"), ("The right answer", "All"), ("Wrong answers", "None")):
        at.fill(label, typed)
    for moment in at.fields["The moment to show"]["options"]:
        assert at.fill("The moment to show", moment["value"]) == ""
        assert (at.pack.questions[0].at, at.pack.problems) == (moment["value"], [])


RESCUE = "  - {title: Rescue, dealer: K 9, seats: [{bet: 20, cards: 6 5, play: 'double 2, rescue'}]}\n"


def test_a_round_that_had_to_stay_is_named_at_each_change_and_is_the_packs_again_under_its_house(tmp_path):
    meant = "  - {title: Meant, house: spanish-21, dealer: K 9, seats: [{bet: 20, cards: K K}]}\n"
    at = AtPacks(tmp_path, f"title: Spanish\nhouse: spanish-21\nscenarios:\n{RESCUE}{meant}")
    at.fill("House", "shoe")
    at.press("Done").fill("House", "free-bet")
    assert "have a house of their own, so they do not follow Free Bet: “Rescue”, “Meant”." in at.text
    at.press("Done").fill("House", "spanish-21")
    assert (at.screen["title"], [each.own_house for each in at.pack.entries]) == ("Spanish", [False, True])


def test_a_stand_on_21_is_dealt_as_before_when_the_pack_comes_back(tmp_path):
    at = AtPacks(tmp_path, PLAIN)
    before = at.pack.entries[2].round.steps
    at.fill("House", "spanish-21")
    at.press("Keep the 10s", "Done").fill("House", "shoe")
    assert at.pack.entries[2].round.steps[1:3] == before[1:3]
    assert [str(step.do) for step in before[1:3]] == ["hit", "stand"]


def test_the_list_of_rounds_tells_one_bonus_from_another(tmp_path):
    rounds = "  - {title: Run, dealer: K 9, seats: [{bet: 20, cards: 6s 7s, play: hit 8s}]}\n"
    at = AtPacks(tmp_path, f"title: Spanish\nhouse: spanish-21\nscenarios:\n{rounds}")
    assert at.buttons["Run"]["detail"].endswith("A bonus is paid for a 6-7-8 in spades.")
