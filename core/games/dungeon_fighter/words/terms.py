"""The names of the game's own pieces, and amounts of them."""

from collections.abc import Iterable

from dungeonlog.core.games.dungeon_fighter.model import throws
from dungeonlog.core.games.dungeon_fighter.model.content import Colour, FighterPack, Kind, Room
from dungeonlog.core.games.dungeon_fighter.words.entries import style_name
from dungeonlog.core.games.dungeon_fighter.words.narrator import noun, tr, trn
from dungeonlog.rules import N_, Noun, series

DICE: dict[throws.Die, Noun] = {
    "red": noun("red die|a"),
    "green": noun("green die|a"),
    "blue": noun("blue die|a"),
    "white": noun("white die|a"),
    "fire": noun("fire die|a"),
}
DIE_COLOURS: dict[throws.Die, Noun] = {
    "red": noun("red"),
    "green": noun("green"),
    "blue": noun("blue"),
    "white": noun("white"),
    "fire": noun("fire"),
}
ABILITIES: dict[Colour, Noun] = {
    "red": noun("red ability|a"),
    "green": noun("green ability|a"),
    "blue": noun("blue ability|a"),
}
KINDS: dict[Kind, Noun] = {
    "weapon": noun("weapon|a"),
    "armour": noun("armour|some"),
    "item": noun("item|an"),
}
SOME_MONSTER = noun("monster|a")
TILES: dict[throws.Tile, Noun] = {"fireball": noun("Fireball|a"), "explosion": noun("Explosion|an")}
TILE_ZONES: dict[throws.TileZone, Noun] = {
    "fireball_outer": TILES["fireball"],
    "fireball_inner": noun("Fireball's small zone|a"),
    "explosion": TILES["explosion"],
}
_ZONES: dict[throws.Zone, str] = {
    "off": N_("off the target"),
    "hole": N_("hole"),
    "bone": N_("bone"),
    "bullseye": N_("bullseye"),
}
_ROOMS = {
    "plain": N_("plain"),
    "well": N_("fountain"),
    "die": N_("white die"),
    "card": N_("equipment"),
    "altar": N_("Fire Altar"),
    "shop": N_("shop"),
}


def gold(n: int) -> str:
    return trn("{n} gold", "{n} gold", n)


def damage(n: int) -> str:
    return trn("{n} damage", "{n} damage", n)


def white_dice(n: int) -> str:
    return trn("{n} white die", "{n} white dice", n)


def xp(n: int) -> str:
    return tr("{n} XP", n=n)


AMOUNTS = {"gold": gold, "white_dice": white_dice, "xp": xp}


def burn_tokens(n: int) -> str:
    return trn("{n} burn token", "{n} burn tokens", n)


def tile_zones(zones: Iterable[throws.TileZone]) -> str:
    return series(tr("{tile:the}", tile=TILE_ZONES[zone]) for zone in zones)


def zone_words(zone: throws.Zone) -> str:
    return tr(_ZONES[zone]) if zone in _ZONES else tr("ring {n}", n=throws.ZONE_VALUE[zone])


def face_words(face: throws.Face) -> str:
    if face == "hero":
        return tr("hero symbol")
    return tr("blank") if face == "blank" else f"+{face[-1]}"


def room_words(pack: FighterPack, room: Room) -> str:
    match room.kind:
        case "dangerous":
            return tr("dangerous: {style}", style=style_name(pack, room.style or ""))
        case "gold":
            return gold(room.n)
        case "train":
            return tr("training, {n} XP", n=room.n)
    return tr(_ROOMS[room.kind])
