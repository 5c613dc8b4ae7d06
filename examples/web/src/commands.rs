//! What people can ask of a table, and whose key each request takes.

use monopoly_core::{Bot, Controller, Seat};
use serde::Deserialize;

use crate::{
    failure::{Failure, Result},
    store::{Help, Keys},
    table::{Pace, Table},
};

const STAND_IN: Controller = Controller::Bot(Bot::Investor);

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Command {
    /// A line as it would be typed at the terminal.
    Act {
        line: String,
        version: u64,
    },
    Undo {
        version: u64,
    },
    Resign,
    /// For one's own seat, or by the host for someone who isn't connected.
    StandIn {
        seat: Seat,
    },
    Return,
    Pace {
        pace: Pace,
    },
    Help {
        help: Help,
    },
    Close,
}

impl Command {
    pub fn run(self, table: &mut Table, key: &str) -> Result<()> {
        let seat = table.seat_of(key);
        let host = table
            .is_host(key)
            .then_some(())
            .ok_or_else(|| Failure::forbidden("Only the host may do that."));
        let narrator = table.session.narrator();
        let refused = |refusal| Failure::refused(narrator.refuse(refusal));
        match self {
            Self::Act { line, version } => {
                let seat = seat?;
                table.check_version(version)?;
                table.change(|session| {
                    session
                        .act_line(seat, &line)
                        .map_err(|error| Failure::refused(narrator.refuse_line(&error)))
                })
            }
            Self::Undo { version } => {
                let seat = seat?;
                table.check_version(version)?;
                // A finished game has been reviewed, and its save may have been taken.
                if !table.keys.help.undo || table.is_finished() {
                    return Err(Failure::forbidden("There is no undo at this table now."));
                }
                table.undo(seat)
            }
            Self::Resign => {
                seat.and_then(|seat| table.change(|session| session.resign(seat).map_err(refused)))
            }
            Self::StandIn { seat: away } => {
                let is_absent = table.present.get(away.index()) == Some(&0);
                if seat.ok() != Some(away) && !(host.is_ok() && is_absent) {
                    return Err(Failure::forbidden(
                        "Only the host may call a stand-in for someone else, and only while they are away.",
                    ));
                } else if table.session.seats()[away.index()].controller != Controller::Human {
                    return Err(Failure::refused("A bot plays that seat already."));
                }
                table.change(|session| session.hand_over(away, STAND_IN).map_err(refused))
            }
            Self::Return => match seat? {
                seat if table.session.seats()[seat.index()].is_away() => table
                    .change(|session| session.hand_over(seat, Controller::Human).map_err(refused)),
                _ => Ok(()),
            },
            Self::Pace { pace } => {
                host.or(seat.map(drop))?;
                table.pace = pace;
                table.announce();
                Ok(())
            }
            Self::Help { help } => {
                host?;
                table.change_keys(Keys { help, ..table.keys.clone() }).map(|()| table.announce())
            }
            Self::Close => host.and_then(|()| table.close()),
        }
    }
}
