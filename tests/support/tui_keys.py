"""The keys with which a stand-in trainee would give its commands in the TUI."""

from tests.support.trainees import answer, commands_for
from trainer.pages.keys import KEYS, OPTION_KEYS
from trainer.practice.commands import Act, Choose, Enter, MoveToSeat, Proceed
from trainer.practice.scene import Phase


def keys_of(command):
    match command:
        case Proceed():
            return ["enter"]
        case Choose(option):
            return [OPTION_KEYS[option]]
        case MoveToSeat(seat):
            return [str(seat)]
        case Act(action, None):
            return [KEYS[action]]
        case Enter(typed):
            return [*typed, "enter"]
    raise AssertionError(f"no keys for {command}")


def keys_for(session, right=True):
    return [key for command in commands_for(session, right) for key in keys_of(command)]


def keys_for_session(session, rounds):
    keys = []
    while session.position <= rounds and session.phase is not Phase.FINISHED:
        keys += [key for command in answer(session) for key in keys_of(command)]
    return keys
