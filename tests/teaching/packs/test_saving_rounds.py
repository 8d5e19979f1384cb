"""A round that is saved through its slot means what was dealt, and the rest of the file is as it was."""

import random
from itertools import pairwise

import pytest

from tests.support.pack_pages import WEEK, AtPacks
from trainer.formats.houses.reader import built_in_houses, load_house
from trainer.formats.packs.reader import read_pack
from trainer.formats.yaml.editing import put_whole, written
from trainer.game.cards import card
from trainer.game.procedure import play_round
from trainer.game.value import replace
from trainer.library import finding
from trainer.reports.answer_key import key_json
from trainer.teaching.folder import TeachingFolder
from trainer.teaching.packs.collection import copy_of
from trainer.teaching.packs.likes import LIKES, deal_like, likes_for
from trainer.teaching.packs.round_text import dealt_keys, rewritten, scenario_in
from trainer.teaching.packs.slot import PackSlot
from trainer.teaching.packs.titles import made_title
from trainer.teaching.rounds.opening import draft_of
from trainer.teaching.rounds.unfinished import UnfinishedRound
from trainer.teaching.rounds.writing import RoundWriting

SHOE = load_house()


def cards(text):
    return tuple(map(card, text.split()))


def slot_at(file, position):
    return PackSlot(file, file.reading.rounds[position].name)


def with_seat(scenario, index, **changes):
    seats = list(scenario.seats)
    seats[index] = replace(seats[index], **changes)
    return replace(scenario, seats=tuple(seats))


@pytest.mark.parametrize("path", finding.built_in_packs(), ids=finding.pack_name)
def test_a_built_in_pack_that_is_opened_and_saved_has_the_same_key(tmp_path, path):
    original, file = read_pack(path), copy_of(TeachingFolder(tmp_path), path)
    own = [
        {key: each for key, each in keys.items() if key in ("title", "id", "note", "house", "skills")}
        for keys in written(file.file.text, ("scenarios",)) or ()
    ]
    # What is unchanged is never written. So every round first becomes another, and is then dealt on the felt again.
    other = {"dealer": "9 9", "seats": [{"seat": "7", "bet": "100", "cards": "K K"}]}
    file.file.change(lambda text: put_whole(text, ("scenarios",), [keys | other for keys in own] or None))
    assert [each.round.dealer for each in file.pack.entries] == [cards("9 9")] * len(original.entries)
    for position, entry in enumerate(original.entries):
        writing = RoundWriting(slot_at(file, position), UnfinishedRound(TeachingFolder(tmp_path)))
        writing.change(draft_of(entry.round.house, entry.round.scenario))
    copy = read_pack(file.path)
    assert key_json([copy]) == key_json([original])
    assert [each.note for each in copy.entries] == [each.note for each in original.entries]
    assert (copy.problems, copy.intro, copy.example) == ([], original.intro, original.example)
    assert copy.key != original.key


def test_any_built_in_round_can_be_rewritten_as_the_next():
    entries = [each for pack in finding.packs_in_all(finding.built_in_packs()) for each in pack.entries]
    for one, other in pairwise(entries):
        house, old, new = other.round.house, one.round.scenario, other.round.scenario
        keys = rewritten(dealt_keys(old, house) | {"note": "Mine."}, old, new, house)
        assert play_round(house, scenario_in(keys, house)).steps == other.round.steps
        assert keys["note"] == "Mine."


def test_only_what_changed_is_written(tmp_path):
    at = AtPacks(tmp_path, WEEK)
    slot = slot_at(at.file, 0)
    slot.save(with_seat(slot.saved(), 0, cards=cards("K 9")))
    assert at.written == WEEK.replace("cards: K Q", "cards: K 9")
    slot.save(replace(slot.saved(), dealer=cards("9 8")))
    assert at.written == WEEK.replace("cards: K Q", "cards: K 9").replace("dealer: 9 9", "dealer: 9 8")


def test_a_seat_with_no_number_stays_where_it_was_when_its_neighbour_leaves(tmp_path):
    at = AtPacks(tmp_path, WEEK)
    slot = slot_at(at.file, 0)
    slot.save(replace(slot.saved(), seats=slot.saved().seats[1:]))
    assert [seat.number for seat in at.pack.entries[0].round.scenario.seats] == [2]
    assert "bet: 2 red, cards: 5 4 10" in at.written


def test_a_whole_hand_is_written_again_when_its_first_card_changes(tmp_path):
    at = AtPacks(tmp_path, WEEK)
    slot = slot_at(at.file, 0)
    slot.save(with_seat(slot.saved(), 1, cards=cards("6 4")))
    assert at.pack.entries[0].round.hands[2][0].cards == cards("6 4 10")
    assert "bet: 2 red" in at.written


def test_plain_spellings_are_kept_until_they_would_mean_something_else():
    seat = {"bet": "20", "cards": "A K", "play": "even money", "buy_in": "100"}
    keys = {"dealer": "A 9", "seats": [seat]}
    old = scenario_in(keys, SHOE)
    assert rewritten(keys, old, with_seat(old, 0, bet=30_00), SHOE)["seats"] == [seat | {"bet": "30"}]
    plain = replace(with_seat(old, 0, insurance=None), before=())
    assert rewritten(keys, old, plain, SHOE) == {"dealer": "A 9", "seats": [{"bet": "20", "cards": "A K"}]}


def test_a_round_keeps_its_own_house(tmp_path):
    at = AtPacks(tmp_path, WEEK.replace("    skills: payouts\n", "    house: {blackjack_pays: 6:5}  # tonight\n"))
    slot = slot_at(at.file, 0)
    slot.save(with_seat(slot.saved(), 0, cards=cards("A Q")))
    assert at.pack.entries[0].round.net()[1] == 30_00
    assert "house: {blackjack_pays: 6:5}  # tonight" in at.written


@pytest.mark.parametrize(
    ("seats", "title"),
    [
        ([{"cards": "8 8", "play": "split 3 10, double 9 / stand"}], "Split eights, then double"),
        ([{"cards": "6 6", "play": "split 10 10"}], "Split sixes"),
        ([{"cards": "K K", "play": "free split refused, split 9 Q"}], "Split tens"),
        ([{"cards": "8 8", "play": "split 8 9, split 10 K"}], "Split eights, then split again"),
        ([{"cards": "A A", "play": "split A 9, split refused /"}], "Split aces, then split again"),
        ([{"cards": "10 8"}, {"cards": "A K"}], "Blackjack on a bet of 15, with two players"),
        ([{"cards": "A 6", "toke": "5"}], "Soft 17 against an eight, with a toke"),
        ([{"cards": "10 6", "play": "surrender refused"}], "Surrender on hard 16"),
        ([{"cards": "6 5", "play": "double 2, rescue"}], "Double on hard 11, then surrender"),
        ([{"cards": "6 5", "play": "free double 2"}], "Double on hard 11"),
    ],
)
def test_a_title_tells_what_the_players_do_and_gives_no_answer(seats, title):
    keys = {"dealer": "8 9", "seats": [each | {"bet": "15"} for each in seats], "incident": {"what": "card-exposed"}}
    assert made_title(scenario_in(keys, SHOE)) == title


# What each kind must have among its steps, in an answer key's words.
HAS = {
    "A blackjack on an odd bet": {"natural-pays"},
    "A split with a double": {"split", "double"},
    "A double": {"double"},
    "Split aces": {"split"},
    "Insurance": {"offer-insurance"},
    "Even money": {"even-money"},
    "A surrender": {"surrender"},
    "A request that must be refused": {"refuse"},
    "A toke": {"toke"},
    "A buy-in or change": {"exchange"},
    "A bet outside the limits": {"table-limits"},
    "An incident": {"call-the-floor"},
    "A bonus": {"bonus"},
    "A rescue": {"double", "surrender"},
    "A free double": {"double", "free-double"},
    "A free split": {"split", "free-split"},
    "A free bet that must be refused": {"refuse"},
    "A lammer that loses": {"take"},
    "A 22 for the dealer": {"push", "dealer-22"},
}


@pytest.mark.parametrize("name", built_in_houses())
def test_every_kind_that_a_house_offers_is_dealt_whole_and_sound(tmp_path, name):
    house, rounds = load_house(name), []
    for like in likes_for(house):
        round_ = play_round(house, scenario := deal_like(like, house, random.Random(name)))
        assert HAS.get(like.name, set()) <= {word for step in round_.steps for word in (step.do, step.rule)}
        rounds.append(dealt_keys(scenario, house))
    (tmp_path / "dealt.yaml").write_text(str({"house": name, "scenarios": rounds}), encoding="utf-8")
    assert read_pack(tmp_path / "dealt.yaml").problems == []
    assert ("A side bet that wins" in [each.name for each in likes_for(house)]) == bool(house.side_bets)
    assert len(rounds) >= len(LIKES) - 4


def test_a_soft_17_is_dealt_against_a_hand_that_waits_for_it():
    (like,) = (each for each in LIKES if "soft 17" in each.name)
    house = load_house()
    for seed in range(40):
        steps = [str(step.do) for step in play_round(house, deal_like(like, house, random.Random(seed))).steps]
        assert steps[-1] in ("pay", "take", "push")
