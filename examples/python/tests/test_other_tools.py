"""OpenSpiel's own checks, and the example scripts."""

import runpy
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import evaluate_bots, mcts

import monopoly_env.open_spiel  # noqa: F401

FOLDER = Path(__file__).parent.parent


@pytest.mark.parametrize(
    "parameters",
    [{}, {"players": 3, "preset": "speed"}, {"preset": "short"}, {"board": "course"}],
)
def test_openspiel_accepts_it(parameters: dict[str, object]) -> None:
    game = pyspiel.load_game("python_monopoly", {"turn_limit": 30, **parameters})
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


def test_openspiels_mcts_bot_beats_its_random_one() -> None:
    game, rng = pyspiel.load_game("python_monopoly(turn_limit=6)"), np.random.RandomState(1)
    search = mcts.MCTSBot(game, 2, 30, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    bots = [search, pyspiel.make_uniform_random_bot(1, 1)]
    returns = [evaluate_bots.evaluate_bots(game.new_initial_state(), bots, rng) for _ in range(6)]
    assert sum(mine for mine, _ in returns) > 0


def test_the_search_beats_greedy(capsys: pytest.CaptureFixture[str]) -> None:
    runpy.run_path(str(FOLDER / "search.py"))["main"](20)
    assert int(capsys.readouterr().out.split()[5]) > 10


def test_the_study_prints_a_table_and_draws_a_plot(
    tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    runpy.run_path(str(FOLDER / "house_rule.py"))["main"](300, str(tmp_path / "plot.svg"))
    book, _, no_trades = (it.split() for it in capsys.readouterr().out.splitlines()[2:5])
    # With no trades, most games never get a complete group.
    assert float(no_trades[-2]) > 2 * float(book[-2])
    assert ElementTree.parse(tmp_path / "plot.svg").getroot().tag.endswith("svg")
