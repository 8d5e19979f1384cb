"""The `--bets` option."""

from typing import TYPE_CHECKING

import click

from trainer.formats.problems import BadValue

if TYPE_CHECKING:
    from trainer.formats.bets import BetRange
    from trainer.game.house import House

_BETWEEN = ("to", "-", "–", "—")

bets_option = click.option("--bets", metavar="FROM-TO", help="The smallest and the largest bet, such as 15-95.")


class TakesBets(click.Command):
    """A command for which `--bets 15 to 95` needs no quotes."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if "--bets" in args:
            at = args.index("--bets") + 1
            words = args[at : at + 3]
            if len(words) == 3 and words[1].lower() in _BETWEEN:
                args = [*args[:at], " ".join(words), *args[at + 3 :]]
        return super().parse_args(ctx, args)


def chosen_bets(text: str | None, house: "House") -> "BetRange | None":
    from trainer.formats.bets import read_bets

    try:
        return None if text is None else read_bets(text, house)
    except BadValue as error:
        # A shell passes $15-$95 on as 5-5.
        shell = " If you typed $ signs, leave them out: the command line drops what follows one."
        said = f"{error.cause} {error.fix}{shell * ('$' not in str(text))}"
        raise click.BadParameter(said, param_hint="--bets") from None
