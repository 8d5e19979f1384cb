"""Side bets in words: their names, their lines, the cards that decide them, and why they win or lose."""

from typing import NamedTuple

from trainer.game.cards import is_blackjack, total
from trainer.game.house import House
from trainer.game.pay_tables import PayTable, deciding_cards, waits_for_blackjack
from trainer.game.rounds import Round
from trainer.game.steps import Pay, Stage, Take
from trainer.game.view import Laid, TableView, WagerView
from trainer.game.wagers import ON_THE_DEALERS_HAND, SETTLED_LAST, SideBet, Wager
from trainer.text.cards import with_pips
from trainer.text.numbers import counted

_NAMES = {  # in full, and short for the felt, where there are few columns
    SideBet.TWENTY_ONE_PLUS_3: ("21+3", "21+3"),
    SideBet.TOP_3: ("Top 3", "Top 3"),
    SideBet.PERFECT_PAIRS: ("Perfect Pairs", "Pairs"),
    SideBet.LUCKY_LADIES: ("Lucky Ladies", "Ladies"),
    SideBet.MATCH_THE_DEALER: ("Match the Dealer", "Match"),
    SideBet.LUCKY_LUCKY: ("Lucky Lucky", "Lucky"),
    SideBet.ROYAL_MATCH: ("Royal Match", "Royal"),
    SideBet.BUSTER: ("Buster", "Buster"),
    SideBet.PUSH_22: ("Push 22", "Push22"),
    SideBet.POT_OF_GOLD: ("Pot of Gold", "Gold"),
}
NAMES = {bet: name for bet, (name, _) in _NAMES.items()}
_SHORT_NAMES = {bet: short for bet, (_, short) in _NAMES.items()}
_THREE_CARDS = "It uses the seat's two cards and the up card. An ace is high or low, but K-A-2 is not a straight."
DECIDED_BY = {
    SideBet.TWENTY_ONE_PLUS_3: _THREE_CARDS,
    SideBet.TOP_3: _THREE_CARDS,
    SideBet.PERFECT_PAIRS: "The seat's two cards must be a pair.",
    SideBet.LUCKY_LADIES: "The seat's two cards must make 20, soft or hard.",
    SideBet.MATCH_THE_DEALER: "Each of the seat's two cards can match the up card. Two matches add their odds.",
    SideBet.LUCKY_LUCKY: "It uses the best total of the seat's two cards and the up card.",
    SideBet.ROYAL_MATCH: "The seat's two cards must be of the same suit.",
    SideBet.BUSTER: "The dealer must bust. The odds depend on the number of cards.",
    SideBet.PUSH_22: "The dealer must make exactly 22. The odds depend on the suits of the dealer's cards.",
    SideBet.POT_OF_GOLD: "The odds depend on how many lammers the seat was given. A dealer's blackjack beats it.",
}
EDGE_UNKNOWN = "The house edge depends on how the hands are played."
_LINES = {  # each completes "These cards are ..."
    "suited-trips": "suited three of a kind",
    "straight-flush": "a straight flush",
    "trips": "three of a kind",
    "straight": "a straight",
    "flush": "a flush",
    "perfect": "a pair of one suit",
    "coloured": "a pair of one colour",
    "pair": "a pair",
    "queens-and-blackjack": "two queens of hearts and a dealer blackjack",
    "queens": "two queens of hearts",
    "matched": "a 20 of one rank and suit",
    "twenty": "a 20",
    "match": "a match",
    "suited-777": "a suited 7-7-7",
    "suited-678": "a suited 6-7-8",
    "777": "a 7-7-7",
    "678": "a 6-7-8",
    "suited-21": "a suited 21",
    "royal": "a suited king and queen",
}
_SUITED = {SideBet.LUCKY_LADIES: "a suited 20", SideBet.MATCH_THE_DEALER: "a suited match"}


def bet_name(table: PayTable) -> str:
    return table.name or NAMES[table.bet]


def wager_name(house: House, wager: Wager) -> str:
    """As it stands in a sentence: 'insurance', 'toke', 'Lucky Ladies'."""
    return bet_name(house.pay_table(wager.kind)) if isinstance(wager.kind, SideBet) else str(wager.kind)


def line_words(bet: SideBet, line: str) -> str:
    if bet is SideBet.BUSTER:
        return f"a bust with {line} cards or more"
    if bet is SideBet.POT_OF_GOLD:
        return f"{counted(int(line), 'lammer')} or more"
    if bet is SideBet.PUSH_22:
        return {"suited": "a 22 of one suit", "coloured": "a 22 of one colour"}.get(line, "a total of 22")
    if line == "suited":
        return _SUITED.get(bet, "two of one suit")
    return _LINES.get(line, f"a {line}")


def pay_table_rows(table: PayTable) -> list[tuple[str, str]]:
    """Each line as a felt would print it, and its odds."""
    rows = ((line_words(table.bet, line.name).removeprefix("a "), str(line.odds)) for line in table.lines)
    return [(words[0].upper() + words[1:], odds) for words, odds in rows]


def side_bet_reason(round_: Round, step: Pay | Take, whose: str) -> str:
    """'7♥ 8♥ 9♣ is a straight, and 9 to 1 on $5 is $45'"""
    bet = SideBet(step.spot.kind)
    if bet is SideBet.POT_OF_GOLD:
        return _pot_of_gold(round_, step, whose)
    cards = deciding_cards(bet, step.hand.cards, round_.dealer if step.stage is Stage.SETTLE else round_.dealer[:1])
    shown = with_pips(cards)
    if bet is SideBet.MATCH_THE_DEALER:
        shown = f"{with_pips(cards[:2])} against {with_pips(cards[2:])}"
    elif bet in ON_THE_DEALERS_HAND:
        shown = f"{whose} {shown}"
    if isinstance(step, Take):
        if bet is SideBet.BUSTER:
            return f"{shown} has bust with too few cards" if total(cards) > 21 else f"{shown} has not bust"
        if bet is SideBet.PUSH_22 and total(cards) != 22:
            return f"{shown} is {total(cards)}, not 22"
        if bet in (SideBet.LUCKY_LADIES, SideBet.LUCKY_LUCKY):
            return f"{shown} is {total(cards)}, which is not a winning hand"
        return f"{shown} is not a winning hand"
    made = " and ".join(line_words(bet, line.name) for line in step.lines)
    if bet is SideBet.BUSTER:
        made = f"a bust with {len(cards)} cards"
    elif len(step.lines) > 1:
        made = f"two matches ({' + '.join(str(line.odds) for line in step.lines)})"
    return f"{shown} is {made}, and {paid_at_odds(round_.house, step)}"


def _pot_of_gold(round_: Round, step: Pay | Take, whose: str) -> str:
    lammers = round_.lammers(step.spot.seat)
    if not lammers:
        return "the seat was given no lammer"
    given = f"the seat was given {counted(lammers, 'lammer')}"
    if isinstance(step, Pay):
        return f"{given}, and {paid_at_odds(round_.house, step)}"
    return f"this bet loses to {whose} blackjack" if is_blackjack(round_.dealer) else f"{given}, which is too few"


def paid_at_odds(house: House, step: Pay, on: str = "") -> str:
    """'3 to 2 on $7, rounded down, is $10'. What it is paid `on` may be given in words."""
    exact = step.plays_for * step.odds.win == step.amount * step.odds.stake
    rounded = "" if exact else f", rounded {house.rounding},"
    return f"{step.odds} on {on or house.money(step.plays_for)}{rounded} is {house.money(step.amount)}"


def short_name(house: House, bet: SideBet) -> str:
    """From the house's own name for the bet, unless two of its bets would then look alike."""
    names = {each.bet: each.name.strip().partition(" ")[0][:6] or _SHORT_NAMES[each.bet] for each in house.side_bets}
    return names[bet] if len(set(names.values())) == len(names) else _SHORT_NAMES[bet]


class Deciders(NamedTuple):
    """The cards in view that decide a side bet."""

    seat: tuple[Laid, ...]
    dealer: tuple[Laid, ...]
    dealers_label: str


def deciders(table: TableView, lying: WagerView, bet: SideBet) -> Deciders:
    if bet in SETTLED_LAST or (lying.cards and waits_for_blackjack(table.house.pay_table(bet), lying.cards)):
        return Deciders(tuple(map(Laid, lying.cards)), table.dealer, "Your hand")
    seat = table.seat(lying.wager.seat)
    own = tuple(map(Laid, lying.cards)) or (seat.hands[0].cards[:2] if seat else ())
    dealt, up = (tuple(laid.card for laid in cards if laid.card) for cards in (own, table.dealer[:1]))
    with_up_card = len(dealt) == 2 and len(deciding_cards(bet, dealt, up)) > 2
    return Deciders(own, table.dealer[:1] if with_up_card else (), "Up card")
