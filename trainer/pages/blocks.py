"""What pages are made of. Blocks hold words and figures, and say nothing of pixels or columns."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from trainer.formats.files import size_in_words
from trainer.game.value import Value
from trainer.game.view import Gesture
from trainer.practice.scene import Review

# A colour. Whatever it shows is also said in words or by a sign.
Tone = Literal["", "right", "slip", "fault"]
PASS_TONES: dict[bool | None, Tone] = {True: "right", False: "fault", None: ""}  # None: there was no pass mark


class Button(Value, gc=True):
    label: str
    does: Callable[[], object]
    keys: tuple[str, ...] = ()  # the one that is shown comes first. A word is for plain mode
    detail: str = ""
    status: str = ""
    tone: Tone = ""  # of the status
    icon: str = ""
    chosen: bool | None = None  # of one of a choice
    toggles: bool = False  # it is chosen by itself, and not in place of the others
    main: bool = False
    off: bool = False  # it keeps its place, but cannot be pressed. Only a page for `Face.BROWSER` may have one


class Buttons(Value, gc=True):
    """A `lead` is the one next step, and `tiles` are the main places. `tools` need no more room than their keys.

    A face may show the detail of `rows` for only one at a time, but shows every detail of `cards`. On the instructor's
    pages, a `bar` is a line of plain buttons, and `places` are large cards.
    """

    title: str
    buttons: Sequence[Button]
    style: Literal["rows", "cards", "lead", "tiles", "tools", "switch", "bar", "places"] = "rows"
    about: str = ""


class Form(Value, gc=True):
    labels: Sequence[str]
    submit_label: str
    submit: Callable[[Sequence[str]], object]  # is given one text for each label
    values: Sequence[str] = ()  # what was typed and refused, so that it can be corrected
    required: bool = True
    longest: int = 80  # characters of a field, in a browser


class ForBrowser(Value):
    """Only a page for `Face.BROWSER` may have such a block. teach/blocks.py has more of them."""

    def is_empty(self) -> bool:
        return False


class FileChoice(ForBrowser, gc=True):
    """A button that opens the browser's file picker. A file that is dropped on the page goes to the first of these."""

    label: str
    takes: Callable[[str, bytes], object]  # is given the file's name and contents, and may raise `Unusable`
    limit: int  # bytes
    main: bool = False

    @property
    def too_large(self) -> str:
        return f"That file is too large. Choose a file of {size_in_words(self.limit)} or less."


class FileOffer(ForBrowser):
    """Buttons that share or save a file.

    A browser shares only during a tap, so the whole text is in the screen. Make it once, before the page is opened.
    """

    name: str
    text: str
    media_type: str
    about: str = ""


class Link(ForBrowser, gc=True):
    """It opens an http or https address in a new tab."""

    button: Button  # it is pressed as well
    address: str


class Banner(Value):
    """A verdict or a question, to be read at a glance."""

    headline: str
    lines: Sequence[str] = ()
    figure: str = ""
    tone: Tone = ""


class Prose(Value):
    paragraphs: Sequence[str]
    title: str = ""
    tone: Tone = ""


class Entries(Value):
    title: str
    entries: Sequence[tuple[str, str]]  # a heading, which may be empty, and its text
    beside: bool = False  # the text goes beside its heading, and not under it


class Figure(Value):
    label: str
    value: str
    note: str = ""
    tone: Tone = ""


class Figures(Value):
    title: str
    figures: Sequence[Figure]


class Meter(Value):
    label: str
    per_cent: float
    figure: str
    detail: str = ""
    badge: str = ""
    tone: Tone = ""
    trend: Sequence[float] = ()  # per cent, by day


class Meters(Value):
    title: str
    meters: Sequence[Meter]


class Column(Value):
    name: str  # such as '5 Mar'
    short_name: str
    value: float


class Chart(Value):
    title: str
    columns: Sequence[Column]
    most: float

    @property
    def span(self) -> str:
        return " to ".join(dict.fromkeys((self.columns[0].name, self.columns[-1].name)))

    def figure(self, value: float) -> str:
        return f"{value:.2g}" if value < 10 else f"{value:.0f}"


class CellKind(Value):
    name: str
    sign: str
    tone: Tone


class Grid(Value):
    title: str
    cells: Sequence[tuple[str, CellKind]]
    kinds: Sequence[CellKind]

    def labels(self, kind: CellKind) -> list[str]:
        return [label for label, each in self.cells if each == kind]


class Signals(Value):
    """Each of the players' signals, moving."""

    title: str
    gestures: Sequence[Gesture]
    explained: bool


Block = Buttons | Form | Banner | Prose | Entries | Figures | Meters | Chart | Grid | Signals | ForBrowser


class Page(Value, gc=True):
    title: str
    blocks: Sequence[Block]
    back: Button | None
    foot: Sequence[Button] = ()  # these stay in view
    subtitle: str = ""
    review: Review | None = None  # a mistake, which is drawn on the table in place of any blocks
    aside: Sequence[Block] = ()  # a browser puts these beside the others, or under them where it is narrow

    def shown(self) -> list[Block]:
        """A block with nothing in it is left out, with its title."""
        return [block for block in self.blocks if not _is_empty(block)]

    def shown_aside(self) -> list[Block]:
        return [block for block in self.aside if not _is_empty(block)]

    def buttons(self) -> Iterator[Button]:
        for block in (*self.blocks, *self.aside):
            if isinstance(block, Buttons):
                yield from block.buttons
        yield from self.foot
        if self.back:
            yield self.back

    def button_for(self, key: object) -> Button | None:
        return next((button for button in self.buttons() if key in button.keys), None)


def prose(*paragraphs: object, title: str = "", tone: Tone = "") -> Prose:
    return Prose([str(each) for each in paragraphs if each], title, tone)


def _is_empty(block: Block) -> bool:
    match block:
        case Buttons(buttons=items) | Prose(paragraphs=items) | Entries(entries=items):
            return not items
        case Figures(figures=items) | Meters(meters=items) | Chart(columns=items):
            return not items
        case ForBrowser():
            return block.is_empty()
    return False
