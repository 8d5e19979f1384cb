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


TITLE = "Your casino's table"
DONT_KNOW = "I don't know"
WELCOME = "Which table are you training for?"
WHY = (
    "Casinos differ in what they pay and allow. Answer a few questions from what is printed on your casino's table, "
    "and you will practise under its rules. It takes a minute, and you can do it later from the menu."
)
WHY_SWITCH = "Lessons and drills are dealt at the table that you choose here. Your progress stays as it is."
BEGIN, ANOTHER = "Set up my casino's table", "Set up another table"
SKIP, STANDARD = "Skip this, and use a standard table", "A standard table"
IN_USE = "{} (in use)"
USING_STANDARD = "You are at a standard table, and each pack has its own house."

MONEY = Question(
    "the money",
    "What money is the table played in?",
    "Look at the sign with the table's limits.",
    {"Dollars, $": {"currency": "$"}, "Pounds, £": {"currency": "£"}, "Euros, €": {"currency": "€"}},
    typed="Another sign, such as CHF",
)
BLACKJACK = Question(
    "what a blackjack pays",
    "What does a blackjack pay?",
    "It is the largest print on the felt, or else on the sign.",
    {
        "3 to 2": {"blackjack_pays": "3 to 2"},
        "6 to 5": {"blackjack_pays": "6 to 5", "even_money": "no", "double_card": "up"},
    },
)
ODD_BETS = Question(
    "odd bets at 6 to 5",
    "At 6 to 5, what does a blackjack on a bet of 8 win?",
    "The sign may say that odds are paid only in multiples of 5.",
    {
        "It wins 9: each whole 5 wins 6, and the rest 1 to 1": {"blackjack_unit": "5"},
        "It wins 9.50: the exact 9.60, rounded down": {"blackjack_unit": "no"},
    },
)
SOFT_17 = Question(
    "soft 17",
    "What does the felt say about 17?",
    "It is printed in the arc in front of the dealer.",
    {"Dealer must hit soft 17": {"soft_17": "hit"}, "Dealer must stand on all 17s": {"soft_17": "stand"}},
)
DEALING = Question(
    "how it is dealt",
    "How are the cards dealt?",
    "A shoe is the box at the dealer's left. A shuffling machine counts as one.",
    {
        "From a shoe, and the dealer takes two cards, one face down": {"game": "shoe", "hole_card": "peek"},
        "From a shoe, and the dealer takes only one card at first": {"hole_card": "none", "double_card": "up"},
        "From the hand, two decks, and players hold their cards": {"game": "hand-held", "decks": "2"},
        "From the hand, one deck, and players hold their cards": {"game": "hand-held", "decks": "1"},
    },
)
DOUBLING = Question(
    "doubling",
    "Which hands may double?",
    "If the sign and the felt say nothing, it is any two cards.",
    {
        "Any two cards": {"double_on": "any"},
        "Only 9, 10 or 11": {"double_on": "9-11"},
        "Only 10 or 11": {"double_on": "10-11"},
    },
)
SURRENDER = Question(
    "surrender",
    "May a player surrender?",
    "A table that allows it usually says so on the sign.",
    {"No": {"surrender": "no"}, "Yes": {"surrender": "yes"}},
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
)
NAME = Question("", "What shall this table be called?", "You can keep several, and switch between them.", {}, "A name")
USUAL_NAME = "My casino"

PICK_ONE = "Choose one of the answers."
NOT_LIMITS = "Give the smallest bet and then the largest, in whole amounts, such as 20 to 3000."
NOT_A_SIGN = "Give up to four signs or letters, such as CHF."
NOT_A_NAME = "Give a name of up to {} characters, with a letter or a figure in it."
NAME_TAKEN = "You already have a table of that name. Give this one another."


def using(house: House) -> str:
    return f"You are now training for {house.name}."


def summary(house: House, unknown: Sequence[str], file: str) -> list[str]:
    game = "Hand-held" if house.game == "hand-held" else "A shoe game"
    rules = (
        f"{game}{' with no hole card' * (house.hole_card == 'none')}",
        f"Blackjack pays {house.blackjack_pays}",
        f"The dealer {'hits soft 17' if house.soft_17 == 'hit' else 'stands on all 17s'}",
        f"Double on {'any two cards' if house.double_on == 'any' else house.double_on}",
        "Surrender is allowed" if house.surrender else "No surrender",
        f"Bets are {house.money(house.min_bet)} to {house.money(house.max_bet)}",
        f"The smallest chip is {house.money(house.chips[0].value)}",
    )
    lines = [". ".join(rules) + "."]
    if house.side_bets:
        lines.append(f"Side bets, at their usual odds: {', '.join(NAMES[each.bet] for each in house.side_bets)}.")
    if unknown:
        lines.append(f"The usual answer was taken for: {', '.join(unknown)}.")
    return [*lines, f"Every other rule is the usual one, and can be changed in {file}"]
