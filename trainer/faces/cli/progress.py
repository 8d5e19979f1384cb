"""Commands on saved progress."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from trainer.faces.cli.root import BAD_INPUT, cli, complain, json_option, print_json, say
from trainer.faces.cli.training import given, open_account, trainee_option
from trainer.formats.problems import Problem, Unusable, suggest

if TYPE_CHECKING:
    from trainer.storage.store import Store, Trainee

_ALL_TRAINEES = "'dealer-trainer trainee' lists them all."


def known_trainee(store: "Store", name: str | None) -> "Trainee":
    """These commands never make a trainee: a mistyped name would look like lost progress."""
    trainee = store.find(name or "")
    require_readable(store)
    if trainee:
        return trainee
    names = [each.name for each in store.trainees()]
    fix = suggest(name or "", names, _ALL_TRAINEES) if names else "Leave out --trainee."
    raise Unusable(Problem(name or "", 0, "There is no such trainee.", fix))


def require_readable(store: "Store") -> None:
    if not store.is_readable:
        require_working(store)


def require_working(store: "Store") -> None:
    if store.trouble:
        raise Unusable  # the reason is printed when the account closes


@cli.command()
@trainee_option
@json_option
def progress(as_json: bool, **options: Any) -> None:
    """Show mastery and speed by skill, trends, and the most frequent mistakes."""
    from trainer.reports.progress import progress_json, progress_lines

    with open_account({}, enrol=False, own_house=False) as account:
        account.trainee = known_trainee(account.store, given(options, "trainee"))
        found = account.progress()
        require_readable(account.store)
        if as_json:
            print_json(progress_json(found))
        else:
            say([f"Progress: {account.trainee.label}", "", *(line for line, _ in progress_lines(found))])


@cli.command()
@click.argument("name", required=False)
@click.option("--student-id", default="", metavar="ID")
@click.option("--email", default="", metavar="ADDRESS")
def trainee(name: str | None, student_id: str, email: str) -> None:
    """Add a trainee, or change their student id or email. With no NAME, list them all."""
    from trainer.storage.store import named

    if not (name or "").strip() and (student_id or email):
        raise click.UsageError("Give the trainee's NAME too.")
    with open_account({}, enrol=False, own_house=False) as account:
        if name and name.strip():
            listed = [account.store.enrol(named(name, student_id, email))]
            require_working(account.store)
        else:
            listed = account.store.trainees()
            require_readable(account.store)
        say(["  ".join(filter(None, each[1:])) for each in listed] or ["There are no named trainees."])


@cli.command()
@click.argument("file", type=Path)
@trainee_option
def export(file: Path, **options: Any) -> None:
    """Write a trainee's progress to FILE, to take to another machine or hand to an instructor."""
    from trainer.formats.output import check_file, write_file
    from trainer.storage.transfer import export_text, is_export

    def replaces(start: bytes) -> bool:
        return start.startswith(b"{") and is_export(start[:100])

    if file.suffix.lower() == ".pdf":
        fix = "End its name with .json. For a page to print, run 'dealer-trainer report --html' on that."
        raise Unusable(Problem(str(file), 0, f"Progress is exported as JSON, not as {file.suffix}.", fix))
    check_file(file, replaces)
    with open_account({}, enrol=False, own_house=False) as account:
        who = known_trainee(account.store, given(options, "trainee"))
        text, answers = export_text(account.store, who)
        require_readable(account.store)
        if not answers and not who.name and (others := account.store.trainees()):
            fix = f"Add --trainee and a name. {suggest('', [each.name for each in others], _ALL_TRAINEES)}"
            raise Unusable(Problem(str(file), 0, "Nothing is saved without a name.", fix))
        if _would_lose_answers(file, text):
            fix = "Choose another name. To add those answers to this machine, use 'dealer-trainer import'."
            raise Unusable(Problem(str(file), 0, "This file holds answers that the new export does not.", fix))
        write_file(file, text, replaces)
        say([f"Exported {answers:,} answers to {file}."])


def _would_lose_answers(file: Path, text: str) -> bool:
    """As it would if the file is another trainee's export, or one from another machine."""
    import json

    def answers(export: str | bytes) -> set[tuple[object, ...]]:
        return {tuple(row[:3]) for row in json.loads(export)["answers"]}  # the run, the number and the part

    try:
        return not answers(file.read_bytes()) <= answers(text)
    except (OSError, ValueError, LookupError, TypeError, RecursionError):  # none is there, or none that can be imported
        return False


@cli.command("import")
@click.argument("file", type=Path)
@click.option("--trainee", metavar="NAME", help="Add it to this trainee, rather than the one named in the file.")
def import_(file: Path, **options: Any) -> None:
    """Add the progress in an exported FILE. Importing it again adds nothing."""
    from trainer.storage.store import named
    from trainer.storage.transfer import Export, graded

    exported, name = Export(file), given(options, "trainee")
    with open_account({}, enrol=False, own_house=False) as account:
        require_working(account.store)
        who, added = exported.add_to(account.store, named(name, *exported.trainee[2:]) if name else None)
        require_working(account.store)
        say([f"Added {added:,} of {graded(exported.answers):,} answers{f' for {who.name}' * bool(who.name)}."])


@cli.command()
@click.argument("file", type=Path)
def backup(file: Path) -> None:
    """Save the whole data folder as FILE: every trainee's progress, what was added, and classes' results and codes.

    It is safe while a class is being served.
    """
    from trainer.storage.backup import back_up

    saved = back_up(file)
    complain(saved.problems)
    say([f"Saved as {file}: {_contents(saved.names)}."])
    if any(name.startswith("classes/") for name in saved.names):
        say(["Class files, rosters and their packs are not in the data folder. Keep a copy of them too."])
    raise SystemExit(BAD_INPUT if saved.problems else 0)


@cli.command()
@click.argument("file", type=Path)
def restore(file: Path) -> None:
    """Put back what 'backup' saved. What it replaces is kept, so it can be undone.

    FILE may also be a copy of a data folder. Stop serving first, and close other copies of the program.
    """
    from trainer.storage.backup import restore_from

    names, kept = restore_from(file)
    say([f"Restored {_contents(names)}."])
    if kept:
        say(["What was there before is kept. To go back to it, run:", f'dealer-trainer restore "{kept}"'])


def _contents(names: list[str]) -> str:
    from trainer.storage.store import FILE_NAME
    from trainer.text.numbers import counted

    classes = len({Path(name).parent for name in names if name.startswith("classes/")})
    added = sum(name != FILE_NAME and not name.startswith("classes/") for name in names)
    parts = ["progress"] * (FILE_NAME in names) + [counted(added, "added file")] * bool(added)
    return ", ".join(parts + [f"the records of {classes} {'class' if classes == 1 else 'classes'}"] * bool(classes))
