//! Beginning from a position that was set up.

use alloc::format;

use super::{
    phase::{Agenda, Phase, RefusedOffers, Turn},
    piles::CardPile,
    state::Classic,
};
use crate::{
    board::{BlockSet, CardId, Deed, Pile},
    defect::{Defects, Part},
    game::{Observer, Player, table::Table},
    money::{MAX_CASH, Money},
    seat::Seat,
    set::Set,
};

/// What a classic position has beside its table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    pub mortgaged: BlockSet,
    /// `None` is what the pot begins with.
    pub pot: Option<Money>,
    pub before_first_lap: Set<Seat>,
    /// Only a stored or a changed position has one.
    pub stage: Option<StoredStage>,
}

/// How far a stored game has come. A position that is set up begins a round, and isn't over.
#[derive(Clone, Copy, Debug)]
pub struct StoredStage {
    pub first_mover: Seat,
    pub is_over: bool,
}

impl Setup {
    pub fn check(self, table: &Table, defects: &mut Defects) {
        let (board, holdings, rules) = (&table.board, &table.holdings, table.board.rules());
        let most = if rules.parking_pot() { MAX_CASH } else { 0 };
        defects.check_range(Part::Position, "pot", self.pot.unwrap_or(0), 0..=most);
        if let enough @ 1.. = rules.bankruptcies_to_end() as usize {
            let most = enough - usize::from(!self.stage.is_some_and(|stage| stage.is_over));
            defects.check_count(Part::Position, "bankrupt players", table.bankruptcies(), 0, most);
        }
        let lapping = holdings.seats().only_if(rules.lap_before_buying() || rules.speed_die());
        for seat in self.before_first_lap.difference(lapping).iter() {
            let expected =
                "it only of a player who is still in, with lap_before_buying or speed_die";
            defects.add(Part::Player(seat), "before_first_lap", "true", expected);
        }
        for player in holdings.players().iter().filter(|player| player.is_in_jail()) {
            let part = Part::Player(player.seat());
            defects.check_range(
                part,
                "throws_in_jail",
                player.throws_in_jail(),
                0..=rules.jail_throws() as u8 - 1,
            );
            if board.jail() != Some(player.place()) {
                let found = format!("a prisoner on block {}", player.place());
                defects.add(part, "in_jail", found, "one on the jail");
            }
        }
        for block in self.mortgaged.difference(holdings.sold()).iter() {
            defects.add(Part::Block(block.index()), "mortgaged", "no owner", "an owned property");
        }

        let (mut houses, mut hotels) = (0, 0);
        for block in board.properties().filter(|&block| holdings.houses(block) != 0) {
            let (group, level) = (board.same_group(block), holdings.houses(block));
            let expected = if !board.streets().contains(block) {
                "none: it is no street"
            } else if group.iter().any(|other| holdings.owner(other) != holdings.owner(block)) {
                "none: its group isn't complete"
            } else if group.overlaps(self.mortgaged) {
                "none: its group has a mortgage"
            } else if level > rules.full_level() && level != Deed::HOTEL {
                "at most three, or a hotel: here a hotel comes after three houses"
            } else if group
                .iter()
                .any(|other| holdings.houses(other) < rules.levels_paid(level) - 1)
            {
                "at most one more than on each street of its group"
            } else {
                houses += u32::from(level % Deed::HOTEL);
                hotels += u32::from(level / Deed::HOTEL);
                continue;
            };
            defects.add(Part::Block(block.index()), "houses", level, expected);
        }
        defects.check_range(Part::Position, "houses", houses, 0..=rules.houses());
        defects.check_range(Part::Position, "hotels", hotels, 0..=rules.hotels());
    }
}

impl Classic {
    /// What this position has beside its table.
    pub(in crate::game) fn setup(&self) -> Setup {
        let stage =
            StoredStage { first_mover: self.first_mover, is_over: self.outcome().is_some() };
        Setup {
            mortgaged: self.mortgaged,
            pot: Some(self.pot),
            before_first_lap: self.before_first_lap,
            stage: Some(stage),
        }
    }

    /// Begins a turn at a checked table, with every card unseen that no one holds.
    pub(in crate::game) fn begin(
        table: Table,
        Setup { mortgaged, pot, before_first_lap, stage }: Setup,
        observer: &mut (impl Observer + ?Sized),
    ) -> Self {
        let held =
            |card| table.holdings.solvent().flat_map(Player::jail_cards).any(|it| it == card);
        let piles = Pile::BOTH.map(|pile| {
            let cards = (0..).map(CardId).zip(table.board.deck());
            CardPile::new(
                cards
                    .filter(|&(id, card)| card.pile() == Some(pile) && !held(id))
                    .map(|(id, _)| id),
            )
        });
        let (rules, mover) = (table.board.rules(), table.turn_of);
        let mut game = Self {
            phase: Phase::Roll,
            turn: Turn::default(),
            agenda: Agenda::default(),
            mortgaged,
            pot: pot.unwrap_or(if rules.parking_pot() { rules.pot_seed() } else { 0 }),
            before_first_lap,
            first_mover: Seat(0),
            piles,
            refused_offers: [RefusedOffers::NONE; _],
            trade_records: Default::default(),
            complete: BlockSet::EMPTY,
            last_streets: [BlockSet::EMPTY; _],
            above_level: [BlockSet::EMPTY; _],
            least_built: BlockSet::ALL,
            most_built: BlockSet::EMPTY,
            developed: BlockSet::EMPTY,
            houses_left: rules.houses() as i32,
            hotels_left: rules.hotels() as i32,
            table,
        };
        // Handing each property over and building it up again fills in what is derived.
        for block in game.table.holdings.sold().iter() {
            let level = game.table.holdings.houses(block);
            game.table.holdings.set_houses(block, 0);
            game.set_level(block, level);
            game.set_owner(block, game.table.holdings.owner(block));
        }
        game.set_first_mover(stage.map_or(mover, |stage| stage.first_mover));
        // Of a game that goes on, any mover but the first follows another in the same round.
        let last_mover =
            stage.filter(|stage| !stage.is_over).map_or(mover, |stage| stage.first_mover);
        match game.outcome_by_bankruptcies() {
            Some(outcome) => game.finish(outcome, observer),
            None => game.begin_turn(last_mover, observer),
        }
        game
    }
}
