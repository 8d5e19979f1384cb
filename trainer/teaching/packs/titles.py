"""The title that is made for a round, and the line that tells its author which round it is.

A trainee reads the title while dealing. So it tells what the players have and ask for, and never what the dealer
should do, what is refused, what is free or wins a bonus, what goes wrong or what lies face down.
"""

import re
from collections.abc import Iterable
from itertools import count as numbers

from trainer.formats.packs.notation import write_amount
from trainer.game.basis import Basis
from trainer.game.cards import Card, count, is_blackjack
from trainer.game.exchanges import Work
from trainer.game.hands import lammers_on
from trainer.game.rounds import Round
from trainer.game.scenario import Scenario, Seat, Signal
from trainer.game.steps import Pay, Refuse, basis_of
from trainer.text.bonuses import bonus_words
from trainer.text.cards import ranks
from trainer.text.numbers import counted
from trainer.text.pit import MISHAPS
from trainer.text.side_bets import NAMES

_RANKS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_HANDS = 2  # that a line lists
_NUMBER = r" \(\d+\)$"
_WORK = {Work.BUY_IN: "a buy-in", Work.CHANGE: "change", Work.COLOUR_UP: "a colour-up"}


def made_title(scenario: Scenario) -> str:
    """Such as 'Split eights, then double'. It is the same under any house."""
    seats = scenario.seats
    _, _, told = min((rank, seat.number, words) for seat in seats for rank, words in [_of(seat, scenario.dealer[0])])
    extras = [
        *(NAMES[bet] for seat in seats for bet, _ in seat.side_bets),
        *("a toke" for seat in seats if seat.toke),
        *(_WORK[each.work] for each in scenario.before),
        *([f"{_RANKS[len(seats) - 1]} players"] if len(seats) > 1 else []),
    ]
    return f"{told}, with {' and '.join(list(dict.fromkeys(extras))[:2])}" if extras else told


def _of(seat: Seat, up: Card) -> tuple[int, str]:
    """The lower its number, the more it is worth telling."""
    requests = [request for part in seat.play for request in part]
    signals = [request.signal for request in requests]
    best, soft = count(seat.cards)
    hand = f"{'soft' if soft else 'hard'} {best}"
    if Signal.SPLIT in signals and seat.cards[0].value == seat.cards[1].value:
        rank, later = _RANKS[seat.cards[0].value - 1], signals[signals.index(Signal.SPLIT) + 1 :]
        # To ask for the same split a second time, as with chips after a refusal, is not to split again.
        splits = [request for request in requests if request.signal is Signal.SPLIT]
        again = any(split.cards for split in splits[:-1])
        then = ", then double" if Signal.DOUBLE in later else ", then split again" if again else ""
        return 0, f"Split {rank}{'es' if rank == 'six' else 's'}{then}"
    if seat.insurance:
        asked = "Even money" if seat.insurance.even_money else "Insurance"
        return 1, f"{asked} on a bet of {write_amount(seat.bet)}"
    if is_blackjack(seat.cards):
        return 2, f"Blackjack on a bet of {write_amount(seat.bet)}"
    if signals and signals[0] in (Signal.DOUBLE, Signal.SURRENDER):
        then = ", then surrender" if signals[:2] == [Signal.DOUBLE, Signal.SURRENDER] else ""
        return 3, f"{signals[0].capitalize()} on {hand}{then}"
    return 4, f"{hand.capitalize()} against {'an' if up.value in (1, 8) else 'a'} {_RANKS[up.value - 1]}"


def is_made_for(title: str, scenario: Scenario) -> bool:
    return re.sub(_NUMBER, "", title) == made_title(scenario)


def free_title(title: str, taken: Iterable[str]) -> str:
    """With a number after it, if it needs one."""
    used, stem = {each.casefold() for each in taken}, re.sub(_NUMBER, "", title)
    return next(each for n in numbers(1) if (each := f"{stem} ({n})" if n > 1 else title).casefold() not in used)


def round_in_words(round_: Round) -> str:
    seats, money, incident = round_.scenario.seats, round_.house.money, round_.scenario.incident
    players = [f"Seat {seat.number} has {ranks(seat.cards)} on {money(seat.bet)}." for seat in seats]
    if len(seats) > _MOST_HANDS:
        players = [f"There are {counted(len(seats), 'player')}."]
    mishap = [f"{MISHAPS[incident.what]}."] if incident else []
    return " ".join([*players, f"The dealer has {ranks(round_.dealer)}.", *_specialities(round_), *mishap])


def _specialities(round_: Round) -> list[str]:
    """What a title must not tell."""
    bases, lammers = set(map(basis_of, round_.steps)), lammers_on(round_.all_hands)
    lines = (step.bonus for step in round_.steps if isinstance(step, Pay) and step.bonus)
    bonuses = list(dict.fromkeys(bonus_words(line.name) for line in lines))
    told = {
        f"A bonus is paid for {' and for '.join(bonuses)}.": bonuses,
        "A double is rescued.": Basis.RESCUE in bases,
        f"The dealer puts down {counted(lammers, 'lammer')}.": lammers,
        "A free bet is refused.": any(isinstance(step, Refuse) and step.request.free for step in round_.steps),
        "The 22 pushes.": Basis.DEALER_22 in bases,
    }
    return [sentence for sentence, is_true in told.items() if is_true]
