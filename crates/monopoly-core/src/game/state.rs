use super::{
    classic::Classic,
    course::Course,
    holdings::Player,
    outcome::Outcome,
    status::{Decision, Status},
    table::Table,
};
use crate::{
    board::{BlockId, BlockSet, Board},
    money::Money,
    seat::Seat,
};

/// A game at one moment: a pure state machine with no randomness of its own.
///
/// [`status`](Self::status) says what it waits for. Answer with [`act`](Self::act) or
/// [`resolve`](Self::resolve), or let a [`Driver`](crate::Driver) or a [`Session`](crate::Session)
/// do so. A clone is about a kilobyte and allocates nothing, and no turn allocates either.
///
/// ```
/// use monopoly_core::{Action, Board, ChanceOutcome, Decision, Die, Game, Seat, Status};
///
/// let mut game = Game::new(&Board::course(), 2)?;
/// game.act(Action::Roll, &mut ())?;
/// game.resolve(ChanceOutcome::Die(Die::new(4)?), &mut ())?;
/// assert!(matches!(game.status(), Status::Decision(Seat(0), Decision::Offer { price: 16_500, .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// `Hash` leaves out the board, for the tables of a search. `Debug` leaves it out too.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) state: State,
}

/// Each variant begins with its table, so that reaching the table takes no branch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(u32)]
#[expect(clippy::large_enum_variant, reason = "a clone must not allocate")]
pub(crate) enum State {
    Course(Course),
    Classic(Classic),
}

/// Evaluates the same code on the state of whichever rule set a game is played by.
macro_rules! with_ruleset {
    ($play:expr, $state:ident => $code:expr) => {
        match $play {
            $crate::game::state::State::Course($state) => $code,
            $crate::game::state::State::Classic($state) => $code,
        }
    };
}
pub(super) use with_ruleset;

impl Game {
    /// What the game waits for.
    #[must_use]
    #[inline]
    pub fn status(&self) -> Status {
        with_ruleset!(&self.state, state => state.status_in(state.phase))
    }

    /// How the game ended, if it has.
    #[must_use]
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        with_ruleset!(&self.state, state => state.outcome())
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

    /// How many houses stand on this block, or [`Deed::HOTEL`](crate::board::Deed::HOTEL).
    #[must_use]
    #[inline]
    pub fn houses(&self, block: BlockId) -> u8 {
        self.board().deed(block).map_or(0, |_| self.table().holdings.houses(block))
    }

    /// A player's cash plus what their properties and houses cost, less any mortgages. 0 for an
    /// empty seat.
    #[must_use]
    pub fn net_worth(&self, player: Seat) -> Money {
        self.players().get(player.index()).map_or(0, |player| match &self.state {
            State::Course(state) => state.table.cash_and_costs(player),
            State::Classic(state) => state.net_worth(player),
        })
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

    /// The decision that is due, if one is, and whose it is.
    #[inline]
    pub(crate) fn due(&self) -> Option<(Seat, Decision)> {
        if let Status::Decision(seat, decision) = self.status() {
            Some((seat, decision))
        } else {
            None
        }
    }

    /// Who must decide, or else whose turn it is.
    #[inline]
    pub(crate) fn decider(&self) -> Seat {
        with_ruleset!(&self.state, state => state.decider())
    }

    /// What only a classic game has.
    #[inline]
    pub(crate) const fn classic(&self) -> Option<&Classic> {
        if let State::Classic(state) = &self.state { Some(state) } else { None }
    }

    #[inline]
    pub(crate) const fn classic_mut(&mut self) -> Option<&mut Classic> {
        if let State::Classic(state) = &mut self.state { Some(state) } else { None }
    }

    /// In the course game, the mover's properties that can take another house.
    #[inline]
    pub(crate) fn sites(&self) -> BlockSet {
        if let State::Course(state) = &self.state { state.sites() } else { BlockSet::EMPTY }
    }

    /// The player in a seat known to be taken.
    #[inline]
    pub(crate) const fn player(&self, seat: Seat) -> &Player {
        self.table().holdings.player(seat)
    }

    #[inline]
    pub(crate) const fn table(&self) -> &Table {
        with_ruleset!(&self.state, state => &state.table)
    }

    pub(super) const fn table_mut(&mut self) -> &mut Table {
        with_ruleset!(&mut self.state, state => &mut state.table)
    }
}
