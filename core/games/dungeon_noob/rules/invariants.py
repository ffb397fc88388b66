"""What holds in every state that legal play can reach."""

from collections.abc import Iterator

from dungeonlog.core.games.dungeon_noob.model.floor_plan import floor_plan
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.model.tiles import LAVA, NOOB, STONE
from dungeonlog.core.games.dungeon_noob.rules import dice, dungeon, hearts, supply
from dungeonlog.rules import distinct, pile_of


def broken_invariants(state: State) -> Iterator[str]:
    yield from _components(state)
    if state.tiles:
        yield from _pawns(state)
    if not state.result:
        yield from _turn(state)


def _components(state: State) -> Iterator[str]:
    pack, guilds, found = state.pack, state.guilds, state.turn.discovery
    held = [card for guild in guilds for card in guild.hand + guild.in_play]
    box = pile_of((card.id, card.copies) for card in pack.cards)
    if tuple(sorted((*state.deck, *state.discards, *held))) != box:
        yield "cards are not conserved"
    if any(pack.card[card].permanent for guild in guilds for card in guild.hand):
        yield "a permanent card is in a hand"
    items = [item for guild in guilds for item in guild.items]
    if len(items) != len(pack.item.keys() & items):
        yield "items are not conserved"
    hidden = (*state.unseen_tiles, *([found.tile] if found else []))
    if state.tiles and sorted((*hidden, *(tile.id for tile in state.tiles))) != sorted(pack.tile):
        yield "tiles are not conserved"
    if state.tiles and len(hidden) != len(state.face_down):
        yield "the face-down plots do not match the tiles left"
    if min([supply.hearts_left(state) or 0, *(supply.keys_left(state) or {}).values()]) < 0:
        yield "more hearts or keys are held than the box has"
    if state.thief is not None and guilds[state.thief].resigned:
        yield "the thief has left the game"
    if any(not 0 <= chest.counter <= dungeon.FULL_CHEST for chest in state.chests):
        yield "a chest's counter is not on its die"


def _pawns(state: State) -> Iterator[str]:
    playing = {seat: guild for seat, guild in enumerate(state.guilds) if not guild.resigned}
    for seat, guild in playing.items():
        square = floor_plan(state.tiles).square(guild.at)
        if square is None or square.ground == LAVA:
            yield f"seat {seat} stands where no hero can"
        elif square.feature == NOOB and state.turn.phase != "fighting" and not state.result:
            yield f"seat {seat} stays on Noob's cell"
        elif square.feature != STONE and sum(g.at == guild.at for g in playing.values()) > 1:
            yield f"seat {seat} shares its cell"
        if not 1 <= guild.hearts <= hearts.MAX_HEARTS:
            yield f"seat {seat} has {guild.hearts} hearts"
        if guild.keys != distinct(guild.keys):
            yield f"seat {seat} holds a key twice"


def _turn(state: State) -> Iterator[str]:
    turn = state.turn
    if state.guild.resigned:
        yield "a guild that has resigned is awaited"
    if min(turn.green_left, turn.black_left, dice.mov_left(state), dice.rerolls_left(state)) < 0:
        yield "more was spent than the turn gave"
    if state.round > state.options.max_rounds:
        yield "the game has outlasted its last round"
