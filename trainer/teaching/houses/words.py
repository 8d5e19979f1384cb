"""What the form calls each setting and its options. A setting that is not here goes by its own name."""

from collections.abc import Mapping
from typing import NamedTuple

from trainer.trainee.setup_questions import QUESTIONS


class SettingWords(NamedTuple):
    label: str
    help: str = ""
    options: Mapping[str, str] = {}  # beyond those that the trainee's setup has
    example: str = ""  # what an empty field means


OTHER_RULES = "Other rules"
GROUPS = {
    "The table": {
        "name": SettingWords("Name", "Trainees see it on the felt."),
        "currency": SettingWords("Currency sign", "Such as $, £ or CHF."),
        "min_bet": SettingWords("Smallest bet"),
        "max_bet": SettingWords("Largest bet"),
        "game": SettingWords(
            "How it is dealt",
            "In a game from the hand, the players' cards are dealt face down, and the players hold them.",
            {"shoe": "From a shoe", "hand-held": "From the hand"},
        ),
        "decks": SettingWords("Number of decks"),
        "deck": SettingWords(
            "Kind of deck",
            "A Spanish deck keeps its jacks, queens and kings.",
            {"standard": "Standard, with 52 cards", "spanish": "Spanish, with no 10s"},
        ),
        "case_bets": SettingWords(
            "The dealer checks the bets before every deal", "A dealer who must call “Checks play” always does this."
        ),
    },
    "The dealer's hand": {
        "soft_17": SettingWords("Soft 17"),
        "hole_card": SettingWords(
            "When the dealer peeks",
            "If the dealer's second card comes only after the players have played, there is no hole card.",
            {"no-peek": "Never, but there is a hole card", "none": "There is no hole card"},
        ),
        "dealer_22": SettingWords(
            "When the dealer makes 22",
            "A blackjack wins either way, and a hand that has bust loses.",
            {"busts": "It is a bust", "pushes": "It pushes every hand that is left, even a 21"},
        ),
        "dealer_plays_out": SettingWords("The dealer draws even when no hand is left"),
    },
    "Blackjacks": {
        "blackjack_pays": SettingWords("Blackjack pays", "Such as 3 to 2, or 6 to 5."),
        "blackjack_unit": SettingWords(
            "On multiples of",
            "Only that part of the bet wins these odds. The rest wins 1 to 1.",
            example="Any amount",
        ),
        "naturals_paid": SettingWords(
            "When a blackjack is paid", "It waits while the dealer may have one too, unless the player wins a tie."
        ),
        "natural_tie": SettingWords(
            "Blackjack against blackjack", "", {"push": "It is a push", "wins": "The player wins at the usual odds"}
        ),
        "late_blackjack_takes": SettingWords(
            "What a double or a split loses to a blackjack",
            "This matters only when the dealer has not peeked, and finds a blackjack after the players have played.",
        ),
    },
    "Other hands of 21": {
        "twenty_one": SettingWords(
            "When a player makes 21",
            "This is about a 21 that is not a blackjack.",
            {"stands": "It stands, and the dealer may tie it", "wins": "It wins, and is paid at once"},
        ),
        "bonus_after_split": SettingWords("A split hand can win a bonus"),
    },
    "Insurance": {
        "insurance_pays": SettingWords("Insurance pays", "It is usually 2 to 1."),
        "insurance_for": SettingWords("Who may insure", "", {"anyone": "Any player", "naturals": "Only a blackjack"}),
        "even_money": SettingWords(
            "A blackjack may take even money", "It is always refused if a player's blackjack beats the dealer's."
        ),
    },
    "Doubles": {
        "double_on": SettingWords(
            "Totals that may double",
            "Leave it empty for any total. If you type totals, such as 9 to 11, no soft hand may double.",
            example="Any total",
        ),
        "double_cards": SettingWords(
            "Cards that a hand may double on",
            "",
            {"2": "Only its first two", "3": "Two or three cards", "any": "Any number of cards"},
        ),
        "double_card": SettingWords("How the double card is dealt"),
        "double_for_less": SettingWords("A player may double for less than the bet"),
        "double_after_split": SettingWords("A hand may double after a split"),
        "rescue": SettingWords(
            "A double may be rescued",
            "After the double card, the player may give up one bet and take the double back.",
        ),
    },
    "Splits": {
        "split_by": SettingWords(
            "Which cards may be split",
            "A king and a ten have the same value, but not the same rank.",
            {"value": "Any two of the same value", "rank": "Only two of the same rank"},
        ),
        "max_hands": SettingWords("Most hands after splitting"),
        "resplit_aces": SettingWords("Aces may be split again"),
        "hit_split_aces": SettingWords(
            "A split ace may take more cards", "It may then hit or double like any other split hand."
        ),
    },
    "Free bets": {
        "free_doubles": SettingWords(
            "Totals that double free",
            "Type hard totals of two cards, such as 9 to 11. The dealer puts down a lammer in place of the chips.",
            example="No free doubles",
        ),
        "free_splits": SettingWords(
            "Pairs that split free",
            "",
            {"no": "No free splits", "not-tens": "Any pair but ten-value cards", "any": "Any pair"},
        ),
    },
    "Surrender": {
        "surrender": SettingWords(
            "A player may surrender",
            "When the dealer peeks, surrender comes after the peek (late surrender). When the dealer does not, the "
            "player keeps half the bet even if the dealer has a blackjack (early surrender).",
        ),
        "surrender_against": SettingWords(
            "If so, against which up cards", "", {"any": "Any up card", "not-ace": "Any up card but an ace"}
        ),
    },
    "Settling": {
        "settle_from": SettingWords(
            "Hands are settled from",
            "",
            {"third-base": "Third base, on the dealer's right", "first-base": "First base, on the dealer's left"},
        ),
        "side_bets_settled": SettingWords(
            "When side bets are settled",
            "Buster, Push 22 and Pot of Gold always wait for the end.",
            {
                "after-deal": "Straight after the deal",
                "after-peek": "After the dealer has peeked",
                "with-hand": "With the player's hand, as in a game from the hand",
            },
        ),
        "charlie": SettingWords(
            "Cards that win at once (a Charlie)",
            "A hand that reaches this many cards without a bust is paid at once.",
            {"no": "There is no such rule"},
        ),
        "round_to": SettingWords("Smallest amount paid", "Every bet and payout is a multiple of it."),
        "rounding": SettingWords("Payouts are rounded", "So is the half that a surrender gives back."),
    },
}
_WORDS = {name: (group, words) for group, settings in GROUPS.items() for name, words in settings.items()}
ORDER = tuple(_WORDS)


def words_for(setting: str) -> tuple[str, SettingWords]:
    """With its group."""
    return _WORDS.get(setting) or (OTHER_RULES, SettingWords(_spelt_out(setting)))


def option_label(setting: str, option: str) -> str:
    answers = (answer for each in QUESTIONS if not each.several for answer in each.options.items())
    in_setup = (label for label, means in answers if means == {setting: option})
    return words_for(setting)[1].options.get(option) or next(in_setup, _spelt_out(option))


def _spelt_out(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()
