//! Taking on a stored history, step by step.

use super::{
    controller::Controller, history::Step, live::Session, orders::auctioned, posting::PostedOffer,
};
use crate::{
    driver::{ChanceError, next_outcome},
    game::{Event, Refusal, Status},
    seat::Seat,
};

/// Why a stored step can't have happened.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BadStep {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Chance(#[from] ChanceError),
    #[error("{0}")]
    Other(&'static str),
}

impl Session {
    /// Checks a stored step against the seats, the seed and the rules, and plays it.
    pub(crate) fn restore(&mut self, step: Step) -> Result<(), BadStep> {
        let seat =
            |player: Seat| self.seats.get(player.index()).ok_or(Refusal::NotPlaying { player });
        let is_bot = |player| seat(player).map(|it| matches!(it.controller, Controller::Bot(_)));
        let fault = match (step, self.game.status()) {
            (Step::Chance(outcome), Status::Chance(draw)) => {
                (next_outcome(&mut self.dice, &self.game, draw)? != outcome)
                    .then_some("the seed gives another die or card")
            }
            (Step::ActOutOfTurn(player, _), _)
                if is_bot(player)? || !self.game.is_out_of_turn(player) =>
            {
                return Err(self.game.not_for(player).into());
            }
            (Step::ActInSameMove(_), _) if !self.is_in_a_move() => {
                Some("it doesn't follow an action of the same person")
            }
            (Step::BotDie(_), Status::Decision(player, _)) if is_bot(player)? => None,
            (Step::BotDie(_), _) => Some("no bot is deciding"),
            (Step::Auto(player, _), _) if is_bot(player)? && !seat(player)?.is_person => {
                Some("a bot acts for itself")
            }
            (Step::Limit(_), _) if !self.needs_turn_limit() => Some("the game needs no turn limit"),
            (Step::HandOver(player, _), _) => seat(player).map(|_| None)?,
            _ => None,
        };
        fault.map_or_else(|| Ok(self.try_record(step, &mut ())?), |why| Err(BadStep::Other(why)))
    }

    /// Checks the stored orders and posted offers against the game that the history has led to.
    pub(crate) fn check_table(&self) -> Result<(), &'static str> {
        let is_person = |seat: Seat| self.seats.get(seat.index()).is_some_and(|it| it.is_person);
        let is_sound = |&PostedOffer { number, proposer: player, trade, .. }: &PostedOffer| {
            self.history.iter().any(|&it| it == Step::Told(Event::Posted { player, number, trade }))
                && is_person(player)
                && is_person(trade.partner())
                && self.check_post(player, trade).is_ok()
        };
        if !self.offers.is_sorted_by(|a, b| a.number < b.number)
            || !self.offers.iter().all(is_sound)
        {
            Err("offers: expected legal offers between people, as the history has them")
        } else if auctioned(&self.game).is_none()
            && self.orders.iter().any(|it| it.bid_up_to.is_some())
        {
            Err("people: a limit for bids needs an auction")
        } else {
            Ok(())
        }
    }

    fn is_in_a_move(&self) -> bool {
        let began = self
            .history
            .iter()
            .rposition(|step| !matches!(step, Step::ActInSameMove(_) | Step::Told(_)));
        let mark = self.marks.last().filter(|mark| Some(mark.step) == began);
        mark.is_some_and(|mark| {
            !matches!(self.history[mark.step], Step::Resign(_) | Step::Withdraw(_))
        })
    }
}
