"""A page and its blocks as JSON data."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import msgspec

from trainer.faces.browser.controls import ScreenControls
from trainer.faces.browser.picture import picture, signals, stack_picture
from trainer.faces.browser.refusals import FieldRefusals
from trainer.faces.browser.table import review_screen
from trainer.faces.browser.wire import Json
from trainer.game.value import Value
from trainer.pages.blocks import Block, Button, Chart, FileChoice, Form, Page, Signals
from trainer.pages.teach.blocks import ChipsShown, FeltView, Input, Inputs, ListRow, Typing


class BlockWriter(NamedTuple):
    controls: ScreenControls  # it is given each button and field that is written
    refusals: FieldRefusals
    submit: Callable[[Form], None]  # what a form's button does
    take_file: Callable[[FileChoice], None]

    def page(self, page: Page, *, teaching: bool) -> Json:
        button = self.controls.button
        blocks, aside = list(map(self._block, page.shown())), list(map(self._block, page.shown_aside()))
        foot = list(map(button, page.foot))
        frame = {"title": page.title, "subtitle": page.subtitle, "back": page.back and button(page.back)}
        if page.review:
            return frame | review_screen(page.review, page.subtitle, foot)
        return frame | {"kind": "page", "blocks": blocks, "aside": aside, "foot": foot, "teaching": teaching}

    def _block(self, block: Block) -> Json:
        """static/blocks.js draws each kind."""
        return {"kind": type(block).__name__.lower(), **self._parts(block)}

    def _parts(self, block: Block) -> Json:
        controls = self.controls
        match block:
            case Form(labels, submit_label, _, values, required, longest):
                button = controls.button(Button(submit_label, partial(self.submit, block)))
                fields = {"labels": list(labels), "values": list(values), "required": required, "longest": longest}
                return fields | {"button": button}
            case FileChoice(label, _, limit, main):
                button = controls.button(Button(label, partial(self.take_file, block), icon="open", main=main))
                return {"button": button, "limit": limit, "too_large": block.too_large}
            case Signals(title, gestures, explained):
                unnamed = {} if explained else {"name": "", "means": ""}
                return {"title": title, "signals": [each | unnamed for each in signals(gestures)]}
            case Chart():
                figures = [block.figure(each.value) for each in block.columns]
                return {**msgspec.to_builtins(block), "span": block.span, "figures": figures}
            case Inputs(title, inputs, about):
                return {"title": title, "about": about, "inputs": [self._input(title, each) for each in inputs]}
            case FeltView(shown):
                return {"picture": picture(shown)}
            case Typing(takes):
                controls.takes_key = takes
                return {}
        return self._fields_of(block)

    def _input(self, title: str, field: Input) -> Json:
        name = self.controls.field(title, field.label, field.takes)
        value, problem = self.refusals.shown_in(name, field)
        return self._fields_of(field) | {"name": name, "value": value, "problem": problem}

    def _fields_of(self, value: Value) -> Json:
        return {name: self._data(part) for name, part in msgspec.structs.asdict(value).items() if not callable(part)}

    def _data(self, part: object) -> object:
        """Most of a block goes as it is."""
        match part:
            case Button():
                return self.controls.button(part)
            case ListRow(button, tools):
                named = [self.controls.row_tool(each, button.label) for each in tools]
                return {"button": self.controls.button(button), "tools": named}
            case ChipsShown(house, stack):
                return stack_picture(house, stack)
            case Value():
                return self._fields_of(part)
            case list() | tuple():
                return list(map(self._data, part))
        return part
