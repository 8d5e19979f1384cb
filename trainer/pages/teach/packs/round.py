"""Opening one of a pack's rounds in the editor, with the pack's own fields and buttons beside it."""

from collections.abc import Callable, Sequence
from functools import partial

from trainer.formats import values
from trainer.game.scenario import Scenario
from trainer.game.value import replace
from trainer.pages.blocks import Block, Button, Buttons
from trainer.pages.navigator import Navigator
from trainer.pages.teach.blocks import Input, Inputs
from trainer.pages.teach.packs.likes import likes_page
from trainer.pages.teach.packs.settings import FILLS_IN, house_input, title_input
from trainer.pages.teach.packs.using import tries
from trainer.pages.teach.rounds.editor import open_editor
from trainer.pages.teach.rounds.state import RoundContext
from trainer.teaching.houses.listed import names_from
from trainer.teaching.packs.houses import use_packs_house
from trainer.teaching.packs.slot import PackSlot
from trainer.text.side_bets import bet_name

_WEIGHTIEST = ("deck", "has_free_bets", "hole_card", "currency")


def open_round(
    nav: Navigator, slot: PackSlot, another: Callable[[], Scenario] | None = None, *, in_place: bool = False
) -> None:
    """`another` deals a round of the same kind, to take the place of this one."""
    open_editor(nav, slot.file.folder, slot, partial(_context, nav, slot, another), in_place=in_place)


def open_likes(nav: Navigator, slot: PackSlot, *, in_place: bool = False) -> None:
    nav.opens(likes_page, slot, partial(open_round, nav, in_place=True), in_place=in_place)()


def _context(nav: Navigator, slot: PackSlot, another: Callable[[], Scenario] | None) -> RoundContext:
    file, row = slot.file, slot.row

    def like(filled: PackSlot) -> Button:
        return Button("Deal me one like…", partial(open_likes, nav, filled, in_place=True), ("l",))

    write = partial(open_round, nav, PackSlot(file), in_place=True)
    next_steps = [
        Button("Write another round", write, ("n",), main=True),
        like(PackSlot(file)),
        Button("Try it", tries(nav, file.pack, slot.entry)),
        Button("Done", nav.back),
    ]
    title = row.label if row else slot.title or "A new round"
    houses = partial(_side_bet_houses, nav, slot)
    return RoundContext(title, next_steps, _beside(nav, slot), [like(slot)], houses, another)


def _side_bet_houses(nav: Navigator, slot: PackSlot) -> list[Button]:
    """It is for this round only if there are others, whose answers would otherwise change unseen."""
    file, now = slot.file, slot.house
    choose = house_input(nav, file).takes if slot.is_alone and now == file.house else slot.set_own_house
    houses = [(name, each.title, each.house) for name, each in names_from(file.folder, file.path).items() if each.house]
    # Those that are dealt most like the present one come first.
    houses.sort(key=lambda each: [getattr(each[2], rule) != getattr(now, rule) for rule in _WEIGHTIEST])
    return [
        Button(title, partial(choose, name), status=", ".join(map(bet_name, house.side_bets)))
        for name, title, house in houses
        if house.side_bets
    ]


def _beside(nav: Navigator, slot: PackSlot) -> Sequence[Block]:
    file, entry, row = slot.file, slot.entry, slot.row
    about_note = f"Students read it afterwards. {FILLS_IN if file.fills_in else ''}".strip()
    example = "You can leave this empty"
    inputs = [
        Input("Title", slot.title, slot.set_title, help="Students see it as they deal.", example=example),
        Input("Note", slot.note, slot.set_note, "text", help=about_note),
    ]
    rounds = len(file.reading.rounds)
    if row and rounds > 1:
        place = partial(values.whole_number, least=1, most=rounds)
        label = f"Its place, from 1 to {rounds}"
        inputs.append(
            Input(label, str(row.position + 1), lambda typed: file.move(row.name, place(typed) - 1), "number")
        )
    blocks: list[Block] = [Inputs("", inputs)]
    if row and entry and entry.own_house:
        use = Button("Use the pack's house", partial(use_packs_house, file, row.name))
        blocks.append(Buttons("", [use], "bar", f"This round has its own house, {entry.round.house.name}."))
    elif slot.is_alone:  # a new pack opens here, before its own page has been seen
        house = replace(house_input(nav, file), help="", short=True)  # there is no room
        blocks.append(Inputs("", [replace(title_input(file, "The pack's title"), short=True), house]))
    return blocks
