"""Making a call. The lists to pick from depend on the house alone, so they tell nothing of what is due."""

from trainer.game.floor import CallId, Mishap
from trainer.game.house import House
from trainer.game.value import replace
from trainer.grading.answers import Answer
from trainer.text import messages
from trainer.text.pit import CALLS, MISHAPS


def question(house: House, begun: Answer) -> tuple[str, tuple[str, ...]]:
    """What is asked next, and its options."""
    if begun.call is None:
        return messages.WHICH_CALL, tuple(CALLS[call] for call in house.call_list)
    return messages.WHAT_HAPPENED, tuple(MISHAPS[what] for what in Mishap)


def with_option(house: House, begun: Answer, option: int) -> Answer:
    """An option that is not on the list changes nothing."""
    if option not in range(len(question(house, begun)[1])):
        return begun
    if begun.call is None:
        return replace(begun, call=house.call_list[option])
    return replace(begun, mishap=list(Mishap)[option])


def is_whole(call: Answer) -> bool:
    return call.mishap is not None or call.call not in (None, CallId.FLOOR)
