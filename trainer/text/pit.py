"""Chips, calls and incidents in words."""

from trainer.game.chips import FULL_STACK, ChipGroup, Stack, in_order
from trainer.game.exchanges import Work
from trainer.game.floor import FROM_AN_AMOUNT, CallId, Mishap
from trainer.game.house import House
from trainer.game.view import IncidentView, Movement
from trainer.text.cards import with_pips
from trainer.text.numbers import counted

_CALLS = {  # what is called, and when
    CallId.CHECKS_PLAY: ("Checks play", "before the deal, if any bet is {} or more"),
    CallId.CHANGE: ("Change", "for a buy-in or change of {} or more"),
    CallId.COLOUR_UP: ("Colour coming in", "for a colour-up"),
    CallId.DOUBLE_FOR_LESS: ("Double for less", "when a player doubles for less than the bet"),
    CallId.DOUBLE_HARD_12: ("Doubling a hard 12 or more", "when a player doubles on hard 12 or more"),
    CallId.HIT_HARD_17: ("Hitting a hard 17 or more", "when a player hits a face-up hard 17 or more"),
    CallId.SPLIT_TENS: ("Splitting tens", "when a player splits ten-value cards"),
    CallId.SURRENDER: ("Surrender", "when a player surrenders"),
    CallId.SIDE_BET_WIN: ("Side bet paying", "when a side bet wins {} or more"),
    CallId.BIG_PAYOUT: ("Big payout", "when a hand wins {} or more"),
    CallId.FLOOR: ("Floor", "when something has gone wrong"),
}
USUAL_WORDS = {call: words for call, (words, _) in _CALLS.items()}
_MISHAPS = {  # what the dealer tells the floor, and what the floor usually answers
    Mishap.CARD_EXPOSED: ("An extra card came out of the shoe", "Burn that card, and continue."),
    Mishap.CARD_FACE_UP: ("The next card is face up in the shoe", "Discard that card, and continue."),
    Mishap.HOLE_CARD_EXPOSED: ("The hole card was seen", "Continue the round."),
    Mishap.SEAT_MISSED: ("A seat is missing a card", "Give that seat its second card before anyone plays."),
    Mishap.BET_CAPPED: ("A bet got larger after the deal", "Only the first bet counts. Do not accuse anyone."),
    Mishap.BET_PINCHED: ("A bet got smaller after the deal", "Only the first bet counts. Do not accuse anyone."),
    Mishap.LATE_BET: ("A bet came after the first card", "That bet does not count. Give the chips back."),
    Mishap.DISPUTE: ("A player disputes a result", "I have checked, and the result is right. Continue."),
}
MISHAPS = {mishap: told for mishap, (told, _) in _MISHAPS.items()}
_MOVEMENTS = {
    Movement.CARD_LEAVES_SHOE: "The {card} slides out of the shoe, and lies face up on the felt.",
    Movement.CARD_SHOWS_IN_SHOE: "You can see the {card} at the front of the shoe.",
    Movement.HOLE_CARD_TURNS: "Your second card turns face up as it lands.",
    Movement.CHIPS_GO_ON: "At seat {seat} a hand passes over the bet, and leaves {chips} on it.",
    Movement.CHIPS_COME_OFF: "At seat {seat} a hand passes over the bet, and takes {chips} from it.",
    Movement.CHIPS_GO_DOWN: "Seat {seat} was empty, and someone puts {chips} in its circle.",
    Movement.PLAYER_OBJECTS: 'Seat {seat} says "Wait, that is not right."',
}
ASKING_FOR = {Work.BUY_IN: "Chips, please.", Work.CHANGE: "Change, please.", Work.COLOUR_UP: "Colour me up."}


def call_names(house: House) -> dict[CallId, tuple[str, ...]]:
    """All that each call goes by, with the house's own words first."""
    return {call: (call_words(house, call), USUAL_WORDS[call], call) for call in CallId}


def call_words(house: House, call: CallId) -> str:
    return dict(house.call_words).get(call) or USUAL_WORDS[call]


def occasion(house: House, call: CallId) -> str:
    _, when = _CALLS[call]
    return when.format(house.money(dict(house.calls).get(call, 0)))


def printed_call(house: House, call: CallId) -> str:
    """As the house's list has it: 'Change, from $100'."""
    words, least = call_words(house, call), house.money(dict(house.calls).get(call, 0))
    return f"{words}, from {least}" if call in FROM_AN_AMOUNT else words


def remedy(house: House, what: Mishap) -> str:
    _, usual = _MISHAPS[what]
    return dict(house.remedies).get(what) or usual


def sight_words(house: House, sight: IncidentView) -> str:
    """What moves, never what it means."""
    card = with_pips([sight.card] if sight.card else [])
    return _MOVEMENTS[sight.movement].format(card=card, seat=sight.seat, chips=house.money(sight.chips))


def stack_words(stack: Stack) -> str:
    *most, last = [f"{number} {chip.colour}" for chip, number in stack] or ["no chips"]
    return f"{', '.join(most)} and {last}" if most else last


def stack_sum(house: House, stack: Stack) -> str:
    """'7 x $25 + 23 x $5'"""
    return " + ".join(f"{number} x {house.money(chip.value)}" for chip, number in in_order(stack))


def stack_proved(house: House, stack: Stack) -> str:
    """As a dealer counts it: '3 black ($300) + 17 red (3 piles of $25 + $10)'."""
    return " + ".join(f"{each.number} {each.chip.colour} ({_in_piles(house, each)})" for each in in_order(stack))


def _in_piles(house: House, group: ChipGroup) -> str:
    money, value = house.money, group.chip.value
    # 25s go in fours, to make hundreds. So do 500s, 2.50s and quarters.
    pile = 4 if str(value).rstrip("0") == "25" or value == 500_00 else 5
    if group.number <= pile:
        return money(group.number * value)
    # A single full stack is broken down too, as that is how it is known to be full.
    stacks = group.number // FULL_STACK if group.number > FULL_STACK else 0
    piles, odd = divmod(group.number - stacks * FULL_STACK, pile)
    parts = (
        (stacks, f"{counted(stacks, 'stack')} of {money(FULL_STACK * value)}"),
        (piles, f"{counted(piles, 'pile')} of {money(pile * value)}"),
        (odd, money(odd * value)),
    )
    return " + ".join(words for number, words in parts if number)
