//! Drawing a card, and what it does.

use super::{
    phase::{CardDebts, Phase},
    state::Classic,
};
use crate::{
    board::{CardId, Deed, Effect, Pile},
    game::{Arrest, Event, Observer, Reason, Refusal, table::Debt},
    money::Money,
    seat::Seat,
};

impl Classic {
    pub(super) fn draw(
        &mut self,
        pile: Pile,
        card: CardId,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<(), Refusal> {
        let (player, cards) = (self.table.turn_of, &mut self.piles[pile as usize]);
        let drawn = self.table.board.deck().get(card.index());
        let effect = drawn.ok_or(Refusal::NoSuchCard { card })?.effect();
        if !cards.take(card) {
            return Err(Refusal::NotNextCard { card });
        }
        if effect == Effect::JailFree {
            self.table.holdings.move_card(card, None, Some(player));
        } else {
            cards.put_under(card);
        }
        self.turn.drawn[pile as usize] = true;
        observer.observe(Event::CardDrawn { player, card });
        self.apply_card(effect, pile, observer);
        Ok(())
    }

    /// The mover draws from a pile, unless this throw has drawn from it already or it is empty.
    #[inline]
    pub(super) fn draw_if_due(&mut self, pile: Pile, observer: &mut (impl Observer + ?Sized)) {
        if self.may_draw(pile) {
            self.phase = Phase::Card(pile);
        } else {
            self.continue_turn(observer);
        }
    }

    #[inline]
    pub fn may_draw(&self, pile: Pile) -> bool {
        !self.turn.drawn[pile as usize] && !self.piles[pile as usize].next().is_empty()
    }

    /// Gives a jail card to another player, or puts it back under its pile.
    pub(super) fn pass_jail_card(&mut self, card: CardId, from: Seat, to: Option<Seat>) {
        self.table.holdings.move_card(card, Some(from), to);
        if let (None, Some(pile)) = (to, self.table.board.deck()[card.index()].pile()) {
            self.piles[pile as usize].put_under(card);
        }
    }

    #[inline]
    fn apply_card(&mut self, effect: Effect, pile: Pile, observer: &mut (impl Observer + ?Sized)) {
        let player = self.table.turn_of;
        let to_bank = |amount| Debt { amount, creditor: None, reason: Reason::Card };
        match effect {
            Effect::Advance(_) | Effect::NearestRailroad(_) | Effect::NearestUtility(_) => {
                let steps = self.table.board.steps_ahead(self.table.mover().place, effect);
                return self.advance_rarely(
                    steps.expect("a board has its cards' destinations"),
                    Some(effect),
                    observer,
                );
            }
            Effect::Back(steps) => return self.retreat(steps, observer),
            Effect::BackTo(to) => {
                return self.retreat(
                    self.table.board.steps_behind(self.table.mover().place, to),
                    observer,
                );
            }
            Effect::PayOrDraw(amount) => {
                return self.phase = Phase::PayOrDraw(amount, pile.other());
            }
            Effect::GoToJail => return self.arrest(Arrest::Card, observer),
            Effect::PayBank(amount) => return self.charge(player, to_bank(amount), observer),
            Effect::Repairs { house, hotel } => {
                return self.charge(player, to_bank(self.repairs(house, hotel)), observer);
            }
            Effect::Collect(amount) => drop(self.table.receive(amount, Reason::Card, observer)),
            Effect::PayEach(amount) => self.owe_each(amount),
            Effect::CollectEach(amount) => self.owe_each(-amount),
            // `draw` has given it to the player.
            Effect::JailFree => {}
            Effect::FreeHouse | Effect::TimeTravel(_) | Effect::PayOpponent(_) => {
                unreachable!("a board has only the cards of its rule set")
            }
        }
        self.continue_turn(observer);
    }

    fn owe_each(&mut self, amount: Money) {
        let others = self.table.holdings.seats().without(self.table.turn_of);
        self.agenda.card_debts = CardDebts { others, amount };
    }

    pub fn repairs(&self, house: Money, hotel: Money) -> Money {
        let cost = |block| match self.table.holdings.houses(block) {
            Deed::HOTEL => hotel,
            houses => house * Money::from(houses),
        };
        self.table.mover().owned().intersection(self.built()).iter().map(cost).sum()
    }
}
