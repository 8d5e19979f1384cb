"""What a sound pack means."""

import json

import pytest

from tests.support.pack_files import EXAMPLE, clean, one_round, only_round, only_steps, write
from tests.support.written_rounds import house, run, steps
from trainer.formats.packs import notation
from trainer.formats.packs.reader import read_pack
from trainer.game.cards import card
from trainer.game.skills import TABLE_SKILLS
from trainer.text.cards import ranks
from trainer.text.rulebook import rulebook

KEY = """[
  {"title": "Blackjack on an odd bet", "net": {"1": "52.50", "4": "-25.00"}, "steps": [
    {"do": "pay", "seat": 1, "hand": 1, "amount": "52.50"},
    {"do": "split", "seat": 4, "hand": 1}, {"do": "double", "seat": 4, "hand": 1, "face": "down"},
    {"do": "stand", "seat": 4, "hand": 1}, {"do": "stand", "seat": 4, "hand": 2},
    {"do": "reveal"}, {"do": "draw"}, {"do": "stop"},
    {"do": "take", "seat": 4, "hand": 2, "amount": "25.00"}, {"do": "push", "seat": 4, "hand": 1}]},
  {"title": "Too much insurance", "net": {"1": "12.50"}, "steps": [
    {"do": "offer-insurance"}, {"do": "limit-insurance", "seat": 1, "amount": "12.50"}, {"do": "peek"},
    {"do": "take", "seat": 1, "wager": "insurance", "amount": "12.50"},
    {"do": "refuse", "seat": 1, "hand": 1}, {"do": "refuse", "seat": 1, "hand": 1},
    {"do": "stand", "seat": 1, "hand": 1},
    {"do": "reveal"}, {"do": "stop"}, {"do": "pay", "seat": 1, "hand": 1, "amount": "25.00"}]}]"""


def test_the_key_lists_every_step_with_a_rule_whatever_the_skills():
    scenarios = json.loads(run("key", write(EXAMPLE), "--json").stdout)["scenarios"]
    cited = {step.pop("rule") for each in scenarios for step in each["steps"]}
    assert [{name: each[name] for name in ("title", "net", "steps")} for each in scenarios] == json.loads(KEY)
    assert cited <= set(rulebook(house()))


def test_the_pack_keeps_its_texts_and_options():
    pack = clean("format: 1\nid: lesson-1\nstrict: yes\n" + EXAMPLE)
    assert (pack.key, pack.intro, pack.pass_mark, pack.strict) == ("lesson-1", "Two rounds and a question.", 90, True)
    assert (pack.entries[0].note, pack.entries[0].skills) == ("Add half the bet.", ("payouts", "signals"))
    (question,) = pack.questions
    assert (question.answer, question.wrong, question.explain) == (
        "First base",
        ("Third base", "The largest bet"),
        "The deal starts on the left.",
    )


def test_only_the_cards_and_the_bets_are_needed():
    pack = clean("scenarios:\n  - dealer: 9 9\n    seats:\n      - {bet: 10, cards: 10 9}\n")
    (entry,) = pack.entries
    assert (pack.title, pack.pass_mark, pack.strict) == ("pack", None, False)
    assert (entry.title, entry.skills, entry.round.house) == ("Round 1", TABLE_SKILLS, house("shoe"))


def test_a_scenario_may_have_its_own_skills():
    pack = clean(EXAMPLE.replace("    dealer: A 6", "    skills: [insurance]\n    dealer: A 6"))
    assert [entry.skills for entry in pack.entries] == [("payouts", "signals"), ("insurance",)]


def test_ids_tell_equal_titles_apart():
    entry = "  - {{id: {}, title: Same, dealer: 9 9, seats: {{bet: 10, cards: 10 9}}}}\n"
    assert [each.key for each in clean("scenarios:\n" + entry.format("a") + entry.format("b")).entries] == ["a", "b"]


def test_a_question_may_have_an_id_and_a_rule():
    (question,) = clean("questions:\n  - {id: q1, rule: Natural Pays, ask: Why, answer: So, wrong: Not}\n").questions
    assert (question.key, question.rule, question.wrong) == ("q1", "natural-pays", ("Not",))


@pytest.mark.parametrize(
    ("written", "options"),
    [("[1,000, 25]", ("1,000", "25")), ("[$1,250, $25]", ("$1,250", "$25")), ("[15,20,25]", ("15", "20", "25"))],
)
def test_a_comma_in_a_questions_options(written, options):
    assert clean(f"questions:\n  - ask: How much\n    answer: 5\n    wrong: {written}\n").questions[0].wrong == options


def test_a_seat_without_a_number_follows_the_one_before_and_play_starts_at_first_base():
    seats = "[{seat: 5, bet: 5, cards: 9 9}, {bet: 6, cards: 9 9}, {seat: 2, bet: 7, cards: 9 9}]"
    round_ = only_round(f"scenarios:\n  - dealer: 9 9\n    seats: {seats}\n")
    assert [(seat.number, seat.bet) for seat in round_.scenario.seats] == [(2, 700), (5, 500), (6, 600)]


@pytest.mark.parametrize(
    ("written", "first", "second"),
    [
        ("A 10", card("A"), card("10")),
        ("T,k", card("10"), card("K")),
        ("10,9", card("10"), card("9")),
        ("Qh, 7♠", card("Q", "h"), card("7", "s")),
        ("[ace, 10D]", card("A"), card("10", "d")),
        ("[10,9]", card("10"), card("9")),
        ("\n          - K\n          - 9c", card("K"), card("9", "c")),
    ],
)
def test_ways_to_write_cards(written, first, second):
    assert only_round(one_round(written)).scenario.seats[0].cards == (first, second)


@pytest.mark.parametrize(
    "play",
    [
        "split 3 K, double 10 for 7.50 / wave",
        "split 3 K,double 10 for 7,50/wave",
        "split 3 K, double 10 for $7.50 /",
        "[split 3 K, double 10 for 7,50 / wave]",
        "\n  - split 3 K\n  - double 10 for 7,50\n  - / stand",
        "|\n  split 3 K\n  double 10 for 7.5 / wave",
    ],
)
def test_ways_to_write_a_play(play):
    assert only_steps(one_round("8 8", f"play: {play}")) == (
        "split 1.1, double 1.1 down, stand 1.1, stand 1.2, reveal, stop, push 1.2, pay 1.1 17.50"
    )


@pytest.mark.parametrize(
    ("play", "hands"),
    [
        ("split 2 3", ["8 2", "8 3"]),
        ("split 8 K, split 3 9", ["8 3", "8 9", "8 K"]),
        ("split 8 K, split 3 9, hit 10 / wave / wave", ["8 3 10", "8 9", "8 K"]),
        ("split 2 8 / split 3 4 / hit 5", ["8 2", "8 3", "8 4 5"]),
    ],
)
def test_split_hands_lie_left_to_right(play, hands):
    assert [ranks(hand.cards) for hand in only_round(one_round("8 8", f"play: {play}")).hands[1]] == hands


def test_a_closed_hand_still_hears_requests():
    assert only_steps(one_round("6 5", "play: double 9, hit refused, says hit, wave")).startswith(
        "double 1.1 down, refuse 1.1, refuse 1.1, stand 1.1, reveal"
    )


@pytest.mark.parametrize(
    ("asked", "second_step"),
    [
        ("yes", "peek, take 1 insurance 5.00"),
        ("3", "peek, take 1 insurance 3.00"),
        ("no", "peek, pay 1.1 15.00"),
        ("even-money", "pay 1.1 10.00"),
        ("9", "limit-insurance 1 insurance 5.00"),
    ],
)
def test_ways_to_ask_for_insurance(asked, second_step):
    written = only_steps(one_round("A K", f"insurance: {asked}", dealer="A 8"))
    assert written.startswith(f"offer-insurance, {second_step}")


@pytest.mark.parametrize("play", ["split 3 Kh, double 10 for 7.50 / says hit, tuck refused", "split 2 3 /  / hit 4"])
def test_a_play_is_written_as_it_is_read(play):
    assert notation.write_play(notation.play(play)) == play


def moved(text, name):
    return clean(text).under(house(name)).entries


def test_another_house_replaces_the_packs_but_not_a_scenarios_own():
    first, second = moved(EXAMPLE, "six-to-five")
    assert (first.round.house, steps(first.round)[:13]) == (house("six-to-five"), "pay 1.1 42.00")
    assert second.round.house.game == "hand-held"


def test_a_note_is_kept_only_while_the_answers_stay_the_same():
    text = one_round("A K").replace("    seats", "    note: Ten pays 15.\n    seats")
    assert [moved(text, name)[0].note for name in ("hand-held", "six-to-five")] == ["Ten pays 15.", ""]


def test_dealer_cards_that_another_house_needs_come_from_a_seeded_shoe():
    text = one_round(dealer="6 A", top="house: hand-held")
    (entry,), (again,) = moved(text, "shoe"), moved(text, "shoe")
    assert ranks(entry.round.dealer).startswith("6 A ")
    assert (entry.round.dealer, entry.round.notes, entry.notice) == (again.round.dealer, (), "")


def test_dealer_cards_that_another_house_does_not_need_are_dropped():
    (entry,) = moved(one_round(dealer="6 A 4"), "hand-held")
    assert (steps(entry.round), entry.notice) == ("stand 1.1, reveal, stop, pay 1.1 10.00", "")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (one_round("5 3", "play: double 9"), "european"),
        (one_round("10 6", "play: surrender refused"), "hand-held"),
        (one_round(bet="10.25"), "six-to-five"),
    ],
)
def test_a_round_that_no_longer_fits_keeps_the_packs_house_and_says_so(text, name):
    (entry,) = moved(text, name)
    assert entry.round.house == house("shoe")
    assert entry.notice == f"This round does not fit {house(name).name}, so it is dealt under Shoe game."
    assert entry.notice in run("key", "pack.yaml", "--house", name).stdout


@pytest.mark.parametrize(
    ("note", "cards", "at", "kept"),
    [
        ("19 beats 18.", "10 9", "european", True),
        ("Turn the hole card over.", "10 9", "european", False),
        ("It wins $15.", "A K", "six-to-five", False),
    ],
)
def test_under_another_house_a_note_stays_only_while_it_is_true(note, cards, at, kept):
    text = one_round(cards, title=f"A round\n    note: {note}", top="intro: A lesson.")
    moved = read_pack(write(text)).under(house(at))
    assert moved.entries[0].note == note * kept
    assert moved.intro.startswith(f"A lesson.\n\nYou are dealing under {house(at).name}.")
    assert read_pack(write(text)).under(house()).intro == "A lesson."
