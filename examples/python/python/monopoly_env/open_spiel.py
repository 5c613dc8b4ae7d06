"""Importing this registers the game `python_monopoly` with OpenSpiel, with explicit chance.

Its parameters are `players`, `board`, `preset` and `turn_limit`. A player's actions have the
numbers of the environments, and an outcome of chance is its place in `Game.outcomes()`. The winner
gets 1, the others share -1, and a draw gives everyone 0.
"""

import copy
from typing import Any

import numpy as np
import pyspiel

from ._native import Game, new_game_with_chance

# No board has more cards or properties, and two dice have 21 outcomes.
MOST_OUTCOMES = 64
# OpenSpiel needs a bound. A turn of random play takes about ten actions.
MOST_ACTIONS_A_TURN = 1_000

GAME_TYPE = pyspiel.GameType(
    short_name="python_monopoly",
    long_name="Monopoly",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=8,
    min_num_players=2,
    provides_information_state_string=False,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    # An empty preset is none, and a turn limit of 0 is the usual one.
    parameter_specification={"players": 2, "board": "classic", "preset": "", "turn_limit": 0},
)


class MonopolyGame(pyspiel.Game):  # type: ignore[misc]
    """The rules, as `pyspiel.load_game` gives them."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = {**GAME_TYPE.parameter_specification, **(params or {})}
        players, limit = params["players"], params["turn_limit"]
        rules = {"turn_limit": limit} if limit else None
        self.start = new_game_with_chance(players, params["board"], params["preset"] or None, rules)
        turns = self.start.board["rules"]["turn_limit"] + players
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.start.mask()),
            max_chance_outcomes=MOST_OUTCOMES,
            num_players=players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=min(MOST_ACTIONS_A_TURN * turns, 2**29),
        )
        super().__init__(GAME_TYPE, info, params)

    def new_initial_state(self) -> "MonopolyState":
        return MonopolyState(self)

    def max_chance_nodes_in_history(self) -> int:
        return int(self.max_game_length())

    def make_py_observer(self, iig_obs_type: object = None, params: object = None) -> "Observer":
        if params:
            raise ValueError(f"an observer takes no parameters, but got {params}")
        return Observer(self.start)


class MonopolyState(pyspiel.State):  # type: ignore[misc]
    """A position. Its `game` is the `Game` behind it, which stops at chance."""

    def __init__(self, game: MonopolyGame) -> None:
        super().__init__(game)
        self.game = copy.copy(game.start)

    def current_player(self) -> int:
        if (seat := self.game.player) is not None:
            return seat
        return int(pyspiel.PlayerId.TERMINAL if self.game.over else pyspiel.PlayerId.CHANCE)

    def is_terminal(self) -> bool:
        return self.game.over

    def returns(self) -> list[float]:
        players, winner = self.num_players(), self.game.winner
        if winner is None:
            return [0.0] * players
        return [1.0 if seat == winner else -1 / (players - 1) for seat in range(players)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(place, chance) for place, (_, chance) in enumerate(self.game.outcomes())]

    def _legal_actions(self, player: int) -> list[int]:
        # Several numbers may stand for one offer, and OpenSpiel wants each action once.
        return sorted({text: number for number, text in self.game.numbered().items()}.values())

    def _apply_action(self, action: int) -> None:
        if self.game.player is None:
            self.game.resolve(self.game.outcomes()[action][0])
        else:
            self.game.act(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return self.game.outcomes()[action][0]
        return self.game.numbered()[action]

    def __str__(self) -> str:
        return str(self.game)


class Observer:
    """Gives OpenSpiel the environments' observation."""

    def __init__(self, start: Game) -> None:
        self.tensor = np.zeros_like(start.observation(0))
        self.dict = {"observation": self.tensor}

    def set_from(self, state: MonopolyState, player: int) -> None:
        self.tensor[:] = state.game.observation(player)

    def string_from(self, state: MonopolyState, player: int) -> str:
        return str(state)


pyspiel.register_game(GAME_TYPE, MonopolyGame)
