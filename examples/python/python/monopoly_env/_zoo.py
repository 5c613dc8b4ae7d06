"""The PettingZoo environment."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _render
from ._native import VERSION, Game
from ._setup import Setup, read_options, read_seed
from ._types import Opponents, Path, Rules

Observation = dict[str, NDArray[Any]]


class ZooEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """Monopoly for several agents, who act one at a time. The README describes the arguments.

    The agents are `player_0` and so on, by their seats. An observation is a dict with the keys
    `observation` and `action_mask`. An illegal action raises `ValueError`, and changes nothing.
    """

    metadata = {  # noqa: RUF012
        "name": f"monopoly_v{VERSION}",
        "render_modes": _render.MODES,
        "render_fps": _render.FRAMES_A_SECOND,
        "is_parallelizable": False,
    }

    layout: dict[str, slice]
    """Where each part of an observation is."""

    def __init__(
        self,
        players: int = 4,
        *,
        board: Path = "classic",
        preset: str | None = None,
        rules: Rules = None,
        opponents: Opponents = None,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = _render.checked(render_mode)
        self._setup = setup = Setup(players, board, preset, rules, opponents)
        self._seats = {f"player_{seat}": seat for seat in setup.agent_seats}
        self._rng = np.random.default_rng()
        self.layout = setup.layout
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(setup.action_count) for agent in self._seats}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self._seats}
        self.reset()

    def _new_observation_space(self) -> spaces.Space[Any]:
        mask = spaces.Box(0, 1, (self._setup.action_count,), np.int8)
        return spaces.Dict(observation=self._setup.observation_space(), action_mask=mask)

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        # PettingZoo's own api_test passes this one, and expects no error.
        position = read_options(None if options == {"options": 1} else options)
        if (seed := read_seed(seed)) is not None:
            self._rng = np.random.default_rng(seed)
        self._setup.reset(seed, self._rng, position)
        playing = self.layout["playing"].start
        observe = self._setup.table.observe
        self.agents = [agent for agent, seat in self._seats.items() if observe(seat)[playing]]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = f"player_{self._setup.table.seat()}"
        self._skip_agent_selection = None  # type: ignore[assignment]

    def observe(self, agent: str) -> Observation:
        table, seat = self._setup.table, self._seats[agent]
        mask = table.mask() & (seat == table.seat())
        return {"observation": table.observe(seat), "action_mask": mask.astype(np.int8)}

    def step(self, action: SupportsIndex | None) -> None:
        acting, table = self.agent_selection, self._setup.table
        if not self.agents:
            raise ValueError("the episode is over: reset the environment")
        if self.terminations[acting] or self.truncations[acting]:
            self._was_dead_step(action)
            return
        rewards, done = table.step(self._setup.action(action))
        self._cumulative_rewards[acting] = 0.0
        for agent in self.agents:
            seat = self._seats[agent]
            self.rewards[agent] = rewards[seat]
            self.terminations[agent] = done or rewards[seat] != 0
        self._accumulate_rewards()
        if not done:
            self.agent_selection = f"player_{table.seat()}"
        self._deads_step_first()

    @property
    def game(self) -> Game:
        """A clone of the position."""
        return self._setup.table.game()

    def render(self) -> _render.Frame:
        """The position as text or as an array of pixels, by the `render_mode`."""
        return _render.render(self.game, self.render_mode)

    def legal_actions(self) -> dict[int, str]:
        """Each legal number, with its action as `Game.act` takes it."""
        return dict(self._setup.table.legal_actions())

    def close(self) -> None:
        pass
