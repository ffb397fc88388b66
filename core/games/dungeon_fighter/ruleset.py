"""Dungeon Fighter, as the engine sees it."""

from dungeonlog.core.games.dungeon_fighter import facts, rules
from dungeonlog.core.games.dungeon_fighter.bot.determinization import imagine
from dungeonlog.core.games.dungeon_fighter.bot.greedy import greedy
from dungeonlog.core.games.dungeon_fighter.facts.statistics import DICE, chronicle
from dungeonlog.core.games.dungeon_fighter.model import actions, content, options
from dungeonlog.core.games.dungeon_fighter.model.content import DEFAULT_PACK, PACKAGE, PACKS
from dungeonlog.core.games.dungeon_fighter.model.state import State, initial
from dungeonlog.core.games.dungeon_fighter.model.view import FighterView
from dungeonlog.core.games.dungeon_fighter.picture.cover import cover
from dungeonlog.core.games.dungeon_fighter.picture.illustration import illustration
from dungeonlog.core.games.dungeon_fighter.picture.table import picture
from dungeonlog.core.games.dungeon_fighter.picture.text_board import text_board
from dungeonlog.core.games.dungeon_fighter.rules import corrections, decisions, endings, setup
from dungeonlog.core.games.dungeon_fighter.rules.invariants import broken_invariants
from dungeonlog.core.games.dungeon_fighter.rules.pack_check import check_pack
from dungeonlog.core.games.dungeon_fighter.rules.view import WORKED_OUT, view
from dungeonlog.core.games.dungeon_fighter.words.draws import draw_wording
from dungeonlog.core.games.dungeon_fighter.words.facts.party import ending
from dungeonlog.core.games.dungeon_fighter.words.form import form
from dungeonlog.core.games.dungeon_fighter.words.guide import guide
from dungeonlog.core.games.dungeon_fighter.words.labels import label
from dungeonlog.core.games.dungeon_fighter.words.narrator import public_context, sentences
from dungeonlog.core.games.dungeon_fighter.words.pack_texts import pack_texts
from dungeonlog.rules import (
    Action,
    Correction,
    Fact,
    GameEnded,
    Ruleset,
    agenda,
    defined_in,
    read_reference,
)

PROCEDURE: agenda.Procedure[State] = agenda.Procedure(defined_in(agenda.Step, rules))

RULESET: Ruleset[State, Action, FighterView, options.FighterOptions, content.FighterPack] = Ruleset(
    id="dungeon-fighter",
    name="Dungeon Fighter",
    seats=range(1, 7),
    cooperative=True,
    rules=read_reference(PACKAGE),
    rules_version=2,
    options_type=options.FighterOptions,
    pack_type=content.FighterPack,
    view_type=FighterView,
    action_types=defined_in(Action, actions),
    fact_types=(*defined_in(Fact, facts), GameEnded, PROCEDURE.awaited),
    packs=PACKS,
    default_pack=DEFAULT_PACK,
    check_pack=check_pack,
    check_options=options.check_options,
    initial=initial,
    start=PROCEDURE.around(setup.set_up),
    to_act=agenda.to_act,
    actions=decisions.legal_actions,
    objection=decisions.objection,
    decide=PROCEDURE.around(decisions.decide),
    resign=PROCEDURE.around(endings.resign),
    view=view,
    worked_out=WORKED_OUT,
    bots={"greedy": greedy},
    random_options=options.random_options,
    broken_invariants=broken_invariants,
    dice=DICE,
    chronicle=chronicle,
    sentences=sentences,
    named_label=label,
    public_context=public_context,
    ending=ending,
    guide=guide,
    names=pack_texts,
    board=text_board,
    picture=picture,
    illustration=illustration,
    cover=lambda: cover(PACKS[DEFAULT_PACK]),
    form=form,
    imagine=imagine,
    real_table=options.real_table,
    draw_wording=draw_wording,
    correction_types=defined_in(Correction, corrections),
    correct=PROCEDURE.around(corrections.correct),
)
