"""The front desk: the side of the desk that a face sees. No pack, session or saved answer is reached through it."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from trainer.game.house import House
from trainer.practice.plans import Mode
from trainer.practice.session import Session
from trainer.practice.visit import Visit
from trainer.storage.store import Trainee
from trainer.trainee.account import Desk
from trainer.trainee.menu_items import MenuSection, Offer
from trainer.trainee.setup import Setup, is_due

if TYPE_CHECKING:
    from trainer.trainee.progress import Progress

_DISPLAY = {"motion": "yes", "sound": "no", "by_colour": "no"}  # until a trainee chooses


class DeskSettings(NamedTuple):
    trainee: Trainee
    mode: Mode
    level: int
    house: House | None  # in place of each pack's own
    house_name: str
    drill_house: House
    shared: bool  # the user does not own this machine
    motion: bool
    sound: bool
    by_colour: bool  # chips on the felt carry no figures


class FrontDesk:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def settings(self) -> DeskSettings:
        saved = self._desk.store.settings(self._desk.trainee)
        display: dict[str, Any] = {name: saved.get(name, usual) == "yes" for name, usual in _DISPLAY.items()}
        held = {name: getattr(self._desk, name) for name in DeskSettings._fields if name not in display}
        return DeskSettings(**held, **display)

    def trouble(self) -> str:
        return self._desk.trouble

    def keep_up(self) -> None:
        self._desk.keep_up()

    def stamp(self) -> object:
        """A page that was drawn under another stamp may be out of date."""
        return self._desk.stamp()

    def set(self, name: str, value: str) -> None:
        self._desk.set(name, value)

    def next_mode(self) -> None:
        self._desk.next_mode()

    def trainees(self) -> list[Trainee]:
        return [] if self._desk.shared else [Trainee(), *self._desk.store.trainees()]

    def seat(self, trainee: Trainee) -> None:
        """Turns to another trainee, who may be new. A shared desk stays with its own."""
        if not self._desk.shared:
            self._desk.seat(self._desk.store.enrol(trainee) if trainee.name else trainee)

    def progress(self) -> "Progress":
        return self._desk.progress()

    def setup(self) -> Setup | None:
        """None for a class's student, whose house is the class's."""
        return None if self._desk.shared else self._desk.setup()

    def first_setup(self) -> Setup | None:
        """To be offered before the opening, on a first run for which no house was named."""
        desk = self._desk
        return self.setup() if desk.house is None and is_due(desk.store, desk.trainee) else None

    def opening(self) -> Visit | None:
        session = self._desk.opening()
        return Visit(session, self._desk) if session else None

    def menu(self) -> list[MenuSection[Visit]]:
        def section(title: str) -> list[Offer[Visit]]:
            return [offer for each in self.menu() if each.title == title for offer in each.offers]

        return [MenuSection(title, self._offers(each, partial(section, title))) for title, each in self._desk.menu()]

    def _offers(self, offers: list[Offer[Session]], again: Callable[[], list[Offer[Visit]]]) -> list[Offer[Visit]]:
        """`again` makes the same list as it is by then."""
        stamp, seen, made = self.stamp(), Counter[str](), []
        for offer in offers:
            made.append(self._offer(offer, stamp, partial(_namesake, again, offer.label, seen[offer.label])))
            seen[offer.label] += 1
        return made

    def _offer(self, offer: Offer[Session], stamp: object, again: Callable[[], Offer[Visit] | None]) -> Offer[Visit]:
        def afresh() -> Offer[Visit] | None:
            return made if self.stamp() == stamp else again()

        def further() -> list[Offer[Visit]]:
            now = afresh()
            if now is made and offer.further:
                return self._offers(offer.further(), further)
            return now.further() if now and now.further else []

        start = offer.start
        made: Offer[Visit] = Offer(
            label=offer.label,
            detail=offer.detail,
            status=offer.status,
            start=(lambda: Visit(start(), self._desk)) if start else None,
            further=further if offer.further else None,
            problems=offer.problems,
            blank=offer.blank,
            is_folder=offer.is_folder,
            is_next=offer.is_next,
            afresh=afresh,
        )
        return made


def _namesake(offers: Callable[[], list[Offer[Visit]]], label: str, place: int) -> Offer[Visit] | None:
    same = [each for each in offers() if each.label == label]
    return same[place] if place < len(same) else None
