"""A bot that looks ahead: dungeonlog simulate dungeonquest --bot search_bot:search --bot greedy

Run that in this folder. The bot imagines the game a few times, plays each action there, and lets
the game's `greedy` bot play every seat to the end. If one action does better than `greedy`'s own,
the two meet again in more games. The bot knows no rule, and sees nothing that its seat could not.
"""

MOST_ACTIONS = 5
FIRST_PLAYOUTS, LAST_PLAYOUTS = 4, 20
CLEAR_LEAD = 4


def search(view, actions, rng, *, seat, position):
    if len(actions) == 1:
        return actions[0]

    def imagine(times):
        return [position(rng.getrandbits(64)) for _ in range(times)]

    def wins(action, worlds):
        return sum(playout(world.copy(), seat, action) for world in worlds)

    worlds = imagine(FIRST_PLAYOUTS)
    usual = worlds[0].suggest(seat)
    others = [action for action in worlds[0].actions(seat) if action != usual]
    candidates = [usual, *rng.sample(others, min(len(others), MOST_ACTIONS - 1))]
    best = max(candidates, key=lambda action: wins(action, worlds))
    if best == usual:
        return usual
    # The best of several was often only lucky, so it must lead clearly in new games too.
    worlds = imagine(LAST_PLAYOUTS)
    return best if wins(best, worlds) >= wins(usual, worlds) + CLEAR_LEAD else usual


def playout(world, seat, action):
    """Whether the seat wins."""
    world.play(seat, action)
    while not world.result:
        mover = world.to_act[0]
        world.play(mover, world.suggest(mover))
    return seat in world.result["winners"]
