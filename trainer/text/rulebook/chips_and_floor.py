"""The rules of handling chips, and of calls to the floor."""

from trainer.game.exchanges import MOST_CHIPS
from trainer.game.house import House
from trainer.game.rules import Rule
from trainer.text.pit import call_words, occasion


def chips_and_floor(house: House) -> dict[Rule, str]:
    said = (f'The dealer calls "{call_words(house, call)}" {occasion(house, call)}.' for call in house.call_list[:-1])
    calls = " ".join(said)
    waiting = " or ".join(f'"{call_words(house, call)}"' for call in house.approvals)
    return {
        Rule.CASE_BETS: "Before the deal, the dealer changes any cash or chips and checks each bet. A bet over the "
        "maximum is cut back to the maximum. A bet under the minimum is refused. After the deal, every bet is settled "
        "in full. Before paying a mixed stack, the dealer sorts it, with the highest chips at the bottom.",
        Rule.BUY_IN: "Cash or a large chip buys chips of the same value. The player should be able to make the "
        f"minimum bet, or their own bet, from them. The dealer gives no more than {MOST_CHIPS} chips if fewer are "
        "enough, and gives coins only if they are needed.",
        Rule.COLOUR_UP: "A colour-up changes small chips for larger chips of the same value. The dealer picks any "
        "colour that is higher than the player's most common colour. Then the dealer gives as few chips as possible, "
        "in that colour and lower ones.",
        Rule.CONVERSION: "The dealer may pay a bet of many small chips with larger chips, and take the change from "
        "the bet. The chips given, minus the change, must equal the winnings.",
        Rule.CALLS: calls or "This table has no calls.",
        Rule.APPROVALS: f"After calling {waiting}, the dealer waits for the floor supervisor to agree."
        if waiting
        else "The dealer does not have to wait after a call.",
        Rule.CALL_THE_FLOOR: "When something goes wrong, the dealer stops, calls the floor supervisor and says what "
        "happened. The supervisor decides what to do.",
    }
