"""The rules of the dealer's hand, and of settling."""

from trainer.game.house import House
from trainer.game.rules import Rule
from trainer.game.wagers import ON_THE_DEALERS_HAND
from trainer.text.rulebook.players_turns import busts_can_wait
from trainer.text.side_bets import bet_name


def after_play(house: House) -> dict[Rule, str]:
    hole = house.hole_card != "none"
    start = "third base, on the dealer's right" if house.settle_from == "third-base" else "first base, on the left"
    return {
        Rule.REVEAL: "The dealer turns over the hole card when all the players have finished. "
        "If a peek finds a blackjack, the dealer turns it over at once."
        if hole
        else "There is no hole card to turn over.",
        Rule.SECOND_CARD: "The dealer's second card is dealt face down. It is called the hole card."
        if hole
        else "The dealer draws a second card when all the players have finished, if a result depends on it.",
        Rule.DEALER_DRAWS: "The dealer draws on 16 or less. The players' totals do not matter.",
        Rule.DEALER_SOFT_17: f"The dealer {'draws' if house.soft_17 == 'hit' else 'stands'} on soft 17.",
        Rule.DEALER_STANDS: "The dealer stands on hard 17, and on 18 or more. The players' totals do not matter.",
        Rule.DEALER_BUST: _dealer_bust(house),
        Rule.DEALER_22: "If the dealer makes exactly 22, each hand of 21 or less that is still on the table pushes. "
        "A blackjack still wins, and a bust still loses."
        if house.dealer_22 == "pushes"
        else "A dealer's 22 is a bust, like any other total over 21.",
        Rule.NO_HAND_LEFT: _no_hand_left(house),
        Rule.HIGHER_WINS: "If both hands are 21 or less, a hand that is higher than the dealer's wins 1 to 1, "
        "on the bet and any double."
        + (" A 21 that is in the bonus table wins its bonus instead." if house.bonuses else ""),
        Rule.LOWER_LOSES: "If the dealer has 21 or less, a lower hand loses the bet and any double.",
        Rule.PUSH: "If the totals are equal, the bet pushes. The dealer pays nothing and takes nothing."
        + (" But a player's 21 never pushes, because it is paid at once." if house.twenty_one == "wins" else ""),
        Rule.BONUS: _bonus(house),
        Rule.LAMMER: "A lammer is a marker that stands for a free bet. It wins as much as the bet, and loses no "
        "money. So a hand is paid on its chips and its lammers together. If it loses, the dealer takes only its chips, "
        "and picks up the lammers.",
        Rule.SETTLING_ORDER: f"Settling starts at {start}. Split hands are settled in the same direction.",
        Rule.ROUNDING: f"Winnings are rounded {house.rounding} to {house.money(house.round_to)}. "
        "The half that a player keeps after a surrender is rounded in the same way.",
    }


def _no_hand_left(house: House) -> str:
    if house.dealer_plays_out:
        return "The dealer always finishes the hand, even when no player's hand is left."
    text = "The dealer does not draw if no player's hand is left, or if only blackjacks are left."
    bets = " or a ".join(bet_name(table) for table in house.side_bets if table.bet in ON_THE_DEALERS_HAND)
    return f"{text} But the dealer finishes the hand while a {bets} is on the table." if bets else text


def _bonus(house: House) -> str:
    if not house.bonuses:
        return "This table pays no bonuses."
    split = "A split hand can win one." if house.bonus_after_split else "A split hand gets none."
    return (
        "A winning 21 that is in the bonus table is paid at those odds, in place of 1 to 1. If it fits more than one "
        f"line, only the best is paid. A doubled hand gets no bonus. {split}"
    )


def _dealer_bust(house: House) -> str:
    wins = "Every hand still on the table wins"
    if busts_can_wait(house):
        wins += ", unless it has bust too"
    if house.dealer_22 == "pushes":
        return f"At this table a dealer's 22 is a push. With 23 or more, the dealer busts. Then {wins.lower()}."
    return f"If the dealer goes over 21, the dealer busts. {wins}."
