"""Each error and warning of a pack, with its line and its fix."""

import pytest

from tests.support.pack_files import BET, CARDS, DEALER, PLAY, assert_problem, one_round, read
from tests.support.written_rounds import steps

SEAT = "      - {bet: 10, cards: 10 9}\n"
QUESTION = "questions:\n  - ask: Why\n    answer: So\n"


@pytest.mark.parametrize(
    ("cards", "play", "cause", "fix"),
    [
        ("10 6", "hti 5", "'hti' is not a request", "'hit'"),
        ("10 6", "hold", "'hold' is not a request", "'stand'"),
        ("10 6", "5", "'5' is not a request", "before its cards"),
        ("10 6", "says wave", "not something that a player says", "stand"),
        ("10 6", "hit Z", "'z' is not a card", "A, 2 to 10"),
        ("10 6", "double 2 3", "wrong number of cards", "double 5, hit 3"),
        ("8 8", "split 3", "wrong number of cards", "split 3 K"),
        ("10 6", "hit 2 wave", "two requests", "comma"),
        ("10 6", "hit 2; wave", "semicolon", "comma"),
        ("10 6", "hit: 2", "colon", "Leave the colon out"),
        ("10 6", "hit 2 for 5", "Only a double or a split", "'for'"),
        ("6 5", "double 9 down", "'down' is not a card", "Leave it out"),
        ("6 5", "double 9 for", "no amount", "for 15"),
        ("6 5", "double 9 for 0", "not above 0", "larger"),
        ("6 5", "double 9 for 5.10", "$5.10 is not a multiple of $0.25", "round_to"),
        ("6 5", "double for 20 refuse", "'refuse'", "'refused'"),
        ("10 6", "surrender refuzed", "'refuzed'", "'refused'"),
        ("10 6", "scrape 2", "not allowed", "'scrape refused'"),
        ("10 6", "scrape 2 refused", "not allowed", "'scrape refused'"),
        ("A K", "double 2", "A K (blackjack) is not allowed", "'double refused'"),
        ("10 6", "wave 2", "gets none", "Take the card out"),
        ("10 6", "says hit 2", "gets none", "hit signal"),
        ("10 6", "hit refused", "is allowed here", "Take out 'refused'"),
        ("10 6", "wave refused", "is allowed here", "Take out 'refused'"),
        ("10 6", "hit", "lacks its cards", "'hit 5'"),
        ("8 8", "split / wave", "lacks its cards", "'split 3 K'"),
        ("8 8", "split 2 3, hit 4", "2 hands, but 'play' has 1 part", "one part for each hand"),
        ("8 8", "split 8 3, split 2 2 / wave", "3 hands, but 'play' has 2 parts", "one part for each hand"),
        ("10 6", "wave / wave", "1 hand, but 'play' has 2 parts", "one part for each hand"),
        ("10 6", "wave, hit 2", "after the hand has finished", "Take it out"),
        ("10 6", "hit K, hit refused", "(26, bust)", "Take it out"),
        ("10 6", "hit K, says stand", "after the hand has finished", "Take it out"),
    ],
)
def test_errors_in_a_play(cards, play, cause, fix):
    assert_problem(one_round(cards, f"play: {play}"), PLAY, cause, fix)


@pytest.mark.parametrize(
    ("dealer", "cards", "asked", "cause", "fix"),
    [
        ("9 9", "10 9", "5", "only when the dealer's up card is an ace", "Add 'refused'"),
        ("K 9", "A K", "even-money", "only when the dealer's up card is an ace", "Add 'refused'"),
        ("A 9", "10 9", "5 refused", "Insurance is allowed", "Take out 'refused'"),
        ("A 9", "10 9", "50 refused", "too much is cut back", "Take out 'refused'"),
        ("A 9", "A K", "even-money refused", "Even money is allowed", "Take out 'refused'"),
        ("A 9", "10 9", "no refused", "nothing can be refused", "amount or yes"),
        ("A 9", "10 9", "-5", "not above 0", "minus"),
        ("A 9", "10 9", "1.10", "not a multiple", "round_to"),
        ("A 9", "A K", "even-mony", "not an insurance bet", "'even-money'"),
    ],
)
def test_errors_in_insurance(dealer, cards, asked, cause, fix):
    assert_problem(one_round(cards, f"insurance: {asked}", dealer=dealer), PLAY, cause, fix)


ERRORS = [
    (one_round(dealer="9"), DEALER, "needs a hole card", "Add a card"),
    (one_round(dealer="9 7"), DEALER, "9 7 (16) and must draw", "Add a card"),
    (one_round(dealer=""), DEALER, "needs 'dealer'", "dealer: 10 7"),
    (one_round(bet=""), BET, "needs 'bet'", "bet: 25"),
    (one_round(bet="0"), BET, "not above 0", "larger"),
    (one_round(bet="-5"), BET, "not above 0", "minus"),
    (one_round(bet="ten"), BET, "'ten' is not an amount", "37.50"),
    (one_round(bet="10.10"), BET, "not a multiple of $0.25", "round_to"),
    (one_round(bet="1.000"), BET, "'1.000' is ambiguous", "Write 1000"),
    (one_round(bet="[10]"), BET, "single value", "one line"),
    (one_round("10"), CARDS, "has 1 card", "first two"),
    (one_round("10 5 bust"), CARDS, "10 5 is 15", "Add the card"),
    (one_round("17"), CARDS, "'17' is not a card", "not the total"),
    (one_round("9 kign"), CARDS, "'kign' is not a card", "Did you mean 'K'?"),
    (one_round("A ?"), CARDS, "needs every card", "Write a card"),
    (one_round("\n          - A\n          - Z"), CARDS + 2, "'Z' is not a card", "A, 2 to 10"),
    (one_round("As As", top="house: {decks: 1}"), CARDS, "more copies of As than 1 deck holds", "decks"),
    (one_round("9 9", "play: split 9 2", top="house: {decks: 1}"), PLAY, "more copies of 9", "decks"),
    (one_round("8 8", "play:\n  - split 2 3\n  - wave / hit 2\n  - hti 4"), PLAY + 3, "'hti'", "'hit'"),
    (one_round("8 8", "play:\n  - split 2 3\n  - / hit 2\n  - double 4"), PLAY + 3, "not allowed", "refused"),
    (one_round("8 8", "play:\n  - says hit\n  - double 4 for 1.10"), PLAY + 2, "not a multiple", "round_to"),
    (one_round("8 8", "play:\n  - hit 2\n  - hit: 3"), PLAY + 2, "holds a colon", "without"),
    (one_round(more="seat: 8"), PLAY, "from 1 to 7", "whole number"),
    (one_round(more="seat: 0"), PLAY, "from 1 to 7", "whole number"),
    (one_round() + "      - bet: 10\n        seat: 1\n        cards: 9 9\n", 10, "already a seat 1", "another number"),
    (one_round(more="seat: 7") + SEAT, 9, "would be seat 8", "Number it"),
    (one_round(more="plya: wave"), PLAY, "'plya' is not a key of a seat", "'play'"),
    (one_round(more="dealer: 9 9"), PLAY, "not a key of a seat", "belongs to the scenario"),
    (one_round(more="Bet: 5"), PLAY, "already set on line 6", "Keep one"),
    (one_round() + "    play: wave\n", 9, "not a key of a scenario", "belongs to a seat"),
    (one_round() + "      - {bet: 5, cards: 9 2, play: hit 8, wave}\n", 9, "'wave' is not a key", "in quotes"),
    (one_round(top="soft_17: stand"), 1, "not a key of a pack", "under 'house:'"),
    (one_round(top="titel: Mine"), 1, "not a key of a pack", "'title'"),
    (one_round(top="house: handheld"), 1, "no house 'handheld'", "'hand-held'"),
    (one_round(top="house: houses/mine.yaml"), 1, "no house", "Check the path"),
    (one_round(top="skills: payout"), 1, "'payout' is not one of the choices", "'payouts'"),
    (one_round(top="strict: maybe"), 1, "neither yes nor no", "yes or no"),
    (one_round(top="pass_mark: 101"), 1, "not a pass mark", "0 to 100"),
    (one_round(top="pass_mark: 0.9"), 1, "per cent", "Write 90."),
    (one_round(top="format: one"), 1, "not a known format", "format: 1"),
    (one_round(top="format: 2", more="side_bet: 5"), 1, "format 2", "Upgrade"),
    (one_round(top="format: 1.1"), 1, "format 1.1", "Upgrade"),
    (one_round() + f"  - title: A round\n    dealer: 9 9\n    seats:\n{SEAT}", 9, "already used on line 3", "'id'"),
    (one_round(title="Round 2") + f"  - dealer: 9 9\n    seats:\n{SEAT}", 9, "With no title", "'id'"),
    ("title: Nothing\n", 1, "no scenarios and no questions", "scenarios:"),
    ("# only a comment\n", 1, "empty", "starter"),
    ("- 1\n- 2\n", 1, "not laid out as a pack", "keys and values"),
    ("scenarios:\n  - dealer: 9 9\n    seats:\n      -\n", 4, "seats is empty", "a bet and cards"),
    (QUESTION, 2, "needs 'wrong'", "wrong: ["),
    (QUESTION + "    wrong: [so, Not]\n", 4, "match", "Change one"),
    (QUESTION + "    wrong: [a, b, c, d, e, f, g, h, i]\n", 4, "9 wrong options", "1 to 8"),
    (QUESTION + "    wrong: [1,500, 20]\n", 4, "'1,500' could be one option or two", "quotes"),
    (QUESTION + "    wrong: [12,50, 20]\n", 4, "'12,50' could be one option or two", "quotes"),
    (QUESTION + "    wrong: [Not]\n    rule: natural-pay\n", 5, "'natural-pay'", "'natural-pays'"),
]


@pytest.mark.parametrize(("text", "line", "cause", "fix"), ERRORS, ids=[case[2] for case in ERRORS])
def test_other_errors(text, line, cause, fix):
    assert_problem(text, line, cause, fix)


WARNINGS = [
    (one_round(more="play: surrender"), PLAY, "will be refused", "'surrender refused'", "refuse 1.1, stand 1.1"),
    (one_round(more="insurance: even-money", dealer="A 7"), PLAY, "Even money is not", "'refused'", "refuse 1 insur"),
    (one_round(more="play: wave, wave"), PLAY, "'wave' is ignored", "Take it out", "stand 1.1, reveal"),
    (one_round(more="play: hit K, wave"), PLAY, "(29, bust)", "Take it out", "take 1.1 10.00, reveal"),
    (one_round(more="play: surrender, tuck", top="house: hand-held"), PLAY, "ignored", "Take it out", "5.00, reveal"),
    (one_round(dealer="9 9 4 K"), DEALER, "4 K is never dealt", "Take it out", "reveal, stop"),
    (one_round(more="play: hit 2", dealer="K A"), PLAY, "never reached", "Take it out", "peek, reveal, take"),
    (one_round(bet="2"), BET, "outside the table's limits", "min_bet", "pay 1.1 2.00"),
    (one_round(bet="5001"), BET, "$5 to $5,000", "max_bet", "pay 1.1 5001.00"),
    (one_round(more="paid: 99"), PLAY, "'paid' belongs to a record", "check", "pay 1.1 10.00"),
    (one_round(more="insurance_paid: 9"), PLAY, "belongs to a record", "check", "pay 1.1 10.00"),
    (one_round(more="saw: no-peek"), PLAY, "belongs to a record", "check", "pay 1.1 10.00"),
    (one_round(title="Seat #3"), 3, "'#3' is dropped", "quotes", "pay 1.1 10.00"),
    (one_round(top="skills: insurance"), 3, "nothing in it is graded", "'skills'", "pay 1.1 10.00"),
    (one_round() + QUESTION + "    wrong: This, That\n", 12, "read as one option", "[one, another]", "pay"),
]


@pytest.mark.parametrize(("text", "line", "cause", "fix", "dealt"), WARNINGS, ids=[case[2] for case in WARNINGS])
def test_a_warning_leaves_the_round_playable(text, line, cause, fix, dealt):
    (entry,) = assert_problem(text, line, cause, fix, warning=True).entries
    assert dealt in steps(entry.round)


MANY = """\
title: Lesson: one
skills: payout, drws
scenarios:
  - title: Bad values
    dealer: X Y
    seats:
      - bet: 10.10
        cards: 10 9
      - bet:10
        cards: 10 9
        play: hti, hit Z
  - title: 'One bad seat
    dealer: 9 2
    seats:
      - bet: ten
        cards: 10 9
        paid: 10
      - bet: 10
        cards: 6 5
        play: double
      - bet: 10
        cards: 10 9
"""


def test_every_problem_is_reported_in_one_run_in_the_order_of_the_file():
    expected = [
        (1, "colon"),
        (2, "'payout'"),
        (2, "'drws'"),
        (5, "'X'"),
        (5, "'Y'"),
        (7, "multiple"),
        (9, "no space"),
        (11, "'hti'"),
        (11, "'z'"),
        (12, "not closed"),
        (13, "must draw"),
        (15, "'ten'"),
        (17, "record"),
        (20, "lacks its cards"),
    ]
    problems = read(MANY).problems
    assert [problem.line for problem in problems] == [line for line, _ in expected]
    assert [cause for (_, cause), problem in zip(expected, problems, strict=True) if cause not in problem.cause] == []


def test_a_colon_in_every_title_is_reported_for_each():
    entry = "  - title: Round N: a tie\n    dealer: 9 9\n    seats:\n" + SEAT
    problems = read("scenarios:\n" + "".join(entry.replace("N", str(n)) for n in range(300))).problems
    assert [problem.line for problem in problems] == list(range(2, 206, 4))
    assert problems[-1].cause.startswith("There are 250 more errors")


def test_a_list_of_layout_faults_that_is_cut_short_says_so():
    problems = read("title: x\n" + "".join(f"key{n}: @\n" for n in range(150))).problems
    assert "too many faults" in problems[0].cause


@pytest.mark.parametrize(("dealer", "bad_seat"), [("9 2", "play: hit"), ("9 2 9", "play: hti K")])
def test_an_error_in_a_seat_brings_no_guess_about_the_dealers_cards(dealer, bad_seat):
    text = one_round(more=bad_seat, dealer=dealer) + "      - {bet: 10, cards: A K}\n"
    assert [problem.line for problem in read(text).problems] == [PLAY]


def test_a_broken_round_is_left_out_and_the_sound_ones_stay():
    pack = read(one_round(bet="x") + f"  - title: Sound\n    dealer: 9 9\n    seats:\n{SEAT}")
    assert ([entry.title for entry in pack.entries], len(pack.errors)) == (["Sound"], 1)
