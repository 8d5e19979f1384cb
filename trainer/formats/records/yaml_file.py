"""A record written like a pack."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from pathlib import Path

from trainer.formats import values
from trainer.formats.files import text_of
from trainer.formats.houses.reader import load_house
from trainer.formats.packs.reader import PACK_KEYS, SCENARIO_KEYS, HouseFinder
from trainer.formats.packs.scenarios import RECORD_KEYS, read_sound_parts
from trainer.formats.packs.written_cards import names_no_card
from trainer.formats.problems import Problems, quoted
from trainer.formats.records.rounds import SAW_BREAK, RecordedRound
from trainer.formats.sheets.by_hand import AS_SAVED, ByHand, ParsedRecord
from trainer.formats.sheets.grids import Progress
from trainer.formats.unsupported import WrittenIn
from trainer.formats.yaml.fields import Fields, is_later_format, joined
from trainer.formats.yaml.tree import parse_tree, read_tree
from trainer.game.cards import UNSEEN
from trainer.game.house import House
from trainer.game.value import replace

_KEYS = (*PACK_KEYS, "staff", "table", "others")
_NOT_A_ROUNDS = dict.fromkeys(
    ("bet", "cards", "play", "insurance", "side_bets", "toke", *RECORD_KEYS),
    "It belongs to a seat: indent it under 'seats:'.",
)
_NOT_A_RECORDS = dict.fromkeys(("dealer", "seats", "rounds"), "The rounds go in a list under 'scenarios:'.")


def parsed_record(path: Path, data: bytes) -> ParsedRecord:
    """Raises `Unusable` if it is not text."""
    root = parse_tree(text_of(data, path), problems := Problems(str(path)))
    return ParsedRecord(root, problems.found)


def yaml_rounds(
    path: Path, house: House | None, problems: Problems, progress: Progress | None = None, by_hand: ByHand = AS_SAVED
) -> Iterator[RecordedRound | None]:
    """None for a round of which nothing can be read. `house` replaces the record's, but not a round's own."""
    if by_hand.data is None:
        root = read_tree(path, problems)
    else:
        parsed = by_hand.parsed or parsed_record(path, by_hand.data)
        root = parsed.root
        problems.add(*parsed.problems)
    if root is None or is_later_format(root, problems):
        return
    # The parser reads on past a syntax error by guessing, and no dealer is judged on a guess.
    mended = sorted(problem.line for problem in problems.found if not problem.warning)
    record = Fields(root, "a record", _KEYS, problems, _NOT_A_RECORDS)
    houses = HouseFinder(path.parent, problems)
    house = house or houses.of(record, load_house())
    staff, table = record.one_line("staff"), record.one_line("table")
    all_partial = record.value("others", values.yes_no)
    nodes = record.entries("scenarios", "[{dealer: 10 7, seats: [{bet: 10, cards: 10 8, paid: 10}]}]")
    names: dict[str, int] = {}
    for position, node in enumerate(nodes, 1):
        errors = problems.errors
        fields = Fields(node, "a round", SCENARIO_KEYS, problems, _NOT_A_ROUNDS, place=WrittenIn.ROUND)
        name = fields.one_line("id") or fields.one_line("title")
        if name in names:
            cause = f"{quoted(name)} is already used on line {names[name]}."
            problems.error(node.line, cause, "Change one of them, or give each its own 'id'.")
        elif name:
            names[name] = node.line
        here = houses.of(fields, house)
        written = read_sound_parts(fields, here)
        observed = {number: _observed_text(seat) for number, seat in written.seats.items()}
        others = fields.value("others", values.yes_no)
        own_staff, own_table, time = fields.one_line("staff"), fields.one_line("table"), fields.one_line("time")
        after = bisect_left(mended, node.line)
        guessed = after < len(mended) and (position == len(nodes) or mended[after] < nodes[position].line)
        if here and not guessed:
            scenario = written.scenario
            yield RecordedRound(
                name=name or str(position),
                house=here,
                scenario=replace(scenario, dealer=scenario.dealer or (UNSEEN,)),
                observed=observed,
                places=written,
                staff=own_staff or staff,
                table=own_table or table,
                time=time,
                own_house=fields.node("house") is not None,
                others=bool(all_partial if others is None else others),
                whole=problems.errors == errors and bool(scenario.dealer and scenario.seats),
                either_up=names_no_card(_as_text(fields, "dealer", " ")),
            )
        else:
            yield None
        if progress and not position % 512:
            progress(position / len(nodes))


def _observed_text(seat: Fields) -> Mapping[str, str]:
    text = {key: seat.value(key, str.strip, join=SAW_BREAK if key == "saw" else " / ") or "" for key in RECORD_KEYS}
    return text | {"cards": _as_text(seat, "cards", " "), "play": _as_text(seat, "play", ", ")}


def _as_text(fields: Fields, key: str, join: str) -> str:
    """Of a value that has been read already, so that its problems have been told."""
    value = node.value if (node := fields.node(key)) else ""
    if isinstance(value, list) and all(isinstance(item.value, str) for item in value):
        return joined(value, join)
    return value if isinstance(value, str) else ""
