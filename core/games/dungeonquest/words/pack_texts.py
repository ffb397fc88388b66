"""What each entry of a pack, and each option, is called and does."""

from dungeonlog.core.games.dungeonquest.effects.effects import item_text
from dungeonlog.core.games.dungeonquest.effects.hooks import DeckName
from dungeonlog.core.games.dungeonquest.model.content import (
    DeckCombatCard,
    HeroSheet,
    MonsterKind,
    PowerCard,
    QuestPack,
    TileKind,
)
from dungeonlog.core.games.dungeonquest.words.card_text import card_text, face_of, strength_of
from dungeonlog.core.games.dungeonquest.words.catalogue import tr, trn
from dungeonlog.rules import N_, Named, capitalised, series

_OPTIONS = {
    "heroes": (
        N_("Heroes"),
        N_("Names a different hero for each seat. By default they are dealt."),
    ),
    "first_seat": (N_("First player"), N_("Names who begins. By default a die decides.")),
    "hero_vs_hero": (
        N_("Hero against hero"),
        N_(
            "You may enter another hero's chamber to duel until one takes 4 damage. The winner "
            "takes a loot card."
        ),
    ),
    "servants": (
        N_("The dragon's servants"),
        N_("Once your hero is dead, you move or add a monster on your turn."),
    ),
    "determination_kept": (
        N_("Determination"),
        N_("Determination tokens are kept for any later test, and spent only as needed."),
    ),
    "death_can_wait": (
        N_("Death can wait"),
        N_(
            "Instead of dying, you lose 1d6 loot cards and heal half your wounds. Nightfall still "
            "kills."
        ),
    ),
    "tower_power": (
        N_("Tower power"),
        N_("If you enter a tower room and do not leave the dungeon, you must go to another."),
    ),
    "camouflage": (N_("Camouflage"), N_("Loot is kept face down.")),
    "magic_power": (N_("Magic power"), N_("How many runes each hero starts with.")),
    "live_to_fight": (
        N_("Live to fight another day"),
        N_("You may give up a won round's damage, and escape by winning the next round too."),
    ),
    "no_guts_no_glory": (
        N_("No guts, no glory"),
        N_("You need a treasure card to leave the dungeon."),
    ),
    "monsters_treasure": (
        N_("Monsters' treasure"),
        N_("After killing a monster, roll below its life to draw a treasure card."),
    ),
    "time_is_short": (N_("Time is short"), N_("The sun starts 1d6 spaces further on.")),
}
_DECKS: dict[DeckName, str] = {
    "dungeon": N_("Drawn on entering most chambers."),
    "search": N_("Drawn on searching a chamber."),
    "door": N_("Drawn on trying a door."),
    "trap": N_("Drawn in a trap room, or when a card says so."),
    "crypt": N_("Drawn on opening a crypt."),
    "corpse": N_("Drawn on searching a corpse."),
    "catacomb": N_("Drawn on each turn in the catacombs."),
    "treasure": N_("Drawn while the dragon sleeps."),
    "dragon": N_("Drawn on entering or plundering the treasure chamber."),
    "rune": N_("Drawn by each hero at the start."),
}
_CHASM = N_("Draw a dungeon card. You can go out only on your own side of the chasm.")
_TILES: dict[TileKind, str] = {
    "room": N_("Draw a dungeon card. It can be searched."),
    "stairs": N_("Draw a dungeon card. It can be searched, and leads down to the catacombs."),
    "corridor": N_("Move again at once."),
    "trap_room": N_("Draw a trap card."),
    "rotating": N_("It turns half round behind the first to enter. It can be searched."),
    "darkness": N_("Move again at once, by the way that a die picks."),
    "pit": N_("Pass a test of luck, or die."),
    "web": N_("Crossing needs a test of strength. If you fail, you are stuck until you pass."),
    "bridge": N_(
        "Crossing needs a test of agility, 1 harder for each loot card. If you fail, you fall "
        "into the catacombs and take 1d6 wounds."
    ),
    "cave_in": N_("Draw a dungeon card. Crossing needs a test of agility."),
    "chasm_left": _CHASM,
    "chasm_right": _CHASM,
}


def pack_texts(pack: QuestPack) -> dict[str, Named]:
    """A card is there by its id in play, and by its bare id unless a hero or monster has that."""
    printed = {
        card.id: Named(f"{pack.printed_noun[card.id]:Bare}", card_text(card, pack))
        for card in pack.cards
    }
    cards: tuple[DeckCombatCard | PowerCard, ...] = (*pack.combat, *pack.power_card.values())
    return {
        **printed,
        **{name: printed[card.id] for name, card in pack.card.items()},
        **{card.id: _combat_card(card, pack) for card in cards},
        **{monster.id: _monster(monster, pack) for monster in pack.monsters},
        **{hero.id: _hero(hero, pack) for hero in pack.heroes},
        **{
            tile.id: Named(f"{pack.tile_noun(tile.id):Bare}", tile.text or tr(_TILES[tile.kind]))
            for tile in pack.tiles
        },
        **{
            f"deck/{deck.id}": Named(
                f"{pack.deck_noun[deck.id]:Bare}", deck.text or tr(_DECKS[deck.id])
            )
            for deck in pack.decks
        },
        **{f"option/{key}": Named(tr(name), tr(text)) for key, (name, text) in _OPTIONS.items()},
    }


def _hero(hero: HeroSheet, pack: QuestPack) -> Named:
    scores = tr(
        "Life {life}, strength {strength}, agility {agility}, armor {armor}, luck {luck}.",
        life=hero.life,
        strength=hero.strength,
        agility=hero.agility,
        armor=hero.armor,
        luck=hero.luck,
    )
    ability = trn(
        "Ability, {n} use, {ability}.",
        "Ability, {n} uses, {ability}.",
        hero.uses,
        ability=item_text(hero.ability, pack),
    )
    if hero.passive:
        ability += " " + tr("Always, {ability}.", ability=item_text(hero.passive, pack))
    return Named(hero.name, hero.text or f"{scores} {ability}")


def _monster(monster: MonsterKind, pack: QuestPack) -> Named:
    text = tr(
        "A monster. Its life is on a face-down token, one of these: {lives}.",
        lives=series(monster.tokens),
    )
    return Named(f"{pack.monster_noun[monster.id]:Bare}", monster.text or text)


def _combat_card(card: DeckCombatCard | PowerCard, pack: QuestPack) -> Named:
    face = face_of(card, pack)
    if isinstance(card, DeckCombatCard):
        text = tr("Combat card: {face}.", face=face)
    elif card.damage:
        text = tr(
            "Power card: {face}. Escape value {escape}, and wounds for a failed escape: {damage}.",
            face=face,
            escape=card.escape,
            damage=card.damage,
        )
    else:
        text = tr("Power card: {face}. Escape value {escape}.", face=face, escape=card.escape)
    return Named(card.name or capitalised(strength_of(card, pack)), card.text or text)
