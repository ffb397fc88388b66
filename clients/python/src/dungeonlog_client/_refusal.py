from collections.abc import Mapping
from typing import Self

from dungeonlog_client._shapes import Json


class Refusal(Exception):
    """The server's problem, or the library's own: `unreachable`, `closed` or `bad_signature`.

    `status` is 0 if the server gave none.
    """

    def __init__(self, problem: Mapping[str, Json]) -> None:
        super().__init__(problem)
        self.problem = problem
        self.status: int = problem.get("status", 0)
        self.code: str = problem["code"]
        self.detail: str = problem.get("detail", "")
        self.rule: str | None = problem.get("rule")

    @classmethod
    def of(cls, code: str, detail: str, status: int = 0) -> Self:
        return cls({"status": status, "code": code, "detail": detail})

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"
