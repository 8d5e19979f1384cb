"""The one place that decides a pass: the terms of an attempt, what came of it, and the verdict on the two."""

import json
from typing import Any, NamedTuple

from trainer.formats.problems import CONTROL

_MOST = 10**9  # a saved figure beyond this is no count and no time


def per_cent(part: int, whole: int) -> int:
    """Rounded down, so that 100 is perfect and a near miss never reads as the pass mark."""
    return 100 * part // whole if whole else 0


class Terms(NamedTuple):
    """What an attempt was sat under. None is a term that does not apply to it."""

    length: int | None = None  # in rounds and questions
    seconds: int | None = None  # a time limit
    pass_mark: float | None = None
    level: int | None = None
    seats: int | None = None
    bets: str | None = None  # such as "15-95"


class Pace(NamedTuple):
    topic: str
    seconds: float  # the median, to the hundredth, as a target is
    target: float

    @property
    def met(self) -> bool:
        return self.seconds <= self.target


class Tally(NamedTuple):
    """What came of an attempt's rounds and questions. Each is clean, hinted, unfinished, or else has a fault."""

    clean: int
    out_of: int
    hinted: int = 0  # right, but only with a hint
    unfinished: int = 0  # with no fault when time ran out, or the instructor closed the attempt
    paces: tuple[Pace, ...] = ()  # where a pass needs them
    cut_short: bool = False  # even if only in a round that already had a fault

    @property
    def faulty(self) -> int:
        return max(self.out_of - self.clean - self.hinted - self.unfinished, 0)

    @property
    def per_cent(self) -> int:
        return min(max(per_cent(self.clean, self.out_of), 0), 100)


class Verdict(NamedTuple):
    tally: Tally
    mark: float | None
    closed: bool = False  # by the instructor

    @property
    def under_mark(self) -> bool:
        """Exactly on the mark is enough. An attempt with nothing in it reaches no mark."""
        clean, out_of = self.tally.clean, self.tally.out_of
        return self.mark is not None and (out_of <= 0 or clean * 10_000 < round(self.mark * 100) * out_of)

    @property
    def too_slow(self) -> list[Pace]:
        return [pace for pace in self.tally.paces if not pace.met]

    @property
    def passed(self) -> bool | None:
        """None where there is no mark."""
        return None if self.mark is None else not (self.under_mark or self.too_slow)

    @property
    def cut_short(self) -> bool:
        return self.tally.cut_short or self.tally.unfinished > 0

    @property
    def done(self) -> bool:
        """Passed; or, where there is no mark, dealt to its end."""
        return not self.cut_short if self.passed is None else self.passed


def write_fields(saved: Terms | Tally) -> str:
    return json.dumps(saved._asdict(), separators=(",", ":"))


def read_terms(text: str) -> Terms:
    """Raises ValueError on anything that `write_fields` would not have written."""
    kinds = (int, int, float, int, int, str)
    values = zip(_values(text, Terms._fields), kinds, strict=True)
    return Terms(*(None if value is None else _checked(value, kind) for value, kind in values))


def read_tally(text: str) -> Tally:
    """Raises ValueError on anything that `write_fields` would not have written."""
    *counts, paces, cut_short = _values(text, Tally._fields)
    clean, out_of, hinted, unfinished = (_checked(count, int) for count in counts)
    try:
        read = [Pace(_checked(topic, str), _checked(time, float), _checked(aim, float)) for topic, time, aim in paces]
    except TypeError:
        raise ValueError("not saved paces") from None
    return Tally(clean, out_of, hinted, unfinished, tuple(read), cut_short is True)


def _values(text: str, names: tuple[str, ...]) -> list[Any]:
    data = json.loads(text)
    if not isinstance(data, dict):
        raise ValueError("not saved fields")
    return [data.get(name) for name in names]


def _checked(value: Any, kind: type) -> Any:
    if kind is str:
        sound = isinstance(value, str) and not CONTROL.search(value)
    else:
        sound = type(value) in (int, kind) and 0 <= value <= _MOST
    if not sound:
        raise ValueError("not a saved value")
    return value
