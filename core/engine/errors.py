"""Every way in which dungeonlog says no."""

from collections.abc import Iterable
from enum import StrEnum
from traceback import walk_tb

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.text.languages import tr


class Code(StrEnum):
    """The stable name of a refusal."""

    MALFORMED_REQUEST = "malformed_request"
    INVALID_SEATS = "invalid_seats"
    INVALID_OPTIONS = "invalid_options"
    INVALID_CONTENT = "invalid_content"
    UNKNOWN_CURSOR = "unknown_cursor"
    BAD_TOKEN = "bad_token"
    FORBIDDEN = "forbidden"
    NOT_FOUND = "not_found"
    UNKNOWN_RULESET = "unknown_ruleset"
    UNKNOWN_GAME = "unknown_game"
    UNKNOWN_VERSION = "unknown_version"
    UNKNOWN_SEAT = "unknown_seat"
    UNKNOWN_UNDO = "unknown_undo"
    UNKNOWN_DISPUTE = "unknown_dispute"
    UNKNOWN_REPORT = "unknown_report"
    UNKNOWN_APP = "unknown_app"
    UNKNOWN_WEBHOOK = "unknown_webhook"
    METHOD_NOT_ALLOWED = "method_not_allowed"
    REQUEST_TIMEOUT = "request_timeout"
    STALE_VERSION = "stale_version"
    ILLEGAL_ACTION = "illegal_action"
    GAME_WAITING = "game_waiting"
    GAME_FROZEN = "game_frozen"
    GAME_FINISHED = "game_finished"
    GAME_TOO_LONG = "game_too_long"
    INVITE_CLAIMED = "invite_claimed"
    CANNOT_UNDO = "cannot_undo"
    SECRET_PUBLISHED = "secret_published"
    SPLITS_SECRET_ROUND = "splits_secret_round"
    UNDO_PENDING = "undo_pending"
    UNDO_CLOSED = "undo_closed"
    TOO_MANY_UNDOS = "too_many_undos"
    DISPUTE_PENDING = "dispute_pending"
    DISPUTE_CLOSED = "dispute_closed"
    TOO_MANY_DISPUTES = "too_many_disputes"
    TOO_MANY_REPORTS = "too_many_reports"
    TOO_MANY_WEBHOOKS = "too_many_webhooks"
    NOT_ERASABLE = "not_erasable"
    NO_OPEN_SEAT = "no_open_seat"
    ALREADY_SEATED = "already_seated"
    GAME_UNFINISHED = "game_unfinished"
    CANNOT_REMATCH = "cannot_rematch"
    TOO_MANY_DEVICES = "too_many_devices"
    READ_ONLY = "read_only"
    UNKNOWN_PACK = "unknown_pack"
    DRAW_NEEDED = "draw_needed"
    IMPOSSIBLE_DRAW = "impossible_draw"
    NOT_PAUSED = "not_paused"
    NO_CLOCK = "no_clock"
    BODY_TOO_LARGE = "body_too_large"
    KEY_REUSED = "idempotency_key_reused"
    RATE_LIMITED = "rate_limited"
    TOO_MANY_STREAMS = "too_many_streams"
    RULE_CRASHED = "rule_crashed"
    DAMAGED_LOG = "damaged_log"
    INTERNAL_ERROR = "internal_error"
    STORE_UNAVAILABLE = "store_unavailable"
    PROJECTION_UNAVAILABLE = "projection_unavailable"


class DungeonlogError(Exception):
    """The root of our errors. Its text names the cause and the remedy."""


class UnusableInput(DungeonlogError):
    """A file, folder, port or setting cannot be used."""


class Refusal(DungeonlogError):
    """A request was not carried out."""

    def __init__(
        self,
        code: Code,
        detail: str,
        *,
        rule: str | None = None,
        suggested_version: int | None = None,
        retry_after: int = 1,
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.rule = rule
        self.suggested_version = suggested_version
        self.retry_after = retry_after
        """The seconds to wait, if it is a refusal that time will lift."""
        self.version: int | None = None

    def __reduce__(self) -> tuple[type["Refusal"], tuple[Code, str], dict[str, object]]:
        """So that it can come back from another process."""
        return Refusal, (self.code, self.detail), vars(self)


class RuleCrash(Refusal):
    """A ruleset's own code raised. The exception that it raised is the cause of this one."""

    def __init__(self, error: Exception, draws: Iterable[tuple[str, int, int]] = ()) -> None:
        # The error's own text may name a hidden card, so players get only its kind.
        super().__init__(
            Code.RULE_CRASHED,
            tr(
                "The rules failed with {error}, and nothing was changed. Try another action, or "
                "ask an official to export or abort the game.",
                error=type(error).__name__,
            ),
        )
        self.error = f"{type(error).__name__}: {error}"
        frame, line = list(walk_tb(error.__traceback__))[-1]
        self.fault = f"{type(error).__name__} in {frame.f_globals.get('__name__')}, line {line}"
        """The same for the same crash in any game, and free of what any game hides."""
        self.draws = tuple(draws)
        """Those that the action had made."""
        self.attempt: tuple[int, Action | None] | None = None
        """The seat and its action, where one was being played. No action is a resignation."""
        self.report: str | None = None
        """The id of its bug report, once that is filed."""


def illegal(rule: str, detail: str) -> Refusal:
    return Refusal(Code.ILLEGAL_ACTION, detail, rule=rule)


def bad_option(name: str, why: str, *, rule: str | None = None) -> Refusal:
    return Refusal(Code.INVALID_OPTIONS, f"{why} - at `$.options.{name}`", rule=rule)


def bad_content(path: str, why: str, *, rule: str | None = None) -> Refusal:
    return Refusal(Code.INVALID_CONTENT, f"{why} - at `$.content.{path}`", rule=rule)
