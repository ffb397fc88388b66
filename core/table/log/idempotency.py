"""Which requests a game has carried out, by their idempotency keys."""

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.log.records import EventRecord, RequestDigest


class AnsweredRequests:
    def __init__(self) -> None:
        self._answered: dict[str, tuple[str, int]] = {}

    def copy(self) -> "AnsweredRequests":
        other = AnsweredRequests()
        other._answered = self._answered.copy()
        return other

    def __contains__(self, key: str) -> bool:
        return key in self._answered

    def note(self, record: EventRecord) -> None:
        if request := record.private.request:
            self._answered[request.key] = request.body, record.version

    def answered_at(self, request: RequestDigest) -> int | None:
        """The version that this request led to, if it has been carried out already."""
        if request.key not in self._answered:
            return None
        body, version = self._answered[request.key]
        if body != request.body:
            raise Refusal(
                Code.KEY_REUSED,
                "This Idempotency-Key was used for another request. Take a new key for each.",
            )
        return version
