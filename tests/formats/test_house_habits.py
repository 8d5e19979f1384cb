"""A house's own words for its calls, and a side bet that is held to the main bet, from the file to the table."""

import pytest

from tests.support.written_rounds import house, offering, run, seat
from trainer.formats.houses.reader import load_house
from trainer.formats.houses.settings import write_house
from trainer.game.value import replace
from trainer.game.wagers import SideBet, WagerKind
from trainer.teaching.houses.differences import differences
from trainer.teaching.rounds.stakes import with_chips_put_out

HOUSE = """\
name: Harbour
side_bets: {21+3: {min: 2, max: bet}}
calls: {checks-play: 100, big-payout: 500}
call_words:
  checks-play: Black action
  big-payout: <b>Purple</b> [out]
"""
PACK = """\
house: harbour.yaml
scenarios:
  - dealer: 9c 9d
    seats: [{bet: 500, cards: 10h 9s, side_bets: 21+3 500, side_put_out: 21+3 525}]
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "harbour.yaml").write_text(HOUSE)
    (tmp_path / "pack.yaml").write_text(PACK)
    return tmp_path


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("Black action", "x" * 31, 5, "Keep them to 30 letters"),
        ("Black action", "100", 5, "is not the words of a call"),
        ("Black action", "yes", 5, "is not the words of a call"),
        ("Black action", "floor!", 5, "Another call already has the words 'Floor'"),
        ("<b>Purple</b> [out]", "BLACK  action", 6, "Another call already has the words 'Black action'"),
        ("  checks-play", "  checks-pay", 5, "Did you mean"),
        ("  checks-play", "  surrender", 5, "which this house does not make"),
        ("max: bet", "max: wager", 2, "Or write bet"),
        ("min: 2,", "min: 6000,", 2, "more than the largest main bet, $5,000"),
    ],
)
def test_what_is_wrong_is_said_at_its_line(folder, old, new, line, said):
    (folder / "harbour.yaml").write_text(HOUSE.replace(old, new))
    output = " ".join(run("lint", folder / "harbour.yaml").output.split())
    assert (f"harbour.yaml:{line}:" in output, said in output) == (True, True)


def test_they_are_written_and_listed_as_differences(folder):
    harbour = load_house("harbour.yaml", folder)
    written = write_house(harbour)
    assert written["side_bets"]["21+3"]["max"] == "bet"
    assert written["call_words"] == {"checks-play": "Black action", "big-payout": "<b>Purple</b> [out]"}
    rows = differences(harbour, house())
    assert ("The words for “Checks play”", "Black action", "Checks play") in rows
    assert ("Limits of 21+3", "$2 to the main bet", "None") in rows


@pytest.mark.parametrize("said", ["black action", "call black", "Checks play!", "call checks-play"])
def test_plain_mode_takes_the_houses_words_and_the_usual_ones(folder, said):
    lines = ["cut the 21+3 to 500", said, "deal", "take", "stand", "reveal", "stop", "call purple", "pay 500"]
    output = run("play", folder / "pack.yaml", "--plain", input="\n".join(lines) + "\n").stdout
    assert ("100%. 1 of 1 correct." in output, "Small mistake" in output) == (True, False)


def test_the_key_and_the_rules_use_the_houses_words(folder):
    key, rules = run("key", folder / "pack.yaml").output, " ".join(run("rules", folder / "harbour.yaml").output.split())
    for output in (key, rules):
        assert ('"Black action"' in output, '"<b>Purple</b> [out]"' in output) == (True, True)
        assert "Checks play" not in output
    assert "A bet on 21+3 may be no more than the main bet." in rules


def test_a_worksheet_keeps_the_words_as_text(folder):
    run("worksheet", folder / "pack.yaml", "-o", folder / "sheet.html")
    page = (folder / "sheet.html").read_text(encoding="utf-8")
    assert ("&lt;b&gt;Purple&lt;/b&gt; [out]" in page, "<b>Purple" in page, "Big payout" in page) == (
        True,
        False,
        False,
    )


@pytest.mark.parametrize(("stake", "is_over"), [(25, False), (26, True)])
def test_a_side_bet_over_the_main_bet_is_noticed_in_a_pack_and_in_a_record(folder, stake, is_over):
    seats = f"[{{bet: 25, cards: 10h 9s, side_bets: 21+3 {stake}}}]"
    (folder / "pack.yaml").write_text(f"house: harbour.yaml\nscenarios: [{{dealer: 9c 9d, seats: {seats}}}]")
    assert ("over the seat's main bet of $25" in run("lint", folder / "pack.yaml").output) == is_over
    row = f"1,9c 9d,1,25,10h 9s,25,21+3 {stake},-{stake}"
    (folder / "record.csv").write_text(f"round,dealer,seat,bet,cards,paid,side_bets,side_paid\n{row}\n")
    output = " ".join(run("check", folder / "record.csv", "--house", folder / "harbour.yaml").output.split())
    assert ("Accept no more than the main bet, $25, on the 21+3." in output) == is_over


def test_in_the_editor_a_side_bets_limit_follows_the_main_bet():
    at, bet = house(side_bets=(replace(*offering("21+3"), up_to_bet=True),)), SideBet.TWENTY_ONE_PLUS_3
    over = with_chips_put_out(at, seat("10 9", bet=25), bet, 40_00)
    assert (over.side_bets, over.put_out) == (((bet, 25_00),), ((bet, 40_00),))
    raised = with_chips_put_out(at, over, WagerKind.HAND, 50_00)
    assert (raised.side_bets, raised.put_out) == (((bet, 40_00),), ())
    assert with_chips_put_out(at, raised, WagerKind.HAND, 25_00) == over
