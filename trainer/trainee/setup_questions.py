"""What setup asks about a casino's table, and what it says of the house that it makes."""

from collections.abc import Sequence

from trainer.game.house import House
from trainer.game.value import Value
from trainer.game.wagers import SideBet
from trainer.text.side_bets import NAMES


class Question(Value):
    topic: str  # what it is called among those that were not known
    ask: str
    where: str  # how to find out
    options: dict[str, dict[str, str]]  # each answer, with the settings that it means. The first is the usual one
    typed: str = ""  # what may be typed in place of an option
    several: bool = False  # any number of the options may be ticked
    only_if: tuple[str, ...] = ()  # a setting, and then those of its values under which this is asked
    follows_on: bool = False  # from the question before, whose number it shares


MONEY = Question(
    "the money",
    "What money is the table played in?",
    "Look at the sign with the table's limits.",
    {"Dollars, $": {"currency": "$"}, "Pounds, £": {"currency": "£"}, "Euros, €": {"currency": "€"}},
    typed="Another sign, such as CHF",
)
LIMITS = Question(
    "the limits",
    "What are the smallest and the largest bet?",
    "They are on the sign at the corner of the table.",
    {
        f"{least} to {most:,}": {"min_bet": str(least), "max_bet": str(most)}
        for least, most in ((5, 500), (10, 1000), (15, 2000), (25, 5000))
    },
    typed="Other limits, such as 20 to 3000",
)
SIDE_BETS = Question(
    "side bets",
    "Which side bets are printed on the felt?",
    "Each has a small circle beside the main bet. Tick all that you see, or none.",
    {NAMES[bet]: {"side_bets": bet} for bet in SideBet},
    several=True,
)
NAME = Question("", "What shall this table be called?", "You can keep several, and switch between them.", {}, "A name")
_HAND_HELD = {"game": "hand-held", "hole_card": "peek"}


def _other_rules(pays: str, even_money: str, allowed: str) -> Question:
    return Question(
        "other rules",
        "Is any of these true at your table?",
        "At most tables, none is. Tick each one that is true at yours.",
        {
            "A double must be for the full bet": {"double_for_less": "no"},
            "A hand may not double after a split": {"double_after_split": "no"},
            "A king and a ten may not be split": {"split_by": "rank"},
            "A player may split to only three hands": {"max_hands": "3"},
            "Aces may be split again": {"resplit_aces": "yes"},
            "A split ace may take more cards": {"hit_split_aces": "yes"},
            "Only a player with blackjack may insure": {"insurance_for": "naturals"},
            even_money: {"even_money": allowed},
            "Hands are settled from the dealer's left": {"settle_from": "first-base"},
        },
        several=True,
        only_if=("blackjack_pays", pays),
    )


QUESTIONS = (
    MONEY,
    Question(
        "what a blackjack pays",
        "What does a blackjack pay?",
        "It is the largest print on the felt, or else on the sign.",
        {
            "3 to 2": {"blackjack_pays": "3 to 2", "even_money": "yes"},
            "6 to 5": {"blackjack_pays": "6 to 5", "even_money": "no"},
        },
    ),
    Question(
        "odd bets at 6 to 5",
        "At 6 to 5, what does a blackjack on a bet of 8 win?",
        "The sign may say that odds are paid only in multiples of 5.",
        {
            "It wins 9: each whole 5 wins 6, and the rest 1 to 1": {"blackjack_unit": "5"},
            "It wins 9.50: the exact 9.60, rounded down": {"blackjack_unit": "no"},
        },
        only_if=("blackjack_pays", "6 to 5"),
        follows_on=True,
    ),
    Question(
        "soft 17",
        "What does the felt say about 17?",
        "It is printed in the arc in front of the dealer.",
        {"Dealer must hit soft 17": {"soft_17": "hit"}, "Dealer must stand on all 17s": {"soft_17": "stand"}},
    ),
    Question(
        "how it is dealt",
        "How are the cards dealt?",
        "A shoe is the box at the dealer's left. A shuffling machine counts as one.",
        {
            "From a shoe, and the dealer takes two cards, one face down": {"game": "shoe", "hole_card": "peek"},
            "From a shoe, and the dealer takes only one card at first": {"game": "shoe", "hole_card": "none"},
            "From the hand, two decks, and players hold their cards": {**_HAND_HELD, "decks": "2"},
            "From the hand, one deck, and players hold their cards": {**_HAND_HELD, "decks": "1"},
        },
    ),
    Question(
        "the peek",
        "When does the dealer check the face-down card for a blackjack?",
        "This is the peek. Watch the dealer before the first player acts.",
        {
            "When the up card is an ace or a ten-value card": {"hole_card": "peek"},
            "Only when the up card is an ace": {"hole_card": "peek-ace"},
            "Never": {"hole_card": "no-peek"},
        },
        only_if=("hole_card", "peek", "peek-ace", "no-peek"),
        follows_on=True,
    ),
    Question(
        "a blackjack found after play",
        "A player doubles or splits, and then the dealer has blackjack. What does the player lose?",
        "The sign may say, or you can ask a dealer.",
        {
            "Everything, with the double or the split": {"late_blackjack_takes": "all"},
            "Only the first bet, even if a hand has bust": {"late_blackjack_takes": "original-bet"},
            "One bet, and also any hand that has bust": {"late_blackjack_takes": "one-bet"},
            "One bet on each hand, and also any hand that has bust": {"late_blackjack_takes": "one-per-hand"},
        },
        only_if=("hole_card", "peek-ace", "no-peek", "none"),
        follows_on=True,
    ),
    Question(
        "when a blackjack is paid",
        "The dealer shows a 6, and a player has blackjack. When is it paid?",
        "Watch a round, or ask a dealer.",
        {
            "When that player's turn comes": {"naturals_paid": "in-turn"},
            "At once, before anyone plays": {"naturals_paid": "before-play"},
            "At the end, with the other hands": {"naturals_paid": "at-end"},
        },
    ),
    Question(
        "doubling",
        "Which hands may double?",
        "If the sign and the felt say nothing, it is any two cards.",
        {
            "Any two cards": {"double_on": "any"},
            "Only 9, 10 or 11": {"double_on": "9-11"},
            "Only 10 or 11": {"double_on": "10-11"},
        },
    ),
    Question(
        "the double card",
        "How is the card for a double dealt?",
        "Watch a player double, or ask a dealer.",
        {
            "Face up": {"double_card": "up"},
            "Face down, unless the hand could bust": {"double_card": "down-unless-stiff"},
        },
    ),
    Question(
        "surrender",
        "May a player surrender?",
        "A table that allows it usually says so on the sign.",
        {
            "No": {"surrender": "no"},
            "Yes": {"surrender": "yes"},
            "Yes, but not against an ace": {"surrender": "yes", "surrender_against": "not-ace"},
        },
    ),
    LIMITS,
    SIDE_BETS,
    _other_rules("3 to 2", "A blackjack may not take even money", "no"),
    _other_rules("6 to 5", "A blackjack may take even money", "yes"),
    NAME,
)


def summary(house: House, unknown: Sequence[str]) -> list[str]:
    game = "Hand-held" if house.game == "hand-held" else "A shoe game"
    rules = (
        f"{game} with no hole card" if house.hole_card == "none" else game,
        f"Blackjack pays {house.blackjack_pays}",
        f"The dealer {'hits soft 17' if house.soft_17 == 'hit' else 'stands on all 17s'}",
        f"Double on {'any two cards' if house.double_on == 'any' else house.double_on}",
        f"The double card is dealt face {'up' if house.double_card == 'up' else 'down, unless the hand could bust'}",
        "Surrender is allowed" if house.surrender else "No surrender",
        f"Bets are {house.money(house.min_bet)} to {house.money(house.max_bet)}",
        f"The smallest chip is {house.money(house.chips[0].value)}",
    )
    lines = [". ".join(rules) + "."]
    if house.side_bets:
        lines.append(f"Side bets, at their usual odds: {', '.join(NAMES[each.bet] for each in house.side_bets)}.")
    if unknown:
        lines.append(f"The usual answer was taken for: {', '.join(unknown)}.")
    return [*lines, "Your answers are saved. To change them, choose Casino in the menu and set up another table."]
