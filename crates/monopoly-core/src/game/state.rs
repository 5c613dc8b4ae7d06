use super::{course::Course, holdings::Player, outcome::Outcome, status::Status, table::Table};
use crate::{
    board::{BlockId, BlockSet, Board},
    money::Money,
    seat::Seat,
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
///
/// `Hash` leaves out the board, for the tables of a search.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) course: Course,
}

impl Game {
    /// What the game waits for.
    #[must_use]
    #[inline]
    pub fn status(&self) -> Status {
        self.course.status_in(self.course.phase)
    }

    /// How the game ended, if it has.
    #[must_use]
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        self.course.outcome()
    }

    /// The blocks, the deck and the rules.
    #[must_use]
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.table().board
    }

    /// The players in seat order, bankrupt ones included.
    #[must_use]
    #[inline]
    pub fn players(&self) -> &[Player] {
        self.table().holdings.players()
    }

    /// Who owns this block, if anyone.
    #[must_use]
    #[inline]
    pub fn owner(&self, block: BlockId) -> Option<Seat> {
        self.board().deed(block).and(self.table().holdings.owner(block))
    }

    /// How many houses stand on this block.
    #[must_use]
    #[inline]
    pub fn houses(&self, block: BlockId) -> u8 {
        self.board().deed(block).map_or(0, |_| self.table().holdings.houses(block))
    }

    /// A player's cash plus what their properties and houses cost. 0 for an empty seat.
    #[must_use]
    pub fn net_worth(&self, player: Seat) -> Money {
        self.players().get(player.index()).map_or(0, |player| self.table().wealth(player))
    }

    /// How many turns are complete, lost ones included.
    #[must_use]
    #[inline]
    pub const fn turns_played(&self) -> u64 {
        self.table().turns_played
    }

    /// Whose turn it is, even while the game waits for chance. [`status`](Self::status) says who
    /// must decide.
    #[must_use]
    #[inline]
    pub const fn turn_of(&self) -> Seat {
        self.table().turn_of
    }

    /// Who must decide, or else whose turn it is.
    #[inline]
    pub(crate) fn decider(&self) -> Seat {
        self.course.decider()
    }

    /// The player in a seat known to be taken.
    #[inline]
    pub(crate) const fn player(&self, seat: Seat) -> &Player {
        self.table().holdings.player(seat)
    }

    /// The properties that no one owns.
    #[inline]
    pub(crate) fn unsold(&self) -> BlockSet {
        self.board().property_set().difference(self.table().holdings.sold())
    }

    #[inline]
    pub(crate) const fn table(&self) -> &Table {
        &self.course.table
    }

    pub(super) const fn table_mut(&mut self) -> &mut Table {
        &mut self.course.table
    }
}
