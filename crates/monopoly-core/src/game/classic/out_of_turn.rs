//! What a player may do while another is deciding.

use super::{phase::Phase, state::Classic};
use crate::{
    board::BlockSet,
    game::{Action, Observer, Refusal, Status, listing::Listing},
    seat::Seat,
};

impl Classic {
    /// Whether this player, who isn't the one to decide, may manage now.
    pub fn check_moment_for(&self, player: Seat) -> Result<(), Refusal> {
        let is_asked = matches!(self.status_in(self.phase), Status::Decision(..));
        if !self.table.holdings.contenders().any(|other| other.seat() == player)
            && self.table.board.rules().any_time()
        {
            Err(Refusal::NotPlaying { player })
        } else if let Phase::Trade(offer) = self.phase
            && offer.proposer == player
        {
            Err(Refusal::OfferOpen { partner: offer.terms.partner() })
        } else if !(self.table.board.rules().any_time() && self.phase.allows_managing()) {
            Err(Refusal::NotYourDecision { player, asked: is_asked.then(|| self.decider()) })
        } else {
            Ok(())
        }
    }

    pub fn check_out_of_turn(&self, player: Seat, action: Action) -> Result<(), Refusal> {
        self.check_moment_for(player)?;
        if !action.is_managing() {
            return Err(Refusal::NotOutOfTurn { mover: self.table.turn_of });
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
