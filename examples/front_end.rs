//! A second front end, with no rule of the game in it: buttons, a typed line, a trade dialog, a log
//! with running cash, and the standings. A web page would draw what this prints.
//!
//! Features needed: none.

use monopoly_core::{Board, Bot, Controller, Game, Seat, Session, Trade};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (board, ada, bo) = (Board::classic(), Seat(0), Seat(1));
    let mut start = Game::builder(&board, 2);
    for (owner, name) in [
        (ada, "oriental"),
        (ada, "vermont"),
        (ada, "connecticut"),
        (ada, "park place"),
        (bo, "boardwalk"),
    ] {
        start = start.property(owner, board.find_loosely(name)?, 0); // with no houses
    }
    let seats = [Controller::Human, Controller::Bot(Bot::Computer)];
    let seed = 4;
    let mut session = Session::new(start.build()?, &seats, seed)?.with_automatic_passes();
    session.set_names(["Ada", "Bo"])?;
    let narrator = session.narrator();

    println!("Buttons for Park Place:");
    let park_place = Some(board.find("park place")?);
    for item in session.game().menu(ada).iter().filter(|item| item.action.block() == park_place) {
        match item.refusal {
            Some(refusal) => println!("  ({}) {}", item.action, narrator.refuse(refusal)),
            None => println!("  [{}] changes the cash by {}", item.action, -item.cost),
        }
    }

    let wanted = session.game().tradable(bo).properties;
    let offer = wanted.into_iter().fold(Trade::with(bo).pay(800), Trade::take);
    println!("\nA trade dialog:");
    let (proposer, reader) = (ada, ada);
    for line in narrator.describe_trade(session.game(), proposer, offer, reader)? {
        println!("  {line}");
    }

    // A client counts all the events that it is sent. This one loses its connection after the trade.
    let seen = session.act(ada, offer.into())?.len();
    println!();
    // The first line asks for too much, so none of it is done.
    for line in ["build light blue 40", "build light blue 4", "roll"] {
        if let Err(error) = session.act_line(ada, line) {
            println!("`{line}`: {}", narrator.refuse_line(&error));
        }
    }

    let missed = session.news_since(seen).ok_or("an undo came between")?;
    println!("\nWhat it missed:");
    for (event, cash) in missed.with_cash() {
        println!("  {cash:5?}  {}", narrator.tell(event));
    }
    for turn in narrator.recap(&missed) {
        println!("In short: {}", turn.sentences.join(" "));
    }

    println!("\nStandings:");
    for row in session.game().standings() {
        println!("  {} is worth {}", narrator.name(row.player), row.net_worth);
    }
    Ok(())
}
