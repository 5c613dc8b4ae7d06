"""A search of one's own, which looks one throw ahead, in a match against a built-in bot."""

import sys

from monopoly_env import Game, simulate

# The network is no oracle, so a move must beat the investor's by this much of a chance.
MARGIN = 0.03


def value(game: Game, me: int) -> float:
    """My chance by the network, as a mean over whatever the dice or the cards may bring next."""
    outcomes = game.outcomes()
    if not outcomes:
        return game.chances(quick=True)[me]
    mean = 0.0
    for outcome, probability in outcomes:
        after = game.clone(chance=True)
        after.resolve(outcome)
        mean += probability * after.chances(quick=True)[me]
    return mean


def searcher(game: Game) -> str:
    """Searches whether to buy, to bid and to leave jail. The investor does the rest."""
    me, usual = game.player, game.suggest("investor")
    if me is None or game.kind not in ("offer", "auction", "jail"):
        return usual

    def value_after(action: str) -> float:
        after = game.clone(chance=True)
        after.act(action)
        return value(after, me)

    others = [it for it in game.legal() if it.split()[0] in ("buy", "pass", "bid", "roll", "pay")]
    best = max(others, key=value_after)
    return best if value_after(best) > value_after(usual) + MARGIN else usual


def main(games: int) -> None:
    result = simulate([searcher, "greedy"], games, seed=2026, progress=sys.stderr.isatty())
    wins = sum(row["winner"] == 0 for row in result.rows)
    print(f"The search beat greedy in {wins} of {games} games.")


if __name__ == "__main__":
    main(200)
