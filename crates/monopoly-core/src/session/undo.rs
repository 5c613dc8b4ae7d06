//! Taking a move back.

use alloc::vec::Vec;

use super::{controller::Controller, history::Step, live::Session};
use crate::{
    game::{Event, Refusal},
    seat::Seat,
    table_rule::Undo,
};

/// Where a move of a person begins, or a resignation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Mark {
    pub(super) step: usize,
    pub(super) player: Seat,
    /// How far the game's dice had come, and the bots'. The bots' silent draws aren't in the history.
    pub words: [u64; 2],
    is_outbid: bool,
    is_of_program: bool,
}

impl Mark {
    /// The mark for a step that is about to be played, if it needs one.
    pub(super) fn before(step: Step, session: &Session) -> Option<Self> {
        let (player, is_outbid) = if let Step::Act(_) = step {
            (session.game.decider(), session.game.is_decider_outbid())
        } else if let Step::ActOutOfTurn(player, _)
        | Step::Resign(player)
        | Step::Withdraw(player) = step
        {
            (player, false)
        } else {
            return None;
        };
        let controller = session.seats.get(player.index())?.controller;
        (controller == Controller::Human || step == Step::Resign(player)).then(|| Self {
            step: session.history.len(),
            player,
            words: session.dice.words(),
            is_outbid,
            is_of_program: controller == Controller::Program,
        })
    }
}

/// Going back.
impl Session {
    /// Whose move or resignation an [`undo`](Self::undo) by this person would take back.
    ///
    /// # Errors
    ///
    /// Why they can't undo now.
    pub fn check_undo(&self, player: Seat) -> Result<Seat, Refusal> {
        self.undo_point(player).map(|index| self.marks[index].player)
    }

    /// A person goes back to just before the last move or resignation, with the dice as they were.
    /// What bots and programs did since is taken back too, but every seat stays with its holder, and
    /// no posted offer comes back.
    ///
    /// The events begin with [`Event::Undone`]. With several people, the history keeps that.
    ///
    /// ```
    /// use monopoly_core::{Action, Board, Controller::Human, Game, Seat, Session, session::Undo};
    ///
    /// let mut session = Session::new(Game::new(&Board::classic(), 2)?, &[Human, Human], 42)?;
    /// session.act(Seat(0), Action::Roll)?;
    /// assert!(session.undo(Seat(0)).is_err(), "the dice have been seen");
    /// assert!(session.with_rule(Undo::Any).undo(Seat(0)).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such move, or the [rule](Undo) forbids it. Then nothing changes.
    pub fn undo(&mut self, player: Seat) -> Result<Vec<Event>, Refusal> {
        let index = self.undo_point(player)?;
        let mark = self.marks[index];
        self.marks.truncate(index);
        let mut lasting = self.history.split_off(mark.step);
        lasting.retain(|step| matches!(step, Step::HandOver(..) | Step::Told(_)));
        let undone = Event::Undone { player };
        lasting.extend(self.has_rivals().then_some(Step::Told(undone)));
        lasting.into_iter().for_each(|step| self.history.push(step));
        let (restored, mut events) = (self.replay(&mut ()), Vec::from([undone]));
        let before = core::mem::replace(&mut self.game, restored);
        self.dice.set_words(mark.words);
        self.orders[mark.player.index()].bid_up_to = None;
        self.follow_change(&before, &mut events);
        Ok(self.play_on(events))
    }

    /// The index of the mark to go back to. It passes over those where no person had a choice.
    fn undo_point(&self, player: Seat) -> Result<usize, Refusal> {
        let is_choice =
            |mark: &Mark| !(mark.is_of_program || (mark.is_outbid && self.passes_automatically));
        let is_person = self.seats.get(player.index()).is_some_and(|seat| seat.is_person);
        match (self.rules().undo, self.marks.iter().rposition(is_choice).filter(|_| is_person)) {
            (Undo::Off, _) => Err(Refusal::UndoOff),
            (_, None) => Err(Refusal::NothingToUndo),
            (Undo::Fair, Some(_)) if self.game.outcome().is_some() => Err(Refusal::GameOver),
            (Undo::Fair, Some(index)) if !self.are_all_by(player, &self.marks[index..]) => {
                Err(Refusal::UnfairUndo)
            }
            (Undo::Any | Undo::Fair, Some(index)) => Ok(index),
        }
    }

    /// Whether these last moves are this player's, and nothing else has happened since the first.
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "any other step counts, which is the safe side"
    )]
    fn are_all_by(&self, player: Seat, marks: &[Mark]) -> bool {
        let counts = |step: &&Step| match **step {
            Step::Told(Event::Undone { player: by } | Event::TimedOut { player: by, .. })
            | Step::Auto(by, _) => by != player,
            step => !matches!(
                step,
                Step::ActInSameMove(_) | Step::HandOver(..) | Step::Told(Event::Lapsed { .. })
            ),
        };
        marks.iter().all(|mark| mark.player == player)
            && self.history.iter().skip(marks[0].step).filter(counts).count() == marks.len()
    }
}
