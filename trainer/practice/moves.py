"""Where the keys take the marker. `spots` are those that keys reach, from left to right."""

from collections.abc import Sequence

from trainer.game.wagers import DEALER, Spot, Wager


def next_at_seat(spots: Sequence[Wager], marker: Spot | None, seat: int) -> Spot | None:
    """The seat's first place, or from there its next: its hands, then whatever lies beside them."""
    here: list[Spot] = [DEALER] if seat == DEALER.seat else [spot for spot in spots if spot.seat == seat]
    after = here.index(marker) + 1 if marker in here else 0
    return here[after % len(here)] if here else None


def along(spots: Sequence[Wager], marker: Spot | None, places: int) -> Spot:
    """A marker that was put where keys do not reach goes on from its seat."""
    ring: list[Spot] = [*spots, DEALER]
    start = marker if marker in ring else next((each for each in spots if marker and each.seat == marker.seat), DEALER)
    return ring[(ring.index(start) + places) % len(ring)]
