"""Which requests a game has carried out, by their idempotency keys."""

from hashlib import sha256

from msgspec import Struct

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.records import EventRecord, RequestDigest, Texts


class IdempotencyKey(Struct, frozen=True, gc=False):
    """A request's `key`, with the `token` that it came under and what it `asked`."""

    token: str | None
    key: str
    asked: bytes

    @property
    def secret(self) -> str:
        return f"{self.token}\n{self.key}"

    @property
    def stored(self) -> RequestDigest:
        """Part of a digest is ample to tell requests apart, and is stored with every action."""
        return RequestDigest(digest(self.secret)[:32], sha256(self.asked).hexdigest()[:16])


class AnsweredRequests:
    def __init__(self) -> None:
        self._answered: dict[str, tuple[RequestDigest, int]] = {}

    def copy(self) -> "AnsweredRequests":
        other = AnsweredRequests()
        other._answered = self._answered.copy()
        return other

    def note(self, record: EventRecord) -> None:
        if request := record.private.request:
            self._answered[request.key] = request, record.version

    def answered_at(self, request: RequestDigest, texts: Texts) -> int | None:
        """The version that this request led to, if it has been carried out already."""
        if request.key not in self._answered:
            return None
        first, version = self._answered[request.key]
        if not is_repeat(request, first, texts):
            raise Refusal(
                Code.KEY_REUSED,
                "This Idempotency-Key was used for another request. Take a new key for each.",
            )
        return version


def salted(request: RequestDigest, texts: Texts) -> RequestDigest:
    """As it is stored, if it brought these personal texts."""
    if not texts:
        return request
    salts = "".join(text.salt for text in texts.values())
    return RequestDigest(request.key, digest(salts + request.body)[:16], tuple(texts))


def is_repeat(request: RequestDigest, first: RequestDigest, texts: Texts) -> bool:
    """Once one of the first request's texts is erased, nothing tells the two apart."""
    if not all(name in texts for name in first.salted_by):
        return True
    return salted(request, {name: texts[name] for name in first.salted_by}) == first
