"""How one answer leads to the next request."""

from collections.abc import Iterable

from dungeonlog.api.http.operations import GAME, Context, Operation


def operation_id(game: str, name: str) -> str:
    return f"{game.replace('-', '_')}_{name}" if game else name


def links_from(name: str, game: str, others: Iterable[Operation[Context]]) -> dict[str, object]:
    if name == "create_game":
        return {
            other.handler.__name__: {
                "operationId": operation_id(game, other.handler.__name__),
                "parameters": {"id": "$response.body#/game/id"},
            }
            for other in others
            if other.path.startswith(GAME)
        }
    if name == "get_game":
        return {
            "post_action": {
                "operationId": operation_id(game, "post_action"),
                "description": "Play one of this view's `actions`, here the first.",
                "parameters": {"id": "$response.body#/id"},
                "requestBody": {
                    "expected_version": "$response.body#/version",
                    "action": "$response.body#/actions/0",
                },
            }
        }
    return {}
