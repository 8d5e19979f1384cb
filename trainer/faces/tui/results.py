"""The results of a session, and another look at each mistake."""

from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widgets import Footer, OptionList, Static
from textual.widgets.option_list import Option

from trainer.faces.tui.base import WidgetScreen, keys
from trainer.faces.tui.drawing import palette
from trainer.faces.tui.drawing.canvas import clip
from trainer.faces.tui.drawing.page import Page
from trainer.faces.tui.drawn_screen import DrawnScreen
from trainer.faces.tui.pages import mistake_page
from trainer.faces.tui.reading import notice, rail
from trainer.formats.problems import Unusable, printable
from trainer.practice.items import ask_of
from trainer.practice.score import Score
from trainer.practice.verdict import per_cent
from trainer.reports import score as score_words
from trainer.reports.charts import bar

_NARROWEST = 20  # columns of a mistake's line, in a window that may be made wider again


class ResultsScreen(WidgetScreen):
    AUTO_FOCUS = "#mistakes"
    # No letter here is a step at the table, so a key typed ahead starts nothing.
    BINDINGS: ClassVar[list[BindingType]] = [
        *keys("m", "redo_missed", "Redo the missed"),
        *keys("z", "redo_slow", "Redo the slow"),
        *keys("f", "save", "Save a page"),
        *keys("q", "back", "Done", also="escape"),
    ]

    def __init__(self, score: Score) -> None:
        super().__init__()
        self.score = score

    def compose(self) -> ComposeResult:
        score = self.score
        yield rail(f"Results: {score.plan.title}")
        with VerticalScroll(id="summary", can_focus=False):
            yield Static(Text(score_words.score_headline(score), f"bold {palette.GOLD}"), classes="body")
            yield Static(self._skills(), classes="body")
            yield Static(Text("\n".join([*score_words.score_notes(score), ""]) + self.trainer.trouble), classes="body")
        room = max(self.app.size.width - 5, _NARROWEST)
        said = (f"{ask_of(item) or item.title + ':'} {mark.text}".lstrip(": ") for item, mark in score.mistakes)
        lines = [Option(Text(clip(printable(each), room))) for each in said]
        heading = "Mistakes: pick one to see it again" if lines else "No mistakes"
        yield OptionList(Option(heading, disabled=True), *lines, id="mistakes")
        yield Footer()

    def on_mount(self) -> None:
        self.query_one(OptionList).action_first()

    def _skills(self) -> Table:
        table = Table("Skill", "Right", "", "", "Median time" * self.score.timed, box=None, pad_edge=False)
        table.header_style = palette.GREY
        for skill in self.score.skills:
            share = per_cent(skill.right, skill.answered)
            time = f"{skill.seconds:.1f} s" * self.score.timed
            chart = Text(bar(share, 100, 20), palette.RIGHT.fg if share >= 90 else palette.GOLD)
            table.add_row(skill.name, score_words.skill_count(skill), f"{share:>3}%", chart, time)
        return table

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        may_redo = self.trainer.desk.may_redo(self.score.plan)
        offered = {"redo_missed": may_redo and self.score.missed, "redo_slow": may_redo and self.score.slow}
        return bool(offered.get(action, True))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.app.push_screen(MistakeScreen(self.score, event.option_index - 1))

    def action_redo_missed(self) -> None:
        self.trainer.deal(self.trainer.desk.redo("What you missed", self.score.missed), in_place=True)

    def action_redo_slow(self) -> None:
        self.trainer.deal(self.trainer.desk.redo("What you were slow on", self.score.slow), in_place=True)

    def action_save(self) -> None:
        from io import StringIO

        from trainer.reports.pages.result import file_name, result_page, save_result

        desk = self.trainer.desk
        if desk.shared:
            page = StringIO(result_page(self.score, desk.trainee))
            self.app.deliver_text(page, save_filename=file_name(self.score), mime_type="text/html", encoding="utf-8")
            return
        try:
            lines: list[object] = [
                f"Saved as {save_result(self.score, desk.trainee)}",
                "Open it in a browser to print it.",
            ]
        except Unusable as error:
            lines = [*error.problems]
        self.app.push_screen(notice("Save a page", lines))


class MistakeScreen(DrawnScreen):
    def __init__(self, score: Score, index: int) -> None:
        super().__init__()
        self.mistakes, self.index = score.mistakes, index

    def page(self, width: int) -> Page:
        return mistake_page(*self.mistakes[self.index], f"{self.index + 1}/{len(self.mistakes)}", width)

    def press(self, key: object) -> None:
        if key in ("left", "right"):
            self.index = (self.index + (1 if key == "right" else -1)) % len(self.mistakes)
        elif key in ("q", "escape", "enter"):
            self.action_back()
