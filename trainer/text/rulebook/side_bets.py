"""The rules of side bets and tokes."""

from trainer.game.house import House
from trainer.game.rules import Rule
from trainer.game.wagers import SETTLED_LAST, SideBet


def side_bets_and_tokes(house: House) -> dict[Rule, str]:
    toke = (
        "A toke is a player's bet for the dealer. It wins, loses or pushes with the player's first hand. "
        "With a blackjack, it wins the same odds. It is never split or insured, and only the player may double it."
    )
    if house.bonuses:
        toke += " When the hand wins a bonus, the toke wins only 1 to 1."
    if house.rescue:
        toke += " When the hand is rescued, all of the toke is lost."
    return {
        Rule.SIDE_BET_TIMING: _timing(house),
        Rule.SIDE_BET_PAYS: "A side bet wins only the best hand in its pay table that its cards make. "
        "If they make none, it loses."
        + (" A Pot of Gold counts lammers, not cards." if SideBet.POT_OF_GOLD in _offered(house) else ""),
        Rule.QUEENS_WAIT: "Two queens of hearts can win more if the dealer has blackjack. So "
        + (
            "they are not settled while the dealer could still have one, even if the player's hand has gone."
            if house.side_bets_settled == "with-hand"
            else "with an ace or a ten-value card up, they wait for the peek. If there is no peek, they wait for the "
            "dealer's second card."
        ),
        Rule.BUSTER: "A Buster is settled at the end, even if the player's hand has gone. "
        "While a Buster is on the table, the dealer must finish the hand."
        + (" For a Buster, a dealer's 22 counts as a bust." if house.dealer_22 == "pushes" else ""),
        Rule.PUSH_22: "A Push 22 wins if the dealer makes exactly 22. It is settled at the end, even if the player's "
        "hand has gone. While a Push 22 is on the table, the dealer must finish the hand.",
        Rule.POT_OF_GOLD: "A Pot of Gold is paid on the number of lammers that the seat was given, whether their hands "
        "won or lost. It loses to a dealer's blackjack. It is settled at the end, but with no lammer it may be taken "
        "as soon as the seat has finished. The dealer does not finish the hand for it.",
        Rule.TOKE: toke,
    }


def _offered(house: House) -> set[SideBet]:
    return {table.bet for table in house.side_bets}


def _timing(house: House) -> str:
    start, offered = house.settle_from.replace("-", " "), _offered(house)
    if offered and offered <= SETTLED_LAST:
        return f"The side bets at this table are settled at the end, with each seat's hands, starting at {start}."
    losers = "The dealer may take all the losing bets first."
    waits = "A side bet that depends on the dealer's hand must wait."
    if SideBet.POT_OF_GOLD in offered:
        waits += " So must a Pot of Gold."
    if house.side_bets_settled == "with-hand":
        return (
            "A seat's side bets are settled right after its first hand and its toke. That is during play if the hand "
            f"is settled then, and otherwise at the end. {losers} {waits}"
        )
    if house.side_bets_settled == "after-peek":
        return (
            f"Side bets are settled after insurance is offered and after any peek, before anyone plays, starting at "
            f"{start}. If the peek finds a blackjack, they are settled with the hands. {losers} {waits}"
        )
    return f"Side bets are settled right after the deal, before insurance, starting at {start}. {losers} {waits}"
