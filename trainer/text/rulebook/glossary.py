"""The trade's words, and how unclear rules are read here."""

GLOSSARY = {
    "Blackjack, natural": "An ace and a ten-value card as a player's first two cards.",
    "Bonus": "A win of more than 1 to 1 for some hands of 21, such as 7-7-7. Only some tables have bonuses.",
    "Bust, go broke": "To go over 21.",
    "Charlie": "A hand that wins because it has many cards and has not busted. Only some tables have this rule.",
    "Closed hand": "A hand that may not take more cards, such as a blackjack, a doubled hand or a face-up 21.",
    "Double down": "To add to the bet and get exactly one more card.",
    "Even money": "A win of 1 to 1. At some tables a blackjack may ask for it when the dealer shows an ace.",
    "Felt": "The cloth on the table. The table's rules are printed on it.",
    "First base": "Seat 1, on the dealer's left. It gets the first card and plays first.",
    "Floor": "The supervisor who watches the tables.",
    "Hand-held game": "A game in which the first two cards are dealt face down, and players pick them up.",
    "Hard hand": "A hand with no ace that counts 11.",
    "Hit": "To take another card.",
    "Hole card": "The dealer's face-down card.",
    "House": "The casino, and the rules that it uses at a table.",
    "Insurance": "A side bet that the dealer has blackjack. It is offered when the up card is an ace.",
    "Lammer": "A marker for a free double or a free split. It wins like a bet, and loses no money.",
    "Peek": "To check the hole card. A peek shows only if the dealer has a blackjack or not.",
    "Push, standoff": "A tie. The player keeps the bet and wins nothing.",
    "Rack": "The dealer's tray of chips.",
    "Rescue": "To give up a doubled hand. The player loses the first bet and keeps the double.",
    "Ruled out": "Not possible. A dealer's blackjack is ruled out if the up card is 2 to 9, or a peek finds none.",
    "Scrape": "To brush the felt with the cards. It asks for a card.",
    "Scratch": "To pull the fingers back along the felt. It asks for a card.",
    "Settle": "To pay, take or push a bet.",
    "Shoe game": "A game with several decks. The cards are dealt face up, and players never touch them.",
    "Side bet": "An extra bet on the cards. It has its own place, and its own list of wins, called a pay table.",
    "Soft hand": "A hand with an ace that counts 11. Ace and 6 is soft 17. Ace, 4 and 2 is also soft 17.",
    "Spanish deck": "A deck of 48 cards. It has no 10s, but it has jacks, queens and kings.",
    "Split": "To make a pair into two hands, with a second bet.",
    "Stake": "All the money on a hand: the bet, and the double if there is one. A lammer is not money.",
    "Stand": "To take no more cards.",
    "Stiff": "A hand of hard 12 or more. One more card could bust it.",
    "Surrender": "To give up the first two cards and lose only half of the bet.",
    "Tap": "To knock on the felt with a finger. It asks for a card.",
    "Ten-value card": "A 10, jack, queen or king.",
    "Third base": "The last seat, on the dealer's right.",
    "Toke": "A tip. On the table, it is a bet that a player makes for the dealer.",
    "Tuck": "To slide the cards under the bet. It means that the player stands.",
    "Up card": "The dealer's first card, which is dealt face up.",
    "Wave": "To move a flat hand sideways over the cards. It means that the player stands.",
}

# What was chosen where written procedures are unclear.
READINGS = (
    "Some books say that players stand by sliding their cards under the bet, even where they may not touch the cards. "
    "Here a tuck is refused in a shoe game, and accepted in a hand-held game.",
    "Where the double card is dealt face down, a stiff hand gets it face up. This shows a bust at once.",
    '"Double on any two cards" does not include a blackjack. A blackjack is paid.',
    "At most tables the dealer does not draw after every player has busted. This is a custom, not a written rule. "
    "It is also a custom that a face-up 21 gets no card, and that an ace counts for the player's best total.",
    '"Stand on 17" includes soft 17, unless the rule says that it does not.',
    "If a house does not say what a pair is, any two cards of the same value may be split.",
    "Published rules say what a 21, a bonus, a rescue or a free bet wins or loses. The order of the dealer's steps for "
    "them is a house convention, and so is what happens to a toke. Here they follow usual practice.",
)
