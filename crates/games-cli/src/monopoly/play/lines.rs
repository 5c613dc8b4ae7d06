//! Reading a move, whether a person types it or a program sends it.

use monopoly_core::{
    Seat, Session,
    narration::LineError,
    session::{Move, TableRule},
};

/// The move of the seat that is asked or, after `as`, of another.
pub fn read_move(session: &Session, asked: Seat, line: &str) -> Result<(Seat, Move), LineError> {
    let (seat, line) = session.read_as(line)?.unwrap_or((asked, line));
    match session.read_line(seat, line)? {
        Move::Vote(TableRule::Clock(Some(_))) => {
            Err(LineError::Inapplicable { reason: "the terminal keeps no clock".into() })
        }
        chosen => Ok((seat, chosen)),
    }
}
