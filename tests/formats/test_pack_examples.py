"""A pack's `example`, and the words that `fill_in` takes from the rulebook."""

import pytest

from tests.support.written_rounds import house
from trainer.formats.packs.reader import example_picture, read_pack
from trainer.practice.plans import pack_plan

ROUNDS = "scenarios:\n  - {dealer: 9 9, seats: [{bet: 10, cards: 10 9}]}\n"
EXAMPLE = "example:\n  caption: Pay $30.\n  dealer: K 8\n  seats: [{bet: 20, cards: A J}]\n"


@pytest.fixture
def read(tmp_path):
    def pack(text):
        (tmp_path / "pack.yaml").write_text(text + ROUNDS, encoding="utf-8")
        return read_pack(tmp_path / "pack.yaml")

    return pack


def test_an_example_is_shown_and_never_dealt(read):
    pack = read(EXAMPLE)
    table, caption = example_picture(pack)
    assert ([laid.card.rank for laid in table.seats[0].hands[0].cards], caption) == (["A", "J"], "Pay $30.")
    assert (pack.problems, len(list(pack_plan(pack).items()))) == ([], 1)
    assert example_picture(read("")) is None


@pytest.mark.parametrize(
    ("at", "peeked", "hole_card_up"), [("", None, False), ("pay", False, False), ("stop", False, True)]
)
def test_the_picture_is_of_the_table_just_before_the_step_named(read, at, peeked, hole_card_up):
    table, _ = example_picture(read(f"{EXAMPLE}  at: {at}\n"))
    assert (table.peeked, table.dealer[1].card is not None) == (peeked, hole_card_up)


def test_an_example_moves_to_another_house_only_where_its_caption_stays_true(read):
    pack = read(EXAMPLE)
    assert example_picture(pack.under(house(soft_17="stand")))[0].house == house(soft_17="stand")
    table, caption = example_picture(pack.under(house("six-to-five")))
    assert (table.house, caption) == (house(), "Pay $30.")


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (EXAMPLE + "  at: split\n", 5, "This round has no 'split' step."),
        (EXAMPLE + "  at: pey\n", 5, "Did you mean 'pay'?"),
        (EXAMPLE.replace("A J", "A X"), 4, "'X' is not a card."),
        (EXAMPLE.replace("  caption: Pay $30.\n", ""), 2, "caption"),
        ("example: a blackjack\n", 1, "not laid out as an example"),
        ("fill_in: yes\nintro: Note that {peak}\n", 2, "Did you mean 'peek'?"),
    ],
)
def test_lint_finds_what_is_wrong(read, text, line, said):
    [error] = read(text).errors
    assert (error.line, said in f"{error.cause} {error.fix}") == (line, True)


def test_braces_and_brackets_stay_text_unless_the_pack_asks(read):
    intro = "house: european\nintro: Remember. {dealer-soft-17} [Always.]\n"
    assert read(intro).intro == "Remember. {dealer-soft-17} [Always.]"
    assert read(f"fill_in: yes\n{intro}").intro == "Remember. The dealer stands on soft 17. Always."
