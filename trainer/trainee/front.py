"""The front desk: the side of the account that a face sees. No pack, session or saved answer is reached through it."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from trainer.game.house import House
from trainer.practice.plans import Mode
from trainer.practice.session import Session
from trainer.practice.visit import Visit
from trainer.storage.store import Trainee
from trainer.trainee.account import Account
from trainer.trainee.menu_items import MenuItem, MenuSection
from trainer.trainee.setup import Setup, is_due

if TYPE_CHECKING:
    from trainer.trainee.progress import Progress

_DISPLAY = {"motion": "yes", "sound": "no", "by_colour": "no"}  # until a trainee chooses


class AccountSettings(NamedTuple):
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
    def __init__(self, account: Account) -> None:
        self._account = account

    def settings(self) -> AccountSettings:
        saved = self._account.store.settings(self._account.trainee)
        display: dict[str, Any] = {name: saved.get(name, usual) == "yes" for name, usual in _DISPLAY.items()}
        held = {name: getattr(self._account, name) for name in AccountSettings._fields if name not in display}
        return AccountSettings(**held, **display)

    def trouble(self) -> str:
        return self._account.trouble

    def keep_up(self) -> None:
        self._account.keep_up()

    def stamp(self) -> object:
        """A page that was drawn under another stamp may be out of date."""
        return self._account.stamp()

    def set(self, name: str, value: str) -> None:
        self._account.set(name, value)

    def next_mode(self) -> None:
        self._account.next_mode()

    def trainees(self) -> list[Trainee]:
        return [] if self._account.shared else [Trainee(), *self._account.store.trainees()]

    def seat(self, trainee: Trainee) -> None:
        """Turns to another trainee, who may be new. A shared account stays with its own."""
        if not self._account.shared:
            self._account.seat(self._account.store.enrol(trainee) if trainee.name else trainee)

    def progress(self) -> "Progress":
        return self._account.progress()

    def setup(self) -> Setup | None:
        """None for a class's student, whose house is the class's."""
        return None if self._account.shared else self._account.setup()

    def first_setup(self) -> Setup | None:
        """To be offered before the opening, on a first run for which no house was named."""
        account = self._account
        return self.setup() if account.house is None and is_due(account.store, account.trainee) else None

    def opening(self) -> Visit | None:
        session = self._account.opening()
        return Visit(session, self._account) if session else None

    def menu(self) -> list[MenuSection[Visit]]:
        from trainer.trainee.menu import menu_of

        def section(title: str) -> list[MenuItem[Visit]]:
            return [offer for each in self.menu() if each.title == title for offer in each.offers]

        return [
            MenuSection(title, self._offers(each, partial(section, title))) for title, each in menu_of(self._account)
        ]

    def _offers(
        self, offers: list[MenuItem[Session]], again: Callable[[], list[MenuItem[Visit]]]
    ) -> list[MenuItem[Visit]]:
        """`again` makes the same list as it is by then."""
        stamp, seen, made = self.stamp(), Counter[str](), []
        for offer in offers:
            made.append(self._offer(offer, stamp, partial(_namesake, again, offer.label, seen[offer.label])))
            seen[offer.label] += 1
        return made

    def _offer(
        self, offer: MenuItem[Session], stamp: object, again: Callable[[], MenuItem[Visit] | None]
    ) -> MenuItem[Visit]:
        def afresh() -> MenuItem[Visit] | None:
            return made if self.stamp() == stamp else again()

        def further() -> list[MenuItem[Visit]]:
            now = afresh()
            if now is made and offer.further:
                return self._offers(offer.further(), further)
            return now.further() if now and now.further else []

        start = offer.start
        made: MenuItem[Visit] = MenuItem(
            label=offer.label,
            detail=offer.detail,
            status=offer.status,
            start=(lambda: Visit(start(), self._account)) if start else None,
            further=further if offer.further else None,
            problems=offer.problems,
            blank=offer.blank,
            is_folder=offer.is_folder,
            is_next=offer.is_next,
            afresh=afresh,
        )
        return made


def _namesake(offers: Callable[[], list[MenuItem[Visit]]], label: str, place: int) -> MenuItem[Visit] | None:
    same = [each for each in offers() if each.label == label]
    return same[place] if place < len(same) else None
