"""A seat's `play` and `insurance` as people write them at a table, such as 'hit 5, wave', and back again."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from trainer.formats import values
from trainer.formats.packs.splits import with_cards_after_split, with_free_first
from trainer.formats.packs.written_cards import BUST, cards, is_cards
from trainer.formats.problems import BadValue, nearest, quoted, read_each, suggest
from trainer.formats.unsupported import WrittenIn, unsupported
from trainer.game.cards import Card
from trainer.game.money import Money, decimal
from trainer.game.scenario import HIT_SIGNALS, Insurance, Play, Request, Signal
from trainer.game.value import Value

_SIGNALS = {signal.value: signal for signal in Signal}
_SHORTHAND = {
    **{f"{signal}{'es' if signal is Signal.SCRATCH else 's'}": signal.value for signal in Signal},
    "h": "hit",
    **dict.fromkeys(("s", "stay", "stays", "stick", "sticks"), "stand"),
    **dict.fromkeys(("d", "dd"), "double"),
    **dict.fromkeys(("p", "sp"), "split"),
    **dict.fromkeys(("r", "sur", "rescue", "rescues", "rescued", "forfeit", "forfeits"), "surrender"),
}
_MOST_REQUESTS = 200  # four hands of aces need fewer than half as many
_SAYABLE = ("hit", "stand", "double", "split", "surrender")
# Table talk that spelling alone would match with the wrong request, or with none.
_MEANT = {"hold": "stand", "twist": "hit", "draw": "hit", "card": "hit", "?": "hit ?"}
# A comma between digits belongs to an amount.
_BREAK = r"(?<!\d),|,(?!\d)|\n|\b(?:and )?then\b|\band(?= (?:hit|st[ai]|doubl|split|surrender|rescue|forfeit|free))"
_REQUEST_BREAK = re.compile(_BREAK, re.IGNORECASE)
# Insurance comes before a hand is played, so it may be the first thing under `play`.
_INSURING = (
    r"(?is)\s*(?:takes? |asks for |wants |(?P<no>no |declines? ))?(?P<what>even[ _-]?money|insurance|insures?)\b"
    rf"(?P<terms>[^/]*?)(?:{_BREAK}|(?=/)|$)(?P<rest>.*)"
)
_THE_MOST = r"(half|1[/⁄]2)( (of )?(the |his |her |their )?bet)?|(the )?(max|maximum)|(in )?full"
_SAYS = re.compile("^says[_-]")
_RESCUE = re.compile(r"^double rescue\b")
_DOUBLE_DOWN = re.compile(r"\bdoubles?[\s_-]*down\b")
_WITH_ITS_CARD = re.compile(r"(h|hit|dd?|double)((?:10|[1-9])[shdc♠♥♦♣]?|[atjqk?])", re.IGNORECASE)  # H3


class WrittenPlay(Value):
    parts: Play = ()
    busts: tuple[int, ...] = ()  # the index of each hand whose part closes with `bust`
    insurance: Insurance | None = None


def play(text: str, currency: str = "") -> Play:
    return written_play(text, currency).parts


@lru_cache(maxsize=1024)  # with that of `requests`, it saves a long record's check 8% of its time
def written_play(text: str, currency: str = "") -> WrittenPlay:
    if not text.strip():
        return WrittenPlay()
    asked = None
    if first := re.match(_INSURING, text):
        terms = first["terms"].strip().lower().removeprefix("for ")
        terms = f"even-money {terms}" if first["what"][0] in "eE" else terms or "yes"
        if first["no"] and first["terms"].strip():
            raise BadValue(f"{quoted(text)} is not clear about insurance.", "Write 'no insurance'.")
        asked = None if first["no"] else insurance(terms, currency)
        if not (text := first["rest"]).strip():
            return WrittenPlay(insurance=asked)
    texts = text.split("/")
    busts: tuple[int, ...] = ()
    if len(text) > _MOST_REQUESTS:
        _limit(sum(len(_requests(part)) for part in texts))
    if "bust" in text.lower():
        busts = tuple(at for at, part in enumerate(texts) if BUST.search(part))
        texts = [re.sub(rf"(?i)(\band )?{BUST.pattern}", "", part) for part in texts]
    try:
        parts = read_each(partial(_part, currency=currency), texts)
    except BadValue:
        if (moved := with_cards_after_split([_requests(part) for part in texts])) is None:
            raise
        parts = read_each(partial(_part, currency=currency), (", ".join(part) for part in moved))
    _limit(sum(map(len, parts)))
    return WrittenPlay(parts, busts, asked)


def _limit(requests: int) -> None:
    if requests > _MOST_REQUESTS:
        raise BadValue(f"'play' has more than {_MOST_REQUESTS} requests.", "Write those of one seat in one round.")


def _part(text: str, currency: str) -> tuple[Request, ...]:
    return sum(read_each(lambda each: requests(each, currency), _requests(text)), ())


def _requests(part: str) -> list[str]:
    return [text for each in _REQUEST_BREAK.split(part) for text in _apart(each)]


def _apart(text: str) -> list[str]:
    """'H3 H5 S' needs no commas, as each word is a whole request."""
    words = text.split()
    if len(words) < 2:
        return words
    *before, last = words
    whole = all(map(_WITH_ITS_CARD.fullmatch, before)) and (_WITH_ITS_CARD.fullmatch(last) or _is_request(last.lower()))
    return words if whole else [text.strip()]


def _is_request(word: str) -> bool:
    return word in _SIGNALS or word in _SHORTHAND


def requests_by_hand(text: str) -> list[int]:
    """How many requests a piece of a `play` has for each hand."""
    try:
        return [len(part) for part in play(text)] or [0]
    except BadValue:  # a piece that was cut inside an amount
        return [len(_requests(part)) for part in text.split("/")]


@lru_cache(maxsize=1024)
def requests(text: str, currency: str = "") -> tuple[Request, ...]:
    """REQUEST [CARDS] [for AMOUNT] [refused]. A hit is one request for each of its cards."""
    try:
        return _read_requests(text, currency)
    except BadValue as error:
        if re.match(_INSURING, text):
            fix = "Put it first, or write it under 'insurance'."
            raise BadValue(f"{quoted(text)} comes after the hand has begun to play.", fix) from None
        raise unsupported(text, WrittenIn.ROUND) or error from None


def _read_requests(text: str, currency: str) -> tuple[Request, ...]:
    said = _RESCUE.sub("rescue", _DOUBLE_DOWN.sub("double", _SAYS.sub("says ", values.plain(text))))
    words = with_free_first(said).split()
    spoken = words[:1] == ["says"]
    free = words[spoken : spoken + 1] == ["free"] and len(words) > spoken + 1
    name, *rest = [word.strip(values.QUOTES) for word in words[spoken + free :]] or [""]
    if joined := _WITH_ITS_CARD.fullmatch(name):
        name, rest = joined[1], [joined[2], *rest]
    if ";" in text:
        raise BadValue(f"{quoted(text)} holds a semicolon.", "Put a comma between requests, and / between hands.")
    signal = _signal(_SHORTHAND.get(name, name), text, spoken=spoken)
    if free and signal not in (Signal.DOUBLE, Signal.SPLIT):
        raise BadValue(f"Only a double or a split can be free, not {quoted(text)}.", "Take out 'free'.")
    if free and "for" in rest:
        raise BadValue(f"{quoted(text)} is free, so it has no amount.", "Take out 'free' or the 'for' part.")
    refused = rest[-1:] == ["refused"]
    rest = rest[:-1] if refused else rest
    amount = None
    if "for" in rest:
        at = rest.index("for")
        if signal not in (Signal.DOUBLE, Signal.SPLIT):
            raise BadValue(f"Only a double or a split has an amount, not {quoted(text)}.", "Take out the 'for' part.")
        rest, amount = rest[:at], _request_amount(rest[at + 1 :], text, currency)
    dealt = cards(" ".join(rest)) if "of" in rest else sum(read_each(partial(_request_word, text=text), rest), ())
    if signal in HIT_SIGNALS and len(dealt) > 1:
        return tuple(Request(signal, (each,), None, refused, spoken) for each in dealt)
    brings = {Signal.SPLIT: 2, Signal.SURRENDER: 0}.get(signal, 1)
    if dealt and len(dealt) != brings:
        fix = (
            "A surrender brings none.",
            "Write one card for each request, as in 'double 5, hit 3'.",
            "Write the second card of each hand, as in 'split 3 K'.",
        )[brings]
        raise BadValue(f"{quoted(text)} has the wrong number of cards.", fix)
    return (Request(signal, dealt, amount, refused, spoken, free=free),)


def _signal(name: str, text: str, *, spoken: bool) -> Signal:
    if name in _MEANT:
        raise BadValue(f"{quoted(name)} is not a request.", f"Did you mean '{_MEANT[name]}'?")
    if spoken and name not in _SAYABLE:
        raise BadValue(f"{quoted(text)} is not something that a player says.", suggest(name, _SAYABLE))
    if name == "bust":
        raise BadValue("'bust' comes before the end of the hand.", "Put it last, or put a / after it.")
    if name not in _SIGNALS:
        if values.maybe_card(name):
            raise BadValue(f"{quoted(text)} is not a request.", "Put the request before its cards, with no comma.")
        if (run := re.fullmatch(r"([a-z]+)(\d.*)", name)) and _is_request(run[1]):
            raise BadValue(f"{quoted(name)} is not a request.", f"Put a space before the card: '{run[1]} {run[2]}'.")
        raise BadValue(f"{quoted(name)} is not a request.", suggest(name, [*_SIGNALS, "says"]))
    return _SIGNALS[name]


def _request_amount(words: list[str], text: str, currency: str) -> Money:
    if not words:
        raise BadValue(f"{quoted(text)} has no amount after 'for'.", "Add one, as in 'double 9 for 15'.")
    if words == ["less"]:
        raise BadValue(f"{quoted(text)} does not say how much less.", "Write the amount, as in 'double 9 for 15'.")
    if len(words) > 1 and words[-1].isalpha() and nearest(words[-1], ["refused"]):
        raise BadValue(f"{quoted(words[-1])} is not part of an amount.", "Did you mean 'refused'?")
    return values.positive_amount(" ".join(words), currency)


def _request_word(word: str, text: str) -> tuple[Card, ...]:
    if found := values.maybe_card(word):
        return (found,)
    if word in ("up", "down"):
        raise BadValue(f"{quoted(word)} is not a card.", "Leave it out: the house decides how a card lies.")
    if _is_request(word) or word == "says":
        raise BadValue(f"{quoted(text)} holds two requests.", "Put a comma between them.")
    if word in ("refused", "for"):
        raise BadValue(f"{quoted(text)} is out of order.", "Write the request, its cards, 'for', then 'refused'.")
    if "," in word:
        raise BadValue(f"{quoted(word)} is not a card.", "Separate a request's cards with a space.")
    if not is_cards(word) and (keyword := nearest(word, ("refused", "for"))):
        raise BadValue(f"{quoted(word)} is not a card.", f"Did you mean '{keyword}'?")
    return cards(word)


def bet(text: str, currency: str = "") -> Money:
    try:
        return values.positive_amount(text, currency)
    except BadValue as error:
        raise unsupported(text, WrittenIn.ROUND) or error from None


def insurance_beside(in_play: Insurance | None, text: str, currency: str = "") -> Insurance | None:
    """`insurance`, of a seat whose `play` may have asked for it too."""
    asked = insurance(text, currency)
    if in_play and asked != in_play:
        raise BadValue("'insurance' and 'play' say different things about insurance.", "Keep one of them.")
    return asked


def insurance(text: str, currency: str = "") -> Insurance | None:
    """An amount, yes, no or even-money, and optionally `refused`."""
    asked, marks = re.subn(r"\brefused$", "", values.plain(text))
    asked = asked.rstrip(" ,\n")
    refused = marks > 0
    if values.name_of(asked).removeprefix("takes_") in ("even_money", "evenmoney"):
        return Insurance(even_money=True, refused=refused)
    if values.maybe_yes_no(asked) or re.fullmatch(_THE_MOST, asked) or (refused and not asked):
        return Insurance(refused=refused)
    if values.maybe_yes_no(asked) is None and asked and asked not in ("none", "declined", "declines"):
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


def write_request(each: Request, money: Callable[[Money], str] = write_amount, *, doubled: bool = False) -> str:
    name = each.name.replace(Signal.SURRENDER, "rescue") if doubled else each.name
    amount = f"for {money(each.amount)}" if each.amount else ""
    return " ".join(filter(None, (name, write_cards(each.cards), amount, "refused" if each.refused else "")))


def write_play(parts: Play, money: Callable[[Money], str] = write_amount, *, rescues: bool = False) -> str:
    """With `rescues`, a surrender after a double is written as one. A saved round's text is written without."""

    def written(part: tuple[Request, ...]) -> Iterator[str]:
        doubled = False
        for each in part:
            yield write_request(each, money, doubled=doubled)
            doubled |= rescues and each.signal is Signal.DOUBLE and bool(each.cards)

    return " / ".join(", ".join(written(part)) for part in parts).strip()


def write_insurance(asked: Insurance, money: Callable[[Money], str] = write_amount) -> str:
    bet = "even-money" if asked.even_money else "yes" if asked.amount is None else money(asked.amount)
    return f"{bet} refused" if asked.refused else bet
