//! Shorthand for playing sessions.

use monopoly_core::{Bot, Controller, Event, Game, Seat, Session, Waiting};

use super::scene::brief;

/// The person or program that a session waits for.
pub fn asked(session: &Session) -> Option<Seat> {
    let Waiting::Person(seat, _) = session.waiting_for() else { return None };
    Some(seat)
}

/// Every event of a session.
pub fn all_events(session: &Session) -> Vec<Event> {
    session.news_since(0).unwrap().events().to_vec()
}

/// Advances a session, which from now on plays at most this many steps in a call.
pub fn advance_by(session: &mut Session, steps: u32) -> Vec<Event> {
    *session = session.clone().with_step_budget(steps.try_into().unwrap());
    session.advance()
}

/// A session of people and bots, which is saved and loaded before each line.
pub struct Sitting(pub Session);

impl Sitting {
    /// `who` has an `H` for each person and a `B` for each bot `computer`.
    pub fn new(game: Game, who: &str) -> Self {
        let seat = |it| if it == 'H' { Controller::Human } else { Controller::Bot(Bot::Computer) };
        let mut session = Session::new(game, &Vec::from_iter(who.chars().map(seat)), 2).unwrap();
        session.set_names(&["Ada", "Bo", "Cy", "Di"][..who.len()]).unwrap();
        Self(session)
    }

    /// The events in brief, or the sentence that refuses the line. `…` is a time-out.
    #[track_caller]
    pub fn say(&mut self, seat: Seat, line: &str) -> String {
        let loaded = Session::from_json(self.0.to_json().unwrap()).unwrap();
        assert_eq!(loaded, self.0);
        let played = match line {
            "…" => self.0.time_up(seat).map_err(Into::into),
            "undo" => self.0.undo(seat).map_err(Into::into),
            "resign" => self.0.resign(seat).map_err(Into::into),
            _ => self.0.act_line(seat, line),
        };
        match played {
            Ok(events) => brief(&events).join("; "),
            Err(error) => {
                assert_eq!(loaded, self.0, "a refusal changes nothing");
                loaded.narrator().refuse_line(&error)
            }
        }
    }
}
