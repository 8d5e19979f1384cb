"""What a house says in place of a call's usual words."""

import re

from trainer.formats import values
from trainer.formats.problems import Problems, quoted
from trainer.formats.yaml.fields import Fields, is_none
from trainer.formats.yaml.tree import Node
from trainer.game.floor import CallId
from trainer.game.house import House
from trainer.text.pit import USUAL_WORDS

LONGEST_CALL = 30  # letters
_KEYS = {values.name_of(call): call for call in CallId}


def read_call_words(node: Node, _: str, problems: Problems) -> tuple[tuple[CallId, str], ...]:
    if is_none(node):
        return ()
    if not isinstance(node.value, dict):
        fix = "Put each call on its own line under it, like 'checks-play: Black action'."
        problems.error(node.line, "'call_words' does not say which call the words are for.", fix)
        return ()
    fields = Fields(node, "the calls' words", _KEYS, problems)
    own = {call: words for key, call in _KEYS.items() if (words := fields.one_line(key))}
    taken = {_as_heard(words): words for call, words in USUAL_WORDS.items() if call not in own}
    for call, words in own.items():
        line, heard = fields.line_of(values.name_of(call)), _as_heard(words)
        if len(words) > LONGEST_CALL:
            problems.error(line, "These words are too long for a call.", f"Keep them to {LONGEST_CALL} letters.")
        elif not any(map(str.isalpha, words)) or values.maybe_yes_no(words) is not None:
            fix = "Write what the dealer says, such as Black action."
            problems.error(line, f"{quoted(words)} is not the words of a call.", fix)
        elif heard in taken:
            fix = "Give each call its own words, so that a trainee can tell them apart."
            problems.error(line, f"Another call already has the words {quoted(taken[heard])}.", fix)
        taken[heard] = words
    return tuple(own.items())


def _as_heard(words: str) -> str:
    return " ".join(re.findall(r"\w+", values.plain(words).replace("color", "colour")))


def warn_of_unused_words(house: House, node: Node, problems: Problems) -> None:
    """No error, as a house may stop making a call for a while and keep its words."""
    for call, words in house.call_words:
        if call not in house.call_list:
            entry = node.value.get(values.name_of(call), node) if isinstance(node.value, dict) else node
            cause = f"{quoted(words)} is for the call {quoted(USUAL_WORDS[call])}, which this house does not make."
            problems.warn(entry.line, cause, "Add it to the house's calls, or take these words out.")
