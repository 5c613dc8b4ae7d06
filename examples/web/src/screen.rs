//! What the page is sent. Every figure and sentence is the library's, and only `private` has secrets.

use std::time::Instant;

use monopoly_core::{
    Action, BlockId, Board, Chances, Decision, Event, Game, Money, Narrator, News, Player, Seat,
    Session, Status, Trade,
    board::{Deed, Group, Setting, SettingValue},
    session::TableRule,
};
use serde_json::{Value, json};

use crate::{commands::offer_line, play::Play, table::Table};

/// What never changes in a game.
pub fn board(board: &Board) -> Value {
    let (narrator, rules) = (Narrator::new(board, [""; 0]), board.rules());
    let blocks = board.blocks().map(|(id, block)| {
        let group = board.group_of(id).map(|group| {
            let number = board.groups().iter().position(|it| it == group);
            json!({ "name": group.name(), "number": number, "colour": group.colour() })
        });
        json!({
            "name": block.name(), "type": block.block_type().to_string(), "pile": block.pile().map(|pile| pile.to_string()),
            "amount": block.amount().map(|amount| board.money(amount)), "price": block.deed().map(Deed::price), "group": group,
        })
    });
    let cards = board.deck().iter().map(|card| {
        let pile = card.pile().map(|pile| pile.to_string());
        json!({ "name": card.name(), "text": card.text(), "effect": narrator.effect(card.effect()), "pile": pile })
    });
    let settings = Setting::of(rules.ruleset()).map(|setting| {
        let value = match setting.value(rules) {
            SettingValue::Switch(on) => json!(on),
            SettingValue::Number(number) => json!(number.to_string()),
            _ => json!(""),
        };
        json!({ "key": setting.key(), "help": setting.help(), "value": value })
    });
    json!({
        "title": board.title(), "ruleset": rules.ruleset().to_string(), "currency": board.currency().unwrap_or_default(),
        "blocks": Vec::from_iter(blocks), "cards": Vec::from_iter(cards), "settings": Vec::from_iter(settings),
    })
}

pub fn state(table: &Table) -> Value {
    let Ok(session) = table.session() else { return Value::Null };
    let (notes, rules, game, narrator) =
        (&table.notes, session.rules(), session.game(), session.narrator());
    let chances = table.play.as_ref().filter(|_| rules.coach).map(|_| Chances::by_network(game));
    // In the lobby, the usual rule of undo still depends on who comes.
    let is_undo = |rule: &TableRule| matches!(rule, TableRule::Undo(_));
    let undo = match &notes.lobby {
        Some(lobby) if !lobby.rules.iter().any(is_undo) => "usual".into(),
        _ => rules.undo.to_string(),
    };
    let player = |player: &Player| {
        let (seat, who) = (player.seat(), &session.seats()[player.seat().index()]);
        json!({
            "name": narrator.name(seat), "token": who.token, "plays": who.controller.to_string(), "vote": who.vote,
            "is_person": who.is_person, "is_here": table.is_here(seat.index()), "is_out": player.is_out(),
            "cash": game.board().money(player.cash()), "place": player.place(), "in_jail": player.is_in_jail(),
            "worth": game.board().money(game.net_worth(seat)), "state": narrator.player_state(player), "jail_cards": player.jail_cards().len(),
            "chance": chances.filter(|_| !player.is_out()).map(|it| it.of(seat)),
        })
    };
    json!({
        "players": Vec::from_iter(game.players().iter().map(player)),
        "rules": { "undo": undo, "coach": rules.coach, "clock": rules.clock },
        "preset": notes.preset, "house_rules": notes.house_rules, "speed": notes.speed, "is_paused": notes.is_paused,
        "lobby": notes.lobby.as_ref().map(|lobby| &lobby.places), "game": table.play.as_ref().map(position),
        "rematch": notes.rematch,
    })
}

fn position(play: &Play) -> Value {
    let (game, narrator) = (play.session.game(), play.session.narrator());
    let holding = |(block, _)| {
        let owner = game.owner(block)?;
        Some(
            json!({ "owner": owner, "houses": game.houses(block), "mortgaged": game.is_mortgaged(block), "rent": narrator.rent(game, block) }),
        )
    };
    let time_left =
        play.deadline().map(|it| it.saturating_duration_since(Instant::now()).as_secs_f32());
    json!({
        "version": play.version, "turns_played": game.turns_played(), "turn_of": game.turn_of(),
        "holdings": Vec::from_iter(game.board().blocks().map(holding)), "offers": play.session.offers(),
        "turn_limit": game.board().rules().turn_limit(), "houses_left": game.houses_left(), "hotels_left": game.hotels_left(),
        "pot": (game.pot() != 0).then(|| game.board().money(game.pot())),
        "throw": play.last_throw.map(|event| event.record(game.board())),
        "question": question(play), "time_left": time_left, "ending": ending(game, &narrator),
    })
}

/// The decision that is due, whoever's it is.
fn question(play: &Play) -> Option<Value> {
    let (game, narrator) = (play.session.game(), play.session.narrator());
    let Status::Decision(seat, decision) = game.status() else { return None };
    let deed = decision.block().map(|block| {
        let rents = game.players().iter().map(|it| narrator.rent_if_bought(game, block, it.seat()));
        json!({ "block": block, "rows": narrator.deed(game, block), "rents": Vec::from_iter(rents) })
    });
    let auction = |bid, leader: Option<Seat>| json!({ "high_bid": (bid != 0).then(|| game.board().money(bid)), "leader": leader, "bidders": Vec::from_iter(game.bidders()) });
    let (kind, facts) = match decision {
        Decision::Auction { high_bid, high_bidder, .. } => {
            ("auction", auction(high_bid, high_bidder))
        }
        Decision::BuildingAuction { high_bid, high_bidder, .. } => {
            ("auction", auction(high_bid, Some(high_bidder)))
        }
        Decision::Trade { trade, proposer, .. } => (
            "offer",
            json!({ "proposer": proposer, "trade": trade, "may_counter": game.counter_offers_left() != 0 }),
        ),
        Decision::Debt { amount, creditor, .. } => {
            let raising = narrator.raising(game);
            (
                "debt",
                json!({ "amount": game.board().money(amount), "creditor": creditor, "raising": raising }),
            )
        }
        Decision::FreeHouse | Decision::Site { .. } | Decision::Move { .. } => {
            ("pick", Value::Null)
        }
        _ => ("plain", Value::Null),
    };
    Some(json!({
        "number": play.question, "player": seat, "kind": kind, "facts": facts, "deed": deed,
        "ask": narrator.ask(decision), "waiting": narrator.waiting_for(seat, decision), "brief": narrator.brief(game),
        "buttons": play.asked().map(|_| narrator.buttons(game)).unwrap_or_default(),
    }))
}

fn ending(game: &Game, narrator: &Narrator) -> Option<Value> {
    let outcome = game.outcome()?;
    let standings = game
        .standings()
        .into_iter()
        .map(|it| json!({ "player": it.player, "worth": game.board().money(it.net_worth) }));
    let words = narrator.ending(outcome);
    Some(
        json!({ "winner": outcome.winner, "words": words, "standings": Vec::from_iter(standings) }),
    )
}

/// What only the holder of a seat's key is told.
pub fn private(table: &Table, seat: Seat, key: &str) -> Value {
    let session = table.play.as_ref().map(|play| &play.session);
    let may_undo = session.is_some_and(|it| it.check_undo(seat).is_ok());
    json!({ "seat": seat, "key": key, "orders": session.map(|it| it.orders(seat)), "may_undo": may_undo })
}

/// The events of a change, each with any money that it moved. A side that is null is the bank.
pub fn moments(before: &Game, news: &News) -> Vec<Value> {
    let mut cash: Vec<_> = before.players().iter().map(Player::cash).collect();
    let moment = |(event, after): (Event, Vec<_>)| {
        let changes: Vec<_> =
            after.iter().zip(&cash).map(|(after, before)| after - before).collect();
        let amount = changes.iter().map(|change: &Money| change.abs()).max().filter(|&it| it != 0);
        let side = |sign| changes.iter().position(|change| change.signum() == sign);
        let payment = amount.map(
            |it| json!({ "from": side(-1), "to": side(1), "amount": before.board().money(it) }),
        );
        let mut moment = json!(event.record(before.board()));
        (moment["payment"], cash) = (json!(payment), after);
        moment
    };
    news.with_cash().map(moment).collect()
}

/// A deed, with what its owner can do.
pub fn deed(session: &Session, block: BlockId) -> Value {
    let (game, narrator) = (session.game(), session.narrator());
    json!({ "block": block, "rows": narrator.deed(game, block), "buttons": narrator.deed_buttons(game, block) })
}

/// A player's properties, each with what they can do, and the ways to build on their whole groups.
pub fn estate(session: &Session, seat: Seat) -> Value {
    let (game, narrator) = (session.game(), session.narrator());
    let owned = game.players().get(seat.index()).into_iter().flat_map(Player::properties);
    let deeds =
        owned.map(|block| json!({ "block": block, "buttons": narrator.deed_buttons(game, block) }));
    let plans = |group: &Group| {
        let street = group.streets().next();
        let plan = |level: u8| {
            let line = format!(
                "build {} to {}",
                group.name(),
                if level == Deed::HOTEL { "hotels".into() } else { level.to_string() }
            );
            let actions = narrator.read_line(game, seat, &line);
            let refusal = actions.as_ref().err().map(|error| narrator.refuse_line(error));
            let costs = actions.iter().flatten().filter_map(|it| game.board().deed(it.block()?));
            let cost = game.board().money(costs.map(Deed::house_price).sum());
            json!({ "level": level, "line": line, "cost": cost, "refusal": refusal })
        };
        let levels = (1..=game.board().rules().hotel_after() as u8).chain([Deed::HOTEL]);
        json!({ "street": street, "levels": Vec::from_iter(levels.map(plan)) })
    };
    let whole = game.board().groups().iter().filter(|it| game.owner_of_group(it) == Some(seat));
    json!({ "deeds": Vec::from_iter(deeds), "plans": Vec::from_iter(whole.map(plans)) })
}

/// What each side could put into an offer, what this one would do, and whether it may be made now.
pub fn preview(session: &Session, seat: Seat, trade: Trade) -> Value {
    let (game, narrator) = (session.game(), session.narrator());
    let terms = narrator.describe_trade(game, seat, trade, seat);
    let refusal = match terms {
        Err(refusal) => Some(narrator.refuse(refusal)),
        Ok(_) => session
            .read_line(seat, &offer_line(session, seat, trade))
            .err()
            .map(|it| narrator.refuse_line(&it)),
    };
    json!({
        "tradable": [game.tradable(seat), game.tradable(trade.partner())], "terms": terms.unwrap_or_default(), "refusal": refusal,
        "may_judge": session.rules().coach && seat == game.turn_of() && game.check_for(seat, Action::Trade(trade)).is_ok(),
    })
}
