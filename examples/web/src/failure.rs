//! A request that is refused, with the sentence that the page shows.

use std::fmt::Display;

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub struct Failure {
    pub status: StatusCode,
    pub message: String,
}

impl Failure {
    pub fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    /// The request can be read, but the rules or the library don't allow it.
    pub fn refused(message: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    pub fn forbidden(message: impl Display) -> Self {
        Self::new(StatusCode::FORBIDDEN, message)
    }

    /// The request was made for a position that is gone.
    pub fn stale() -> Self {
        Self::new(
            StatusCode::CONFLICT,
            "The game moved on just before that arrived, so nothing was done.",
        )
    }

    pub fn full(message: impl Display) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, message)
    }

    /// The cause goes to the server's own output, since it may name its files.
    pub fn internal(message: &str, cause: impl Display) -> Self {
        eprintln!("error: {cause}");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, message)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, self.message).into_response()
    }
}
