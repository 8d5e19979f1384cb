"""Chips, calls and incidents in words."""

from trainer.game.chips import Stack, in_order, value_of
from trainer.game.exchanges import Work, notes_for
from trainer.game.floor import FROM_AN_AMOUNT, CallId, Mishap
from trainer.game.house import House
from trainer.game.steps import Exchange
from trainer.game.view import IncidentView, Movement
from trainer.text.cards import with_pips

CALLS = {
    CallId.CHECKS_PLAY: "Checks play",
    CallId.CHANGE: "Change",
    CallId.COLOUR_UP: "Colour coming in",
    CallId.DOUBLE_FOR_LESS: "Double for less",
    CallId.DOUBLE_HARD_12: "Doubling a hard 12 or more",
    CallId.HIT_HARD_17: "Hitting a hard 17 or more",
    CallId.SPLIT_TENS: "Splitting tens",
    CallId.SURRENDER: "Surrender",
    CallId.SIDE_BET_WIN: "Side bet paying",
    CallId.FLOOR: "Floor",
}
_OCCASIONS = {
    CallId.CHECKS_PLAY: "before the deal, if any bet is {} or more",
    CallId.CHANGE: "on a buy-in or change of {} or more",
    CallId.COLOUR_UP: "on a colour-up",
    CallId.DOUBLE_FOR_LESS: "on a double for less than the bet",
    CallId.DOUBLE_HARD_12: "on a double of a stiff hand",
    CallId.HIT_HARD_17: "on a hit of a face-up hard 17 or more",
    CallId.SPLIT_TENS: "on a split of ten-value cards",
    CallId.SURRENDER: "on a surrender",
    CallId.SIDE_BET_WIN: "on a side bet that wins {} or more",
    CallId.FLOOR: "whenever something has gone wrong",
}
MISHAPS = {  # what the dealer tells the floor
    Mishap.CARD_EXPOSED: "A card too many has left the shoe",
    Mishap.CARD_FACE_UP: "The next card is face up in the shoe",
    Mishap.HOLE_CARD_EXPOSED: "The hole card has shown",
    Mishap.SEAT_MISSED: "A seat is a card short",
    Mishap.BET_CAPPED: "A bet has grown since the deal",
    Mishap.BET_PINCHED: "A bet has shrunk since the deal",
    Mishap.LATE_BET: "A bet came after the first card",
    Mishap.DISPUTE: "A player disputes a result",
}
_REMEDIES = {
    Mishap.CARD_EXPOSED: "Burn it, and go on.",
    Mishap.CARD_FACE_UP: "Discard it, and go on.",
    Mishap.HOLE_CARD_EXPOSED: "Play goes on.",
    Mishap.SEAT_MISSED: "Give that seat its second card before anyone plays.",
    Mishap.BET_CAPPED: "The first bet stands. Accuse nobody.",
    Mishap.BET_PINCHED: "The first bet stands. Accuse nobody.",
    Mishap.LATE_BET: "No bet. Hand those chips back.",
    Mishap.DISPUTE: "I have looked, and the result stands. Go on.",
}
_MOVEMENTS = {
    Movement.CARD_LEAVES_SHOE: "The {card} slides out of the shoe, and lies face up on the felt.",
    Movement.CARD_SHOWS_IN_SHOE: "At the mouth of the shoe you can see the {card}.",
    Movement.HOLE_CARD_TURNS: "Your second card flips as it lands.",
    Movement.CHIPS_GO_ON: "At seat {seat} a hand passes over the bet, and leaves {chips} on it.",
    Movement.CHIPS_COME_OFF: "At seat {seat} a hand passes over the bet, and lifts {chips} from it.",
    Movement.CHIPS_GO_DOWN: "At the empty seat {seat}, {chips} is put into the circle.",
    Movement.PLAYER_OBJECTS: 'Seat {seat} says "Wait, that is not right."',
}
ASKING_FOR = {Work.BUY_IN: "Chips, please.", Work.CHANGE: "Change, please.", Work.COLOUR_UP: "Colour me up."}


def occasion(house: House, call: CallId) -> str:
    return _OCCASIONS[call].format(house.money(dict(house.calls).get(call, 0)))


def printed_call(house: House, call: CallId) -> str:
    """As the house's list has it: 'Change, from $100'."""
    return CALLS[call] + f", from {house.money(dict(house.calls).get(call, 0))}" * (call in FROM_AN_AMOUNT)


def remedy(house: House, what: Mishap) -> str:
    return dict(house.remedies).get(what) or _REMEDIES[what]


def sight_words(house: House, sight: IncidentView) -> str:
    """What moves, never what it means."""
    card = with_pips([sight.card] if sight.card else [])
    return _MOVEMENTS[sight.movement].format(card=card, seat=sight.seat, chips=house.money(sight.chips))


def stack_words(stack: Stack) -> str:
    *most, last = [f"{number} {chip.colour}" for chip, number in stack] or ["no chips"]
    return f"{', '.join(most)} and {last}" if most else last


def stack_sum(house: House, stack: Stack) -> str:
    """'7 x $25 + 23 x $5 = $290'"""
    parts = (f"{number} x {house.money(chip.value)}" for chip, number in in_order(stack))
    return f"{' + '.join(parts)} = {house.money(value_of(stack))}"


def exchange_working(house: House, step: Exchange) -> str:
    money, put_down, usual = house.money, step.put_down, stack_words(step.usual)
    if put_down.work is Work.COLOUR_UP:
        return f"The heap: {stack_sum(house, put_down.stack)}. The fewest chips are {usual}."
    came = f"The chips: {stack_sum(house, put_down.stack)}"
    if put_down.work is Work.BUY_IN:
        notes = notes_for(put_down.amount)
        parts = " + ".join(f"{notes.count(note)} x {money(note)}" for note in dict.fromkeys(notes))
        came = f"The cash: {parts} = {money(put_down.amount)}"
    bets = f" and this player bets {money(value_of(step.bet))}" * bool(step.bet)
    return f"{came}. The minimum is {money(house.min_bet)}{bets}, so {usual} is usual."
