"""The buttons in view follow from the house and the lesson, never from the step."""

from itertools import product

import pytest

from tests.support.crowded_tables import BUSY_START, TWO_BETS, with_incident
from tests.support.felt_page import view_at, views
from tests.support.trainees import scene, session_of
from tests.support.written_rounds import deal, house, seat
from trainer.faces.tui.buttons import action_rows
from trainer.faces.tui.drawing.panel import row_width
from trainer.game.floor import Mishap
from trainer.game.value import replace
from trainer.grading.answers import Action
from trainer.pages.buttons import action_buttons
from trainer.pages.keys import KEYS

ALL = tuple(Action)
ROUND = deal("9 8", seat("10 9"))
HOLE_CARDS = ("peek", "peek-ace", "no-peek", "none")
HOUSES = [
    house(hole_card=hole_card, late_blackjack_takes=takes, surrender=surrender, side_bets=TWO_BETS)
    for hole_card, takes, surrender in product(HOLE_CARDS, ("all", "one-bet"), (False, True))
]


def buttons_in(offered=ALL, **settings):
    return action_buttons(replace(view_at(ROUND), house=house(**settings)), offered)


@pytest.mark.parametrize(
    ("action", "has_it", "lacks_it"),
    [
        (Action.SURRENDER, {"surrender": True}, {"surrender": False}),
        (Action.PEEK, {"hole_card": "peek-ace"}, {"hole_card": "no-peek"}),
        (Action.REVEAL, {"hole_card": "no-peek"}, {"hole_card": "none"}),
        (Action.TAKE_PART, {"hole_card": "none", "late_blackjack_takes": "one-bet"}, {"hole_card": "peek"}),
    ],
)
def test_what_a_house_does_not_use_is_behind_more(action, has_it, lacks_it):
    assert action in buttons_in(**has_it).small
    assert action in buttons_in(**lacks_it).more


@pytest.mark.parametrize("settings", [{}, {"double_card": "up"}, {"twenty_one": "wins"}])
def test_both_doubles_are_in_sight_so_that_the_buttons_do_not_tell_which_is_right(settings):
    assert {Action.DOUBLE_DOWN, Action.DOUBLE_UP} <= set(buttons_in(**settings).small)


def test_before_the_deal_the_large_button_is_deal():
    buttons = action_buttons(view_at(BUSY_START), ALL)
    assert (buttons.large, buttons.small, buttons.more) == ((Action.DEAL,), (), ())
    assert set(buttons.medium) == {Action.EXCHANGE, Action.LIMIT, Action.REFUSE, Action.CALL}


def test_a_lesson_shows_all_of_its_actions_and_the_usual_ones_keep_their_places():
    lesson = buttons_in((Action.CARD, Action.SPLIT, Action.PEEK, Action.SURRENDER, Action.EXCHANGE))
    assert lesson.more == ()
    assert {Action.SURRENDER, Action.EXCHANGE} <= set(lesson.small)
    for action in (Action.SPLIT, Action.PEEK):
        assert lesson.small.index(action) == buttons_in().small.index(action)


def test_the_buttons_are_the_same_at_every_step_and_during_an_incident():
    tables = [table for what in Mishap for table in views(with_incident(what)) if table.dealt]
    assert any(table.sight for table in tables)
    (buttons,) = {action_buttons(table, ALL) for table in tables}
    assert Action.CALL in buttons.small


@pytest.mark.parametrize("width", [80, 96, 140])
def test_in_a_terminal_every_action_has_one_button_in_three_rows_that_fit(width):
    asking = replace(scene(session_of(ROUND)), offers_hint=True)
    for each in HOUSES:
        now = replace(asking, table=replace(asking.table, house=each))
        usual, more = (action_rows(now, width, more=more) for more in (False, True))
        keys = [piece.target for row in usual + more for piece in row if piece.target in KEYS.values()]
        assert sorted(keys) == sorted(KEYS[action] for action in Action if action is not Action.DEAL)
        assert any(piece.target == "c" for row in usual for piece in row)
        assert len(usual) == 3
        assert max(row_width([piece for piece in row if piece.spans]) for row in usual + more) < width
