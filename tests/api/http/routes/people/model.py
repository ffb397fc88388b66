"""Who sits where, and whose each text is. It knows nothing of the server.

The game is Showdown, which ends when anyone resigns.
"""

from dataclasses import dataclass, field

model = dataclass(eq=False)


@model
class Text:
    value: str
    kind: str = "words"
    """Or `label`, or `report`."""
    from_creation: bool = False
    asked_to_erase: bool = False
    erased: bool = False


@model
class Host:
    """An app, or with no `id` the operator."""

    id: str | None
    key: str
    removed: bool = False


@model
class Player:
    label: str
    host: Host
    token: str | None
    erased: bool = False


@model
class Token:
    value: str
    ends_with: Player | None = None

    @property
    def works(self):
        player = self.ends_with
        return not (player and (player.erased or player.host.removed))


@model
class Place:
    """One person at one seat, or with no seat the referee. `everywhere` follows the rematches."""

    game: "Game" = field(repr=False)
    seat: int | None
    everywhere: list = field(default_factory=list, repr=False)
    player: Player | None = None
    name: Text | None = None
    texts: list = field(default_factory=list)
    tokens: list = field(default_factory=list)
    invite: str | None = None
    accepted: bool = False
    absent: bool = False
    gave_up: bool = False
    handed_over: bool = False
    forfeited: bool = False
    disputes: int = 0

    def __post_init__(self):
        self.everywhere.append(self)
        self.game.places.append(self)

    def named(self, name, **how):
        self.name = Text(name, **how)
        self.texts.append(self.name)

    def labelled(self, player, **how):
        if player:
            self.player = player
            self.texts.append(Text(player.label, "label", **how))

    @property
    def credentials(self):
        own = [Token(self.player.token, self.player)] if self.player and self.player.token else []
        return [token for token in self.tokens + own if token.works]

    @property
    def can_act(self):
        return self.accepted and not (self.gave_up or self.handed_over) and bool(self.credentials)

    @property
    def needs_player_token(self):
        is_playing = self.accepted and not self.handed_over
        return is_playing and all(token.ends_with for token in self.tokens)

    @property
    def is_gone(self):
        return self.handed_over or self.forfeited or self.name.asked_to_erase


@model
class Dispute:
    version: int
    by: Place
    claim: Text
    contests_creation: bool


@model
class Game:
    id: str
    host: Host | None
    size: int
    open: tuple = ()
    lapses: bool = False
    before: "Game | None" = field(default=None, repr=False)
    offer: "Game | None" = field(default=None, repr=False)
    offers: int = 0
    places: list = field(default_factory=list)
    started: bool = False
    ending: str | None = None
    winners: tuple = ()
    disputes: list = field(default_factory=list)
    creator_token: str | None = None
    creators_texts: list = field(default_factory=list)
    hosts_texts: list = field(default_factory=list)

    @property
    def status(self):
        return "finished" if self.ending else "playing" if self.started else "waiting"

    @property
    def app(self):
        return self.host if self.host and self.host.id else None

    @property
    def seated(self):
        return [place for place in self.places if place.seat is not None and not place.gave_up]

    @property
    def referee(self):
        return next((place for place in self.places if place.seat is None), None)

    @property
    def vacant(self):
        return sorted(set(self.open) - {place.seat for place in self.seated})

    @property
    def texts(self):
        theirs = [text for place in self.places for text in place.texts]
        return theirs + self.creators_texts + self.hosts_texts

    def arrive(self, place):
        place.accepted, place.absent = True, False
        self.start_if_seated()

    def start_if_seated(self):
        if self.status == "waiting" and not self.vacant:
            self.started = all(place.accepted and not place.absent for place in self.seated)

    def end(self, ending, winners=()):
        self.ending, self.winners = ending, tuple(winners)
        if self.before and not self.started:
            self.before.offer = None

    def leave(self, place):
        if self.started:
            self.end("resignation", set(range(self.size)) - {place.seat})
            return
        place.gave_up = True
        if not (place.seat in self.open and any(other.accepted for other in self.seated)):
            self.end("cancelled")

    def remove(self, place):
        place.forfeited = self.started
        self.leave(place)

    def erase(self, texts, *, at_once=False):
        for text in texts:
            text.asked_to_erase = True
            text.erased |= at_once
        self.erase_unless_disputed()

    def erase_unless_disputed(self):
        for text in self.texts:
            needed = any(
                text is dispute.claim or (text.from_creation and dispute.contests_creation)
                for dispute in self.disputes
            )
            text.erased |= text.asked_to_erase and not needed

    def results(self):
        if self.ending in (None, "cancelled", "aborted"):
            return set()
        return {
            (self.id, one.seat, one.player.label, one.seat in self.winners and not one.handed_over)
            for one in self.seated
            if one.accepted and one.player and not one.player.erased
        }


def erase_people(places, *, by_host=False, with_labels=False):
    for place in [linked for one in places for linked in one.everywhere]:
        game = place.game
        if not game.ending and place in game.seated:
            cannot_come = place.absent or not place.accepted or place.needs_player_token
            # Nobody can accept a rematch with a person who has been erased.
            if (game.before and not game.started) or (with_labels and cannot_come):
                game.remove(place)
        game.erase((t for t in place.texts if with_labels or t.kind != "label"), at_once=by_host)


def remove_app(app, games):
    app.removed = True
    for game in games:
        stuck = game.vacant or any(
            place.needs_player_token or (game.before and not place.accepted)
            for place in game.seated
        )
        if game.host is app and not game.ending and stuck:
            game.end("aborted")
