"""What goes on the screen for each phase of a scene."""

from collections.abc import Sequence

from trainer.faces.tui import buttons
from trainer.faces.tui.drawing import palette, panel, signs
from trainer.faces.tui.drawing.felt import part_dealt
from trainer.faces.tui.drawing.page import Layout, text_width
from trainer.faces.tui.drawing.panel import FILLER, Piece, Row, button, text_rows
from trainer.faces.tui.prompts import TypedAmount, prompt_rows
from trainer.game.value import replace
from trainer.game.view import TableView
from trainer.pages.keys import READ_MORE_KEY, RULES_KEY, SIGNS_KEY
from trainer.pages.notes import GO_ON, feedback_notes, notes_of, place_of
from trainer.pages.table import Shown, in_reading_order, shown_again, shown_in
from trainer.practice.scene import Phase, Review, Scene
from trainer.text.controls import clock
from trainer.text.felt import Sign


def status(scene: Scene) -> str:
    if (time := scene.clock) is None:
        return place_of(scene)
    return f"{place_of(scene)}  {clock(time.elapsed) if time.left is None else clock(time.left + 0.999) + ' left'}"


def scene_page(scene: Scene, typed: TypedAmount, *, width: int, dealt: int | None = None, more: bool = False) -> Layout:
    """`dealt` is how many cards are out while the deal is being shown, and `more` shows the other buttons."""
    room = text_width(width)
    shown, reading = shown_in(scene), panel.note_rows(notes_of(scene, touch=False), room)
    if scene.table and dealt is not None:
        shown = Shown(part_dealt(scene.table, dealt), lesson_actions=scene.lesson_actions)
    sheet = scene.intro or scene.ask
    page = Layout(scene.title, scene.subtitle, status(scene), shown, sheet, reading=reading, round_number=scene.players)
    if scene.phase is not Phase.ASKING:
        answered = scene.options if scene.phase is Phase.FEEDBACK else ()
        return replace(page, options=answered, right=scene.right, buttons=[_go_on(scene, width)])
    if prompt := scene.prompt:
        house = scene.table.house if scene.table and prompt.rack else None
        if scene.is_question:
            prompt = replace(prompt, text="Your answer:")
            page = replace(page, reading=[*reading, *_asked_under_table(scene, room)])
        *rows, last = prompt_rows(prompt, house, typed, room)
        tools = buttons.tools(scene, width)
        return replace(page, buttons=[*rows, [*last, *tools]])
    if scene.options:
        return _choice_page(page, scene, width)
    reading = reading or [[]]
    if scene.ask:
        reading += text_rows(scene.ask, "", room)
    return replace(page, reading=reading, buttons=buttons.action_rows(scene, width, more=more))


def signs_page(page: Layout, printed: Sequence[Sign], table: TableView | None, width: int) -> Layout:
    """In place of `page`."""
    listing = signs.sign_rows(in_reading_order(printed, table), min(width - 4, 84))
    back = [button(SIGNS_KEY.upper(), "Back to the table")]
    return Layout(page.title, "Pay tables, limits and calls", page.status, listing=listing, buttons=[back])


def _choice_page(page: Layout, scene: Scene, width: int) -> Layout:
    tools = buttons.tools(scene, width)
    press = [Piece([("Press a number.", palette.QUIET)]), *tools]
    if scene.table is None:
        return replace(page, options=scene.options, buttons=[press])
    if scene.is_question:
        reading = [*page.reading, *_asked_under_table(scene, text_width(width))]
        return replace(page, reading=reading, buttons=[press])
    if scene.calling or len(scene.options) > 4:
        *reading, asked = text_rows("", scene.ask, text_width(width), body=palette.NOTICE)
        ends = [FILLER, button("Esc", "Cancel", "escape", roomy=False), *tools[1:]] if scene.calling else tools
        heading = [asked + ends] if panel.row_width(asked + ends) <= text_width(width) else [asked, ends]
        rows = heading + panel.option_rows(scene.options, text_width(width))
        return replace(page, reading=[*page.reading, *reading], buttons=rows)
    options = [button(str(n), option) for n, option in enumerate(scene.options, 1)]
    *rows, last = [options] if len(options) <= 2 else [[option] for option in options]
    reading = [*page.reading, *text_rows("", scene.ask, text_width(width), body=palette.NOTICE)]
    return replace(page, reading=reading, buttons=[*rows, [*last, *tools]])


def _asked_under_table(scene: Scene, room: int) -> list[Row]:
    """Among what scrolls, as a question and its options may be of any length. With no table, the felt has them."""
    if scene.table is None:
        return []
    return text_rows("", scene.ask, room, body=palette.NOTICE) + panel.long_option_rows(scene.options, room)


def _go_on(scene: Scene, width: int) -> Row:
    row = [button("Enter", GO_ON[scene.phase])]
    if scene.read_more:
        row.append(button(READ_MORE_KEY.upper(), "Read more"))
    if any(each.rule for each in scene.feedback):
        row.append(button(RULES_KEY.upper(), "Why?"))
    return row + buttons.tools(scene, width)


def mistake_page(review: Review, place: str, width: int) -> Layout:
    asked = text_rows("", review.ask, text_width(width), body=palette.QUIET) if review.ask else []
    notes = panel.note_rows(feedback_notes([review.feedback], touch=False), text_width(width))
    return Layout(
        title="Mistakes",
        subtitle=review.title,
        status=place,
        shown=shown_again(review),
        sheet=review.ask,
        options=review.options,
        right=review.right,
        reading=asked + notes if review.feedback.table else notes,
    )
