//! The features of the colour groups that a player has part of.
//!
//! A group is known by how it is divided and by what it would earn. All groups use the same rows, so
//! their terms add up, however many a board has.

use super::{Records, prospects::Yardstick};
use crate::{
    board::{BlockId, BlockSet},
    bots::{
        classic::economy::groups_among,
        network::{inputs::Inputs, prospects::Prospects},
    },
    game::{Player, classic::Classic},
    seat::{MAX_PLAYERS, Seat},
};

/// The rows of a complete group, and of each class of the others.
const COMPLETE_ROWS: usize = 30;
const CLASS_ROWS: usize = 10;
/// By who has the rest, by whether 1, 2 or more are missing, and by whether the player has several.
const CLASSES: usize = 6 * 3 * 2;

/// Who has the streets that a player lacks.
#[derive(Clone, Copy, PartialEq)]
enum Rest {
    Bank,
    BankAndRivals,
    OneRival,
    /// One rival, with whom the player shares another group too.
    RivalToSwapWith,
    StubbornRival,
    SeveralRivals,
}

pub struct Divisions<'a> {
    game: &'a Classic,
    records: &'a Records,
    /// For each pair of seats, how many groups they have wholly between them.
    shared: [[u8; MAX_PLAYERS]; MAX_PLAYERS],
}

impl<'a> Divisions<'a> {
    #[inline]
    pub fn of(game: &'a Classic, records: &'a Records) -> Self {
        let mut shared = [[0; MAX_PLAYERS]; MAX_PLAYERS];
        for group in game.table.board.groups() {
            let Some(one) = group.streets.first().and_then(|it| game.table.holdings.owner(it))
            else {
                continue;
            };
            if let Some(other) = game.sole_owner(group.streets.difference(game.player(one).owned()))
            {
                shared[one.slot()][other.slot()] += 1;
                shared[other.slot()][one.slot()] += 1;
            }
        }
        Self { game, records, shared }
    }

    /// These features come last, since a board can have more groups than there is room for.
    #[inline(always)]
    pub fn describe(
        &self,
        inputs: &mut Inputs<'_>,
        player: &Player,
        mine: &Prospects,
        yardstick: &Yardstick<'_>,
    ) {
        let (board, first_row) = (&self.game.table.board, inputs.next_row);
        // What the best group would earn if its last streets came from the bank, or by a trade.
        let (mut by_bank, mut by_trade) = (0.0_f32, 0.0_f32);
        for (street, group) in groups_among(board, player.owned().intersection(board.streets())) {
            if inputs.is_nearly_full() {
                break;
            }
            let missing = group.difference(player.owned());
            inputs.next_row = first_row;
            if missing.is_empty() {
                self.complete(inputs, street, mine, yardstick);
                continue;
            }
            let rest = self.rest(player.seat(), missing);
            let has_several = group.len() - missing.len() > 1;
            let class =
                6 * rest as usize + 2 * (missing.len().min(3) - 1) + usize::from(has_several);
            inputs.next_row += COMPLETE_ROWS + class * CLASS_ROWS;
            let figures = &yardstick.figures.groups[street.slot()];
            inputs.log_scale(yardstick.income(figures.at_level(3.0)), 4.0, 6);
            inputs.log_scale(figures.rate as f32, 0.04, 4);

            let price = missing.len() as f32 * yardstick.money(board.deed_of(street).price());
            let income = || yardstick.income_for(figures, 0.0, mine.liquid - price).1;
            match rest {
                Rest::Bank if missing.len() == 1 => by_bank = by_bank.max(income()),
                Rest::OneRival | Rest::RivalToSwapWith => by_trade = by_trade.max(income()),
                Rest::Bank | Rest::BankAndRivals | Rest::StubbornRival | Rest::SeveralRivals => {}
            }
        }
        inputs.next_row = first_row + COMPLETE_ROWS + CLASSES * CLASS_ROWS;
        inputs.log_scale(by_bank, 4.0, 7);
        inputs.log_scale(by_trade, 4.0, 7);
    }

    #[inline]
    fn complete(
        &self,
        inputs: &mut Inputs<'_>,
        street: BlockId,
        mine: &Prospects,
        yardstick: &Yardstick<'_>,
    ) {
        let figures = &yardstick.figures.groups[street.slot()];
        let building = yardstick.building(self.game, street, mine.liquid);
        let mortgaged = self.game.table.board.same_group(street).intersection(self.game.mortgaged);
        inputs.times(mortgaged.len(), 0, 1);
        inputs.log_scale(yardstick.income(figures.at_level(3.0)), 4.0, 7);
        inputs.log_scale(figures.rate as f32, 0.04, 4);
        inputs.log_scale(building.income_within_reach, 2.0, 8);
        inputs.scale(building.level, 5);
        inputs.scale(building.level_within_reach, 5);
    }

    #[inline]
    fn rest(&self, me: Seat, missing: BlockSet) -> Rest {
        let unsold = self.game.table.unsold();
        if missing.overlaps(unsold) {
            return if missing.is_subset(unsold) { Rest::Bank } else { Rest::BankAndRivals };
        }
        let Some(rival) = self.game.sole_owner(missing) else { return Rest::SeveralRivals };
        if self.records[rival.slot()].is_stubborn()
            || self.game.table.board.rules().trade_offers() == 0
        {
            Rest::StubbornRival
        } else if self.shared[me.slot()][rival.slot()] > 1 {
            Rest::RivalToSwapWith
        } else {
            Rest::OneRival
        }
    }
}
