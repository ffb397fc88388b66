"""Whatever a pack holds, it is refused or the rules can play it."""

import json
from collections import Counter
from xml.etree import ElementTree

import msgspec

from dungeonlog.api.cli.replay.setups import read_content
from dungeonlog.core.engine.errors import Code, Refusal, UnusableInput
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.svg import as_svg
from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR, Viewer
from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.views.game import narrator_of, show_game, show_state
from dungeonlog.replays.verify.rule_checks import flaw_in
from tests.fuzz.cases import Cases
from tests.fuzz.mangling import by_name, copied, mangle, mangled_bytes
from tests.support.forgery import verdict_on
from tests.support.sitting import Sitting

ACTIONS = 150


def accepted(ruleset, path, document):
    path.write_bytes(document)
    try:
        pack = read_content(ruleset, str(path))
        ruleset.check_pack(pack)
    except UnusableInput:
        return None
    except Refusal as refusal:
        assert refusal.code == Code.INVALID_CONTENT
        return None
    return pack


def drifted(ruleset, sound, likes, path, rng):
    """Each change that the check accepts is kept, so the pack ends far from the built-in one."""
    for _ in range(rng.choice([5, 30, 100])):
        mangle(changed := copied(sound), likes, rng)
        if accepted(ruleset, path, json.dumps(changed).encode()):
            sound = changed
    return accepted(ruleset, path, json.dumps(sound).encode())


def look(sitting, viewer):
    """By the rules' own functions, as the table would hide a crash behind a notice."""
    ruleset, names = sitting.ruleset, narrator_of(sitting.table)
    state, actions = show_state(sitting.table, viewer), show_game(sitting.table, viewer).actions
    labels = [runner.guarded(ruleset.named_label, state, action, names) for action in actions]
    ruleset.names(sitting.table.content)
    if any(action.attested for action in actions):
        ruleset.form(state)
    msgspec.json.encode([state, ruleset.board(state, names)])
    ElementTree.fromstring(as_svg(ruleset.picture(state, names, actions), actions, labels))


def play(ruleset, pack, rng):
    """False if the options do not suit the pack."""
    seats = rng.choice(ruleset.seats)
    options = ruleset.random_options(seats, rng)
    try:
        runner.check_setup(ruleset, seats, options, pack)
    except Refusal:
        return False
    sitting = Sitting(ruleset, seats, seed=str(rng.random()), options=options, content=pack)
    skill = rng.choice([0.3, 0.9])
    while not sitting.table.result and sitting.version < ACTIONS:
        assert (flaw := flaw_in(ruleset, sitting.state)) is None, flaw
        awaited = runner.awaited(ruleset, sitting.state)[0]
        if rng.random() < 0.2:
            look(sitting, rng.choice([Viewer(awaited), Viewer(awaited), SPECTATOR]))
        if rng.random() < 0.003:
            sitting.do(awaited, Resign())
        else:
            sitting.step(rng, ruleset.bot_names[-1] if rng.random() < skill else "random")
    look(sitting, ALL_SEEING)
    for version in range(1, sitting.version + 1):
        sitting.shown(version, rng.choice([None, 0]))
    assert (verdict := verdict_on(sitting.document())).ok, verdict
    return True


def test_a_mangled_pack_is_refused_or_can_be_played(ruleset, tmp_path):
    sound, played = copied(msgspec.to_builtins(ruleset.packs[ruleset.default_pack])), Counter()
    likes = by_name(sound)

    for rng in (cases := Cases(f"pack {ruleset.id}", 3, tmp_path)):
        with cases.watching("pack"):
            for _ in range(5):
                damaged = mangled_bytes(json.dumps(sound).encode(), rng)
                if pack := accepted(ruleset, cases.path, damaged):
                    played[play(ruleset, pack, rng)] += 1
            pack = drifted(ruleset, sound, likes, cases.path, rng)
            for _ in range(2):
                played[play(ruleset, pack, rng)] += 1

    print(ruleset.id, played)
    assert played[True], "the cases reach too little"
