"""What a record says was paid: `paid`, `insurance_paid`, `side_paid` and `toke_paid`."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from trainer.audit.findings import GIVEN_UP, TAKE, VOID, WIN, Paid
from trainer.formats import values
from trainer.formats.problems import BadValue, nearest, quoted, read_each
from trainer.formats.sheets.grids import A_DATE
from trainer.game.money import Money
from trainer.text.numbers import counted

_MONTH = r"(jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\.?"
_YEAR = r"(19|20)\d\d"
_DATE = re.compile(
    rf"(\d\d?[-/. ]+{_MONTH}([-/. ]+\d+)?|{_MONTH}[-/. ]+\d+(,? \d+)?|(\d\d?[-/.]){{2}}{_YEAR}|{_YEAR}([-/.]\d\d?){{2}}"
    r"|\d\d?:\d\d)([ t:][\d:]+( [ap]m)?)?",
    re.IGNORECASE,
)
_SCIENTIFIC = re.compile(r"-?\d([.,]\d+)?e[-+]\d+", re.IGNORECASE)
_DATE_SERIALS = range(40_000_00, 50_000_00, 100)  # the days from 2009 to 2036 as a spreadsheet numbers them, in cents
_ENTRY_BREAK = re.compile(r"[\s;]+|(?<=[a-z)]),|,(?!\d)")
_MAYBE_TWO = re.compile(r"\d,(0|[1-9]\d*)(?!\d)")
_SIGN_FIRST = re.compile(r"(?<!\d)([-+−–])([^\d\s]{1,4} ?)(?=\d)")
_WORDS: dict[str, Paid] = {
    **dict.fromkeys(("take", "lose", "lost", "loss", "l", "bust", "busted"), TAKE),
    **dict.fromkeys(("push", "tie", "standoff", "p"), 0),
    **dict.fromkeys(("win", "won", "w"), WIN),
    **dict.fromkeys(("surrender", "surrendered", "sur", "rescue", "rescued", "forfeit"), GIVEN_UP),
    "void": VOID,
    "?": None,
}
_MEANT = dict.fromkeys(("took", "taken"), "take") | {"draw": "push", "paid": "win", "dead": "void"}
_NO_ENTRY = {
    r"\bbonus\b": "Write the whole winnings as one amount, with the bonus in it, or win if you did not see how much.",
    r"\b(lammers?|free)\b": "Write what the hand won, lammers included, or take if it lost.",
    r"\d(:| to )\d": "Write the amount that was won, and not the odds.",
}
_MOST_WON = 4  # bets: no hand wins more at the usual odds


def is_dash(text: str) -> bool:
    """How people, and the accounting format, write that there is nothing. Under `paid` it could mean three things."""
    return values.without_currency(text).strip("-— ") in ("", "n/a", "none")


def as_mangled(text: str) -> BadValue | None:
    """The fault, if a spreadsheet has turned what was typed into a date or a power of ten."""
    if _SCIENTIFIC.fullmatch(text):
        return BadValue(f"{quoted(text)} may have lost some of its figures.", "Format the column as Number or Text.")
    is_date = _DATE.fullmatch(text)
    return BadValue(f"{quoted(text)} is a date or a time, not what was typed.", A_DATE[1]) if is_date else None


def _entry(word: str) -> Paid:
    word = word.strip(values.QUOTES)
    if word in _WORDS:
        return _WORDS[word]
    if not any(char.isdigit() for char in word):
        meant = _MEANT.get(word) or nearest(word, ("take", "push", "lose", "void"))
        fix = f"Did you mean '{meant}'?" if meant else "Write the winnings, push, take, or minus what was taken."
        raise BadValue(f"{quoted(word)} does not say what was paid.", fix)
    return values.amount(word)


def _hands_entries(part: str) -> tuple[Paid, ...]:
    return read_each(_entry, filter(None, _ENTRY_BREAK.split(part))) or (None,)


@lru_cache(maxsize=4096)  # a long record repeats the same few
def entries(text: str, currency: str = "") -> tuple[Paid, ...]:
    """One for each hand. An empty place between slashes is a hand whose payout was not seen."""
    if mangled := as_mangled(text):  # 10/10/2026 would read as three hands
        raise mangled
    if (word := values.plain(text)) in _WORDS:  # before a currency such as L or P can take its letters
        return (_WORDS[word],)
    if fix := next((fix for telling, fix in _NO_ENTRY.items() if re.search(telling, word)), None):
        raise BadValue(f"{quoted(text)} does not say what was paid.", fix)
    # The minus of -$25 must stay with its figure when the currency sign becomes a space.
    signed = _SIGN_FIRST.sub(lambda m: m[0] if values.without_currency(m[2], currency) else m[1], text)
    bare = values.without_currency(signed, currency)
    bare = re.sub(r"(?<=\() +| +(?=\))|(?<=^[-+]) +|(?<=\d) (?=0\d\d)", "", bare)
    bare = re.sub(r"stand[ -]off", "standoff", bare).rstrip("/,; \t\r\n")
    found = tuple(chain(*read_each(_hands_entries, bare.split("/")))) if bare else ()
    if not found and text.strip():
        raise BadValue(f"{quoted(text)} does not say what was paid.", "Write the winnings, push or take.")
    return found


def paid(text: str, currency: str, hands: int, bet: Money, given_up: bool = False) -> tuple[Paid, ...]:
    """The entries, where the number of hands leaves only one way to read them."""
    found = entries(text, currency)
    if hands == 1 and len(found) <= 1:
        return found
    if hands == 1 and len(found) == 2 and isinstance(found[1], int) and found[1] > 0:
        if found[0] == WIN:  # won 50
            return found[1:]
        if found == (TAKE, bet):  # lost 25
            return (-bet,) if given_up else found[:1]  # which is not the whole stake of a rescued double
    if hands == 1 and len(found) == 2 and found[0] == GIVEN_UP and isinstance(found[1], int) and found[1] < 0:
        return found[1:]  # rescue -25
    whole = _as_one_amount(text, currency) if len(found) > 1 else None
    if whole is not None and abs(whole) <= _MOST_WON * bet:
        if hands == 1:
            return (whole,)
        raise BadValue(f"{quoted(text)} could be one amount or two.", "Put / between hands, and no space in an amount.")
    if len(found) < hands and (_MAYBE_TWO.search(text) or text in _run_together(bet)):
        cause = f"{quoted(text)} is ambiguous: the seat has {hands} hands, so it could be one amount or two."
        raise BadValue(cause, "Write an entry for each hand, with a space or / between, as in '25 25'.")
    if len(found) == 1 and isinstance(found[0], int) and found[0] in _DATE_SERIALS and found[0] > _MOST_WON * bet:
        cause = f"{quoted(text)} looks like a date that a spreadsheet made of the {hands} hands' entries."
        raise BadValue(cause, "Write them with a space between, as in '10 10'.")
    return found


def _run_together(bet: Money) -> frozenset[str]:
    """The numbers that a spreadsheet makes of two hands' likely entries: 10,10 is saved as 10.1, 100,100 as 100100."""
    won = [each // 100 for each in (bet, bet * 3 // 2, bet * 2, bet * 3) if not (bet % 100 or each % 100)]
    pairs = [(first, second) for first in (0, *won, *(-each for each in won)) for second in won]
    decimals = {text for first, second in pairs for text in (f"{first}.{second}", f"{first}.{second}".rstrip("0"))}
    return frozenset(decimals | {f"{first}{second}" for first, second in pairs if first and 100 <= second < 1000})


@lru_cache(maxsize=4096)  # it is tried on every seat that has split
def _as_one_amount(text: str, currency: str) -> Money | None:
    """'1 500' may have a space between its thousands."""
    try:
        return values.amount(text, currency)
    except BadValue:
        return None


def one_entry(text: str, currency: str, bet: Money, key: str) -> Paid:
    """Of a seat's insurance or its toke, as `key` says. `bet` is nothing where it has none."""
    found = () if is_dash(text) else paid(text, currency, 1, bet)
    if len(found) > 1:
        wager = "insurance bet" if key == "insurance" else key
        raise BadValue(f"{quoted(text)} has {len(found)} entries, and a seat has one {wager}.", "Write one.")
    if any(found) and not bet:
        cause = f"'{key}_paid' is {quoted(text)}, but the seat has no {key}."
        raise BadValue(cause, f"Write the bet that stood under '{key}', or leave this empty.")
    return found[0] if found else None


def side_paid(text: str, currency: str, stakes: Sequence[Money]) -> tuple[Paid, ...]:
    if is_dash(text):
        return ()
    if "bust" in text.lower():  # the dealer's is a Buster's win
        raise BadValue(f"{quoted(text)} does not say what a side bet got.", "Write the winnings, win or take.")
    found = paid(text, currency, 1, stakes[0]) if len(stakes) == 1 else entries(text, currency)
    if not stakes and any(found):
        cause = f"'side_paid' is {quoted(text)}, but the seat has no side bet."
        raise BadValue(cause, "Write the bet under 'side_bets', as in '21+3 5', or leave this empty.")
    if len(found) > len(stakes) > 0:
        cause = f"'side_paid' has {len(found)} entries, and the seat has {counted(len(stakes), 'side bet')}."
        raise BadValue(cause, "Write one for each, in the order of 'side_bets' and without its name.")
    if len(found) < len(stakes) and _MAYBE_TWO.search(text):
        cause = f"{quoted(text)} is ambiguous: the seat has {len(stakes)} side bets, so it could be one amount or two."
        raise BadValue(cause, "Write an entry for each, with a space or / between, as in '45 take'.")
    return found
