"""The mistakes that dealers make, each with a stable id."""

from typing import NamedTuple

TABLE, RECORD, SAW, DRILL = "table", "record", "saw", "drill"


class Mistake(NamedTuple):
    id: str
    area: str
    name: str  # completes "The mistake was ..."
    advice: str
    shows: tuple[str, ...]  # at the table, in a record's cards and money, only through `saw`, or only in a drill


_BOTH, _SEEN = (TABLE, RECORD), (TABLE, SAW)

_CATALOGUE: dict[str, tuple[tuple[str, str, str, tuple[str, ...]], ...]] = {
    "Outcome": (
        ("push-paid", "a push paid", "Call both totals before your hand goes to the rack.", _BOTH),
        ("push-taken", "a push taken", "The house does not win ties.", _BOTH),
        ("winner-pushed", "a winner pushed", "Only a tie is a push.", _BOTH),
        ("loser-pushed", "a loser pushed", "Only a tie is a push.", _BOTH),
        ("winner-taken", "a winner taken", "Fix your own total in mind, then read each hand against it.", _BOTH),
        ("loser-paid", "a loser paid", "Fix your own total in mind, then read each hand against it.", _BOTH),
        ("miscounted", "a long hand added wrongly by one", "Call the total after every card.", _BOTH),
        ("bust-as-21", "22 read as 21", "Count again whenever a long hand seems to make 21.", _BOTH),
        ("bust-not-taken", "a bust not taken", "Add each card as you deal it: players may keep quiet.", _BOTH),
        ("taken-as-bust", "a live hand taken as a bust", "Add it again first, with any ace as 1.", _BOTH),
        ("splits-netted", "split hands set against each other", "Pay one and take the other, in turn.", _BOTH),
        ("settled-early", "a bet settled before it was decided", "Finish the seats, then your own hand.", _SEEN),
    ),
    "The dealer's hand": (
        ("stood-short", "a stand on 16 or less", "There is no choice: under 17, draw.", _BOTH),
        ("stood-on-soft-17", "a stand on soft 17 where it draws", "Read the felt at every new table.", _BOTH),
        ("drew-on-hard-17", "a draw on hard 17 or on 18 or more", "Call your total before you draw.", _BOTH),
        ("drew-on-soft-17", "a draw on soft 17 where it stands", "Read the felt at every new table.", _BOTH),
        ("hard-read-as-soft", "a hard 17 read as soft", "An ace makes a hand soft only while it counts 11.", _BOTH),
        ("stopped-ahead", "a stop because already ahead", "Players' totals never change your draw.", _BOTH),
        ("drew-no-hand-left", "a draw with no hand left", "Look along the table before you draw.", _BOTH),
        ("drew-to-beat", "a draw to beat a player", "Players' totals never change your draw.", _BOTH),
    ),
    "Blackjacks and amounts": (
        ("natural-even-money", "a blackjack paid even money", "Match the bet, then add the extra.", _BOTH),
        ("natural-wrong-odds", "6 to 5 and 3 to 2 mixed up", "Read the felt at every new table.", _BOTH),
        ("stake-included", "the stake counted in the payout", "The bet stays put; you bring only winnings.", _BOTH),
        ("odd-chip-dropped", "the odd change dropped", "Half of an odd bet ends in 50 cents or 2.50.", _BOTH),
        ("colour-missed", "one colour of the stack missed", "Break a mixed stack down by colour first.", _BOTH),
        ("chip-miscounted", "one chip too few or too many", "Prove the payout before you let go of it.", _BOTH),
        ("wrong-amount", "a wrong amount", "Work it out colour by colour, then prove it.", _BOTH),
        ("wrong-rounding", "rounding the wrong way", "The felt gives the direction and the smallest unit.", _BOTH),
        ("split-21-as-natural", "a split 21 paid as a blackjack", "Only a seat's first two cards can be one.", _BOTH),
        ("drawn-21-as-natural", "a drawn 21 paid as a blackjack", "Only a seat's first two cards can be one.", _BOTH),
        ("natural-too-soon", "a blackjack paid while the dealer might tie it", "Rule yours out first.", _BOTH),
        ("natural-out-of-turn", "a blackjack paid early or late", "The felt says when this house pays.", _SEEN),
    ),
    "Doubles, splits and surrender": (
        ("original-bet-only", "only the original bet settled", "A double has two stacks. Settle both.", _BOTH),
        ("less-in-full", "a double for less settled in full", "Read the second stack too.", _BOTH),
        ("more-than-one-bet", "more than one bet taken by a late blackjack", "Read the felt: one bet only.", _BOTH),
        ("card-after-double", "a second card after a double", "A double buys one card, however poor.", _BOTH),
        ("card-on-split-ace", "a second card on a split ace", "The sideways card says: no more.", _BOTH),
        ("double-card-wrong-way", "the double card dealt the wrong way up", "Total the hand first.", _SEEN),
        ("double-split-mixed", "a double and a split mixed up", "One finger doubles; two fingers split.", _SEEN),
        ("surrender-not-half", "a surrender not halved", "Cut the bet in two and take one part.", _BOTH),
    ),
    "Insurance": (
        ("no-offer", "insurance not offered", "An ace up means insurance before anything else.", _SEEN),
        ("offered-without-ace", "insurance opened without an ace up", "A ten up is not enough.", _BOTH),
        ("peeked-first", "a peek before insurance was closed", "Offer it, check every bet, then peek.", _SEEN),
        ("insurance-over-half", "insurance of more than half accepted", "Halve each bet and compare.", _BOTH),
        ("insurance-cut-short", "insurance cut back too far", "Exactly half the bet may stay.", _SEEN),
        ("insurance-left", "lost insurance left on the line", "No blackjack: clear the line at once.", _SEEN),
        ("insurance-wrong-odds", "insurance paid at the wrong odds", "The line on the felt gives them.", _BOTH),
        ("insurance-on-main-bet", "insurance paid on the main bet", "Only the chips on the line win.", _BOTH),
        ("even-money-at-odds", "even money paid as a blackjack", "The player gave up the extra to be sure.", _BOTH),
    ),
    "Signals and order": (
        ("card-on-stand", "a card on a stand signal", "Sideways means stop, whatever the total.", _BOTH),
        ("hit-passed-over", "a hit signal passed over", "Watch the player's hand, not the cards.", _BOTH),
        ("request-passed-over", "a request left unanswered", "Grant it or refuse it before you go on.", _SEEN),
        ("signal-misread", "one signal taken for another", "Let the movement finish before you act.", _SEEN),
        ("acted-on-words", "acting on words alone", "No signal, no action. Ask for one.", _BOTH),
        ("cards-touched", "a player let touch the cards", "In a shoe game, ask for a hand signal.", _BOTH),
        ("forbidden-allowed", "a forbidden request let through", "Check the request against the felt.", _BOTH),
        ("allowed-refused", "an allowed request refused", "A poor play is still the player's to make.", _BOTH),
        ("wrong-order", "the wrong seat first", "Play from first base; the felt says where settling starts.", _SEEN),
        ("no-peek", "a peek left out", "Look at your up card before you look at first base.", _BOTH),
        ("needless-peek", "a peek that the house does not make", "The felt says when to peek.", _SEEN),
        ("revealed-early", "the hole card shown too soon", "It stays down until every seat has played.", _SEEN),
        ("no-reveal", "going on with the hole card still down", "After the last seat, turn it over.", _SEEN),
        ("out-of-place", "a step out of its place", "The seats, then your own hand, then the bets.", _SEEN),
        ("seat-missed", "a seat left a card short", "Count the cards at each seat before you go on.", (RECORD,)),
        ("bet-outside-limits", "a bet outside the limits accepted", "Check the bets before you deal.", (RECORD,)),
    ),
    "In drills and questions": (
        ("wrong-total", "a hand added wrongly", "Call the total after every card.", (DRILL,)),
        ("mistake-missed", "a dealer's mistake not noticed", "Decide what is due before you look.", (DRILL,)),
        ("mistake-misnamed", "a mistake given the wrong name", "Compare what was done with what was due.", (DRILL,)),
        ("false-alarm", "a false alarm", "Check it once more before you stop the game.", (DRILL,)),
        ("question-missed", "a question answered wrongly", "Read its lesson's introduction again.", (DRILL,)),
    ),
}

MISTAKES = {entry[0]: Mistake(entry[0], area, *entry[1:]) for area, entries in _CATALOGUE.items() for entry in entries}
