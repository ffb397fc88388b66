"""What a pack's entries are called. One that differs from the built-in pack's is as written."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from dungeonlog.core.games.dungeon_fighter.model import content
from dungeonlog.core.games.dungeon_fighter.words.narrator import noun, tr
from dungeonlog.rules import N_, Noun, series, spoken

Card: TypeAlias = content.Equipment | content.Power | content.Monster


class _StyleWords(NamedTuple):
    name: str
    how: str
    failure: str


_CARD_NAMES = {
    "left_hook": noun("Left Hook|a"),
    "skipping_stone": noun("Skipping Stone|a"),
    "longbow": noun("Longbow|a"),
    "censer": noun("Censer|a"),
    "spring_boots": noun("Spring Boots|some"),
    "dragons_vent": noun("Dragon's Vent|a"),
    "low_dagger": noun("Low Dagger|a"),
    "helm_of_bravery": noun("Helm of Bravery|a"),
    "arbalest": noun("Arbalest|an"),
    "boomerang": noun("Boomerang|a"),
    "sword_of_friendship": noun("Sword of Friendship|a"),
    "vault_pole": noun("Vault Pole|a"),
    "mirror_axe": noun("Mirror Axe|a"),
    "mole_pick": noun("Mole Pick|a"),
    "spiked_sleeve": noun("Spiked Sleeve|a"),
    "blowpipe": noun("Blowpipe|a"),
    "stool": noun("Stool|a"),
    "whirling_sabre": noun("Whirling Sabre|a"),
    "maul": noun("Maul|a"),
    "onager": noun("Onager|an"),
    "beak_mask": noun("Beak Mask|a"),
    "ram_helm": noun("Ram Helm|a"),
    "hot_coin": noun("Hot Coin|a"),
    "ring_of_fire": noun("Ring of Fire|a"),
    "ember_staff": noun("Ember Staff|an"),
    "chain_shirt": noun("Chain Shirt|a"),
    "wooden_shield": noun("Wooden Shield|a"),
    "thorn_mail": noun("Thorn Mail|a"),
    "small_potion": noun("Small Potion|a"),
    "large_potion": noun("Large Potion|a"),
    "picnic": noun("Picnic|a"),
    "lucky_charm": noun("Lucky Charm|a"),
    "whetstone": noun("Whetstone|a"),
    "bomb": noun("Bomb|a"),
    "flammable_tome": noun("Flammable Tome|a"),
    "barbecue_armour": noun("Barbecue Armour|a"),
    "bottled_flame": noun("Bottled Flame|a"),
    "dragons_burp": noun("Dragon's Burp"),
    "red_storm": noun("Red Storm"),
    "light_of_knowledge": noun("Light of Knowledge"),
    "flame_lance": noun("Flame Lance"),
    "cauterise": noun("Cauterise"),
    "hearth_glow": noun("Hearth Glow"),
    "snuff_out": noun("Snuff Out"),
    "common_goblin": noun("Common Goblin|a"),
    "cellar_rat": noun("Cellar Rat|a"),
    "goblin_cook": noun("Goblin Cook|a"),
    "old_bones": noun("Old Bones"),
    "cave_bat": noun("Cave Bat|a"),
    "cutpurse": noun("Cutpurse|a"),
    "lesser_imp": noun("Lesser Imp|a"),
    "slime": noun("Slime|a"),
    "lost_monk": noun("Lost Monk|a"),
    "poltergeist": noun("Poltergeist|a"),
    "goblin_scout": noun("Goblin Scout|a"),
    "sweet_bear": noun("Sweet Bear|a"),
    "red_sprite": noun("Red Sprite|a"),
    "sentry": noun("Sentry|a"),
    "orc_clerk": noun("Orc Clerk|an"),
    "ghoul": noun("Ghoul|a"),
    "dire_wolf": noun("Dire Wolf|a"),
    "bandit": noun("Bandit|a"),
    "rust_beetle": noun("Rust Beetle|a"),
    "shade": noun("Shade|a"),
    "hobgoblin": noun("Hobgoblin|a"),
    "frost_imp": noun("Frost Imp|a"),
    "giant_wasp": noun("Giant Wasp|a"),
    "duellist": noun("Duellist|a"),
    "bomb_goblin": noun("Bomb Goblin|a"),
    "mummy": noun("Mummy|a"),
    "mirror_fiend": noun("Mirror Fiend|a"),
    "ogre": noun("Ogre|an"),
    "troll": noun("Troll|a"),
    "wight": noun("Wight|a"),
    "basilisk": noun("Basilisk|a"),
    "sand_worm": noun("Sand Worm|a"),
    "warlock": noun("Warlock|a"),
    "gargoyle": noun("Gargoyle|a"),
    "black_knight": noun("Black Knight|a"),
    "banshee": noun("Banshee|a"),
    "puppeteer": noun("Puppeteer|a"),
    "harpy": noun("Harpy|a"),
    "orc_warden": noun("Orc Warden|an"),
    "tomb_king": noun("Tomb King|a"),
    "giant": noun("Giant|a"),
    "hydra": noun("Hydra|a"),
    "vampire": noun("Vampire|a"),
    "pit_lord": noun("Pit Lord|a"),
    "iron_golem": noun("Iron Golem|an"),
    "minotaur": noun("Minotaur|a"),
    "wraith": noun("Wraith|a"),
    "orc_warlord": noun("Orc Warlord|an"),
    "sphinx": noun("Sphinx|a"),
    "siege_troll": noun("Siege Troll|a"),
    "blade_dancer": noun("Blade Dancer|a"),
    "crypt_spider": noun("Crypt Spider|a"),
    "void_fiend": noun("Void Fiend|a"),
    "circus_goblin": noun("Circus Goblin|a"),
    "smoked_zombie": noun("Smoked Zombie|a"),
    "torch_man": noun("Torch Man|a"),
    "cinder_imp": noun("Cinder Imp|a"),
    "magma_hound": noun("Magma Hound|a"),
    "ash_drake": noun("Ash Drake|an"),
    "elder_dragon": noun("Elder Dragon|an"),
    "lich_queen": noun("Lich Queen|a"),
    "goblin_emperor": noun("Goblin Emperor|a"),
    "archfiend": noun("Archfiend|an"),
    "bullrog": noun("Bullrog|a"),
}
_STYLE_WORDS = {
    "weak_hand": _StyleWords(
        N_("weak hand"),
        N_("Throw with the hand that you do not write with."),
        N_("The die was not thrown with the weak hand."),
    ),
    "two_bounce": _StyleWords(
        N_("two bounces"),
        N_("Make the die bounce at least twice before it reaches the target."),
        N_("The die did not bounce twice."),
    ),
    "far": _StyleWords(
        N_("from afar"),
        N_("Throw from one step back from the table."),
        N_("The die was not thrown from a step back."),
    ),
    "pious": _StyleWords(
        N_("joined palms"),
        N_("Release the die from between your joined palms."),
        N_("The die was not released from joined palms."),
    ),
    "jump": _StyleWords(
        N_("jumping"),
        N_("Throw while you are jumping."),
        N_("The die was not thrown during a jump."),
    ),
    "spin": _StyleWords(
        N_("spinning top"),
        N_("Spin the die like a top as you let it go."),
        N_("The die did not spin like a top."),
    ),
    "under_leg": _StyleWords(
        N_("under a leg"),
        N_("Throw from under one of your legs."),
        N_("The die was not thrown from under a leg."),
    ),
    "blind": _StyleWords(
        N_("eyes shut"),
        N_("Throw with your eyes shut."),
        N_("The die was not thrown with eyes shut."),
    ),
    "crossbow": _StyleWords(
        N_("crossbow"),
        N_("Flick the die off the back of your hand."),
        N_("The die was not flicked off the back of a hand."),
    ),
    "bank": _StyleWords(
        N_("rebound"),
        N_("Make the die rebound off an upright box or sheet."),
        N_("The die did not rebound off a box or sheet."),
    ),
    "borrowed_hand": _StyleWords(
        N_("borrowed hand"),
        N_("Put the die in your left neighbour's hand, and throw by moving that hand."),
        N_("The die was not thrown with a neighbour's hand."),
    ),
    "card_jump": _StyleWords(
        N_("over a card"),
        N_("Bounce the die over an upright card."),
        N_("The die did not bounce over the card."),
    ),
    "backwards": _StyleWords(
        N_("backwards"),
        N_("Throw with your back to the table."),
        N_("The die was not thrown backwards."),
    ),
    "under_table": _StyleWords(
        N_("under the table"),
        N_("Throw from below the height of the table."),
        N_("The die was not thrown from below the table."),
    ),
    "elbow": _StyleWords(
        N_("off the elbow"),
        N_("Roll the die off your elbow."),
        N_("The die did not roll off the elbow."),
    ),
    "blow": _StyleWords(
        N_("blowing"), N_("Blow the die off your hand."), N_("The die was not blown off a hand.")
    ),
    "sitting": _StyleWords(
        N_("sitting"),
        N_("Throw while sitting on the floor, with your eyes below the table."),
        N_("The die was not thrown from the floor."),
    ),
    "dancing": _StyleWords(
        N_("dancing"),
        N_("Jump a half turn, and throw as you land."),
        N_("The die was not thrown after a half-turn jump."),
    ),
    "slam": _StyleWords(
        N_("slam"), N_("Toss the die up and slap it down."), N_("The die was not slapped down.")
    ),
    "catapult": _StyleWords(
        N_("catapult"),
        N_("Spring the die from a card held at the edge of the table."),
        N_("The die was not sprung from a card."),
    ),
    "nose": _StyleWords(
        N_("off the nose"),
        N_("Roll the die off your nose."),
        N_("The die did not roll off the nose."),
    ),
    "head": _StyleWords(
        N_("header"), N_("Toss the die up and head it."), N_("The die was not headed.")
    ),
    "thumb": _StyleWords(
        N_("off the thumb"),
        N_("Flick the die off your thumb like a coin."),
        N_("The die was not flicked off the thumb."),
    ),
    "fire_ring": _StyleWords(
        N_("Ring of Fire"),
        N_(
            "Throw through the Ring of Fire, which another player holds in the air, so "
            "that the die then touches the table before the target."
        ),
        N_("The die did not pass through the Ring of Fire."),
    ),
    "fire_wall": _StyleWords(
        N_("Wall of Fire"),
        N_(
            "Bounce the die on your side of the Wall of Fire and over it to the target, "
            "and take 1 damage if it touches the Wall."
        ),
        N_("The die did not bounce over the Wall of Fire."),
    ),
}
_TYPES = {
    "goblin": N_("goblin"),
    "undead": N_("undead"),
    "beast": N_("beast"),
    "demon": N_("demon"),
    "human": N_("human"),
}

_BUILT_IN = [content.PACKS[name] for name in ("dungeon-fighter-1", "dungeon-fighter-2")]
_CARDS = {pack.any_card[card]: name for pack in _BUILT_IN for card, name in _CARD_NAMES.items()}
_STYLES = {pack.style[style]: words for pack in _BUILT_IN for style, words in _STYLE_WORDS.items()}
_as_written = lru_cache(maxsize=1_024)(Noun)


def is_built_in(card: Card) -> bool:
    return card in _CARDS


def called(card: Card) -> Noun:
    return _CARDS.get(card) or _as_written(card.name)


def card_name(pack: content.FighterPack, card: str) -> Noun:
    """An edited file may speak of a card that the pack lacks."""
    entry = pack.any_card.get(card)
    return called(entry) if entry else Noun(spoken(card))


def card_names(pack: content.FighterPack, cards: Iterable[str]) -> str:
    named = [tr("{card:the}", card=card_name(pack, card)) for card in cards]
    return named[0] if len(named) == 1 else series(named)


def style_called(style: content.Style) -> str:
    words = _STYLES.get(style)
    return tr(words.name) if words else style.name or spoken(style.id)


def style_name(pack: content.FighterPack, style: str) -> str:
    entry = pack.style.get(style)
    return style_called(entry) if entry else spoken(style)


def style_text(style: content.Style) -> str:
    words = _STYLES.get(style)
    return tr(words.how) if words else style.words


def style_failure(pack: content.FighterPack, style: str) -> str:
    if style in pack.style and (words := _STYLES.get(pack.style[style])):
        return tr(words.failure)
    return tr("A required style was failed: {style}.", style=style_name(pack, style))


def type_name(monster_type: str) -> str:
    return tr(_TYPES[monster_type]) if monster_type in _TYPES else spoken(monster_type)


def map_called(side: content.Map) -> str:
    return side.name or tr("Map {code}", code=spoken(side.id).upper())
