//! The record of a session, and playing it back without any bot.

use alloc::vec::Vec;

use dice_core::Die;

use super::{controller::Controller, live::Session, undo::Mark};
use crate::{
    game::{Action, ChanceOutcome, Event, Game, Observer, Purpose, Refusal},
    narration::News,
    seat::Seat,
};

const CHECKED: &str = "a step is checked before it is played or loaded";

/// One entry of a session's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Act(Action),
    /// An action of a player who wasn't the one to decide.
    ActOutOfTurn(Seat, Action),
    /// A further action of the same move of a person, which undo takes back with the first.
    ActInSameMove(Action),
    Chance(ChanceOutcome),
    /// A die that a bot rolled to decide.
    BotDie(Die),
    Resign(Seat),
    HandOver(Seat, Controller),
    /// An action that the session took for a person: by their order, their clock or a posted offer.
    Auto(Seat, Action),
    Withdraw(Seat),
    /// Something that happened at the table, and not in the game. No undo takes it back.
    Told(Event),
    /// No person is left, so the game gets this many more turns.
    Limit(u64),
}

impl Step {
    /// Plays this step. `actor` follows who made the last action.
    fn take(
        self,
        game: &mut Game,
        actor: &mut Seat,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        match self {
            Self::Act(action) => {
                *actor = game.decider();
                game.act(action, observer)?;
            }
            Self::ActOutOfTurn(player, action) => {
                *actor = player;
                game.act_for(player, action, observer)?;
            }
            Self::ActInSameMove(action) => game.act_for(*actor, action, observer)?,
            Self::Chance(outcome) => game.resolve(outcome, observer)?,
            Self::BotDie(value) => {
                game.open_turn(observer);
                let player = game.decider();
                observer.observe(Event::Rolled { player, value, purpose: Purpose::Decision });
            }
            Self::Resign(player) => game.resign(player, observer)?,
            Self::Auto(player, action) => game.act_for(player, action, observer)?,
            Self::Withdraw(player) => game.withdraw(player, observer)?,
            Self::Told(event) => observer.observe(event),
            Self::Limit(turns) => *game = game.ending_within(turns),
            Self::HandOver(..) => {}
        }
        Ok(())
    }
}

/// What has happened.
impl Session {
    /// What has happened after the first `count` events of this session, for a client that has seen
    /// that many. It is `None` if there haven't been so many.
    ///
    /// An [undo](Self::undo) takes events back, so after one each client must begin again from 0.
    #[must_use]
    pub fn news_since(&self, count: usize) -> Option<News> {
        let news = self.all_news();
        (count <= news.events().len()).then(|| news.skip(count))
    }

    /// About one turn of each player and the turn under way, to remind a person where a game stands.
    #[must_use]
    pub fn last_round(&self) -> News {
        self.all_news()
            .since_turn((self.game.turns_played() + 1).saturating_sub(self.seats.len() as u64))
    }

    /// Gives each step of the history, with the game before it and after it.
    pub(crate) fn each_step(&self, mut visit: impl FnMut(&Game, Step, &Game)) {
        let (mut game, mut actor) = (self.start.clone(), Seat(0));
        for &step in self.history.iter() {
            let before = game.clone();
            step.take(&mut game, &mut actor, &mut ()).expect(CHECKED);
            let plain = |player, action| match before.is_out_of_turn(player) {
                true => Step::ActOutOfTurn(player, action),
                false => Step::Act(action),
            };
            let step = match (step, actor) {
                (Step::ActInSameMove(action), player) | (Step::Auto(player, action), _) => {
                    plain(player, action)
                }
                _ => step,
            };
            visit(&before, step, &game);
        }
    }

    /// Where the history leads.
    pub(super) fn replay(&self, observer: &mut (impl Observer + ?Sized)) -> Game {
        let (mut game, mut actor) = (self.start.clone(), Seat(0));
        for step in self.history.iter() {
            step.take(&mut game, &mut actor, observer).expect(CHECKED);
        }
        game
    }

    /// Plays a step that has been checked, and adds it to the history.
    pub(super) fn record(&mut self, step: Step, events: &mut Vec<Event>) {
        let has_orders = self.orders.iter().any(|orders| orders.bid_up_to.is_some());
        let before = (has_orders || !self.offers.is_empty()).then(|| self.game.clone());
        self.try_record(step, events).expect(CHECKED);
        if let Some(before) = before.filter(|before| *before != self.game) {
            self.follow_change(&before, events);
        }
    }

    /// Ends the orders and the posted offers that a change of the game has outdated.
    pub(super) fn follow_change(&mut self, before: &Game, events: &mut Vec<Event>) {
        self.end_limits(before);
        self.lapse_offers(before, events);
    }

    pub(super) fn try_record(
        &mut self,
        step: Step,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        let mark = Mark::before(step, self);
        let mut actor = self.marks.last().map_or(Seat(0), |mark| mark.player);
        step.take(&mut self.game, &mut actor, observer)?;
        if let Step::HandOver(player, to) = step {
            self.seats[player.index()].hand_over(to);
        }
        self.marks.extend(mark);
        self.history.push(step);
        Ok(())
    }

    fn all_news(&self) -> News {
        let mut events = Vec::new();
        self.replay(&mut events);
        News::new(&self.start, events, &self.game)
    }
}
