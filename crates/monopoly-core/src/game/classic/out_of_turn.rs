//! What a player may do while another is deciding.

use super::state::Classic;
use crate::{
    board::BlockSet,
    game::{Action, Observer, Refusal, listing::Listing},
    seat::Seat,
};

impl Classic {
    /// Whether this player, who isn't the one to decide, may manage now.
    pub fn check_moment_for(&self, player: Seat) -> Result<(), Refusal> {
        if !self.table.board.rules().any_time() {
            Err(Refusal::NotYourDecision { player })
        } else if !self.table.holdings.contenders().any(|other| other.seat() == player) {
            Err(Refusal::NotPlaying { player })
        } else if !self.phase.allows_managing() {
            Err(Refusal::QuestionOpen)
        } else {
            Ok(())
        }
    }

    pub fn check_out_of_turn(&self, player: Seat, action: Action) -> Result<(), Refusal> {
        self.check_moment_for(player)?;
        if !action.is_managing() {
            return Err(Refusal::NotOutOfTurn);
        }
        self.check_as(self.phase, player, action)
    }

    pub(in crate::game) fn listing_out_of_turn(&self, player: Seat) -> Listing {
        let among = BlockSet::ALL.only_if(self.check_moment_for(player).is_ok());
        Listing::new(
            |_| false,
            [0; _],
            Default::default(),
            |verb| self.allowed_blocks(self.phase, player, verb, among),
        )
    }

    pub fn act_out_of_turn(
        &mut self,
        player: Seat,
        action: Action,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        self.check_out_of_turn(player, action)?;
        self.carry_out(self.phase, player, action, observer);
        Ok(())
    }
}
