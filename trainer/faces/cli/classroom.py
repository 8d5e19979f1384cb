"""Commands for running a class."""

import sys
from contextlib import closing
from pathlib import Path

import click

from trainer.faces.cli.root import cli, complain, say
from trainer.formats.problems import Problem, Unusable

_class_argument = click.argument("path", metavar="CLASS", type=Path)


@cli.command()
@_class_argument
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets the room's network in.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--url", default="", help="The address that students use, if it is a TLS proxy's or has its own name.")
@click.option("--max-students", type=click.IntRange(1), default=40, show_default=True, help="At the table at once.")
def serve(path: Path, host: str, port: int, url: str, max_students: int) -> None:
    """Serve a class to its students' browsers, until Ctrl+C."""
    from trainer.faces.web import addresses
    from trainer.faces.web.room import Room
    from trainer.text.numbers import counted

    try:
        from trainer.faces.web import server
    except ModuleNotFoundError as error:
        cause = f"Serving a class needs an optional part, and '{error.name}' is not installed."
        fix = """Install dealer-trainer again with [serve] after its name or folder, as in: pip install ".[serve]"."""
        raise Unusable(Problem("serve", 0, cause, fix)) from None
    if not host.strip():  # which would mean every network
        raise click.UsageError("--host is empty. Give an address, or leave it out.")
    url = url and addresses.public_origin(url)

    def ready(port: int) -> None:
        found = [url] if url else addresses.reachable_at(host, port)
        lines = [f"Serving {room.class_.title} to {counted(len(room.students), 'student')}."]
        lines.append(f"Students open: {' or '.join(found)}")
        if url:
            lines.append(f"Listening on {addresses.origin(host, port)}")
        elif addresses.is_loopback(host):
            lines.append("Only this machine can reach that. To let the room in, add --host 0.0.0.0.")
        if not addresses.is_loopback(host):
            lines.append("This is plain HTTP: others on the network can read codes and answers. Use one you trust.")
        if not room.students:
            lines.append("The roster is empty. Students who are added to it are let in without a restart.")
        elif without := len(room.students.keys() - room.codes.holders()):
            lines.append(f"No code yet: {counted(without, 'student')}. Make slips with 'dealer-trainer codes'.")
        say([*lines, "Press Ctrl+C to stop. Every answer is saved as it is given."])
        sys.stdout.flush()

    with closing(Room(path, complain)) as room:
        server.serve(server.Server(room, host, url, max_students), port, ready)
