//! Putting a decision to a player, with what they need to know to make it.

use alloc::{format, string::String, vec, vec::Vec};

use super::narrator::{Narrator, list};
use crate::{
    board::{BlockId, BlockType},
    game::{Action, Decision, Game, Refusal, Trade, TradeEffect},
    money::Money,
    name::count,
    ruleset::Ruleset,
    seat::Seat,
};

impl Narrator {
    /// The question to put to the player who faces this decision.
    #[must_use]
    pub fn ask(&self, decision: Decision) -> String {
        let money = |amount| self.board.money(amount);
        match decision {
            Decision::Roll => "It is your turn to roll.".into(),
            Decision::Offer { block, price } => {
                format!("Buy {} for {}?", self.board.name_of(block), money(price))
            }
            Decision::JustBought { block, house_price }
            | Decision::OwnProperty { block, house_price } => {
                let name = self.board.name_of(block);
                format!("Build a house on {name} for {}?", money(house_price))
            }
            Decision::FreeHouse => "Which property gets your free house?".into(),
            Decision::Debt { amount, creditor, .. } => {
                let question = match self.board.rules().ruleset() {
                    Ruleset::Course => "Which property will you sell?",
                    Ruleset::Classic if self.board.rules().trade_in_debt() => "What will you do?",
                    Ruleset::Classic => "What will you mortgage or sell?",
                };
                format!("You owe {} {}. {question}", self.object(creditor), money(amount))
            }
            Decision::Jail => {
                format!("You are in {}. Throw for a double, or leave now?", self.board.jail_name())
            }
            Decision::BuildingAuction { hotel, high_bid, high_bidder } => {
                let (bid, leader) = (money(high_bid), self.object(Some(high_bidder)));
                let state = match high_bid {
                    0 => format!("With no bid it goes to {leader}"),
                    _ => format!("The high bid is {bid}, by {leader}"),
                };
                format!("Bid for the bank's last {}? {state}.", building(hotel))
            }
            Decision::Site { hotel } => {
                format!("Which street gets the {} that you won?", building(hotel))
            }
            Decision::PayOrDraw { amount } => {
                format!("Pay {}, or draw from the other pile?", money(amount))
            }
            Decision::Auction { block, high_bid, high_bidder } => {
                let (name, bid) = (self.board.name_of(block), money(high_bid));
                match high_bidder {
                    None => format!("Bid on {name}? There is no bid yet."),
                    by => format!("Bid on {name}? The high bid is {bid}, by {}.", self.object(by)),
                }
            }
            Decision::Trade { trade, .. } => {
                let (offered, asked) = self.terms(&trade);
                format!("Will you give {asked}, and get {offered}?")
            }
            Decision::Mortgaged { block } => {
                let (name, deed) = (self.board.name_of(block), self.board.deed_of(block));
                let (now, later) = (money(deed.mortgage()), money(deed.redemption()));
                format!("Redeem {name} for {now}? Later it costs {later}.")
            }
            Decision::Move { anywhere: true, .. } => "Three alike! Where will you go?".into(),
            Decision::Move { .. } => "How far will you take the bus?".into(),
            Decision::End => "Anything more, before you end your turn?".into(),
            Decision::Unknown => "What will you do?".into(),
        }
    }

    /// What the others are told while this player faces this decision.
    #[must_use]
    pub fn waiting_for(&self, player: Seat, decision: Decision) -> String {
        let (name, money) = (|block| self.board.name_of(block), |amount| self.board.money(amount));
        let task = match decision {
            Decision::Roll => "roll".into(),
            Decision::Offer { block, .. } => format!("buy {} or leave it", name(block)),
            Decision::JustBought { block, .. } | Decision::OwnProperty { block, .. } => {
                format!("build on {} or leave it", name(block))
            }
            Decision::FreeHouse => "place a free house".into(),
            Decision::Debt { amount, creditor, .. } => {
                format!("find {} for {}", money(amount), self.object(creditor))
            }
            Decision::Jail => format!("try to leave {}", self.board.jail_name()),
            Decision::Auction { block, .. } => format!("bid on {}", name(block)),
            Decision::BuildingAuction { hotel, .. } => {
                format!("bid for the bank's last {}", building(hotel))
            }
            Decision::Site { hotel } => format!("place the {}", building(hotel)),
            Decision::PayOrDraw { amount } => format!("pay {} or draw a card", money(amount)),
            Decision::Trade { proposer, .. } => {
                format!("answer an offer from {}", self.object(Some(proposer)))
            }
            Decision::Mortgaged { block } => format!("redeem {} or leave it", name(block)),
            Decision::Move { .. } => "choose where to go".into(),
            Decision::End => "end the turn".into(),
            Decision::Unknown => "decide".into(),
        };
        format!("Waiting for {} to {task}.", self.object(Some(player)))
    }

    /// What a player should know to make the decision that is due, in a few sentences: a property's
    /// rents and who holds its group, who is still bidding, or both sides of a trade.
    #[must_use]
    pub fn brief(&self, game: &Game) -> Vec<String> {
        let Some((seat, decision)) = game.due() else { return Vec::new() };
        let (player, money) = (game.player(seat), |amount| self.board.money(amount));
        let shortfall = |amount: Money| {
            (amount > player.cash())
                .then(|| format!("You are {} short.", money(amount - player.cash())))
        };
        match decision {
            Decision::Offer { block, price }
            | Decision::JustBought { block, house_price: price }
            | Decision::OwnProperty { block, house_price: price } => {
                self.brief_property(game, block).into_iter().chain(shortfall(price)).collect()
            }
            Decision::Mortgaged { block } => self.brief_property(game, block),
            Decision::Auction { block, .. } => {
                let price = money(game.board().deed_of(block).price());
                let bidders: Vec<_> = game.bidders().map(|seat| self.name(seat)).collect();
                let auction = format!("Its price is {price}. Still in: {}.", bidders.join(", "));
                [vec![auction], self.brief_property(game, block)].concat()
            }
            Decision::Trade { .. } => {
                let terms =
                    |(proposer, trade)| self.describe_trade(game, proposer, trade, seat).ok();
                let mut lines = game.open_offer().and_then(terms).unwrap_or_default();
                lines.extend(game.classic().and_then(|it| it.open_debt()).map(|(debtor, debt)| {
                    let (debtor, creditor) = (self.name(debtor), self.object(debt.creditor));
                    format!("{debtor} must still pay {creditor} {}.", money(debt.amount))
                }));
                lines
            }
            Decision::Debt { amount, .. } if game.raisable(seat) < amount => {
                self.brief_hopeless_debt(game, seat, amount)
            }
            Decision::Debt { amount, .. } | Decision::PayOrDraw { amount } => {
                Vec::from_iter(shortfall(amount))
            }
            Decision::BuildingAuction { .. } => {
                let price =
                    game.classic().and_then(|it| Some(it.house_price_for(seat, it.auction()?)));
                vec![format!(
                    "A bid comes on top of the house price, which for you is at least {}.",
                    money(price.unwrap_or(0))
                )]
            }
            Decision::Jail if player.throws_in_jail() != 0 => {
                vec![format!("So far {} failed.", count(player.throws_in_jail().into(), "throw"))]
            }
            Decision::Move { anywhere: false, .. } => {
                let choices = game.classic().into_iter().flat_map(|it| it.move_choices());
                choices
                    .map(|(steps, to)| format!("{steps}: {}.", self.destination(game, to)))
                    .collect()
            }
            Decision::Move { .. } => {
                let unsold = game.table().unsold().iter().map(|it| self.board.name_of(it).into());
                vec![format!("For sale: {}.", list(&unsold.collect::<Vec<_>>()))]
            }
            Decision::Roll
            | Decision::Jail
            | Decision::FreeHouse
            | Decision::Site { .. }
            | Decision::End
            | Decision::Unknown => Vec::new(),
        }
    }

    /// What [raising](Game::plan_raising) the debt that is due would do, if it would pay it.
    #[must_use]
    pub fn raising(&self, game: &Game) -> Option<String> {
        let (plan, mut after) = (game.plan_raising(), game.clone());
        plan.iter().try_for_each(|&action| after.act(action, &mut ())).ok()?;
        let first_times =
            plan.iter().enumerate().filter(|(at, action)| !plan[..*at].contains(action));
        let steps = first_times.map(|(_, &action)| {
            match (action, plan.iter().filter(|&&it| it == action).count()) {
                (Action::SellHouse(block), times @ 2..) => {
                    format!("sell {times} buildings on {}", self.board.name_of(block))
                }
                _ => self.label(action),
            }
        });
        let (steps, left) = (list(&steps.collect::<Vec<_>>()), after.player(game.decider()).cash());
        (!plan.is_empty()).then(|| {
            format!("Raising it would {steps}. That leaves you {}.", self.board.money(left))
        })
    }

    /// Classic: a trade in full, a line for each point, as it is told to `reader`. That is its
    /// proposer or their partner.
    ///
    /// ```
    /// use monopoly_core::{BlockId, Board, Game, Narrator, Seat, Trade};
    ///
    /// let game = Game::builder(&Board::classic(), 2).property(Seat(1), BlockId(39), 0).build()?;
    /// let offer = Trade::with(Seat(1)).take(BlockId(39)).pay(700);
    /// let lines = Narrator::new(game.board(), ["Ada", "Bo"]).describe_trade(&game, Seat(0), offer, Seat(0))?;
    /// assert_eq!(lines[..2], ["You get:  Boardwalk (dark blue, 400)", "You give: 700 in cash"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Game::preview_trade`].
    pub fn describe_trade(
        &self,
        game: &Game,
        proposer: Seat,
        trade: Trade,
        reader: Seat,
    ) -> Result<Vec<String>, Refusal> {
        let mut sides = game.preview_trade(proposer, trade)?;
        sides.sort_by_key(|side| side.player != reader);
        let [mine, theirs] = &sides;
        let mut lines = vec![
            format!("You get:  {}", self.received(game, mine)),
            format!("You give: {}", self.received(game, theirs)),
        ];
        if mine.interest != 0 {
            lines.push(format!(
                "You also pay the bank {} in interest.",
                self.board.money(mine.interest)
            ));
        }
        if !mine.breaks_up.is_empty() {
            lines.push(format!("It breaks up your {}.", list(&mine.breaks_up)));
        }
        let whose = [(mine, "you".into()), (theirs, self.name(theirs.player))];
        let completed: Vec<_> = whose
            .iter()
            .flat_map(|(side, name)| {
                side.completes.iter().map(move |group| format!("{group} for {name}"))
            })
            .collect();
        let completed = if completed.is_empty() { "no group".into() } else { list(&completed) };
        lines.push(format!("It completes {completed}."));
        Ok(lines)
    }

    /// An action in a player's words, such as `mortgage Baltic Avenue`.
    #[must_use]
    pub fn label(&self, action: Action) -> String {
        let on = |verb: &str, block| format!("{verb} {}", self.board.name_of(block));
        match action {
            Action::Roll => "roll".into(),
            Action::Buy => "buy".into(),
            Action::Build => "build a house".into(),
            Action::EndTurn => "end the turn".into(),
            Action::PayFine => "pay".into(),
            Action::UseCard => "use a card".into(),
            Action::Pass => "pass".into(),
            Action::Accept => "accept".into(),
            Action::Draw => "draw a card".into(),
            Action::GoBankrupt => "go bankrupt".into(),
            Action::Bid(amount) => format!("bid {}", self.board.money(amount)),
            Action::Move(steps) => format!("move {}", count(steps.into(), "step")),
            Action::Trade(trade) => {
                let (given, taken) = self.terms(&trade);
                format!("offer {} {given} for {taken}", self.object(Some(trade.partner())))
            }
            Action::BuildOn(block) | Action::PlaceHouse(block) => on("build on", block),
            Action::Sell(block) => on("sell", block),
            Action::SellHouse(block) => on("sell a building on", block),
            Action::Mortgage(block) => on("mortgage", block),
            Action::Redeem(block) => on("redeem", block),
        }
    }

    /// A block, with what the mover would meet there.
    pub(crate) fn destination(&self, game: &Game, block: BlockId) -> String {
        let (name, money) = (self.board.name_of(block), |amount| self.board.money(amount));
        let throw = game.classic().map_or(0, |state| state.turn.throw);
        match (game.owner(block), self.board.deed(block)) {
            (None, Some(deed)) => format!("{name}, for sale at {}", money(deed.price())),
            (Some(owner), _) if owner == game.turn_of() => format!("{name}, your own"),
            (Some(_), _) => format!("{name}, where the rent is {}", money(game.rent(block, throw))),
            (None, None) => name.into(),
        }
    }

    /// What would still save a debtor who can't raise enough.
    fn brief_hopeless_debt(&self, game: &Game, debtor: Seat, amount: Money) -> Vec<String> {
        let missing = self.board.money(amount - game.raisable(debtor));
        let gap = format!(
            "Selling every building and mortgaging everything would leave you {missing} short."
        );
        let buyers = game.table().holdings.contenders().map(|buyer| buyer.seat());
        let sales = buyers.filter_map(|buyer| game.classic()?.rescuing_sale(buyer));
        let way_out = match sales.min_by_key(|sale| game.check((*sale).into()).is_err()) {
            _ if game.offers_left(debtor) == 0 => "You have no offer left in this turn.".into(),
            None => format!(
                "Only a trade that brings {missing} more than mortgaging would can save you, and no one has the cash."
            ),
            Some(sale) => {
                let ((items, price), buyer) = (self.terms(&sale), self.name(sale.partner()));
                let first = if game.check(sale.into()).is_ok() {
                    ""
                } else {
                    " Sell their buildings first."
                };
                format!(
                    "A trade can still save you, such as {items} to {buyer} for {price}.{first}"
                )
            }
        };
        vec![gap, way_out]
    }

    /// What one side of a trade gets.
    fn received(&self, game: &Game, side: &TradeEffect) -> String {
        let board = game.board();
        let property = |&block: &BlockId| {
            let mut facts = Vec::from_iter(board.group_of(block).map(|it| String::from(it.name())));
            facts.push(self.board.money(board.deed_of(block).price()));
            facts.extend(game.is_mortgaged(block).then(|| "mortgaged".into()));
            format!("{} ({})", board.name_of(block), facts.join(", "))
        };
        let mut items: Vec<_> = side.properties.iter().map(property).collect();
        items.extend((side.jail_cards != 0).then(|| self.jail_cards(side.jail_cards)));
        items.extend((side.cash != 0).then(|| format!("{} in cash", self.board.money(side.cash))));
        list(&items)
    }

    /// A property's rents, and who holds the others of its kind.
    fn brief_property(&self, game: &Game, block: BlockId) -> Vec<String> {
        let (board, deed) = (game.board(), game.board().deed_of(block));
        let rents: Vec<_> = self.rents(block).map(|(_, rent)| rent).collect();
        let (rents, house) = (rents.join(" / "), self.board.money(deed.house_price()));
        let (figures, label) = if let Some(group) = board.group_of(block) {
            (
                format!("Rents, bare to hotel: {rents}. A house costs {house}."),
                format!("Also {}", group.name()),
            )
        } else if board.type_of(block) == BlockType::Railroad {
            (format!("Rents, by the number owned: {rents}."), "Other railroads".into())
        } else if board.type_of(block) == BlockType::Utility {
            (
                format!("The rent is the throw times {rents}, by the number owned."),
                "Other utilities".into(),
            )
        } else {
            return vec![format!("Rents, by houses: {rents}. A house costs {house}.")];
        };
        let held = |other| format!("{} ({})", board.name_of(other), self.owner(game, other));
        let others: Vec<_> = board.same_group(block).without(block).iter().map(held).collect();
        let mut lines = vec![figures];
        lines.extend((!others.is_empty()).then(|| format!("{label}: {}.", others.join(", "))));
        lines
    }
}

const fn building(is_hotel: bool) -> &'static str {
    if is_hotel { "hotel" } else { "house" }
}
