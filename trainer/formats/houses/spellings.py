"""A setting's value as the trade says it: 'hits', 'any two cards', 'six decks'. Each spelling has one meaning."""

import re

from trainer.formats import values
from trainer.formats.problems import BadValue, quoted

_NUMBERS = {"single": 1, "double": 2} | {
    word: n for n, word in enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight"), 1)
}
_COUNTS = {"decks": "decks?", "max_hands": "hands", "charlie": "cards?(?: charlie)?", "double_cards": "cards"}
_ON_17 = "( on)?( (soft|all) 17s?)?"
_SPANISH = "(48( cards?)?|no (ten|10)s|(ten|10)s removed)"
_ANY_NUMBER = "any (number|amount)( of cards)?"
_EVEN = {"1 to 1": "even money|evens"}
# For each setting: a value, and a pattern for the other ways to say it.
_MEANS = {
    "game": {"shoe": "shoe (game|dealt)", "hand-held": "(hand ?held|pitch)( game)?"},
    "soft_17": {
        "hit": f"(dealer )?(must )?(hits?|draws?){_ON_17}|h ?17",
        "stand": f"(dealer )?(must )?(stands?|stays?){_ON_17}|s ?17",
    },
    "blackjack_pays": _EVEN,
    "hole_card": {
        "peek": "peeks|peeks? (under|on) (an )?aces? (and|or) (a )?(ten|10)s?",
        "peek-ace": "peeks? ((under|on) )?(an )?aces?( only)?",
        "no-peek": "never peeks?|does not peek",
        "none": "no|no hole card",
    },
    "naturals_paid": {"at-end": "at the end", "in-turn": "in (its|their) turn"},
    "double_on": {"any": "any (first )?(two|2)( cards)?|doa|da2"},
    "double_card": {"up": "(always )?face ?up|face ?up,? (and )?sideways|sideways,? (and )?face ?up"},
    "hit_split_aces": {"no": "(one|1) card only|only (one|1) card"},
    "split_by": {"value": "(same|equal) values?", "rank": "(same|equal) ranks?"},
    "surrender": {"late": "late surrender", "early": "early surrender"},
    "settle_from": {"third-base": "(third|3rd)( base)?", "first-base": "(first|1st)( base)?"},
    "rounding": {"down": "round(s|ed)? down", "up": "round(s|ed)? up"},
    "surrender_against": {"any": "any (up )?card", "not-ace": "(not|(any card )?except) (against )?(an )?aces?"},
    "insurance_for": {"anyone": "any ?body|every ?one|any hand", "naturals": "(natural|blackjack)s?( only)?"},
    "natural_tie": {"push": "pushes", "wins": "win|player wins"},
    "dealer_22": {"busts": "bust", "pushes": "push"},
    "deck": {
        "spanish": rf"spanish (21|decks?)|(spanish( decks?)?,? )?\(?{_SPANISH}(, {_SPANISH})?\)?",
        "standard": r"normal|regular|(standard,? )?\(?52( cards?)?\)?",
    },
    "twenty_one": {"wins": "(player )?(always )?wins?( at once| immediately)?", "stands": "stand"},
    "double_cards": {
        "any": f"{_ANY_NUMBER}|any cards|unlimited|(2|two) or more( cards)?",
        "3": "(2|two)( or| to| and|,)? (3|three)( cards)?",
    },
    "free_splits": {
        "no": "none|not (allowed|offered)",
        "any": "all|(any|all) pairs?",
        "not-tens": "((any|all)( pairs?)?,? )?(except|but( not)?|not|no) (ten|10)(s|( values?)( cards)?)?",
    },
    "side_bets_settled": {
        "after-deal": "after the deal",
        "after-peek": "after the peek",
        "with-hand": "with (the|its|each) hand",
    },
}
# A key may state a rule, as 'dealer_hits_soft_17' does: the word in it that tells, and the values for yes and for no.
_STATED = {
    "soft_17": {"hit": ("hit", "stand"), "stands": ("stand", "hit")},
    "deck": {"spanish": ("spanish", "standard")},
    "dealer_22": {"push": ("pushes", "busts")},
    "twenty_one": {"wins": ("wins", "stands")},
    "natural_tie": {"wins|beats": ("wins", "push")},
    "double_cards": {"any": ("any", "2")},
}
_SUITS_SAID = {
    "": "(mixed( suits)?|unsuited|any( suits?)?)?",
    "suited-": "suited|((of|in) )?(the )?(same|one) suit",
    "spade-": "((of|in|all) )?spade[sd]?",
}
_ALLOWED = {"yes": "allowed|offered|permitted", "no": "not (allowed|offered|permitted)|never|none"}


def usual_spelling(setting: str, text: str, *, yes_or_no: bool) -> str | None:
    """Of a value that could not be read as it stands. Raises `BadValue` where there is more to say than the choices."""
    words = values.name_of(text[:200]).replace("_", " ")
    for value, others in (*_MEANS.get(setting, {}).items(), *(_ALLOWED.items() if yes_or_no else ())):
        if re.fullmatch(others, words):
            return value
    _explain_mix_up(setting, words)
    words = words.removeprefix("up to ") if setting in ("max_hands", "double_cards") else words
    if setting in _COUNTS and (count := re.fullmatch(rf"(\w+)(?: {_COUNTS[setting]})?", words)):
        is_word = count[1] in _NUMBERS and (setting == "decks" or count[1] not in ("single", "double"))
        return str(_NUMBERS[count[1]]) if is_word else count[1] if count[1].isdigit() else None
    if setting == "double_card":
        _explain_double_card(text, words)
    return _totals(text) if setting in ("double_on", "free_doubles") else None


def stated_value(setting: str, key: str, text: str) -> str | None:
    """What yes or no means after a key, as it is written, that states a rule."""
    if (answer := values.maybe_yes_no(text)) is None:
        return None
    stated = (pair for word, pair in _STATED.get(setting, {}).items() if re.search(word, values.name_of(key)))
    return next((yes if answer else no for yes, no in stated), None)


def usual_bonus_line(text: str) -> str:
    """'five-card 21', '6-7-8 of spades' or 'three sevens', by its id. Anything else is given back as it is."""
    words = values.name_of(re.sub("[()]", "", text[:200])).replace("_", " ")
    words = re.sub(r"^21 (?:with|in|of) (.*)", r"\1", words)
    if long := re.fullmatch(r"([567]|five|six|seven)(?:\+| or more)? ?cards?(?: or more)?(?: 21)?", words):
        return f"{_NUMBERS.get(long[1], long[1])}-card-21"
    words = re.sub(r"(?<=\d),? (?=\d)", "", re.sub("(three|triple) (sevens?|7'?s?)", "777", words))
    if three := re.fullmatch(r"(.*?) ?(678|777) ?(.*)", words):
        for kind, said in _SUITS_SAID.items():
            if re.fullmatch(said, f"{three[1]} {three[3]}".strip()):
                return kind + three[2]
    return text


def _explain_mix_up(setting: str, words: str) -> None:
    """The value belongs to another setting."""
    counts = re.match(rf"([1-8]|{'|'.join(_NUMBERS)})\b", words)
    if (setting == "deck" and counts) or (setting == "decks" and "spanish" in words):
        fix = "Write each on its own line, as in 'decks: 6' and 'deck: spanish'."
        raise BadValue("'decks' is the number of decks, and 'deck' is their kind: standard or spanish.", fix)
    if setting == "double_on" and re.fullmatch(rf"{_ANY_NUMBER}|(any |up to )?((2|two) or )?(3|three) cards", words):
        fix = f"Write 'double_cards: {'3' if re.search('3|three', words) else 'any'}' in its place."
        raise BadValue("'double_on' is for the totals that may be doubled, and not for the number of cards.", fix)
    if setting == "game" and (game := re.fullmatch("(spanish 21|free bet)( blackjack)?", words)):
        fix = f"Write 'based_on: {game[1].replace(' ', '-')}' in its place."
        raise BadValue("'game' says only whether the cards come from a shoe or are hand-held.", fix)


def _explain_double_card(text: str, words: str) -> None:
    fix = "Write up for face up and sideways, or down-unless-stiff for face down except on hard 12 or more."
    if words == "sideways":
        raise BadValue(f"{quoted(text)} does not say whether the card is face up or face down.", fix)
    if re.fullmatch("(always )?(face ?)?down", words):
        raise BadValue("The trainer does not deal a double card face down on a hand that it could bust.", fix)


def _totals(text: str) -> str | None:
    """'hard 9 to 11 only', or '9, 10 or 11' where none is missed out."""
    bare = re.sub(r"^(only )?(hard )?| only$", "", values.plain(text[:200]))
    if not re.fullmatch(r"\d\d?((, ?|,? or |,? and |/)\d\d?)+", bare, re.ASCII):
        return bare
    totals = [int(each) for each in re.findall(r"\d+", bare)]
    return f"{totals[0]}-{totals[-1]}" if totals == list(range(totals[0], totals[-1] + 1)) else None
