"""One assignment's page. A new one is written only when it is whole, and after that each change is saved at once."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from trainer.classroom.assignments import terms
from trainer.formats.problems import Unusable
from trainer.game.value import replace
from trainer.pages.blocks import Banner, Block, Button, Buttons, Page, prose
from trainer.pages.navigator import Navigator, without_terminal
from trainer.pages.teach.blocks import Input
from trainer.pages.teach.classes.assignment_form import AssignmentForm
from trainer.pages.teach.classes.trouble import while_readable
from trainer.pages.teach.frame import teach_page, undo_buttons
from trainer.teaching.classes.assignments import (
    ClassAssignments,
    ListedAssignment,
    Settings,
    kind_of,
    with_what_follows,
)
from trainer.teaching.classes.packs_house import with_packs_house
from trainer.teaching.classes.records import how_many_did
from trainer.text.numbers import counted

_KINDS = {  # each with what it is, its icon, and what a new one starts from
    "pack": ("Lessons or packs", "Lessons of the course, or your own packs. They can be an exam.", "cards", {}),
    "drill": ("A drill", "New questions or rounds at each attempt. It can be an exam.", "drills", {"drill": "totals"}),
    "link": ("A link", "Something to read or watch. You see who has opened it.", "link", {}),
    "check_off": ("A check-off", "A hands-on skill that you watch and tick off.", "check", {"check_off": "yes"}),
    "audition": ("The audition", "A timed exam at a full table.", "casino", {"audition": "yes"}),
}


@dataclass
class _Draft:
    kind: str
    settings: Settings
    house_is_chosen: bool = False  # until then it follows the packs
    tried: bool = False  # to add it, so that what is missing is pointed out
    refused: set[str] = field(default_factory=set)  # the labels of the fields whose text was not taken


def kinds_page(nav: Navigator, work: ClassAssignments, given: Settings, added: Callable[[str], object]) -> Page:
    """`added` is given the new assignment's key."""
    kinds = [
        Button(label, partial(open_new_assignment, nav, work, kind, given, added), detail=detail, icon=icon)
        for kind, (label, detail, icon, _) in _KINDS.items()
    ]
    return teach_page(nav, "Add an assignment", [Buttons("", kinds, "cards")], subtitle=work.file.class_.title)


def open_new_assignment(
    nav: Navigator, work: ClassAssignments, kind: str, given: Settings, added: Callable[[str], object]
) -> None:
    """In place of the page that is open."""
    *_, first = _KINDS[kind]
    draft = _Draft(kind, with_packs_house(work, {**first, **given}))
    nav.opens(_new_page, work, draft, added, in_place=True)()


def like_the_rest(unit: list[ListedAssignment]) -> Settings:
    """What a new assignment takes from the others in its unit."""
    return {key: unit[-1].settings.get(key) for key in ("unit", "opens", "due")}


@while_readable
def _new_page(nav: Navigator, work: ClassAssignments, draft: _Draft, added: Callable[[str], object]) -> Page:
    def change(changes: Settings) -> None:
        settings: Settings = {**draft.settings, **with_what_follows(draft.kind, draft.settings, changes)}
        if "pack" in changes and not draft.house_is_chosen:
            settings = with_packs_house(work, settings)
        work.check_draft(draft.kind, settings)
        draft.settings = settings
        draft.house_is_chosen |= "house" in changes

    def take(field: Input, typed: str) -> None:
        draft.refused.add(field.label)
        field.takes(typed)
        draft.refused.remove(field.label)

    def add() -> None:
        draft.tried = True
        if not to_mend:
            added(work.add(draft.settings))
            nav.back()

    read = None
    with suppress(Unusable):  # it is not whole yet
        read = work.read(draft.settings)
    form = AssignmentForm(work, draft.kind, draft.settings, change, read, points_out=draft.tried)
    parts = form.blocks()
    refused = [each.label for part in parts for each in part.inputs if each.label in draft.refused]
    to_mend = [*form.missing().values(), *(f"Correct what you typed under “{label}”." for label in refused)]
    blocks: list[Block] = [
        replace(part, inputs=[replace(each, takes=partial(take, each)) for each in part.inputs]) for part in parts
    ]
    foot = [Button("Add it to the class", add, main=True)]
    subtitle = f"It has not been added yet. {to_mend[0]}" if draft.tried and to_mend else "A new assignment"
    # The list of packs is long, and would push the mode and the dates out of sight.
    blocks, aside = (blocks[:1], blocks[1:]) if draft.kind == "pack" else (blocks, [])
    return teach_page(nav, _KINDS[draft.kind][0], blocks, aside=aside, foot=foot, subtitle=subtitle)


@dataclass
class _Opened:
    one: ListedAssignment  # as it was last seen


def open_assignment(nav: Navigator, work: ClassAssignments, one: ListedAssignment) -> None:
    nav.opens(_saved_page, work, _Opened(one))()


@while_readable
def _saved_page(nav: Navigator, work: ClassAssignments, opened: _Opened) -> Page:
    class_, foot = work.file.class_, [*undo_buttons(work.file.file), nav.done()]
    if (one := work.found_again(opened.one)) is None:
        return teach_page(nav, opened.one.title, [prose("This assignment is no longer in the class.")], foot=foot)
    opened.one, blocks = one, list[Block]()
    if one.read is None:
        try:
            work.read(one.settings)
        except Unusable as error:
            blocks.append(prose(*map(without_terminal, error.problems), title="What must be mended", tone="fault"))
    elif did := how_many_did(class_, one.read):
        lines = [
            "Those results will still count after any change that you make here. To set different work, go back and "
            "add a new assignment."
        ]
        blocks.append(Banner(f"This has results from {counted(did, 'student')}", lines, tone="slip"))
    if kind := kind_of(one.settings):
        blocks += AssignmentForm(work, kind, one.settings, partial(work.change, one), one.read).blocks(is_saved=True)
    else:
        blocks.append(prose("It does not say what kind of work it is. Delete it, and add it again."))
    return teach_page(nav, one.title, blocks, foot=foot, subtitle=terms(class_, one.read) if one.read else "")
