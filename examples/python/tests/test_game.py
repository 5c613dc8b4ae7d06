import copy
import json
import pickle
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import monopoly_env
from monopoly_env import Game

POSITION = """
turn_of = "Bo"
[[players]]
name = "Ada <&>"
cash = 420
owns = ["orange"]
houses = { orange = 3 }
[[players]]
name = "Bo"
cash = 100
at = "Jail"
in_jail = false
"""


@pytest.fixture
def position(tmp_path: Path) -> Path:
    path = tmp_path / "position.toml"
    path.write_text(POSITION, encoding="utf-8")
    return path


def played(game: Game, actions: int, bot: str = "investor") -> list[dict[str, object]]:
    return [it for _ in range(actions) if not game.over for it in game.act(game.suggest(bot))]


def test_a_new_game_waits_for_the_first_roll() -> None:
    game = Game(2, seed=1)
    assert (game.over, game.winner, game.player, game.kind) == (False, None, 0, "roll")
    assert game.legal() == ["roll"]
    assert [player["cash"] for player in game.position["players"]] == [1_500, 1_500]
    started, thrown, moved, *_ = game.act("roll")
    assert started == {"event": "turn_started", "turn": 1, "player": 0}
    assert moved["to"] == sum(thrown["dice"])


@pytest.mark.parametrize("board", ["classic", "course"])
@pytest.mark.parametrize("bot", ["random", "computer", "investor"])
def test_following_a_bot_gives_the_first_game_of_its_simulation(board: str, bot: str) -> None:
    game = Game(3, board, seed=7)
    played(game, 1_000_000, bot)
    row = monopoly_env.simulate([bot] * 3, 1, 7, board=board).rows[0]
    assert (game.winner, game.position["turns_played"]) == (row["winner"], row["turns"])
    assert (game.player, game.kind, game.legal()) == (None, None, [])


@pytest.mark.parametrize(
    ("action", "error", "words"),
    [
        ("end", ValueError, "You must roll first"),
        ("dance", ValueError, "can't read"),
        (2, ValueError, "action 2 isn't legal now"),
        (381, ValueError, "action must be 0 to 380"),
        (None, TypeError, "a text or a number, not None"),
    ],
)
def test_a_refusal_has_its_reason_and_changes_nothing(
    action: str, error: type[Exception], words: str
) -> None:
    game = Game(seed=1)
    before = pickle.dumps(game)
    with pytest.raises(error, match=words):
        game.act(action)
    assert pickle.dumps(game) == before


def test_no_clone_knows_the_dice_to_come_or_changes_them() -> None:
    game, future = Game(seed=1), played(Game(seed=1), 40)
    clones = [game.clone(), game.clone(), game.clone(seed=1), game.clone(seed=1).clone(seed=1)]
    futures = [json.dumps(played(clone, 40)) for clone in clones]
    assert len({*futures, json.dumps(future)}) == 5
    assert json.dumps(played(game.clone(seed=1), 40)) == futures[2]
    assert played(game, 40) == future


def test_a_clone_with_chance_lists_the_outcomes_with_their_odds() -> None:
    game = Game(2, seed=1).clone(chance=True)
    assert game.outcomes() == []
    game.act("roll")
    odds = dict(game.outcomes())
    assert (len(odds), odds["dice 3 3"], odds["dice 3 4"]) == (21, 1 / 36, 2 / 36)
    assert (game.player, game.legal(), bool(game.mask().any())) == (None, [], False)
    with pytest.raises(ValueError, match="none of the outcomes"):
        game.resolve("dice 0 7")
    game.resolve("dice 3 4")
    assert game.position["players"][0]["place"] == 7
    assert [chance for _, chance in game.outcomes()] == [1 / 16] * 16
    assert game.clone().player is not None


@pytest.mark.parametrize("chance", [False, True])
def test_a_pickle_and_a_copy_are_exact(chance: bool) -> None:
    game = Game(3, preset="speed", seed=2)
    played(game, 150, "random")
    game = game.clone(chance=True) if chance else game

    def future(game: Game) -> list[object]:
        return [
            game.resolve(game.outcomes()[-1][0]) if game.outcomes() else played(game, 1, "random")
            for _ in range(200)
        ]

    twins = [pickle.loads(pickle.dumps(game)), copy.deepcopy(game), copy.copy(game)]
    expected = future(game)
    assert all(future(twin) == expected for twin in twins)


def test_a_save_keeps_the_names_the_history_and_the_dice(position: Path, tmp_path: Path) -> None:
    game = Game.from_position(position, rules={"salary": 2_000}, seed=3)
    played(game, 6)
    game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    assert loaded.names == ["Ada <&>", "Bo"]
    assert loaded.review() == game.review()
    assert played(loaded, 30) == played(game, 30)
    with pytest.raises(ValueError, match="has its own board"):
        Game.from_position(tmp_path / "game.json", preset="short")
    with pytest.raises(OSError, match="missing"):
        game.save(tmp_path / "missing" / "game.json")


def test_the_bots_of_a_save_keep_their_seats_though_the_caller_decides_for_them(
    tmp_path: Path,
) -> None:
    Game(2, seed=1).save(path := tmp_path / "game.json")
    path.write_text(json.dumps({**json.loads(path.read_text()), "seats": ["greedy", "computer"]}))
    game = Game.load(path)
    assert played(game, 30) == played(Game(2, seed=1), 30)
    game.save(path)
    assert json.loads(path.read_text())["seats"] == ["greedy", "computer"]


def test_the_coach_favours_the_builder_and_its_advice_can_be_taken(position: Path) -> None:
    game = Game.from_position(position)
    for chances in game.chances(), game.chances(quick=True):
        assert chances[0] > 0.9
        assert sum(chances) == pytest.approx(1)
    game = Game(2, seed=4)
    for _ in range(12):
        game.act(game.hint()["choices"][0]["action"])
    told: list[tuple[int, int]] = []
    review = game.review(progress=lambda *counts: told.append(counts))
    assert [player["name"] for player in review["players"]] == ["player_0", "player_1"]
    assert told[-1] == (game.position["turns_played"],) * 2


def test_a_position_prints_and_draws_with_its_names_as_text(position: Path) -> None:
    game = Game.from_position(position)
    assert "Ada <&>: 420 in cash" in str(game)
    assert "New York Avenue (3 houses)" in str(game)
    texts = [element.text for element in ElementTree.fromstring(game._repr_svg_())]
    assert "Ada <&>" in texts
    assert texts.count("0: 3 houses") == 3


@pytest.mark.parametrize("table", [{"preset": "speed"}, {"board": "course"}])
def test_a_game_takes_every_text_and_number_of_an_environment(table: dict[str, str]) -> None:
    env, rng = monopoly_env.env(3, **table), np.random.default_rng(1)  # type: ignore[arg-type]
    env.reset(seed=1)
    for _ in range(400):
        game, legal = env.game, env.legal_actions()
        seen = env.observe(env.agent_selection)
        if env.terminations[env.agent_selection]:
            break
        assert np.array_equal(game.observation(), seen["observation"])
        assert np.array_equal(game.mask(), seen["action_mask"])
        for number, text in legal.items():
            assert game.clone(chance=True).act(text) == game.clone(chance=True).act(number)
        env.step(rng.choice(list(legal)))


@pytest.mark.parametrize(("streets", "gap"), [(2, 0), (32, 0), (34, 0), (10, 4), (24, 1), (62, 0)])
def test_an_observation_has_the_owners_and_mortgages_on_a_board_of_any_size(
    streets: int, gap: int, tmp_path: Path
) -> None:
    figures = "price = 60, rents = [2, 10, 30, 90, 160, 250], house_price = 50"
    blocks = ['{ name = "Go", type = "start" }']
    for at in range(streets):
        blocks += [f'{{ name = "S{at}", type = "street", group = "g{at // 2}", {figures} }}']
        blocks += ['{ name = "Park", type = "parking" }'] * (gap + (at == 0))
    (path := tmp_path / "board.toml").write_text(
        f'blocks = [{", ".join(blocks)}]\ndeck = []\n[rules]\nruleset = "classic"\n'
    )
    game, layout = Game(3, path, seed=1), monopoly_env.env(3, board=path).layout
    played(game, 1_500, "random")
    ids = [at for at, block in enumerate(game.board["blocks"]) if block["type"] == "street"]
    owned = [
        {it["block"]: it["mortgaged"] for it in player["properties"]}
        for player in game.position["players"]
    ]
    seen = game.observation(1)
    assert any(owned)
    assert list(seen[layout["owners"]]) == [at in owned[seat] for seat in (1, 2, 0) for at in ids]
    assert list(seen[layout["mortgaged"]]) == [any(it.get(at) for it in owned) for at in ids]
