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
        ("/", HTML, include_str!("../page/home.html")),
        ("/table/{id}", HTML, include_str!("../page/table.html")),
    ],
    files!("image/svg+xml" => "icon.svg"),
    files!(CSS => "base.css", "board.css", "cards.css", "dialogs.css", "home.css", "table.css"),
    files!(SCRIPT => "api.js", "dom.js", "icons.js", "memory.js", "needs.js", "notice.js", "ring.js", "rules.js"),
    files!(SCRIPT => "home.js", "home-rules.js", "home-tables.js", "table.js", "lobby.js", "sound.js"),
    files!(SCRIPT => "board.js", "cards.js", "dock.js", "motion.js", "players.js", "stage.js", "talk.js"),
    files!(SCRIPT => "dialogs.js", "estate.js", "hint.js", "menu.js", "results.js", "standing.js", "trade.js"),
];

pub fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().copied().flatten().fold(Router::new(), |router, &(path, kind, text)| {
        router.route(path, get(async move || ([(CONTENT_TYPE, kind)], text)))
    })
}
