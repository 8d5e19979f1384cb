"""The rules of the deal, insurance and blackjacks."""

from trainer.game.house import House
from trainer.game.rules import Rule
from trainer.text.cards import decks_in_words
from trainer.text.side_bets import bet_name

_PEEK = {
    "peek": "With an ace or a ten-value card up, the dealer peeks for blackjack before anyone plays. "
    "Insurance comes before the peek.",
    "peek-ace": "The dealer peeks for blackjack only with an ace up, after insurance and before anyone plays.",
    "no-peek": "The dealer does not look at the hole card until all the players have finished.",
    "none": "The dealer cannot check for blackjack before play, because there is no second card yet.",
}
_NATURAL_PAID = {
    "in-turn": "A blackjack is paid when the dealer reaches that seat, or before anyone plays.",
    "before-play": "A blackjack is paid before anyone plays.",
    "at-end": "A blackjack is paid at the end, with the other hands.",
}
_LATE_BLACKJACK = {
    "all": "all of a player's bets, with doubles and splits.",
    "one-bet": "one bet from each player, from any hand that is still on the table. "
    "The player's other hands push. A hand that busted has still lost.",
    "one-per-hand": "one bet from each hand that is still on the table. "
    "Chips added for a double go back to the player. A hand that busted has still lost.",
    "original-bet": "only the player's original bet, from any one hand. "
    "So a split or doubled hand that busts must wait while the dealer could still have a blackjack.",
}


def before_play(house: House) -> dict[Rule, str]:
    money, timing, odds = house.money, _NATURAL_PAID[house.naturals_paid], f"It wins {house.blackjack_pays}"
    if house.naturals_paid != "at-end" and house.natural_tie == "push":
        timing += " But it must wait while the dealer could still have a blackjack."
    elif house.naturals_paid != "at-end" and house.hole_card in ("peek", "peek-ace"):
        timing += " If a peek is needed, the peek comes first."
    if house.blackjack_unit:
        odds += f" on each full {money(house.blackjack_unit)} of the bet, and 1 to 1 on the rest"
    return {
        Rule.CARD_VALUES: "A jack, queen or king counts 10. An ace counts 1 or 11. Other cards count their number.",
        Rule.BEST_TOTAL: "An ace counts 11. If that would take the hand over 21, it counts 1.",
        Rule.DEAL_ORDER: "Players bet first. Each seat gets one card, from first base, on the dealer's left. Then the "
        f"dealer gets one. Then each seat {'gets' if house.hole_card == 'none' else 'and the dealer get'} a second.",
        Rule.DECKS: f"The game is dealt from {decks_in_words(house)}."
        + (" A Spanish deck has no 10s, but it has jacks, queens and kings." if house.deck == "spanish" else ""),
        Rule.TABLE_LIMITS: f"A bet must be from {money(house.min_bet)} to {money(house.max_bet)}."
        + _held_to_the_main_bet(house),
        Rule.PEEK: _PEEK[house.hole_card],
        Rule.INSURANCE_OFFER: "When the up card is an ace, the dealer offers insurance before anyone plays.",
        Rule.INSURANCE_ACE_ONLY: "Players may take insurance only when the dealer's up card is an ace.",
        Rule.INSURANCE_FOR: "Any player may take insurance."
        if house.insurance_for == "anyone"
        else "Only a player with a blackjack may take insurance. The dealer still offers it, and refuses the others.",
        Rule.INSURANCE_LIMIT: f"Insurance may be up to half of the bet, rounded down to {money(house.round_to)}. "
        "The dealer gives back any more than that.",
        Rule.INSURANCE_PAYS: f"If the dealer has blackjack, the insurance bet wins {house.insurance_pays}.",
        Rule.INSURANCE_LOSES: "If the dealer has no blackjack, insurance loses. It is taken as soon as that is known.",
        Rule.EVEN_MONEY: "When the up card is an ace, a player with a blackjack may ask for even money. "
        "The dealer pays 1 to 1 at once. No other hand may have it."
        if house.offers_even_money
        else "This table does not offer even money for a blackjack. The dealer refuses, and the hand is not insured.",
        Rule.NATURAL_PAYS: f"A blackjack is an ace and a ten-value card as a player's first two cards. {odds}. "
        "It beats a 21 of three or more cards.",
        Rule.NATURAL_TIMING: timing,
        Rule.NATURAL_CLOSED: "A player with a blackjack may not hit, double or surrender.",
        Rule.NATURAL_PUSH: "If a player and the dealer both have blackjack, the bet pushes."
        if house.natural_tie == "push"
        else "If a player and the dealer both have blackjack, the player wins at the usual odds.",
        Rule.DEALER_BLACKJACK: "The dealer's blackjack ends the round. It beats every hand that is still on the "
        "table and is not a blackjack.",
        Rule.LATE_BLACKJACK: _late_blackjack(house),
    }


def _late_blackjack(house: House) -> str:
    text = "If the dealer finds a blackjack after the players have finished, it takes "
    text += _LATE_BLACKJACK[house.late_blackjack_takes]
    if house.twenty_one == "wins":
        text += " A 21 that was paid keeps its winnings."
    if house.rescue:
        text += " A hand that was rescued loses no more."
    if house.has_free_bets:
        text += " It takes no money for a lammer."
    return text


def _held_to_the_main_bet(house: House) -> str:
    names = " or ".join(bet_name(table) for table in house.side_bets if table.up_to_bet)
    return f" A bet on {names} may be no more than the main bet." if names else ""
