"""What verifying a replay found."""

from collections.abc import Callable
from typing import Literal, ParamSpec, TypeAlias

from msgspec import Struct

from dungeonlog.core.engine.errors import DungeonlogError
from dungeonlog.core.engine.text.narrators import series

Args = ParamSpec("Args")

Cause: TypeAlias = Literal["hash", "dice", "rules", "crash", "head", "signature", "rules_changed"]
DiceStatus: TypeAlias = Literal["checked", "withheld", "scripted", "reported"]

CaveatCode: TypeAlias = Literal["seeded", "derived", "reopened", "no_entropy", "shared_token"]

DICE: dict[DiceStatus, str] = {
    "checked": "the dice follow from the committed secret",
    "withheld": "the dice were not checked, as the secret is withheld",
    "scripted": "the dice were not checked, as they were scripted",
    "reported": "the dice were reported from a real table, and cannot be checked",
}


class Caveat(Struct, frozen=True):
    """Something that a stranger needs to know before trusting a game that verifies."""

    code: CaveatCode
    detail: str


class Discrepancy(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One event that fails, with the first fact that differs as `recorded` and as it is `today`."""

    version: int
    cause: Cause
    detail: str
    action: object = None
    fault: str | None = None
    rule: str | None = None
    recorded: object = None
    today: object = None


class Verification(Struct, frozen=True, kw_only=True, omit_defaults=True):
    ok: bool
    game: str
    events: int
    dice: DiceStatus
    warnings: list[Caveat]
    erased: int | None = None
    """In an erasable game, how many personal texts were erased."""
    withheld: int | None = None
    """How many others the file lacks."""
    withheld_at: list[int] | None = None
    """The versions that first name those."""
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
    findings: list[Discrepancy] | None = None
    """Every event that fails, if that was asked for."""

    @property
    def about_dice(self) -> str:
        if self.dice == "checked" and any(one.code == "seeded" for one in self.warnings):
            return "the dice follow from a seed that the game's creator chose"
        return DICE[self.dice]

    def __str__(self) -> str:
        if self.ok:
            told = f"ok, {self.events} events; {self.about_dice}"
            absent = f"texts: {self.erased} erased, {self.withheld} withheld"
            if versions := self.withheld_at:
                absent += f" (at version{'s' * (len(versions) > 1)} {series(versions)})"
            return f"{told}; {absent}" if self.erased or self.withheld else told
        unchecked = "" if self.dice == "checked" or self.cause == "hash" else f"; {DICE[self.dice]}"
        return f"FAILS at version {self.version} ({self.cause}): {self.detail}{unchecked}"


class Finding(DungeonlogError):
    """Something that is wrong with a replay."""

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


class Findings:
    """What the checks have found so far. A corrected rule never stops them."""

    def __init__(self, everything: bool) -> None:
        self.found: list[Finding] = []
        self._everything = everything

    @property
    def rules_changed(self) -> set[int]:
        return {finding.version for finding in self.found if finding.cause == "rules_changed"}

    def of(self, check: Callable[Args, None], *args: Args.args, **kwargs: Args.kwargs) -> None:
        try:
            check(*args, **kwargs)
        except Finding as finding:
            if not (self._everything or finding.cause == "rules_changed"):
                raise
            self.found.append(finding)
