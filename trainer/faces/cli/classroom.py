"""Commands for running a class."""

import sys
from contextlib import closing
from pathlib import Path

import click

from trainer.faces.cli.browser import log_to_terminal, require_host
from trainer.faces.cli.root import Number, cli, say

_class_argument = click.argument("path", metavar="CLASS", type=Path)


@cli.command()
@_class_argument
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="ADDRESS",
    help="Give 0.0.0.0 to let in the other computers and phones on your network.",
)
@click.option("--port", type=Number(0, 65535), default=8000, help="Use this port, instead of 8000.")
@click.option(
    "--url",
    default="",
    metavar="ADDRESS",
    help="Give the address that students use, if it has its own name or is a TLS proxy's.",
)
@click.option(
    "--max-students", type=Number(1, 10**6), default=300, help="Let this many students in at once, instead of 300."
)
def serve(path: Path, host: str, port: int, url: str, max_students: int) -> None:
    """Let a class's students train in their browsers.

    CLASS is the class file. Press Ctrl+C to stop.
    """
    from trainer.faces.server import addresses, site
    from trainer.faces.server.class_server import ClassServer
    from trainer.faces.server.listener import raise_file_limit
    from trainer.faces.server.served_class import ServedClass
    from trainer.text.numbers import counted

    require_host(host)
    url = url and addresses.public_origin(url)

    def ready(port: int) -> None:
        found = [url] if url else addresses.reachable_at(host, port)
        lines = [f"Serving {served.class_.title} to {counted(len(served.students), 'student')}."]
        lines.append(f"Students open: {' or '.join(found)}")
        lines.append(f"Your own page: {found[0]}/instructor (for its code, add --instructor to the 'codes' command)")
        if url:
            lines.append(f"Listening on {addresses.origin(host, port)}")
        elif addresses.is_loopback(host):
            lines.append("Only this machine can reach that. To let the room in, add --host 0.0.0.0.")
        if not addresses.is_loopback(host):
            lines.append("This is plain HTTP: others on the network can read codes and answers. Use one you trust.")
        if not served.students:
            lines.append("The roster is empty. Students who are added to it are let in without a restart.")
        elif without := len(served.students.keys() - served.codes.holders()):
            lines.append(f"No code yet: {counted(without, 'student')}. Make slips with 'dealer-trainer codes'.")
        if most < min(max_students, len(served.students)):
            lines.append(f"The limit on open files allows {most} at once. To raise it, see 'ulimit -n'.")
        say([*lines, "Press Ctrl+C to stop. Every answer is saved as it is given."])
        sys.stdout.flush()

    most = raise_file_limit(max_students)
    with closing(ServedClass(path, log_to_terminal)) as served:
        site.serve(ClassServer(served, url, most).application(host), host, port, ready)
