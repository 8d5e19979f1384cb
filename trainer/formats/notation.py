"""The one-line notation of a seat: its `play` and its `insurance`, read and written."""

import re
from collections.abc import Iterable
from functools import lru_cache, partial

from trainer.formats import values
from trainer.formats.problems import BadValue, nearest, quoted, read_each, suggest
from trainer.rules.cards import Card
from trainer.rules.money import Money, decimal
from trainer.rules.scenario import Insurance, Play, Request, Signal

_SIGNALS = {signal.value: signal for signal in Signal}
_MOST_REQUESTS = 200  # four hands of aces need fewer than half as many
_SAYABLE = ("hit", "stand", "double", "split", "surrender")
# Table talk that spelling alone would match with the wrong request, or with none.
_MEANT = {"stay": "stand", "stick": "stand", "hold": "stand", "twist": "hit", "draw": "hit", "card": "hit"}
# A comma between digits belongs to an amount.
_REQUEST_BREAK = re.compile(r"(?<!\d),|,(?!\d)|\n")


def play(text: str, currency: str = "") -> Play:
    if not text.strip():
        return ()
    if len(text) > _MOST_REQUESTS and sum(map(len, split_play(text))) > _MOST_REQUESTS:
        raise BadValue(f"'play' has more than {_MOST_REQUESTS} requests.", "Write those of one seat in one round.")
    return read_each(partial(_part, currency=currency), text.split("/"))


def _part(text: str, currency: str) -> tuple[Request, ...]:
    return read_each(partial(request, currency=currency), _requests(text))


def _requests(part: str) -> list[str]:
    return [text for each in _REQUEST_BREAK.split(part) if (text := each.strip())]


def split_play(text: str) -> list[list[str]]:
    """The text of each request, hand by hand."""
    return [_requests(part) for part in text.split("/")]


@lru_cache(maxsize=1024)
def request(text: str, currency: str = "") -> Request:
    """REQUEST [CARDS] [for AMOUNT] [refused]"""
    words = re.sub(r"^(says)[_-]", r"\1 ", values.plain(text)).split()
    spoken = words[:1] == ["says"]
    name, *rest = [word.strip(values.QUOTES) for word in words[spoken:]] or [""]
    if ";" in text:
        raise BadValue(f"{quoted(text)} holds a semicolon.", "Put a comma between requests, and / between hands.")
    if name in _MEANT:
        raise BadValue(f"{quoted(name)} is not a request.", f"Did you mean '{_MEANT[name]}'?")
    if spoken and name not in _SAYABLE:
        raise BadValue(f"{quoted(text)} is not something that a player says.", suggest(name, _SAYABLE))
    if name not in _SIGNALS:
        if values.maybe_card(name):
            raise BadValue(f"{quoted(text)} is not a request.", "Put the request before its cards, with no comma.")
        raise BadValue(f"{quoted(name)} is not a request.", suggest(name, [*_SIGNALS, "says"]))
    signal = _SIGNALS[name]
    refused = rest[-1:] == ["refused"]
    rest = rest[:-1] if refused else rest
    amount = None
    if "for" in rest:
        at = rest.index("for")
        if signal not in (Signal.DOUBLE, Signal.SPLIT):
            raise BadValue(f"Only a double or a split has an amount, not {quoted(text)}.", "Take out the 'for' part.")
        rest, amount = rest[:at], _request_amount(rest[at + 1 :], text, currency)
    cards = read_each(partial(_request_card, text=text), rest)
    brings = {Signal.SPLIT: 2, Signal.SURRENDER: 0}.get(signal, 1)
    if cards and len(cards) != brings:
        fix = (
            "A surrender brings none.",
            "Write one card for each request, as in 'hit 5, hit 3'.",
            "Write the second card of each hand, as in 'split 3 K'.",
        )[brings]
        raise BadValue(f"{quoted(text)} has the wrong number of cards.", fix)
    return Request(signal, cards, amount, refused, spoken)


def _request_amount(words: list[str], text: str, currency: str) -> Money:
    if not words:
        raise BadValue(f"{quoted(text)} has no amount after 'for'.", "Add one, as in 'double 9 for 15'.")
    if len(words) > 1 and words[-1].isalpha() and nearest(words[-1], ["refused"]):
        raise BadValue(f"{quoted(words[-1])} is not part of an amount.", "Did you mean 'refused'?")
    return values.positive_amount(" ".join(words), currency)


def _request_card(word: str, text: str) -> Card:
    if not values.maybe_card(word):
        if word in ("up", "down"):
            raise BadValue(f"{quoted(word)} is not a card.", "Leave it out: the house decides how a card lies.")
        if word in _SIGNALS or word == "says":
            raise BadValue(f"{quoted(text)} holds two requests.", "Put a comma between them.")
        if word in ("refused", "for"):
            raise BadValue(f"{quoted(text)} is out of order.", "Write the request, its cards, 'for', then 'refused'.")
        if keyword := nearest(word, ("refused", "for")):
            raise BadValue(f"{quoted(word)} is not a card.", f"Did you mean '{keyword}'?")
        if "," in word:
            raise BadValue(f"{quoted(word)} is not a card.", "Separate a request's cards with a space.")
    return values.one_card(word)


@lru_cache(maxsize=2048)
def insurance(text: str, currency: str = "") -> Insurance | None:
    """An amount, yes, no or even-money, and optionally `refused`."""
    asked, marks = re.subn(r"\brefused$", "", values.plain(text))
    asked = asked.rstrip(" ,\n")
    refused = marks > 0
    if values.name_of(asked) in ("even_money", "evenmoney"):
        return Insurance(even_money=True, refused=refused)
    if values.maybe_yes_no(asked) or (refused and not asked):
        return Insurance(refused=refused)
    if values.maybe_yes_no(asked) is None and asked and asked != "none":
        if not any(char.isdigit() for char in asked):
            match = nearest(asked, ("yes", "no", "even-money"))
            fix = f"Did you mean '{match}'?" if match else "Write an amount, yes, no or even-money."
            raise BadValue(f"{quoted(text)} is not an insurance bet.", fix)
        if values.amount(asked, currency):
            return Insurance(values.positive_amount(asked, currency), refused=refused)
    if refused:
        raise BadValue(f"{quoted(text)} asks for nothing, so nothing can be refused.", "Write an amount or yes.")
    return None


def write_amount(amount: Money) -> str:
    return decimal(amount).removesuffix(".00")


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def write_request(each: Request) -> str:
    amount = f"for {write_amount(each.amount)}" if each.amount else ""
    return " ".join(filter(None, (each.name, write_cards(each.cards), amount, "refused" * each.refused)))


def write_play(parts: Play) -> str:
    return " / ".join(", ".join(map(write_request, part)) for part in parts).strip()


def write_insurance(asked: Insurance) -> str:
    bet = "even-money" if asked.even_money else "yes" if asked.amount is None else write_amount(asked.amount)
    return bet + " refused" * asked.refused
