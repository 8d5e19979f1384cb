"""The table's words, and the readings chosen where written procedures are unclear."""

GLOSSARY = {
    "Blackjack, natural": "An ace and a ten-value card as a seat's first two cards.",
    "Bust, go broke": "To pass 21.",
    "Charlie": "A hand that wins at once by its number of cards, in a house that has the rule.",
    "Closed hand": "One that can take no more cards: a blackjack, a double, a face-up 21, a split ace with its card.",
    "Double down": "To add to the bet in exchange for exactly one more card.",
    "Even money": "A win of 1 to 1. A blackjack may ask for it against an ace, in place of waiting.",
    "First base": "Seat 1, on the dealer's left. It is dealt to first and plays first.",
    "Hand-held game": "A game in which players pick up their first two cards, which are dealt face down.",
    "Hard hand": "A hand with no ace counted as 11.",
    "Hit": "To take another card.",
    "Hole card": "The dealer's face-down card.",
    "Insurance": "A side bet, against an ace, that the dealer has blackjack.",
    "Peek": "The dealer's check of the hole card. It shows only whether there is a blackjack.",
    "Push, standoff": "A tie. The bet stays with the player.",
    "Rack": "The dealer's tray of chips.",
    "Ruled out": "Dealer blackjack is ruled out when the up card is 2 to 9, or a peek has found none.",
    "Scrape": "Held cards drawn across the felt: a hit.",
    "Scratch": "Fingers drawn along the felt toward the player: a hit.",
    "Shoe game": "A game of several decks, dealt face up, in which players never touch the cards.",
    "Side bet": "A separate bet on the cards, with its own place and its own pay table.",
    "Soft hand": "A hand with an ace counted as 11. Ace and 6 is soft 17, and so is ace, 4 and 2.",
    "Split": "To make two hands of a pair, with a second bet.",
    "Stake": "Everything riding on a hand: the bet, and the double if there is one.",
    "Stand": "To take no more cards.",
    "Stiff": "A hand that a ten would bust: hard 12 or more.",
    "Surrender": "To give up the first two cards for half the bet.",
    "Tap": "A finger knocked on the felt: a hit.",
    "Third base": "The last seat, on the dealer's right.",
    "Toke": "A tip. On the layout, a player's bet for the dealer.",
    "Tuck": "Held cards slid under the bet: a stand.",
    "Up card": "The dealer's first card, dealt face up.",
    "Wave": "A flat hand moved sideways over the cards: a stand.",
}

READINGS = (
    "Some glossaries describe a stand as cards slid under the bet, even for a game in which cards may not be "
    "touched. Here a tuck is refused in a shoe game and accepted in a hand-held one.",
    "Where the double card goes face down, a stiff hand gets it face up, so that a bust is seen at once.",
    "'Double on any two cards' does not reach a blackjack, which is paid.",
    "'Draw to 17' does not apply once every player has bust. That, no card on a face-up 21, and aces counted for "
    "the player's best total are conventions.",
    "'Stand on 17' with no exception named covers soft 17. A house that does not define a pair splits by value.",
)
