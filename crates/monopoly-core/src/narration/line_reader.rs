//! What each kind of typed line means.

use alloc::{format, vec, vec::Vec};

use super::{
    line::{LineError, inapplicable},
    narrator::Narrator,
};
use crate::{
    board::{BlockId, Board, Deed, Group},
    game::{Action, Decision, Game, ParseActionError, Trade, first_word},
    money::{has_sign, read_amount},
    name,
    ruleset::Ruleset,
    seat::Seat,
};

type Actions = Result<Vec<Action>, LineError>;

pub(super) struct Reader<'a> {
    pub narrator: &'a Narrator,
    pub game: &'a Game,
    pub board: &'a Board,
    pub player: Seat,
    pub decision: Decision,
}

impl Reader<'_> {
    pub fn read(&self, line: &str) -> Actions {
        let (word, rest) = first_word(line);
        let is_course = self.board.rules().ruleset() == Ruleset::Course;
        let is_amount = self.is_amount(line.trim());
        match (&*name::fold_case(word), rest) {
            ("y" | "yes", "") => match self.decision.yes() {
                Some(action) => Ok(vec![action]),
                None => Err(inapplicable("nothing is asked that yes would answer")),
            },
            ("n" | "no", "") => Ok(vec![if is_course { Action::EndTurn } else { Action::Pass }]),
            ("buy", "") if is_course => Ok(vec![self.decision.yes().unwrap_or(Action::Buy)]),
            ("raise", "") if matches!(self.decision, Decision::Debt { .. }) => {
                let hopeless = || {
                    inapplicable(
                        "raising everything can't cover this debt: offer a trade, or type bankrupt",
                    )
                };
                Some(self.game.plan_raising()).filter(|plan| !plan.is_empty()).ok_or_else(hopeless)
            }
            _ if is_course => self.one_action(line),
            ("move", _) if !rest.is_empty() && rest.parse::<u64>().is_err() => self.move_to(rest),
            _ if matches!(self.decision, Decision::Move { .. }) && is_amount => {
                self.one_action(&format!("move {line}"))
            }
            _ if matches!(self.decision, Decision::Move { .. })
                && self.one_action(line).is_err()
                && self.board.find_loosely(line).is_ok() =>
            {
                self.move_to(line)
            }
            _ if is_amount
                && matches!(
                    self.decision,
                    Decision::Auction { .. } | Decision::BuildingAuction { .. }
                ) =>
            {
                self.one_action(&format!("bid {line}"))
            }
            ("redeem", "") if let Decision::Mortgaged { block } = self.decision => {
                Ok(vec![Action::Redeem(block)])
            }
            ("counter", _) => {
                self.counter(rest).map_err(|error| self.missing_sign(line).unwrap_or(error))
            }
            ("raise", "") => Err(inapplicable("you have no debt to raise cash for")),
            ("trade" | "give" | "take", _) => {
                self.trade(line).map_err(|error| self.missing_sign(line).unwrap_or(error))
            }
            ("sell", "") => self.one_action("sell-house"),
            (_, "") => self.one_action(line),
            ("build", _) if let Some((group, level)) = self.building_goal(rest) => {
                let paid = |street| self.board.rules().levels_paid(self.game.houses(street));
                match group
                    .streets()
                    .map(|street| usize::from(level.saturating_sub(paid(street))))
                    .sum()
                {
                    0 => Err(inapplicable(format!("{} has that much already", group.name()))),
                    count => Ok(self.game.plan_building(self.player, group, count)?),
                }
            }
            ("build", _) if let Some((group, count)) = self.building_order(rest) => {
                Ok(self.game.plan_building(self.player, group, count)?)
            }
            ("build", _) => self.on_each(Action::BuildOn, rest),
            ("sell" | "sell-house", _) => self.on_each(Action::SellHouse, rest),
            ("mortgage", _) => self
                .on_each(Action::Mortgage, rest)
                .or_else(|error| self.on_all(Action::Mortgage, rest, error)),
            ("redeem", _) => self
                .on_each(Action::Redeem, rest)
                .or_else(|error| self.on_all(Action::Redeem, rest, error)),
            _ => self.one_action(line),
        }
    }

    fn is_amount(&self, text: &str) -> bool {
        text.starts_with(|c: char| c.is_ascii_digit()) || has_sign(text, self.board.currency())
    }

    /// The offer on the table sent back, with another sum or more items.
    fn counter(&self, change: &str) -> Actions {
        let (proposer, offer) =
            self.game.open_offer().ok_or_else(|| inapplicable("there is no offer to counter"))?;
        if self.game.counter_offers_left() == 0 {
            self.game.check_for(self.player, offer.reversed(proposer).into())?;
        }
        let counter = self.changed_offer(proposer, offer, change)?;
        self.game.check_for(self.player, counter.into())?;
        Ok(vec![counter.into()])
    }

    pub fn changed_offer(
        &self,
        proposer: Seat,
        offer: Trade,
        change: &str,
    ) -> Result<Trade, LineError> {
        let (same, word) = (offer.reversed(proposer), name::fold_case(first_word(change).0));
        let counter = if let Ok(sum) = read_amount(change, self.board.currency()) {
            same.pay(if same.cash() > 0 { sum } else { -sum })
        } else if matches!(&*word, "give" | "take")
            && let Action::Trade(more) =
                Action::parse_for(&format!("trade {proposer} {change}"), self.game, self.player)?
        {
            let both = more.taken().fold(more.given().fold(same, Trade::give), Trade::take);
            let both = (0..more.cards_given()).fold(both, |trade, _| trade.give_card());
            let both = (0..more.cards_taken()).fold(both, |trade, _| trade.take_card());
            both.pay(if more.cash() == 0 { same.cash() } else { more.cash() })
        } else {
            return Err(inapplicable(format!(
                "give counter a new sum, or more items after give or take; or type the whole offer, which now reads: {same}"
            )));
        };
        Ok(counter)
    }

    /// The move that ends on a block. Of several with one name, it must reach only one.
    fn move_to(&self, text: &str) -> Actions {
        let choices: Vec<_> =
            self.game.classic().into_iter().flat_map(|it| it.move_choices()).collect();
        let named = name::best_fits(text, choices.iter().map(|&(_, to)| self.board.name_of(to)));
        let block = match named[..] {
            [only] => choices[only].1,
            _ => {
                self.board.find_loosely(text).map_err(ParseActionError::Block).map_err(|error| {
                    let steps: Vec<_> =
                        named.iter().map(|&at| format!("move {}", choices[at].0)).collect();
                    if steps.is_empty() {
                        error.into()
                    } else {
                        inapplicable(format!("type {}", steps.join(" or ")))
                    }
                })?
            }
        };
        // No move has 0 steps, so the rules say why this block is out of reach.
        Ok(vec![Action::Move(
            choices.iter().rfind(|choice| choice.1 == block).map_or(0, |choice| choice.0),
        )])
    }

    fn one_action(&self, text: &str) -> Actions {
        Ok(vec![Action::parse_for(text, self.game, self.player)?])
    }

    /// An action on one block, or on each of a list: names with commas between them, or ids.
    fn on_each(&self, action: fn(BlockId) -> Action, list: &str) -> Actions {
        let find = |text| self.board.find_loosely(text).map_err(ParseActionError::Block);
        let is_all_ids = list.chars().all(|c| c.is_ascii_digit() || c == ',' || c.is_whitespace());
        let items = list.split(|c: char| c == ',' || (is_all_ids && c.is_whitespace()));
        let items: Vec<_> = items.filter(|item| !item.trim().is_empty()).collect();
        let blocks = match find(list) {
            Err(_) if items.len() > 1 => items.into_iter().map(find).collect::<Result<_, _>>()?,
            whole => vec![whole?],
        };
        Ok(blocks.into_iter().map(action).collect())
    }

    /// Mortgages or redeems all that the player has, or all that they have of a group.
    fn on_all(&self, action: fn(BlockId) -> Action, text: &str, otherwise: LineError) -> Actions {
        let all = (name::fold_case(text) == "all").then(|| self.board.property_set());
        let among =
            all.or(self.board.find_all(text).ok().map(FromIterator::from_iter)).ok_or(otherwise)?;
        let is_redeeming = matches!(action(BlockId::START), Action::Redeem(_));
        let owned = self.game.player(self.player).owned().intersection(among);
        let blocks = owned.filter(|block| self.game.is_mortgaged(block) == is_redeeming);
        if blocks.is_empty() {
            let verb = if is_redeeming { "redeem" } else { "mortgage" };
            return Err(inapplicable(format!("you have nothing there to {verb}")));
        }
        Ok(blocks.iter().map(action).collect())
    }

    /// Reads `orange to 3`, `orange 3 each` or `orange to hotels`, as a group and the levels to pay for.
    fn building_goal(&self, text: &str) -> Option<(&Group, u8)> {
        let text = name::fold_case(text);
        let (name, level) =
            text.rsplit_once(" to ").or_else(|| text.strip_suffix(" each")?.rsplit_once(' '))?;
        let hotel = self.board.rules().levels_paid(Deed::HOTEL);
        let level = if matches!(level, "hotel" | "hotels") { hotel } else { level.parse().ok()? };
        Some((self.board.find_group(name)?, level))
    }

    /// Reads `orange 6`, `6 orange` or `orange`. Before a number, a street can stand for its group.
    fn building_order(&self, text: &str) -> Option<(&Group, usize)> {
        let named = |name| self.board.find_group(name);
        let of_street = |name| self.board.group_of(self.board.find_loosely(name).ok()?);
        let count = |word: &str| word.parse().ok().filter(|&count| count != 0);
        let count_last = text.rsplit_once(' ').and_then(|(name, word)| {
            Some((named(name).or_else(|| of_street(name))?, count(word)?))
        });
        let count_first =
            text.split_once(' ').and_then(|(word, name)| Some((named(name)?, count(word)?)));
        let order = count_last.or(count_first).or(named(text).map(|group| (group, 1)));
        order.filter(|_| self.board.find(text).is_err())
    }

    /// It is checked here too, since a refusal may come from a sum that was taken for an id.
    fn trade(&self, line: &str) -> Actions {
        Ok(self.game.check_all(self.player, &[self.terms(line)?.into()])?.into())
    }

    /// A trade whose partner may be given by name.
    pub fn terms(&self, line: &str) -> Result<Trade, LineError> {
        let parse = |text: &str| match self.one_action(text)?[..] {
            [Action::Trade(trade)] => Ok(trade),
            _ => Err(inapplicable("write trade WHO give ITEMS take ITEMS")),
        };
        let words: Vec<_> = line.split_whitespace().collect();
        let is_verb =
            |word: &str| ["give", "take"].iter().any(|verb| word.eq_ignore_ascii_case(verb));
        // A name may hold any word, so each place where the items could begin is tried, the last
        // one first.
        let starts: Vec<_> = (2..words.len()).filter(|&at| is_verb(words[at])).take(4).collect();
        let Some(&first) = starts.first().filter(|_| !is_verb(words[0])) else {
            return parse(if is_verb(words[0]) { "trade" } else { line });
        };
        let partner = |end: usize| {
            let after_with = words[1].eq_ignore_ascii_case("with").then(|| words[2..end].join(" "));
            let find = |name: &str| self.narrator.find_player(name);
            find(&words[1..end].join(" ")).or_else(|| find(&after_with?))
        };
        match starts.into_iter().rev().find_map(|at| Some((partner(at)?, at))) {
            Some((seat, at)) => parse(&format!("trade {seat} {}", words[at..].join(" "))),
            None if words[1].parse::<u8>().is_ok() => parse(line),
            None => {
                let (name, names) =
                    (name::quote(&words[1..first].join(" ")), self.narrator.names.join(", "));
                Err(inapplicable(format!("{name} is no single player: they are {names}")))
            }
        }
    }

    /// The error for a bare number among a trade's items that is the id of no property.
    pub fn missing_sign(&self, line: &str) -> Option<LineError> {
        let sign = self.board.currency().unwrap_or("$");
        let line = name::fold_case(line)
            .replace(", ", " ")
            .replace(&format!("{} ", name::fold_case(sign)), "$")
            .replace("$ ", "$");
        let items = line.split(' ').skip_while(|&word| word != "give" && word != "take");
        let is_amount = |text: &&str| {
            let is_property = text.parse().is_ok_and(|id| self.board.deed(BlockId(id)).is_some());
            !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) && !is_property
        };
        let word = items
            .filter(|word| !word.split(',').any(|it| has_sign(it, Some(sign))))
            .find(|word| word.split(',').any(|it| is_amount(&it)))?;
        let is_one_amount = word.split(',').skip(1).all(|group| group.len() == 3)
            && word.starts_with(|c: char| c.is_ascii_digit());
        let amount = if is_one_amount { word } else { word.split(',').find(is_amount)? };
        Some(inapplicable(format!("{amount} is no property's id: for cash, write {sign}{amount}")))
    }
}
