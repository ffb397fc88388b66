"""Refusals as HTTP answers, in the form of RFC 9457."""

import logging
from http import HTTPStatus

import msgspec
from litestar import Response
from litestar.exceptions import HTTPException
from msgspec import Struct

from dungeonlog.core.engine.errors import Code, Refusal, RuleCrash
from dungeonlog.core.engine.reporting import DrawNeeded, DrawQuestion
from dungeonlog.core.engine.text.languages import language_of, language_tag, tr

MEDIA_TYPE = "application/problem+json"
MAX_BODY = 2**20

logger = logging.getLogger("dungeonlog")

MEANINGS: dict[Code, tuple[int, str]] = {
    Code.MALFORMED_REQUEST: (400, "The body, query or a header is not what the route takes."),
    Code.IMPOSSIBLE_DRAW: (400, "One of the `draws` cannot have come up, or is one too many."),
    Code.INVALID_SEATS: (400, "The game cannot be played by these seats."),
    Code.INVALID_OPTIONS: (400, "An option is unknown, or its value cannot be used."),
    Code.INVALID_CONTENT: (400, "The content pack is unknown, or cannot be played."),
    Code.UNKNOWN_CURSOR: (400, "The feed's cursor is not from this log."),
    Code.BAD_TOKEN: (
        401,
        "The key or token is wrong, expired or revoked, or a private game got none.",
    ),
    Code.FORBIDDEN: (403, "The caller's role may not do this."),
    Code.NOT_FOUND: (404, "There is no such route."),
    Code.UNKNOWN_RULESET: (404, "No such ruleset is installed."),
    Code.UNKNOWN_GAME: (404, "The ruleset has no game with this id."),
    Code.UNKNOWN_VERSION: (404, "The game has no such version."),
    Code.UNKNOWN_SEAT: (404, "The game has no such seat."),
    Code.UNKNOWN_UNDO: (404, "No undo was asked for at this version."),
    Code.UNKNOWN_DISPUTE: (404, "No dispute was opened at this version."),
    Code.UNKNOWN_REPORT: (404, "No bug report has this id."),
    Code.UNKNOWN_PACK: (404, "You have stored no pack with that id."),
    Code.UNKNOWN_APP: (404, "No app has this id."),
    Code.UNKNOWN_WEBHOOK: (404, "The caller has no webhook with this id."),
    Code.METHOD_NOT_ALLOWED: (405, "The route does not take this method."),
    Code.REQUEST_TIMEOUT: (408, "The request arrived too slowly."),
    Code.STALE_VERSION: (409, "The game has moved on since `expected_version`."),
    Code.ILLEGAL_ACTION: (409, "The rules do not allow this now; `rule` says which."),
    Code.GAME_WAITING: (
        409,
        "The game has not started, as a seat is unclaimed or has not checked in.",
    ),
    Code.GAME_FROZEN: (409, "The game is paused, or a dispute is waiting for the referee."),
    Code.GAME_FINISHED: (409, "The game is over."),
    Code.GAME_TOO_LONG: (409, "The game has reached its limit of events or bytes."),
    Code.INVITE_CLAIMED: (409, "The invite has been claimed, or the seat has checked in."),
    Code.CANNOT_UNDO: (409, "That version is before the start, or is where the game stands."),
    Code.SECRET_PUBLISHED: (409, "`keep` would return to dice that anyone can foresee."),
    Code.SPLITS_SECRET_ROUND: (
        409,
        "The target lies between the secret picks of a round; `suggested_version` does not.",
    ),
    Code.UNDO_PENDING: (409, "Another undo is waiting for votes."),
    Code.UNDO_CLOSED: (409, "The undo lapsed, was turned down or was carried out."),
    Code.TOO_MANY_UNDOS: (409, "The seat has tried too many undos, or sent too much text."),
    Code.DISPUTE_PENDING: (409, "The seat has a dispute open already."),
    Code.DISPUTE_CLOSED: (409, "The dispute was ruled on or withdrawn."),
    Code.TOO_MANY_DISPUTES: (409, "Too many of the seat's disputes have failed."),
    Code.TOO_MANY_REPORTS: (409, "The caller has filed too many reports of this game."),
    Code.TOO_MANY_WEBHOOKS: (409, "The caller has its limit of webhooks."),
    Code.NOT_ERASABLE: (409, "An older release created the game with its text in its events."),
    Code.NO_OPEN_SEAT: (409, "The game has no open seat, or none is left."),
    Code.ALREADY_SEATED: (409, "The player has a seat in this game already."),
    Code.GAME_UNFINISHED: (409, "A rematch needs a game that was played to an end."),
    Code.CANNOT_REMATCH: (409, "Someone cannot play again, or no rematch is on offer."),
    Code.TOO_MANY_DEVICES: (409, "The place has its limit of tokens."),
    Code.READ_ONLY: (409, "The server shows a backup, or the game is an imported one."),
    Code.DRAW_NEEDED: (409, "The rules need one more of the `draws`. Nothing was stored."),
    Code.NOT_PAUSED: (409, "The game is not paused."),
    Code.NO_CLOCK: (409, "The game has no clock."),
    Code.BODY_TOO_LARGE: (413, "The body is larger than 1 MiB."),
    Code.KEY_REUSED: (422, "The `Idempotency-Key` was used for another request."),
    Code.RATE_LIMITED: (
        429,
        "The caller sends too many requests, or games with no key have stored too much. "
        "Wait for `Retry-After`.",
    ),
    Code.TOO_MANY_STREAMS: (
        429,
        "The server or the address has its limit of open streams. Wait for `Retry-After`.",
    ),
    Code.RULE_CRASHED: (500, "The rules have a fault. Nothing was changed."),
    Code.DAMAGED_LOG: (500, "A stored event cannot be read."),
    Code.INTERNAL_ERROR: (500, "The server has a fault."),
    Code.STORE_UNAVAILABLE: (503, "The log cannot be reached. Retry with the same key."),
    Code.PROJECTION_UNAVAILABLE: (503, "The read models are down or being built. Games play on."),
}

_FROM_LITESTAR = {
    404: (Code.NOT_FOUND, "There is no such route. See /openapi.json and /v1/rulesets."),
    405: (Code.METHOD_NOT_ALLOWED, "This route takes another method; see the `Allow` header."),
    413: (Code.BODY_TOO_LARGE, "A request body may hold 1 MiB at most."),
}


class FactSoFar(Struct, frozen=True):
    """A fact of any ruleset. It has that ruleset's further fields too."""

    type: str
    rule: str
    text: str


class Problem(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Why a request was refused. Branch on `code`, and show `detail` to a person."""

    title: str
    status: int
    code: Code
    detail: str
    rule: str | None = None
    version: int | None = None
    suggested_version: int | None = None
    """With `splits_secret_round`, a version to go back to instead."""
    report: str | None = None
    """With `rule_crashed`, the id of the bug report that the server has filed."""
    draw: DrawQuestion | None = None
    """With `draw_needed`, what to ask. Add the answer's `value` to `draws`, and send it again."""
    facts: list[FactSoFar] | None = None
    """With `draw_needed`, what has happened up to that draw."""


def answer_problem(_request: object, error: Exception) -> Response[bytes]:
    """What the caller is told. A fault of the server's is logged too."""
    refusal = _as_refusal(error)
    status = MEANINGS[refusal.code][0]
    if refusal.code == Code.PROJECTION_UNAVAILABLE and error.__cause__ is None:
        # As while the read models are being rebuilt, which is no fault.
        logger.warning("%s", refusal.detail)
    elif status >= 500:
        logger.error("%s", refusal.detail, exc_info=error)
    headers = {"Content-Language": language_tag(language_of(refusal.detail))}
    if isinstance(error, HTTPException):
        headers |= error.headers or {}
    elif status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    elif status in (429, 503):
        headers["Retry-After"] = str(refusal.retry_after)
    return Response(
        encode_problem(refusal), status_code=status, media_type=MEDIA_TYPE, headers=headers
    )


def encode_problem(refusal: Refusal) -> bytes:
    status = MEANINGS[refusal.code][0]
    problem = Problem(
        title=HTTPStatus(status).phrase,
        status=status,
        code=refusal.code,
        detail=refusal.detail,
        rule=refusal.rule,
        version=refusal.version,
        suggested_version=refusal.suggested_version,
        report=refusal.report if isinstance(refusal, RuleCrash) else None,
    )
    if isinstance(refusal, DrawNeeded):
        asked = {"draw": refusal.draw, "facts": refusal.facts}
        return msgspec.json.encode(msgspec.to_builtins(problem) | asked)
    return msgspec.json.encode(problem)


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, HTTPException) and error.status_code < 500:
        known = _FROM_LITESTAR.get(error.status_code)
        return Refusal(*known) if known else Refusal(Code.MALFORMED_REQUEST, error.detail)
    return Refusal(Code.INTERNAL_ERROR, tr("The server failed. Its operator's log says why."))
