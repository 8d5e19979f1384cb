"""The forms for a house's rules, its rack and its calls."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from trainer.formats.packs.notation import write_amount
from trainer.game.floor import FROM_AN_AMOUNT, CallId
from trainer.game.house import House
from trainer.game.value import replace
from trainer.pages.blocks import Block, Button, Buttons, prose
from trainer.pages.table import colours_differ
from trainer.pages.teach.blocks import DataCell, DataTable, Input, InputOption, Inputs
from trainer.pages.teach.houses.bonuses import bonus_table_row, bonuses_switch
from trainer.pages.teach.houses.editing import HouseEditing
from trainer.teaching.houses import rack_and_calls as changes
from trainer.teaching.houses.differences import differences
from trainer.teaching.houses.form import FORM, RANGES_OF_TOTALS, FormSetting
from trainer.teaching.houses.together import overridden
from trainer.text.pit import MISHAPS, USUAL_WORDS, occasion, remedy

_LONGEST_SHORT = 18  # letters in an option of a field that shares its row


def rules_form(editing: HouseEditing, house: House) -> Iterator[Block]:
    base = editing.opened.base
    for group, in_group in groupby(FORM, lambda each: each.group):
        settings = list(in_group)
        inputs = [_input(editing, each, house, base) for each in settings]
        if has_bonuses := settings[-1].name == "bonus_after_split":
            inputs.insert(-1, bonuses_switch(editing, house))
        yield Inputs(group, inputs)
        if has_bonuses:
            yield bonus_table_row(editing, house)
        yield editing.warnings_about(*(each.name for each in settings))


def _input(editing: HouseEditing, setting: FormSetting, house: House, base: House) -> Input:
    differs = setting.name != "name" and getattr(house, setting.name) != getattr(base, setting.name)
    label, help, _, example = setting.words
    notes = (overridden(house, setting.name), help, _in_base(setting, base) if differs else "")
    return editing.field(
        setting.set,
        label,
        setting.text(house),
        kind=setting.kind,
        options=[InputOption(*option) for option in setting.options],
        help=" ".join(filter(None, notes)),
        example=example,
        short=setting.kind != "tick"
        and setting.name not in ("name", *RANGES_OF_TOTALS)
        and all(len(words) <= _LONGEST_SHORT for _, words in setting.options),
    )


def _in_base(setting: FormSetting, base: House) -> str:
    if setting.kind == "tick":
        return f"In {base.name}, this is {'ticked' if getattr(base, setting.name) else 'not ticked'}."
    return f"In {base.name}, this is “{setting.said(base)}”."


def rack_form(editing: HouseEditing, house: House) -> Iterator[Block]:
    colours = []
    for value, colour in house.chips:
        options = [InputOption(each, each.capitalize()) for each in sorted({*changes.CHIP_COLOURS, colour})]
        change, label = partial(changes.with_colour, value), f"The {house.money(value)} chip"
        colours.append(editing.field(change, label, colour, kind="choice", options=options, short=True))
    yield Inputs("Colours", colours)
    alike = "Two chips look alike, so trainees cannot practise reading them by colour alone."
    yield prose("" if colours_differ(house) else alike, tone="slip")
    yield editing.warnings_about("chips", "round_to")
    new = editing.field(changes.with_new_chip, "Value of the new chip", "", kind="number", short=True)
    yield Inputs("Add a chip", [new], "It is added when you press Enter or leave the field.")
    removes = [
        Button(f"Remove {house.money(value)}", editing.does(partial(changes.without_chip, value)))
        for value, _ in house.chips
    ]
    yield Buttons("Remove a chip", removes if len(removes) > 1 else [], "bar")


def calls_form(editing: HouseEditing, house: House) -> Iterator[Block]:
    calls = [field for call in changes.OPTIONAL_CALLS for field in _call_fields(editing, house, call)]
    yield Inputs("Calls", calls, "The dealer always calls the floor, and waits, when something has gone wrong.")
    yield Inputs("What the dealer says", list(_words_fields(editing, house)), "Leave a line empty for the usual words.")
    yield editing.warnings_about("call_words")
    usual, own = replace(house, remedies=()), dict(house.remedies)
    answers = [
        editing.field(partial(changes.with_remedy, what), told, own.get(what, ""), example=remedy(usual, what))
        for what, told in MISHAPS.items()
    ]
    yield Inputs("What the floor says", answers, "Leave a line empty for the usual words.")
    yield editing.warnings_about("calls", "approvals", "remedies")


def _call_fields(editing: HouseEditing, house: House, call: CallId) -> Iterator[Input]:
    least, when = dict(house.calls).get(call), occasion(house, call)
    yield editing.field(
        partial(changes.with_call, call),
        USUAL_WORDS[call],
        changes.call_state(house, call),
        kind="choice",
        options=[InputOption(*each) for each in changes.CALL_STATES.items()],
        help=f"This call comes {when.replace(house.money(0), 'a set amount') if least is None else when}.",
    )
    if call in FROM_AN_AMOUNT and least is not None:
        change, amount = partial(changes.with_threshold, call), write_amount(least) if least else ""
        label = f"Call “{USUAL_WORDS[call]}” from"
        yield editing.field(change, label, amount, kind="number", example="Any amount", short=True)


def _words_fields(editing: HouseEditing, house: House) -> Iterator[Input]:
    own = dict(house.call_words)
    for call, usual in USUAL_WORDS.items():
        if call in house.call_list or call in own:
            change = partial(changes.with_words, call)
            yield editing.field(change, f"Words for “{usual}”", own.get(call, ""), example=usual)


def differences_table(editing: HouseEditing, house: House) -> Iterator[Block]:
    base = editing.opened.base
    rows = [list(map(DataCell, row)) for row in differences(house, base)]
    yield DataTable("", ["Rule", "This house", base.name], rows) if rows else prose(f"It is the same as {base.name}.")
