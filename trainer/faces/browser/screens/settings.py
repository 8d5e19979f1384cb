"""Settings, and the choice of trainee."""

from functools import partial

from trainer.faces.browser.screens import blocks
from trainer.faces.browser.screens.usher import Json, Usher, page
from trainer.formats.houses.reader import known_houses
from trainer.storage.store import named
from trainer.text.settings import A_HOUSE, DISPLAY, LEVELS, MODES, TRAINEE_FIELDS


def settings_page(usher: Usher) -> Json:
    now = usher.front.settings()
    levels = [
        _choice(usher, f"Level {n}", ("level", str(n)), detail=about, chosen=n == now.level)
        for n, about in LEVELS.items()
    ]
    display = [
        _switch(usher, "motion", on=now.motion),
        _switch(usher, "sound", on=now.sound),
        _switch(usher, "by_colour", on=now.by_colour),
    ]
    shown = [
        blocks.buttons(mode_buttons(usher), title="Mode"),
        blocks.buttons(levels, title="Drills"),
        blocks.buttons(display, title="Display"),
    ]
    return page(usher, "Settings", shown if now.shared else [*shown, _houses(usher), _trainees(usher)])


def mode_buttons(usher: Usher) -> list[Json]:
    now = usher.front.settings().mode
    return [
        _choice(usher, mode.capitalize(), ("mode", mode), detail=about, chosen=mode == now)
        for mode, about in MODES.items()
    ]


def _choice(usher: Usher, label: str, setting: tuple[str, str], **more: object) -> Json:
    return usher.button(label, partial(usher.front.set, *setting), **more)


def _switch(usher: Usher, name: str, *, on: bool) -> Json:
    label, detail = DISPLAY[name]
    return _choice(usher, label, (name, "no" if on else "yes"), detail=detail, chosen=on, toggles=True)


def _houses(usher: Usher) -> Json:
    now = usher.front.settings()
    own = _choice(usher, "Each pack's own", ("house", ""), detail="Drills use the shoe game.", chosen=not now.house)
    houses = [_choice(usher, name, ("house", name), chosen=name == now.house_name) for name in known_houses()]
    return blocks.buttons([own, *houses], title="House") | {"about": A_HOUSE}


def _trainees(usher: Usher) -> Json:
    front, seated = usher.front, usher.front.settings().trainee
    known = [
        usher.button(each.label, partial(front.seat, each), detail=each.email, chosen=each.key == seated.key)
        for each in front.trainees()
    ]
    new = usher.link("Someone new", _new_trainee_page, detail="Each trainee has their own progress.")
    return blocks.buttons([*known, new], title="Trainee")


def _new_trainee_page(usher: Usher) -> Json:
    def save() -> None:
        trainee = named(*usher.entered[: len(TRAINEE_FIELDS)] or [""])
        if trainee.name:
            usher.front.seat(trainee)
            usher.back()

    return page(usher, "A new trainee", [blocks.form(TRAINEE_FIELDS, usher.button("Save", save))])
