use alloc::{format, string::String, vec::Vec};

use crate::{
    board::{BlockId, Board},
    game::{Decision, EndReason, Event, Outcome, Reason},
    money::{Grouped, Money},
    name,
    seat::Seat,
};

/// Words events and decisions in plain English. The wording may improve between releases.
///
/// ```
/// use monopoly_core::{Board, Driver, Event, Game, Narrator, bots::Computer};
///
/// let board = Board::standard();
/// let narrator = Narrator::new(&board, ["Ada", "Bo"]);
/// let mut print = |event: Event| println!("{}", narrator.tell(event));
/// let mut driver = Driver::seeded(1).seat(Computer).seat(Computer);
/// driver.play_turn(&mut Game::new(&board, 2)?, &mut print)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narrator {
    board: Board,
    names: Vec<String>,
}

impl Narrator {
    /// A narrator for a game on this board, with the players' names in seat order. `You` works as
    /// a name. Control characters in a name are spelled out.
    pub fn new(board: &Board, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let names = names.into_iter().map(|name| name::escape(name.as_ref().chars())).collect();
        Self { board: board.clone(), names }
    }

    /// A player's name, or `Seat 2` if none was given.
    #[must_use]
    pub fn name(&self, player: Seat) -> String {
        self.names.get(player.index()).cloned().unwrap_or_else(|| format!("Seat {player}"))
    }

    /// One line for an event.
    #[must_use]
    pub fn tell(&self, event: Event) -> String {
        let block = |id: BlockId| self.board.name_of(id);
        // Everything is in the past tense, where "You" takes the same verb as any other name.
        let (player, deed) = match event {
            Event::TurnStarted { turn, player } => {
                return format!("Turn {turn}: {}", self.name(player));
            }
            Event::GameOver { outcome } => return self.ending(outcome),
            Event::Waited { player, remaining: 0 } => (player, "sat out this turn.".into()),
            Event::Waited { player, remaining } => {
                (player, format!("sat out this turn, with {remaining} more to wait."))
            }
            Event::Rolled { player, value, .. } => (player, format!("rolled the dice: {value}")),
            Event::Moved { player, to, .. } => (player, format!("moved to {}.", block(to))),
            Event::Received { player, amount, reason: Reason::Salary } => {
                (player, format!("collected a salary of {} at Start.", Grouped(amount)))
            }
            Event::Received { player, amount, .. } => {
                (player, format!("took {} from the bank.", Grouped(amount)))
            }
            Event::Paid { player, to, amount, reason, .. } => {
                (player, self.payment(amount, reason, to))
            }
            Event::Bought { player, block: id, price } => {
                (player, format!("bought {} for {}.", block(id), Grouped(price)))
            }
            Event::Built { player, block: id, houses, cost } => {
                let price = if cost == 0 { "free".into() } else { format!("{}", Grouped(cost)) };
                (player, format!("built house {houses} on {} for {price}.", block(id)))
            }
            Event::Sold { player, block: id, proceeds } => {
                (player, format!("sold {} to the bank for {}.", block(id), Grouped(proceeds)))
            }
            Event::CardDrawn { player, card } => match self.board.deck().get(card.index()) {
                Some(card) => (player, format!("drew {}: {}.", card.name(), card.effect())),
                None => (player, "drew a card.".into()),
            },
            Event::Punished { player, turns: 1 } => (player, "must wait 1 turn.".into()),
            Event::Punished { player, turns } => (player, format!("must wait {turns} turns.")),
            Event::Bankrupt { player } => (player, "went bankrupt.".into()),
        };
        format!("{} {deed}", self.name(player))
    }

    /// The question to put to the player who faces this decision.
    #[must_use]
    pub fn ask(&self, decision: Decision) -> String {
        match decision {
            Decision::Roll => "It is your turn to roll.".into(),
            Decision::Offer { block, price } => {
                format!("Buy {} for {}?", self.board.name_of(block), Grouped(price))
            }
            Decision::JustBought { block, house_price }
            | Decision::OwnProperty { block, house_price } => {
                let name = self.board.name_of(block);
                format!("Build a house on {name} for {}?", Grouped(house_price))
            }
            Decision::FreeHouse => "Which property gets your free house?".into(),
            Decision::Debt { amount, creditor } => {
                let creditor = self.payee(creditor);
                format!("You owe {creditor} {}. Which property will you sell?", Grouped(amount))
            }
        }
    }

    fn payment(&self, amount: Money, reason: Reason, to: Option<Seat>) -> String {
        let what = match reason {
            Reason::Rent => " in rent",
            Reason::Tax => " in tax",
            Reason::Card | Reason::Salary => "",
        };
        format!("paid {}{what} to {}.", Grouped(amount), self.payee(to))
    }

    fn payee(&self, seat: Option<Seat>) -> String {
        match seat.map(|seat| self.name(seat)) {
            None => "the bank".into(),
            Some(name) if name == "You" => "you".into(),
            Some(name) => name,
        }
    }

    fn ending(&self, outcome: Outcome) -> String {
        match (outcome.winner.map(|seat| self.name(seat)), outcome.reason) {
            (Some(name), EndReason::LastSolvent) => {
                format!("Game over. {name} won, as the last player left.")
            }
            (Some(name), EndReason::TurnLimit) => {
                format!("Game over at the turn limit. {name} won, with the highest net worth.")
            }
            (None, _) => "Game over at the turn limit. It is a draw, on equal net worth.".into(),
        }
    }
}
