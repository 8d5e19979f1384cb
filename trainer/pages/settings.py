"""Settings, the choice of trainee, and setup's questions."""

from collections.abc import Callable, Sequence
from functools import partial

from trainer.formats.houses.reader import known_houses
from trainer.formats.problems import Unusable
from trainer.library.own_houses import load_installed
from trainer.pages.blocks import Banner, Block, Button, Buttons, Form, Page, prose
from trainer.pages.keys import OPTION_KEYS
from trainer.pages.navigator import Face, Navigator
from trainer.practice.plans import Mode
from trainer.storage.store import Trainee, named
from trainer.trainee.setup import Setup

MODES = {
    Mode.LEARN: "You see totals and amounts, and you can ask for hints. There is no clock.",
    Mode.PRACTICE: "You see only cards and chips. Your answers are timed, and mistakes are explained at once.",
    Mode.EXAM: "There are no hints. Mistakes are explained at the end. You choose the seat at which to start.",
}
_LEVELS = {
    1: "Simple bets and short hands.",
    2: "Mixed bets, and hands that are easy to get wrong.",
    3: "Large odd bets, long hands, and more requests that you must refuse.",
}
_SWITCHES = {
    "motion": ("Motion", "When this is off, words describe each movement."),
    "sound": ("Sound", "You hear the cards and chips."),
    "ascii": ("Simple characters", "Use this if your terminal cannot show suits or blocks."),
    "by_colour": ("Chips by colour alone", "Chips on the felt show no numbers, as at a real table."),
}
_SWITCHES_OF = {
    Face.TERMINAL: ("motion", "ascii", "by_colour"),
    Face.BROWSER: ("motion", "sound", "by_colour"),
    Face.PLAIN: (),
}


def settings_page(nav: Navigator) -> Page:
    account = nav.account
    levels = [
        Button(f"Level {n}", partial(account.set, "level", str(n)), detail=about, chosen=n == account.level)
        for n, about in _LEVELS.items()
    ]
    switches = [
        Button(label, partial(nav.switch, name), detail=detail, chosen=nav.display[name], toggles=True)
        for name, (label, detail) in _SWITCHES.items()
        if name in _SWITCHES_OF[nav.face]
    ]
    lists = {"Mode": mode_buttons(nav), "Drills": levels, "Display": switches}
    blocks = [Buttons(title, buttons, "cards") for title, buttons in lists.items()]
    return nav.page("Settings", blocks if account.shared else [*blocks, _houses(nav), _trainees(nav)])


def mode_buttons(nav: Navigator) -> list[Button]:
    return [
        Button(mode.capitalize(), partial(nav.account.set, "mode", mode), detail=about, chosen=mode is nav.account.mode)
        for mode, about in MODES.items()
    ]


def _houses(nav: Navigator) -> Buttons:
    def house(label: str, name: str, detail: str = "") -> Button:
        chosen = name == nav.account.house_name
        return Button(label, partial(nav.account.set, "house", name), detail=detail, chosen=chosen)

    buttons = [house("A standard table", "", "Each pack has its own rules, and drills use the shoe game.")]
    for name in known_houses():
        try:
            buttons.append(house(load_installed(name).name, name))
        except Unusable:
            buttons.append(house(name, name, "This table has errors. Choose it to see them."))
    about = "Packs and drills use the rules of this table. A round that teaches another rule says so."
    return Buttons("Table", buttons, "cards", about)


def _trainees(nav: Navigator) -> Buttons:
    account = nav.account
    known = [
        Button(each.label, partial(account.seat, each), detail=each.email, chosen=each.key == account.trainee.key)
        for each in (Trainee(), *account.store.trainees())
    ]
    new = Button("Someone new", nav.opens(_new_trainee_page), detail="Each trainee has their own progress.")
    return Buttons("Trainee", [*known, new], "cards")


def _new_trainee_page(nav: Navigator) -> Page:
    def save(typed: Sequence[str]) -> None:
        if (trainee := named(*typed)).name:
            nav.account.seat(nav.account.store.enrol(trainee))
            nav.back()

    return nav.page("A new trainee", [Form(("Name", "Student number (optional)", "Email (optional)"), "Save", save)])


def setup_page(nav: Navigator, setup: Setup, then: Callable[[], object] = lambda: None) -> Page:
    """One question. `then` follows the last."""
    asked = setup.page()

    def answer(does: Callable[[], object]) -> None:
        does()
        if setup.finished:
            nav.back()
            then()
        elif setup.page().ask != asked.ask:  # as a new page, so that a late tap cannot answer the next question
            nav.opens(setup_page, setup, then, in_place=True)()

    options = [
        Button(
            option,
            partial(answer, partial(setup.choose, n)),
            keys=() if asked.figures else tuple(filter(str.isdigit, OPTION_KEYS[n : n + 1])),
            chosen=None if asked.ticked is None else n in asked.ticked,
            toggles=asked.ticked is not None,
        )
        for n, option in enumerate(asked.options)
    ]
    top: list[Block] = (
        [Banner(asked.ask, tone="right"), prose(*asked.notes)] if asked.saved else [Banner(asked.ask, asked.notes)]
    )
    blocks: list[Block] = [*top, prose(asked.problem, tone="fault"), Buttons("", options)]
    skip = Button("Skip setup", partial(answer, setup.leave), ("q", "skip"))
    foot = [] if asked.saved else [skip]
    if asked.typed:

        def enter(typed: Sequence[str]) -> None:
            answer(partial(setup.enter, typed[0]))

        blocks.append(Form([asked.typed], asked.go_on or "OK", enter, [asked.text], required=not asked.go_on))
    elif asked.go_on:
        foot.append(Button(asked.go_on, partial(answer, setup.enter), ("enter",), main=True))
    back = Button("Back", partial(answer, setup.back if asked.can_go_back else setup.leave), ("escape", "left"))
    return Page("Your casino's table", blocks, back, foot, asked.place)
