"""Steps a second from Python, beside OpenSpiel's backgammon in the same run.

Both play random legal actions, and fetch an observation and a mask at every decision. The actions
are picked beforehand, so the time is that of the environments alone.
"""

import random
import statistics
import time

import numpy as np
import pyspiel

from monopoly_env import Batch


def time_monopoly(batch: Batch, script: list[list[int]]) -> float:
    arrays = [np.array(actions) for actions in script]
    batch.reset()
    start = time.perf_counter()
    for actions in arrays:
        batch.step(actions)
    return len(script) * batch.size / (time.perf_counter() - start)


def time_backgammon(games: list[list[int]]) -> float:
    backgammon, steps = pyspiel.load_game("backgammon"), 0
    start = time.perf_counter()
    for history in games:
        state = backgammon.new_initial_state()
        for action in history:
            if not state.is_chance_node():
                state.observation_tensor()
                state.legal_actions_mask()
                steps += 1
            state.apply_action(action)
    return steps / (time.perf_counter() - start)


def main() -> None:
    rng, batch, script, games = random.Random(1), Batch(256), [], []
    _, masks, _ = batch.reset()
    for _ in range(2_000):
        script.append([int(rng.choice(np.flatnonzero(mask))) for mask in masks])
        masks = batch.step(script[-1])[1]
    for _ in range(100):
        state = pyspiel.load_game("backgammon").new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        games.append(state.history())

    runs = [(time_monopoly(batch, script), time_backgammon(games)) for _ in range(9)]
    ours, theirs = (statistics.median(rates) for rates in zip(*runs, strict=True))
    print(f"monopoly_env: {ours:,.0f} steps a second")
    print(f"OpenSpiel's backgammon: {theirs:,.0f}, so {ours / theirs:.0f} times as many")


if __name__ == "__main__":
    main()
