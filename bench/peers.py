"""The same odds in numpy. Each is written twice: the direct way, and the fastest way that we could find."""
from math import comb

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Odds = dict[str, float]
Pool = tuple[int, float, int]  # dice, the chance of a success, blocks


def successes(dice: int, chance: float) -> tuple[Ints, Floats]:
    """The binomial, without its negligible tails."""
    counts = np.arange(dice + 1)
    log_choose = np.concatenate(([0], np.cumsum(np.log(counts[:0:-1] / counts[1:]))))
    chances = np.exp(log_choose + counts * np.log(chance) + (dice - counts) * np.log1p(-chance))
    kept = chances > 1e-18
    return counts[kept], chances[kept] / chances.sum()


def mean_losses(lead: Ints, chances: Floats, blocks: int) -> float:
    spread = np.bincount(np.clip(lead // 10, 0, blocks).ravel(), chances.ravel())
    return float(spread @ np.arange(len(spread)))


def verdicts(margin: Ints, chances: Floats) -> Odds:
    return {"attacker_wins": chances[margin > 0].sum(), "tie": chances[margin == 0].sum(),
            "defender_wins": chances[margin < 0].sum()}


def clash_by_grid(attacker: Pool, defender: Pool) -> Odds:
    ours, our_chances = successes(*attacker[:2])
    theirs, their_chances = successes(*defender[:2])
    joint = np.outer(our_chances, their_chances)
    ours = ours[:, None]
    return verdicts(ours - theirs, joint) | {"attacker_losses": mean_losses(2 * theirs - ours, joint, attacker[2]),
                                             "defender_losses": mean_losses(2 * ours - theirs, joint, defender[2])}


def lead(weight: int, one: tuple[Ints, Floats], other: tuple[Ints, Floats]) -> tuple[Ints, Floats]:
    """The distribution of weight * one - other."""
    spaced = np.zeros(weight * (len(one[1]) - 1) + 1)
    spaced[::weight] = one[1]
    chances = np.convolve(spaced, other[1][::-1])
    return weight * one[0][0] - other[0][-1] + np.arange(len(chances)), chances


def clash_by_convolution(attacker: Pool, defender: Pool) -> Odds:
    ours, theirs = successes(*attacker[:2]), successes(*defender[:2])
    return verdicts(*lead(1, ours, theirs)) | {"attacker_losses": mean_losses(*lead(2, theirs, ours), attacker[2]),
                                               "defender_losses": mean_losses(*lead(2, ours, theirs), defender[2])}


# Default infantry, and nothing else: ten in the front rank, one kill in four blows, morale 7.
FRONT, KILL, MORALE, ROUNDS = 10, 0.25, 7, 12
KILLS = np.array([[comb(n, k) * KILL**k * (1 - KILL)**(n - k) for k in range(FRONT + 1)] for n in range(FRONT + 1)])
AT_MOST = np.cumsum([0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]) / 36
DEALT, LOST = np.indices((FRONT + 1, FRONT + 1))
ENDINGS = ["enemy_destroyed", "enemy_flees", "unit_destroyed", "unit_flees", "both_destroyed"]


def melee_round(unit: Ints, enemy: Ints, charge: bool) -> tuple[Ints, Ints, Ints, Floats, Floats]:
    """For each pair of kills: the models left, how the melee ends if it does, and the chances that it ends or not."""
    unit_left, enemy_left = np.maximum(unit - LOST, 0), np.maximum(enemy - DEALT, 0)
    chance = KILLS[np.minimum(unit, FRONT), DEALT] * KILLS[np.minimum(enemy_left if charge else enemy, FRONT), LOST]
    edge = (enemy - enemy_left) - (unit - unit_left)
    gap = np.sign(edge) * (edge + unit_left // 5 - enemy_left // 5)
    holds = np.where(edge == 0, 1, AT_MOST[np.clip(MORALE - gap, 2, MORALE)]) * (unit_left * enemy_left > 0)
    ending = np.where(unit_left == 0, np.where(enemy_left == 0, 4, 2), np.where(enemy_left == 0, 0, 2 - np.sign(edge)))
    return unit_left, enemy_left, ending, chance * (1 - holds), chance * holds


def melee_odds(endings: Floats, ended: Floats, fighting: Floats, rounds: float) -> Odds:
    final = ended + fighting
    return dict(zip(ENDINGS, endings)) | {
        "undecided": fighting.sum(), "rounds": rounds,
        "unit_losses": float(final.sum(axis=1)[::-1] @ np.arange(final.shape[0])),
        "enemy_losses": float(final.sum(axis=0)[::-1] @ np.arange(final.shape[1]))}


def melee_by_state(unit: int, enemy: int) -> Odds:
    """A loop over the states that the melee can be in, with each one's round worked out once."""
    fighting, ended = np.zeros((2, unit + 1, enemy + 1))
    fighting[unit, enemy] = 1
    endings, rounds, known = np.zeros(len(ENDINGS)), 0.0, {}
    for number in range(ROUNDS):
        rounds += fighting.sum()
        after = np.zeros_like(fighting)
        for ours, theirs in zip(*np.nonzero(fighting)):
            key = ours, theirs, number == 0
            if key not in known:
                known[key] = melee_round(*key)
            unit_left, enemy_left, ending, ends, goes_on = known[key]
            weight = fighting[ours, theirs]
            endings += weight * np.bincount(ending.ravel(), ends.ravel(), len(ENDINGS))
            np.add.at(ended, (unit_left, enemy_left), weight * ends)
            np.add.at(after, (unit_left, enemy_left), weight * goes_on)
        fighting = after
    return melee_odds(endings, ended, fighting, rounds)


def melee_at_once(unit: int, enemy: int) -> Odds:
    """Every state in one array."""
    shape, size = (unit + 1, enemy + 1), (unit + 1) * (enemy + 1)
    unit_left, enemy_left, ending, ends, goes_on = melee_round(np.array(unit), np.array(enemy), True)
    target = (unit_left * shape[1] + enemy_left).ravel()
    endings = np.bincount(ending.ravel(), ends.ravel(), len(ENDINGS))
    ended, fighting = np.bincount(target, ends.ravel(), size), np.bincount(target, goes_on.ravel(), size)

    ours, theirs = np.indices(shape).reshape(2, size, 1, 1)
    unit_left, enemy_left, ending, ends, goes_on = melee_round(ours, theirs, False)
    target = (unit_left * shape[1] + enemy_left).ravel()
    visits = np.zeros(size)
    for _ in range(ROUNDS - 1):
        visits += fighting
        fighting = np.bincount(target, (fighting[:, None, None] * goes_on).ravel(), size)
    finishing = (visits[:, None, None] * ends).ravel()
    return melee_odds(np.add(endings, np.bincount(ending.ravel(), finishing, len(ENDINGS))),
                      np.add(ended, np.bincount(target, finishing, size)).reshape(shape),
                      fighting.astype(float).reshape(shape), 1 + visits.sum())
