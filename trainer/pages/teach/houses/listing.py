"""The list of an instructor's houses, and the page that makes a new one."""

from functools import partial
from pathlib import Path

from trainer.formats.files import MEGABYTE
from trainer.formats.houses.reader import DEFAULT
from trainer.formats.problems import BadValue, refusal
from trainer.game.house import House
from trainer.pages.blocks import Button, FileChoice, Page
from trainer.pages.navigator import Download, Navigator
from trainer.pages.teach.blocks import Input, InputOption, Inputs, ListRow
from trainer.pages.teach.file_list import file_list_page
from trainer.pages.teach.frame import teach_page
from trainer.pages.teach.houses.beside import felt_and_rulebook
from trainer.pages.teach.houses.house import open_house
from trainer.teaching.folder import TeachingFolder
from trainer.teaching.houses import managing
from trainer.teaching.houses.house_file import HouseFile
from trainer.teaching.houses.listed import ListedHouse, check_name, listed_houses
from trainer.text.cards import decks_in_words


def houses_button(nav: Navigator, folder: TeachingFolder) -> Button:
    detail = "Set a casino's rules, side bets, chips and calls."
    if not (folder.files("house") or folder.files("pack") or folder.files("class")):
        detail += " If your casino has its own rules, start here."
    return Button("Houses", lambda: nav.open(_HouseList(folder).page), detail=detail, icon="casino")


class _HouseList:
    def __init__(self, folder: TeachingFolder) -> None:
        self.folder = folder

    def page(self, nav: Navigator) -> Page:
        houses = listed_houses(self.folder)
        default = next(each for each in houses if each.is_built_in and each.path.stem == DEFAULT)
        rows = [self._row(nav, each) for each in houses if not each.is_built_in]
        about = "A house is one casino's rules. Start from the built-in house that is most like yours."
        new = Button("New house", partial(self._start, nav, default), icon="add", main=True)
        opens = FileChoice("Open a house from this device", partial(self._take_in, nav), MEGABYTE)
        return file_list_page(nav, self.folder, "house", starts=[new], rows=rows, if_none=about, opens=opens)

    def _row(self, nav: Navigator, listed: ListedHouse) -> ListRow:
        opens = partial(open_house, nav, self.folder, listed.path)
        if listed.house:
            button = Button(listed.title, opens, detail=_summary(listed.house))
        else:
            button = Button(listed.title, opens, status="It must be mended", tone="fault")
        tools = [
            Button("Copy", partial(self._start, nav, listed), icon="copy", off=listed.house is None),
            Button("Download", partial(self._download, nav, listed.path), icon="save"),
            Button("Delete", partial(managing.delete_house, self.folder, listed.path), icon="bin"),
        ]
        return ListRow(button, tools)

    def _start(self, nav: Navigator, like: ListedHouse) -> None:
        nav.open(_NewHouse(self.folder, like).page)

    def _take_in(self, nav: Navigator, name: str, data: bytes) -> None:
        open_house(nav, self.folder, managing.take_in(self.folder, name, data))

    def _download(self, nav: Navigator, path: Path) -> None:
        nav.download = Download(path.name, managing.to_hand_out(HouseFile(self.folder, path)), "application/yaml")


def _summary(house: House) -> str:
    limits = f"{house.money(house.min_bet)} to {house.money(house.max_bet)}"
    free = " and free bets" if house.has_free_bets else ""
    return f"It has {decks_in_words(house)}{free}. Blackjack pays {house.blackjack_pays}. Bets are {limits}."


class _NewHouse:
    def __init__(self, folder: TeachingFolder, like: ListedHouse) -> None:
        self.folder, self.like, self.name = folder, like, ""

    def page(self, nav: Navigator) -> Page:
        options = [
            InputOption(each.title, each.title, "Built in" if each.is_built_in else "A copy of one of yours")
            for each in listed_houses(self.folder)
            if each.house
        ]
        help = "Choose the one that is most like your table. You can then change any rule."
        fields = [
            Input("Name", self.name, self._name, example=managing.free_name(self.folder, self.like)),
            Input("Start from", self.like.title, self._choose, "choice", options, help),
        ]
        make = Button("Make the house", partial(self._make, nav), main=True)
        aside = felt_and_rulebook(self.like.house) if self.like.house else []
        return teach_page(nav, "New house", [Inputs("", fields)], aside=aside, foot=[make])

    def _name(self, typed: str) -> None:
        self.name = " ".join(typed.split())
        check_name(self.folder, self.name)

    def _choose(self, title: str) -> None:
        self.like = next((each for each in listed_houses(self.folder) if each.title == title), self.like)

    def _make(self, nav: Navigator) -> None:
        self._choose(self.like.title)  # as it is now
        try:
            path = managing.new_house(self.folder, self.name or managing.free_name(self.folder, self.like), self.like)
        except BadValue as error:
            raise refusal(self.name, error.cause, error.fix) from None
        open_house(nav, self.folder, path, in_place=True)
