"""The game's messages, and what its fixed things are called. Translations are in `locale/`."""

from dungeonlog.rules import Catalogue, Noun, spoken

PACKAGE = "dungeonlog.core.games.dungeonquest"

_CATALOGUE = Catalogue(PACKAGE)
tr, trn, noun = _CATALOGUE.tr, _CATALOGUE.trn, _CATALOGUE.noun


def in_brackets(*remarks: str | None) -> str:
    said = ", ".join(filter(None, remarks))
    return f" ({said})" if said else ""


class Nouns(dict[str, Noun]):
    """By id. An edited replay may hold an id that nothing has."""

    def __missing__(self, unknown: str) -> Noun:
        return Noun(spoken(unknown))


WAYS = Nouns(north=noun("north"), east=noun("east"), south=noun("south"), west=noun("west"))
ATTRIBUTES = Nouns(
    strength=noun("strength"), agility=noun("agility"), armor=noun("armor"), luck=noun("luck")
)
ATTACK_TYPES = Nouns(melee=noun("melee"), ranged=noun("ranged"), magic=noun("magic"))
SOME_MONSTER = noun("monster|a")
CHAMBERS = Nouns(
    room=noun("room|a"),
    stairs=noun("stairway|a"),
    corridor=noun("corridor|a"),
    trap_room=noun("trap room|a"),
    rotating=noun("rotating room|a"),
    darkness=noun("dark chamber|a"),
    pit=noun("pit|a"),
    web=noun("web|a"),
    bridge=noun("bridge|a"),
    cave_in=noun("cave-in|a"),
    chasm_left=noun("chasm|a"),
    chasm_right=noun("chasm|a"),
    tower=noun("tower room|a"),
    treasure=noun("treasure chamber|a"),
)
DECK_NAMES = Nouns(
    dungeon=noun("dungeon"),
    search=noun("search"),
    door=noun("door"),
    trap=noun("trap"),
    crypt=noun("crypt"),
    corpse=noun("corpse"),
    catacomb=noun("catacomb"),
    treasure=noun("treasure"),
    dragon=noun("dragon"),
    rune=noun("rune"),
)
MONSTERS = Nouns(
    skeleton=noun("skeleton|a"),
    sorcerer=noun("sorcerer|a"),
    troll=noun("troll|a"),
    golem=noun("golem|a"),
    demon=noun("demon|a"),
)
COINS = Nouns(
    gold_50=noun("50 gold"),
    gold_100=noun("100 gold"),
    gold_150=noun("150 gold"),
    gold_200=noun("200 gold"),
    gold_250=noun("250 gold"),
    gold_300=noun("300 gold"),
    gold_400=noun("400 gold"),
    gold_500=noun("500 gold"),
    gold_700=noun("700 gold"),
    gold_1000=noun("1000 gold"),
    gold_1500=noun("1500 gold"),
    gold_2000=noun("2000 gold"),
    gold_2500=noun("2500 gold"),
    gold_3000=noun("3000 gold"),
    gold_4000=noun("4000 gold"),
    gold_5000=noun("5000 gold"),
)
CARDS = Nouns(
    MONSTERS | COINS,
    empty=noun("empty card|an"),
    jammed=noun("jammed door|a"),
    chest=noun("treasure chest|a"),
    potion=noun("healing potion|a"),
    crypt=noun("crypt|a"),
    corpse=noun("corpse|a"),
    hidden_trap=noun("hidden trap|a"),
    old_bones=noun("heap of old bones|a"),
    scorpion=noun("scorpion|a"),
    razorwing=noun("razorwing|a"),
    naga=noun("naga|a"),
    shade=noun("thieving shade|a"),
    spider=noun("giant spider|a"),
    torch_out=noun("dying torch|a"),
    trapdoor=noun("trapdoor|a"),
    crossfire=noun("crossfire trap|a"),
    snakes=noun("nest of snakes|a"),
    gas=noun("cloud of poison gas|a"),
    explosion=noun("explosion|an"),
    chute=noun("chute|a"),
    blade=noun("swinging blade|a"),
    rockfall=noun("rockfall|a"),
    turning_floor=noun("turning floor|a"),
    shortcut=noun("shortcut|a"),
    fountain=noun("murky fountain|a"),
    secret_door=noun("secret door|a"),
    exit=noun("exit|an"),
    shaft=noun("steep shaft|a"),
    sleeping=noun("sleeping dragon|a"),
    open=noun("open door|an"),
    passage_down=noun("passage down|a"),
    rage=noun("dragon's rage|some"),
    shuffle=noun("shuffle card|a"),
    healing=noun("rune of healing|a"),
    passing=noun("rune of passing|a"),
    fire=noun("rune of fire|a"),
    banishing=noun("rune of banishing|a"),
    warding=noun("rune of warding|a"),
    opening=noun("rune of opening|a"),
    fortune=noun("rune of fortune|a"),
    shelter=noun("rune of shelter|a"),
)
