//! What a session plays by itself: dice, cards, bots and automatic answers.

use alloc::vec::Vec;

use super::{
    controller::Controller,
    history::Step,
    live::{Session, Waiting},
};
use crate::{
    bots::Bot,
    driver::{PolicyRunner, next_outcome},
    game::{Action, Answers, Decision, Event, Game, Purpose, Status},
    seat::Seat,
};

impl Session {
    /// Adds to these events all that follows without another call.
    pub(super) fn play_on(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        for steps in 0..=u32::MAX {
            if self.needs_turn_limit() {
                self.record(Step::Limit(self.game.default_turn_limit()), &mut events);
            }
            match self.waiting_for() {
                _ if steps == self.budget.get() => break,
                Waiting::Bot(_) if self.paces_bots => break,
                Waiting::Bot(_) | Waiting::Dice => self.step(&mut events),
                Waiting::Person(..) | Waiting::Over(_) => break,
            }
        }
        self.carry_agreed_rule(None, &mut events);
        events
    }

    pub(super) fn needs_turn_limit(&self) -> bool {
        self.game.board().rules().turn_limit().is_none()
            && self.people_in().next().is_none()
            && self.game.outcome().is_none()
    }

    /// Plays one die, card, agreed trade, automatic answer or decision of a bot.
    pub(super) fn step(&mut self, events: &mut Vec<Event>) {
        if let Some(number) = self.agreed_offer() {
            return self.carry_out_offer(number, events);
        }
        let (seat, ordered) = (self.game.decider(), self.ordered_action());
        let step = match (self.game.status(), self.seats[seat.index()].controller) {
            (Status::Chance(draw), _) => {
                let outcome = next_outcome(&mut self.dice, &self.game, draw);
                Step::Chance(outcome.expect("seeded dice never run out"))
            }
            (Status::Decision(_, decision), Controller::Bot(bot)) => {
                Step::Act(self.ask_bot(bot, decision, events))
            }
            (Status::Decision(..) | Status::Over(_), _) => {
                ordered.map_or(Step::Act(Action::Pass), |action| Step::Auto(seat, action))
            }
        };
        self.record(step, events);
    }

    fn ask_bot(&mut self, mut bot: Bot, decision: Decision, events: &mut Vec<Event>) -> Action {
        let Self { game, dice, history, seats, .. } = self;
        let seat = game.decider();
        game.open_turn(events);
        let is_stand_in = seats[seat.index()].is_person;
        if is_stand_in && matches!(decision, Decision::Trade { .. }) {
            return Action::Pass;
        }
        let mut note = |event| {
            if let Event::Rolled { value, purpose: Purpose::Decision, .. } = event {
                history.push(Step::BotDie(value));
            }
            events.push(event);
        };
        let without_offers = is_stand_in.then(|| without_offers(game, seat));
        let seen = without_offers.as_ref().unwrap_or(game);
        let answer = PolicyRunner::new(&mut bot, dice, &mut note).decide(seen, seat, decision);
        answer.expect("built-in bots never fail")
    }
}

/// The game as a stand-in is shown it: with no offer left, so that it makes none.
fn without_offers(game: &Game, seat: Seat) -> Game {
    let (mut game, allowance) = (game.clone(), game.board().rules().trade_offers());
    if let Some(classic) = game.classic_mut() {
        classic.turn.offers[seat.slot()] = allowance as u8;
    }
    game
}
