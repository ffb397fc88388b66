"""The questions by which a player reports a real throw or toss: DF-117, DF-120 and DF-121."""

from collections.abc import Iterator

from dungeonlog.core.games.dungeon_fighter.throws import FIRE_WALL, ZONES, Tile, Zone, faces_of
from dungeonlog.core.games.dungeon_fighter.view import FighterView, ThrowView
from dungeonlog.core.games.dungeon_fighter.wording import face_words, zone_words
from dungeonlog.rules import Answer, Form, Question, spoken

_ZONES: dict[Zone, str] = {
    "off": "Off the target, even partly",
    "hole": "A hole",
    "bone": "A bone",
    "ring1": "Ring 1 (outermost)",
}
_ON_THE_TILE: dict[Tile, tuple[Answer, ...]] = {
    "fireball": (
        Answer("fireball_inner", "The Fireball, in its small zone"),
        Answer("fireball_outer", "The Fireball, outside its small zone"),
    ),
    "explosion": (Answer("explosion", "The Explosion"),),
}


def form(view: FighterView) -> Form | None:
    decision, fight = view.decision, view.fight
    if decision is None or fight is None:
        return None
    if decision.tile:
        questions = (
            Question("flipped", "Did it turn at least a quarter turn in the air?", "yes_no"),
            Question("touches_table", "Does any part of it touch the table?", "yes_no"),
        )
        return Form(decision.type, f"Report your toss of the {decision.tile.title()}", questions)
    if decision.type == "report_throw" and fight.throw:
        title = f"Report your throw of the {fight.throw.die} die"
        return Form(decision.type, title, tuple(_about_a_throw(fight.throw, fight.tiles)))
    return None


def _about_a_throw(throw: ThrowView, tiles: tuple[Tile, ...]) -> Iterator[Question]:
    """The zone comes first, since the usual contact follows from it."""
    zones = (Answer(zone, _ZONES.get(zone, zone_words(zone).capitalize())) for zone in ZONES)
    yield Question("zone", "Where did the die stop?", "one", tuple(zones))
    faces = dict.fromkeys(faces_of(throw.die))
    answers = tuple(Answer(face, face_words(face).capitalize()) for face in faces)
    yield Question("face", "Which face is up?", "one", answers)
    yield Question("bounced", "Did it bounce on the table first?", "yes_no")
    contacts = (
        Answer("table", "The table or the floor"),
        Answer("target", "The target, and not the table"),
        *([Answer("tile", "Nothing but a tile")] if tiles else []),
    )
    yield Question("contact", "What does it touch?", "one", contacts)
    if tiles:
        answers = tuple(answer for tile in tiles for answer in _ON_THE_TILE[tile])
        yield Question("tiles", "Does it rest on a tile, even partly?", "some", answers)
    if throw.styles:
        answers = tuple(
            Answer(style.id, f"{spoken(style.id).capitalize()}: {style.words}")
            for style in throw.styles
        )
        yield Question("failed_styles", "Did you fail any of these?", "some", answers)
    if any(style.id == FIRE_WALL for style in throw.styles):
        yield Question("wall_touched", "Did it touch the Wall of Fire?", "yes_no")
