"""The menu, as a numbered list."""

import sys

from trainer.faces.plain.console import QUITS, ask, say
from trainer.faces.plain.dealing import Narrator, deal
from trainer.faces.plain.setup import set_up
from trainer.practice.visit import Visit
from trainer.reports.progress import progress_lines
from trainer.trainee.front import FrontDesk
from trainer.trainee.menu_items import MenuItem, MenuSection


def menu(account: FrontDesk) -> None:
    if setup := account.first_setup() if sys.stdin.isatty() else None:
        set_up(setup)
    if visit := account.opening() if sys.stdin.isatty() else None:
        Narrator(visit).run()
    opened: MenuItem[Visit] | None = None
    while True:
        offers = _listed(account, opened)
        next_up = next((offer for offer in offers if offer.is_next), None)
        lead = "back, " if opened else "next, " * bool(next_up)
        line = ask(f"Type a number, or {lead}mode (now {account.settings().mode}), progress, setup or quit:")
        if line is None or line in QUITS:
            return
        numbered = {str(n): each for n, each in enumerate(offers, 1)}
        offer, opened = next_up if line == "next" else numbered.get(line), None
        if line == "mode":
            account.next_mode()
        elif line == "setup" and (setup := account.setup()):
            set_up(setup)
        elif line == "progress":
            say(line for line, _ in progress_lines(account.progress()))
        elif offer and offer.start:
            deal(offer.start())
        elif offer and offer.further:
            opened = offer
        elif offer and offer.blank:
            while refusal := offer.blank.fill(ask(offer.blank.ask) or ""):
                say([refusal])
        elif offer:
            say(map(str, offer.problems or [offer.detail]))


def _listed(account: FrontDesk, opened: MenuItem[Visit] | None) -> list[MenuItem[Visit]]:
    """Says the menu, or else what the opened offer leads to, each with what it is."""
    sections = [MenuSection(opened.label.strip(), opened.further())] if opened and opened.further else account.menu()
    listed: list[MenuItem[Visit]] = []
    for title, offers in sections:
        say([f"{title}:"] * bool(title and offers))
        for offer in offers:
            listed.append(offer)
            about = offer.detail.partition("\n")[0] if opened else ""
            line = f"{len(listed)}: {offer.label.strip()}{f' ({offer.status})' * bool(offer.status)}"
            say([f"{line}. {about}" if about else line])
    return listed
