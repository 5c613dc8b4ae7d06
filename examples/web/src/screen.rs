//! What the page is sent. Every figure and sentence is the library's, and none is secret.

use monopoly_core::{
    Action, BlockId, Chances, Decision, Player, Review, Seat, Session, Trade, TradeVerdict,
    client::PlayerView,
};
use serde_json::{Value, json};

use crate::{
    failure::{Failure, Result},
    table::Table,
};

/// What never changes in a game.
pub fn board(session: &Session) -> Value {
    let (board, narrator) = (session.game().board(), session.narrator());
    let blocks = board.blocks().map(|(id, block)| {
        let amount = block.amount();
        let group = board.group_of(id).map(|group| json!({ "name": group.name(), "letter": group.letter(), "colour": group.colour() }));
        json!({ "name": block.name(), "type": block.block_type().to_string(), "pile": block.pile().map(|pile| pile.to_string()),
            "amount": amount.map(|amount| board.money(amount)), "group": group })
    });
    let cards = board.deck().iter().map(|card| {
        json!({ "name": card.name(), "text": card.text(), "effect": narrator.effect(card.effect()) })
    });
    json!({ "title": board.title(), "ruleset": board.rules().ruleset().to_string(), "blocks": Vec::from_iter(blocks), "cards": Vec::from_iter(cards) })
}

pub fn state(table: &Table) -> Value {
    let (session, game, narrator) =
        (&table.session, table.session.game(), table.session.narrator());
    let (view, money) = (game.view(), |amount| game.board().money(amount));
    let player = |(player, seen): (&Player, &PlayerView)| {
        let (seat, who) = (player.seat(), &session.seats()[player.seat().index()]);
        json!({
            "name": narrator.name(seat), "token": who.token, "plays": who.controller.to_string(),
            "is_person": who.is_person, "is_here": table.present[seat.index()] != 0, "is_out": player.is_out(),
            "cash": money(seen.cash), "worth": money(game.net_worth(seat)), "place": seen.place, "in_jail": seen.in_jail,
            "state": narrator.player_state(player), "jail_cards": seen.jail_cards, "properties": seen.properties,
        })
    };
    let question = view.question.as_ref().map(|asked| {
        let details = table.asked().map(|_| details(session, asked.decision));
        json!({ "player": asked.player, "details": details })
    });
    json!({
        "version": table.version, "turns_played": game.turns_played(), "turn_of": game.turn_of(),
        "players": Vec::from_iter(game.players().iter().zip(&view.position.players).map(player)),
        "question": question, "is_finished": table.is_finished(), "winner": view.outcome.and_then(|outcome| outcome.winner),
        "houses_left": game.houses_left(), "hotels_left": game.hotels_left(), "pot": (game.pot() != 0).then(|| money(game.pot())),
        "pace": table.pace, "is_up_to_bots": table.is_up_to_bots(), "help": table.keys.help,
        "chances": table.keys.help.chances.then(|| Chances::by_network(game)).flatten().map(|chances| chances.shares().to_vec()),
    })
}

/// All that a person needs to answer.
fn details(session: &Session, decision: Decision) -> Value {
    let (game, narrator) = (session.game(), session.narrator());
    let offer = game.open_offer().map(|(proposer, offer)| {
        json!({ "draft": offer.reversed(proposer), "may_counter": game.counter_offers_left() != 0 })
    });
    json!({
        "ask": narrator.ask(decision), "brief": narrator.brief(game), "buttons": narrator.buttons(game), "block": decision.block(), "offer": offer,
        "bids": game.legal_bids().map(|bids| [*bids.start(), *bids.end()]), "may_raise": !game.plan_raising().is_empty(),
    })
}

pub fn deed(session: &Session, block: BlockId) -> Value {
    let (game, narrator) = (session.game(), session.narrator());
    json!({ "rows": narrator.deed(game, block), "owner": game.owner(block), "buttons": narrator.deed_buttons(game, block) })
}

/// What each side could put into an offer, what this one would do, and whether it may be made now.
pub fn preview(table: &Table, seat: Seat, trade: Trade) -> Value {
    let (game, narrator) = (table.session.game(), table.session.narrator());
    let terms = narrator.describe_trade(game, seat, trade, seat);
    let refusal = terms.as_ref().err().copied().or(game.check_for(seat, trade.into()).err());
    let is_judged = table.keys.help.hints && refusal.is_none() && seat == game.turn_of();
    let verdict = is_judged.then(|| TradeVerdict::new(game, trade).ok()).flatten();
    json!({
        "tradable": [game.tradable(seat), game.tradable(trade.partner())], "terms": terms.unwrap_or_default(),
        "refusal": refusal.map(|refusal| narrator.refuse(refusal)), "line": Action::from(trade),
        "verdict": verdict.map(|it| json!({ "before": it.before.shares(), "after": it.after.shares(), "fair_cash": it.fair_cash })),
    })
}

pub fn hint(session: &Session) -> Result<Value> {
    let hint = session.hint().ok_or_else(|| Failure::refused("No decision is due."))?;
    let narrator = session.narrator();
    let choices = hint.choices().iter().zip(hint.lines()).map(|(choice, line)| {
        json!({ "plan": narrator.plan(choice), "line": line, "chance": choice.wins.share() })
    });
    Ok(
        json!({ "choices": Vec::from_iter(choices), "reason": narrator.reason(session.game(), &hint.choices()[0]), "is_close": hint.is_too_close_to_call() }),
    )
}

pub fn review(session: &Session, review: &Review) -> Value {
    let narrator = session.narrator();
    let players = review.players.iter().map(|player| {
        let mistakes = player
            .mistakes
            .iter()
            .map(|mistake| json!({ "turn": mistake.turn, "words": narrator.mistake(mistake) }));
        json!({ "luck": player.luck, "play": player.play, "mistakes": Vec::from_iter(mistakes) })
    });
    json!({ "turns": review.turns, "players": Vec::from_iter(players) })
}
