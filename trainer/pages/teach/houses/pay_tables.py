"""The side bets that a house offers, and the page of one bet's pay table."""

from collections.abc import Callable, Iterator
from functools import partial

from trainer.formats.packs.notation import write_amount
from trainer.game.edges import house_edge
from trainer.game.house import House
from trainer.game.pay_tables import Line, PayTable, line_names, usual_table
from trainer.game.value import replace
from trainer.game.wagers import SideBet
from trainer.pages.blocks import Block, Button, Page, prose
from trainer.pages.navigator import Navigator
from trainer.pages.teach.blocks import TICKED, UNTICKED, Input, InputOption, Inputs, ListRow, ListRows
from trainer.pages.teach.frame import teach_page
from trainer.pages.teach.houses.beside import form_page
from trainer.pages.teach.houses.editing import HouseEditing
from trainer.teaching.houses import side_bets
from trainer.text.cards import decks_in_words
from trainer.text.side_bets import DECIDED_BY, EDGE_UNKNOWN, NAMES, bet_name, pay_table_rows

_LONGEST_SHORT = 25  # letters in the label of a field that shares its row


def advantage_warnings(house: House, *tables: PayTable) -> Block:
    return prose(*(side_bets.advantage_warning(house, table) for table in tables), tone="fault")


def side_bets_form(editing: HouseEditing, house: House) -> Iterator[Block]:
    ticked, options = "\n".join(each.bet for each in house.side_bets), [InputOption(*each) for each in NAMES.items()]
    yield Inputs(
        "", [editing.field(side_bets.offering, "Side bets on the felt", ticked, kind="several", options=options)]
    )
    edge_decks = decks_in_words(house)
    about = f"Open one to change its odds or limits. They are settled in this order. Edges are for {edge_decks}."
    yield ListRows("Pay tables", [_row(editing, house, table) for table in house.side_bets], about)
    if SideBet.POT_OF_GOLD in (table.bet for table in house.side_bets) and not house.has_free_bets:
        yield prose("Pot of Gold can never win here, because the house has no free doubles or splits.", tone="slip")
    yield editing.warnings_about("side_bets")


def odds_range(lines: tuple[Line, ...]) -> str:
    odds = sorted({odds for _, odds in lines}, key=lambda each: each.win / each.stake)
    return f"It pays from {odds[0]} up to {odds[-1]}." if len(odds) > 1 else f"It pays {odds[0]}."


def _row(editing: HouseEditing, house: House, table: PayTable) -> ListRow:
    def move(label: str, icon: str, by: int, last: PayTable) -> Button:
        return Button(label, editing.does(partial(side_bets.moved, table.bet, by)), icon=icon, off=table == last)

    button = Button(
        bet_name(table),
        editing.opens(_pay_table_page, table.bet),
        detail=odds_range(table.lines),
        status=side_bets.edge_in_words(house, table),
        tone="fault" if side_bets.advantage_warning(house, table) else "",
    )
    tools = [move("Move up", "up", -1, house.side_bets[0]), move("Move down", "down", 1, house.side_bets[-1])]
    return ListRow(button, tools if len(house.side_bets) > 1 else [])


def _pay_table_page(nav: Navigator, editing: HouseEditing, bet: SideBet) -> Page:
    house = editing.follow()
    if house is None or bet not in (table.bet for table in house.side_bets):
        gone = prose("This house no longer offers this side bet.")
        return teach_page(nav, NAMES[bet], [gone], foot=editing.undo_buttons())
    table = house.pay_table(bet)
    limits = [
        editing.field(
            partial(side_bets.with_limit, bet, which),
            label,
            write_amount(limit) if limit else "",
            kind="number",
            example="The main bet" if which == "most" and table.up_to_bet else "No limit",
            short=True,
        )
        for label, which, limit in (("Smallest bet", "least", table.least), ("Largest bet", "most", table.most))
    ]
    held = editing.field(
        partial(side_bets.with_main_bet_as_limit, bet),
        "No more than the main bet",
        TICKED if table.up_to_bet else UNTICKED,
        kind="tick",
        help="This takes the place of a largest bet.",
    )
    name = editing.field(
        partial(side_bets.with_name, bet), "Name on the felt", table.name, example=NAMES[bet], short=True
    )
    about = f"{DECIDED_BY[bet]} The bet wins the first line that fits. Leave a line empty if your table lacks it."
    edge = house_edge(house, table)
    decks = decks_in_words(house)
    its_edge = EDGE_UNKNOWN if edge is None else f"With {decks}, the house edge is {float(edge):.2%}."
    blocks: list[Block] = [
        Inputs("Pay table", [_known_tables(editing, house, table), *_lines(editing, table)], about),
        advantage_warnings(house, table) if edge and edge < 0 else prose(its_edge),
        Inputs("Limits and name", [*limits, held, name]),
        editing.warnings_about("side_bets"),
    ]
    return form_page(editing, house, bet_name(table), blocks, house.name)


def _known_tables(editing: HouseEditing, house: House, table: PayTable) -> Input:
    known = side_bets.known_tables(table.bet)
    options = [
        InputOption(odds, f"{odds} ({side_bets.edge_in_words(house, replace(table, lines=lines)).lower()})")
        for odds, lines in known.items()
    ]
    now = next((odds for odds, lines in known.items() if lines == table.lines), "")
    options = options if now else [InputOption("", "Your own"), *options]
    change = partial(side_bets.with_known_table, table.bet)
    return editing.field(change, "A known pay table", now, kind="choice", options=options)


def _lines(editing: HouseEditing, table: PayTable) -> list[Input]:
    words = (words for words, _ in pay_table_rows(usual_table(table.bet)))
    labels = dict(zip(line_names(table.bet), words, strict=True))
    return odds_fields(editing, labels, table.lines, partial(side_bets.with_odds, table.bet))


def odds_fields(
    editing: HouseEditing, labels: dict[str, str], paid: tuple[Line, ...], change: Callable[[str, str, House], House]
) -> list[Input]:
    """One for each line that has a label. `change` is given the line, and what is typed."""
    odds = {name: str(each) for name, each in paid}
    return [
        editing.field(
            partial(change, line),
            words,
            odds.get(line, ""),
            example="Not used",
            short=len(words) <= _LONGEST_SHORT,
        )
        for line, words in labels.items()
    ]
