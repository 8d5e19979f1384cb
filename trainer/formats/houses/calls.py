"""A house's `calls`, `approvals` and `remedies`."""

from functools import partial

from trainer.formats import values
from trainer.formats.packs.notation import write_amount
from trainer.formats.problems import BadValue, Problems, quoted
from trainer.formats.yaml.fields import Fields, joined
from trainer.formats.yaml.tree import Node
from trainer.game.floor import FROM_AN_AMOUNT, CallId, Mishap
from trainer.game.money import Money

_CALLS = tuple(call for call in CallId if call is not CallId.FLOOR)


def _is_none(node: Node) -> bool:
    return not node.value or (isinstance(node.value, str) and values.is_nothing(node.value))


def read_calls(node: Node, currency: str, problems: Problems) -> tuple[tuple[CallId, Money], ...]:
    if _is_none(node):
        return ()
    fields = Fields(node, "the calls", dict.fromkeys((*map(values.name_of, _CALLS), "color_up")), problems)
    fields.nodes = {name.replace("color", "colour"): each for name, each in fields.nodes.items()}
    least = {call: fields.value(values.name_of(call), partial(_least, call, currency)) for call in _CALLS}
    return tuple((call, amount) for call, amount in least.items() if amount is not None)


def _least(call: CallId, currency: str, text: str) -> Money | None:
    """None for a call that is switched off. `yes` is any amount."""
    if (wanted := values.maybe_yes_no(text)) is not None:
        return 0 if wanted else None
    if call not in FROM_AN_AMOUNT:
        raise BadValue(f"{quoted(text)} says nothing about {call}, which takes no amount.", "Write yes or no.")
    return values.positive_amount(text, currency)


def write_calls(calls: tuple[tuple[CallId, Money], ...]) -> dict[str, str]:
    return {str(call): write_amount(least) if least else "yes" for call, least in calls}


def read_approvals(node: Node, _: str, problems: Problems) -> tuple[CallId, ...]:
    if isinstance(node.value, dict):
        problems.error(node.line, "'approvals' is not a list of calls.", "Write it like 'colour-up, side-bet-win'.")
    if _is_none(node) or isinstance(node.value, dict):
        return ()
    named = set()
    for name in (node.value if isinstance(node.value, str) else joined(node.value, ",")).split(","):
        try:
            named |= {values.one_of(name.strip().replace("color", "colour"), _CALLS)} if name.strip() else set()
        except BadValue as error:
            problems.error(node.line, error.cause, error.fix)
    return tuple(call for call in _CALLS if call in named)


def read_remedies(node: Node, _: str, problems: Problems) -> tuple[tuple[Mishap, str], ...]:
    if _is_none(node):
        return ()
    fields = Fields(node, "the remedies", dict.fromkeys(map(values.name_of, Mishap)), problems)
    return tuple((what, words) for what in Mishap if (words := fields.one_line(values.name_of(what))))
