//! The rules of a table: chosen before the start, and changed only if everyone agrees.

use alloc::vec::Vec;
use core::{fmt, num::NonZeroU32};

use super::{history::Step, live::Session};
use crate::{
    game::Event,
    seat::Seat,
    table_rule::{TableRule, Undo},
};

/// What holds for everyone at a table. It displays as `undo fair, coach on, clock off`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableRules {
    /// Which moves may be taken back.
    pub undo: Undo,
    /// Whether the coach may help while the game goes on. It may by default.
    pub coach: bool,
    /// The [seconds for a decision](TableRule::Clock). By default there is no limit.
    pub clock: Option<NonZeroU32>,
}

impl fmt::Display for TableRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { undo, coach, clock } = *self;
        write!(f, "undo {undo}, {}, {}", TableRule::Coach(coach), TableRule::Clock(clock))
    }
}

impl Session {
    /// Sets a rule of the table, before the start. Later, let the people [vote](super::Move::Vote).
    ///
    /// ```
    /// use monopoly_core::{Board, Controller::Human, Game, Seat, Session, Undo};
    ///
    /// let mut session = Session::new(Game::new(&Board::classic(), 2)?, &[Human, Human], 42)?.with_rule(Undo::Off);
    /// session.act_line(Seat(0), "vote undo any")?;
    /// assert_eq!(session.rules().undo, Undo::Off);
    /// session.act_line(Seat(1), "vote undo any")?;
    /// assert_eq!(session.rules().undo, Undo::Any);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_rule(mut self, rule: impl Into<TableRule>) -> Self {
        self.set_rule(rule.into());
        self
    }

    /// The rules of the table, which a front end should show to everyone.
    #[must_use]
    pub fn rules(&self) -> TableRules {
        let undo = self.undo.unwrap_or(if self.has_rivals() { Undo::Fair } else { Undo::Any });
        TableRules { undo, coach: self.coach, clock: self.clock }
    }

    pub(super) fn has_rivals(&self) -> bool {
        self.seats.iter().filter(|seat| seat.is_person).count() > 1
    }

    pub(super) fn vote(&mut self, player: Seat, rule: TableRule, events: &mut Vec<Event>) {
        self.seats[player.index()].vote = Some(rule);
        let carried = self.people_in().all(|person| person.vote == Some(rule));
        if carried {
            self.set_rule(rule);
            self.seats.iter_mut().for_each(|seat| seat.vote = None);
        }
        self.record(Step::Told(Event::Voted { player, rule, carried }), events);
    }

    fn set_rule(&mut self, rule: TableRule) {
        match rule {
            TableRule::Undo(rule) => self.undo = Some(rule),
            TableRule::Coach(is_on) => self.coach = is_on,
            TableRule::Clock(seconds) => self.clock = seconds,
        }
    }
}
