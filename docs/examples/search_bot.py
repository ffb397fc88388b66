"""A bot that looks ahead: dungeonlog simulate dungeonquest --bot search_bot:search --bot greedy

Run that in this folder. For each action, the bot imagines the game a few times, plays the action,
and lets the game's `greedy` bot play every seat to the end. It takes the action that did best. It
knows no rule, and sees nothing that its seat could not.
"""

PLAYOUTS = 4
MOST_ACTIONS = 5


def search(view, actions, rng, *, seat, position):
    if len(actions) == 1:
        return actions[0]
    # Every action meets the same imagined cards and dice, so luck cancels out.
    worlds = [position(rng.getrandbits(64)) for _ in range(PLAYOUTS)]
    usual = worlds[0].suggest(seat)
    others = [action for action in worlds[0].actions(seat) if action != usual]
    candidates = [usual, *rng.sample(others, min(len(others), MOST_ACTIONS - 1))]

    def worth(action):
        wins = sum(playout(world.copy(), seat, action) for world in worlds)
        # So few playouts are noisy. Leave the usual move only for one that does clearly better.
        return wins + (1.5 if action == usual else 0)

    return max(candidates, key=worth)


def playout(world, seat, action):
    """Whether the seat wins."""
    world.play(seat, action)
    while not world.result:
        mover = world.to_act[0]
        world.play(mover, world.suggest(mover))
    return seat in world.result["winners"]
