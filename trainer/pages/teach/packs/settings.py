"""A pack's own settings, as fields."""

from functools import partial

from trainer.formats.yaml.editing import written
from trainer.game.skills import TABLE_SKILLS
from trainer.pages.blocks import Block, Button, Buttons, Page, prose
from trainer.pages.navigator import Navigator
from trainer.pages.teach.blocks import TICKED, UNTICKED, Input, InputOption, Inputs
from trainer.pages.teach.frame import teach_page
from trainer.pages.teach.houses.choice import house_choice
from trainer.teaching.packs.houses import HouseChange, rounds_with_tens, set_house
from trainer.teaching.packs.pack_file import PackFile
from trainer.text.drills import SKILL_NAMES

FILLS_IN = "A name in curly brackets becomes the house's own words."
_MOST_NAMED = 8  # rounds, in one sentence


def title_input(file: PackFile, label: str = "Title") -> Input:
    return Input(label, file.pack.title, file.retitle)


def house_input(nav: Navigator, file: PackFile) -> Input:
    def choose(name: str) -> None:
        if tens := rounds_with_tens(file, name):
            nav.opens(_tens_page, file, name, tens)()
        else:
            _change_house(nav, file, name)

    help_ = "Its rules decide every answer, and which side bets there are."
    return house_choice(file.folder, file.path, written(file.file.text, ("house",)), choose, help=help_)


def _change_house(nav: Navigator, file: PackFile, name: str, *, pictures: bool = False) -> None:
    old, has_questions = file.house, bool(file.pack.questions)
    change = set_house(file, name, pictures=pictures)
    if old != file.house and (change != HouseChange() or has_questions):
        nav.opens(_house_changed_page, file, old.name, change)()


def _tens_page(nav: Navigator, file: PackFile, name: str, titles: list[str]) -> Page:
    def change(*, pictures: bool) -> None:
        nav.back()
        _change_house(nav, file, name, pictures=pictures)

    lines = (
        f"The house that you chose has no 10s, and these rounds have some: {_named(titles)}.",
        f"Each 10 can become a jack, a queen or a king. Or those rounds can keep their 10s, and with them the rules of "
        f"{file.house.name}.",
    )
    foot = [
        Button("Cancel", nav.back),
        Button("Keep the 10s", partial(change, pictures=False)),
        Button("Change them to pictures", partial(change, pictures=True), main=True),
    ]
    return teach_page(nav, "Change the 10s?", [prose(*lines)], foot=foot)


def settings_blocks(nav: Navigator, file: PackFile) -> list[Block]:
    pack = file.pack
    about_intro = f"Students read this before the first round. {FILLS_IN if file.fills_in else ''}".strip()
    inputs = [
        title_input(file),
        Input("Introduction", pack.written_intro, partial(file.set, "intro"), "text", help=about_intro),
        house_input(nav, file),
        Input(
            "Pass mark, in per cent",
            "" if pack.pass_mark is None else f"{pack.pass_mark:g}",
            file.set_pass_mark,
            "number",
            help="Leave it empty if there is none.",
        ),
        Input(
            "Strict marking",
            TICKED if pack.strict else UNTICKED,
            lambda ticked: file.set("strict", "yes" if ticked == TICKED else ""),
            "tick",
            help="A small mistake, such as settling in the wrong order, fails the round.",
        ),
    ]
    if file.has("skills"):  # as a lesson has, whose copy would otherwise leave a new round's steps out unseen
        options = [InputOption(skill, SKILL_NAMES[skill]) for skill in TABLE_SKILLS]
        help_ = "The trainer does the other steps for the student."
        inputs.append(
            Input("What the student does", "\n".join(file.skills), file.set_skills, "several", options, help_)
        )
    removes = (
        [Button("Remove the example", partial(file.set, "example", ""), icon="bin")] if file.has("example") else []
    )
    example = Buttons("", removes, "bar", "An example round is shown with the introduction.")
    return [Inputs("About this pack", inputs), example]


def _house_changed_page(nav: Navigator, file: PackFile, old: str, change: HouseChange) -> Page:
    def undo() -> None:
        file.undo()
        nav.back()

    new = file.house.name
    said = {
        f"These rounds do not fit {new}, so they keep the rules of {old}": change.staying,
        f"These rounds keep the rules of {old}, because a bonus or a side bet would depend on suits that they do not "
        "have": change.lacking_suits,
        f"These rounds keep their 10s, and the rules of {old}": change.with_tens,
        f"These rounds have a house of their own, so they do not follow {new}": change.with_own,
        "In these rounds each 10 is now a picture": change.pictured,
        "In these rounds the dealer now takes more cards or fewer": change.redrawn,
        "These rounds now have another answer": change.answered,
        "These rounds now have another answer or other cards, so read their notes again": change.to_check,
    }
    lines = [f"{lead}: {_named(titles)}." for lead, titles in said.items() if titles]
    if change.with_own or change.lacking_suits or change.with_tens:
        lines.append(f"To move a round to {new} later, open the round and press “Use the pack's house”.")
    if file.pack.questions:
        lines.append("You wrote the answers to the questions yourself, so check that they are right for this house.")
    if any(each.round for each in file.pack.questions):
        lines.append("A round that is shown with a question keeps the rules that it had.")
    blocks = [prose(f"The pack's house is now {new}.", *lines)]
    return teach_page(nav, "The house is changed", blocks, foot=[Button("Undo", undo, icon="undo"), nav.done()])


def _named(titles: list[str]) -> str:
    more = len(titles) - _MOST_NAMED
    return ", ".join(f"“{title}”" for title in titles[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
