"""Every page around the table, as sentences and numbered choices. Nothing is drawn, so a screen reader can read it."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import assert_never

from trainer.faces.plain.console import QUITS, ask, say
from trainer.faces.plain.table import feedback_lines, table_lines
from trainer.pages import blocks
from trainer.pages.blocks import Block, Button, Form, Page
from trainer.pages.navigator import Navigator
from trainer.pages.table import capitalised
from trainer.text.controls import meaning, movement, signal_name


def page_lines(page: Page) -> Iterator[str]:
    yield from ("", _sentences(page.title, page.subtitle))
    numbers = count(1)
    for block in page.shown():
        if (title := getattr(block, "title", "")) and getattr(block, "style", "") != "switch":
            yield f"{title}:"
        yield from _block_lines(block, numbers)
    if review := page.review:
        table = review.feedback.table
        yield from filter(
            None, (review.title, *(table_lines(table, review.shows_working) if table else ()), review.ask)
        )
        yield from feedback_lines(review.feedback)


def _block_lines(block: Block, numbers: Iterator[int]) -> Iterator[str]:
    match block:
        case blocks.Buttons():
            for button in _numbered(block):
                status = ", ".join(filter(None, (button.status, "chosen" if button.chosen else "")))
                label = f"{button.label} ({status})" if status else button.label
                yield f"{next(numbers)}: {_sentences(label, button.detail)}"
        case blocks.Banner():
            yield _sentences(block.headline, block.figure, *block.lines)
        case blocks.Prose():
            yield from block.paragraphs
        case blocks.Entries():
            yield from (f"{heading}: {text}" if heading else text for heading, text in block.entries)
        case blocks.Figures():
            yield from (_sentences(f"{each.label}: {each.value}", each.note) for each in block.figures)
        case blocks.Meters():
            yield from (_sentences(f"{each.label}: {each.figure}", each.badge, each.detail) for each in block.meters)
        case blocks.Chart():
            yield ", ".join(f"{each.name}: {block.figure(each.value)}" for each in block.columns)
        case blocks.Grid():
            yield from (f"{kind.name}: {', '.join(labels)}." for kind in block.kinds if (labels := block.labels(kind)))
        case blocks.Signals(explained=True):
            yield from (f"{signal_name(each)}. {movement(each)} {meaning(each)}." for each in block.gestures)
        case blocks.Signals():
            yield "They are not explained in an exam."
        case blocks.Form():
            pass  # the prompt asks for it
        case blocks.ForBrowser():
            pass
        case _:
            assert_never(block)


def _sentences(*parts: str) -> str:
    return " ".join(part if part[-1] in ".?!:" else f"{part}." for part in parts if part)


def _numbered(block: Block) -> list[Button]:
    """Tools are typed by name, and the menu's mode is one of them."""
    return list(block.buttons) if isinstance(block, blocks.Buttons) and block.style not in ("tools", "switch") else []


def _word(button: Button) -> str:
    """What is typed for it. A single letter never is, as it may be a step that was typed ahead."""
    words = (key for key in button.keys if len(key) > 1 and key not in ("enter", "escape", "left", "right"))
    return next(words, button.label.lower())


def work_page(nav: Navigator, page: Page) -> bool:
    """Says it, and does what is typed. False means that the trainee has quit."""
    say(page_lines(page))
    numbered = {str(n): each for n, each in enumerate((b for block in page.shown() for b in _numbered(block)), 1)}
    named = {_word(each): each for each in page.buttons() if each.keys and each not in numbered.values()}
    form = next((block for block in page.blocks if isinstance(block, Form)), None)
    on_enter = page.button_for("enter") or next((each for each in page.foot if each.main), None)
    ticks = [each for each in numbered.values() if each.toggles]
    ways = [word for word, each in named.items() if each != on_enter]
    if page.button_for("next"):
        ways.insert(0, "next")
    if numbered:
        ways.insert(0, "one or more numbers" if ticks else "a number")
    while (line := ask(_prompt(ways, form, on_enter), as_typed=True)) is not None:
        word, picked = line.lower(), [numbered.get(each) for each in line.replace(",", " ").split()]
        if word in QUITS and "skip" not in named:
            return False
        if ticks and on_enter and picked and all(picked):  # these numbers, and no others
            for each in (*(tick for tick in ticks if (tick in picked) != tick.chosen), on_enter):
                nav.press(each.does)
        elif button := _button_for(page, word, numbered | named) if word else on_enter:
            nav.press(button.does)
        elif form:
            rest = [ask(f"{label}:", as_typed=True) or "" for label in form.labels[1:]]
            nav.press(partial(form.submit, [line, *rest]))
        else:
            say(["That is not one of the choices."] if line else [])
            continue
        return True
    return False


def _prompt(ways: list[str], form: Form | None, on_enter: Button | None) -> str:
    parts = [f"{form.labels[0]}. Type it"] if form else []
    if ways:
        parts.append(f"type {', '.join(ways[:-1])} or {ways[-1]}" if len(ways) > 1 else f"type {ways[0]}")
    if on_enter:
        parts.append(f"press Enter ({on_enter.label})")
    return f"{capitalised(', or '.join(parts))}:"


def _button_for(page: Page, word: str, offered: dict[str, Button]) -> Button | None:
    by_label = (each for each in page.buttons() if each.label.lower() == word or (len(word) > 1 and word in each.keys))
    return offered.get("skip" if word in QUITS else word) or next(by_label, None)
