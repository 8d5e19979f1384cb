"""What the drills of chips, limits, calls and incidents ask, and what they say of a conversion."""

from trainer.game.chips import Stack, in_order, value_of
from trainer.game.exchanges import Conversion, Misstep, Work
from trainer.game.house import Chip, House
from trainer.game.money import Money
from trainer.text.pit import stack_words

EXCHANGE_ASKS = {
    Work.BUY_IN: "Which chips do you give for the cash?",
    Work.CHANGE: "Which chips do you give as change?",
    Work.COLOUR_UP: "Which chips do you give to colour up?",
}
EXCHANGE_NUDGES = {
    Work.BUY_IN: "Add up the notes. Give mostly the chip that this player bets.",
    Work.CHANGE: "Give smaller chips, mostly of the colour that this player bets.",
    Work.COLOUR_UP: "Add up one colour at a time. Then give that value in a higher colour.",
}
LIMITS_ASK = "Hold every bet to its limits, and then deal."
CALLS_ASK = "Make the call, if one is due. Then take the next step."
CALLS_NUDGE = "Is this on the house's list of calls?"
INCIDENTS_ASK = "If anything is wrong, call the floor. If not, take the next step."
INCIDENTS_NUDGE = "Look over the whole table. Is all as it should be?"
CONVERSION_NUDGE = "Work out the winnings, and go up to the next amount that larger chips make."
GOOD_CHIPS = "Those chips cover the winnings."
CHANGE_NUDGE = "The change is what you gave, less the winnings."


def conversion_ask(small: Chip) -> str:
    return f"Pay in larger chips, with no {small.colour}. Which do you give?"


def change_ask(given: Stack) -> str:
    return f"You gave {stack_words(in_order(given))}. How much do you take back?"


def conversion_working(house: House, conversion: Conversion, given: Stack) -> str:
    money, (small, number, winnings), change = house.money, conversion, conversion.change_from(given)
    wins = f"{number} {small.colour} is {money(number * small.value)}, and wins {money(winnings)}."
    back = f", and take back {change // small.value} {small.colour} ({money(change)})" if change else ""
    return f"{wins} Give {stack_words(in_order(given))} ({money(value_of(given))}){back}."


def misstep_made(house: House, conversion: Conversion, given: Stack, misstep: Misstep) -> str:
    apart, colour = house.money(abs(conversion.change_from(given))), conversion.small.colour
    but = {
        Misstep.NOT_CONVERTED: f"a conversion pays in chips larger than {colour}, except for an odd amount",
        Misstep.SHORT: f"that is {apart} short of the winnings",
        Misstep.NO_CHANGE_IN_BET: f"that is {apart} over, which the bet's {colour} chips cannot give back",
    }
    return f"You gave {stack_words(in_order(given))} ({house.money(value_of(given))}), but {but[misstep]}."


def wrong_change(house: House, *, taken: Money, right: Money) -> str:
    return f"You took back {house.money(taken)}, but the change is {house.money(right)}."
