"""Amounts are read back from the drawn cells, as a dealer would read them, and must come out whole."""

import random
import re
from decimal import Decimal

import pytest

from tests.support.crowded_tables import betting, seven_with_side_bets
from tests.support.trainees import answer, scene, session_of
from tests.support.tui_screens import picture
from tests.support.written_rounds import deal, house, offering, on_the_line, seat
from trainer.faces.tui.drawing.canvas import Look
from trainer.game.wagers import Wager
from trainer.practice.drills.generator import deal_round
from trainer.practice.plans import Mode
from trainer.practice.scene import Phase
from trainer.text.felt import felt

FOUR_HANDS = "split 8 3, split 8 2, split 3 10, double 9 / hit 2 / double 4 / double 5"
CARD_PAPER = {"#a9b8ac", "#d9d6cc", "#fbfaf5", "#1f3f8f"}
BETS = ["4999.75", "1637.50", "4444.25", "999.75", "135", "85", "5000"]


def cents(text):
    """'3×25 2×5', '(3×25)' or '$85'."""
    chips = re.findall(r"(?:(\d+)×)?([\d.]+)", text.replace(",", ""))
    return sum(int(Decimal(value) * 100) * int(number or 1) for number, value in chips)


def read_seat(canvas, number):
    """{'bet': 8500, 'ins': 4250, 'd': ..., 'd2': ...}. A line without a label belongs to the wager above it."""
    box = next(box for box, target in canvas.targets if target == Wager(number, 1))
    heading, *lines = (
        "".join(char if ink.bg not in CARD_PAPER else "#" for char, ink in zip(chars, inks, strict=True))[
            box.x : box.right
        ].strip()
        for chars, inks in zip(canvas.chars[box.y : box.bottom], canvas.inks[box.y : box.bottom], strict=True)
    )
    read, name = {"bet": cents(heading.partition(":")[2])}, "bet"
    for line in lines:
        label, rest = re.fullmatch(r"(bet|dbl|d\d:|d|ins\+|i\+|ins|i|\+|)(.*)", line).groups()
        if re.search(r"#|[A-Za-z]", rest):
            name = "cards"
            continue
        name = {"": name, "dbl": "d", "i": "ins"}.get(label, label.rstrip(":"))
        assert ".." not in line
        read[name] = read.get(name, 0) + cents(rest)
    return read


def crowded_rounds():
    for settings in ({}, {"hole_card": "no-peek"}):
        yield deal("A 8", *(seat("6 5", "double 9", bet, "yes") for bet in BETS), **settings)
        yield deal("A 8", *(seat("8 8", FOUR_HANDS, bet, "yes") for bet in BETS[:2]), **settings)
    yield deal("A K", *(seat("10 9", "", bet, bet) for bet in BETS))
    rng = random.Random(1)
    yield from (deal_round(house(), rng, 7, 3) for _ in range(4))


@pytest.mark.parametrize(
    ("size", "look", "mode"),
    [
        ((80, 24), Look(), Mode.PRACTICE),
        ((80, 24), Look(colour=False, ascii=True), Mode.EXAM),
        ((80, 24), Look(), Mode.LEARN),
        ((100, 30), Look(colour=False), Mode.PRACTICE),
        ((140, 40), Look(), Mode.PRACTICE),
    ],
)
def test_every_stake_at_every_seat_reads_back_whole(size, look, mode):
    for round_ in crowded_rounds():
        session = session_of(round_, mode=mode)
        while session.phase is Phase.ASKING:
            canvas = picture(session, size, look).canvas
            for place in scene(session).table.seats:
                read, split = read_seat(canvas, place.number), len(place.hands) > 1
                if not any(each.settled for each in place.wagers):
                    assert read.get("ins", 0) == on_the_line(place), canvas.text()
                for hand in (hand for hand in place.hands if not hand.settled):
                    assert read["bet"] == hand.bet, canvas.text()
                    # Where split hands fill the seat, their doubles are left to the close-up.
                    left_out = hand.doubled if split and size[1] < 40 else 0
                    assert read.get(f"d{hand.wager.hand}" if split else "d", left_out) == hand.doubled, canvas.text()
            answer(session)


LABELS = {"toke": "toke|t", "insurance": "ins|i", "21+3": r"21\+3|21:", "lucky-ladies": "Ladies|LL|Q♥Q♥|QQ"}


def read_place(canvas, wager):
    """What is written at the seat in the cells on which a click marks this wager."""
    line = next(y for y, row in enumerate(canvas.chars) if "INSURANCE PAYS" in "".join(row))
    boxes = [box for box, target in canvas.targets if target == wager and box.y < line]
    assert all(canvas.target_at(box.x, box.y) == wager for box in boxes)
    written = " ".join("".join(canvas.chars[box.y][box.x : box.right]).strip() for box in boxes)
    label = re.match(LABELS[wager.kind], written)
    assert label, canvas.text()
    assert ".." not in written
    return cents(written[label.end() :])


@pytest.mark.parametrize(
    ("size", "look", "settings"),
    [
        ((80, 24), Look(), {}),
        ((80, 24), Look(colour=False), {"blackjack_unit": 5_00}),
        ((140, 40), Look(colour=False), {}),
    ],
)
def test_two_side_bets_a_toke_and_insurance_at_seven_seats_read_back_whole(size, look, settings):
    session = session_of(seven_with_side_bets("Ah 8s", "yes", hole_card="no-peek", **settings))
    while session.phase is Phase.ASKING:
        canvas = picture(session, size, look).canvas
        for place in scene(session).table.seats:
            for lying in (each for each in place.wagers if not each.settled):
                assert read_place(canvas, lying.wager) == lying.amount, canvas.text()
        answer(session)


def test_a_seat_with_more_wagers_than_rows_keeps_the_marked_one_and_counts_the_rest():
    names = ["21+3", "top-3", "perfect-pairs", "lucky-ladies", "match-the-dealer", "lucky-lucky", "royal-match"]
    crowded = seat("10h 7s", bet=25, side=dict.fromkeys(names, 1234))
    canvas = picture(session_of(deal("9c 9d", crowded, side_bets=offering(*names)))).canvas
    assert read_place(canvas, Wager(1, kind=offering("21+3")[0].bet)) == 1234_00
    assert "6 more" in canvas.text()


def close_up_chips(stack, bet, size):
    """From the bottom up."""
    text = picture(session_of(deal("9 9", betting(stack, bet))), size, Look(colour=False)).canvas.text()
    return re.findall(r"\( *([\d.×]+) *\)", text[text.index("INSURANCE PAYS") :])[::-1]


def test_a_stack_is_drawn_as_it_lies():
    assert close_up_chips("1 red 1 green 2 red 1 white", 41, (80, 24)) == ["5", "25", "5", "5", "1"]
    assert close_up_chips("9 red", 45, (140, 40)) == ["5"] * 9
    assert close_up_chips("17 red", 85, (80, 24)) == ["5×5", "5×5", "5×5", "2×5"]
    assert close_up_chips("47 red", 235, (80, 24)) == ["20×5", "20×5", "7×5"]


def test_bets_and_insurance_of_a_few_colours_stay_chips():
    session = session_of(deal("A 8", *[seat("10 9", bet=185, insurance="85")] * 7))
    answer(session)
    seats = "\n".join(picture(session).canvas.text().splitlines()[1:7])
    assert (seats.count("ins 3×25"), seats.count("2×5"), "$" in seats) == (7, 14, False)


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
@pytest.mark.parametrize("bet", ["24", "99", "499", "4999.75"])
def test_a_tall_bet_is_one_pile(bet, size):
    text = picture(session_of(deal("9 9", seat("10 9", bet=bet))), size, Look(colour=False)).canvas.text()
    close_up = text[text.index("INSURANCE PAYS") :]
    rows = list(re.finditer(r"(?m)^.*?((?:\( *[\d.×]+ *\))+)", close_up))
    assert len({(row.start(1) - row.start(), len(row[1])) for row in rows}) == 1
    assert sum(cents(row[1]) for row in rows) == cents(bet)


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
@pytest.mark.parametrize("extra", [1, 4, 6])
def test_the_felt_prints_as_many_rules_as_it_is_given(extra, size, monkeypatch):
    usual = felt(house())
    more = usual._replace(requests=(*usual.requests, *(f"A further rule, number {n}" for n in range(extra))))
    monkeypatch.setattr("trainer.faces.tui.drawing.felt.felt", lambda *_: more)
    text = picture(session_of(deal("9 9", seat("10 9"))), size).canvas.text()
    assert [line for part in more for line in part if line not in text] == []
