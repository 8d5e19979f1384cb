"""The table."""

from collections.abc import Callable, Sequence
from functools import partial

from trainer.faces.browser.panels import PROMPTING, panel_of
from trainer.faces.browser.picture import picture, seat_drawer, stack_picture
from trainer.faces.browser.wire import Json
from trainer.game.chips import cut
from trainer.game.value import replace
from trainer.pages.blocks import Banner, Button, Page
from trainer.pages.keys import HINT_KEY, SIGNS_KEY
from trainer.pages.navigator import AtTable, Navigator
from trainer.pages.notes import TableNote, feedback_notes, notes_of, place_of
from trainer.pages.reading import book_buttons, help_page, reading_button, signs_page
from trainer.pages.table import shown_again, shown_in
from trainer.practice.commands import Command, DealShown, Hint, Leave, Pause
from trainer.practice.plans import Mode
from trainer.practice.scene import Phase, Review, Scene
from trainer.text import messages
from trainer.text.felt import BONUSES


class TablePage:
    WAITING = Page(messages.WAIT_TITLE, [Banner(messages.CANNOT_SAVE, [messages.WILL_GO_ON])], None)

    def __init__(self, place: AtTable) -> None:
        self.place, self.visit = place, place.visit
        self._draw_seat = seat_drawer()
        self._deal_shown = 0  # the position of the last round whose deal was
        self._hidden = False  # the browser is showing something else

    def send(self, command: Command) -> None:
        """A deal is shown once, or a reload would start a step's time afresh."""
        if isinstance(command, DealShown):
            scene = self.visit.scene()
            if not self._shows_deal(scene):
                return
            self._deal_shown = scene.position
        if isinstance(command, Pause):
            self._hidden = command.paused
        self.visit.send(command)

    def _shows_deal(self, scene: Scene) -> bool:
        return scene.fresh_deal and scene.position != self._deal_shown

    def screen(self, nav: Navigator, button: Callable[[Button], Json]) -> Json:
        scene = self.visit.scene()
        panel, keys = panel_of(scene)
        if more := reading_button(nav, scene):
            panel = panel | {"buttons": [button(more), *panel["buttons"]]}
        notes, drawn = notes_of(scene, touch=True), None
        asks = scene.ask if scene.phase is Phase.ASKING and scene.table else ""
        if asks and (scene.is_question or not (scene.prompt and scene.prompt.text == asks)):
            notes.append(TableNote(asks, ""))
        if shown := shown_in(scene):
            drawn = picture(shown, by_colour=nav.display["by_colour"], players=scene.players, draw_seat=self._draw_seat)
        begun = scene.prompt.text if scene.prompt else scene.ask if scene.calling else ""
        return {
            "kind": "table",
            "step": f"{scene.position}:{scene.answered}:{scene.phase}:{begun}",
            "phase": scene.phase.value,
            "title": scene.title,
            "subtitle": scene.subtitle,
            "place": place_of(scene),
            "clock": _clock(scene),
            "back": self._leave_button(nav, scene, button),
            "tools": self._tools(nav, scene, button),
            "picture": drawn,
            "deal": self._shows_deal(scene),
            "sheet": None if scene.table else sheet(scene.intro or scene.ask, scene.options, scene.right),
            "heading": scene.title if scene.intro else "",
            "notes": list(map(_note, notes)),
            "said": " ".join(filter(None, _said(scene, notes, drawn))),
            "refused": bool(scene.message),
            "paused": self._hidden,
            "prompting": PROMPTING if panel["kind"] == "steps" else [],
            "panel": panel,
            "keys": keys,
        }

    def _tools(self, nav: Navigator, scene: Scene, button: Callable[[Button], Json]) -> list[Json]:
        """Those that are `roomy` are left to Help where the screen is narrow."""
        hint = Button("Hint", partial(self.visit.send, Hint()), (HINT_KEY,), icon="hint")
        signs = Button("Limits and pay tables", nav.opens(signs_page, scene), (SIGNS_KEY,), icon="signs")
        if scene.table and scene.table.house.bonuses:  # a newcomer needs these, and would not guess the icon
            signs = replace(signs, label=BONUSES, icon="")
        return [
            *([button(hint)] if scene.offers_hint else []),
            button(signs),
            *(button(each) | {"roomy": True} for each in book_buttons(nav, scene.rulebook)),
            button(Button("Help", nav.opens(help_page, scene.rulebook), ("?",), icon="help")),
        ]

    def _leave_button(self, nav: Navigator, scene: Scene, button: Callable[[Button], Json]) -> Json:
        """A finger can stray and Esc is often one press too many, so both ask first. In an exam Q does too."""
        if scene.phase is Phase.INTRO or nav.teaching:  # an instructor's try has nothing to lose
            return button(Button("Leave", self._leave, ("q", "escape")))
        exam = bool(scene.clock and scene.clock.never_stops) or scene.mode is Mode.EXAM
        about = "The clock is still running." if exam else "Your answers so far are kept."
        if exam and scene.clock and not scene.clock.waits:
            about = "The clock keeps running if you leave. Your answers so far are kept."
        if not exam:
            button(Button("Leave at once", self._leave, ("q",)))
        return button(Button("Leave", nav.opens(self._leaving_page, about), ("q", "escape") if exam else ("escape",)))

    def _leaving_page(self, nav: Navigator, about: str) -> Page:
        foot = [Button("Leave the table", self._leave, ("q",)), Button("Stay", nav.back, ("enter",), main=True)]
        return nav.page("Leave?", [Banner("Leave the table?", [about])], foot=foot)

    def _leave(self) -> None:
        self.visit.send(Leave())


def review_screen(review: Review, place: str, buttons: Sequence[Json]) -> Json:
    shown = shown_again(review)
    asked = [TableNote("", review.ask, "quiet")] if shown and review.ask else []
    return {
        "kind": "table",
        "phase": "feedback",
        "subtitle": review.title,
        "place": place,
        "clock": None,
        "tools": [],
        "picture": picture(shown) if shown else None,
        "sheet": None if shown else sheet(review.ask, review.options, review.right),
        "notes": list(map(_note, asked + feedback_notes([review.feedback], touch=True))),
        "panel": {"kind": "buttons", "buttons": buttons},
    }


def _note(note: TableNote) -> Json:
    paid = note.confirms
    chips = stack_picture(paid.house, cut(paid.payout, paid.house.chips)) if paid and paid.house else []
    return {"heading": note.heading, "text": note.text, "tone": note.tone, "chips": chips}


def sheet(words: str, options: tuple[str, ...], right: int | None) -> Json:
    """Text in place of a table. Options are on it only once they have been answered."""
    return {"paragraphs": words.split("\n\n"), "options": [] if right is None else list(options), "right": right}


def _said(scene: Scene, notes: list[TableNote], drawn: Json | None) -> list[str]:
    """For a screen reader: what has happened, what there is to see, and what is asked."""
    read = [part for note in notes for part in (note.heading, note.text)]
    asked = "" if scene.table else scene.intro or scene.ask
    if scene.prompt and not scene.is_question:
        asked = scene.prompt.text
    seen = _seen(drawn) if drawn and scene.phase is Phase.ASKING else []
    return [*read, *scene.performed, *seen, asked]


def _seen(drawn: Json) -> list[str]:
    near, moving = drawn["closeUp"] or {}, drawn["moving"] or {}
    name, says = near.get("name", ""), (f'Says "{words}"' for words in (near.get("says"), moving.get("says")) if words)
    unsaid = [each for each in says if each not in name]  # an exchange is named with its words
    return [drawn["dealer"]["name"] if drawn["whole"] else "", name, moving.get("words", ""), *unsaid]


def _clock(scene: Scene) -> Json | None:
    """The page counts on from here by itself. It `waits` while the link is down, unless it is the class's."""
    if scene.clock is None:
        return None
    runs = scene.phase is Phase.ASKING or (scene.clock.never_stops and scene.phase is not Phase.INTRO)
    return {"elapsed": scene.clock.elapsed, "left": scene.clock.left, "runs": runs, "waits": scene.clock.waits}
