//! Positions that were stored, perhaps in the middle of a turn.

#[cfg(feature = "serde")]
use super::classic::{StoredStage, StoredTurn};
use super::{
    course,
    position::PositionBuilder,
    state::{Game, State},
};
use crate::defect::SetupError;
#[cfg(feature = "serde")]
use crate::seat::Seat;

/// A position with no phase is at the game's end. Only sound figures can be asked what phases they
/// allow, so those are built first.
impl PositionBuilder {
    pub(crate) fn build_course(self, phase: Option<course::Phase>) -> Result<Game, SetupError> {
        let waits = self.table.mover().turns_to_wait != 0;
        let ended = self.table.at_limit() || self.table.last_solvent().is_some();
        let mut game = self.build()?;
        match (phase, &mut game.state) {
            (Some(phase), State::Course(state)) if !ended && !waits && state.can_be_in(phase) => {
                state.phase = phase;
            }
            (None, _) if ended => {}
            (Some(_) | None, State::Course(_) | State::Classic(_)) => {
                return Err(SetupError::unreachable("phase"));
            }
        }
        settled(game)
    }

    #[cfg(feature = "serde")]
    pub(crate) fn build_classic(
        mut self,
        progress: StoredTurn,
        first_mover: Seat,
    ) -> Result<Game, SetupError> {
        let is_over = progress.phase.is_none();
        self.is_seated(first_mover);
        self.classic.stage = Some(StoredStage { first_mover, is_over });
        self.check();
        let mut game = self.begin(&mut ())?;
        let State::Classic(state) = &mut game.state else {
            return Err(SetupError::unreachable("phase"));
        };
        state.restore(progress).map_err(SetupError::unreachable)?;
        settled(game)
    }
}

/// No game ever waits for one who has resigned.
fn settled(game: Game) -> Result<Game, SetupError> {
    game.due_from_resigned().map_or(Ok(game), |_| Err(SetupError::unreachable("resigned")))
}
