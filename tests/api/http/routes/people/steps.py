"""What people do. Each step sends its requests, and makes the same change to the model.

A step gives False if it has nothing to act on.
"""

from tests.api.http.routes.people import model
from tests.api.http.routes.people.model import Dispute, Game, Place, Text, Token, erase_people
from tests.support.server import OPERATOR_KEY
from tests.support.wire import eventually

STEPS = {}
"""With their weights."""
RECENT = 6
"""Steps keep to the latest games, so that much happens in each."""


def step(weight, among=lambda club: [None], if_=lambda _: True):
    def register(act):
        def take(club):
            if fitting := [one for one in among(club) if if_(one)]:
                act(club, club.rng.choice(fitting))
            return bool(fitting)

        take.__name__ = act.__name__
        STEPS[take] = weight
        return act

    return register


def games(club):
    return club.games[-RECENT:]


def places(club):
    return [place for game in games(club) for place in game.places]


def seats(club):
    return [place for game in games(club) for place in game.seated]


def actors(club):
    return [place for place in seats(club) if place.can_act]


def token_of(club, place):
    return club.rng.choice(place.credentials)


def official(club, game):
    """A token, and the list of what its holder has written."""
    found = [(OPERATOR_KEY, game.hosts_texts)]
    if game.app and not game.app.removed:
        found.append((game.app.key, game.hosts_texts))
    if game.referee and game.referee.can_act:
        found += [(token_of(club, game.referee).value, game.referee.texts)] * 3
    return club.rng.choice(found)


def write(club, texts, kind="words"):
    texts.append(Text(club.new_text(), kind))
    return texts[-1].value


@step(4)
def create(club, _):
    rng = club.rng
    host = rng.choice([None, club.hosts[0], club.hosts[-1], club.hosts[-1]])
    kinds = rng.choice([["token"], ["token", "invite", "open"], ["invite", "open"], ["open"]])
    kinds = dict(enumerate(rng.choices(kinds, k=rng.choice([2, 2, 3]))))
    players = rng.sample(club.players_of(host), 3) if host else [None] * 3
    check_in, opened = rng.random() < 0.3, tuple(n for n in kinds if kinds[n] == "open")
    game = Game("", host, len(kinds), opened, lapses=check_in or bool(opened))
    if rng.random() < 0.6:
        kinds[None] = rng.choice(["token", "invite"])
    asked = {seat: {"open": True} for seat in opened}
    for seat in (seat for seat in kinds if seat not in opened):
        place = Place(game, seat, accepted=kinds[seat] == "token")
        place.named(club.new_text(), from_creation=True)
        asked[seat] = {"name": place.name.value, "invite": not place.accepted}
        if seat is not None:
            place.absent = check_in
            place.labelled(players[seat], from_creation=True)
            asked[seat]["player"] = place.player and place.player.label
    body = {"seats": [asked[n] for n in range(game.size)], "referee": asked.get(None)}
    body |= {"check_in": check_in, "visibility": "public"}
    made = club.send("POST", "/v1/showdown/games", host and host.key, 201, **body)
    referee = {"token": made.get("referee_token"), "invite": made.get("referee_invite")}
    for place in game.places:
        keys = referee if place.seat is None else made["seats"][place.seat]
        place.invite = keys.get("invite")
        place.tokens = [Token(keys["token"])] if place.accepted else []
    game.id, game.creator_token = made["game"]["id"], made.get("creator_token")
    assert bool(game.creator_token) == (host is None and "token" not in kinds.values())
    game.start_if_seated()
    club.games.append(game)


@step(8, games, lambda game: game.vacant and not game.ending)
def join(club, game):
    player = None
    if game.app:
        seated = [place.player for place in game.seated]
        player = club.rng.choice([p for p in club.players_of(game.app) if p not in seated])
    place = Place(game, game.vacant[0])
    place.named(club.new_text())
    place.labelled(player)
    joined = club.post(game, "/join", player and player.token, name=place.name.value)
    assert joined["seat"] == place.seat
    place.tokens = [Token(joined["token"], player)]
    game.arrive(place)


def is_invited(place):
    return place.invite and not place.accepted and (place.seat is None or not place.game.ending)


@step(5, places, is_invited)
def claim(club, place):
    name = club.rng.choice([None, club.new_text(), club.new_text()])
    claimed = club.post(place.game, "/claims", None, invite=place.invite, name=name)
    place.tokens = [Token(claimed["token"])]
    if name:
        place.named(name)
    place.game.arrive(place)


@step(5, actors, lambda place: place.absent and not place.game.ending)
def check_in(club, place):
    club.post(place.game, "/check-in", token_of(club, place).value)
    place.game.arrive(place)


def _leave(club, place):
    club.post(place.game, "/resign", token_of(club, place).value, reason=write(club, place.texts))
    place.game.leave(place)


def is_in_play(game):
    return game.status == "playing" and not game.disputes


@step(2, actors, lambda place: place.game.status == "waiting")
def give_up(club, place):
    _leave(club, place)


@step(7, actors, lambda place: is_in_play(place.game))
def resign(club, place):
    _leave(club, place)


@step(1, actors, lambda p: is_in_play(p.game) and not any(s.handed_over for s in p.game.seated))
def hand_over(club, place):
    token, reason = token_of(club, place).value, write(club, place.texts)
    club.post(place.game, "/resign", token, bot="random", reason=reason)
    place.handed_over = True


@step(1, seats, lambda place: not place.game.ending)
def forfeit(club, place):
    token, texts = official(club, place.game)
    club.post(place.game, "/forfeits", token, seat=place.seat, reason=write(club, texts))
    place.game.remove(place)


@step(1, games, lambda game: not game.ending)
def adjudicate(club, game):
    (token, texts), winners = official(club, game), [club.rng.randrange(game.size)]
    club.post(game, "/adjudication", token, winners=winners, reason=write(club, texts))
    game.end("adjudicated", winners)


@step(2, seats, lambda place: place.player and not place.accepted and not place.game.ending)
def adjudicate_without(club, place):
    adjudicate(club, place.game)


@step(0.5, games, lambda game: not game.ending)
def abort(club, game):
    token, texts = official(club, game)
    club.post(game, "/abort", token, reason=write(club, texts))
    game.end("aborted")


@step(1, games, lambda game: game.creator_token and not game.ending)
def call_off(club, game):
    if game.started:
        club.post(game, "/abort", game.creator_token, 403)
    else:
        club.post(game, "/abort", game.creator_token, reason=write(club, game.creators_texts))
        game.end("cancelled")


def may_call(place):
    game = place.game
    has_called = game.offer and game.offer.places[place.seat].accepted
    return game.started and game.ending and not has_called and game.offers < 10


@step(9, actors, may_call)
def call_rematch(club, place):
    game, token = place.game, token_of(club, place)
    if game.app and game.app.removed:
        club.post(game, "/rematch", token.value, 403)
        return
    if any(one.is_gone for one in game.seated):
        assert club.post(game, "/rematch", token.value, 409)["code"] == "cannot_rematch"
        return
    called = club.post(game, "/rematch", token.value)
    if not game.offer:
        _offer(club, game, called["game"]["id"])
    assert (called["game"]["id"], called["seat"]) == (game.offer.id, place.seat)
    new = game.offer.places[place.seat]
    new.named(place.name.value)
    new.labelled(place.player)
    new.tokens = [Token(called["token"], token.ends_with)]
    game.offer.arrive(new)


def _offer(club, game, rematch):
    assert all(rematch != other.id for other in club.games)
    game.offer = Game(rematch, game.host, game.size, lapses=True, before=game)
    game.offers += 1
    for old in sorted(game.seated, key=lambda place: place.seat):
        Place(game.offer, old.seat, old.everywhere)
    if old := game.referee:
        keys = {"tokens": list(old.tokens), "invite": old.invite, "accepted": old.accepted}
        Place(game.offer, None, old.everywhere, **keys)
    club.games.remove(game)
    club.games += [game, game.offer]


@step(2, actors, lambda place: place.game.offers)
def refuse_rematch(club, place):
    offer, token = place.game.offer, token_of(club, place).value
    if offer and not offer.started:
        club.post(place.game, "/rematch/refusal", token)
        offer.leave(offer.places[place.seat])
    else:
        assert club.post(place.game, "/rematch/refusal", token, 409)["code"] == "cannot_rematch"


@step(0.5)
def wait_a_week(club, _):
    club.server.advance(7 * 86_400 + 1)
    for game in club.games:
        if game.status == "waiting" and game.lapses:
            game.end("cancelled")
            eventually(lambda game=game: club.get(game)["result"])
            eventually(lambda old=game.before: not (old and club.get(old)["rematch"]))


def may_dispute(place):
    is_first = all(dispute.by is not place for dispute in place.game.disputes)
    return place.game.started and is_first and place.disputes < 3


@step(2, actors, may_dispute)
def dispute(club, place):
    game, token = place.game, token_of(club, place).value
    start = next(
        e["version"] for e in club.get(game, "/events")["events"] if e["type"] == "started"
    )
    version = club.rng.choice([1, start])
    opened = club.post(game, "/disputes", token, version=version, claim=write(club, place.texts))
    game.disputes.append(Dispute(opened["event"]["version"], place, place.texts[-1], version == 1))
    place.disputes += 1


@step(2, lambda club: [dispute for game in club.games for dispute in game.disputes])
def close_dispute(club, dispute):
    game, route = dispute.by.game, f"/disputes/{dispute.version}"
    if dispute.by.can_act and club.rng.random() < 0.5:
        club.post(game, f"{route}/withdrawal", token_of(club, dispute.by).value)
    else:
        token, texts = official(club, game)
        club.post(game, f"{route}/ruling", token, verdict="rejected", reason=write(club, texts))
    game.disputes.remove(dispute)
    game.erase_unless_disputed()


@step(2, places, lambda place: place.can_act)
def report(club, place):
    token, words = token_of(club, place).value, write(club, place.texts, "report")
    club.post(place.game, "/reports", token, 201, description=words)


@step(2, places, lambda place: place.can_act)
def link_device(club, place):
    token = token_of(club, place)
    code = club.post(place.game, "/device-links", token.value)["code"]
    linked = club.post(place.game, "/claims", None, invite=code)
    assert linked["seat"] == place.seat
    place.tokens.append(Token(linked["token"], token.ends_with))
    club.post(place.game, "/claims", None, 409, invite=code)


@step(1, actors)
def replace_token(club, place):
    new = club.post(place.game, "/tokens", official(club, place.game)[0], seat=place.seat)
    for old in place.tokens:
        club.post(place.game, "/erasures", old.value, 401)
    place.tokens = [Token(new["token"])]


@step(3, places, lambda place: place.credentials or (place.invite and not place.accepted))
def erase_own(club, place):
    game = place.game
    token = token_of(club, place) if place.credentials else Token(place.invite)
    answer = club.post(game, "/erasures", token.value)
    if place.player and token.value == place.player.token:
        erase_people([one for one in game.places if one.player is place.player])
        return
    if place.gave_up or place.handed_over or not place.accepted:
        assert answer["game"]["viewer"]["seat"] is None
    erase_people([place])


@step(1.5, places)
def erase_as_official(club, place):
    game, (token, texts) = place.game, official(club, place.game)
    club.post(game, "/erasures", token, seat="referee" if place.seat is None else place.seat)
    holders = [one for one in game.places if one.seat == place.seat]
    erase_people(holders, by_host=texts is game.hosts_texts)


@step(1, games, lambda game: game.creator_token)
def erase_as_creator(club, game):
    club.post(game, "/erasures", game.creator_token)
    typed = [text for place in game.places if not place.accepted for text in place.texts]
    game.erase(typed + game.creators_texts)


def players(club):
    seen = dict.fromkeys(place.player for place in places(club))
    return [player for player in seen if player and not (player.erased or player.host.removed)]


def _places_of(club, player):
    return [place for game in club.games for place in game.places if place.player is player]


@step(1.5, players)
def erase_player(club, player):
    club.send("DELETE", f"/v1/players/{player.label}", player.host.key)
    erase_people(_places_of(club, player), by_host=True, with_labels=True)
    player.erased = True


@step(0.7, players, lambda player: player.token)
def erase_as_player(club, player):
    club.send("DELETE", f"/v1/players/{player.label}", player.token)
    erase_people(_places_of(club, player))


@step(0.6)
def remove_app(club, _):
    club.send("DELETE", f"/v1/apps/{club.hosts[-1].id}", OPERATOR_KEY)
    model.remove_app(club.hosts[-1], club.games)
    club.add_app()


def bring_everyone(club, game):
    """Whoever a waiting game waits for comes, with what they hold."""
    for place in game.seated:
        if game.before and not place.accepted:
            call_rematch(club, next(old for old in game.before.seated if old.seat == place.seat))
        elif not place.accepted:
            claim(club, place)
        elif place.absent:
            check_in(club, place)
    while game.vacant:
        join(club, game)
