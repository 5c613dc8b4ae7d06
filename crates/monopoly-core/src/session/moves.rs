//! All that a person can do at a table.

use alloc::vec::Vec;

use super::{controller::Controller, history::Step, live::Session};
use crate::{
    game::{Action, Event, Refusal, Trade},
    money::Money,
    seat::Seat,
    table_rule::TableRule,
};

/// What a person does with one line or one click. [`Session::read_line`] reads the words in `code`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Actions of the game, as [one move](Session::act_all).
    Act(Vec<Action>),
    /// Classic: a secret limit for this auction, `bid up to 240`. The session bids the least raise
    /// whenever they are asked, and passes beyond the limit or their cash. With 0 it only passes.
    BidUpTo {
        /// Actions to take first: mortgages, or the pass that starts the auction.
        first: Vec<Action>,
        /// The highest bid.
        limit: Money,
    },
    /// A secret order to end their turns at once, `auto end on` or `off`. Without the setting
    /// `any_time`, a turn is ended only if nothing could be built or redeemed.
    AutoEnd(bool),
    /// Classic: an offer that doesn't stop the game, `post Bo give $200 take reading`. It needs the
    /// setting `any_time`. It replaces any other between the two, so it is also the way to counter:
    /// `counter #3 $300`. A bot or a program is asked at once, as by an ordinary trade.
    Post(Trade),
    /// Classic: takes the posted offer of this number, `accept 3`. That binds both, and is carried out as
    /// soon as the rules allow a trade.
    Accept(u32),
    /// Classic: turns down the posted offer of this number, `decline 3`.
    Decline(u32),
    /// Classic: takes back the posted offer of this number, `withdraw 3`. With no number it is the offer
    /// that the game waits on, or else their only posted one.
    Withdraw(Option<u32>),
    /// Votes for a rule of the table, `vote undo off`. It holds once every person who is still in has.
    Vote(TableRule),
}

impl Session {
    /// Carries out a move, then [advances](Self::advance), and gives all that happened. A person who was
    /// [away](Self::hand_over) has their seat back.
    ///
    /// # Errors
    ///
    /// If this player may not make it now. Then nothing changes.
    pub fn play(&mut self, player: Seat, chosen: &Move) -> Result<Vec<Event>, Refusal> {
        let (chosen, mut events) = (self.checked(player, chosen)?, Vec::new());
        self.seats[player.index()].timeouts = 0;
        if self.seats[player.index()].is_away() {
            self.record(Step::HandOver(player, Controller::Human), &mut events);
        }
        match chosen {
            Move::Act(actions) => self.carry_out(player, &actions, &mut events),
            Move::BidUpTo { first, limit } => self.bid_up_to(player, &first, limit, &mut events),
            Move::AutoEnd(is_on) => self.orders[player.index()].auto_end = is_on,
            Move::Post(trade) => self.post(player, trade, &mut events),
            Move::Accept(number) => self.answer(number, true, &mut events),
            Move::Decline(number) => self.answer(number, false, &mut events),
            Move::Withdraw(Some(number)) => self.withdraw_posted(number, &mut events),
            Move::Withdraw(None) => self.record(Step::Withdraw(player), &mut events),
            Move::Vote(rule) => self.vote(player, rule, &mut events),
        }
        Ok(self.play_on(events))
    }

    /// The move as it would be carried out, if it may be.
    pub(super) fn checked(&self, player: Seat, chosen: &Move) -> Result<Move, Refusal> {
        if let Move::Act(actions) = chosen {
            self.check_moment_for(player)?;
            return Ok(Move::Act(self.game.check_all(player, actions)?.into()));
        } else if self.game.outcome().is_some() {
            return Err(Refusal::GameOver);
        } else if self.game.players().get(player.index()).is_none_or(|it| it.is_out()) {
            return Err(Refusal::NotPlaying { player });
        } else if !self.seats[player.index()].is_person {
            return Err(Refusal::NotAPerson);
        }
        match *chosen {
            Move::BidUpTo { ref first, .. } => self.check_limit(player, first)?,
            Move::Post(trade)
                if !self.seats.get(trade.partner().index()).is_some_and(|it| it.is_person) =>
            {
                return self.checked(player, &Move::Act([trade.into()].into()));
            }
            Move::Post(trade) => self.check_post(player, trade)?,
            Move::Accept(number) | Move::Decline(number) => _ = self.offer_to(player, number)?,
            Move::Withdraw(number) => {
                return self.offer_to_withdraw(player, number).map(Move::Withdraw);
            }
            Move::Act(_) | Move::AutoEnd(_) | Move::Vote(_) => {}
        }
        Ok(chosen.clone())
    }

    /// Takes actions that have been checked.
    pub(super) fn carry_out(&mut self, player: Seat, actions: &[Action], events: &mut Vec<Event>) {
        let is_human = self.seats[player.index()].controller == Controller::Human;
        for (index, &action) in actions.iter().enumerate() {
            let step = match self.game.is_out_of_turn(player) {
                _ if is_human && index != 0 => Step::ActInSameMove(action),
                true => Step::ActOutOfTurn(player, action),
                false => Step::Act(action),
            };
            self.record(step, events);
        }
    }
}
