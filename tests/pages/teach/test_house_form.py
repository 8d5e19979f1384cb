"""The forms of a house: every setting, and what saving does to a file that was written by hand."""

import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.every_setting import SETTINGS
from tests.support.house_forms import HouseTeacher, write
from trainer.formats.houses.reader import load_house
from trainer.formats.houses.settings import write_setting
from trainer.game.floor import CallId, Mishap
from trainer.game.house import Chip
from trainer.game.money import Odds
from trainer.game.value import replace
from trainer.library.own_files import lint
from trainer.teaching.houses.form import FORM

LABELS = {each.name: each.words.label for each in FORM}
AGAINST_FREE_BETS = {"rescue": "no", "late_blackjack_takes": "all"}  # each with the value that suits them
BY_HAND = """\
# From the sign at table 4
Name: Harbour   # as on the door
based on: Main Floor
soft 17: hits
blackjack_pays: 3:2
chips:
  $1: white   # the old ones
  $5.00: fire red
  25: green
side bets:
  Perfect Pairs:
    max: $25   # raised in May
    pays:
      perfect: 25
      colored: 12:1
      pair: 6
  buster: no
calls:
  color up: yes  # always
  change: $100
"""


def test_every_setting_takes_every_value_and_changes_nothing_else(tmp_path):
    teacher = HouseTeacher(tmp_path)
    assert set(SETTINGS) - set(LABELS) == {
        "bonuses",
        "chips",
        "side_bets",
        "calls",
        "approvals",
        "call_words",
        "remedies",
    }
    for name, label in LABELS.items():
        for value in SETTINGS[name]:
            wanted = replace(teacher.house, **{name: value})
            typed, options = write_setting(wanted, name), teacher.fields[label]["options"]
            assert not options or typed in [each["value"] for each in options]
            assert teacher.set(label, typed).house == wanted
        if name in AGAINST_FREE_BETS:
            teacher.set(label, AGAINST_FREE_BETS[name])


def test_what_a_field_shows_can_be_sent_back_and_saves_nothing(tmp_path):
    teacher = HouseTeacher(tmp_path, BY_HAND)
    for way in ("Rules", "Chips", "Calls", "Side bets", "Perfect Pairs"):
        for label, field in teacher.press(way).fields.items():
            if label == field["name"]:
                teacher.set(label, field["value"])
    assert teacher.saved == BY_HAND


@pytest.mark.parametrize(
    ("key", "setting", "chosen"), [("dealer stands on soft 17", "soft_17", "hit"), ("push on 22", "dealer_22", "busts")]
)
def test_a_line_that_states_a_rule_is_changed_to_no(tmp_path, key, setting, chosen):
    teacher = HouseTeacher(tmp_path, f"name: Harbour\n{key}: yes\n")
    assert getattr(teacher.set(LABELS[setting], chosen).house, setting) == chosen
    assert teacher.saved == f"name: Harbour\n{key}: no\n"


NEW_SETTINGS = '''
import sys, types
from pathlib import Path

source = Path("trainer/game/house.py").read_text(encoding="utf-8").replace("    case_bets:", """\\
    dealer_smiles: bool = False
    burn_card: Literal["face-down", "face-up"] = "face-down"
    seats_in_use: Annotated[int, range(5, 8)] = 7
    ante: Amount = 0
    suited_pays: Odds = Odds(2, 1)
    case_bets:""")
sys.modules["trainer.game.house"] = module = types.ModuleType("trainer.game.house")
exec(source, vars(module))
from tests.support.house_forms import HouseTeacher

teacher = HouseTeacher(Path(sys.argv[1]))
for label, typed in (
    ("Dealer smiles", "yes"), ("Burn card", "face-up"), ("Seats in use", "5"), ("Ante", "$0.50"), ("Suited pays", "3:1")
):
    field = teacher.set(label, typed).fields[f"Other rules: {label}"]
    print(field["kind"], *(each["label"] for each in field["options"]), sep="/")
'''


def test_a_new_setting_appears_by_itself_with_the_right_field(tmp_path):
    command = [sys.executable, "-c", NEW_SETTINGS, tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[3], check=False)
    assert done.stdout.split("\n") == ["tick", "choice/Face down/Face up", "choice/5/6/7", "number", "line", ""], done
    assert (tmp_path / "houses/harbour.yaml").read_text() == (
        "name: Harbour\ndealer_smiles: yes\nburn_card: face-up\nseats_in_use: 5\nante: 0.50\nsuited_pays: 3 to 1\n"
    )


@pytest.mark.parametrize(
    ("way", "label", "typed", "old", "new"),
    [
        ([], "Soft 17", "stand", "soft 17: hits", "soft 17: stand"),
        ([], "Name", "Quay", "Name: Harbour ", "Name: Quay "),
        ([], "Number of decks", "8", "$100\n", "$100\ndecks: 8\n"),
        (["Chips"], "The $5 chip", "blue", "fire red", "blue"),
        (["Chips"], "Value of the new chip", "$20", "green\n", "green\n  20: blue\n"),
        (["Calls"], "Call “Change” from", "250", "$100", "250"),
        (["Side bets", "Perfect Pairs"], "Pair of one colour", "10", "12:1", "10 to 1"),
        (["Side bets", "Perfect Pairs"], "Largest bet", "50", "$25", "50"),
        (["Side bets"], "Side bets on the felt", "perfect-pairs\nbuster", "buster: no", "buster: yes"),
    ],
)
def test_a_change_touches_only_its_own_line(tmp_path, way, label, typed, old, new):
    teacher = HouseTeacher(tmp_path, BY_HAND).press(*way).set(label, typed)
    changed = teacher.saved
    assert changed == BY_HAND.replace(old, new)
    assert teacher.press("Undo").saved == BY_HAND
    assert teacher.press("Redo").saved == changed


@pytest.mark.parametrize(
    ("label", "typed", "said"),
    [
        ("Smallest bet", "ten", "'ten' is not an amount."),
        ("Smallest bet", "", "This cannot be left empty. It is still $5."),
        ("Smallest bet", "6000", "The smallest bet, $6,000, would be more than the largest, $5,000."),
        ("Blackjack pays", "150%", "is not odds"),
        ("Totals that may double", "11 to 9", "is not a range of totals"),
        ("Name", "uk GAME", "There is already a house with this name."),
        ("Name", "x" * 61, "too long"),
    ],
)
def test_a_bad_value_is_explained_and_not_saved(tmp_path, label, typed, said):
    teacher = HouseTeacher(tmp_path)
    assert said in (problem := teacher.fill(label, typed))
    assert not re.search(r"\w_\w|\w: ", problem)
    assert teacher.saved == "name: Harbour\n"


def test_a_limit_waits_for_the_other_and_then_both_are_saved(tmp_path):
    teacher = HouseTeacher(tmp_path)
    assert teacher.fill("Smallest bet", "10000")
    teacher.set("Number of decks", "2").set("Largest bet", "50000")
    assert (teacher.house.min_bet, teacher.house.max_bet, teacher.house.decks) == (10000_00, 50000_00, 2)
    assert teacher.fields["Smallest bet"]["problem"] == ""
    assert teacher.fill("Largest bet", "20")
    teacher.press("Chips", "Rules").set("Smallest bet", "10")
    assert teacher.house.max_bet == 50000_00


def test_a_spelling_that_rests_on_another_setting_does_not_hold_it_fast(tmp_path):
    teacher = HouseTeacher(tmp_path, "name: Harbour\ncurrency: zł\nmin_bet: 20 zł\nsurrender: late surrender\n")
    teacher.set("When the dealer peeks", "none").set("Currency sign", "€")
    assert teacher.saved == "name: Harbour\ncurrency: €\nmin_bet: 20\nsurrender: yes\nhole_card: none\n"


def test_a_warning_is_in_the_forms_words(tmp_path):
    teacher = HouseTeacher(tmp_path).set("Smallest amount paid", "0.10")
    assert "Add a smaller chip, or raise “Smallest amount paid”." in teacher.text


def test_the_felt_the_rulebook_and_the_differences_follow(tmp_path):
    teacher = HouseTeacher(tmp_path).set("Largest bet", "500").set("Blackjack pays", "6:5")
    assert "BLACKJACK PAYS 6 TO 5" in teacher.blocks("feltview")[0]["picture"]["headlines"]
    just_changed = teacher.blocks("entries")[0]
    assert just_changed["title"] == "Just changed in the rulebook"
    assert "6 to 5" in dict(just_changed["entries"])["What a blackjack wins"]
    assert teacher.fields["Largest bet"]["help"] == "In Shoe game, this is “$5,000”."
    (table,) = teacher.press("Chips", "Remove $2.50", "Differences").blocks("datatable")
    assert [[cell["text"] for cell in row] for row in table["rows"]] == [
        ["Largest bet", "$500", "$5,000"],
        ["Blackjack pays", "6 to 5", "3 to 2"],
        ["The $2.50 chip", "None", "Pink"],
    ]


def test_edges_are_the_published_ones_and_follow_the_decks(tmp_path):
    """The Wizard of Odds gives 3.24% for 21+3 at 9 to 1 with six decks, and 7.26% with two."""
    teacher = HouseTeacher(tmp_path).press("Side bets").set("Side bets on the felt", "21+3")
    assert teacher.buttons["21+3"]["status"] == "House edge 3.24%"
    teacher.press("Rules").set("Number of decks", "2").press("Side bets")
    assert teacher.buttons["21+3"]["status"] == "House edge 7.26%"


@pytest.mark.parametrize(
    ("bet", "decks", "option"),
    [
        ("Perfect Pairs", 6, "25, 12, 5 (house edge 9.97%)"),
        ("Lucky Ladies", 8, "1000, 200, 25, 10, 4 (house edge 16.73%)"),
        ("Match the Dealer", 2, "19, 4 (house edge 3.31%)"),
        ("Lucky Lucky", 6, "200, 100, 50, 30, 10, 3, 2, 2 (house edge 5.31%)"),
        ("Royal Match", 1, "10, 3 (house edge 3.77%)"),
    ],
)
def test_a_known_table_has_its_published_edge(tmp_path, bet, decks, option):
    teacher = HouseTeacher(tmp_path, f"name: Harbour\ndecks: {decks}\nside_bets: [{bet}]\n").press("Side bets", bet)
    assert option in [each["label"] for each in teacher.fields["A known pay table"]["options"]]


def test_a_pay_table_is_chosen_or_typed_and_warns_of_the_players_advantage(tmp_path):
    """With eight decks, 7, 8 and 16 of the other 415 cards make each kind of pair."""
    teacher = HouseTeacher(tmp_path, "name: Harbour\ndecks: 8\nside_bets: [perfect-pairs, buster]\n")
    teacher.press("Side bets", "Buster: Move up", "Perfect Pairs").set("A known pay table", "30, 10, 5")
    assert "With 8 decks, the house edge is 3.37%." in teacher.text  # (384 - 210 - 80 - 80) / 415
    teacher.set("Pair", "7")
    assert "The player has the advantage on Perfect Pairs. With 8 decks, the house loses 4.34%" in teacher.text
    teacher.set("Pair", "").set("Pair of one suit", "").set("Largest bet", "25").set("Name on the felt", "Twins: <b>")
    assert "At least one line must pay." in teacher.fill("Pair of one colour", "")
    assert "more than the largest" in teacher.fill("Smallest bet", "50")
    buster, pairs = teacher.house.side_bets
    assert (buster.bet, pairs.lines) == ("buster", (("coloured", Odds(10, 1)),))
    assert (pairs.name, pairs.least, pairs.most) == ("Twins: <b>", None, 25_00)


def test_the_rack(tmp_path):
    teacher = HouseTeacher(tmp_path, "name: Harbour\nround_to: 5\nchips: {5: red, 25: green}\n").press("Chips")
    assert "already has a $5 chip" in teacher.fill("Value of the new chip", "5.00")
    teacher.set("Value of the new chip", "1,000").set("The $1,000 chip", "red").press("Remove $25")
    assert teacher.house.chips == (Chip(5_00, "red"), Chip(1000_00, "red"))
    assert "Two chips look alike" in teacher.text
    assert "Remove $5" not in teacher.press("Remove $1,000").buttons


def test_the_calls_start_from_those_of_the_base(tmp_path):
    teacher = HouseTeacher(tmp_path, "name: Harbour\nbased_on: double-deck\n").press("Calls")
    for label in ("Colour coming in", "Doubling a hard 12 or more", "Hitting a hard 17 or more", "Splitting tens"):
        teacher.set(label, "no")
    teacher.set("Side bet paying", "wait").set("Call “Side bet paying” from", "750").set("Call “Change” from", "")
    house = teacher.set("A player disputes a result", "Wait: I will #look.").house
    assert house.calls == ((CallId.CHECKS_PLAY, 100_00), (CallId.CHANGE, 0), (CallId.SIDE_BET_WIN, 750_00))
    assert (house.approvals, house.remedies) == ((CallId.SIDE_BET_WIN,), ((Mishap.DISPUTE, "Wait: I will #look."),))


def test_a_call_is_given_the_houses_own_words(tmp_path):
    teacher = HouseTeacher(tmp_path).press("Calls").set("Big payout", "yes").set("Words for “Big payout”", "Out: #1")
    assert teacher.house.calls == ((CallId.BIG_PAYOUT, 500_00),)
    assert "Another call already has the words" in teacher.fill("Words for “Floor”", "out 1")
    assert teacher.house.call_words == ((CallId.BIG_PAYOUT, "Out: #1"),)
    assert "which this house does not make" in teacher.set("Big payout", "no").text
    assert teacher.set("Words for “Big payout”", "").house.call_words == ()


def test_a_side_bet_is_held_to_the_main_bet_or_to_an_amount(tmp_path):
    teacher = HouseTeacher(tmp_path, "name: Harbour\nside_bets: {buster: {max: 25}}\n").press("Side bets")
    (table,) = teacher.press("Buster").set("No more than the main bet", "yes").house.side_bets
    assert (table.most, table.up_to_bet) == (None, True)
    (table,) = teacher.set("Largest bet", "50").house.side_bets
    assert (table.most, table.up_to_bet) == (50_00, False)


def test_a_call_that_is_turned_on_is_not_due_on_every_bet(tmp_path):
    teacher = HouseTeacher(tmp_path).press("Calls").set("Checks play", "yes").set("Splitting tens", "yes")
    assert teacher.house.calls == ((CallId.CHECKS_PLAY, 100_00), (CallId.SPLIT_TENS, 0))
    teacher.set("Call “Checks play” from", "").set("Checks play", "wait")
    assert teacher.house.calls[0] == (CallId.CHECKS_PLAY, 0)


def test_a_change_made_elsewhere_is_not_overwritten(tmp_path):
    teacher = HouseTeacher(tmp_path)
    write(tmp_path, "houses/harbour.yaml", "name: Harbour\nmax_bet: 700\n")
    assert "changed somewhere else" in teacher.fill("Number of decks", "2")
    assert teacher.set("Number of decks", "2").house == replace(load_house(), name="Harbour", decks=2, max_bet=700_00)


TYPED = ("", "0", "1", "7", "0.10", "25", "9,999", "6:5", "9 to 11", "no", "~", "null", "a: #b", "[x", "'", "€", "*a")


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", "1"))))
def test_a_monkey_never_leaves_a_file_that_lint_rejects(tmp_path, seed):
    seat = "{bet: 25, cards: 8s 8h, side_bets: perfect-pairs 5, play: stand}"
    pack = f"house: ../houses/harbour.yaml\nscenarios:\n  - dealer: 10d 8c\n    seats: [{seat}]\n"
    files = [
        write(tmp_path, "packs/week.yaml", pack),
        write(tmp_path, "houses/kin.yaml", "based_on: harbour\nmax_bet: 50"),
    ]
    rng, teacher, texts = random.Random(seed), HouseTeacher(tmp_path, BY_HAND), set()
    for _ in range(70):
        if teacher.fields and rng.random() < 0.7:
            field = rng.choice(list(teacher.fields.values()))
            options = [each["value"] for each in field["options"]] or (
                ("yes", "no") if field["kind"] == "tick" else TYPED
            )
            teacher.fill(field["name"], "\n".join(rng.sample(options, 3 if field["kind"] == "several" else 1)))
        else:
            leaving = ("Back", "Done") if teacher.screen["depth"] == 2 else ()
            names = [name for name, each in teacher.buttons.items() if not (each["off"] or name in leaving)]
            teacher.press(rng.choice(names))
        if teacher.saved not in texts:
            texts.add(teacher.saved)
            assert [each for file in (teacher.path, *files) for each in lint(file) if not each.warning] == []
            assert all(comment in teacher.saved for comment in re.findall("# .*", BY_HAND))
    assert len(texts) > 10
