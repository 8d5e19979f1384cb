"""The mistakes that dealers make. Their ids are stable, and `text.mistakes` words them."""

from enum import Enum, Flag, StrEnum, auto
from typing import Self

from trainer.game.rules import Rule


class Area(Enum):
    OUTCOME = auto()
    DEALER = auto()
    AMOUNTS = auto()
    DOUBLES = auto()
    TWENTY_ONE = auto()
    FREE_BETS = auto()
    INSURANCE = auto()
    SIDE_BETS = auto()
    SIGNALS = auto()
    PIT = auto()
    DRILLS = auto()


class Shows(Flag):
    TABLE = auto()
    RECORD = auto()  # in a record's cards and money
    SAW = auto()  # in a record, only if the observer writes it down
    DRILL = auto()  # only in a drill or a question


_BOTH, _SEEN = Shows.TABLE | Shows.RECORD, Shows.TABLE | Shows.SAW
_ALWAYS = True


class Mistake(StrEnum):
    area: Area
    shows: Shows
    rule: Rule  # that it breaks
    cites_its_own: bool  # otherwise the rule of the step that was due is the more exact

    def __new__(
        cls, id_: str, area: Area = Area.DRILLS, shows: Shows = _BOTH, rule: Rule = Rule.REQUESTS, own: bool = False
    ) -> Self:
        mistake = str.__new__(cls, id_)
        mistake._value_ = id_
        mistake.area, mistake.shows, mistake.rule, mistake.cites_its_own = area, shows, rule, own
        return mistake

    PUSH_PAID = "push-paid", Area.OUTCOME, _BOTH, Rule.PUSH
    PUSH_TAKEN = "push-taken", Area.OUTCOME, _BOTH, Rule.PUSH
    WINNER_PUSHED = "winner-pushed", Area.OUTCOME, _BOTH, Rule.HIGHER_WINS
    LOSER_PUSHED = "loser-pushed", Area.OUTCOME, _BOTH, Rule.LOWER_LOSES
    WINNER_TAKEN = "winner-taken", Area.OUTCOME, _BOTH, Rule.HIGHER_WINS
    LOSER_PAID = "loser-paid", Area.OUTCOME, _BOTH, Rule.LOWER_LOSES
    MISCOUNTED = "miscounted", Area.OUTCOME, _BOTH, Rule.CARD_VALUES
    BUST_AS_21 = "bust-as-21", Area.OUTCOME, _BOTH, Rule.BUST
    BUST_NOT_TAKEN = "bust-not-taken", Area.OUTCOME, _BOTH, Rule.BUST
    TAKEN_AS_BUST = "taken-as-bust", Area.OUTCOME, _BOTH, Rule.BUST, _ALWAYS
    BUST_TAKEN_EARLY = "bust-taken-early", Area.OUTCOME, _BOTH, Rule.LATE_BLACKJACK, _ALWAYS
    CHARLIE_MISSED = "charlie-missed", Area.OUTCOME, _BOTH, Rule.CHARLIE
    DEALER_22_PAID = "dealer-22-paid", Area.OUTCOME, _BOTH, Rule.DEALER_22
    SPLITS_NETTED = "splits-netted", Area.OUTCOME, _BOTH, Rule.SPLIT, _ALWAYS
    SETTLED_EARLY = "settled-early", Area.OUTCOME, _SEEN, Rule.PLAY_ORDER, _ALWAYS

    STOOD_SHORT = "stood-short", Area.DEALER, _BOTH, Rule.DEALER_DRAWS
    STOOD_ON_SOFT_17 = "stood-on-soft-17", Area.DEALER, _BOTH, Rule.DEALER_SOFT_17
    DREW_ON_HARD_17 = "drew-on-hard-17", Area.DEALER, _BOTH, Rule.DEALER_STANDS
    DREW_ON_SOFT_17 = "drew-on-soft-17", Area.DEALER, _BOTH, Rule.DEALER_SOFT_17
    HARD_READ_AS_SOFT = "hard-read-as-soft", Area.DEALER, _BOTH, Rule.DEALER_STANDS
    STOPPED_AHEAD = "stopped-ahead", Area.DEALER, _BOTH, Rule.DEALER_DRAWS
    DREW_NO_HAND_LEFT = "drew-no-hand-left", Area.DEALER, _BOTH, Rule.NO_HAND_LEFT
    DREW_TO_BEAT = "drew-to-beat", Area.DEALER, _BOTH, Rule.DEALER_STANDS

    NATURAL_EVEN_MONEY = "natural-even-money", Area.AMOUNTS, _BOTH, Rule.NATURAL_PAYS
    NATURAL_WRONG_ODDS = "natural-wrong-odds", Area.AMOUNTS, _BOTH, Rule.NATURAL_PAYS
    UNIT_IGNORED = "unit-ignored", Area.AMOUNTS, _BOTH, Rule.NATURAL_PAYS
    STAKE_INCLUDED = "stake-included", Area.AMOUNTS, _BOTH, Rule.HIGHER_WINS
    ODD_CHIP_DROPPED = "odd-chip-dropped", Area.AMOUNTS, _BOTH, Rule.NATURAL_PAYS
    COLOUR_MISSED = "colour-missed", Area.AMOUNTS, _BOTH, Rule.HIGHER_WINS
    CHIP_MISCOUNTED = "chip-miscounted", Area.AMOUNTS, _BOTH, Rule.HIGHER_WINS
    WRONG_AMOUNT = "wrong-amount", Area.AMOUNTS, _BOTH, Rule.HIGHER_WINS
    WRONG_ROUNDING = "wrong-rounding", Area.AMOUNTS, _BOTH, Rule.ROUNDING, _ALWAYS
    SPLIT_21_AS_NATURAL = "split-21-as-natural", Area.AMOUNTS, _BOTH, Rule.SPLIT_21, _ALWAYS
    DRAWN_21_AS_NATURAL = "drawn-21-as-natural", Area.AMOUNTS, _BOTH, Rule.HIGHER_WINS
    NATURAL_TOO_SOON = "natural-too-soon", Area.AMOUNTS, _BOTH, Rule.NATURAL_TIMING, _ALWAYS
    NATURAL_OUT_OF_TURN = "natural-out-of-turn", Area.AMOUNTS, _SEEN, Rule.NATURAL_TIMING, _ALWAYS

    ORIGINAL_BET_ONLY = "original-bet-only", Area.DOUBLES, _BOTH, Rule.DOUBLE_ONE_CARD, _ALWAYS
    LESS_IN_FULL = "less-in-full", Area.DOUBLES, _BOTH, Rule.DOUBLE_ONE_CARD, _ALWAYS
    MORE_THAN_ONE_BET = "more-than-one-bet", Area.DOUBLES, _BOTH, Rule.LATE_BLACKJACK
    CARD_AFTER_DOUBLE = "card-after-double", Area.DOUBLES, _BOTH, Rule.DOUBLE_ONE_CARD
    CARD_ON_SPLIT_ACE = "card-on-split-ace", Area.DOUBLES, _BOTH, Rule.SPLIT_ACES
    DOUBLE_CARD_WRONG_WAY = "double-card-wrong-way", Area.DOUBLES, _SEEN, Rule.DOUBLE_CARD, _ALWAYS
    DOUBLE_SPLIT_MIXED = "double-split-mixed", Area.DOUBLES, _SEEN, Rule.SPLIT
    SURRENDER_NOT_HALF = "surrender-not-half", Area.DOUBLES, _BOTH, Rule.SURRENDER
    RESCUE_HALF = "rescue-half", Area.DOUBLES, _BOTH, Rule.RESCUE
    RESCUE_IN_FULL = "rescue-in-full", Area.DOUBLES, _BOTH, Rule.RESCUE

    TWENTY_ONE_NOT_PAID = "twenty-one-not-paid", Area.TWENTY_ONE, _BOTH, Rule.TWENTY_ONE_WINS, _ALWAYS
    TWENTY_ONE_PAID_LATE = "twenty-one-paid-late", Area.TWENTY_ONE, _SEEN, Rule.TWENTY_ONE_WINS, _ALWAYS
    BONUS_MISSED = "bonus-missed", Area.TWENTY_ONE, _BOTH, Rule.BONUS, _ALWAYS
    BONUS_WRONG_LINE = "bonus-wrong-line", Area.TWENTY_ONE, _BOTH, Rule.BONUS, _ALWAYS
    BONUS_ON_DOUBLE = "bonus-on-double", Area.TWENTY_ONE, _BOTH, Rule.BONUS, _ALWAYS
    BONUS_NOT_EARNED = "bonus-not-earned", Area.TWENTY_ONE, _BOTH, Rule.BONUS, _ALWAYS

    LAMMER_NOT_PAID = "lammer-not-paid", Area.FREE_BETS, _BOTH, Rule.LAMMER, _ALWAYS
    LAMMER_TAKEN = "lammer-taken", Area.FREE_BETS, _BOTH, Rule.LAMMER, _ALWAYS
    FREE_BET_NOT_ALLOWED = "free-bet-not-allowed", Area.FREE_BETS, _BOTH, Rule.FREE_DOUBLE
    FREE_BET_REFUSED = "free-bet-refused", Area.FREE_BETS, _BOTH, Rule.FREE_DOUBLE

    NO_OFFER = "no-offer", Area.INSURANCE, _SEEN, Rule.INSURANCE_OFFER
    OFFERED_WITHOUT_ACE = "offered-without-ace", Area.INSURANCE, _BOTH, Rule.INSURANCE_ACE_ONLY, _ALWAYS
    PEEKED_FIRST = "peeked-first", Area.INSURANCE, _SEEN, Rule.INSURANCE_OFFER
    INSURANCE_OVER_HALF = "insurance-over-half", Area.INSURANCE, _BOTH, Rule.INSURANCE_LIMIT
    INSURANCE_CUT_SHORT = "insurance-cut-short", Area.INSURANCE, _SEEN, Rule.INSURANCE_LIMIT, _ALWAYS
    INSURANCE_LEFT = "insurance-left", Area.INSURANCE, _SEEN, Rule.INSURANCE_LOSES
    INSURANCE_WRONG_ODDS = "insurance-wrong-odds", Area.INSURANCE, _BOTH, Rule.INSURANCE_PAYS
    INSURANCE_ON_MAIN_BET = "insurance-on-main-bet", Area.INSURANCE, _BOTH, Rule.INSURANCE_PAYS
    EVEN_MONEY_AT_ODDS = "even-money-at-odds", Area.INSURANCE, _BOTH, Rule.EVEN_MONEY

    SIDE_WINNER_TAKEN = "side-winner-taken", Area.SIDE_BETS, _BOTH, Rule.SIDE_BET_PAYS
    WRONG_LINE = "wrong-line", Area.SIDE_BETS, _BOTH, Rule.SIDE_BET_PAYS
    K_A_2_PAID = "k-a-2-paid", Area.SIDE_BETS, _BOTH, Rule.SIDE_BET_PAYS
    A_2_3_MISSED = "a-2-3-missed", Area.SIDE_BETS, _BOTH, Rule.SIDE_BET_PAYS
    SOFT_20_MISSED = "soft-20-missed", Area.SIDE_BETS, _BOTH, Rule.SIDE_BET_PAYS
    SECOND_MATCH_MISSED = "second-match-missed", Area.SIDE_BETS, _BOTH, Rule.SIDE_BET_PAYS
    SIDE_BET_LEFT = "side-bet-left", Area.SIDE_BETS, _SEEN, Rule.SIDE_BET_TIMING, _ALWAYS
    SIDE_BET_TOO_SOON = "side-bet-too-soon", Area.SIDE_BETS, _SEEN, Rule.SIDE_BET_TIMING, _ALWAYS
    QUEENS_TOO_SOON = "queens-too-soon", Area.SIDE_BETS, _BOTH, Rule.QUEENS_WAIT, _ALWAYS
    BUSTER_TOO_SOON = "buster-too-soon", Area.SIDE_BETS, _SEEN, Rule.BUSTER, _ALWAYS
    NO_DRAW_FOR_BUSTER = "no-draw-for-buster", Area.SIDE_BETS, _BOTH, Rule.BUSTER, _ALWAYS
    PUSH_22_TOO_SOON = "push-22-too-soon", Area.SIDE_BETS, _SEEN, Rule.PUSH_22, _ALWAYS
    NO_DRAW_FOR_PUSH_22 = "no-draw-for-push-22", Area.SIDE_BETS, _BOTH, Rule.PUSH_22, _ALWAYS
    POT_OF_GOLD_TOO_SOON = "pot-of-gold-too-soon", Area.SIDE_BETS, _SEEN, Rule.POT_OF_GOLD, _ALWAYS
    TOKE_FORGOTTEN = "toke-forgotten", Area.SIDE_BETS, _BOTH, Rule.TOKE
    TOKE_WRONG_ODDS = "toke-wrong-odds", Area.SIDE_BETS, _BOTH, Rule.TOKE

    CARD_ON_STAND = "card-on-stand", Area.SIGNALS, _BOTH, Rule.STAND_SIGNAL
    HIT_PASSED_OVER = "hit-passed-over", Area.SIGNALS, _BOTH, Rule.HIT_SIGNAL
    REQUEST_PASSED_OVER = "request-passed-over", Area.SIGNALS, _SEEN, Rule.REQUESTS
    SIGNAL_MISREAD = "signal-misread", Area.SIGNALS, _SEEN, Rule.REQUESTS
    ACTED_ON_WORDS = "acted-on-words", Area.SIGNALS, _BOTH, Rule.WORDS_ALONE
    CARDS_TOUCHED = "cards-touched", Area.SIGNALS, _BOTH, Rule.NO_TOUCHING
    FORBIDDEN_ALLOWED = "forbidden-allowed", Area.SIGNALS, _BOTH, Rule.REQUESTS
    ALLOWED_REFUSED = "allowed-refused", Area.SIGNALS, _BOTH, Rule.REQUESTS
    WRONG_ORDER = "wrong-order", Area.SIGNALS, _SEEN, Rule.PLAY_ORDER, _ALWAYS
    NO_PEEK = "no-peek", Area.SIGNALS, _BOTH, Rule.PEEK
    NEEDLESS_PEEK = "needless-peek", Area.SIGNALS, _SEEN, Rule.PEEK, _ALWAYS
    REVEALED_EARLY = "revealed-early", Area.SIGNALS, _SEEN, Rule.REVEAL, _ALWAYS
    NO_REVEAL = "no-reveal", Area.SIGNALS, _SEEN, Rule.REVEAL
    OUT_OF_PLACE = "out-of-place", Area.SIGNALS, _SEEN, Rule.PLAY_ORDER
    SEAT_MISSED = "seat-missed", Area.SIGNALS, Shows.RECORD, Rule.DEAL_ORDER
    BET_OUTSIDE_LIMITS = "bet-outside-limits", Area.SIGNALS, _BOTH, Rule.TABLE_LIMITS

    BET_CUT_WRONGLY = "bet-cut-wrongly", Area.PIT, _SEEN, Rule.TABLE_LIMITS
    LEGAL_BET_REFUSED = "legal-bet-refused", Area.PIT, _SEEN, Rule.TABLE_LIMITS, _ALWAYS
    EXCHANGE_LEFT = "exchange-left", Area.PIT, _SEEN, Rule.CASE_BETS
    EXCHANGE_WRONG_SUM = "exchange-wrong-sum", Area.PIT, _SEEN, Rule.BUY_IN
    MINIMUM_NOT_GIVEN = "minimum-not-given", Area.PIT, _SEEN, Rule.BUY_IN
    CHANGE_NOT_SMALLER = "change-not-smaller", Area.PIT, _SEEN, Rule.BUY_IN
    TOO_MANY_CHIPS = "too-many-chips", Area.PIT, _SEEN, Rule.BUY_IN
    NEEDLESS_COINS = "needless-coins", Area.PIT, _SEEN, Rule.BUY_IN
    NOT_FEWEST_CHIPS = "not-fewest-chips", Area.PIT, _SEEN, Rule.COLOUR_UP
    SIZED_MIXED_UP = "sized-mixed-up", Area.PIT, _SEEN, Rule.CASE_BETS
    CALL_MISSED = "call-missed", Area.PIT, _SEEN, Rule.CALLS
    APPROVAL_MISSED = "approval-missed", Area.PIT, _SEEN, Rule.APPROVALS
    NEEDLESS_CALL = "needless-call", Area.PIT, _SEEN, Rule.CALLS
    NEEDLESS_FLOOR = "needless-floor", Area.PIT, _SEEN, Rule.CALL_THE_FLOOR
    FLOOR_NOT_CALLED = "floor-not-called", Area.PIT, _SEEN, Rule.CALL_THE_FLOOR
    INCIDENT_MISREPORTED = "incident-misreported", Area.PIT, _SEEN, Rule.CALL_THE_FLOOR

    WRONG_TOTAL = "wrong-total", Area.DRILLS, Shows.DRILL, Rule.BEST_TOTAL
    NOT_CONVERTED = "not-converted", Area.DRILLS, Shows.DRILL, Rule.CONVERSION
    CONVERSION_SHORT = "conversion-short", Area.DRILLS, Shows.DRILL, Rule.CONVERSION
    NO_CHANGE_IN_BET = "no-change-in-bet", Area.DRILLS, Shows.DRILL, Rule.CONVERSION
    WRONG_CHANGE = "wrong-change", Area.DRILLS, Shows.DRILL, Rule.CONVERSION
    MISTAKE_MISSED = "mistake-missed", Area.DRILLS, Shows.DRILL, Rule.REQUESTS
    MISTAKE_MISNAMED = "mistake-misnamed", Area.DRILLS, Shows.DRILL, Rule.REQUESTS
    FALSE_ALARM = "false-alarm", Area.DRILLS, Shows.DRILL, Rule.REQUESTS
    QUESTION_MISSED = "question-missed", Area.DRILLS, Shows.DRILL, Rule.REQUESTS


FALSE_ALARMS = frozenset({Mistake.LEGAL_BET_REFUSED, Mistake.NEEDLESS_CALL, Mistake.NEEDLESS_FLOOR})
