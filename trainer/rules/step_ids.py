"""Names for a round's steps that can be saved: a new kind of step, added to the procedure, changes none of them."""

from collections import Counter

from trainer.rules.steps import Round


def step_ids(round_: Round) -> list[str]:
    """'hit 3.1', 'hit 3.1 #2', 'take 3 insurance', 'draw': what is done, to which wager, and which time."""
    seen: Counter[str] = Counter()
    ids = []
    for step in round_.steps:
        wager = f" {step.seat}.{step.hand.number}" if step.hand else f" {step.seat} insurance" if step.seat else ""
        name = step.do + wager
        seen[name] += 1
        ids.append(name if seen[name] == 1 else f"{name} #{seen[name]}")
    return ids
