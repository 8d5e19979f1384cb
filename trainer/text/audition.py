"""What a trainee is told before a mock audition."""

from trainer.text.numbers import counted

TITLE = "Mock audition"
CONDUCT = (
    "There are no hints and no comment until the end, and the clock does not stop. You pick the seat at which "
    "play starts, and the seat at which settling starts."
)
OF_A_SHIFT = "Players buy in, colour up, come and go. Watch the limits, and call the floor if anything goes wrong."


def setting(*, rounds: int, seats: int, minutes: int, house: str, shift: bool) -> str:
    return f"{dealt(rounds=rounds, seats=seats, shift=shift)}, in {counted(minutes, 'minute')}. {house}."


def dealt(*, rounds: int, seats: int, shift: bool) -> str:
    return f"{'A shift of ' * shift}{counted(rounds, 'round')} at a table of {seats}"


def bets_dealt(bets: str) -> str:
    return f"Bets are {bets}."


def bets_not_taken(bets: str) -> str:
    return f"It does not take the standards' bets of {bets}, so you get its usual ones."


def to_pass(mark: float, *, school: str, own: bool) -> str:
    whose = f"set by {school or 'your school'}" if own else "this program's defaults"
    return (
        f"To pass, deal {mark:g}% of the rounds without a fault, and keep your median time for each "
        f"kind of step within its target. These standards are {whose}."
    )
