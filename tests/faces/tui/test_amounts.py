"""Amounts are read back from the drawn cells, as a dealer would read them, and must come out whole."""

import random
import re
from decimal import Decimal

import pytest

from tests.support.crowded_tables import betting, seven_with_side_bets
from tests.support.felt_page import CROWDED
from tests.support.trainees import answer, scene, send, session_of
from tests.support.tui_screens import picture
from tests.support.written_rounds import deal, house, offering, on_the_line, seat
from trainer.faces.tui.drawing.canvas import DisplayOptions
from trainer.game.wagers import Wager
from trainer.practice.commands import Move
from trainer.practice.drills.generator import deal_round
from trainer.practice.plans import Mode
from trainer.practice.scene import Phase
from trainer.text.felt import felt

FOUR_HANDS = "split 8 3, split 8 2, split 3 10, double 9 / hit 2 / double 4 / double 5"
CARD_PAPER = {"#a9b8ac", "#d9d6cc", "#fbfaf5", "#1f3f8f"}
BETS = ["4999.75", "1637.50", "4444.25", "999.75", "135", "85", "5000"]


def cents(text):
    """'3×$25+2×$5', '(25)' or '$85'."""
    chips = re.findall(r"(?:(\d+)×)?\$?([\d.]+)", text.replace(",", ""))
    return sum(int(Decimal(value) * 100) * int(number or 1) for number, value in chips)


def read_seat(canvas, number):
    """{'Bet': 8500, 'Ins': 4250, 'Double': ...}. A line without a label belongs to the wager above it."""
    box = next(box for box, target in canvas.targets if target == Wager(number, 1))
    _, *lines = (
        "".join(char if style.bg not in CARD_PAPER else "#" for char, style in zip(chars, styles, strict=True))[
            box.x : box.right
        ].strip()
        for chars, styles in zip(canvas.chars[box.y : box.bottom], canvas.styles[box.y : box.bottom], strict=True)
    )
    read, name = {}, "Bet"
    for line in lines:
        if more := re.fullmatch(r"(\d) more", line):
            read["more"] = int(more[1])
        label, rest = re.fullmatch(r"(Bet|Doubled|Double|Ins(?:urance)?(?: paid)?|Paid|)(.*)", line).groups()
        if re.search(r"#|[A-Za-z]", rest):
            name = "cards"
            continue
        name = label.replace("Insurance", "Ins") or name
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
    ("size", "display", "mode"),
    [
        ((80, 24), DisplayOptions(), Mode.PRACTICE),
        ((80, 24), DisplayOptions(colour=False, ascii=True), Mode.EXAM),
        ((80, 24), DisplayOptions(), Mode.LEARN),
        ((100, 30), DisplayOptions(colour=False), Mode.PRACTICE),
        ((140, 40), DisplayOptions(), Mode.PRACTICE),
    ],
)
def test_every_stake_at_every_seat_reads_back_whole(size, display, mode):
    for round_ in crowded_rounds():
        session = session_of(round_, mode=mode)
        while session.phase is Phase.ASKING:
            canvas = picture(session, size, display).canvas
            for place in scene(session).table.seats:
                read, split = read_seat(canvas, place.number), len(place.hands) > 1
                if "more" in read:  # only where a further row of rules leaves a seat four rows
                    assert (size, round_.house.hole_card, read["more"]) == ((80, 24), "no-peek", 1)
                elif not any(each.settled for each in place.wagers):
                    assert read.get("Ins", 0) == on_the_line(place), canvas.text()
                for hand in (hand for hand in place.hands if not hand.settled):
                    assert read["Bet"] == hand.bet, canvas.text()
                doubles = sum(hand.doubled for hand in place.hands if not hand.settled)
                # Where a seat is full, a double's amount is left to the close-up.
                if doubles and ("Double" in read or not (split or ("Doubled" in read and size[1] < 40))):
                    assert read.get("Double", 0) == doubles, canvas.text()
            answer(session)


LABELS = {"toke": "Toke", "insurance": "Insurance|Ins", "21+3": r"21\+3", "lucky-ladies": "(Lucky )?Ladies|Q♥Q♥"}


def read_place(canvas, wager):
    """What is written at the seat in the cells on which a click marks this wager. None if it is left out."""
    line = next(y for y, row in enumerate(canvas.chars) if "INSURANCE PAYS" in "".join(row))
    boxes = [box for box, target in canvas.targets if target == wager and box.y < line]
    assert all(canvas.target_at(box.x, box.y) == wager for box in boxes)
    written = " ".join("".join(canvas.chars[box.y][box.x : box.right]).strip() for box in boxes)
    if not written or written.endswith("more"):
        return None
    label = re.match(LABELS[wager.kind], written)
    assert label, canvas.text()
    assert ".." not in written
    return cents(written[label.end() :])


@pytest.mark.parametrize(
    ("size", "display", "settings"),
    [
        ((80, 24), DisplayOptions(), {}),
        ((80, 24), DisplayOptions(colour=False), {"blackjack_unit": 5_00}),
        ((140, 40), DisplayOptions(colour=False), {}),
    ],
)
def test_two_side_bets_a_toke_and_insurance_at_seven_seats_read_back_whole(size, display, settings):
    session = session_of(seven_with_side_bets("Ah 8s", "yes", hole_card="no-peek", **settings))
    while session.phase is Phase.ASKING:
        canvas = picture(session, size, display).canvas
        for place in scene(session).table.seats:
            read = {each: read_place(canvas, each.wager) for each in place.wagers if not each.settled}
            left_out = [each.wager for each, amount in read.items() if amount is None]
            assert all(amount in (None, each.amount) for each, amount in read.items()), canvas.text()
            assert read_seat(canvas, place.number).get("more", 0) == len(left_out), canvas.text()
            assert scene(session).table.marker not in left_out
            assert size == (80, 24) or not left_out
        answer(session)


def test_a_seat_with_more_wagers_than_rows_keeps_the_marked_one_and_counts_the_rest():
    names = ["21+3", "top-3", "perfect-pairs", "lucky-ladies", "match-the-dealer", "lucky-lucky", "royal-match"]
    crowded = seat("10h 7s", bet=25, side=dict.fromkeys(names, 1234))
    canvas = picture(session_of(deal("9c 9d", crowded, side_bets=offering(*names)))).canvas
    assert read_place(canvas, Wager(1, kind=offering("21+3")[0].bet)) == 1234_00
    assert "6 more" in canvas.text()


def test_clicks_reach_every_wager_of_a_crowded_seat():
    names = ["21+3", "top-3", "perfect-pairs", "lucky-ladies", "match-the-dealer", "lucky-lucky", "royal-match"]
    session = session_of(deal("9c 9d", seat("10h 7s", side=dict.fromkeys(names, 5)), side_bets=offering(*names)))
    reached = set()
    for _ in names:
        canvas = picture(session).canvas
        y, line = next((y, line) for y, line in enumerate(canvas.text().splitlines()) if " more" in line)
        send(session, Move(canvas.target_at(line.index("more"), y)))
        reached.add(scene(session).table.marker.kind)
    assert len(reached) == len(names)


def seat_rows(canvas):
    return canvas.text().partition("BLACKJACK PAYS")[0].splitlines()[1:-1]


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (140, 40)])
def test_a_seat_uses_only_words_amounts_and_cards(size):
    words = r"Seat|Bet|Doubled?|Ins(urance)?|Toke|21\+3|Lucky|Ladies|[Pp]aid|Taken|Push|more|hands|cards"
    known = rf"({words})\b|(\d+×)?\$[\d,.]+|\d+|[AJQK]|[♠♥♦♣░►◄+│()\s]"
    for round_ in (CROWDED["splits"], CROWDED["side bets"]):
        session = session_of(round_)
        while session.phase is Phase.ASKING:
            assert re.sub(known, "", "\n".join(seat_rows(picture(session, size).canvas))) == ""
            answer(session)


@pytest.mark.parametrize(("size", "least_gap"), [((80, 24), 2), ((100, 30), 2), ((140, 40), 4)])
def test_long_hands_stand_further_from_each_other_than_their_cards_do(size, least_gap):
    session = session_of(deal("9 8", *[seat("2 3", "tap 2, tap A, tap A, tap 3, tap 4, wave")] * 7))
    while session.phase is Phase.ASKING:
        canvas = picture(session, size).canvas
        edges = [next(box for box, target in canvas.targets if target == Wager(n, 1)).right for n in range(1, 7)]
        for styles in canvas.styles[1 : len(seat_rows(canvas)) + 1]:
            row = "".join("#" if style.bg in CARD_PAPER else " " for style in styles)
            gaps = [gap for gap in re.finditer(r"(?<=#) +(?=#)", row) if any(x in range(*gap.span()) for x in edges)]
            assert all(len(gap[0]) >= least_gap for gap in gaps), canvas.text()
        answer(session)


@pytest.mark.parametrize("rank", ["2", "4", "7", "10"])
def test_a_large_card_has_as_many_pips_under_its_corner_as_its_rank(rank):
    text = picture(session_of(deal("9c 9d", seat(f"{rank}h Ks"))), (140, 40)).canvas.text()
    assert text[text.index("BLACKJACK PAYS") :].partition(f"{rank}♥")[2].count("♥") == int(rank)


def test_before_the_deal_every_bet_is_drawn_large():
    round_ = deal("9 8", seat("K 9", bet=25), seat("K 9", bet=110), case_bets=True)
    text = (
        picture(session_of(round_), display=DisplayOptions(colour=False)).canvas.text().partition("BLACKJACK PAYS")[2]
    )
    assert re.search(r"\( +25 +\) +\( +100 +\)\n +Seat 1 +Seat 2", text)


def close_up_chips(stack, bet, size):
    """From the bottom up."""
    text = picture(session_of(deal("9 9", betting(stack, bet))), size, DisplayOptions(colour=False)).canvas.text()
    return re.findall(r"\( *([\d.×$]+) *\)", text[text.index("INSURANCE PAYS") :])[::-1]


def test_a_stack_is_drawn_as_it_lies():
    assert close_up_chips("1 red 1 green 2 red 1 white", 41, (80, 24)) == ["5", "25", "5", "5", "1"]
    assert close_up_chips("9 red", 45, (140, 40)) == ["5"] * 9
    assert close_up_chips("17 red", 85, (80, 24)) == ["5×$5", "5×$5", "5×$5", "2×$5"]
    assert close_up_chips("47 red", 235, (80, 24)) == ["20×$5", "20×$5", "7×$5"]


def test_bets_and_insurance_of_a_few_colours_stay_chips():
    session = session_of(deal("A 8", *[seat("10 9", bet=185, insurance="85")] * 7))
    answer(session)
    seats = "\n".join(picture(session).canvas.text().splitlines()[1:7])
    assert [seats.count(each) for each in ("3×$25", "2×$5", "$185", "$85")] == [14, 14, 0, 0]


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
@pytest.mark.parametrize("bet", ["24", "99", "499", "4999.75"])
def test_a_tall_bet_is_one_pile(bet, size):
    text = picture(session_of(deal("9 9", seat("10 9", bet=bet))), size, DisplayOptions(colour=False)).canvas.text()
    close_up = text[text.index("INSURANCE PAYS") :]
    rows = list(re.finditer(r"(?m)^.*?((?:\( *[\d.×$]+ *\))+)", close_up))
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
