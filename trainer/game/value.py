"""What a card, a hand, a step or a scene is made of: a frozen value with typed fields.

It is msgspec's `Struct` rather than a dataclass or a named tuple, which are several times slower to define and to make.
Starting up defines over a hundred, and a long record makes millions.
"""

from typing import TYPE_CHECKING, dataclass_transform

from msgspec import Struct, field

if TYPE_CHECKING:
    from dataclasses import replace  # it takes the same arguments, and mypy checks them against the fields
else:
    from msgspec.structs import replace

__all__ = ["Value", "field", "replace"]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value(Struct, frozen=True, gc=False):
    """Unlike a tuple, it equals only a value of its own type.

    The garbage collector passes it by, or the rounds of a full room would stop the server for half a second at a time.
    So one that holds a function, which might lead back to it, must say `gc=True`.
    """
