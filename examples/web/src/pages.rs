//! The page's files, which are compiled into the server.

use axum::{Router, http::header::CONTENT_TYPE, routing::get};

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// The address, the type and the text of each of these files of `page/`.
macro_rules! files {
    ($kind:expr => $($name:literal),*) => {
        &[$((concat!("/", $name), $kind, include_str!(concat!("../page/", $name)))),*]
    };
}

const FILES: &[&[(&str, &str, &str)]] = &[
    &[
        ("/", HTML, include_str!("../page/setup.html")),
        ("/table/{id}", HTML, include_str!("../page/table.html")),
    ],
    files!("image/svg+xml" => "icon.svg"),
    files!(CSS => "base.css", "board.css", "setup.css", "table.css"),
    files!(SCRIPT => "api.js", "board.js", "centre.js", "deed.js", "dom.js", "icons.js", "invite.js", "log.js"),
    files!(SCRIPT => "players.js", "question.js", "review.js", "setup.js", "table.js", "trade.js"),
];

pub fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().copied().flatten().fold(Router::new(), |router, &(path, kind, text)| {
        router.route(path, get(async move || ([(CONTENT_TYPE, kind)], text)))
    })
}
