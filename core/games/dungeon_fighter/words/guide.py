"""The game, for someone who has not read its rules."""

from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.rules import Guide


def guide() -> Guide:
    goal = tr(
        "Fight through twelve rooms together, and beat the boss by throwing dice at a "
        "target. Everyone wins or loses as one party."
    )
    how_to_play = (
        tr(
            "Each player takes a hero with 9 life and three abilities: red, green and "
            "blue. The leader chooses the party's way, and every room holds a monster."
        ),
        tr(
            "On your turn, throw one die. It must bounce on the table and stop on the "
            "target. A ring deals its number in damage, and the bullseye 10. If you miss, "
            "you take the monster's damage. The server simulates the throws, unless you "
            "play with real dice and report them."
        ),
        tr(
            "If the die shows the hero symbol, you may use your ability of its colour. A "
            "room or monster may require a style, such as throwing with your eyes shut. A "
            "weapon adds damage, and a style of its own."
        ),
        tr(
            "The party shares three coloured dice, each thrown once. When they are gone, "
            "spend a white die, or recall them: every hero then takes the monster's "
            "damage. There is no recall against the boss, so save white dice."
        ),
        tr(
            "A beaten monster leaves gold and, unless you recalled, a white die for each "
            "coloured die not thrown. Every fourth room has a shop, with equipment, white "
            "dice and healing."
        ),
        tr(
            "A hero with no life faints, and revives after the fight with a scar. The "
            "party loses if every hero has fainted, or if the dice run out against the "
            "boss."
        ),
    )
    glossary = {
        tr("Life"): tr("The damage that a hero or monster can still take."),
        tr("Leader"): tr(
            "The player who decides the party's way, its purchases and who carries what."
        ),
        tr("Hit"): tr(
            "A die that bounced, in every required style, and rests on a ring, the "
            "bullseye or nothing but a tile."
        ),
        tr("Miss"): tr(
            "Any other throw, such as one in a hole or on a bone. The monster strikes back."
        ),
        tr("Bullseye"): tr(
            "The centre of the target, worth 10. With the hero symbol it kills any monster."
        ),
        tr("Hero symbol"): tr(
            "The face that lets you use your ability of the die's colour, or any with a "
            "white die or the fire die."
        ),
        tr("Style"): tr(
            "A way of throwing that a room, monster or weapon requires. Failing it is a miss."
        ),
        tr("Specials"): tr("A monster's own rules, such as stealing gold."),
        tr("Recall"): tr(
            "Taking the coloured dice back. Every hero takes the monster's full damage."
        ),
        tr("White die"): tr("A spare die for one throw, once no coloured die is left."),
        tr("Treasury"): tr("The gold, white dice and XP that the party shares."),
        tr("Slot"): tr("Room for one weapon, armour or item. A card without one must go."),
        tr("Scar"): tr(
            "It costs one ability and 3 maximum life for good. A third eliminates the hero."
        ),
        tr("XP"): tr(
            "In Fire at Will, you may take 2 XP instead of using a hero symbol. They buy and "
            "cast power cards."
        ),
        tr("Burn token"): tr(
            "At the start of every turn, whoever has any loses one and takes 1 damage."
        ),
        tr("Tile"): tr(
            "It is tossed onto the target. A die on the Fireball deals 6, or 10 in its "
            "small zone. One on the Explosion deals 2 to every hero."
        ),
        tr("Fire die"): tr(
            "A die that some rooms, monsters and cards call for. Its +1, +2 or +3 is dealt "
            "even on a miss."
        ),
    }
    return Guide(goal, how_to_play, glossary)
