"""Files as people type and save them, and the limits."""

import codecs
import random
import re

import pytest

from tests.support.pack_files import (
    BET,
    CARDS,
    EXAMPLE,
    assert_problem,
    clean,
    meaning,
    one_round,
    only_round,
    read,
    write,
)
from tests.support.written_rounds import BUILT_IN_HOUSES, run
from trainer.formats.houses.reader import load_house
from trainer.formats.problems import CONTROL
from trainer.reports.answer_key import key_json, key_lines

ACCENTED = EXAMPLE.replace("Naturals and splits", "Café’s naturals – €")


@pytest.mark.parametrize(
    "saved",
    [
        ACCENTED.replace("\n", "\r\n").encode(),
        ACCENTED.replace("\n", "\r").encode(),
        ACCENTED.encode("utf-8-sig"),
        ACCENTED.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + ACCENTED.encode("utf-16-be"),
        ACCENTED.encode("utf-16-le"),
        ACCENTED.encode("cp1252"),
    ],
    ids=["crlf", "cr", "utf-8 mark", "utf-16", "utf-16 big-endian", "utf-16 unmarked", "windows-1252"],
)
def test_encodings_and_line_ends(saved):
    assert meaning(saved) == meaning(ACCENTED)


@pytest.mark.parametrize(
    ("usual", "typed"),
    [
        ("pass_mark: 90", "Pass Mark: 90%"),
        ("pass_mark", "PASS-MARK"),
        ("scenarios", "Scenarios"),
        ("house: shoe", "house: SHOE"),
        ("house: shoe", "house: ｓｈｏｅ"),
        ("house: shoe", "house:"),
        ("payouts, signals", "[Payouts, SIGNALS]"),
        ("based_on: hand-held", "Based On: Hand_Held"),
        ("surrender: no", "surrender: False"),
        ("surrender: no", "surrender: OFF"),
        ("bet: 25", "bet: $25"),
        ("bet: 25", "bet: 25.00"),
        ("bet: 25", "bet: “25”"),
        ("bet: 25", "bet:\t25  "),
        ("bet: 25", "bet:\u00a025"),
        ("A K", "a k"),
        ("A K", "‘A’ “K”"),
        ("A K", "A K\n        play:\n        insurance: 0\n        seat: ~"),
        ("split 3 K, double 10 for 15 / wave", "SPLIT 3 k, Double T FOR “$15” / Wave"),
        ("surrender refused, says stand", "Surrender REFUSED, Says-Stand"),
        ("title: Naturals", "---\nid:\nstrict:\nformat:\ntitle: Naturals"),
        ("scenarios:\n", "scenarios:\n\t\n\t# a comment\n"),
    ],
)
def test_the_same_as_the_clean_file(usual, typed):
    assert usual in EXAMPLE
    assert meaning(EXAMPLE.replace(usual, typed)) == meaning(EXAMPLE)


def test_a_pack_pasted_with_its_code_fence():
    assert meaning(f"```yaml\n{EXAMPLE}```\n") == meaning(EXAMPLE)


@pytest.mark.parametrize(
    ("typed", "cents"),
    [
        ("1,000", 100_000),
        ("12,50", 1250),
        ("1,210.50", 121_050),
        ("1.210,50", 121_050),
        ("1 000", 100_000),
        ("€ 7,5", 750),
        ("010", 1000),
        ("25 USD", 2500),
    ],
)
def test_amounts_on_a_line_and_in_braces(typed, cents):
    in_braces = f"scenarios:\n  - dealer: 9 9\n    seats: [{{bet: {typed}, cards: 10 9}}]\n"
    assert [only_round(text).scenario.seats[0].bet for text in (one_round(bet=typed), in_braces)] == [cents, cents]


@pytest.mark.parametrize("typed", ["6:5", "6 to 5", "6/5", "'6 : 5'", "6-TO-5", "“6:5”"])
def test_odds(typed):
    assert only_round(one_round("A K", top=f"house:\n  blackjack pays: {typed}")).net() == {1: 1200}


@pytest.mark.parametrize(
    ("typed", "meant"), [("yes", True), ("TRUE", True), ("On", True), ("No", False), ("false", False), ("off", False)]
)
def test_yes_and_no(typed, meant):
    assert clean(one_round(top=f"strict: {typed}")).strict is meant


def test_text_that_looks_like_another_type_stays_text():
    assert [clean(one_round(title=title)).entries[0].title for title in ("3:2", "no", "7.50")] == ["3:2", "no", "7.50"]


def test_a_hash_in_a_block_of_text_survives_a_tab_elsewhere():
    assert clean(one_round(bet="\t10", top="intro: |\n  One\n  # Two\n  Three")).intro == "One\n# Two\nThree"


def test_anchors_aliases_and_merges():
    pack = clean(
        "scenarios:\n"
        "  - &first {title: One, dealer: &dealer 9 9, seats: [&seat {bet: 10, cards: 10 9}]}\n"
        "  - {<<: *first, title: Two}\n"
        "  - {title: Three, dealer: *dealer, seats: [*seat, {bet: 25, <<: *seat}]}\n"
    )
    assert [entry.round.net() for entry in pack.entries] == [{1: 1000}, {1: 1000}, {1: 1000, 2: 2500}]


REFUSED = [
    (one_round().replace("        cards", "\t\t\t\tcards"), CARDS, "indented with a tab", "spaces"),
    (one_round().replace("        cards", "\u00a0" * 8 + "cards"), CARDS, "no-break space", "spaces"),
    (one_round(title="Lesson 1: ties"), 3, "holds a colon", "quotes"),
    (one_round(title="A\x07round"), 3, "control character (U+0007)", "Delete it"),
    (one_round(title='"\\e[31mred"'), 3, "control character", "single quotes"),
    (one_round(title="'Tis a round"), 3, "not closed", "Close it"),
    (one_round(title="'Tis a round") + "    note: The dealer's 18\n", 3, "not closed", "Close it"),
    (one_round(title='"A round') + '    note: "Two"\n', 3, "not closed", "Close it"),
    (one_round(title="@ the table"), 3, "meaning in YAML", "quotes"),
    (one_round(title="*new"), 3, "refers to nothing", "quotes"),
    (one_round(title="!new"), 3, "starts with !", "quotes"),
    (one_round("[10, 9"), CARDS, "not closed", "Close it"),
    (one_round().replace("bet: 10", "bet:10"), BET, "no space after the colon", "'- bet: 10'"),
    (one_round().replace("cards: 10", "cards:10"), CARDS, "no space after the colon", "'cards: 10 9'"),
    (one_round().replace("- bet", "-bet"), BET, "no space after the dash", "'- bet: 10'"),
    (one_round().replace("cards", " cards"), CARDS, "indented further", "Line up"),
    (one_round().replace(" cards", "cards"), CARDS, "does not line up", "same number of spaces"),
    (one_round(more="hit 5\nseat: 1"), 8, "not a key and a value", "key: value"),
    (one_round() + "---\ntitle: More\n", 9, "second document", "dashes"),
    (b"PK\x03\x04...", 1, "not plain text", "Save it as plain text"),
    (b"title: a\nintro: \x81\n", 2, "known encoding", "UTF-8"),
]


@pytest.mark.parametrize(("text", "line", "cause", "fix"), REFUSED, ids=[case[2] for case in REFUSED])
def test_what_cannot_be_forgiven_is_explained(text, line, cause, fix):
    assert_problem(text, line, cause, fix)


def test_a_repair_that_does_not_take_is_not_tried_again():
    assert_problem('- "b: "x@@\nx', 1, "meaning in YAML", "quotes")


def test_a_play_of_over_200_requests():
    assert len(only_round(one_round(more="play: " + "says hit, " * 200)).steps) == 204
    assert_problem(one_round(more="play: " + "says hit, " * 201), 8, "more than 200 requests", "one seat")


def test_a_file_over_20_mb():
    assert_problem(b"#" * 20_000_001, 0, "over 20 MB", "Split it")


@pytest.mark.parametrize("levels", [32, 100_000])
def test_nesting_over_32_levels(levels):
    assert_problem("title: Deep\nintro: " + "[" * levels + "]" * levels, 2, "more than 32 levels", "Flatten")


def test_nesting_of_32_levels_is_read():
    assert_problem(one_round(top="intro: " + "[" * 31 + "x" + "]" * 31), 1, "single value", "one line")


def test_nesting_through_an_alias():
    assert_problem(f"a: &a {'[' * 20}{']' * 20}\nb: {'[' * 20}*a{']' * 20}\n", 2, "more than 32 levels", "Flatten")


def test_aliases_that_expand_past_the_size_limit():
    levels = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]\n" for n in range(12))
    assert_problem(f"a0: &a0 [ha, ha, ha]\n{levels}", 7, "past 20 MB", "fewer")


def test_the_largest_amount():
    assert only_round(one_round(bet="1,000,000,000", top="house: {max_bet: 1000000000}")).net() == {1: 10**11}
    for bet in ("1,000,000,000.25", "9" * 5000):
        assert_problem(one_round(bet=bet), BET, "over 1,000,000,000", "smaller")


SCRAPS = [
    *"[]{}:,/-#&*!|>'\"%@\\\t\n \x00\x1b\u00a0\u2028é♠٣²",
    "",
    ": ",
    "- ",
    "<<: ",
    "&a ",
    "*a",
    "? ",
    "---\n",
    "~",
    "[]",
    "{}",
    "A",
    "K",
    "8",
    "0",
    "-1",
    "1.000",
    "1,0",
    "9" * 30,
    "split",
    "split 8 8",
    "double",
    "for",
    "refused",
    "says",
    "hit 5",
    "even-money",
    "yes",
    "seats",
    "play",
    "house",
    "chips",
    "based_on",
    "pack.yaml",
    "format",
    "wrong",
]


def mutated(rng, text):
    pieces = re.findall(r"\w+|\W", text) if rng.random() < 0.8 else text.splitlines(keepends=True)
    words = [index for index, piece in enumerate(pieces) if piece.strip()]
    for _ in range(rng.randint(1, 3)):
        at = rng.choice(words)
        pieces[at] = rng.choice((rng.choice(SCRAPS), pieces[at] + rng.choice(SCRAPS), rng.choice(pieces), ""))
    return "".join(pieces)


def assert_well_told(problems, text):
    for problem in problems:
        assert 0 <= problem.line <= text.count("\n") + 1, text
        assert problem.cause, text
        assert problem.fix, text
        assert not CONTROL.search(str(problem)), text


def test_no_mutation_of_a_pack_gives_a_traceback():
    rng, sound, houses = random.Random(1), 0, [load_house(name) for name in BUILT_IN_HOUSES]
    for number in range(1500):
        text = mutated(rng, EXAMPLE)
        pack = read(text)
        assert_well_told(pack.problems, text)
        assert pack.errors or pack.entries or pack.questions, text
        assert len(key_json([pack.under(houses[number % len(houses)])])["scenarios"]) == len(pack.entries)
        assert "\n".join(key_lines(pack)).startswith(pack.title)
        sound += not pack.errors
    assert 100 < sound < 1400


@pytest.mark.parametrize("name", BUILT_IN_HOUSES)
def test_no_mutation_of_a_houses_own_pack_gives_a_traceback(name):
    rng, sound = random.Random(name), 0
    generated = run("generate", "--house", name, "--seed", 1, "--count", 3).stdout
    assert len(clean(generated).entries) == 3
    for _ in range(150):
        text = mutated(rng, generated)
        pack = read(text)
        assert_well_told(pack.problems, text)
        assert len(key_json([pack])["scenarios"]) == len(pack.entries)
        sound += not pack.errors
    assert 0 < sound < 150


def test_no_mutation_of_a_house_gives_a_traceback():
    rng, codes = random.Random(2), set()
    house = "name: Mine\nbased_on: BASE\ncurrency: kr\nblackjack_pays: 6:5\nmin_bet: 5\nchips: {1: white, 5: red}\n"
    for _ in range(300):
        codes.add(run("rules", write(mutated(rng, house.replace("BASE", rng.choice(BUILT_IN_HOUSES))))).exit_code)
    assert codes == {0, 2}


def test_no_damaged_bytes_give_a_traceback():
    rng = random.Random(3)
    for _ in range(200):
        data = bytearray(EXAMPLE.encode(rng.choice(("utf-8", "utf-16")))[: rng.randint(1, 1500)])
        data[rng.randrange(len(data))] = rng.randrange(256)
        assert run("lint", write(bytes(data))).exit_code in (0, 1)
