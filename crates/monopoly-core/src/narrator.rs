use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use crate::{
    board::{BlockId, BlockSet, Board, Deed, Effect},
    game::{Arrest, Decision, EndReason, Event, Outcome, Purpose, Reason, Refusal, Release, Trade},
    money::{Grouped, Money},
    name::{self, count},
    ruleset::Ruleset,
    seat::Seat,
};

/// Words events, decisions and refusals in plain English. The wording may improve between releases.
///
/// ```
/// use monopoly_core::{Board, Driver, Event, Game, Narrator, bots::Computer};
///
/// let board = Board::course();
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
                let start = match self.board.rules().ruleset() {
                    Ruleset::Course => "Start",
                    Ruleset::Classic => block(BlockId::START),
                };
                (player, format!("collected a salary of {} at {start}.", Grouped(amount)))
            }
            Event::Received { player, amount, reason: Reason::Pot } => {
                (player, format!("took the pot of {}.", Grouped(amount)))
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
            Event::Built { player, block: id, houses: Deed::HOTEL, cost } => {
                (player, format!("built a hotel on {} for {}.", block(id), Grouped(cost)))
            }
            Event::Built { player, block: id, houses, cost } => {
                let price = if cost == 0 { "free".into() } else { format!("{}", Grouped(cost)) };
                (player, format!("built house {houses} on {} for {price}.", block(id)))
            }
            Event::Sold { player, block: id, proceeds } => {
                (player, format!("sold {} to the bank for {}.", block(id), Grouped(proceeds)))
            }
            Event::CardDrawn { player, card } => match self.board.deck().get(card.index()) {
                Some(card) => {
                    (player, format!("drew {}: {}.", card.name(), self.effect(card.effect())))
                }
                None => (player, "drew a card.".into()),
            },

            Event::Punished { player, turns } => {
                (player, format!("must wait {}.", count(turns as usize, "turn")))
            }
            Event::Resigned { player } => (player, "resigned.".into()),
            Event::Bankrupt { player } => (player, "went bankrupt.".into()),
            Event::Thrown { player, dice: [a, b], purpose } => {
                let remark = match purpose {
                    Purpose::Rent => " for the rent",
                    _ if a == b => ", a double",
                    Purpose::Jail => " in jail, no double",
                    Purpose::Move | Purpose::TimeTravel | Purpose::Decision => "",
                };
                (player, format!("threw {a} and {b}{remark}."))
            }
            Event::Jailed { player, reason: Arrest::Doubles } => {
                (player, "went to jail for a third double.".into())
            }
            Event::Jailed { player, .. } => (player, "went to jail.".into()),
            Event::Released { player, how: Release::Card } => {
                (player, "used a card to leave jail.".into())
            }
            Event::Released { player, .. } => (player, "left jail.".into()),
            Event::Passed { player } => (player, "passed.".into()),
            Event::AuctionStarted { block: id } => {
                return format!("{} is up for auction.", block(id));
            }
            Event::Bid { player, amount } => (player, format!("bid {}.", Grouped(amount))),
            Event::HousesSold { player, block: id, houses, proceeds } => {
                let left =
                    if houses == 0 { "no house".into() } else { count(houses.into(), "house") };
                (
                    player,
                    format!(
                        "sold buildings on {} for {}, leaving {left}.",
                        block(id),
                        Grouped(proceeds)
                    ),
                )
            }
            Event::Mortgaged { player, block: id, proceeds } => {
                (player, format!("mortgaged {} for {}.", block(id), Grouped(proceeds)))
            }
            Event::Redeemed { player, block: id, cost } => {
                (player, format!("redeemed {} for {}.", block(id), Grouped(cost)))
            }
            Event::Proposed { player, trade } => {
                let (offered, asked) = self.terms(&trade);
                (
                    player,
                    format!("offered {} {offered} for {asked}.", self.payee(Some(trade.partner()))),
                )
            }
            Event::Accepted { player } => (player, "accepted.".into()),
            Event::Transferred { from, to, block: id } => {
                (from, format!("handed {} to {}.", block(id), self.payee(to)))
            }
            Event::CardTransferred { from, to, .. } => {
                (from, format!("handed a jail card to {}.", self.payee(to)))
            }
        };
        format!("{} {deed}", self.name(player))
    }

    /// The question to put to the player who faces this decision.
    ///
    /// ```
    /// use monopoly_core::{Board, Decision, Narrator};
    ///
    /// let narrator = Narrator::new(&Board::classic(), ["Ada", "Bo"]);
    /// assert_eq!(narrator.ask(Decision::Roll), "It is your turn to roll.");
    /// ```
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
            Decision::Debt { amount, creditor, .. } => {
                let question = match self.board.rules().ruleset() {
                    Ruleset::Course => "Which property will you sell?",
                    Ruleset::Classic => "What will you mortgage or sell?",
                };
                format!("You owe {} {}. {question}", self.payee(creditor), Grouped(amount))
            }
            Decision::Jail => "You are in jail. Throw for a double, or leave now?".into(),
            Decision::Auction { block, high_bid, high_bidder } => {
                let name = self.board.name_of(block);
                match high_bidder {
                    None => format!("Bid on {name}? There is no bid yet."),
                    by => format!(
                        "Bid on {name}? The high bid is {}, by {}.",
                        Grouped(high_bid),
                        self.payee(by)
                    ),
                }
            }
            Decision::Trade { trade } => {
                let (offered, asked) = self.terms(&trade);
                format!("Will you give {asked}, and get {offered}?")
            }
            Decision::Mortgaged { block } => {
                let (name, deed) = (self.board.name_of(block), self.board.deed_of(block));
                let (now, later) = (Grouped(deed.mortgage()), Grouped(deed.redemption()));
                format!("Redeem {name} for {now}? Later it costs {later}.")
            }
            Decision::End => "Anything more, before you end your turn?".into(),
            Decision::Unknown => "What will you do?".into(),
        }
    }

    /// A refusal as a sentence, with the names of its blocks and players.
    ///
    /// ```
    /// use monopoly_core::{Action, BlockId, Board, Game, Narrator};
    ///
    /// let board = Board::classic();
    /// let refusal = Game::new(&board, 2)?.check(Action::Mortgage(BlockId(39))).unwrap_err();
    /// assert_eq!(Narrator::new(&board, ["Ada", "Bo"]).refuse(refusal), "You don't own Boardwalk.");
    /// # Ok::<(), monopoly_core::SetupError>(())
    /// ```
    #[must_use]
    pub fn refuse(&self, refusal: Refusal) -> String {
        let mut words =
            refusal.words(|id| self.board.name_of(id).into(), |seat| self.payee(Some(seat)));
        if let Some(first) = words.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        words + "."
    }

    /// What a card does, with the name of any block that it leads to.
    #[must_use]
    pub fn effect(&self, effect: Effect) -> String {
        if let Effect::Advance(block) = effect {
            format!("go forward to {}", self.board.name_of(block))
        } else {
            effect.to_string()
        }
    }

    /// What a trade gives its partner, and what it asks of them.
    fn terms(&self, trade: &Trade) -> (String, String) {
        let side = |blocks: BlockSet, cards: usize, cash: Money| {
            let mut items: Vec<String> =
                blocks.iter().map(|id| self.board.name_of(id).into()).collect();
            items.extend((cards != 0).then(|| count(cards, "jail card")));
            items.extend((cash > 0).then(|| format!("{} in cash", Grouped(cash))));
            match &items[..] {
                [] => "nothing".into(),
                [one] => one.clone(),
                [most @ .., last] => format!("{} and {last}", most.join(", ")),
            }
        };
        (
            side(trade.give, trade.cards_given(), trade.cash()),
            side(trade.take, trade.cards_taken(), trade.cash().saturating_neg()),
        )
    }

    fn payment(&self, amount: Money, reason: Reason, to: Option<Seat>) -> String {
        let what = match reason {
            Reason::Rent => " in rent",
            Reason::Tax => " in tax",
            Reason::Fine => " as a fine",
            Reason::Interest => " in interest",
            Reason::Card | Reason::Salary | Reason::Trade | Reason::Pot | Reason::Resignation => "",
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
            (Some(name), EndReason::Unknown) => format!("Game over. {name} won."),
            (None, EndReason::LastSolvent | EndReason::Unknown) => {
                "Game over. It is a draw.".into()
            }
            (None, EndReason::TurnLimit) => {
                "Game over at the turn limit. It is a draw, on equal net worth.".into()
            }
        }
    }
}
