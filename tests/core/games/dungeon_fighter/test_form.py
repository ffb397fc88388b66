from itertools import product

import msgspec
import pytest

from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.games.dungeon_fighter.model.actions import ReportThrow, ReportToss, Throw
from dungeonlog.core.games.dungeon_fighter.ruleset import RULESET
from tests.core.games.dungeon_fighter.party import Party
from tests.support.scene import Script


def plain():
    return Party("torm", "kesh").fight("giant").play(Throw("red"))


def crowded():
    """The fire die, over the Wall, from afar, with both tiles on the target."""
    party = Party("torm", "kesh", fire=True).give(0, "longbow").fight("ash_drake", "B2", on="f1")
    party.change_fight(tiles=("fireball", "explosion"))
    return party.play(Throw("fire", ("longbow",)))


def asked(party):
    questions = RULESET.form(party.view(0)).questions
    return {question.field: [a.value for a in question.answers] for question in questions}


def filled(party, **answers):
    """As a client does: a listed action with the chosen zone supplies what was left untouched."""
    form, listed = RULESET.form(party.view(0)), msgspec.to_builtins(party.actions())
    base = next(a for a in listed if a.get("zone") == answers.get("zone"))
    return msgspec.convert(base | answers | {"type": form.type}, ReportThrow | ReportToss)


def values(question):
    given = [answer.value for answer in question.answers]
    return {"yes_no": [True, False], "one": given, "some": [[value] for value in given]}[
        question.kind
    ]


def take(party, action):
    return runner.act(RULESET, party.state, 0, action, Script({}))


def test_a_plain_throw_asks_for_the_zone_first_and_nothing_of_contact_tiles_styles_or_the_wall():
    questions = asked(plain())

    assert list(questions) == ["zone", "face", "bounced"]
    assert questions["zone"] == [
        "off",
        "hole",
        "bone",
        *(f"ring{n}" for n in range(1, 7)),
        "bullseye",
    ]
    assert questions["face"] == ["hero", "blank"]


def test_the_title_says_how_to_throw_with_each_style_in_full():
    title = RULESET.form(crowded().view(0)).title

    assert title.startswith("Throw the fire die so that it bounces before the target.")
    assert "From afar: Throw from one step back from the table." in title
    assert "Bounce the die on your side of the Wall of Fire" in title


def test_a_crowded_throw_asks_about_all_that_is_in_play():
    questions = asked(crowded())

    assert questions["face"] == ["hero", "plus1", "plus2", "plus3"]
    assert questions["contact"] == ["table", "target", "tile"]
    assert questions["tiles"] == ["fireball_inner", "fireball_outer", "explosion"]
    assert questions["failed_styles"] == ["far", "fire_wall"]
    assert "wall_touched" in questions


def test_only_the_tile_that_lies_there_is_offered_and_another_style_brings_no_wall():
    party = Party("torm", fire=True).fight("harpy").change_fight(tiles=("explosion",))

    questions = asked(party.play(Throw("red")))

    assert (questions["tiles"], questions["failed_styles"]) == (["explosion"], ["jump"])
    assert "wall_touched" not in questions


@pytest.mark.parametrize("moment", [plain, crowded])
def test_the_gate_takes_each_answer_with_each_zone(moment):
    party = moment()
    zone, *others = RULESET.form(party.view(0)).questions
    answers = [{q.field: value} for q in others if q.field != "contact" for value in values(q)]
    answers += [{"contact": "tile", **answer} for answer in answers if "tiles" in answer]

    for where, answer in product(values(zone), answers):
        report = filled(party, zone=where, **answer)

        seen = take(party, report).state.last_throw.observation

        assert msgspec.structs.asdict(seen) == msgspec.structs.asdict(report)


def test_a_contact_that_the_zone_rules_out_is_refused_with_the_reason():
    party = plain()

    refusal = party.refuses(filled(party, zone="ring3", contact="table"))

    assert "touches the target" in str(refusal)


def test_the_gate_takes_every_report_of_a_toss_and_one_of_them_lands_the_tile():
    party = Party("torm", "kesh", fire=True).fight("torch_man")
    form = RULESET.form(party.view(0))
    fields = [question.field for question in form.questions]
    reports = [
        dict(zip(fields, said, strict=True)) for said in product(*map(values, form.questions))
    ]

    landed = [r for r in reports if take(party, filled(party, **r)).state.combat.tiles]

    assert form.title == "Report your toss of the Explosion"
    assert landed == [{"flipped": True, "touches_table": False}]


def test_there_is_no_form_before_the_die_is_declared_or_once_it_is_reported():
    party = Party("torm", "kesh").fight("giant")
    assert RULESET.form(party.view(0)) is None

    party.throw("red", "ring2", "hero")
    assert (party.decision, RULESET.form(party.view(0))) == ("resolve_throw", None)
