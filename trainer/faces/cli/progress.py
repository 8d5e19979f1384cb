"""Commands on saved progress."""

import json
from pathlib import Path
from typing import Any

import click

from trainer.faces.cli.root import BAD_INPUT, cli, complain, json_option, print_json, say
from trainer.faces.cli.training import given, open_account, print_page, trainee_option
from trainer.formats.files import check_file, write_file
from trainer.formats.problems import Unusable, refusal, suggest
from trainer.pages.progress import progress_page
from trainer.storage.backup import back_up, restore_from
from trainer.storage.branches import origin
from trainer.storage.history import Day
from trainer.storage.store import FILE_NAME, Store, Trainee, named
from trainer.storage.transfer import Export, export_text, graded, is_export
from trainer.text.mistakes import MISTAKES
from trainer.text.numbers import counted
from trainer.trainee.importing import import_progress, left_with_others, whose
from trainer.trainee.progress import Progress, progress_of, seconds_by_day

_ALL_TRAINEES = "'dealer-trainer trainee' lists them all."


def known_trainee(store: Store, name: str | None) -> Trainee:
    """These commands never make a trainee: a mistyped name would look like lost progress."""
    trainee = store.find(name or "")
    require_readable(store)
    if trainee:
        return trainee
    names = [each.name for each in store.trainees()]
    fix = suggest(name or "", names, _ALL_TRAINEES) if names else "Leave out --trainee."
    raise refusal(name or "", "There is no such trainee.", fix)


def require_readable(store: Store) -> None:
    if not store.is_readable:
        require_working(store)


def require_working(store: Store) -> None:
    if store.trouble:
        raise Unusable  # the reason is printed when the account closes


@cli.command()
@trainee_option
@json_option
def progress(as_json: bool, **options: Any) -> None:
    """Show your progress in each skill.

    You see how often you are right, how fast you are, and which mistakes you make most.
    """
    with open_account({}, enrol=False, own_house=False) as account:
        account.trainee = known_trainee(account.store, given(options, "trainee"))
        if as_json:
            found, practised = progress_of(account), seconds_by_day(account.store, account.trainee)
            require_readable(account.store)
            days = [{"day": day.isoformat(), "seconds": round(seconds, 1)} for day, seconds in practised.items()]
            print_json(progress_json(found) | {"time_practised": days})
        else:
            print_page(account, progress_page)


@cli.command()
@click.argument("name", required=False)
@click.option("--student-id", default="", metavar="ID", help="Set the trainee's student id.")
@click.option("--email", default="", metavar="ADDRESS", help="Set the trainee's email address.")
def trainee(name: str | None, student_id: str, email: str) -> None:
    """Add a trainee, or change their student id or email.

    If you give no NAME, all the trainees are listed.
    """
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
    """Save a trainee's progress in a file.

    You can take FILE to another computer, or give it to an instructor.
    """

    def replaces(start: bytes) -> bool:
        return start.startswith(b"{") and is_export(start[:100])

    if file.suffix.lower() == ".pdf":
        fix = "End its name with .json. For a page to print, run 'dealer-trainer report --html' on that."
        raise refusal(file, f"Progress is exported as JSON, not as {file.suffix}.", fix)
    check_file(file, replaces)
    with open_account({}, enrol=False, own_house=False) as account:
        who = known_trainee(account.store, given(options, "trainee"))
        text, answers = export_text(account.store, who)
        require_readable(account.store)
        if not answers and not who.name and (others := account.store.trainees()):
            fix = f"Add --trainee and a name. {suggest('', [each.name for each in others], _ALL_TRAINEES)}"
            raise refusal(file, "All the saved progress belongs to trainees with names.", fix)
        if _would_lose_answers(file, text):
            fix = "Choose another name. To add those answers to this machine, use 'dealer-trainer import'."
            raise refusal(file, "This file holds answers that the new export does not.", fix)
        write_file(file, text, replaces)
        say([f"Exported {counted(answers, 'answer')} to {file}."])


def _would_lose_answers(file: Path, text: str) -> bool:
    """As it would if the file is another trainee's export, or one from another machine."""

    def answers(export: str | bytes) -> set[tuple[object, ...]]:
        rows = json.loads(export)["answers"]
        return {(origin(run), number, part, at) for run, number, part, _, _, _, at, *_ in rows}

    try:
        return not answers(file.read_bytes()) <= answers(text)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False  # none is there, or none that can be imported


@cli.command("import")
@click.argument("file", type=Path)
@click.option("--trainee", metavar="NAME", help="Add it to this trainee, instead of the one that the file names.")
def import_(file: Path, **options: Any) -> None:
    """Add the progress from a file that 'export' made.

    If you import the same FILE again, nothing is added twice.
    """
    exported, name = Export(file), given(options, "trainee")
    with open_account({}, enrol=False, own_house=False) as account:
        require_working(store := account.store)
        who = named(name, *exported.trainee[2:]) if name else exported.trainee
        if not name and (known := whose(exported, store, store.find(who.name) or Trainee())) and known.key != who.key:
            who = known
        who, added = import_progress(exported, store, who)
        require_working(store)
        to, offered = f" for {who.name}" if who.name else "", counted(graded(exported.answers), "answer")
        say([f"Added {added:,} of {offered}{to}.", *left_with_others(exported, store, who)])


@cli.command()
@click.argument("file", type=Path)
def backup(file: Path) -> None:
    """Save a copy of all your data in one file.

    FILE holds every trainee's progress, the files that you added, and each class's results and codes. You can do this
    while a class is being served.
    """
    saved = back_up(file)
    complain(saved.problems)
    say([f"The backup is saved as {file}. It holds {_contents(saved.names)}."])
    if any(name.startswith("classes/") for name in saved.names):
        say(["Class files, rosters and their packs are not in the data folder. Keep a copy of them too."])
    raise SystemExit(BAD_INPUT if saved.problems else 0)


@cli.command()
@click.argument("file", type=Path)
def restore(file: Path) -> None:
    """Put back the data that 'backup' saved.

    The data that it replaces is kept, so you can undo this. FILE may also be a copy of a data folder. First stop
    serving any class, and close other copies of the program.
    """
    names, kept = restore_from(file)
    say([f"The backup is restored. It held {_contents(names)}."])
    if kept:
        say(["What was there before is kept. To go back to it, run:", f'dealer-trainer restore "{kept}"'])


def _contents(names: list[str]) -> str:
    classes = len({Path(name).parent for name in names if name.startswith("classes/")})
    added = sum(name != FILE_NAME and not name.startswith("classes/") for name in names)
    parts = {
        "progress": FILE_NAME in names,
        counted(added, "added file"): added,
        f"the records of {classes} {'class' if classes == 1 else 'classes'}": classes,
    }
    return ", ".join(words for words, held in parts.items() if held)


def progress_json(progress: Progress) -> dict[str, Any]:
    def dated(row: Any, **more: Any) -> dict[str, Any]:
        return {**row._asdict(), "day": row.day.isoformat(), **more}

    def days(found: list[Day]) -> list[dict[str, Any]]:
        return [{"day": d.day.isoformat(), "answers": d.answers, "right": d.right, "seconds": d.seconds} for d in found]

    trainee = progress.trainee
    return {
        "trainee": {"name": trainee.name, "student_id": trainee.student_id, "email": trainee.email},
        "answers": sum(topic.answers for topic in progress.topics),
        "skills": [
            {
                "skill": t.recent.skill,
                "mastery": t.mastery,
                "answers": t.answers,
                "accuracy": t.recent.per_cent,
                "seconds": t.recent.seconds,
                "target": t.target,
                "days": days(t.days),
            }
            for t in progress.topics
        ],
        "days": days(progress.days),
        "mistakes": [{"id": mistake, "name": MISTAKES[mistake].name, "count": n} for mistake, n in progress.mistakes],
        "days_in_a_row": progress.streak.days,
        "most_days_in_a_row": progress.streak.longest,
        "sprints": [dated(best) for best in progress.bests],
        "pace": [dated(p, seconds=round(p.seconds, 1), hands_an_hour=p.hands_an_hour) for p in progress.paces],
    }
