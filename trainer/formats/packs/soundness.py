"""Whether a scenario that reads well can also be dealt as written."""

from collections.abc import Iterator

from trainer.formats.packs.departures import Flaw, flaw_of
from trainer.formats.packs.notation import write_cards
from trainer.game.cards import UNSEEN, Card
from trainer.game.chips import in_order
from trainer.game.exchanges import Work, usual_chips
from trainer.game.floor import NEEDS_A_PLAYER, Mishap
from trainer.game.house import House
from trainer.game.money import Money
from trainer.game.pay_tables import deciding_cards, rests_on_unknown
from trainer.game.procedure.results import bonus_rests_on_suits
from trainer.game.rounds import Departure, Round
from trainer.game.scenario import Scenario, Seat, Signal, excess_card
from trainer.game.steps import Pay, Take
from trainer.game.value import replace
from trainer.game.wagers import ON_THE_DEALERS_HAND, SideBet, WagerKind
from trainer.text.cards import ranks
from trainer.text.side_bets import NAMES, bet_name


def flaws(round_: Round) -> list[Flaw]:
    found = wager_and_card_flaws(round_.house, round_.scenario)
    if any(_cards_lacking(round_.scenario)):
        return found  # how the round would go is anyone's guess
    spoiled: set[int] = set()  # seats with an error in what they ask for
    unsplit: set[int] = set()  # seats whose split lacks its cards, and so leaves a part of `play` over
    for note in round_.notes:
        if note.departure is Departure.WRONG_PARTS and note.seat in unsplit:
            continue
        if not note.seat and spoiled and not _hand_waits(round_, spoiled):
            continue  # what the dealer would have drawn is anyone's guess
        found.append(flaw_of(round_, note))
        if note.seat and not found[-1].warning:
            spoiled.add(note.seat)
        if note.departure is Departure.NO_CARDS and note.request and note.request.signal is Signal.SPLIT:
            unsplit.add(note.seat)
    return found + list(_suits_lacking(round_))


def _suits_lacking(round_: Round) -> Iterator[Flaw]:
    """For a bonus, or for a bet on the dealer's whole hand. Other side bets need no dealing to tell."""
    house, dealer = round_.house, round_.dealer
    if not (house.bonuses or house.side_bets):
        return
    paid = [step for step in round_.steps if isinstance(step, Pay)]
    for hand in (step.hand for step in paid if step.spot.is_hand and bonus_rests_on_suits(house, step.hand)):
        unsuited = [each for each in hand.cards if not each.suit]
        cause = f"The bonus for {ranks(hand.cards)} depends on suits, and there is none for {write_cards(unsuited)}."
        dealt = not hand.split and unsuited[0] in hand.cards[:2]
        yield Flaw(hand.seat, "cards" if dealt else "play", cause, _add_suits(unsuited))
    bets = {step.spot.kind for step in round_.steps if isinstance(step, Pay | Take)}  # a suit may make a loser win
    for table in house.side_bets:
        if table.bet in bets & ON_THE_DEALERS_HAND and rests_on_unknown(table, (), dealer, house.decks):
            unsuited = [each for each in dealer if not each.suit]
            cause = f"The result of {bet_name(table)} depends on suits, and there is none for the dealer's "
            yield Flaw(0, "dealer", f"{cause}{write_cards(unsuited)}.", _add_suits(unsuited))


def _add_suits(unsuited: list[Card]) -> str:
    return f"Write s, h, d or c after each, as in '{unsuited[0]}h'."


def _hand_waits(round_: Round, spoiled: set[int]) -> bool:
    """Whether a sound seat has a hand that is unsettled for lack of a dealer's card."""
    hands = (hand for seat, hands in round_.hands.items() if seat not in spoiled for hand in hands)
    return any(hand.gain is None and not hand.natural for hand in hands)


def wager_and_card_flaws(house: House, scenario: Scenario) -> list[Flaw]:
    """What can be told without dealing."""
    found = [*impossibilities(house, scenario), *_cards_lacking(scenario), *_pit_flaws(house, scenario)]
    for seat in scenario.seats:
        if not house.within_limits(seat.bet):
            limits = f"{house.money(house.min_bet)} to {house.money(house.max_bet)}"
            cause = f"The bet of {house.money(seat.bet)} is outside the table's limits, {limits}."
            found.append(Flaw(seat.number, "bet", cause, "Change it, or the house's min_bet or max_bet.", warning=True))
        for bet, amount in seat.side_bets:
            found += _side_bet_flaws(house, seat, bet, amount, scenario.dealer)
    return found


def _side_bet_flaws(house: House, seat: Seat, bet: SideBet, amount: Money, dealer: tuple[Card, ...]) -> Iterator[Flaw]:
    if bet not in (table.bet for table in house.side_bets):
        fix = "Take the bet out, or name a house that has it under its own 'side_bets'."
        yield Flaw(seat.number, "side_bets", f"{house.name} does not offer {NAMES[bet]}.", fix)
        return
    table = house.pay_table(bet)
    name = bet_name(table)
    if not table.within_limits(amount, seat.bet):
        key, limit = ("min", table.least) if amount < (table.least or 0) else ("max", table.most_beside(seat.bet))
        over = "over the seat's main bet" if table.up_to_bet else "over its maximum"
        side = "under its minimum" if key == "min" else over
        cause = f"The bet of {house.money(amount)} on {name} is {side} of {house.money(limit or 0)}."
        yield Flaw(seat.number, "side_bets", cause, f"Change it, or the house's {key} for {name}.", warning=True)
    whole = dealer and len(seat.cards) == 2 and UNSEEN not in (*seat.cards, *dealer)  # else there is an error already
    if bet in ON_THE_DEALERS_HAND or not (whole and rests_on_unknown(table, seat.cards, dealer, house.decks)):
        return
    cards = deciding_cards(bet, seat.cards, dealer[:1])
    own, up = [each for each in cards[:2] if not each.suit], [each for each in cards[2:] if not each.suit]
    names = [f"seat {seat.number}'s {write_cards(own)}"] if own else []
    names += [f"the dealer's {each}" for each in up]
    cause = f"The result of {name} depends on suits, and there is none for {' or '.join(names)}."
    fix = _add_suits(own + up)
    yield Flaw(seat.number, "cards", cause, fix) if own else Flaw(0, "dealer", cause, fix)


def _cards_lacking(scenario: Scenario) -> Iterator[Flaw]:
    """A record may lack cards. A round to deal may not."""
    unseen = "A pack needs every card, and ? is one that was not seen.", "Write a card in its place."
    if UNSEEN in scenario.dealer:
        yield Flaw(0, "dealer", *unseen)
    for seat in scenario.seats:
        if len(seat.cards) < 2:
            yield Flaw(seat.number, "cards", "'cards' has 1 card.", "Write both: a pack has no dead hands.")
        if UNSEEN in seat.cards:
            yield Flaw(seat.number, "cards", *unseen)
        if any(UNSEEN in request.cards for part in seat.play for request in part):
            yield Flaw(seat.number, "play", *unseen)


def impossibilities(house: House, scenario: Scenario) -> Iterator[Flaw]:
    """Cards that the decks do not hold, and wagers that the chips cannot make."""
    if house.deck != "standard":
        yield from _tens(scenario)
    if extra := excess_card(scenario, house.decks):
        cause = f"There are more copies of {extra} than {house.decks} deck{'s hold' if house.decks > 1 else ' holds'}."
        seat_number, key, place = _last_copy(scenario, extra)
        yield Flaw(seat_number, key, cause, "Change one of them, or the house's decks.", request=place)
    unit = house.round_to
    for seat in scenario.seats:
        if seat.bet % unit:
            yield _odd_wager(house, seat.number, "bet", seat.bet)
        if seat.insurance and seat.insurance.amount and seat.insurance.amount % unit:
            yield _odd_wager(house, seat.number, "insurance", seat.insurance.amount)
        if seat.toke % unit:
            yield _odd_wager(house, seat.number, "toke", seat.toke)
        for _, amount in seat.side_bets:
            if amount % unit:
                yield _odd_wager(house, seat.number, "side_bets", amount)
        for hand, part in enumerate(seat.play, 1):
            for request in part:
                if request.amount and request.amount % unit:
                    flaw = _odd_wager(house, seat.number, "play", request.amount)
                    yield replace(flaw, request=(hand, part.index(request)))


def _tens(scenario: Scenario) -> Iterator[Flaw]:
    def holds(cards: tuple[Card, ...]) -> bool:
        return any(each.rank == "10" for each in cards)

    said = "A Spanish deck has no 10s.", "Write J, Q or K in its place, or check the house's deck."
    if holds(scenario.dealer):
        yield Flaw(0, "dealer", *said)
    for seat in scenario.seats:
        if holds(seat.cards):
            yield Flaw(seat.number, "cards", *said)
        places = [(hand, n) for hand, part in enumerate(seat.play, 1) for n, r in enumerate(part) if holds(r.cards)]
        if places:
            yield Flaw(seat.number, "play", *said, request=places[0])


def _odd_wager(house: House, seat: int, key: str, amount: Money) -> Flaw:
    cause = f"{house.money(amount)} is not a multiple of {house.money(house.round_to)}."
    return Flaw(seat, key, cause, "Change it, or the house's round_to.")


def _last_copy(scenario: Scenario, extra: Card) -> tuple[int, str, tuple[int, int] | None]:
    """The seat, the key and the request where a card is written for the last time."""

    def holds(cards: tuple[Card, ...]) -> bool:
        return any(each.rank == extra.rank and extra.suit in ("", each.suit) for each in cards)

    for seat in reversed(scenario.seats):
        requests = [(hand, n) for hand, part in enumerate(seat.play, 1) for n, r in enumerate(part) if holds(r.cards)]
        if requests:
            return seat.number, "play", requests[-1]
        if holds(seat.cards):
            return seat.number, "cards", None
    return 0, "dealer", None


def _pit_flaws(house: House, scenario: Scenario) -> Iterator[Flaw]:
    for put_down in scenario.before:
        usual, what = usual_chips(house, put_down), f"{house.money(put_down.amount)} at seat {put_down.seat}"
        if any(chip not in house.chips for chip, _ in (*put_down.stack, *usual)):
            yield Flaw(0, "before", f"This house's chips cannot make the {what}.", "Change the amount, or the rack.")
        elif put_down.work is not Work.BUY_IN and usual == in_order(put_down.stack):
            cause = f"The {what} is already in the chips that it would be given."
            yield Flaw(0, "before", cause, "Put down larger chips for change, or smaller ones to colour up.")
    if scenario.before or any(seat.put_out for seat in scenario.seats):
        for seat in scenario.seats:
            yield from _bets(house, seat)
    if scenario.incident and (cause := _impossible(house, scenario, scenario.incident.what, scenario.incident.seat)):
        yield Flaw(0, "incident", cause, "Change the incident, or its seat.")


def _bets(house: House, seat: Seat) -> Iterator[Flaw]:
    put_out, staked = dict(seat.put_out), dict(seat.side_bets)
    yield from _made_up(house, seat, "bet", put_out.get(WagerKind.HAND), seat.bet, (house.min_bet, house.max_bet))
    for table in house.side_bets:
        if table.bet in staked:
            limits = table.least or 0, table.most_beside(seat.bet) or max(staked[table.bet], put_out.get(table.bet, 0))
            yield from _made_up(house, seat, "side_bets", put_out.get(table.bet), staked[table.bet], limits)
    for kind in put_out:
        if isinstance(kind, SideBet) and kind not in staked:
            fix = "Add it to 'side_bets', with the amount that it ends up at."
            yield Flaw(seat.number, "side_put_out", f"Seat {seat.number} puts out {kind}, but has no such bet.", fix)


def _made_up(
    house: House, seat: Seat, key: str, put_out: Money | None, bet: Money, limits: tuple[Money, Money]
) -> Iterator[Flaw]:
    (least, most), money = limits, house.money
    if not least <= bet <= most:
        cause = f"This round opens before the deal, so a bet of {money(bet)} would not be dealt to."
        first = "put_out" if key == "bet" else "side_put_out"
        yield Flaw(seat.number, key, cause, f"Write it under '{first}', and here a bet within the limits.")
    elif put_out and put_out >= least and bet != min(put_out, most):
        cause = f"{money(put_out)} is put out, so the bet is {money(min(put_out, most))}, not {money(bet)}."
        yield Flaw(seat.number, key, cause, "Change one of them.")


def _impossible(house: House, scenario: Scenario, what: Mishap, seat: int) -> str:
    betting = seat in (each.number for each in scenario.seats)
    if what is Mishap.LATE_BET:
        return f"A late bet goes into an empty place, and seat {seat} has a bet." if betting else ""
    if what is Mishap.HOLE_CARD_EXPOSED and house.hole_card == "none":
        return f"{house.name} has no hole card to expose."
    return f"Nobody is betting at seat {seat}." if not betting and (what in NEEDS_A_PLAYER or seat != 0) else ""
