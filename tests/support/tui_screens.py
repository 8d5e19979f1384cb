"""Working the terminal's screens, and reading what they show."""

from tests.support.trainees import scene, visit_of
from trainer.faces.tui.controls import Controls
from trainer.faces.tui.drawing.canvas import DisplayOptions
from trainer.faces.tui.drawing.page import draw_page
from trainer.faces.tui.prompts import TypedAmount
from trainer.faces.tui.table_layouts import scene_page


def picture(session, size=(80, 24), display=None):
    display = display or DisplayOptions()
    return draw_page(scene_page(scene(session), TypedAmount(), width=size[0]), *size, display)


def press(session, *keys):
    controls = Controls(visit_of(session))
    for key in keys:
        controls.press(key)
    return [mark.result for mark in session.score().marks]


async def pick(pilot, label):
    """Goes down a page's buttons with the arrow keys, and presses Enter on the first with this label."""
    screen = pilot.app.screen
    wanted = next(n for n, stop in enumerate(screen.stops) if label in getattr(stop, "label", ""))
    screen.press("home")
    while screen.cursor.at != wanted:
        screen.press("down")
        screen.redraw()
    await pilot.press("enter")
    await pilot.pause()
