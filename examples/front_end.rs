//! A second front end, with no rule of the game in it: buttons, a typed line, a trade dialog, a log
//! with running cash, and the standings. A web page would draw what this prints.
//!
//! Features needed: none.

use monopoly_core::{BlockId, Board, Bot, Controller, Game, Seat, Session, Trade};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (ada, bo) = (Seat(0), Seat(1));
    let deeds = [(ada, 6), (ada, 8), (ada, 9), (ada, 37), (bo, 39)];
    let start = Game::builder(&Board::classic(), 2);
    let start = deeds.iter().fold(start, |it, &(owner, id)| it.property(owner, BlockId(id), 0));
    let seats = [Controller::Human, Controller::Bot(Bot::Computer)];
    let mut session = Session::new(start.build()?, &seats, 4)?.with_automatic_passes();
    session.set_names(["Ada", "Bo"])?;
    let narrator = session.narrator();

    println!("Buttons for Park Place:");
    for item in session.game().menu(ada) {
        match item.refusal {
            _ if item.action.block() != Some(BlockId(37)) => {}
            Some(refusal) => println!("  ({}) {}", item.action, narrator.refuse(refusal)),
            None => println!("  [{}] changes the cash by {}", item.action, -item.cost),
        }
    }

    let wanted = session.game().tradable(bo).properties;
    let offer = wanted.into_iter().fold(Trade::with(bo).pay(800), Trade::take);
    println!("\nA trade dialog:");
    for line in narrator.describe_trade(session.game(), ada, offer, ada)? {
        println!("  {line}");
    }

    // The client has seen the trade, and then loses its connection.
    let seen = session.act(ada, offer.into())?.len();
    println!();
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
