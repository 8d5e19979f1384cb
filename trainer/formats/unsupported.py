"""What people write that the trainer does not do. Each gets one message, which says so and what to do instead."""

import re
from enum import Enum, auto

from trainer.formats import values
from trainer.formats.problems import BadValue

_ASK = "To teach it, ask about it in a question."
_LEAVE_OUT = f"Take it out. {_ASK}"


class WrittenIn(Enum):
    HOUSE = auto()  # as a key
    ROUND = auto()  # as a key of a round, a seat or an exchange, or as a bet or a request
    INCIDENT = auto()
    QUESTION = auto()  # as a key


_HOUSE, _ROUND, _QUESTION = (WrittenIn.HOUSE,), (WrittenIn.ROUND,), (WrittenIn.QUESTION,)
# Where it may be written, the words that give it away, what the trainer does not do, and the fix.
_UNSUPPORTED = (
    (
        _HOUSE + _ROUND,
        "coupons?|vouchers?|match ?plays?|free plays?|promo(tional)?",
        "deal coupons",
        f"Write an ordinary bet, and leave the coupon out. {_ASK}",
    ),
    (
        _HOUSE + _ROUND,
        "free ?bets?|lammers?",
        "deal a free first bet, only free doubles and splits",
        "For Free Bet, give the house 'based_on: free-bet', and write requests like 'free double 9'.",
    ),
    (
        _HOUSE + _ROUND,
        "markers?|credit|front money",
        "handle markers or credit",
        "To practise cutting out the chips, write a buy-in for cash, as in 'before: [{seat: 3, cash: 1000}]'.",
    ),
    (
        _HOUSE + _ROUND,
        r"(money|cash) plays?|cash bets?|\d+ (in )?cash|cash \d+",
        "deal bets in cash (money plays)",
        "Write the bet as an amount alone. For a buy-in, add 'buy_in' and its amount to the seat.",
    ),
    (
        _ROUND,
        r"(doubl|split)\w* (down )?(on )?(the |his |her |their )?(toke|tip)s?|(toke|tip) (doubl|split)\w*",
        "double or split a toke",
        "Take that out. The toke stays as it was bet, on the seat's first hand.",
    ),
    (_HOUSE + _ROUND, "bet(ting|s)? behind|back ?bet(ting|s)?", "deal bets behind another player", _LEAVE_OUT),
    (_HOUSE + _ROUND, "fills?|table fill", "handle fills", _LEAVE_OUT),
    (_HOUSE + _ROUND, r"re ?doubl\w+|double double", "deal redoubles", _LEAVE_OUT),
    (_HOUSE + _ROUND, "super bonus|envy", "deal the super bonus or its envy bonus", _LEAVE_OUT),
    (
        _HOUSE,
        r"bonus\w* (\w+ ){1,3}doubl\w+",
        "pay a bonus on a doubled hand, so there is no setting for it",
        "Take it out. If a split hand gets no bonus either, write 'bonus_after_split: no'.",
    ),
    (_HOUSE + _ROUND, "switch|double exposure", "deal Switch or Double Exposure", _LEAVE_OUT),
    (_HOUSE + _ROUND, "progressive|jackpots?", "deal progressive bets", _LEAVE_OUT),
    (_HOUSE + _ROUND, "burn(s|ed|t)?", "burn cards", _LEAVE_OUT),
    (
        _HOUSE + _ROUND,
        r"(re)?shuffl\w+|cut card|penetration|csm",
        "shuffle or cut, as each round stands by itself",
        _LEAVE_OUT,
    ),
    (_HOUSE + _ROUND, "mid ?(shoe|deck)", "have a rule for joining in the middle of a shoe", _LEAVE_OUT),
    (
        _HOUSE,
        r"(two|three|2|3|multi(ple)?) ?(hands?|spots?|boxes)|(hands|spots|boxes) per player",
        "have rules for a player who plays several hands",
        "Take it out. Each seat is dealt as a player of its own, with the table's limits.",
    ),
    (
        (WrittenIn.INCIDENT,),
        r"dealer (hits?|draws?|stands?|pays?|takes?|error|mistake)"
        r"|over ?(draw|drew|pa[iy])\w*|under ?pa[iy]\w*|mis ?(deal|pa[iy]|count)\w*",
        "deal a dealer's mistake in a pack",
        "Take the incident out. The 'errors' drill shows such mistakes, for the trainee to catch.",
    ),
    (
        _QUESTION + _ROUND,
        "images?|img|pictures?|photos?|videos?|audio|diagram",
        "show pictures or videos",
        "Take it out. A question can show a table instead: write its cards under 'round:'.",
    ),
    (
        _QUESTION,
        "order|sequence",
        "ask for things to be put in order",
        "Write the right order as 'answer', and some other orders under 'wrong', each in quotes.",
    ),
)


def unsupported(text: str, place: WrittenIn) -> BadValue | None:
    """Ask only about text that could not be read."""
    words = " ".join(re.findall(r"[^\W_]+", values.plain(text[:200])))
    for places, telling, what, fix in _UNSUPPORTED:
        if place in places and re.search(rf"\b(?:{telling})\b", words):
            return BadValue(f"The trainer does not {what}.", fix)
    return None
