"""Speed from Python, beside OpenSpiel's backgammon in the same run.

Both play random legal actions, which are picked beforehand, so the time is that of the games alone.
A step of learning also fetches an observation and a mask. A step of search clones the game, lists
its legal actions and takes one.
"""

import random
import statistics
import time
from collections.abc import Callable

import numpy as np
import pyspiel

from monopoly_env import Batch, Game


def time_batch(batch: Batch, script: list[list[int]]) -> float:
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


def time_search(steps: list[tuple[Game, str]]) -> float:
    start = time.perf_counter()
    for game, action in steps:
        clone = game.clone()
        clone.legal()
        clone.act(action)
    return len(steps) / (time.perf_counter() - start)


def time_backgammon_search(steps: list[tuple[pyspiel.State, int]]) -> float:
    start = time.perf_counter()
    for state, action in steps:
        clone = state.clone()
        clone.legal_actions()
        clone.apply_action(action)
    return len(steps) / (time.perf_counter() - start)


def compare(name: str, ours: Callable[[], float], theirs: Callable[[], float]) -> None:
    runs = [(ours(), theirs()) for _ in range(9)]
    here, there = (statistics.median(rates) for rates in zip(*runs, strict=True))
    print(
        f"{name}: {here:,.0f} steps a second, or {here / there:.1f} times backgammon's {there:,.0f}"
    )


def main() -> None:
    rng, batch, script, games = random.Random(1), Batch(256), [], []
    _, masks, _ = batch.reset()
    for _ in range(2_000):
        script.append([int(rng.choice(np.flatnonzero(mask))) for mask in masks])
        masks = batch.step(script[-1])[1]
    states: list[tuple[pyspiel.State, int]] = []
    positions: list[tuple[Game, str]] = []
    for seed in range(100):
        state = pyspiel.load_game("backgammon").new_initial_state()
        game = Game(seed=seed)
        while not state.is_terminal():
            number = rng.choice(state.legal_actions())
            if not state.is_chance_node():
                states.append((state.clone(), number))
            state.apply_action(number)
        games.append(state.history())
        while not game.over and len(positions) < len(states):
            action = rng.choice(game.legal())
            if rng.random() < 0.2:
                positions.append((game.clone(), action))
            game.act(action)

    compare("learning", lambda: time_batch(batch, script), lambda: time_backgammon(games))
    compare("search", lambda: time_search(positions), lambda: time_backgammon_search(states))


if __name__ == "__main__":
    main()
