use core::hash::{Hash, Hasher};

use super::{
    outcome::Outcome,
    phase::{Debt, Phase},
    player::Player,
    status::{Decision, Draw, Purpose, Status},
};
use crate::{
    board::{BlockId, BlockSet, Board, MAX_BLOCKS, MAX_HOUSES},
    money::Money,
    seat::{MAX_PLAYERS, Seat},
};

/// A game at one moment: a pure state machine with no randomness of its own.
///
/// [`status`](Self::status) says what it waits for. Answer with [`act`](Self::act) or
/// [`resolve`](Self::resolve), or let a [`Driver`](crate::Driver) or a [`Session`](crate::Session)
/// do so. A clone is a few hundred bytes and allocates nothing, and no turn allocates either.
///
/// ```
/// use monopoly_core::{Action, Board, ChanceOutcome, Decision, Die, Game, Seat, Status};
///
/// let mut game = Game::new(&Board::standard(), 2)?;
/// game.act(Action::Roll, &mut ())?;
/// game.resolve(ChanceOutcome::Die(Die::new(4)?), &mut ())?;
/// assert!(matches!(game.status(), Status::Decision(Seat(0), Decision::Offer { price: 16_500, .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) board: Board,
    pub(super) players: [Player; MAX_PLAYERS],
    pub(super) player_count: u8,
    /// Repeats what the players' sets of properties say, to find a rent's creditor at once.
    pub(super) owners: [Option<Seat>; MAX_BLOCKS],
    pub(super) houses: [u8; MAX_BLOCKS],
    /// The properties with no room for another house.
    pub(super) full: BlockSet,
    pub(super) current: Seat,
    pub(super) turns_played: u64,
    pub(super) phase: Phase,
}

impl Game {
    /// What the game waits for.
    #[must_use]
    #[inline]
    pub fn status(&self) -> Status {
        self.status_in(self.phase)
    }

    /// Like every `_in` method, this is given the game's own phase, so that a caller who knows it
    /// as a constant gets code for that phase alone.
    #[inline(always)]
    pub(crate) fn status_in(&self, phase: Phase) -> Status {
        let block = self.mover().place;
        let deed = self.board.deed_of(block);
        let decision = match phase {
            Phase::NewTurn | Phase::Roll => Decision::Roll,
            Phase::Offer => Decision::Offer { block, price: deed.price() },
            Phase::JustBought => Decision::JustBought { block, house_price: deed.house_price() },
            Phase::OwnProperty => Decision::OwnProperty { block, house_price: deed.house_price() },
            Phase::FreeHouse => Decision::FreeHouse,
            Phase::Debt(Debt { amount, creditor, .. }) => Decision::Debt { amount, creditor },
            Phase::MoveDie => return Status::Chance(Draw::Die(Purpose::Move)),
            Phase::TravelDie { .. } => return Status::Chance(Draw::Die(Purpose::TimeTravel)),
            Phase::Card => return Status::Chance(Draw::Card),
            Phase::Over(outcome) => return Status::Over(outcome),
        };
        Status::Decision(self.current, decision)
    }

    /// How the game ended, if it has.
    #[must_use]
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    /// The blocks, the deck and the rules.
    #[must_use]
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The players in seat order, bankrupt ones included.
    #[must_use]
    #[inline]
    pub fn players(&self) -> &[Player] {
        &self.players[..self.player_count.into()]
    }

    /// Who owns this block, if anyone.
    #[must_use]
    #[inline]
    pub fn owner(&self, block: BlockId) -> Option<Seat> {
        *self.owners.get(block.index())?
    }

    /// How many houses stand on this block.
    #[must_use]
    #[inline]
    pub fn houses(&self, block: BlockId) -> u8 {
        self.houses.get(block.index()).copied().unwrap_or(0)
    }

    /// A player's cash plus what their properties and houses cost. 0 for an empty seat.
    #[must_use]
    pub fn net_worth(&self, player: Seat) -> Money {
        let Some(player) = self.players().get(player.index()) else { return 0 };
        let costs = player.properties().map(|id| self.board.deed_of(id).cost(self.houses(id)));
        player.cash + costs.sum::<Money>()
    }

    /// How many turns are complete, lost ones included.
    #[must_use]
    #[inline]
    pub const fn turns_played(&self) -> u64 {
        self.turns_played
    }

    #[inline]
    pub(crate) const fn phase(&self) -> Phase {
        self.phase
    }

    #[inline]
    pub(crate) const fn current(&self) -> Seat {
        self.current
    }

    /// The player whose turn it is.
    #[inline]
    pub(crate) const fn mover(&self) -> &Player {
        &self.players[self.current.slot()]
    }

    #[inline]
    pub(super) const fn mover_mut(&mut self) -> &mut Player {
        &mut self.players[self.current.slot()]
    }

    #[inline]
    pub(crate) fn has_room(&self, block: BlockId) -> bool {
        !self.full.contains(block)
    }

    #[inline]
    pub(super) fn set_houses(&mut self, block: BlockId, houses: u8) {
        self.houses[block.slot()] = houses;
        let others = self.full.without(block);
        self.full = if houses == MAX_HOUSES { others.with(block) } else { others };
    }

    /// The properties that no one owns.
    #[inline]
    pub(crate) fn unsold(&self) -> BlockSet {
        let all = self.board.property_set();
        self.players.iter().fold(all, |unsold, player| unsold.difference(player.properties))
    }

    /// The current player's properties that can take another house.
    #[inline]
    pub(crate) fn sites(&self) -> BlockSet {
        self.mover().properties.difference(self.full)
    }
}

/// Hashes the position without its board, for the tables of a search.
impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.players(), self.houses, self.current, self.turns_played, self.phase).hash(state);
    }
}
