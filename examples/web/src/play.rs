//! A game under way: its session, and the times and the news that go with it.

use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use monopoly_core::{Event, News, Seat, Session, Waiting, game::Purpose, narration::TurnRecap};
use serde::{Deserialize, Serialize};

/// How long a bot waits after a token has walked, after a card, after a bid, and after anything else.
const AFTER_A_MOVE: Duration = Duration::from_millis(1_700);
const FOR_A_CARD: Duration = Duration::from_millis(1_300);
const AFTER_A_BID: Duration = Duration::from_millis(350);
const AFTER_A_STEP: Duration = Duration::from_millis(700);
/// How soon it tries again if a move couldn't be saved.
const AFTER_A_FAILURE: Duration = Duration::from_secs(5);
/// The turns of the log that a page is sent at a time.
const LOG_PAGE: u64 = 40;

/// How fast the bots play.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

pub struct Play {
    pub session: Session,
    /// It changes with the game.
    pub version: u64,
    /// It changes with what is asked, and an answer must quote it. It begins at the time in milliseconds,
    /// so that a page from before a restart can't hit on it.
    pub question: u64,
    pub last_throw: Option<Event>,
    /// The turn under way, which is told again after each change so that its runs are merged.
    turn: News,
    changed_at: Instant,
    pause: Duration,
    asked_at: Instant,
    not_before: Instant,
}

impl Play {
    pub fn new(session: Session) -> Self {
        let (news, now) = (all_news(&session), Instant::now());
        let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self {
            session: session.with_paced_bots().with_automatic_passes(),
            version: 0,
            question: since.as_millis() as u64,
            last_throw: last_throw(&news),
            turn: last_turn(news),
            changed_at: now,
            pause: AFTER_A_MOVE,
            asked_at: now,
            not_before: now,
        }
    }

    pub fn is_over(&self) -> bool {
        self.session.game().outcome().is_some()
    }

    /// The person who must answer.
    pub fn asked(&self) -> Option<Seat> {
        if let Waiting::Person(seat, _) = self.session.waiting_for() { Some(seat) } else { None }
    }

    /// When the time of the person who is asked runs out. It doesn't while everyone is away.
    pub fn deadline(&self) -> Option<Instant> {
        self.asked().filter(|seat| !self.session.seats()[seat.index()].is_away())?;
        Some(self.asked_at + Duration::from_secs(self.session.rules().clock?.get().into()))
    }

    /// When the game next goes on by itself. With no person left, it just runs to its end.
    pub fn due(&self, speed: Speed, is_paused: bool) -> Option<Instant> {
        let due = match self.session.waiting_for() {
            Waiting::Over(_) => None,
            Waiting::Person(..) => self.deadline(),
            Waiting::Bot(_) | Waiting::Dice if self.session.people_in().next().is_none() => {
                Some(self.changed_at)
            }
            Waiting::Bot(_) | Waiting::Dice => {
                let factor = [1.6, 1.0, 0.4, 0.01][speed as usize];
                (!is_paused).then(|| self.changed_at + self.pause.mul_f32(factor))
            }
        };
        due.map(|due| due.max(self.not_before))
    }

    /// Gives everyone their whole time again, after no one has watched.
    pub fn wake(&mut self) {
        (self.changed_at, self.asked_at) = (Instant::now(), Instant::now());
    }

    pub fn back_off(&mut self) {
        self.not_before = Instant::now() + AFTER_A_FAILURE;
    }

    /// Goes on with a changed session, and gives the turns of the log that are new or read differently.
    /// `answered` says whether the change was a move of the person who was asked.
    pub fn go_on(&mut self, session: &Session, news: &News, answered: bool) -> Vec<TurnRecap> {
        let has = |is_it: fn(&Event) -> bool| news.events().iter().any(is_it);
        let moment = |it: &Session| (it.waiting_for(), it.game().turns_played(), it.rules().clock);
        // Building doesn't wind the clock, or a player could stall for ever.
        let is_new = moment(session) != moment(&self.session)
            || has(|it| is_throw(it) || matches!(it, Event::TimedOut { .. }));
        self.changed_at = Instant::now();
        self.asked_at = if is_new { self.changed_at } else { self.asked_at };
        self.question += u64::from(is_new || answered);
        self.pause = match () {
            () if has(|it| matches!(it, Event::CardDrawn { .. })) => AFTER_A_MOVE + FOR_A_CARD,
            () if has(|it| matches!(it, Event::Moved { .. })) => AFTER_A_MOVE,
            () if has(|it| !matches!(it, Event::Bid { .. } | Event::Passed { .. })) => AFTER_A_STEP,
            () => AFTER_A_BID,
        };
        // A copy has no spare room, which in a long game would double its memory.
        (self.session, self.version) = (session.clone(), self.version + 1);
        if has(|it| matches!(it, Event::Undone { .. })) {
            let news = all_news(&self.session);
            (self.last_throw, self.turn) = (last_throw(&news), last_turn(news));
            return self.log_before(u64::MAX);
        }
        let turns = self.turn.clone().followed_by(news);
        let told = self.session.narrator().log(&turns);
        (self.last_throw, self.turn) = (last_throw(news).or(self.last_throw), last_turn(turns));
        told
    }

    /// Some turns of the log, up to the one before this. What came before the first counts as turn 0.
    pub fn log_before(&self, turn: u64) -> Vec<TurnRecap> {
        let first = turn.min(self.session.game().turns_played() + 1).saturating_sub(LOG_PAGE);
        let mut told = self.session.narrator().log(&all_news(&self.session).since_turn(first));
        told.retain(|it| it.turn.map_or(0, |(number, _)| number) < turn);
        told
    }
}

fn all_news(session: &Session) -> News {
    session.news_since(0).expect("every session has 0 events")
}

/// The copy leaves behind the memory of the earlier turns.
fn last_turn(news: News) -> News {
    news.since_turn(u64::MAX).clone()
}

/// A die that a bot rolls to decide is none.
const fn is_throw(event: &Event) -> bool {
    matches!(
        event,
        Event::Thrown { .. } | Event::Rolled { purpose: Purpose::Move | Purpose::TimeTravel, .. }
    )
}

fn last_throw(news: &News) -> Option<Event> {
    news.events().iter().rfind(|it| is_throw(it)).copied()
}
