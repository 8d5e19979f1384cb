"""The table."""

from textual import events
from textual.timer import Timer

from trainer.faces.tui.controls import Controls
from trainer.faces.tui.drawing.felt import cards_in_deal
from trainer.faces.tui.drawing.page import Layout, too_small
from trainer.faces.tui.drawn_screen import DrawnScreen
from trainer.faces.tui.table_layouts import scene_page, signs_page, status
from trainer.game.value import replace
from trainer.pages.keys import MORE_KEY, READ_MORE_KEY, RULES_KEY, SIGNS_KEY
from trainer.practice.commands import DealShown, Leave, Pause, Tick
from trainer.practice.plans import Mode
from trainer.practice.scene import Phase, Scene
from trainer.trainee.visit import Visit

_CARD_TIME = 0.11  # seconds


class TableScreen(DrawnScreen):
    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.visit = visit
        self.controls = Controls(visit)
        self._dealt: int | None = None  # how many cards are out, while the deal is being shown
        self._dealt_round = 0
        self._dealing: Timer | None = None
        self._leaving = False
        self._more = self._signs = False  # the other buttons are in view; the pay tables are
        self._trouble_seen = self._notice = ""

    def on_mount(self) -> None:
        self.set_interval(0.25, self._tick)
        self._follow()

    def page(self, width: int) -> Layout:
        self.visit.send(Pause(too_small(*self.app.size)))
        scene = self.visit.scene()
        trouble = "" if scene.trouble == self._trouble_seen else scene.trouble
        scene = replace(scene, trouble=trouble, message=self._notice or scene.message)
        if self._signs:
            return signs_page(Layout(scene.title, status=status(scene)), scene.signs, scene.table, width)
        return scene_page(scene, self.controls.typed, width=width, dealt=self._dealt, more=self._more)

    def redraw(self) -> None:
        """A finished session has no page. Its last one stays up until the results take its place."""
        if self.is_active and self.visit.scene().phase is not Phase.FINISHED:
            super().redraw()

    def on_screen_resume(self) -> None:
        if self.is_mounted:
            self._follow()

    def on_paste(self, event: events.Paste) -> None:
        self.controls.paste(event.text)
        self.redraw()

    def press(self, key: object) -> None:
        scene = self.visit.scene()
        if scene.phase is Phase.FINISHED:  # a key typed ahead
            return
        leaving, self._leaving = self._leaving, False
        self._trouble_seen, self._notice = scene.trouble, ""
        self._end_deal()
        more, self._more = self._more, False
        can_cancel = scene.calling or (scene.prompt and scene.prompt.action)
        if self._signs:  # any key puts them away, and an amount that is typed from them is not lost
            self._signs = False
            if scene.prompt and str(key).isdigit():
                self.controls.press(key)
        elif key == "?":
            self._look_up(scene, key)
        elif self.controls.is_spelling(scene.prompt) and key != "escape":
            self.controls.press(key)
        elif key == SIGNS_KEY:
            self._signs = True
        elif (key == MORE_KEY and not scene.prompt) or (key == "escape" and more):
            self._more = not more
        elif (key in (RULES_KEY, "w") and not self.controls.typed.text) or (key == READ_MORE_KEY and scene.read_more):
            self._look_up(scene, key)
        elif key == "q" or (key == "escape" and not can_cancel and scene.phase is Phase.ASKING):
            self._leave(scene, confirmed=leaving and key == "q", by_letter=key == "q")
        else:
            self.controls.press("enter" if key == "escape" and scene.phase is Phase.FEEDBACK else key)
        self._follow()

    def _look_up(self, scene: Scene, key: object) -> None:
        from trainer.pages import reading  # the rulebook would slow the first frame

        nav = self.trainer.nav
        buttons = [reading.reading_button(nav, scene), *reading.book_buttons(nav, scene.rulebook)]
        if key == "?":
            self.trainer.do(nav.opens(reading.help_page, scene.rulebook))
        elif button := next((each for each in buttons if each and key in each.keys), None):
            self.trainer.do(button.does)
        else:
            self._notice = "The rulebook and the glossary are closed in an exam."

    def _leave(self, scene: Scene, *, confirmed: bool, by_letter: bool) -> None:
        """Esc is often one press too many, and an exam is too much to lose to a stray key: both ask first."""
        if confirmed or (by_letter and (scene.mode is not Mode.EXAM or scene.phase is not Phase.ASKING)):
            self.visit.send(Leave())
        else:
            self._leaving, self._notice = True, "Press Q to leave, or any other key to go on."

    def _follow(self) -> None:
        """Keeps up with the scene: shows each new deal, and the results at the end."""
        scene = self.visit.scene()
        if scene.phase is Phase.FINISHED:
            self.trainer.nav.follow_table()
            self.trainer.follow()
        elif scene.fresh_deal and self._dealt_round != scene.position:
            self._dealt_round = scene.position
            if self.trainer.display_options.motion:
                self._dealt, self._dealing = 1, self.set_interval(_CARD_TIME, self._deal_card)

    def _deal_card(self) -> None:
        table = self.visit.scene().table
        if self._dealt is not None and table and self._dealt < cards_in_deal(table):
            self._dealt += 1
        else:
            self._end_deal()
        self.redraw()

    def _end_deal(self) -> None:
        if self._dealing:
            self._dealing.stop()
            self._dealt = self._dealing = None
            self.visit.send(DealShown())

    def _tick(self) -> None:
        if self.trainer.nav.visit is not self.visit:  # its screen is closing
            return
        self.visit.send(Tick())
        scene = self.visit.scene()
        if scene.phase is Phase.FINISHED:  # perhaps behind Help
            self._follow()
        elif self.is_active and self.picture and self.picture.page.status != status(scene):
            self.redraw()
