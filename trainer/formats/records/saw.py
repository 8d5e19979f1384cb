"""What an observer writes under `saw`: the ids of mistakes, and remarks in their own words."""

import re

from trainer.audit.checking import SEEABLE
from trainer.formats import values
from trainer.formats.problems import BadValue, nearest, quoted
from trainer.game.value import Value
from trainer.grading.mistakes import Mistake

_BREAK = re.compile(r"([,;/\n])")
_NOTHING = ("", "none", "nothing", "n/a", "-")
_LONGEST_ID = max(name.count("-") for name in SEEABLE) + 1  # words
_NEAR = 0.85


class SawEntries(Value):
    mistakes: tuple[Mistake, ...] = ()
    remarks: tuple[str, ...] = ()
    near_misses: tuple[BadValue, ...] = ()


def _as_id(text: str) -> str:
    return values.name_of(text).replace("_", "-").rstrip(".!")


def saw(texts: tuple[str, ...]) -> SawEntries:
    """A remark runs on over its commas, up to the next id."""
    mistakes: list[Mistake] = []
    remarks: list[str] = []
    near_misses: list[BadValue] = []
    for text in texts:
        remarks.append("")
        pieces = _BREAK.split(text)
        for mark, phrase in zip(["", *pieces[1::2]], pieces[::2], strict=True):
            ids, rest = _ids_and_rest(phrase)
            mistakes += map(Mistake, ids)
            near_misses += _near_misses(rest)
            if ids:
                remarks += [rest, ""]
            else:
                remarks[-1] += mark + phrase
    tidied = (" ".join(remark.split()).strip(",;/ ") for remark in remarks)
    return SawEntries(
        tuple(mistakes), tuple(each for each in tidied if _as_id(each) not in _NOTHING), tuple(near_misses[:3])
    )


def _ids_and_rest(phrase: str) -> tuple[list[str], str]:
    """'no offer' is `no-offer`. Among other words only an id's own spelling is: 'no offer of a drink' is a remark."""
    words = phrase.split()
    if (ids := _only_ids(words)) is not None:
        return ids, ""
    own = [at for at, word in enumerate(words) if "-" in _as_id(word) and _as_id(word) in SEEABLE]
    rest = [at for at in range(len(words)) if at not in own]
    return [_as_id(words[at]) for at in own], " ".join(words[rest[0] : rest[-1] + 1])


def _only_ids(words: list[str]) -> list[str] | None:
    ids, at = [], 0
    while at < len(words):
        runs = ((n, _as_id(" ".join(words[at : at + n]))) for n in range(_LONGEST_ID, 0, -1))
        length, name = next((run for run in runs if run[1] in SEEABLE), (0, ""))
        if not length:
            return None
        ids.append(name)
        at += length
    return ids


def _near_misses(rest: str) -> list[BadValue]:
    hyphened = [word for word in rest.split() if "-" in word and _as_id(word) not in SEEABLE]
    return [
        BadValue(f"{quoted(text)} is not the id of a mistake, and is kept as a remark.", f"Did you mean '{meant}'?")
        for text in hyphened[:10] or [rest]
        if text and (meant := nearest(_as_id(text), SEEABLE, _NEAR))
    ]
