"""The one place that decides a pass: the terms of an attempt, what came of it, and the verdict on the two."""

import json
from typing import Annotated, NamedTuple, TypeVar

import msgspec

from trainer.formats.problems import CONTROL

# What a saved value is checked against as it is read
_Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]
_Figure = Annotated[float, msgspec.Meta(ge=0, le=10**9)]
SPRINT_SECONDS, SPRINT_ACCURACY = 60, 90


def per_cent(part: int, whole: int) -> int:
    """Rounded down, so that 100 is perfect and a near miss never reads as the pass mark."""
    return 100 * part // whole if whole else 0


class Terms(NamedTuple):
    """What an attempt was sat under. None is a term that does not apply to it."""

    length: _Count | None = None  # in rounds and questions
    seconds: _Count | None = None  # a time limit
    pass_mark: _Figure | None = None
    level: _Count | None = None
    seats: _Count | None = None
    bets: str | None = None  # such as "15-95"
    targets: dict[str, _Figure] | None = None  # in seconds, by topic
    school: str | None = None  # who set the standards, if they are not the defaults. It may have no name


class Pace(NamedTuple):
    topic: str
    seconds: _Figure  # the median, to the hundredth, as a target is
    target: _Figure

    @property
    def met(self) -> bool:
        return self.seconds <= self.target


class Tally(NamedTuple):
    """What came of an attempt's rounds and questions. Each is clean, hinted, unfinished, or else has a fault."""

    clean: _Count
    out_of: _Count
    hinted: _Count = 0  # right, but only with a hint
    unfinished: _Count = 0  # with no fault when time ran out, or the instructor closed the attempt
    paces: tuple[Pace, ...] = ()  # where a pass needs them
    cut_short: bool = False  # even if only in a round that already had a fault
    seconds: _Figure | None = None  # on the clock at the end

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


_Saved = TypeVar("_Saved", Terms, Tally)


def write_fields(saved: Terms | Tally) -> str:
    return json.dumps(saved._asdict(), separators=(",", ":"))


def read_terms(text: str) -> Terms:
    terms = _read_fields(text, Terms)
    if CONTROL.search(f"{terms.bets}{terms.school}"):
        raise ValueError("not saved terms")
    return terms


def read_tally(text: str) -> Tally:
    return _read_fields(text, Tally)


def _read_fields(text: str, kind: type[_Saved]) -> _Saved:
    """Raises ValueError on anything that `write_fields` would not have written. A missing field has its default."""
    try:
        fields = kind._field_defaults | msgspec.json.decode(text, type=dict)
        return msgspec.convert([fields.get(name) for name in kind._fields], kind)
    except msgspec.MsgspecError as error:
        raise ValueError("not saved fields") from error


def sprint_score(clean: int, out_of: int) -> int:
    """Accuracy comes before speed, so guessing fast earns nothing."""
    return clean if 100 * clean >= SPRINT_ACCURACY * out_of else 0
