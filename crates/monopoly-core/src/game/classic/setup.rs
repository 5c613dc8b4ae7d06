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
    ruleset::JAIL_THROWS,
};

/// What a classic position has beside its table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    pub mortgaged: BlockSet,
    pub pot: Money,
}

impl Setup {
    pub fn check(self, table: &Table, defects: &mut Defects) {
        let (board, holdings, rules) = (&table.board, &table.holdings, table.board.rules());
        let most = if rules.parking_pot() { MAX_CASH } else { 0 };
        defects.check_range(Part::Position, "pot", self.pot, 0..=most);
        for player in holdings.players().iter().filter(|player| player.is_in_jail()) {
            let part = Part::Player(player.seat());
            defects.check_range(
                part,
                "throws_in_jail",
                player.throws_in_jail(),
                0..=JAIL_THROWS - 1,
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
            } else if group.iter().any(|other| holdings.houses(other) < level - 1) {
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
    /// Begins a turn at a checked table, with every card unseen that no one holds.
    pub(in crate::game) fn begin(
        table: Table,
        Setup { mortgaged, pot }: Setup,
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
        let mut game = Self {
            phase: Phase::Roll,
            turn: Turn::default(),
            agenda: Agenda::default(),
            mortgaged,
            pot,
            piles,
            refused_offers: [RefusedOffers::NONE; _],
            complete: BlockSet::EMPTY,
            above_level: [BlockSet::EMPTY; _],
            least_built: BlockSet::ALL,
            most_built: BlockSet::EMPTY,
            developed: BlockSet::EMPTY,
            houses_left: table.board.rules().houses() as i32,
            hotels_left: table.board.rules().hotels() as i32,
            table,
        };
        // Handing each property over and building it up again fills in what is derived.
        for block in game.table.holdings.sold().iter() {
            let level = game.table.holdings.houses(block);
            game.table.holdings.set_houses(block, 0);
            game.set_level(block, level);
            game.set_owner(block, game.table.holdings.owner(block));
        }
        match game.table.last_solvent() {
            Some(outcome) => game.finish(outcome, observer),
            None => game.begin_turn(observer),
        }
        game
    }
}
