"""The limits on what a command's fields may hold."""

from typing import Annotated
from unicodedata import category

from msgspec import Meta, UnsetType

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.reporting import Value
from dungeonlog.core.engine.text.languages import tr

# PostgreSQL and C strings cannot hold a NUL.
NO_NUL = r"^[^\x00]*$"
Name = Annotated[str, Meta(min_length=1, max_length=80, pattern=NO_NUL)]
Reason = Annotated[str, Meta(min_length=1, max_length=2_000, pattern=NO_NUL)]
Phrase = Annotated[str, Meta(max_length=256, pattern=NO_NUL)]
Tags = Annotated[
    tuple[Annotated[str, Meta(min_length=1, max_length=40, pattern=NO_NUL)], ...],
    Meta(max_length=8),
]
Version = Annotated[int, Meta(ge=1, lt=2**31)]
SeatNumber = Annotated[int, Meta(ge=0, le=63)]


def require_words(field: str, text: str | None) -> None:
    if text is not None and all(category(c) in ("Zs", "Zl", "Zp", "Cc", "Cf") for c in text):
        raise Refusal(
            Code.MALFORMED_REQUEST, tr("The `{field}` is blank. Write a few words.", field=field)
        )


Draws = (
    Annotated[
        tuple[Value, ...],
        Meta(max_length=1_000, description="In a reported game, what came up, in order."),
    ]
    | UnsetType
)
