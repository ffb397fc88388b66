"""The `greedy` bot: it ends each turn where it stands best, counted in steps still to walk."""

from collections.abc import Iterator, Sequence
from math import inf
from random import Random

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.bot.paths import (
    DETOUR,
    Explorer,
    Situation,
    known_route,
    monster_cost,
    route_from,
)
from dungeonlog.core.games.dungeon_noob.effects.hooks import Need
from dungeonlog.core.games.dungeon_noob.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_noob.model.actions import (
    BuyHeart,
    ChooseHero,
    Explore,
    Move,
    NoobAction,
    PlaceTile,
    PlayCard,
    Reroll,
    Steal,
    Stop,
)
from dungeonlog.core.games.dungeon_noob.model.floor_plan import Walker, floor_plan
from dungeonlog.core.games.dungeon_noob.model.geometry import COMPASS, Cell
from dungeonlog.core.games.dungeon_noob.model.tiles import (
    CHEST,
    ITEM,
    JAIL,
    KEY,
    PlacedMonster,
    PlacedTile,
)
from dungeonlog.core.games.dungeon_noob.model.view import GuildView, NoobView, TurnView
from dungeonlog.core.games.dungeon_noob.rules import reach
from dungeonlog.core.games.dungeon_noob.rules.view import walker_in
from dungeonlog.rules import minus

# What things are worth, in steps.
A_KEY, A_CARD, THE_THIEF, A_THEFT, THE_GAME, A_STANDOFF = 6, 1.5, 4, 1, 25, 10
A_HEART, A_HEART_FOR_NOOB, THE_SECOND_HEART, THE_LAST_HEART = 0.5, 0.9, 5, 60
A_CARD_FOR_NOOB, A_STEP_WHILE_WAITING = 9, 0.1

HALF_A_TURN, FETCHING_A_KEY = 3, 10
WAITING_RANGE = 4
"""From so many steps away, most rolls reach a monster as soon as it is free."""
GOOD_ROLL = 9
"""What a hero waits for while no rival can move on."""
LOW_DIE = 3
YIELDS = 2 / 3
"""How often a blocked hero walks away."""
ENOUGH_FOR_NOOB = 8
"""Hearts and Atk with which most throws beat him."""


def greedy(view: NoobView, actions: Sequence[NoobAction], rng: Random) -> NoobAction:
    """The first of the bot's wishes that is legal, or else the plain action, listed first."""
    turn = view.turn
    if turn is None or len(actions) == 1:
        return actions[0]
    if healing := [card for card in _cards(view, "healing") if card in actions]:
        return healing[0]
    match turn.phase:
        case "choosing":
            liked = (hero for hero in view.heroes if EFFECTS[hero.effect].bot_starts_with)
            wishes: list[NoobAction] = [ChooseHero(hero.id) for hero in liked]
        case "rolling":
            return actions[0]
        case "moving":
            wishes = _while_moving(view, turn, actions, rng)
        case "placing":
            wishes = _best_placement(view, turn)
        case "fighting":
            wishes = _while_fighting(view, turn)
        case "ending":
            wishes = [*_cards(view, "refill"), *(a for a in actions if isinstance(a, Steal))]
    return next((wish for wish in wishes if wish in actions), actions[0])


def _cards(view: NoobView, need: Need) -> list[NoobAction]:
    return [PlayCard(card.id) for card in view.cards if EFFECTS[card.effect].bot_plays_for == need]


def _atk_in_hand(view: NoobView, turn: TurnView) -> int:
    hand = view.guilds[turn.seat].hand or ()
    return sum(c.amount * hand.count(c.id) for c in view.cards if EFFECTS[c.effect].adds_to_fights)


def _while_fighting(view: NoobView, turn: TurnView) -> list[NoobAction]:
    """Free rerolls come first. Atk cards are kept for Noob, or to save the last heart."""
    if turn.fight is None or turn.fight.total >= turn.fight.monster.needs:
        return []
    wishes: list[NoobAction] = [Reroll("red")]
    if not turn.fight.monster.is_noob and view.guilds[turn.seat].hearts > 1:
        return wishes
    if turn.fight.total + _atk_in_hand(view, turn) >= turn.fight.monster.needs:
        return _cards(view, "total")
    return wishes + _cards(view, "reroll")


def _situation(view: NoobView, guild: GuildView) -> Situation:
    gone = tuple(key for key, left in view.keys_left.items() if not left) if view.keys_left else ()
    return Situation(view.tiles, view.face_down, guild.keys, guild.opened_doors, gone)


def _explorers(view: NoobView, turn: TurnView) -> Iterator[Explorer]:
    """Where and when each rival will set out: after fetching the key that he can reach."""
    head_start = turn.steps_left - HALF_A_TURN
    for seat, rival in enumerate(view.guilds):
        if seat == turn.seat or rival.at is None:
            continue
        if route := known_route(_situation(view, rival), rival.at):
            key = route.goals[0]
            yield Explorer(head_start + route.cost(rival.at) + FETCHING_A_KEY, key.x, key.y)
        else:
            yield Explorer(head_start, rival.at.x, rival.at.y)


class _Outlook:
    """Weighs the cells on which this turn's movement could end."""

    def __init__(self, view: NoobView, turn: TurnView) -> None:
        hero, guild = walker_in(view, turn.seat), view.guilds[turn.seat]
        self.view, self.turn, self.guild, self.at = view, turn, guild, hero.at
        self.hero, self.plan = hero, floor_plan(view.tiles)
        self.route = route_from(_situation(view, guild), hero.at, tuple(_explorers(view, turn)))
        self.paths = reach.destinations_of(view.tiles, hero, turn.steps_left)
        self.monsters = {m.at: m for tile in view.tiles for m in tile.monsters}
        rivals = [rival for rival in view.guilds if rival is not guild]
        self.victims = [rival.at for rival in rivals if rival.at and rival.hand_size]
        self.is_last_chance = any(map(self._is_near_noob, rivals))
        self.spare_atk = _atk_in_hand(view, turn)
        self.in_dead_ends = {
            rival.at: len(rival.keys)
            for seat, rival in enumerate(view.guilds)
            if seat != turn.seat and rival.at and self._is_in_a_dead_end(walker_in(view, seat))
        }
        self.standoffs = set(self._standoffs())
        self.waiting_cost = self._waiting_cost()
        self.costs = {cell: self._cost(cell) for cell in self.paths}

    def _is_near_noob(self, rival: GuildView) -> bool:
        if rival.at is None or not self.route.to_noob:
            return False
        route = known_route(_situation(self.view, rival), rival.at)
        return bool(route and route.to_noob and route.cost(rival.at) <= WAITING_RANGE)

    def _is_in_a_dead_end(self, rival: Walker) -> bool:
        """One that a hero on its monster closes."""
        mouths = tuple(monster.at for monster in self.plan.tiles[rival.at.plot].monsters)
        return rival.at not in mouths and self.plan.is_shut_in(replace(rival, others=mouths))

    def _standoffs(self) -> Iterator[Cell]:
        """The monsters on which this hero would face one who is coming out with the key."""
        for at, keys in self.in_dead_ends.items():
            if keys > len(self.guild.keys):
                yield from (to for to, _ in self.plan.exits(at) if to in self.monsters)

    def _waiting_cost(self) -> float:
        """While a rival closes the monster ahead, coming nearer than this gains nothing."""
        if self.plan.is_shut_in(self.hero):
            return 0
        ahead = self.route.onward(self.plan, self.at, self.turn.steps_left + WAITING_RANGE)
        for cell in (self.at, *ahead):
            if cell in self.standoffs or (cell in self.monsters and cell in self.hero.others):
                return self.route.cost(cell) + DETOUR + WAITING_RANGE
        return 0

    def _cost(self, cell: Cell) -> float:
        """Of ending on this cell, a fight aside."""
        cost = self.route.cost(cell)
        cost = max(cost, self.waiting_cost + (cost - self.waiting_cost) * A_STEP_WHILE_WAITING)
        if cell in self.standoffs:
            cost += A_STANDOFF
        return cost - self.prize(cell) if cell != self.at or self.turn.took_a_step else cost

    def prize(self, cell: Cell) -> float:
        """What a movement that ends here would take."""
        feature = self.plan.squares[cell].feature
        if feature == KEY and self.route.cost(cell) == 0:
            return A_KEY
        if feature == ITEM and (item := self.plan.tiles[cell.plot].item) in self.view.free_items:
            return sum(EFFECTS[i.effect].bot_detour for i in self.view.items if i.id == item)
        if feature == CHEST and cell not in self.guild.searched_chests:
            left = sum(chest.counter for chest in self.view.chests if chest.at == cell)
            worth = A_CARD_FOR_NOOB if self.route.to_noob and not self.spare_atk else A_CARD
            return worth * min(left, self.turn.cards_due, self.view.deck_size)
        if feature == JAIL and not any(guild.has_thief for guild in self.view.guilds):
            return THE_THIEF
        if self.guild.has_thief and any(map(cell.touches, self.victims)):
            return A_THEFT
        return 0

    def heart(self, held: int) -> float:
        """What it is worth to hold this many hearts, and not one fewer."""
        if held == 1:
            # With a rival about to fight Noob, staying alive is worth little.
            return THE_SECOND_HEART if self.is_last_chance else THE_LAST_HEART
        if held == 2:
            return THE_SECOND_HEART
        if self.route.to_noob and held + self.spare_atk <= ENOUGH_FOR_NOOB:
            return A_HEART_FOR_NOOB
        return A_HEART

    def fight(self, monster: PlacedMonster, black: int, hearts: int) -> float:
        """What a fight costs on average."""
        total = black + self.turn.atk + (hearts + self.spare_atk if monster.is_noob else 0)
        lost = min(1, max(0, (monster.needs - total - 1) / 6))
        return lost * self.heart(hearts) + (-THE_GAME * (1 - lost) + 1 if monster.is_noob else 0)

    def best_move(self, purchase: BuyHeart | None, *, may_stay: bool) -> tuple[float, Cell]:
        """The cheapest cell to end on, with the pips that this purchase would leave."""
        turn, hearts = self.turn, self.guild.hearts + bool(purchase)
        green, black = (purchase.green, purchase.black) if purchase else (0, 0)
        best, end = self._cost(self.at) if may_stay else inf, self.at
        for to, path in self.paths.items():
            if len(path) > turn.steps_left - green - black:
                continue
            cost = self.costs[to]
            if monster := self.monsters.get(to):
                keeps_black = len(path) <= turn.green_left - green + turn.mov_left
                kept = max(0, turn.black_kept - black) if keeps_black else 0
                cost += self.fight(monster, kept, hearts)
            if cost < best:
                best, end = cost, to
        return best - (self.heart(hearts) if purchase else 0), end

    def holds_every_rival(self) -> bool:
        """Whether they all have this dead end's key, and cannot come out past this hero."""
        return self.at in self.monsters and all(
            at.plot == self.at.plot and self.in_dead_ends.get(at) == len(self.guild.keys)
            for at in self.hero.others
        )

    def must_make_room(self) -> bool:
        """Whether a hero on a monster bars the way out. He can be crossed once he has come in."""
        here, plot = self.route.cost(self.at), self.at.plot
        ahead = (cell for cell in self.hero.others if self.route.cost(cell) < here)
        on_monster = any(cell in self.monsters and cell.plot == plot for cell in ahead)
        return on_monster and self.plan.is_shut_in(self.hero)

    def is_in_the_way(self) -> bool:
        """Whether a rival has no way round this hero. A queue only waits."""
        for seat, rival in enumerate(self.view.guilds):
            if rival is self.guild or rival.at is None:
                continue
            if route := known_route(_situation(self.view, rival), rival.at):
                ways = reach.destinations_of(self.view.tiles, walker_in(self.view, seat), GOOD_ROLL)
                is_stuck = all(route.cost(to) >= route.cost(rival.at) for to in ways)
                if is_stuck and self.at in route.onward(self.plan, rival.at, WAITING_RANGE):
                    return True
            elif rival.at.plot == self.at.plot or rival.at.touches(self.at):
                return True
        return False

    def is_blocked(self) -> bool:
        """Whether another hero stands where every way to the goal begins."""
        here = self.route.cost(self.at)
        return self.at not in self.route.goals and all(
            self.route.cost(to) >= here for to in self.paths
        )


def _while_moving(
    view: NoobView, turn: TurnView, actions: Sequence[NoobAction], rng: Random
) -> list[NoobAction]:
    lower = Reroll("green" if turn.green_left <= turn.black_left else "black")
    if min(turn.green_left, turn.black_left) <= LOW_DIE and lower in actions:
        return [lower]
    outlook = _Outlook(view, turn)
    at, guild = outlook.at, outlook.guild
    wishes = _cards(view, "heart") if guild.hand and turn.ap < guild.heart_price else []
    on_goal = at in outlook.route.goals
    # A key is taken only after a step, so one who starts on it must step off and come back.
    may_stay = Stop() in actions and (turn.took_a_step or not on_goal)
    purchases = [None, *(action for action in actions if isinstance(action, BuyHeart))]
    plans = {bought: outlook.best_move(bought, may_stay=may_stay) for bought in purchases}
    purchase = min(purchases, key=lambda bought: plans[bought][0])
    end = plans[purchase][1]
    if not outlook.prize(end) and end in outlook.route.goals and end not in outlook.monsters:
        # The edge of a face-down tile: the pips that are left will be walked beyond it.
        purchase = None
    arrives = outlook.prize(end) or (end != at and end in outlook.monsters)
    poor_roll = (turn.green or 0) + (turn.black or 0) < GOOD_ROLL
    if Stop() in actions and poor_roll and not arrives and outlook.holds_every_rival():
        return [*wishes, *filter(None, purchases)]
    if on_goal and not outlook.prize(at):
        wishes += map(Explore, COMPASS)
    if purchase:
        return [*wishes, purchase]
    if outlook.must_make_room() and not (outlook.prize(at) and turn.took_a_step):
        end = max(
            [at, *outlook.paths] if may_stay else outlook.paths, key=outlook.route.cost, default=at
        )
    if end != at:
        return [*wishes, Move(end)]
    if outlook.prize(at) and turn.took_a_step:
        return wishes + (_cards(view, "cards") if outlook.plan.squares[at].feature == CHEST else [])
    if not turn.steps_left:
        return wishes + _cards(view, "steps")
    face_to_face = not turn.took_a_step and outlook.is_blocked() and outlook.is_in_the_way()
    if outlook.paths and face_to_face and rng.random() < YIELDS:
        # Heroes who meet in a passage could wait for ever, so sometimes walk away for a turn.
        steps = WAITING_RANGE if outlook.waiting_cost else turn.steps_left
        away = [to for to, path in outlook.paths.items() if len(path) <= steps]
        wishes.append(Move(rng.choice(away[-3:])))
    return wishes


def _best_placement(view: NoobView, turn: TurnView) -> list[NoobAction]:
    guild, found = view.guilds[turn.seat], turn.discovery
    if found is None:
        return []
    face_down, rivals = minus(view.face_down, found.entrance.plot), tuple(_explorers(view, turn))

    def cost(tile: PlacedTile) -> float:
        situation = replace(_situation(view, guild), tiles=(*view.tiles, tile), face_down=face_down)
        onward = route_from(situation, found.entrance, rivals).cost(found.entrance)
        return onward + monster_cost(floor_plan(situation.tiles), found.entrance)

    return [PlaceTile(min(found.placements, key=cost).rotation)]
