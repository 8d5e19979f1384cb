"""Trying a pack as a student, printing it, downloading it, and giving out a link to it."""

from collections.abc import Callable
from functools import partial

from trainer.formats.packs.reader import Pack, PackQuestion, PackRound
from trainer.formats.packs.writer import write_pack
from trainer.game.value import replace
from trainer.library.sharing import NOT_OFFLINE, sendable_text
from trainer.pages.blocks import Block, Button, Buttons, Page, prose
from trainer.pages.navigator import Download, Navigator
from trainer.pages.results import deal
from trainer.pages.teach.blocks import Copyable, Input, Inputs, qr_code
from trainer.pages.teach.frame import teach_page, teaching_account
from trainer.practice.plans import pack_plan
from trainer.teaching.folder import TeachingFolder
from trainer.teaching.packs.sending import file_name, link_to
from trainer.teaching.packs.trial import TrialAccount
from trainer.teaching.site_address import known_address, remember_address

_EXAMPLE = "https://example.com/dealers/"


def use_buttons(nav: Navigator, folder: TeachingFolder, pack: Pack, text: Callable[[], str] | None = None) -> Buttons:
    """`text` gives the file to download. A sheet has none of its own."""

    def download() -> None:
        nav.download = Download(file_name(pack, ".yaml"), text() if text else write_pack(pack), "application/yaml")

    def share() -> None:
        nav.opens(_link_page, folder, pack, sendable_text(pack))()

    faulty = bool(pack.errors)
    buttons = [
        Button("Try it as a student", partial(_try, nav, pack), icon="play", off=not pack.size),
        Button("Link and QR code", share, icon="link", off=faulty),
        Button("Print the worksheet", partial(_print, nav, pack, key=False), icon="print", off=faulty),
        Button("Print the answers", partial(_print, nav, pack, key=True), icon="print", off=faulty),
        Button("Download", download, icon="save", off=faulty and not text),
    ]
    return Buttons("Use it", buttons, "bar")


def tries(nav: Navigator, pack: Pack, item: PackRound | PackQuestion | None) -> Callable[[], None]:
    """What a button does to try one round or question alone."""

    def start() -> None:
        entries, questions = (
            [item] if isinstance(item, PackRound) else [],
            [item] if isinstance(item, PackQuestion) else [],
        )
        _try(nav, replace(pack, entries=entries, questions=questions, intro="", example=None, pass_mark=None))

    return start


def _try(nav: Navigator, pack: Pack) -> None:
    account = TrialAccount(nav.account.store.clock)
    deal(nav, account.start(pack_plan(pack)), account=account)


def _print(nav: Navigator, pack: Pack, *, key: bool) -> None:
    from trainer.reports.html.worksheet import pack_page  # which needs jinja2

    page = pack_page(pack, with_work=not key, with_key=key)
    nav.download = Download(file_name(pack, "-key.html" if key else ".html"), page, prints=True)


def _link_page(nav: Navigator, folder: TeachingFolder, pack: Pack, text: str) -> Page:
    own_address = teaching_account(nav).address
    site = own_address or known_address(folder)
    help_ = "It is where your school has published the trainer. You are asked only once."
    address = Input("The site's address", site, partial(remember_address, folder), help=help_, example=_EXAMPLE)
    if not site:
        about = "A link carries the whole pack, and opens it on your students' own devices."
        goes_on = Button("Make the link", lambda: None, main=True)  # to press it is to leave the field, which saves it
        blocks: list[Block] = [Inputs("", [address], about), Buttons("", [goes_on], "bar")]
        return teach_page(nav, "Link and QR code", blocks, subtitle=pack.title)
    field = Inputs("", [replace(address, help=NOT_OFFLINE if site.startswith("http:") else "")])
    if (link := link_to(text, site)) is None:
        too_big = prose("This pack is too big for a link. Download it, and send your students the file.", tone="slip")
        return teach_page(nav, "Link and QR code", [too_big], subtitle=pack.title)
    note = prose("The link holds the pack as it is now. If you change the pack, send a new link. Results will stay.")
    beside: list[Block] = [Copyable("Copy the link", link.address), note, prose() if own_address else field]
    if link.fits_qr_code:
        code = qr_code(link.address, "Scan this to open the pack.", large=True)
        return teach_page(nav, "Link and QR code", [code], aside=beside, subtitle=pack.title)
    no_code = prose("This pack is too big for a QR code. If a chat program cuts its link short, send the file.")
    return teach_page(nav, "Link and QR code", [no_code, *beside], subtitle=pack.title)
