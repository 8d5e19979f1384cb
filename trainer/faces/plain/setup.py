"""Setup, a question at a time."""

import re

from trainer.faces.plain.console import QUITS, ask, say
from trainer.trainee.setup import Setup, SetupPage


def set_up(setup: Setup) -> None:
    said = None
    while not setup.finished:
        page = setup.page()
        if page.ask != said:
            said = page.ask
            say(["", f"{page.place}. {page.ask}" if page.place else page.ask, *page.notes])
            say(f"{n}. {option}" for n, option in enumerate(page.options, 1))
        if page.saved:
            return
        say(filter(None, [page.problem]))
        line = ask(_prompt(page), as_typed=True)
        if line is None or line.lower() in (*QUITS, "skip"):
            setup.leave()
        else:
            _obey(setup, page, line)
    say([setup.outcome or "Nothing has been changed."])


def _prompt(page: SetupPage) -> str:
    ways = ["their numbers" if page.ticked is not None else "a number"] * bool(page.options)
    ways += [page.typed[0].lower() + page.typed[1:]] if page.typed else []
    enter = f" Enter alone: {page.go_on}." * bool(page.go_on)
    return f"Type {', or '.join(ways)}{'; or back' * page.can_go_back}; or skip.{enter} >"


def _obey(setup: Setup, page: SetupPage, line: str) -> None:
    numbers = {str(n + 1): n for n in range(len(page.options))}
    given = re.findall(r"[^\s,]+", line)
    if line.lower() == "back":
        setup.back()
    elif page.ticked is not None and all(each in numbers for each in given):
        for option in {numbers[each] for each in given} ^ set(page.ticked):
            setup.choose(option)
        setup.enter()
    elif line in numbers:
        setup.choose(numbers[line])
    else:
        setup.enter(line)
