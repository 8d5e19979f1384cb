"""The table."""

from functools import partial

from trainer.faces.browser.picture import picture, seat_drawer
from trainer.faces.browser.screens import blocks
from trainer.faces.browser.screens.notes import notes_of
from trainer.faces.browser.screens.panels import LABELS, PROMPTING, panel_of
from trainer.faces.browser.screens.reading import help_page, rule_links, signs_page
from trainer.faces.browser.screens.usher import Json, Usher, page
from trainer.pages.keys import HINT_KEY, SIGNS_KEY
from trainer.practice.commands import Command, DealShown, Hint, Leave, Pause
from trainer.practice.plans import Mode
from trainer.practice.scene import Phase, Scene
from trainer.practice.visit import Visit
from trainer.text import messages


class TablePage:
    def __init__(self, visit: Visit, *, by_colour: bool) -> None:
        self.visit, self._by_colour = visit, by_colour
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

    def __call__(self, usher: Usher) -> Json:
        if self.visit.waiting:
            return _waiting_page()
        scene = self.visit.scene()
        panel, keys = panel_of(scene)
        notes, drawn = notes_of(scene), self._picture(scene)
        begun = scene.prompt.text if scene.prompt else scene.ask * scene.calling
        return {
            "kind": "table",
            "step": f"{scene.position}:{scene.answered}:{scene.phase}:{begun}",
            "phase": scene.phase.value,
            "title": scene.title,
            "subtitle": scene.subtitle,
            "place": _place(scene),
            "clock": _clock(scene),
            "back": self._leave_button(usher, scene),
            "tools": self._tools(usher, scene),
            "picture": drawn,
            "deal": self._shows_deal(scene),
            "sheet": None if scene.table else sheet(_intro(scene) or scene.ask, scene.options, scene.right),
            "heading": scene.title * bool(scene.intro),
            "notes": notes,
            "said": " ".join(filter(None, _said(scene, notes, drawn))),
            "refused": bool(scene.message),
            "paused": self._hidden,
            "prompting": PROMPTING if panel["kind"] == "steps" else [],
            "panel": panel,
            "keys": keys,
        }

    def _picture(self, scene: Scene) -> Json | None:
        if scene.table is None:
            return None
        return picture(
            scene.table,
            shows_working=scene.shows_working,
            payout=scene.feedback[-1].payout if scene.feedback else 0,
            close_up=scene.close_up,
            by_colour=self._by_colour,
            players=scene.players,
            lesson_actions=scene.lesson_actions,
            draw_seat=self._draw_seat,
        )

    def _tools(self, usher: Usher, scene: Scene) -> list[Json]:
        """Those that are `roomy` are left to Help where the screen is narrow."""
        hint = partial(self.visit.send, Hint())
        return [
            *([usher.button("Hint", hint, HINT_KEY, icon="hint")] if scene.offers_hint else []),
            usher.link("Limits and pay tables", partial(signs_page, signs=scene.signs), SIGNS_KEY, icon="signs"),
            *(each | {"roomy": True} for each in (rule_links(usher, scene.rulebook) if scene.rulebook else ())),
            usher.link("Help", partial(help_page, rulebook=scene.rulebook), "?", icon="help"),
        ]

    def _leave_button(self, usher: Usher, scene: Scene) -> Json:
        """A finger can stray and Esc is often one press too many, so both ask first. In an exam Q does too."""
        leave = partial(self.visit.send, Leave())
        if scene.phase is Phase.INTRO:
            return usher.button("Leave", leave, "q", "escape")
        exam = bool(scene.clock and scene.clock.never_stops) or scene.mode is Mode.EXAM
        leaving = partial(self._leaving_page, exam=exam, waits=scene.clock is None or scene.clock.waits)
        usher.button("Leave at once", leave, *["q"] * (not exam))
        return usher.link("Leave", leaving, *["q"] * exam, "escape")

    def _leaving_page(self, usher: Usher, *, exam: bool, waits: bool) -> Json:
        about = "The clock is still running." if exam else "Your answers so far are kept."
        if exam and not waits:
            about = "The clock keeps running if you leave. Your answers so far are kept."
        leave = usher.button("Leave the table", partial(self.visit.send, Leave()), "q")
        stay = usher.button("Stay", usher.back, "enter", main=True)
        return page(usher, "Leave?", [blocks.headline("Leave the table?"), blocks.text(about)], foot=[leave, stay])


def _waiting_page() -> Json:
    said = [blocks.headline(messages.CANNOT_SAVE), blocks.text(messages.WILL_GO_ON)]
    return {"kind": "page", "step": "waiting", "title": messages.WAIT_TITLE, "blocks": said, "foot": []}


def sheet(words: str, options: tuple[str, ...], right: int | None) -> Json:
    """Text in place of a table. Options are on it only once they have been answered."""
    return {"paragraphs": words.split("\n\n"), "options": [] if right is None else list(options), "right": right}


def _said(scene: Scene, notes: list[Json], drawn: Json | None) -> list[str]:
    """For a screen reader: what has happened, what there is to see, and what is asked."""
    read = [part for note in notes for part in (note["heading"], note["text"])]
    asked = scene.prompt.text if scene.prompt else "" if scene.table else scene.intro or scene.ask
    seen = _seen(drawn) if drawn and scene.phase is Phase.ASKING else []
    return [*read, *scene.performed, *seen, asked]


def _seen(drawn: Json) -> list[str]:
    near, moving = drawn["closeUp"] or {}, drawn["happening"] or {}
    name, says = near.get("name", ""), (f'Says "{words}"' for words in (near.get("says"), moving.get("says")) if words)
    unsaid = [each for each in says if each not in name]  # an exchange is named with its words
    return [drawn["dealer"]["name"] * drawn["whole"], name, moving.get("words", ""), *unsaid]


def _intro(scene: Scene) -> str:
    if not (scene.intro and scene.lesson_actions):
        return scene.intro
    labels = ", ".join(LABELS[each] for each in scene.lesson_actions)
    return f"{scene.intro.strip()}\n\nThe buttons in this lesson: {labels}."


def _place(scene: Scene) -> str:
    count = f"{scene.position} of {scene.length}" if scene.length else f"No. {scene.position}"
    return count if scene.mode is Mode.PRACTICE else f"{scene.mode.capitalize()} · {count}"


def _clock(scene: Scene) -> Json | None:
    """The page counts on from here by itself. It `waits` while the link is down, unless it is the class's."""
    if scene.clock is None:
        return None
    runs = scene.phase is Phase.ASKING or (scene.clock.never_stops and scene.phase is not Phase.INTRO)
    return {"elapsed": scene.clock.elapsed, "left": scene.clock.left, "runs": runs, "waits": scene.clock.waits}
