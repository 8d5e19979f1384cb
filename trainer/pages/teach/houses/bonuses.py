"""Switching a house's bonuses on, and the page of their table."""

from functools import partial

from trainer.game.bonuses import USUAL_BONUSES
from trainer.game.house import House
from trainer.pages.blocks import Block, Button, Buttons, Page, prose
from trainer.pages.navigator import Navigator
from trainer.pages.teach.blocks import TICKED, UNTICKED, Input, Inputs, ListRow, ListRows
from trainer.pages.teach.frame import teach_page
from trainer.pages.teach.houses.beside import form_page
from trainer.pages.teach.houses.editing import HouseEditing
from trainer.pages.teach.houses.pay_tables import odds_fields, odds_range
from trainer.teaching.houses import bonuses
from trainer.text.numbers import counted

_TITLE = "Bonus table"


def bonuses_switch(editing: HouseEditing, house: House) -> Input:
    just_removed = editing.earlier.bonuses if editing.earlier else ()
    return editing.field(
        partial(bonuses.paying_bonuses, just_removed or editing.opened.base.bonuses or USUAL_BONUSES),
        "Some hands of 21 win a bonus",
        TICKED if house.bonuses else UNTICKED,
        kind="tick",
        help="These are hands such as 6-7-8, three sevens, and 21 with five cards. You can then change each line.",
    )


def bonus_table_row(editing: HouseEditing, house: House) -> ListRows:
    if not house.bonuses:
        return ListRows("", [])
    detail = f"{odds_range(house.bonuses)} Open it to change a line."
    button = Button(_TITLE, editing.opens(_bonus_page), detail=detail, status=counted(len(house.bonuses), "line"))
    return ListRows("", [ListRow(button)])


def _bonus_page(nav: Navigator, editing: HouseEditing) -> Page:
    house = editing.follow()
    if house is None or not house.bonuses:
        return teach_page(nav, _TITLE, [prose("This house no longer pays bonuses.")], foot=editing.undo_buttons())
    about = (
        "A hand of 21 wins the best odds among the lines that it makes, in place of 1 to 1. A doubled hand gets no "
        "bonus. Leave a line empty if your table lacks it."
    )
    lines = odds_fields(editing, bonuses.line_labels(house), house.bonuses, bonuses.with_bonus_odds)
    tables = {"Use the usual Spanish 21 table": USUAL_BONUSES, "Pay only for 7-7-7": bonuses.only_three_sevens(house)}
    others = [
        Button(label, editing.does(partial(bonuses.with_bonuses, table)))
        for label, table in tables.items()
        if table != house.bonuses
    ]
    blocks: list[Block] = [Inputs("Pay table", lines, about), Buttons("", others, "bar")]
    return form_page(editing, house, _TITLE, blocks, house.name)
