//! Which actions of the classic game are worth a search.

use alloc::{vec, vec::Vec};

use super::{
    economy::{Economy, groups_among},
    offers,
};
use crate::{
    board::{BlockId, BlockSet},
    bots::work::Work,
    game::{Action, Decision, Game, Player, classic::Classic, not_classic},
};

/// Enough offers and moves to choose from, without spreading the playouts thin.
const OFFERS: usize = 3;
const MOVES: usize = 4;

/// The real alternatives at a decision, legal or not. The investor's own choice may be missing.
pub fn sensible_actions(game: &Game, classic: &Classic, decision: Decision) -> Vec<Action> {
    let (economy, me) = (Economy::of(classic), game.player(game.decider()));
    let loan = |block| {
        economy
            .best_to_mortgage(
                economy.spare_properties(me.owned()).difference(economy.board.same_group(block)),
                me.owned(),
            )
            .map(Action::Mortgage)
    };
    let mut actions = vec![game.default_for(decision)];
    match decision {
        Decision::Offer { block, price } => {
            actions.extend(if me.cash() >= price { Some(Action::Buy) } else { loan(block) })
        }
        Decision::Auction { block, high_bid, .. } => {
            let price = economy.board.deed_of(block).price();
            let richest = classic
                .bidders()
                .without(me.seat())
                .iter()
                .map(|rival| classic.player(rival).cash())
                .max()
                .unwrap_or(0);
            let bids = [high_bid + (price / 10).max(1), price / 2, price, price * 3 / 2]
                .map(|bid| bid.min(richest).min(me.cash()).max(classic.lowest_bid_over(high_bid)));
            actions.extend(bids.map(Action::Bid));
        }
        Decision::Move { .. } => {
            let mut moves: Vec<_> = economy.weighed_moves(me).collect();
            moves.sort_by(|a, b| b.1.total_cmp(&a.1));
            actions = moves.into_iter().take(MOVES).map(|(action, _)| action).collect();
        }
        Decision::Trade { .. } => actions.push(Action::Accept),
        Decision::BuildingAuction { .. } | Decision::Site { .. } | Decision::PayOrDraw { .. } => {
            actions.extend(game.legal_actions());
        }
        Decision::Jail => actions.extend([Action::UseCard, Action::PayFine]),
        Decision::Mortgaged { block } => actions.push(Action::Redeem(block)),
        Decision::Debt { amount, .. } if classic.is_hopeless(me.seat(), amount) => {}
        Decision::Debt { .. } => {
            let loans = economy
                .best_to_mortgage(economy.spare_properties(me.owned()), me.owned())
                .map(Action::Mortgage);
            let sales = groups_among(economy.board, me.owned().intersection(classic.built()))
                .filter_map(|(_, group)| group.intersection(classic.most_built).first());
            actions.extend(loans.into_iter().chain(sales.map(Action::SellHouse)));
        }
        Decision::Roll | Decision::End => {
            actions.extend(improvements(economy, me));
            let mut offers = Vec::new();
            if classic.offers_made(me.seat()) == 0 {
                offers::each_offer(economy, &Work::default(), &mut |trade, appeal| {
                    offers.push((appeal, trade))
                });
            }
            offers.sort_by(|a, b| b.0.total_cmp(&a.0));
            actions.extend(
                offers
                    .into_iter()
                    .map(|(_, trade)| Action::Trade(trade))
                    .filter(|&it| game.check(it).is_ok())
                    .take(OFFERS),
            );
        }
        not_classic!() => {}
    }
    actions
}

/// For each complete group its next house, or else a redemption that lets building begin.
fn improvements(economy: Economy<'_>, me: &Player) -> Vec<Action> {
    let game = economy.game;
    let next = |(_, group): (BlockId, BlockSet)| {
        let sites = game.sites_among(group);
        let site = sites.best(|street| economy.rent_per_coin(street)).map(Action::BuildOn);
        site.or(group.intersection(game.mortgaged).first().map(Action::Redeem))
    };
    groups_among(economy.board, me.owned().intersection(game.complete)).filter_map(next).collect()
}
