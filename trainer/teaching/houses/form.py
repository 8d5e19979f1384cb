"""The fields of a house's form, made from the fields of `House` and their types."""

import re
from typing import Annotated, Any, Literal, get_args, get_origin

from msgspec.structs import fields

from trainer.formats.houses.settings import write_setting
from trainer.formats.problems import BadValue
from trainer.game.house import Amount, House
from trainer.game.value import Value, replace
from trainer.teaching.houses.words import ORDER, SettingWords, option_label, words_for
from trainer.teaching.houses.writing import read_typed
from trainer.text.side_bets import NAMES

WITH_OWN_FORMS = ("bonuses", "chips", "side_bets", "calls", "approvals", "call_words", "remedies")
_MOST_OPTIONS = 20  # a longer range of numbers is typed
_NONE = "no"
RANGES_OF_TOTALS = {"double_on": "any", "free_doubles": _NONE}  # each with what a file gives for no range


class FormSetting(Value):
    name: str
    group: str
    words: SettingWords
    kind: Literal["line", "number", "choice", "tick"]
    options: tuple[tuple[str, str], ...] = ()  # each as a file gives it, and its label
    if_empty: str = ""  # what a file gives for an empty field, if it may be left empty
    is_amount: bool = False

    def text(self, house: House) -> str:
        """What its field holds."""
        written = str(write_setting(house, self.name))
        if written == self.if_empty:
            return ""
        return written.replace("-", " to ") if self.name in RANGES_OF_TOTALS else written

    def said(self, house: House) -> str:
        text = self.text(house)
        if self.is_amount and text:
            return house.money(getattr(house, self.name))
        if self.kind == "tick":
            return text.capitalize()
        return dict(self.options).get(text, text) or self.words.example or "None"

    def set(self, text: str, house: House) -> House:
        """Raises `BadValue`."""
        try:
            value = read_typed(self.name, text or self.if_empty, house.currency)
        except BadValue as error:
            if self.name not in RANGES_OF_TOTALS:
                raise
            raise BadValue(
                error.cause, "Type the lowest and the highest, such as 9 to 11, or leave it empty."
            ) from None
        if value is None or value == "":
            raise BadValue("This cannot be left empty.", f"It is still {self.said(house)}.")
        return replace(house, **{self.name: value})


def _setting(name: str, kind: Any, default: object) -> FormSetting:
    typed = FormSetting(name, *words_for(name), "line", if_empty=RANGES_OF_TOTALS.get(name, ""))
    base, detail = get_args(kind) if get_origin(kind) is Annotated else (kind, None)
    is_optional = default == 0
    if kind is bool:
        return replace(typed, kind="tick")
    if kind == Amount or (isinstance(detail, range) and len(detail) > _MOST_OPTIONS):
        return replace(typed, kind="number", if_empty=_NONE if is_optional else "", is_amount=kind == Amount)
    if isinstance(detail, range):
        options = [*([_NONE] if is_optional else []), *map(str, detail)]
    elif get_origin(base) is Literal:
        options = list(get_args(base))
    else:
        return typed
    return replace(typed, kind="choice", options=tuple((each, option_label(name, each)) for each in options))


FORM = sorted(
    (_setting(each.name, each.type, each.default) for each in fields(House) if each.name not in WITH_OWN_FORMS),
    key=lambda each: ORDER.index(each.name) if each.name in ORDER else len(ORDER),
)
_IN_FORM = {each.name: f"“{each.words.label}”" for each in FORM if "_" in each.name} | {
    str(bet): name for bet, name in NAMES.items()
}


def in_form_words(message: str) -> str:
    """A reader's message, with the form's names for the settings and side bets that it speaks of."""
    return re.sub(r"(?<![\w'])[\w+-]+", lambda word: _IN_FORM.get(word[0], word[0]), message)
