"""Where a check starts: the house, the sheet, and the matches that are remembered."""

from base64 import b64encode
from functools import partial

from trainer.formats.files import size_in_words
from trainer.formats.houses.reader import load_house
from trainer.formats.problems import Unusable
from trainer.formats.sheets.by_hand import HeadingMatch
from trainer.pages.blocks import Button, FileChoice, Page, prose
from trainer.pages.navigator import Download, Navigator
from trainer.pages.teach.blocks import Inputs, ListRow, ListRows
from trainer.pages.teach.checks.matching import open_remembered_match
from trainer.pages.teach.checks.parts import clipped, memory_trouble
from trainer.pages.teach.checks.report import HOUSE_HELP, open_sheet
from trainer.pages.teach.frame import teach_page
from trainer.pages.teach.houses.choice import house_choice
from trainer.teaching.checks.blank_sheet import blank_sheet
from trainer.teaching.checks.dropped_sheet import LARGEST_SHEET
from trainer.teaching.checks.remembered import RememberedChecks
from trainer.teaching.folder import TeachingFolder

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def open_check(nav: Navigator, folder: TeachingFolder) -> None:
    remembered = RememberedChecks(folder)
    remembered.keep_house()
    nav.opens(start_page, remembered)()


def start_page(nav: Navigator, remembered: RememberedChecks) -> Page:
    house = house_choice(remembered.folder, remembered.path, remembered.house, remembered.choose_house, help=HOUSE_HELP)
    about = prose(
        "Watch a dealer, and write down each seat's bet, cards and payout on a row of a spreadsheet. Then choose that "
        "sheet, or drop it on this page. You will see what was dealt or paid wrongly, and what it cost.",
        f"It can be an Excel or CSV file of up to {size_in_words(LARGEST_SHEET)}, with your own headings. It is not "
        "sent to anyone, and no copy of it is saved.",
    )
    blank = Button(
        "Download a sheet to fill in",
        partial(_give_blank_sheet, nav, remembered),
        detail="It opens in Excel, and has two example rounds to type over.",
        icon="save",
    )
    matches = [_match_row(nav, remembered, each) for each in remembered.settings.matches]
    blocks = [
        *memory_trouble(remembered),
        about,
        Inputs("", [house]),
        FileChoice("Choose a sheet to check", partial(open_sheet, nav, remembered), LARGEST_SHEET, main=True),
        ListRows("", [ListRow(blank)]),
        ListRows("Columns that you have matched", matches, "Each match is used for every sheet with those headings."),
    ]
    return teach_page(nav, "Check", blocks)


def _match_row(nav: Navigator, remembered: RememberedChecks, match: HeadingMatch) -> ListRow:
    change = Button(
        clipped(", ".join(filter(None, match.headings)), 120), partial(open_remembered_match, nav, remembered, match)
    )
    return ListRow(change)


def _give_blank_sheet(nav: Navigator, remembered: RememberedChecks) -> None:
    try:
        house = remembered.load_house()
    except Unusable:  # the list of houses says so, and a sheet can be filled in meanwhile
        house = load_house()
    data = b64encode(blank_sheet(house)).decode()
    nav.download = Download("dealing-record.xlsx", data, _WORKBOOK, in_base64=True)
