"""The menu, as a numbered list."""

import sys

from trainer.desk.front import FrontDesk
from trainer.desk.offers import Offer
from trainer.faces.plain.console import QUITS, ask, say
from trainer.faces.plain.dealing import Narrator, deal
from trainer.faces.plain.setup import set_up
from trainer.practice.visit import Visit
from trainer.reports.progress import progress_lines


def menu(desk: FrontDesk) -> None:
    if setup := desk.first_setup() if sys.stdin.isatty() else None:
        set_up(setup)
    if visit := desk.opening() if sys.stdin.isatty() else None:
        Narrator(visit).run()
    offers: list[Offer[Visit]] = []
    while True:
        offers = offers or [offer for section in desk.menu() for offer in section.offers]
        say(
            f"{n}: {offer.label.strip()}{f' ({offer.status})' * bool(offer.status)}"
            for n, offer in enumerate(offers, 1)
        )
        line = ask(f"Type a number, or mode (now {desk.settings().mode}), progress, setup or quit:")
        if line is None or line in QUITS:
            return
        offer, offers = next((each for n, each in enumerate(offers, 1) if line == str(n)), None), []
        if line == "mode":
            desk.next_mode()
        elif line == "setup" and (setup := desk.setup()):
            set_up(setup)
        elif line == "progress":
            say(line for line, _ in progress_lines(desk.progress()))
        elif offer and offer.start:
            deal(offer.start())
        elif offer and offer.further:
            offers = offer.further()
        elif offer:
            say(map(str, offer.problems))
