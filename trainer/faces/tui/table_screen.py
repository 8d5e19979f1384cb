"""The table."""

from textual import events
from textual.timer import Timer

from trainer.faces.tui.controls import Controls
from trainer.faces.tui.drawing.felt import cards_in_deal
from trainer.faces.tui.drawing.page import Page, too_small
from trainer.faces.tui.drawn_screen import DrawnScreen
from trainer.faces.tui.pages import session_page, status
from trainer.practice.items import RoundItem
from trainer.practice.plans import Mode
from trainer.practice.session import Phase, Session

_CARD_TIME = 0.11  # seconds


class TableScreen(DrawnScreen):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.controls = Controls(session)
        self._dealt: int | None = None  # how many cards are out, while the deal is being shown
        self._dealt_round = 0
        self._dealing: Timer | None = None
        self._leaving = self._ended = False
        self._trouble_seen = ""

    def on_mount(self) -> None:
        self.set_interval(0.25, self._tick)
        self._follow()

    def page(self, width: int) -> Page:
        self.session.pause(too_small(*self.app.size))
        trouble = self.trainer.trouble
        return session_page(
            self.controls, width, self.trainer.look, self._dealt, "" if trouble == self._trouble_seen else trouble
        )

    def redraw(self) -> None:
        """A finished session has no page. Its last one stays up until the results take its place."""
        if self.session.phase is not Phase.FINISHED:
            super().redraw()

    def on_screen_suspend(self) -> None:
        self.session.pause(True)

    def on_paste(self, event: events.Paste) -> None:
        self.controls.paste(event.text)
        self.redraw()

    def press(self, key: object) -> None:
        session, entry = self.session, self.controls.entry
        if session.phase is Phase.FINISHED:  # a key typed ahead
            return
        leaving, self._leaving = self._leaving, False
        self._trouble_seen = self.trainer.trouble
        self._end_deal()
        if key == "?":
            self.trainer.show_help(session)
        elif key in ("b", "w") and not (entry and entry.typed):
            self._look_up(glossary=key == "w")
        elif key == "q" or (key == "escape" and not (entry and entry.action) and session.phase is Phase.ASKING):
            self._leave(confirmed=leaving and key == "q", by_letter=key == "q")
        else:
            session.message = "" if leaving else session.message
            self.controls.press("enter" if key == "escape" and session.phase is Phase.FEEDBACK else key)
        self._follow()

    def _look_up(self, *, glossary: bool) -> None:
        if self.session.mode is Mode.EXAM:
            self.session.message = "The rulebook and the glossary are closed in an exam."
        else:
            self.trainer.show_rules(self.session, glossary=glossary)

    def _leave(self, *, confirmed: bool, by_letter: bool) -> None:
        """Esc is often one press too many, and an exam is too much to lose to a stray key: both ask first."""
        session = self.session
        if confirmed or (by_letter and (session.mode is not Mode.EXAM or session.phase is not Phase.ASKING)):
            session.leave()
        else:
            self._leaving = True
            session.message = "Press Q to leave, or any other key to go on."

    def _follow(self) -> None:
        """Keeps up with the session: shows each new deal, and the results at the end."""
        session = self.session
        if session.phase is Phase.FINISHED:
            if self.is_active and not self._ended:
                self._ended = True
                self.trainer.show_results(session)
        elif session.phase is Phase.ASKING and self._dealt_round != session.position:
            self._dealt_round = session.position
            fresh = isinstance(session.exercise.item, RoundItem) and session.untouched and not session.performed()
            if fresh and self.trainer.look.motion:
                self._dealt, self._dealing = 1, self.set_interval(_CARD_TIME, self._deal_card)

    def _deal_card(self) -> None:
        table = self.session.scene().table if self.session.phase is Phase.ASKING else None
        if self._dealt is not None and table and self._dealt < cards_in_deal(table):
            self._dealt += 1
        else:
            self._end_deal()
        self.redraw()

    def _end_deal(self) -> None:
        if self._dealing:
            self._dealing.stop()
            self._dealt = self._dealing = None
            self.session.dealt()

    def _tick(self) -> None:
        if not self.is_active:
            return
        self.session.tick()
        if self.session.phase is Phase.FINISHED:
            self._follow()
        elif self.picture and self.picture.page.status != status(self.session):
            self.redraw()
