"""One round of a pack, as the round editor sees it, with its title and its note."""

from trainer.formats.houses.reader import house_at, load_house
from trainer.formats.packs.reader import PackRound
from trainer.formats.problems import Problems, refusal
from trainer.formats.yaml.editing import Written, insert, put, put_whole, written
from trainer.game.house import House
from trainer.game.scenario import Scenario
from trainer.teaching.packs.history import asked_alike, new_id, with_ids
from trainer.teaching.packs.houses import fitted, how_to_fit
from trainer.teaching.packs.pack_file import PackFile, one_line
from trainer.teaching.packs.reading import ROUNDS, PackReading, PackRow, RowName
from trainer.teaching.packs.round_text import Keys, dealt_keys, node_of, rewritten
from trainer.teaching.packs.titles import free_title, is_made_for, made_title


class PackSlot:
    """With no `name` it is a new round, which goes at the end once it is whole. A faulty one is dealt afresh."""

    def __init__(self, file: PackFile, name: RowName | None = None, own_house: "Written | None" = None) -> None:
        self.file, self.name = file, name
        self._first_keys: Keys = {"house": own_house} if own_house else {}  # of a round that is not in the file yet

    @property
    def row(self) -> PackRow | None:
        return self.file.reading.find(self.name)

    @property
    def entry(self) -> PackRound | None:
        return _entry_of(self.row)

    @property
    def house(self) -> House:
        if entry := self.entry:
            return entry.round.house
        return self._house_in(self._keys(self.file.file.text, self.row)) or self.file.house

    @property
    def title(self) -> str:
        return row.words if (row := self.row) else _text(self._first_keys, "title")

    @property
    def note(self) -> str:
        return entry.written_note if (entry := self.entry) else _text(self._keys(self.file.file.text, self.row), "note")

    def saved(self) -> Scenario | None:
        return entry.round.scenario if (entry := self.entry) and self.file.file.is_saved else None

    def save(self, scenario: Scenario) -> None:
        name = self.name

        def edit(text: str, reading: PackReading) -> str:
            nonlocal name
            row = reading.find(self.name)
            if row and (entry := _entry_of(row)):
                return _with_round(text, reading, row, entry, scenario)
            if reading.pack.house is None and not self._house_in(self._keys(text, row)):
                raise refusal(self.file.path, "The pack's house cannot be read.", "Choose a house for the pack first.")
            is_its_own = row and not row.name.repeat and row.name.key not in (each.key for each in reading.pack.entries)
            name = row.name if row and is_its_own else RowName(ROUNDS, new_id("round"))
            keys = self._afresh(self._keys(text, row), name, scenario, reading)
            return put_whole(text, row.way, keys) if row else insert(text, (ROUNDS,), len(reading.rounds), keys)

        self.file.change(edit)
        self.name = name

    @property
    def is_alone(self) -> bool:
        """Whether the pack has no other round, and no question."""
        reading = self.file.reading
        return len(reading.rounds) == (1 if self.row else 0) and not reading.questions

    def set_own_house(self, name: str) -> None:
        """Raises `Unusable` if the round is saved and does not fit that house."""

        def edit(text: str, reading: PackReading) -> str:
            if (row := reading.find(self.name)) is None:
                self._first_keys["house"] = name
                return text
            keys = self._keys(text, row) | {"house": name}
            if (entry := _entry_of(row)) and (house := self._house_in(keys)):
                if (moved := fitted(entry.round, house)) is None:
                    cause = f"This round does not fit {house.name}."
                    raise refusal(self.file.path, cause, f"{how_to_fit(entry.round, house)} Or choose another house.")
                keys = rewritten(keys, entry.round.scenario, moved.scenario, house)
            return put_whole(text, row.way, keys)

        self.file.change(edit)

    def set_title(self, typed: str) -> None:
        """With none, it has the one that is made for it again."""
        title = one_line(typed)

        def edit(text: str, reading: PackReading) -> str:
            if (row := reading.find(self.name)) is None:
                self._first_keys["title"] = title
                return text
            entry = _entry_of(row)
            made = entry and _free(made_title(entry.round.scenario), reading, row)
            return _with_title(text, reading, row, title or made or "")

        self.file.change(edit)

    def set_note(self, note: str) -> None:
        def edit(text: str, reading: PackReading) -> str:
            if row := reading.find(self.name):
                return put(text, (*row.way, "note"), note or None)
            self._first_keys["note"] = note
            return text

        self.file.change(edit)

    def _keys(self, text: str, row: PackRow | None) -> Keys:
        found = written(text, row.way) if row else self._first_keys
        return found if isinstance(found, dict) else {}

    def _house_in(self, keys: Keys) -> House | None:
        with self.file.folder.confined():
            return house_at(node_of(keys["house"]), self.file.path.parent, Problems("")) if keys.get("house") else None

    def _afresh(self, old: Keys, name: RowName, scenario: Scenario, reading: PackReading) -> Keys:
        """Of a faulty round, only what cannot be the fault is kept."""
        title = _text(old, "title") or _free(made_title(scenario), reading, None)
        own_house = self._house_in(old)
        keys: Keys = {
            "title": title,
            "id": name.key,
            "note": _text(old, "note"),
            "house": old["house"] if own_house else "",
        }
        dealt = dealt_keys(scenario, own_house or reading.pack.house or load_house())
        return {key: value for key, value in keys.items() if value} | dealt


def _entry_of(row: PackRow | None) -> PackRound | None:
    return row.item if row and isinstance(row.item, PackRound) else None


def _text(keys: Keys, key: str) -> str:
    return value if isinstance(value := keys.get(key), str) else ""


def _free(title: str, reading: PackReading, row: PackRow | None) -> str:
    return free_title(title, (each.words for each in reading.rounds if each is not row))


def _with_round(text: str, reading: PackReading, row: PackRow, entry: PackRound, scenario: Scenario) -> str:
    old = entry.round.scenario
    if scenario == old or not isinstance(keys := written(text, row.way), dict):
        return text
    keys = rewritten(keys, old, scenario, entry.round.house)
    if is_made_for(row.words, old) and not is_made_for(row.words, scenario):
        keys |= {"title": _free(made_title(scenario), reading, row), "id": keys["id"] if row.has_id else row.name.key}
    return put_whole(text, row.way, keys)


def _with_title(text: str, reading: PackReading, row: PackRow, title: str) -> str:
    if title == row.words:
        return text
    named = {"title": title or None} | ({} if row.has_id or row.name.repeat else {"id": row.name.key})
    return put(with_ids(text, asked_alike(reading)), row.way, named)
