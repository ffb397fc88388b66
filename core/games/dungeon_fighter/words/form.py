"""The questions by which a player reports a real throw or toss: DF-117, DF-120 and DF-121."""

from collections.abc import Iterator

from dungeonlog.core.games.dungeon_fighter.model import throws
from dungeonlog.core.games.dungeon_fighter.model.content import Style
from dungeonlog.core.games.dungeon_fighter.model.view import FighterView, ThrowView
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.entries import style_called, style_text
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.core.games.dungeon_fighter.words.terms import face_words, zone_words
from dungeonlog.rules import N_, Answer, Form, Question, capitalised

_ZONES: dict[throws.Zone, str] = {
    "off": N_("Off the target, even partly"),
    "hole": N_("A hole"),
    "bone": N_("A bone"),
    "ring1": N_("Ring 1 (outermost)"),
}
_ON_THE_TILE: dict[throws.Tile, tuple[Answer, ...]] = {
    "fireball": (
        Answer("fireball_inner", N_("The Fireball, in its small zone")),
        Answer("fireball_outer", N_("The Fireball, outside its small zone")),
    ),
    "explosion": (Answer("explosion", N_("The Explosion")),),
}


def form(view: FighterView) -> Form | None:
    decision, fight = view.decision, view.fight
    if decision is None or fight is None:
        return None
    if decision.tile:
        questions = (
            Question("flipped", tr("Did it turn at least a quarter turn in the air?"), "yes_no"),
            Question("touches_table", tr("Does any part of it touch the table?"), "yes_no"),
        )
        return Form(
            decision.type,
            tr("Report your toss of {tile:the}", tile=terms.TILES[decision.tile]),
            questions,
        )
    if decision.type == "report_throw" and fight.throw:
        questions_asked = tuple(_about_a_throw(fight.throw, fight.tiles))
        return Form(decision.type, _how_to_throw(fight.throw), questions_asked)
    return None


def _how_to_throw(throw: ThrowView) -> str:
    """The title is read before the die is thrown, so it has every style in full."""
    task = tr("Throw {die:the} so that it bounces before the target.", die=terms.DICE[throw.die])
    styles = (
        tr("{style}: {sentence}", style=_named(style), sentence=style_text(style))
        for style in throw.styles
    )
    return " ".join([task, *styles])


def _named(style: Style) -> str:
    return style.name or capitalised(style_called(style))


def _about_a_throw(throw: ThrowView, tiles: tuple[throws.Tile, ...]) -> Iterator[Question]:
    """With no tile on the target, the contact follows from the zone, and is not asked."""
    zones = (
        Answer(zone, tr(_ZONES[zone]) if zone in _ZONES else capitalised(zone_words(zone)))
        for zone in throws.ZONES
    )
    yield Question("zone", tr("Where did the die stop?"), "one", tuple(zones))
    faces = dict.fromkeys(throw.faces)
    answers = tuple(Answer(face, capitalised(face_words(face))) for face in faces)
    yield Question("face", tr("Which face is up?"), "one", answers)
    yield Question("bounced", tr("Did it bounce on the table first?"), "yes_no")
    if tiles:
        answers = tuple(
            Answer(answer.value, tr(answer.label))
            for tile in tiles
            for answer in _ON_THE_TILE[tile]
        )
        yield Question("tiles", tr("Does it rest on a tile, even partly?"), "some", answers)
        contacts = (
            Answer("table", tr("The table or the floor")),
            Answer("target", tr("The target, and not the table")),
            Answer("tile", tr("Nothing but a tile")),
        )
        yield Question("contact", tr("What does it touch?"), "one", contacts)
    if throw.styles:
        answers = tuple(Answer(style.id, _named(style)) for style in throw.styles)
        yield Question("failed_styles", tr("Did you fail any of these?"), "some", answers)
    if any(style.id == throws.FIRE_WALL for style in throw.styles):
        yield Question("wall_touched", tr("Did it touch the Wall of Fire?"), "yes_no")
