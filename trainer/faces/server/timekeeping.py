"""The thread that keeps a class's clock going. It is its own, so that no queue of other work can stop the clock."""

import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from trainer.classroom import wording
from trainer.faces.server.served_class import ServedClass
from trainer.formats.problems import Unusable

_BEAT = 1  # seconds
_NOT_SCORED = "An attempt could not be scored at its deadline."


@contextmanager
def keeping_time(served: ServedClass, waiting_to_save: Callable[[], str]) -> Iterator[None]:
    keeper, log, stop = served.timekeeper, served.log, threading.Event()

    def keep() -> None:
        told, fault = False, ""
        while not stop.wait(_BEAT):
            try:
                keeper.beat(waiting_to_save())
                keeper.score_overdue(served.class_)
            except Unusable as error:
                log([_NOT_SCORED, *error.problems])
            except Exception:  # a fault of ours in scoring one attempt must not stop every clock
                if fault != (fault := traceback.format_exc()):
                    log([_NOT_SCORED, *fault.splitlines()])
            if told != (told := bool(keeper.trouble)):  # once, however many of the class's files it reaches
                log([wording.not_saving(keeper.trouble) or "Answers are being saved again, and assignments go on."])

    keeper.beat()
    thread = threading.Thread(target=keep, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
        keeper.beat()
