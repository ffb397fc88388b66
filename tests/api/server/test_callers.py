"""What each kind of credential makes its holder, with a real side store and no server."""

import asyncio
import time
from contextlib import closing

import pytest
from showdown import RULESET

from dungeonlog.api.server import callers
from dungeonlog.api.server.callers import NOBODY, Authenticator
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.side.apps import Apps
from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.model.events import Seat
from dungeonlog.core.table.model.roles import APP, MEMBER, OPERATOR, SPECTATOR, seat_role
from tests.support.sitting import Sitting, refusal


class Club:
    """Ann and Bob play in its games. Cat is its player too, and another app has an Ann."""

    def __init__(self, apps):
        self.apps, self.authenticator = apps, Authenticator(apps, "operator")
        club, other = apps.add("Club"), apps.add("Club")
        self.app, tomorrow = apps.find(club.id), int(time.time() + 86_400) * 1000
        self.tokens = {
            "operator": "operator",
            "app": club.key,
            "other app": other.key,
            "ann": apps.issue_token(club.id, "ann", tomorrow),
            "cat": apps.issue_token(club.id, "cat", tomorrow),
            "other ann": apps.issue_token(other.id, "ann", tomorrow),
            "expired": apps.issue_token(club.id, "ann", tomorrow - 2 * 86_400_000),
        }

    def caller(self, who):
        return asyncio.run(self.authenticator.identify(self.tokens.get(who, who)))

    def game(self, **plan):
        seats = (Seat(0, "Ann", False, player="ann"), Seat(1, "Bob", True, player="bob"))
        return Sitting(RULESET, **{"seats": seats, "app": self.app} | plan)


@pytest.fixture
def club(tmp_path):
    with closing(open_log(tmp_path, create=True)) as log:
        yield Club(Apps(log.database))


def test_each_credential_has_its_role_in_an_apps_game(club):
    game = club.game()
    token, invite = game.creation.tokens[0], game.creation.invites[1]
    insiders = {"operator": OPERATOR, "app": APP, "ann": seat_role(0), token: seat_role(0)}
    others = {invite: MEMBER, "cat": MEMBER} | dict.fromkeys(
        (None, "other app", "other ann"), SPECTATOR
    )

    for who, role in (insiders | others).items():
        assert club.caller(who).role_in(game.history) == role, who


def test_an_app_and_its_players_are_strangers_to_a_game_of_no_app(club):
    history = club.game(app=None).history

    assert {club.caller(who).role_in(history) for who in ("app", "ann")} == {SPECTATOR}


def test_a_private_game_is_closed_to_the_apps_other_players(club):
    history = club.game(visibility="private").history

    assert club.caller("ann").role_in(history) == seat_role(0)
    for who in (None, "cat", "other ann", "other app"):
        with refusal(Code.BAD_TOKEN):
            club.caller(who).role_in(history)


def test_a_player_who_handed_over_only_watches_but_keeps_their_standing(club):
    game = club.game(seats=(Seat(0, "Ann", False, player="ann"), Seat(1, "Bob", False)))
    game.do(0, Resign(bot="random"))
    ann = club.caller("ann")

    assert (ann.role_in(game.history), ann.standing_in(game.history)) == (MEMBER, seat_role(0))


@pytest.mark.parametrize("token", ["expired", "dla_0", "dlp_0", "dls_0_0", "dls_", "dls_é_0"])
def test_a_wrong_or_expired_key_or_token_is_refused(club, token):
    with refusal(Code.BAD_TOKEN):
        club.caller(token)


def test_another_process_revokes_a_player_token_with_the_seat_tokens_it_obtained(club, monkeypatch):
    seat_token = club.caller("ann").token_prefix + "0"
    assert (club.caller(seat_token).app, club.caller(seat_token).player) == (None, None)
    assert club.caller("app").token_prefix == NOBODY.token_prefix == ""
    monkeypatch.setattr(callers, "RECHECK_SECONDS", -1)

    club.apps.revoke_tokens(club.app.id, "ann")

    for who in ("ann", seat_token):
        with refusal(Code.BAD_TOKEN):
            club.caller(who)
    assert club.caller("other ann").player == "ann"


@pytest.mark.parametrize(
    ("check", "allowed"),
    [
        (lambda caller: caller.require_operator("do so"), {"operator"}),
        (lambda caller: caller.require_app("do so"), {"app"}),
        (lambda caller: caller.require_app_or_player("do so"), {"app", "ann"}),
        (lambda caller: caller.require_app_or_operator("do so"), {"app", "operator"}),
        (lambda caller: caller.audience(), {"app", "ann", "operator"}),
    ],
)
def test_outside_games_each_check_lets_in_only_its_own(club, check, allowed):
    for who in allowed:
        check(club.caller(who))
    for who in {None, "app", "ann", "operator"} - allowed:
        with refusal(Code.FORBIDDEN):
            check(club.caller(who))
    with refusal(Code.BAD_TOKEN):
        check(club.caller("a game's token"))
