"""Cards as people write them at a table: AK, 10-6, BJ, 'K 6 9 bust', and ? for one that was not seen."""

import re
from collections.abc import Sequence

from trainer.formats import values
from trainer.formats.problems import BadValue, quoted, read_each
from trainer.game.cards import UNSEEN, Card, card, is_blackjack, total, total_range
from trainer.game.house import House
from trainer.text.cards import ranks

BUST = re.compile(r"\(?\bbust(s|ed)?[\s,.!)\]]*$", re.IGNORECASE)
_BLACKJACK = re.compile(r"\b(bj|black ?jack)[\s.!)\]]*$")
_ACE, _TEN, _KING = card("A"), card("10"), card("K")
_SUIT_IN_WORDS = r"(\w+) +of +(spade|heart|diamond|club)s?\b"
_SUIT_SIGNS = {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣"}
_BETWEEN = r"[\s,/+&\-–—\[\]()]+"
_ONE_OF_A_RUN = r"(?:10|[2-9atjqk])[shdc♠♤♥♡♦♢♣♧]?|\?"
_RUN = f"(?:{_ONE_OF_A_RUN}){{2,12}}"
_TWO_FIGURES = r"(?<![\w.])([3-9])([1-9])(?![\w.])"  # over 30, so no hand's total
_MISSPELT = ("jak", "jac", "jakc")  # they would read as runs that no hand can hold


def hand(text: str, house: House | None = None) -> tuple[Card, ...]:
    """A whole hand, which may close with a word for what it came to. `BJ` is made from the `house`'s deck."""
    try:
        return values.cards(text)
    except BadValue:  # then it is in shorthand
        text = re.sub(_TWO_FIGURES, r"\1 \2", text)
    bare = values.plain(text)
    if said := _BLACKJACK.search(bare):
        return _blackjack(cards(bare[: said.start()]), _KING if house and _TEN.rank not in house.ranks else _TEN)
    if said := BUST.search(bare):
        confirm_bust(found := cards(bare[: said.start()]))
        return found
    return cards(text)


def cards(text: str) -> tuple[Card, ...]:
    if re.search(_SUIT_IN_WORDS, bare := values.plain(text)):
        text = re.sub(_SUIT_IN_WORDS, lambda found: found[1] + _SUIT_SIGNS[found[2]], bare)
    return sum(read_each(_word, filter(None, re.split(_BETWEEN, text))), ())


def is_cards(word: str) -> bool:
    try:
        return bool(cards(word))
    except BadValue:
        return False


def _word(word: str) -> tuple[Card, ...]:
    bare = re.sub("[\ufe0e\ufe0f]", "", values.plain(word))
    if bare in ("1", "11"):
        return (_ACE,)
    if bare == "?":
        return (UNSEEN,)
    if re.fullmatch(r"[1-9][0-9]+", bare) and bare != "10":
        fix = "Write the cards, not the total, with a space between them: '10 7'. A card that was not seen is ?."
        raise BadValue(f"{quoted(word)} is not a card.", fix)
    if re.fullmatch(_RUN, bare) and bare not in _MISSPELT:
        return tuple(UNSEEN if each == "?" else values.one_card(each) for each in re.findall(_ONE_OF_A_RUN, bare))
    return (values.one_card(word),)


def _blackjack(written: tuple[Card, ...], ten: Card) -> tuple[Card, ...]:
    """'BJ', 'K BJ' or 'A K BJ'."""
    whole = written or (_ACE,)
    if len(whole) == 1:
        whole += (ten if whole[0].value == 1 else _ACE,)
    if not is_blackjack(whole):
        raise BadValue(f"{ranks(written)} is not a blackjack.", "Check the cards, or write BJ alone.")
    return whole


def names_no_card(text: str) -> bool:
    """A bare BJ, which does not say which of its cards came first."""
    return _BLACKJACK.match(values.plain(text)) is not None


def names_no_ten(text: str) -> bool:
    """BJ or 'A BJ', which do not say which ten-value card it was."""
    bare = values.plain(text)
    said = _BLACKJACK.search(bare)
    return said is not None and all(each.is_ace for each in cards(bare[: said.start()]))


def confirm_bust(written: Sequence[Card]) -> None:
    if not written:
        raise BadValue("'bust' has no cards before it.", "Write them, with ? for each that was not seen.")
    if total_range(written)[1] <= 21:
        comes_to = "cannot be over 21" if UNSEEN in written else f"is {total(written)}"
        fix = "Add the card that bust it, or ? if that was not seen."
        raise BadValue(f"It says 'bust', but {ranks(written)} {comes_to}.", fix)
