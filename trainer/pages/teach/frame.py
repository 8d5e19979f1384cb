"""What the instructor's pages have in common."""

from collections.abc import Sequence

from trainer.formats.problems import Problem
from trainer.game.value import replace
from trainer.pages.blocks import Block, Button, Page, Prose, prose
from trainer.pages.navigator import Navigator, without_terminal
from trainer.teaching.account import TeachingAccount
from trainer.teaching.edited_file import EditedFile


def teach_page(
    nav: Navigator,
    title: str,
    blocks: Sequence[Block],
    *,
    aside: Sequence[Block] = (),
    foot: Sequence[Button] = (),
    subtitle: str = "",
) -> Page:
    back = Button("Back", nav.back, ("escape",)) if len(nav.opened) > 1 else None
    blocks, risks = [prose(teaching_account(nav).not_saving, tone="fault"), *blocks], prose(*nav.account.warnings)
    if aside:  # where it takes no room from the felt
        aside = [*aside, risks]
    else:
        blocks = [*blocks, risks]
    return replace(nav.page(title, blocks, foot=foot, subtitle=subtitle), back=back, aside=aside)


def teaching_account(nav: Navigator) -> TeachingAccount:
    assert isinstance(nav.account, TeachingAccount)
    return nav.account


def saved_as_you_go(nav: Navigator, subtitle: str) -> str:
    """For a page of fields with no button to save them."""
    return subtitle if teaching_account(nav).not_saving else f"{subtitle} · Each change is saved at once."


def undo_buttons(file: EditedFile) -> list[Button]:
    return [
        Button("Undo", file.undo, ("ctrl+z",), icon="undo", off=not file.can_undo),
        Button("Redo", file.redo, ("ctrl+y",), icon="redo", off=not file.can_redo),
    ]


def problems_block(problems: Sequence[Problem]) -> Prose:
    """Those of a file that was written by hand."""
    has_errors = not all(each.warning for each in problems)
    title = "What must be mended" if has_errors else "Worth a look"
    return prose(*map(without_terminal, problems), title=title, tone="fault" if has_errors else "slip")
