"""Many games between bots, or between your own agents."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._native import whole
from ._types import MAX_SEED, MAX_THREADS, Path, Player, Progress, Rules


@dataclass(frozen=True)
class Simulation:
    """What `simulate` found."""

    report: dict[str, Any]
    """What `games monopoly simulate --json` prints."""
    rows: list[dict[str, Any]] = field(repr=False)
    """For each game its number, the `winner`'s place in `players`, its `turns` and its `reason`."""


def simulate(
    players: Sequence[Player],
    games: int,
    seed: int = 0,
    threads: int | None = None,
    board: Path = "classic",
    preset: str | None = None,
    rules: Rules = None,
    *,
    progress: Progress = False,
) -> Simulation:
    """Plays games with the seats rotated. A seed gives the games of the command line.

    A player is a bot's name, or a callable that takes a clone of the game and returns an action.
    Bots alone use every core by default. With a callable, the default is the calling thread.
    `progress` is True for a bar, or a callable that takes the games done and all games.
    """
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise TypeError(f"players must be a list, not {players!r}")
    if threads is None and any(map(callable, players)):
        threads = 1
    report, rows = _native.simulate(
        [(str(getattr(it, "__name__", type(it).__name__)), it) for it in players],
        whole("games", games, 1, MAX_SEED),
        whole("seed", seed, 0, MAX_SEED),
        None if threads is None else whole("threads", threads, 1, MAX_THREADS),
        board,
        preset,
        rules,
        progress,
    )
    keys = "game", "winner", "turns", "reason"
    return Simulation(report, [dict(zip(keys, row, strict=True)) for row in rows])
