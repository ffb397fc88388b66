"""What verifying a replay found."""

from typing import Literal, TypeAlias

from msgspec import Struct

from dungeonlog.core.engine.errors import DungeonlogError

Cause: TypeAlias = Literal["hash", "dice", "rules", "crash", "head", "rules_changed"]
DiceStatus: TypeAlias = Literal["checked", "withheld", "scripted"]

DICE: dict[DiceStatus, str] = {
    "checked": "the dice follow from the committed secret",
    "withheld": "the dice were not checked, as the secret is withheld",
    "scripted": "the dice were not checked, as they were scripted",
}


class Verification(Struct, frozen=True, kw_only=True, omit_defaults=True):
    ok: bool
    game: str
    events: int
    dice: DiceStatus
    version: int | None = None
    cause: Cause | None = None
    detail: str | None = None
    action: object = None
    fault: str | None = None
    """Where the rules raised."""
    rule: str | None = None
    recorded: object = None
    """The first fact that differs, as the record has it."""
    today: object = None

    def __str__(self) -> str:
        if self.ok:
            return f"ok, {self.events} events; {DICE[self.dice]}"
        unchecked = "" if self.dice == "checked" or self.cause == "hash" else f"; {DICE[self.dice]}"
        return f"FAILS at version {self.version} ({self.cause}): {self.detail}{unchecked}"


class Finding(DungeonlogError):
    """The first thing that is wrong with a replay."""

    def __init__(
        self,
        version: int,
        cause: Cause,
        detail: str,
        *,
        fault: str | None = None,
        rule: str | None = None,
        recorded: object = None,
        today: object = None,
    ) -> None:
        super().__init__(detail)
        self.version = version
        self.cause: Cause = cause
        self.fault = fault
        self.rule = rule
        self.recorded = recorded
        self.today = today
