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

    /// Whether several people play, who must then be kept from seeing the seed.
    #[must_use]
    pub fn has_rivals(&self) -> bool {
        self.seats.iter().filter(|seat| seat.is_person).count() > 1
    }

    pub(super) fn vote(&mut self, player: Seat, rule: TableRule, events: &mut Vec<Event>) {
        self.seats[player.index()].vote = Some(rule);
        if self.agreed_rule().is_none() {
            self.record(Step::Told(Event::Voted { player, rule, carried: false }), events);
        }
        self.carry_agreed_rule(Some(player), events);
    }

    /// The rule that every person who is still in has voted for, with the first of them.
    fn agreed_rule(&self) -> Option<(Seat, TableRule)> {
        let mut votes = self.people_in().map(|seat| Some((seat, self.seats[seat.index()].vote?)));
        let (first, rule) = votes.next()??;
        votes.all(|vote| vote.is_some_and(|(_, it)| it == rule)).then_some((first, rule))
    }

    /// A vote carries by its last voter, or when the last one who held out leaves the game.
    pub(super) fn carry_agreed_rule(&mut self, last_voter: Option<Seat>, events: &mut Vec<Event>) {
        let Some((first, rule)) = self.agreed_rule().filter(|_| self.game.outcome().is_none())
        else {
            return;
        };
        self.set_rule(rule);
        self.seats.iter_mut().for_each(|seat| seat.vote = None);
        let player = last_voter.unwrap_or(first);
        self.record(Step::Told(Event::Voted { player, rule, carried: true }), events);
    }

    fn set_rule(&mut self, rule: TableRule) {
        match rule {
            TableRule::Undo(rule) => self.undo = Some(rule),
            TableRule::Coach(is_on) => self.coach = is_on,
            TableRule::Clock(seconds) => self.clock = seconds,
        }
    }
}
