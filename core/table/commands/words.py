"""What people write at a table must say something."""

from unicodedata import category

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import tr


def require_words(field: str, text: str | None) -> None:
    if text is not None and all(category(c) in ("Zs", "Zl", "Zp", "Cc", "Cf") for c in text):
        raise Refusal(
            Code.MALFORMED_REQUEST, tr("The `{field}` is blank. Write a few words.", field=field)
        )
