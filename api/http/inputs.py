"""Reads a request's body or query into its type, or says what is wrong with it."""

import re
from collections.abc import Sequence
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta
from msgspec.json import Decoder

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.text.documents import MAX_NESTING, as_utf8, read_json
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.commands.validation import NO_NUL

T = TypeVar("T")

After = Annotated[int, Meta(ge=0, lt=2**31, description="The last version that you have.")]
Labels = Annotated[bool, Meta(description="Whether the view is to have a label for each action.")]
Frames = Annotated[bool, Meta(description="Whether each fact is to have a `patch` of the state.")]
_TYPED_BY_A_PERSON = re.compile(r"\.(name|reason|claim|text|description|seed|entropy)`$")


class Nothing(Data, frozen=True):
    """Nothing needs to be sent."""


def read_body(body: bytes, decoder: Decoder[T]) -> T:
    try:
        # A pack lies one level down.
        return read_json(as_utf8(body) or b"{}", decoder, MAX_NESTING + 1)
    except msgspec.ValidationError as error:
        raise _validation_refusal(error, decoder.type) from error
    except ValueError as error:
        raise Refusal(Code.MALFORMED_REQUEST, f"The body is not usable JSON: {error}.") from error


def read_query(pairs: Sequence[tuple[str, str]], shape: type[T]) -> T:
    query = dict(pairs)
    if len(query) < len(pairs):
        raise Refusal(Code.MALFORMED_REQUEST, "The query has a parameter twice. Send each once.")
    # Every route takes it, and it has been read by now.
    query.pop("lang", None)
    try:
        given = msgspec.convert(query, shape, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(Code.MALFORMED_REQUEST, f"The query is wrong: {error}.") from error
    for name, text in query.items():
        # Lax conversion also reads "null", "1.0" and "1" for true, which the description does not.
        value = getattr(given, name)
        if value is None or str(value).lower() != text.lower():
            detail = f"The query is wrong: `{name}` cannot be {text!r}. See /openapi.json."
            raise Refusal(Code.MALFORMED_REQUEST, detail)
    return given


def _validation_refusal(error: msgspec.ValidationError, shape: object) -> Refusal:
    where = str(error).rpartition(" - at ")[2]
    code = Code.MALFORMED_REQUEST
    if where.startswith("`$.content") or (isinstance(shape, type) and issubclass(shape, Pack)):
        code = Code.INVALID_CONTENT
    elif where.startswith("`$.options"):
        code = Code.INVALID_OPTIONS
    elif _TYPED_BY_A_PERSON.search(where) and (fault := fault_in_text(error)):
        return Refusal(code, f"{fault} ({where})")
    return Refusal(code, f"{error}. /openapi.json describes what is taken here.")


def fault_in_text(error: Exception) -> str | None:
    """In words for whoever typed it, if a string is too short or long, or holds a NUL."""
    if longest := re.match(r"Expected `str` of length <= (\d+)", str(error)):
        return tr("That text is too long. Keep it to {limit} characters.", limit=longest[1])
    if re.match(r"Expected `str` of length >= 1\b", str(error)):
        return tr("That text is empty. Write something.")
    if str(error).startswith(f"Expected `str` matching regex {NO_NUL!r}"):
        return tr("That text holds a null character, which cannot be stored. Type it again.")
    return None
