"""The results of a session, and another look at each mistake."""

from collections.abc import Sequence
from pathlib import Path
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
from trainer.faces.tui.drawing.page import Layout
from trainer.faces.tui.drawn_screen import DrawnScreen
from trainer.faces.tui.pages import mistake_page
from trainer.faces.tui.reading import notice, rail
from trainer.formats.problems import Unusable, printable
from trainer.practice.commands import Redo
from trainer.practice.scene import Again, Results, Review
from trainer.practice.visit import Visit
from trainer.reports.charts import bar


def closing_screen(visit: Visit) -> WidgetScreen:
    scene = visit.scene()
    results = scene.results
    if scene.overtaken:
        return notice("Open elsewhere", ["That step has already been answered in another window, which has the round."])
    if results is None:
        return notice(scene.title, ["An exam says nothing until its end."])
    if results.withheld:
        skills = [f"{skill.name}: {skill.in_words('right')}." for skill in results.skills]
        return notice(f"Results: {results.title}", [results.headline, *skills, results.withheld])
    return ResultsScreen(visit, results)


class ResultsScreen(WidgetScreen):
    AUTO_FOCUS = "#mistakes"
    # No letter here is a step at the table, so a key typed ahead starts nothing.
    BINDINGS: ClassVar[list[BindingType]] = [
        *keys("m", "redo('missed')", "Redo the missed"),
        *keys("z", "redo('slow')", "Redo the slow"),
        *keys("f", "save", "Save a page"),
        *keys("q", "back", "Done", also="escape"),
    ]

    def __init__(self, visit: Visit, results: Results) -> None:
        super().__init__()
        self.visit, self.results = visit, results

    def compose(self) -> ComposeResult:
        results = self.results
        yield rail(f"Results: {results.title}")
        with VerticalScroll(id="summary", can_focus=False):
            yield Static(Text(results.headline, f"bold {palette.GOLD}"), classes="body")
            yield Static(self._skills(), classes="body")
            yield Static(Text("\n".join([*results.notes, self.visit.scene().trouble])), classes="body")
        said = (f"{each.ask or each.title + ':'} {each.feedback.paragraphs[0].text}" for each in results.mistakes)
        lines = [Option(Text(f"{n}. {printable(each.lstrip(': '))}")) for n, each in enumerate(said, 1)]
        heading = "Mistakes: pick one to see it again" if lines else "No mistakes"
        yield OptionList(Option(heading, disabled=True), *lines, id="mistakes")
        yield Footer()

    def on_mount(self) -> None:
        self.query_one(OptionList).action_first()

    def _skills(self) -> Table:
        timed = any(skill.seconds is not None for skill in self.results.skills)
        table = Table("Skill", "Right", "", "", "Median time" * timed, box=None, pad_edge=False)
        table.header_style = palette.GREY
        for skill in self.results.skills:
            time = "" if skill.seconds is None else f"{skill.seconds:.1f} s"
            chart = Text(bar(skill.per_cent, 100, 20), palette.RIGHT.fg if skill.per_cent >= 90 else palette.GOLD)
            table.add_row(skill.name, skill.in_words(), f"{skill.per_cent:>3}%", chart, time)
        return table

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "redo" or parameters[0] in self.results.redo

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.app.push_screen(MistakeScreen(self.results.mistakes, event.option_index - 1))

    def action_redo(self, which: str) -> None:
        self.visit.send(Redo(Again(which)))
        self.trainer.deal(self.visit, in_place=True)

    def action_save(self) -> None:
        from trainer.reports.html.result import file_name, save_result

        account = self.trainer.account.settings()
        try:
            lines: list[object] = [
                f"Saved as {save_result(Path(file_name(self.results)), self.results, account.trainee)}",
                "Open it in a browser to print it.",
            ]
        except Unusable as error:
            lines = [*error.problems]
        self.app.push_screen(notice("Save a page", lines))


class MistakeScreen(DrawnScreen):
    def __init__(self, mistakes: Sequence[Review], index: int) -> None:
        super().__init__()
        self.mistakes, self.index = mistakes, index

    def page(self, width: int) -> Layout:
        return mistake_page(self.mistakes[self.index], f"{self.index + 1}/{len(self.mistakes)}", width)

    def press(self, key: object) -> None:
        if key in ("left", "right"):
            self.index = (self.index + (1 if key == "right" else -1)) % len(self.mistakes)
        elif key in ("q", "escape", "enter"):
            self.action_back()
