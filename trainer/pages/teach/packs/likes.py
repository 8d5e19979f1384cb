"""'Deal me one like…': choosing a kind of round, or a mistake that a class made."""

import random
from collections.abc import Callable
from functools import partial

from trainer.game.scenario import Scenario
from trainer.pages.blocks import Block, Button, Buttons, Page, prose
from trainer.pages.navigator import Navigator
from trainer.pages.teach.blocks import Inputs
from trainer.pages.teach.frame import teach_page
from trainer.pages.teach.packs.settings import house_input
from trainer.practice.drills.drill import new_seed
from trainer.teaching.packs.likes import LIKES, LIKES_OF_OTHER_GAMES, RoundLike, deal_like, likes_for
from trainer.teaching.packs.mistakes import ClassMistakes, MissedRound, class_mistakes
from trainer.teaching.packs.pack_file import PackFile
from trainer.teaching.packs.slot import PackSlot
from trainer.teaching.packs.titles import made_title
from trainer.text.numbers import counted

_OpenRound = Callable[[PackSlot, Callable[[], Scenario] | None], None]  # with what deals another of its kind


def likes_page(nav: Navigator, slot: PackSlot, open_round: _OpenRound) -> Page:
    file = slot.file

    def mistakes() -> None:
        nav.opens(_mistakes_page, file, class_mistakes(file.folder, file.house), open_round, in_place=True)()

    likes = likes_for(slot.house)
    buttons = [Button(like.name, partial(_deal, slot, like, open_round)) for like in likes]
    about = "You get a whole round, which you can then change."
    if lacking := [like.name.lower() for like in LIKES if like not in likes]:
        about += f" For {' or '.join(lacking)}, the pack needs another house."
    if not any(like in likes for like in LIKES_OF_OTHER_GAMES):
        about += " Under Spanish 21 or Free Bet, you are also offered that game's own hands."
    missed = Button(
        "A mistake that my class made", mistakes, (), "The rounds that most students got wrong.", icon="people"
    )
    blocks: list[Block] = [
        Buttons("", buttons, "cards", about),
        Buttons("", [missed] if file.folder.files("class") else [], "cards"),
        *([Inputs("", [house_input(nav, file)])] if lacking and slot.is_alone else []),
    ]
    return teach_page(nav, "Deal me one like…", blocks, subtitle=file.pack.title)


def _deal(slot: PackSlot, like: RoundLike, open_round: _OpenRound) -> None:
    def deal() -> Scenario:
        return deal_like(like, slot.house, random.Random(new_seed()))

    slot.save(deal())
    open_round(slot, deal)


def _mistakes_page(nav: Navigator, file: PackFile, classes: list[ClassMistakes], open_round: _OpenRound) -> Page:
    def button(missed: MissedRound) -> Button:
        status = f"missed by {missed.missed} of {counted(missed.met, 'student')}"
        return Button(made_title(missed.scenario), partial(_take, file, missed, open_round), (), missed.said, status)

    blocks: list[Block] = [
        Buttons(each.title, list(map(button, each.rounds)), "cards")
        if each.rounds
        else prose(each.trouble or "Nobody in this class has got a round wrong yet.", title=each.title)
        for each in classes
    ]
    return teach_page(nav, "Mistakes that my class made", blocks, subtitle=file.pack.title)


def _take(file: PackFile, missed: MissedRound, open_round: _OpenRound) -> None:
    slot = PackSlot(file, own_house=missed.own_house)
    slot.save(missed.scenario)
    open_round(slot, None)
