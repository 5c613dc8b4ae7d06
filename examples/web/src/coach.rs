//! The coach's routes. Its work is slow, so it is done on copies, in queues.

use axum::{
    Extension, Json,
    extract::{Path, State},
};
use monopoly_core::{Session, Trade, TradeVerdict};
use serde_json::{Value, json};

use crate::{
    failure::{Failure, Result},
    listen::Client,
    play::Play,
    routes::{Answer, Keyed, Shared},
    table::Table,
};

#[derive(serde::Deserialize)]
pub struct Nothing {}

fn coached(table: &Table) -> Result<&Play> {
    let play = table.playing()?;
    play.session
        .rules()
        .coach
        .then_some(play)
        .ok_or_else(|| Failure::forbidden("This table plays without the coach."))
}

pub async fn hint(
    State(host): Shared,
    client: Extension<Client>,
    Path(id): Path<String>,
    Json(keyed): Json<Keyed<Nothing>>,
) -> Answer {
    let live = host.table(&id, client.address)?;
    let mut last = live.coach.lock().await;
    let copy = move |table: &mut Table| match (table.seat_of(&keyed.key)?, coached(table)?) {
        (seat, play) if play.asked() == Some(seat) => {
            Ok((play.version, play.question, play.session.clone()))
        }
        _ => Err(Failure::refused("It isn't your decision.")),
    };
    let (version, question, session) = live.with(copy).await?;
    kept_or(&mut last, version, host.hints.run(move || hint_of(&session, question))).await
}

/// The answer that is kept for this version of the game, or else a new one, which is kept in its place.
async fn kept_or(
    kept: &mut Option<(u64, Value)>,
    version: u64,
    work: impl Future<Output = Result<Value>>,
) -> Answer {
    let answer = match kept.take().filter(|(of, _)| *of == version) {
        Some((_, answer)) => answer,
        None => work.await?,
    };
    Ok(Json(kept.insert((version, answer)).1.clone()))
}

fn hint_of(session: &Session, question: u64) -> Result<Value> {
    let (hint, narrator) = (session.hint().ok_or_else(Failure::stale)?, session.narrator());
    let choices = hint.choices().iter().zip(hint.lines()).map(|(choice, line)| {
        json!({ "plan": narrator.plan(choice), "line": line, "chance": choice.wins.share() })
    });
    let reason = narrator.reason(session.game(), &hint.choices()[0]);
    Ok(
        json!({ "question": question, "choices": Vec::from_iter(choices), "reason": reason, "is_close": hint.is_too_close_to_call() }),
    )
}

pub async fn verdict(
    State(host): Shared,
    client: Extension<Client>,
    Path(id): Path<String>,
    Json(Keyed { key, request: trade }): Json<Keyed<Trade>>,
) -> Answer {
    let live = host.table(&id, client.address)?;
    let _turn = live.coach.lock().await;
    let copy = move |table: &mut Table| match (table.seat_of(&key)?, &coached(table)?.session) {
        (seat, session) if session.game().turn_of() == seat => {
            Ok((session.game().clone(), session.narrator()))
        }
        _ => Err(Failure::refused("The coach judges an offer only in your own turn.")),
    };
    let (game, narrator) = live.with(copy).await?;
    let judge = move || {
        let verdict =
            TradeVerdict::new(&game, trade).map_err(|it| Failure::refused(narrator.refuse(it)))?;
        Ok(
            json!({ "before": verdict.before.shares(), "after": verdict.after.shares(), "fair_cash": verdict.fair_cash }),
        )
    };
    host.hints.run(judge).await.map(Json)
}

/// A review would be a hint, and a save has the seed.
pub fn finished(table: &Table) -> Result<&Session> {
    let play = table.playing().ok().filter(|play| play.is_over());
    play.map(|it| &it.session)
        .ok_or_else(|| Failure::forbidden("That has to wait until the game is over."))
}

pub async fn review(
    State(host): Shared,
    client: Extension<Client>,
    Path(id): Path<String>,
) -> Answer {
    let live = host.table(&id, client.address)?;
    let mut last = live.review.lock().await;
    let copy = |table: &mut Table| Ok((finished(table)?.clone(), table.playing()?.version));
    let (session, version) = live.with(copy).await?;
    kept_or(&mut last, version, host.reviews.run(move || Ok(review_of(&session)))).await
}

fn review_of(session: &Session) -> Value {
    let (review, narrator) = (session.review(), session.narrator());
    let players = review.players.iter().map(|player| {
        let mistakes = player.mistakes.iter().map(|it| json!({ "turn": it.turn, "words": narrator.mistake(it) }));
        json!({ "luck": player.luck, "play": player.play, "mistake_count": player.mistake_count, "mistakes": Vec::from_iter(mistakes) })
    });
    json!({ "turns": review.turns, "players": Vec::from_iter(players) })
}
