//! The offers of the league's rivals.

use monopoly_core::{BlockId, Game, Money, Seat, Trade, board::Group};

use super::moves::{favourite_group, is_useless, price};

pub fn face_value(game: &Game, blocks: impl Iterator<Item = BlockId>) -> Money {
    blocks.map(|block| price(game, block) >> u8::from(game.is_mortgaged(block))).sum()
}

/// What the proposer gains at face value.
pub fn face_gain(game: &Game, trade: Trade) -> Money {
    face_value(game, trade.taken()) - face_value(game, trade.given()) - trade.cash()
}

/// Whether a trade completes a group for its proposer.
pub fn completes(game: &Game, proposer: Seat, trade: Trade) -> bool {
    let will_own = |street| {
        trade.taken().any(|it| it == street)
            || (game.owner(street) == Some(proposer) && trade.given().all(|it| it != street))
    };
    let mut groups = trade.taken().filter_map(|block| game.board().group_of(block));
    groups.any(|group| group.streets().all(will_own))
}

/// For each group that a player shares with one rival, the offer for the rest, with no cash.
fn wishes(game: &Game, me: Seat) -> impl Iterator<Item = Trade> {
    game.board().groups().iter().filter_map(move |group| {
        let missing = group.streets().filter(|&street| game.owner(street) != Some(me));
        let rival = game.owner(missing.clone().next()?)?;
        let is_shared = missing.clone().count() < group.streets().len()
            && missing.clone().all(|street| game.owner(street) == Some(rival));
        is_shared.then(|| missing.fold(Trade::with(rival), Trade::take))
    })
}

fn round(game: &Game) -> u64 {
    game.turns_played() / game.players().len() as u64
}

/// How many offers the mover has made in this turn.
fn tries(game: &Game, me: Seat) -> Money {
    Money::from(game.board().rules().trade_offers() - game.offers_left(me))
}

/// One of the legal offers, taking turns from round to round. There is one only in every third round.
fn one_of(game: &Game, offers: impl Iterator<Item = Trade>) -> Option<Trade> {
    if !round(game).is_multiple_of(3) {
        return None;
    }
    let legal: Vec<_> = offers.filter(|&trade| game.check(trade.into()).is_ok()).collect();
    legal.get(round(game) as usize / 3 % legal.len().max(1)).copied()
}

/// A third of all its cash for the rest of its favourite group, then two thirds, and then all.
pub fn any_price(game: &Game, me: Seat) -> Option<Trade> {
    let cash = game.players()[me.index()].cash() * (1 + tries(game, me)) / 3;
    let is_favourite =
        |wish: &Trade| wish.taken().all(|it| favourite_group(game, me).contains(&it));
    one_of(game, wishes(game, me).filter(is_favourite).map(|wish| wish.pay(cash)))
}

/// Half the face value at first, and more with each try and as the game goes on.
pub fn haggle(game: &Game, me: Seat) -> Option<Trade> {
    let percent = 50 + 40 * tries(game, me) + 3 * round(game).min(50) as Money;
    one_of(game, wishes(game, me).map(|it| it.pay(face_value(game, it.taken()) * percent / 100)))
}

/// Something that it can spare, at 2.4 times its face value and then at less with each try.
pub fn peddle(game: &Game, me: Seat) -> Option<Trade> {
    let percent = Some(240 - 30 * tries(game, me)).filter(|&percent| percent >= 120)?;
    let can_spare = |&block: &BlockId| {
        let has_another =
            |group: &Group| group.streets().any(|it| it != block && game.owner(it) == Some(me));
        is_useless(game, block) && game.board().group_of(block).is_none_or(has_another)
    };
    let sales = game.players()[me.index()].properties().filter(can_spare).flat_map(|block| {
        let price = face_value(game, [block].into_iter()) * percent / 100;
        game.players().iter().map(move |rival| Trade::with(rival.seat()).give(block).pay(-price))
    });
    let sales: Vec<_> = sales.filter(|&sale| game.check(sale.pay(0).into()).is_ok()).collect();
    let sale = *sales.get(round(game) as usize % sales.len().max(1))?;
    game.check(sale.into()).is_ok().then_some(sale)
}

/// A group for a group, with cash to even out the face values as far as it can be paid.
pub fn swap(game: &Game, me: Seat) -> Option<Trade> {
    let cash = |seat: Seat| game.players()[seat.index()].cash();
    let group = |trade: &Trade| trade.taken().next().and_then(|it| game.board().group_of(it));
    let swaps = wishes(game, me).flat_map(|mine| {
        let is_other =
            move |theirs: &Trade| theirs.partner() == me && group(theirs) != group(&mine);
        wishes(game, mine.partner()).filter(is_other).map(move |theirs| {
            let swap = theirs.taken().fold(mine, Trade::give);
            swap.pay(face_gain(game, swap).clamp(-cash(mine.partner()) / 2, cash(me) / 2))
        })
    });
    one_of(game, swaps).filter(|_| tries(game, me) == 0)
}
