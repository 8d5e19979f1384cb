"""Giving a pack another house, without spoiling a round that was dealt for the old one."""

from collections.abc import Iterator

from trainer.formats.houses.reader import DEFAULT, load_house
from trainer.formats.packs.notation import write_amount
from trainer.formats.packs.reader import PackQuestion, PackRound, dealt_under
from trainer.formats.packs.soundness import flaws
from trainer.formats.problems import refusal
from trainer.formats.yaml.editing import Written, entries_of, put, put_whole, written
from trainer.game.basis import Basis
from trainer.game.house import House
from trainer.game.procedure import play_round
from trainer.game.rounds import Departure, Round
from trainer.game.scenario import Scenario, Seat, from_deck, with_suits
from trainer.game.steps import Call, Settlement, StepName, basis_of
from trainer.game.value import Value, field, replace
from trainer.teaching.packs.history import with_entries
from trainer.teaching.packs.pack_file import PackFile
from trainer.teaching.packs.reading import QUESTIONS, ROUNDS, PackReading, RowName
from trainer.teaching.packs.round_text import Keys, rewritten


class HouseChange(Value):
    """What became of the rounds, by their titles."""

    with_own: list[str] = field(default_factory=list)  # they had a house of their own already, and it is another
    staying: list[str] = field(default_factory=list)  # they do not fit, and keep the old house
    lacking_suits: list[str] = field(default_factory=list)  # they stay too, but would fit if they had suits
    with_tens: list[str] = field(default_factory=list)  # they stay too, but would fit with pictures for their 10s
    pictured: list[str] = field(default_factory=list)  # their 10s are now pictures
    redrawn: list[str] = field(default_factory=list)  # the dealer has more cards or fewer
    to_check: list[str] = field(default_factory=list)  # they have a note, and another answer or other cards
    answered: list[str] = field(default_factory=list)  # they have another answer, and no note


def rounds_with_tens(file: PackFile, name: str) -> list[str]:
    """The titles of those that the house could deal only with pictures in place of their 10s."""
    with file.folder.confined():
        house = load_house(name, file.path.parent)
    rounds = ((row.label, row.item) for row in file.reading.rounds if isinstance(row.item, PackRound))
    return [title for title, entry in rounds if not entry.own_house and _needs_pictures(entry.round, house)]


def set_house(file: PackFile, name: str, *, pictures: bool = False) -> HouseChange:
    """A question keeps the old house for the round that it shows, as its answer was written for that.

    `pictures` is whether the instructor has agreed to them in place of 10s that the house's deck lacks.
    """
    with file.folder.confined():
        house = load_house(name, file.path.parent)
    change, lacks_house = HouseChange(), file.pack.house is None and file.file.is_saved

    def edit(text: str, reading: PackReading) -> str:
        old = written(text, ("house",)) or DEFAULT
        if house != reading.pack.house:
            text = _with_questions(_with_rounds(text, reading, house, old, change, pictures), reading, house, old)
            example, keys = reading.pack.example, written(text, ("example",))
            if example and not example.own_house and isinstance(keys, dict):
                text = put(text, ("example", "house"), old)  # its caption, too, was written for that
        return put(text, ("house",), name)

    if lacks_house:
        file.file.change(lambda text: put(text, ("house",), name), reveals=True)  # its rounds are played at last
    else:
        file.change(edit)
    return change


def use_packs_house(file: PackFile, name: RowName) -> None:
    """For a round that has one of its own."""

    def edit(text: str, reading: PackReading) -> str:
        row, house = reading.row(name), reading.pack.house
        keys = written(text, row.way)
        cause = "This round does not fit the pack's house."
        if not (house and isinstance(row.item, PackRound) and isinstance(keys, dict)):
            raise refusal(file.path, cause, "Mend the round or the house first.")
        if (moved := fitted(row.item.round, house)) is None:
            raise refusal(file.path, cause, how_to_fit(row.item.round, house))
        keys.pop("house", None)
        return put_whole(text, row.way, rewritten(keys, row.item.round.scenario, moved.scenario, house))

    file.change(edit)


def fitted(round_: Round, house: House, *, pictures: bool = False) -> Round | None:
    """The same wagers, cards and requests under `house`, where the dealer may draw more or fewer.

    None if it cannot be dealt. Only with `pictures` may 10s that the house's deck lacks become pictures.
    """
    scenario = from_deck(round_.scenario, house.ranks)
    if scenario != round_.scenario and not pictures:
        return None
    if house.chips != round_.house.chips:
        scenario = replace(scenario, seats=tuple(replace(seat, stacks=()) for seat in scenario.seats))
        if any(each.stack for each in scenario.before):
            return None
    if house != round_.house:
        scenario = _without_spare_stands(play_round(house, scenario))
    as_it_is = play_round(house, scenario)
    moved = dealt_under(house, scenario) if flaws(as_it_is) else as_it_is
    return moved if moved and _refusals(moved) == _refusals(round_) else None


def _without_spare_stands(round_: Round) -> Scenario:
    """A player gives no signal on a 21 that the new house pays at once."""
    spare = {
        (note.seat, note.spot.hand, note.position) for note in round_.notes if note.departure is Departure.SPARE_STAND
    }

    def kept(seat: Seat) -> Seat:
        parts = enumerate(seat.play, 1)
        play = (
            tuple(each for n, each in enumerate(part) if (seat.number, hand, n) not in spare) for hand, part in parts
        )
        return replace(seat, play=tuple(play))

    return replace(round_.scenario, seats=tuple(map(kept, round_.scenario.seats)))


def _needs_pictures(round_: Round, house: House) -> bool:
    return _has_other_cards(round_, house) and fitted(round_, house, pictures=True) is not None


def _has_other_cards(round_: Round, house: House) -> bool:
    return from_deck(round_.scenario, house.ranks) != round_.scenario


def _needs_suits(round_: Round, house: House) -> bool:
    suited = replace(round_, scenario=with_suits(round_.scenario, house.decks))
    return fitted(suited, house) is not None


def how_to_fit(round_: Round, house: House) -> str:
    """For a round that does not."""
    if _has_other_cards(round_, house):
        return f"{house.name} has no 10s. Tap each 10, and change it to a picture."
    if _needs_suits(round_, house):
        return f"In {house.name}, a bonus or a side bet would depend on suits. Tap the cards, and give each a suit."
    return "Change what that house forbids."


def _refusals(round_: Round) -> list[object]:
    return [step.spot for step in round_.steps if step.do is StepName.REFUSE]


def has_same_answers(one: Round, other: Round) -> bool:
    def answers(round_: Round) -> object:
        gains = {step.spot: step.gain for step in round_.steps if isinstance(step, Settlement)}
        at_once = [step.spot for step in round_.steps if basis_of(step) is Basis.TWENTY_ONE]
        draws = [each.value for each in round_.dealer[2:]]
        return gains, at_once, draws, [step.call for step in round_.steps if isinstance(step, Call)]

    return answers(one) == answers(other)


def _with_rounds(
    text: str, reading: PackReading, house: House, old: Written, change: HouseChange, pictures: bool
) -> str:
    entries, changed = entries_of(written(text, (ROUNDS,))), dict[int, Written]()
    for row in reading.rounds:
        entry, keys = row.item, entries[row.position]
        if not isinstance(keys, dict):
            continue
        if not isinstance(entry, PackRound):  # under another house it might have other faults, or none
            if not keys.get("house"):
                changed[row.position] = _keeping(keys, old)
        elif keys.get("house"):
            if entry.round.house != house:
                change.with_own.append(row.label)
            elif _had_to_stay(entry.round, reading.pack.house):
                changed[row.position] = {key: value for key, value in keys.items() if key != "house"}
        elif (moved := fitted(entry.round, house, pictures=pictures)) is None:
            changed[row.position] = _keeping(keys, old)
            _why_staying(change, entry.round, house).append(row.label)
        else:
            if (new := rewritten(keys, entry.round.scenario, moved.scenario, house)) != keys:
                changed[row.position] = new
            for titles in _what_changed(change, entry, moved):
                titles.append(row.label)
    return with_entries(text, ROUNDS, changed)


def _had_to_stay(round_: Round, packs_house: House | None) -> bool:
    """If it could have gone with the pack, it was given its own house on purpose."""
    return packs_house is not None and fitted(round_, packs_house) is None


def _why_staying(change: HouseChange, round_: Round, house: House) -> list[str]:
    if _needs_pictures(round_, house):
        return change.with_tens
    return change.lacking_suits if _needs_suits(round_, house) else change.staying


def _what_changed(change: HouseChange, entry: PackRound, moved: Round) -> Iterator[list[str]]:
    was, same = entry.round, has_same_answers(entry.round, moved)
    if pictured := _has_other_cards(was, moved.house):
        yield change.pictured
    if len(moved.scenario.dealer) != len(was.scenario.dealer):
        yield change.redrawn
    if entry.note and (pictured or not same or moved.house.currency != was.house.currency):
        yield change.to_check
    elif not same:
        yield change.answered


def _with_questions(text: str, reading: PackReading, house: House, old: Written) -> str:
    entries, changed = entries_of(written(text, (QUESTIONS,))), dict[int, Written]()
    for row in reading.questions:
        question, keys = row.item, entries[row.position]
        if not (isinstance(question, PackQuestion) and isinstance(keys, dict)):
            continue
        if isinstance(shown := keys.get("round"), dict):
            changed[row.position] = keys | {"round": _keeping(shown, old)}
        elif question.amount and house.money(question.amount) != question.answer:  # it may have the old currency's sign
            changed[row.position] = keys | {"amount": write_amount(question.amount)}
    return with_entries(text, QUESTIONS, changed)


def _keeping(keys: Keys, house: Written) -> Keys:
    return keys if keys.get("house") else keys | {"house": house}
