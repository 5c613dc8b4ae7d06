//! Taking a move back.

use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

use super::{controller::Controller, history::Step, live::Session};
use crate::{
    game::{Event, Refusal},
    name,
    seat::Seat,
};

/// Which moves may be taken back. It displays and parses as `any`, `fair` or `off`, and a stricter
/// rule compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Undo {
    /// The last move of any person, again and again. The same dice follow, so whoever undoes a roll
    /// knows them. This is the default for one person.
    Any,
    /// A person's own last move, while the game goes on, if no die or card has come and no one else
    /// has acted since. This is the default for several people.
    Fair,
    /// None.
    Off,
}

/// The text names no rule of [`Undo`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is no rule for undo: expected any, fair or off", name::quote(.0))]
pub struct UnknownUndo(String);

impl fmt::Display for Undo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["any", "fair", "off"][*self as usize])
    }
}

impl FromStr for Undo {
    type Err = UnknownUndo;

    fn from_str(text: &str) -> Result<Self, UnknownUndo> {
        match &*name::fold_case(text) {
            "any" => Ok(Self::Any),
            "fair" => Ok(Self::Fair),
            "off" => Ok(Self::Off),
            _ => Err(UnknownUndo(text.into())),
        }
    }
}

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
        } else if let Step::ActOutOfTurn(player, _) | Step::Resign(player) = step {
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
    /// Chooses which moves may be taken back. A save keeps the choice.
    #[must_use]
    pub fn with_undo(self, rule: Undo) -> Self {
        Self { undo: Some(rule), ..self }
    }

    /// Which moves may be taken back.
    #[must_use]
    pub fn undo_rule(&self) -> Undo {
        self.undo.unwrap_or(if self.has_rivals() { Undo::Fair } else { Undo::Any })
    }

    /// Whose move or resignation an [`undo`](Self::undo) by this person would take back.
    ///
    /// # Errors
    ///
    /// Why they can't undo now.
    pub fn check_undo(&self, player: Seat) -> Result<Seat, Refusal> {
        self.undo_point(player).map(|index| self.marks[index].player)
    }

    /// A person goes back to just before the last move or resignation, with the dice as they were.
    /// What bots and programs did since is taken back too, but every seat stays with its holder.
    ///
    /// The events begin with [`Event::Undone`]. With several people, the history keeps that.
    ///
    /// ```
    /// use monopoly_core::{Action, Board, Controller::Human, Game, Seat, Session, session::Undo};
    ///
    /// let mut session = Session::new(Game::new(&Board::classic(), 2)?, &[Human, Human], 42)?;
    /// session.act(Seat(0), Action::Roll)?;
    /// assert!(session.undo(Seat(0)).is_err(), "the dice have been seen");
    /// assert!(session.with_undo(Undo::Any).undo(Seat(0)).is_ok());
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
        lasting.retain(|step| matches!(step, Step::HandOver(..) | Step::Undone(_)));
        lasting.extend(self.has_rivals().then_some(Step::Undone(player)));
        self.history.append(&mut lasting);
        self.game = self.replay(&mut ());
        self.dice.set_words(mark.words);
        Ok(self.play_on([Event::Undone { player }].into()))
    }

    fn has_rivals(&self) -> bool {
        self.seats.iter().filter(|seat| seat.is_person).count() > 1
    }

    /// The index of the mark to go back to. It passes over those where no person had a choice.
    fn undo_point(&self, player: Seat) -> Result<usize, Refusal> {
        let is_choice =
            |mark: &Mark| !(mark.is_of_program || (mark.is_outbid && self.passes_automatically));
        let is_person = self.seats.get(player.index()).is_some_and(|seat| seat.is_person);
        match (self.undo_rule(), self.marks.iter().rposition(is_choice).filter(|_| is_person)) {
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
    fn are_all_by(&self, player: Seat, marks: &[Mark]) -> bool {
        let counts = |step: &&Step| {
            !matches!(step, Step::ActInSameMove(_) | Step::HandOver(..))
                && **step != Step::Undone(player)
        };
        marks.iter().all(|mark| mark.player == player)
            && self.history[marks[0].step..].iter().filter(counts).count() == marks.len()
    }
}
