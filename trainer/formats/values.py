"""Single values as people type them: amounts, odds, cards, yes and no, and the names of drills and modes."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from trainer.formats.problems import BadValue, nearest, quoted, read_each, suggest
from trainer.game.cards import RANKS, Card, card
from trainer.game.money import Money, Odds
from trainer.text.drills import DRILL_SUMMARIES

DRILL_NAMES = tuple(DRILL_SUMMARIES)
MODE_NAMES = ("learn", "practice", "exam")
LARGEST_AMOUNT = 1_000_000_000
QUOTES = "\"'‘’“”„«»"
_YES_NO = {"yes": True, "true": True, "on": True, "y": True, "no": False, "false": False, "off": False, "n": False}
_CURRENCY_WORDS = re.compile(r"(?<![a-z])(usd|eur|gbp|cad|aud|nzd|chf|sek|nok|dkk|kr|dollars?|euros?)(?![a-z])")
_FIGURES = (  # group 1 is the whole part and group 2 the cents
    re.compile(r"(\d*)(?:[.,](\d{0,2}))?", re.ASCII),
    re.compile(r"([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d{0,2}))?", re.ASCII),
    re.compile(r"([1-9]\d{0,2}(?:[ '’]\d{3})+)(?:[.,](\d{1,2}))?", re.ASCII),
    re.compile(r"([1-9]\d{0,2}(?:\.\d{3})+),(\d{1,2})", re.ASCII),
    re.compile(r"([1-9]\d{0,2}(?:\.\d{3}){2,})()", re.ASCII),
)
_RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")
_RANKS = {"t": "10", **{rank.lower(): rank for rank in RANKS}, **dict(zip(_RANK_WORDS, RANKS, strict=True))}
_SUITS = {"": "", **{mark: marks[0] for marks in ("s♠♤", "h♥♡", "d♦♢", "c♣♧") for mark in marks}}
_CARDS = {
    name + mark: card(rank, suit)
    for name, rank in _RANKS.items()
    for mark, suit in _SUITS.items()
    if len(name) <= 2 or not mark.isalpha()
}
# Other spellings of a key, whichever file it is in. None may be a key of its own anywhere.
_KEYS = {
    "side_bets": "side_bet sidebet sidebets",
    "buy_in": "buyin buys_in",
    "toke": "tip",
    "ask": "question",
    "pass_mark": "passmark passing_mark passing_score",
    "explain": "explanation",
    "min_bet": "minimum_bet table_min table_minimum",
    "max_bet": "maximum_bet table_max table_maximum",
    "decks": "number_of_decks",
    "deck": "spanish_deck spanish_decks",
    "soft_17": "soft17 dealer_soft_17 hit_soft_17 hits_soft_17 dealer_hits_soft_17 dealer_stands_on_soft_17",
    "dealer_22": "dealer_22_push dealer_22_pushes dealer_pushes_on_22 push_on_22 push_on_dealer_22",
    "twenty_one": "player_21 21_wins 21_always_wins player_21_wins player_21_always_wins",
    "natural_tie": "blackjack_always_wins player_blackjack_always_wins player_blackjack_beats_dealer_blackjack",
    "bonuses": "bonus bonus_payouts bonus_pays bonus_hands",
    "bonus_after_split": "bonuses_after_split bonus_after_splitting",
    "double_cards": "double_any_number_of_cards double_on_any_number_of_cards",
    "rescue": "double_down_rescue double_rescue surrender_after_double surrender_after_doubling",
    "free_doubles": "free_double free_double_on free_double_down",
    "free_splits": "free_split",
    "blackjack_pays": "blackjack_payout bj_pays",
    "double_after_split": "das double_after_splitting",
    "resplit_aces": "rsa re_split_aces resplitting_aces",
    "hit_split_aces": "hitting_split_aces",
    "checks_play": "check_play cheque_play cheques_play",
    "change": "changing",
    "colour_up": "color_up coloring_up colouring_up color_coming_in colour_coming_in",
    "coloured": "colored",
    "double_for_less": "doubling_for_less",
    "double_hard_12": "doubling_hard_12 doubling_a_hard_12 doubling_a_hard_12_or_more",
    "hit_hard_17": "hitting_hard_17 hitting_a_hard_17 hitting_a_hard_17_or_more",
    "split_tens": "splitting_tens splitting_10s split_10s",
    "surrender": "surrendering",
    "side_bet_win": "side_bet_wins side_bet_paying",
    "big_payout": "big_payouts big_pay_out",
}
_KEY_MEANT = {other: key for key, others in _KEYS.items() for other in others.split()}


def plain(text: str) -> str:
    """In lower case, without quotes round it, and with full-width letters and figures as ordinary ones."""
    return unicodedata.normalize("NFKC", text).strip().strip(QUOTES).strip().lower()


@lru_cache(maxsize=1024)  # a large pack has the same few keys throughout
def name_of(text: str) -> str:
    """A key or a keyword in its one spelling: 'Soft-17' and 'soft 17' are both soft_17."""
    return re.sub(r"[\s_\-–—]+", "_", plain(text))


@lru_cache(maxsize=1024)
def key_of(text: str) -> str:
    """`name_of` for a key, which may also have other spellings: 'Side bet' is side_bets."""
    name = name_of(text)
    return _KEY_MEANT.get(name, name)


def without_currency(text: str, currency: str = "") -> str:
    """`plain`, with a space for each currency sign. `currency` is a house's own, where that is made of letters."""
    bare = plain(text)
    if currency and not any(char.isdigit() or char in "-.,()" for char in currency):
        bare = bare.replace(plain(currency) or " ", " ")
    bare = "".join(" " if unicodedata.category(char) == "Sc" and char != "¢" else char for char in bare)
    return _CURRENCY_WORDS.sub(" ", bare).replace("−", "-").replace("–", "-").strip()


@lru_cache(maxsize=8192)
def amount(text: str, currency: str = "") -> Money:
    """A signed amount."""
    bare, sign = without_currency(text, currency), 1
    if bare.startswith("(") and bare.endswith(")"):
        sign, bare = -1, bare[1:-1]
    elif bare.startswith("-"):
        sign, bare = -1, bare[1:]
    elif bare.endswith("-") and bare[-2:-1].isdigit():
        sign, bare = -1, bare[:-1]
    bare = bare.removeprefix("+").strip()
    for figure in _FIGURES:
        if (match := figure.fullmatch(bare)) and (match[1] or match[2]):
            whole = re.sub(r"\D", "", match[1]).lstrip("0") or "0"
            cents = int(whole[:12]) * 100 + int((match[2] or "").ljust(2, "0"))
            if cents > LARGEST_AMOUNT * 100:
                raise BadValue(f"{quoted(text)} is over {LARGEST_AMOUNT:,}.", "Write a smaller amount.")
            return sign * cents
    if match := re.fullmatch(r"(\d{1,3})[.,](\d{3})", bare):
        fix = f"Write {int(match[1] + match[2])} for that many, or else two decimals, as in {match[1]}.{match[2][:2]}."
        raise BadValue(f"The amount {quoted(text)} is ambiguous.", fix)
    raise BadValue(f"{quoted(text)} is not an amount.", "Write it like 25 or 37.50.")


def positive_amount(text: str, currency: str = "") -> Money:
    if (value := amount(text, currency)) <= 0:
        raise BadValue(f"The amount {quoted(text)} is not above 0.", "Write a larger one, without a minus sign.")
    return value


def odds(text: str) -> Odds:
    match = re.fullmatch(r"([1-9]\d{0,2})[\s-]*(?::|/|to)[\s-]*([1-9]\d{0,2})", plain(text))
    if not match:
        raise BadValue(f"{quoted(text)} is not odds.", "Write two whole numbers, like 3 to 2.")
    return Odds(int(match[1]), int(match[2]))


def maybe_yes_no(text: str) -> bool | None:
    return _YES_NO.get(name_of(text))


def yes_no(text: str) -> bool:
    if (answer := maybe_yes_no(text)) is None:
        raise BadValue(f"{quoted(text)} is neither yes nor no.", "Write yes or no.")
    return answer


def is_nothing(text: str) -> bool:
    """The ways to say that there is none of a thing."""
    return maybe_yes_no(text) is False or re.fullmatch(r"none|[-–—]|0([.,]00?)?", without_currency(text)) is not None


def whole_number(text: str, least: int, most: int) -> int:
    match = re.fullmatch(r"\+?(\d{1,18})(?:[.,]00?)?", plain(text), re.ASCII)
    if not match or not least <= int(match[1]) <= most:
        raise BadValue(f"{quoted(text)} is not a number from {least} to {most}.", "Write a whole number in that range.")
    return int(match[1])


def hundredths(text: str, most: int, what: str) -> float:
    """A figure with up to two decimals, such as a pass mark or a number of seconds."""
    match = re.fullmatch(r"(\d{1,6}(?:[.,]\d{1,2})?)\s*(%|per ?cent|s|seconds?)?", plain(text))
    if not match or (figure := float(match[1].replace(",", "."))) > most:
        raise BadValue(f"{quoted(text)} is not {what}.", f"Write a number from 0 to {most}.")
    return figure


def pass_mark(text: str) -> float:
    if 0 < (mark := hundredths(text, 100, "a pass mark")) < 1:
        raise BadValue(f"A pass mark is in per cent, so {quoted(text)} would pass anyone.", f"Write {mark * 100:g}.")
    return mark


def one_of(text: str, known: Sequence[str]) -> str:
    name = re.sub(r"(?<=\d)_to_(?=\d)", "_", name_of(text))  # 9 to 11 is 9-11
    for each in known:
        if name_of(each) == name:
            return each
    raise BadValue(f"{quoted(text)} is not one of the choices.", suggest(text.lower(), known))


def maybe_card(word: str) -> Card | None:
    return _CARDS.get(word) or _CARDS.get(plain(word).rstrip("\ufe0f\ufe0e"))


def one_card(word: str) -> Card:
    if found := maybe_card(word):
        return found
    bare = plain(word)
    for at in range(1, min(len(bare), 4)):
        first, second = maybe_card(bare[:at]), maybe_card(bare[at:].lstrip("-+/;."))
        if first and second:
            raise BadValue(f"{quoted(word)} is not a card.", f"Put a space between cards, as in '{first} {second}'.")
    match = {"1": "A", "11": "A", "0": "10", "1o": "10"}.get(word.lower()) or nearest(word.lower(), _RANKS)
    hint = f"Did you mean '{_RANKS.get(match, match)}'? " if match else ""
    fix = f"{hint}Write A, 2 to 10, J, Q or K, with s, h, d or c after it for a suit."
    raise BadValue(f"{quoted(word)} is not a card.", fix)


def cards(text: str) -> tuple[Card, ...]:
    try:
        return tuple(map(_CARDS.__getitem__, text.lower().split()))
    except KeyError:
        return read_each(one_card, text.replace(",", " ").split())
