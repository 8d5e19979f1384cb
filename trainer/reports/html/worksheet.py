"""A paper drill, as a page to print."""

from pathlib import Path

from trainer.formats.output import refusal
from trainer.formats.packs.reader import Pack
from trainer.grading.answers import PLAYS, Action
from trainer.reports.html.render import Document, check_page, render, save_page
from trainer.reports.paper.pages import SumSheet
from trainer.reports.paper.rounds import needs_working, worksheet
from trainer.text import controls as words
from trainer.text.cards import hand_in_words
from trainer.text.felt import felt, money_lines
from trainer.text.instructions import instruction
from trainer.text.rulebook import rulebook
from trainer.text.working import working


def check_name(path: Path) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        fix = "End its name with .html. For a PDF, open that in a browser and print it to a file."
        raise refusal(path, "A worksheet is a web page.", fix)
    check_page(path, Document.WORKSHEET)


def save_worksheet(sheet: Pack | SumSheet, path: Path) -> None:
    save_page(path, _pack_page(sheet) if isinstance(sheet, Pack) else _sums_page(sheet))


def _sums_page(sheet: SumSheet) -> str:
    printed = money_lines(sheet.house) if any(each.ask for each in sheet.sums) else ()
    return render("sums.html", Document.WORKSHEET, sheet=sheet, printed=printed)


def _pack_page(pack: Pack) -> str:
    labels = {action: control.label for action, control in words.CONTROLS.items() if action in PLAYS}
    labels[Action.REFUSE] = "Refuse"  # the table's own label is too long for a tick box
    return render(
        "worksheet.html",
        sheet=worksheet(pack),
        labels=labels,
        words=words,
        felt=felt,
        instruction=instruction,
        rulebook=rulebook,
        working=working,
        needs_working=needs_working,
        hand_in_words=hand_in_words,
    )
