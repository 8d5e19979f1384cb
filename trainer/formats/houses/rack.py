"""A house's `chips`."""

from trainer.formats import values
from trainer.formats.packs.notation import write_amount
from trainer.formats.problems import BadValue, Problems, quoted, suggest
from trainer.formats.yaml.tree import Node
from trainer.game.chips import COLOURS, drawn_as
from trainer.game.house import Chip

_MOST_CHIPS = 16


def read_rack(node: Node, currency: str, problems: Problems) -> tuple[Chip, ...] | None:
    if not node.value:
        return None
    if not isinstance(node.value, dict) or len(node.value) > _MOST_CHIPS:
        fix = f"Write up to {_MOST_CHIPS} chips under it, each on its own line like '25: green'."
        problems.error(node.line, "'chips' is not a rack.", fix)
        return ()
    rack: dict[int, str] = {}
    for entry in node.value.values():
        try:
            value = values.positive_amount(str((entry.key or entry).value), currency)
            if value in rack:
                raise BadValue(f"The {write_amount(value)} chip is listed twice.", "Keep one of them.")
            if not isinstance(entry.value, str) or not values.plain(entry.value):
                raise BadValue(f"The {write_amount(value)} chip has no colour.", "Name one, as in '25: green'.")
            rack[value] = " ".join(values.plain(entry.value).split()).removesuffix(".")
            if not drawn_as(rack[value]):  # no error, as the colour changes no step and saved rounds may hold it
                cause = f"The colour {quoted(rack[value])} cannot be drawn, so the {write_amount(value)} chip is grey."
                problems.warn(entry.line, cause, suggest(rack[value], COLOURS))
        except BadValue as error:
            problems.error(entry.line, error.cause, error.fix)
    return tuple(Chip(*chip) for chip in sorted(rack.items()))


def write_rack(chips: tuple[Chip, ...]) -> dict[str, str]:
    return {write_amount(chip.value): chip.colour for chip in chips}
