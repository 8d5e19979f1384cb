"""The rules of a player's turn: signals, doubles and splits."""

from trainer.game.house import House
from trainer.game.rules import Rule
from trainer.text.numbers import span

_ANY_TOTAL = "Any total under 21 may be doubled, soft or hard."
_DOUBLE_CARDS = {  # how many cards may double, and which hands may where every total may
    "2": ("Only a hand of two cards may double.", "Any two cards may be doubled, except a blackjack."),
    "3": ("Only a hand of two or three cards may double.", _ANY_TOTAL),
    "any": ("A hand may double with any number of cards.", _ANY_TOTAL),
}


def players_turns(house: House) -> dict[Rule, str]:
    shoe, (how_many, any_total) = house.game == "shoe", _DOUBLE_CARDS[house.double_cards]
    ten = "ten" if "10" in house.ranks else "queen"
    bust = "A hand over 21 is a bust. It loses all of its bet at once, even if the dealer busts later."
    if busts_can_wait(house):
        bust += " But a split or doubled hand must wait while the dealer could still have a blackjack."
    return {
        Rule.PLAY_ORDER: "Players take turns, starting at first base. Each hand is finished before the next begins.",
        Rule.REQUESTS: "The dealer does what a player asks if the house allows it, and refuses if it does not.",
        Rule.HIT_SIGNAL: "To ask for a card, a player scratches or taps the felt."
        if shoe
        else "To ask for a card, a player scrapes the cards on the felt. A scratch or a tap means the same.",
        Rule.STAND_SIGNAL: "To stand, a player waves a flat hand sideways. The dealer moves on."
        if shoe
        else "To stand, a player tucks the cards under the bet, or waves a flat hand sideways. The dealer moves on.",
        Rule.WORDS_ALONE: "Words are not enough, because the camera cannot see them. The dealer asks for a signal.",
        Rule.NO_TOUCHING: "Cards are dealt face up, and players may not touch them. A scrape or a tuck is refused."
        if shoe
        else "Players hold their first two cards. They show them when they have a blackjack or bust. "
        "They also show them to double, split, surrender or take even money.",
        Rule.TWENTY_ONE_CLOSED: "A hand of 21 gets no more cards. The dealer pays it."
        if house.twenty_one == "wins"
        else "A face-up hand of 21 gets no more cards.",
        Rule.BUST: bust,
        Rule.CHARLIE: f"A hand that reaches {house.charlie} cards without a bust wins 1 to 1 at once."
        + (" If it makes 21, it may win a bonus instead." if house.bonuses else "")
        if house.charlie
        else "A hand does not win because it has many cards.",
        Rule.SURRENDER: _surrender(house),
        Rule.TWENTY_ONE_WINS: _twenty_one(house),
        Rule.DOUBLE: f"To double, a player puts chips beside the bet and shows one finger. {how_many}",
        Rule.DOUBLE_ON: f"Only a hard total from {house.double_on.replace('-', ' to ')} may be doubled."
        if house.double_totals
        else any_total,
        Rule.DOUBLE_AMOUNT: "A double may be the same as the bet or less, but never more."
        if house.double_for_less
        else "A double must be exactly the same as the bet.",
        Rule.DOUBLE_AFTER_SPLIT: f"A split hand {'may' if house.double_after_split else 'may not'} be doubled.",
        Rule.DOUBLE_CARD: "The double card is dealt face up and sideways."
        if house.double_card_is_up
        else "The double card is dealt face down. But a stiff hand (hard 12 or more) gets it face up and sideways.",
        Rule.DOUBLE_ONE_CARD: "A doubled hand gets only one more card. The bet and the double win or lose together"
        + (", unless the player rescues the hand." if house.rescue else "."),
        Rule.RESCUE: _rescue(house),
        Rule.FREE_DOUBLE: _free_double(house),
        Rule.SPLIT: "To split, a player puts chips beside the bet and shows two fingers. "
        "Each hand is played and settled separately.",
        Rule.SPLIT_PAIR: f"Two cards of the same value may be split, even a king and a {ten}."
        if house.split_by == "value"
        else f"Only two cards of the same rank may be split, such as two kings. A king and a {ten} may not be split.",
        Rule.SPLIT_AMOUNT: "The bet for the second hand of a split must be exactly the same as the first bet.",
        Rule.MAX_HANDS: f"A player who splits may have up to {house.max_hands} hands.",
        Rule.SPLIT_ACES: "Split aces may take more cards, like any other hand."
        if house.hit_split_aces
        else "Each split ace gets only one card, face up and sideways.",
        Rule.RESPLIT_ACES: f"Aces {'may' if house.resplit_aces else 'may not'} be split again.",
        Rule.SPLIT_21: "After a split, an ace and a ten-value card are 21, but not a blackjack. A win pays 1 to 1.",
        Rule.FREE_SPLIT: _free_split(house),
    }


def _surrender(house: House) -> str:
    if not house.surrender:
        first_two = "The first two cards may not be surrendered. Only a doubled hand may be given up, as a rescue."
        return first_two if house.rescue else "This table does not allow surrender."
    text = "A player may give up the first two cards. The player draws a line behind the bet and says "
    text += '"surrender". The dealer takes half of the bet at once.'
    if house.surrender_against == "not-ace":
        text += " It is not allowed when the up card is an ace."
    return f"{text} To give up a doubled hand is a rescue, which has its own rule." if house.rescue else text


def _twenty_one(house: House) -> str:
    if house.twenty_one != "wins":
        return "A 21 that is not a blackjack waits for the dealer's hand."
    shown = "" if house.game == "shoe" else " The player turns the cards over."
    return (
        f"A 21 that is not a blackjack always wins, whatever the dealer holds.{shown} The dealer pays it at once, on "
        "the bet and any double. A split hand that makes 21 with its second card is paid when its turn comes."
    )


def _rescue(house: House) -> str:
    if not house.rescue:
        return "A doubled hand may not be surrendered."
    return (
        "After seeing the double card, a player may give up a hand that has not bust. The signal is a line drawn "
        "behind the bet. The dealer takes the first bet, and the double goes back to the player. So the dealer waits "
        "for a signal after the double card. A rescue is allowed against any up card, and on a split hand too."
    )


def _free_double(house: House) -> str:
    if not house.free_double_totals:
        return "This table has no free doubles. A player who doubles must put out chips."
    totals = [each for each in house.free_double_totals if each in (house.double_totals or [each])]
    if not totals:
        return "No hand gets a free double, because this table allows no double on the totals that would be free."
    return (
        f"Two cards that make hard {span(totals)} may be doubled free"
        f"{', also after a split' if house.double_after_split else ''}. The player shows one finger and puts out no "
        "chips, and the dealer puts down a lammer. On any other hand, the dealer refuses a double with no chips."
    )


def _free_split(house: House) -> str:
    if house.free_splits == "no":
        return "This table has no free splits. A player who splits must put out chips."
    tens = "" if house.free_splits == "any" else " A player who splits ten-value cards must put out chips."
    return (
        f"A pair may be split free, also when it is split again.{tens} For a free split, the player shows two fingers "
        "and puts out no chips. The dealer puts a lammer on the new hand, and the other hand keeps what it had."
    )


def busts_can_wait(house: House) -> bool:
    return house.late_blackjack_takes == "original-bet" and house.hole_card != "peek"
