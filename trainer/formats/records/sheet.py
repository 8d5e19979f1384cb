"""A record as a sheet: one row for each seat, gathered into rounds as they stream past."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from trainer.formats import side_bets, values
from trainer.formats.houses.reader import house_at, load_house
from trainer.formats.packs import notation
from trainer.formats.packs.notation import WrittenPlay
from trainer.formats.packs.pit import seat_number
from trainer.formats.packs.scenarios import dealer_cards, dealt, seat_cards
from trainer.formats.packs.written_cards import names_no_card
from trainer.formats.problems import BadValue, Problem, Problems, quoted
from trainer.formats.records.paid import as_mangled, is_dash
from trainer.formats.records.rounds import SAW_BREAK, RecordedRound, shown_at
from trainer.formats.sheets.by_hand import AS_SAVED, ByHand
from trainer.formats.sheets.grids import A_DATE, Progress
from trainer.formats.sheets.rows import Headings, Row, read_rows
from trainer.formats.yaml.tree import Node
from trainer.game.cards import UNSEEN, Card, is_blackjack
from trainer.game.house import House
from trainer.game.scenario import Insurance, Play, Scenario, Seat
from trainer.game.wagers import SEATS, SideBet
from trainer.text.cards import ranks

REQUIRED = ("round", "dealer", "bet", "cards", "paid")
_BESIDE_THE_HAND = ("insurance", "insurance_paid", "side_bets", "side_paid", "toke", "toke_paid")
_OF_A_SEAT = ("bet", "cards", "paid", "play", *_BESIDE_THE_HAND)
OPTIONAL = ("seat", "play", *_BESIDE_THE_HAND, "saw", "house", "staff", "table", "time", "others")
_ALSO_HEADED = {
    "round": ("hand_#", "hand#", "hand_no", "hand_number"),
    "dealer": ("dealer_cards", "dealer's_cards", "dealer’s_cards"),
    "cards": ("player_cards", "player's_cards", "player’s_cards"),
    "staff": ("dealer_name",),
    "seat": ("spot", "box"),
    "bet": ("wager",),
    "play": ("action",),
    "paid": ("payout", "result"),
    "side_bets": ("side_bet",),
    "side_paid": ("side_bet_paid", "side_bets_paid"),
}
HEADINGS = Headings(
    {name: name for name in (*REQUIRED, *OPTIONAL)},
    REQUIRED,
    also={heading: column for column, headings in _ALSO_HEADED.items() for heading in headings},
    beside={"dealer": "staff"},  # beside 'Dealer cards', 'Dealer' is who dealt
)
_IF_IGNORED = "If it should be read, give it one of the headings that 'dealer-trainer new' writes."
_BELONGS_ELSEWHERE = {
    "bonus": "Write a hand's whole winnings under 'paid', with its bonus in them.",
    r"lammer|\bfree(\b|_|bet)": "Write each free bet under 'play', as in 'free double 9' or 'free split 3 K'.",
    "rescue": "Write it under 'play', as in 'double 3, rescue', and minus what was taken under 'paid'.",
}
T = TypeVar("T")
More = TypeVarTuple("More")
_LABELS = ("round", "staff", "table", "time")  # a date is as good a name as any
_REPEATED = ("house", "staff", "table")  # a blank cell repeats the one above
_MOST_ROWS = 50  # of one round
_TOTAL = re.compile(r"(grand |sub-?)?(totals?|sum|average)\b", re.IGNORECASE)
_EXAMPLES = {"round": "1", "dealer": "10 7", "bet": "25", "cards": "10 6"}
_NO_PLAY = WrittenPlay()


def _fix_for(heading: str, house: House) -> str | None:
    """A column for each side bet is a natural way to rule a sheet, and so is one for bonuses or lammers."""
    names = {_bare(bet): bet for bet in SideBet} | {_bare(each.name): each.bet for each in house.side_bets if each.name}
    bet = next((bet for name, bet in names.items() if name and name in _bare(heading[:80])), None)
    if bet := bet or side_bets.maybe_side_bet(re.sub(r"(?i)[\s_]+(bet|paid|payout)$", "", heading[:80])):
        return f"Write the bet under 'side_bets', as in '{bet} 5', and what it got under 'side_paid'."
    return next((fix for words, fix in _BELONGS_ELSEWHERE.items() if re.search(words, heading[:80].lower())), None)


def _bare(name: str) -> str:
    return re.sub(r"[^\w+]|_", "", name.lower().replace("plus", "+")).removesuffix("s")


def sheet_rounds(
    path: Path,
    house: House | None,
    problems: Problems,
    progress: Progress | None = None,
    by_hand: ByHand = AS_SAVED,
    *,
    headings: Headings = HEADINGS,
    if_ignored: str = _IF_IGNORED,
) -> Iterator[RecordedRound | None]:
    """None for a round of which nothing can be read. `house` is for rows that name none. Raises `Unusable`."""
    house = house or load_house()
    reader = _Reader(path.parent, house, problems, by_hand.houses)
    header = None
    table = read_rows(path, headings, problems, progress, lambda text: _fix_for(text, house) or if_ignored, by_hand)
    for name, rows in _gathered(table, problems):
        if rows[0].header is not header:  # nothing stands above a worksheet's first row
            header, reader.above = rows[0].header, dict.fromkeys(_REPEATED, "")
        if rows[0].cells["cards"] or any(map(_is_dealt, rows)):
            yield reader.round(name, rows)
        else:  # lines of a form that were filled in ahead, and not used
            reader.repeated(rows)


def _is_dealt(row: Row) -> bool:
    """Or may be: a whole row that has landed in its `round` cell is for the reader to report."""
    return any(map(row.cells.get, ("dealer", "saw", *_OF_A_SEAT))) or _is_uncut(row.cells["round"]) or bool(row.faults)


def _is_uncut(text: str) -> bool:
    return len(re.findall("[,;\t]", text)) >= len(REQUIRED) - 1


def _gathered(table: Iterator[Row], problems: Problems) -> Iterator[tuple[str, list[Row]]]:
    name, heading = "", ""
    rows: list[Row] = []
    for row in table:
        given = row.cells["round"]
        if not row.cells["cards"] and not row.faults and _is_aside(row, problems):
            heading = given or heading  # a round's name on a row of its own, if seats without one follow
            continue
        given, heading = given or heading, ""
        if rows and ((given and given != name) or row.header is not rows[0].header):
            yield name, rows
            name, rows = "", []
        name = given or name
        if len(rows) <= _MOST_ROWS:
            rows.append(row)
    if rows:
        yield name, rows


def _is_aside(row: Row, problems: Problems) -> bool:
    """A row that says nothing about the dealing: a remark, a total, or a numbered line of a form that was not used."""
    filled = {column: text for column, text in row.cells.items() if text and column != "seat"}
    remark = filled.get("round", "") if len(filled) == 1 else ""
    if _is_uncut(remark):
        return False
    if " " in remark or any(map(_TOTAL.match, filled.values())):
        problems.warn(row.line, f"The row {quoted(' '.join(filled.values()))} has no seat, and is passed over.", "")
        return True
    return not filled or bool(remark)


class _Reader:
    def __init__(self, folder: Path, house: House, problems: Problems, other_names: Mapping[str, House]) -> None:
        self.folder, self.other_names = folder, other_names
        self.problems = problems
        self.houses: dict[str, House | None] = {"": house}
        self.above = dict.fromkeys(_REPEATED, "")

    def error(self, row: Row, column: str, cause: str, fix: str) -> None:
        row.report(shown_at(row, column), cause, fix, self.problems)

    def read(self, row: Row, column: str, read: Callable[[str, *More], T], *more: *More) -> T | None:
        text = row.cells.get(column)
        if row.faults and column in row.faults:
            return None
        if not text:
            if column in _EXAMPLES:
                self.error(row, column, f"'{column}' is empty.", f"Fill it in, as in '{_EXAMPLES[column]}'.")
            return None
        try:
            return read(text, *more)
        except BadValue as error:
            if column in ("play", "insurance", "side_bets", "toke", "others") and is_dash(text):
                return None
            for fault in (as_mangled(text) or error).each():
                self.error(row, column, fault.cause, fault.fix)
            return None

    def round(self, name: str, rows: list[Row]) -> RecordedRound | None:
        errors, first = self.problems.errors, rows[0]
        house, staff, table = self.repeated(rows)
        cut = [row for row in rows if not row.faults or self.can_be_cut(row)]
        if not name and cut:
            self.read(first, "round", str)
        if len(rows) > _MOST_ROWS:
            self.error(first, "round", f"The round has over {_MOST_ROWS} rows.", "Give each round its own number.")
            return None
        places = {0: first}
        dealer = self.dealer(cut, house, places) if len(cut) == len(rows) else None
        seats, observed = self.seats(cut, house, places)
        if not seats and self.problems.errors == errors:
            self.error(first, "cards", "The round has no seat.", "Give it a row with a bet and cards.")
        others = "others" in first.cells and True in [self.read(row, "others", values.yes_no) for row in cut]
        if house is None:
            return None
        time = next((text for row in rows if (text := row.cells.get("time"))), "") if "time" in first.cells else ""
        return RecordedRound(
            name=name,
            house=house,
            scenario=Scenario(dealer or (UNSEEN,), tuple(sorted(seats))),
            observed=observed,
            places=places,
            staff=staff,
            table=table,
            time=time,
            own_house=bool(self.above["house"]),
            others=others,
            whole=self.problems.errors == errors and dealer is not None,
            either_up=is_blackjack(dealer or ()) and names_no_card(places[0].cells["dealer"]),
        )

    def can_be_cut(self, row: Row) -> bool:
        assert row.faults
        if "" in row.faults:
            row.report("", *row.faults[""], self.problems)
            return False
        for column, (cause, fix) in row.faults.items():
            if column not in _LABELS or (cause, fix) != A_DATE:
                problem = Problem(self.problems.file, row.line, f"Cell {row.cell(column)} {cause}", fix)
                row.add(problem, column, f"This cell {cause}", self.problems)
        return True

    def repeated(self, rows: list[Row]) -> tuple[House | None, str, str]:
        """The round's house, staff and table."""
        above, first = self.above, None
        for row in rows:
            for column in above:
                if text := row.cells.get(column):
                    above[column] = text
            if above["house"] not in self.houses:
                self.houses[above["house"]] = self.house(row, above["house"])
            house, staff = self.houses[above["house"]], " ".join(above["staff"].split())
            if first is None:
                first = house, staff, above["table"]
            elif house is not first[0] and house != first[0] and row.cells.get("house"):
                if house and first[0]:
                    cause = f"{quoted(above['house'])} is not the house of this round's first row."
                    self.error(row, "house", cause, "Give a round one house, on its first row.")
                first = None, first[1], first[2]
            elif staff.casefold() != first[1].casefold() and row.cells.get("staff"):
                cause = f"{quoted(staff)} is not on this round's first row, so the round is not counted as theirs."
                row.report("staff", cause, "Name who dealt on the first row.", self.problems, warning=True)
            elif first[2] and above["table"].casefold() != first[2].casefold() and row.cells.get("table"):
                cause = f"{quoted(above['table'])} is not the table of this round's first row, but is read as the same."
                row.report("table", cause, "Give its round another number.", self.problems, warning=True)
        assert first
        return first

    def house(self, row: Row, name: str) -> House | None:
        found = Problems(self.problems.file)
        house = house_at(Node(name, row.line), self.folder, found)
        if house is None and values.name_of(name) in self.other_names:
            return self.other_names[values.name_of(name)]
        for problem in found.found:
            if problem.file == found.file:
                row.report("house", problem.cause, problem.fix, self.problems, warning=problem.warning)
            else:
                self.problems.add(problem)
        return house

    def dealer(self, rows: list[Row], house: House | None, places: dict[int, Row]) -> tuple[Card, ...] | None:
        dealer = None
        for row in [row for row in rows if row.cells["dealer"]] or rows[:1]:
            cards = self.read(row, "dealer", dealer_cards, house)
            if cards and dealer is None:
                dealer, places[0] = cards, row
            elif cards and dealer and cards != dealer and ranks(cards) != ranks(dealer):
                cause = f"The dealer has {ranks(cards)} here, but {ranks(dealer)} in cell {places[0].cell('dealer')}."
                self.error(row, "dealer", cause, "Make them agree, or give this row its own round number.")
        return dealer

    def seats(
        self, rows: list[Row], house: House | None, places: dict[int, Row]
    ) -> tuple[list[Seat], dict[int, Mapping[str, str]]]:
        observed: dict[int, Mapping[str, str]] = {}
        seats: list[Seat] = []
        number, currency = 0, house.currency if house else ""
        for row in rows:
            cell = row.cells.get
            if not cell("cards") and not any(map(cell, _OF_A_SEAT)):
                if saw := cell("saw"):
                    observed[0] = {"saw": observed[0]["saw"] + SAW_BREAK + saw if 0 in observed else saw}
                continue
            errors = self.problems.errors
            written = self.read(row, "seat", seat_number)
            number = written or number + 1
            if number not in SEATS and not cell("seat"):
                cause = f"This would be seat {number}, and a table has {len(SEATS)}."
                self.error(row, "seat", cause, "Number the seats, or start a new round.")
            elif number in places and (written or not cell("seat")):
                cause = f"The round already has a seat {number}, on line {places[number].line}."
                self.error(row, "seat", cause, "Give this row another seat, or another round number.")
            if number in places:
                seats = [seat for seat in seats if seat.number != number]
            places[number] = row
            bet = self.read(row, "bet", notation.bet, currency)
            hand, insurance = self.hand(row, house)
            if cell("insurance"):
                insurance = self.read(row, "insurance", partial(notation.insurance_beside, insurance), currency)
            stakes = cell("side_bets") and self.read(row, "side_bets", side_bets.stakes, currency)
            toke = cell("toke") and self.read(row, "toke", side_bets.toke, currency)
            observed[number] = row.cells
            if row.faults:  # those cells have been reported
                observed[number] = {column: text for column, text in row.cells.items() if column not in row.faults}
            mangled = row.faults and not row.faults.keys().isdisjoint(_OF_A_SEAT)
            if bet and hand and self.problems.errors == errors and not mangled:
                seats.append(Seat(number, bet, *hand, insurance, side_bets=stakes or (), toke=toke or 0))
        return seats, observed

    def hand(self, row: Row, house: House | None) -> tuple[tuple[tuple[Card, ...], Play] | None, Insurance | None]:
        """Its cards and requests, and any insurance that is written among those."""
        cards, errors = self.read(row, "cards", seat_cards, house), self.problems.errors
        play = self.read(row, "play", notation.written_play, house.currency if house else "") or _NO_PLAY
        if not cards or self.problems.errors > errors:
            return None, None
        if len(cards) == 2 and not play.busts:
            return (cards, play.parts), play.insurance
        try:
            return dealt(cards, play, row.cells.get("paid", "")), play.insurance
        except BadValue as error:
            self.error(row, "play" if len(cards) == 2 else "cards", error.cause, error.fix)
            return None, None
