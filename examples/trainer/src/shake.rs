//! Forcing moves that no bot would choose, so that the network learns what they lead to.

use monopoly_core::{Action, BlockId, Game, Money, Ruleset, Seat, Trade};
use rand::{Rng, RngExt};

/// Trades, builds or mortgages at random, at the end of the mover's turn, and then ends it.
/// In the course game it takes any one action.
pub fn shake(game: &mut Game, rng: &mut impl Rng) {
    if game.board().rules().ruleset() == Ruleset::Course {
        let action = pick(game.legal_actions().collect(), rng).expect("a decision is due");
        return game.act(action, &mut ()).expect("it was listed");
    }
    match rng.random_range(0..10) {
        0..6 => trade(game, rng),
        6..9 => {
            manage(game, rng, |action| matches!(action, Action::BuildOn(_) | Action::Redeem(_)))
        }
        _ => {
            manage(game, rng, |action| matches!(action, Action::Mortgage(_) | Action::SellHouse(_)))
        }
    }
    // This is refused only if the move has raised a question, and then the bots go on from there.
    _ = game.act(Action::EndTurn, &mut ());
}

fn manage(game: &mut Game, rng: &mut impl Rng, is_wanted: fn(&Action) -> bool) {
    for _ in 0..rng.random_range(1..8) {
        if let Some(action) = pick(game.legal_actions().filter(is_wanted).collect(), rng) {
            game.act(action, &mut ()).expect("it was listed");
        }
    }
}

/// An accepted offer, at anything from a gift to a fortune.
fn trade(game: &mut Game, rng: &mut impl Rng) {
    let mover = game.turn_of();
    let rivals =
        game.players().iter().filter(|player| player.seat() != mover && !player.is_bankrupt());
    let Some(partner) = pick(rivals.map(|player| player.seat()).collect(), rng) else { return };
    for _ in 0..8 {
        let (give, take) = (lot(game, mover, rng), lot(game, partner, rng));
        let price = |blocks: &[BlockId]| -> f64 {
            blocks
                .iter()
                .filter_map(|&block| game.board().deed(block))
                .map(|deed| deed.price() as f64)
                .sum()
        };
        let cash =
            price(&take) * rng.random_range(0.0..4.0) - price(&give) * rng.random_range(0.0..4.0);
        let terms = give.into_iter().fold(Trade::with(partner), Trade::give);
        let terms = take.into_iter().fold(terms, Trade::take).pay(cash as Money);
        if game.act(terms.into(), &mut ()).is_ok() {
            return game.act(Action::Accept, &mut ()).expect("a legal offer may be accepted");
        }
    }
}

/// All that a player has of up to two groups.
fn lot(game: &Game, owner: Seat, rng: &mut impl Rng) -> Vec<BlockId> {
    let owned: Vec<_> = game.players()[owner.index()].properties().collect();
    let kind = |block| game.board().block(block).map(|block| (block.block_type(), block.group()));
    let count = [0, 0, 1, 1, 1, 1, 2][rng.random_range(0..7)];
    let kinds: Vec<_> = (0..count).filter_map(|_| pick(owned.clone(), rng)).map(kind).collect();
    owned.into_iter().filter(|&block| kinds.contains(&kind(block))).collect()
}

fn pick<T: Copy>(items: Vec<T>, rng: &mut impl Rng) -> Option<T> {
    (!items.is_empty()).then(|| items[rng.random_range(0..items.len())])
}
