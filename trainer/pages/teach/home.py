"""The instructor's home."""

from trainer.pages.blocks import Button, Buttons, Page
from trainer.pages.navigator import Navigator, PageMaker
from trainer.pages.teach.checks.start import open_check
from trainer.pages.teach.frame import teach_page, teaching_account
from trainer.pages.teach.houses.listing import houses_button
from trainer.pages.teach.packs.listing import packs_page
from trainer.teaching.folder import TeachingFolder

_CLASSES = "Add your students, give them work, and let them sign in."
_CHECK = "Find a dealer's mistakes in a sheet of real hands."


def home_page(nav: Navigator, folder: TeachingFolder, classes: PageMaker | None = None) -> Page:
    """A published site cannot serve a class, so it has no page of `classes`."""
    account = teaching_account(nav)
    status = "Being served" if account.served() else ""
    places = [
        Button("Packs", nav.opens(packs_page, folder), detail="Write your own rounds and questions.", icon="cards"),
        houses_button(nav, folder),
        *([Button("Classes", nav.opens(classes), detail=_CLASSES, status=status, icon="people")] if classes else []),
        Button("Check", lambda: open_check(nav, folder), detail=_CHECK, icon="check"),
    ]
    return teach_page(nav, "Teach", [Buttons("", places, "places", account.where_kept)])
