//! What a person at a table waits for, and how often they are asked. docs/performance.md has the figures.

use std::time::Instant;

use monopoly_core::{
    Action, Board, Bot, Controller, Decision, Dice, Game, Money, Preset, Seat, Session, Waiting,
    session::Move,
};

const ME: Seat = Seat(0);
const GAMES: u64 = 300;

fn main() {
    for preset in [Preset::Official, Preset::Short] {
        let board = Board::classic().with_preset(preset).unwrap();
        let (mut plain, mut asked, mut unasked) = (0, 0, 0);
        for seed in 0..GAMES {
            plain += one_by_one(table(&board, seed));
            let (questions, own_lines) = with_orders(table(&board, seed).with_paced_bots());
            (asked, unasked) = (asked + questions, unasked + own_lines);
        }
        let [plain, asked, unasked] =
            [plain, asked, unasked].map(|sum| f64::from(sum) / GAMES as f64);
        println!("{preset}: {plain:.0} questions a game without orders");
        println!(
            "  {asked:.0} with them ({:.0}%), and {unasked:.0} lines unasked",
            100.0 * asked / plain
        );
    }
    time_a_long_game();
}

/// One person and three investors, with the automatic passes of the terminal and the web table.
fn table(board: &Board, seed: u64) -> Session {
    let mut seats = [Controller::Bot(Bot::Investor); 4];
    seats[ME.index()] = Controller::Human;
    Session::new(Game::new(board, 4).unwrap().bounded(), &seats, seed)
        .unwrap()
        .with_automatic_passes()
}

fn choice(game: &Game) -> Action {
    game.ask(Bot::Investor, &mut Dice::seeded(0)).unwrap()
}

/// The person's next decision, unless the game is over.
fn next_question(session: &mut Session) -> Option<Decision> {
    loop {
        match session.waiting_for() {
            Waiting::Person(_, decision) => return Some(decision),
            Waiting::Bot(_) | Waiting::Dice => drop(session.advance()),
            Waiting::Over(_) => return None,
        }
    }
}

fn one_by_one(mut session: Session) -> u32 {
    let mut lines = 0;
    while next_question(&mut session).is_some() {
        session.act(ME, choice(session.game())).unwrap();
        lines += 1;
    }
    lines
}

/// The questions, and the lines that the person types unasked. Their turns end by themselves, so what
/// the investor would build or offer at the end, they do just after it, out of turn.
fn with_orders(mut session: Session) -> (u32, u32) {
    let (mut questions, mut unasked) = (0, 0);
    while let Some(decision) = next_question(&mut session) {
        let chosen = plan(session.game(), decision);
        if decision != Decision::End {
            session.play(ME, &chosen).unwrap();
            questions += 1;
            continue;
        }
        // The order is on only for this moment, so that each turn's end can be shown to the investor.
        session.play(ME, &Move::AutoEnd(true)).unwrap();
        _ = session.play(ME, &Move::AutoEnd(false));
        if chosen != Move::Act(vec![Action::EndTurn]) && session.game().outcome().is_none() {
            session.play(ME, &chosen).unwrap();
            unasked += 1;
        }
    }
    (questions, unasked)
}

/// What the investor would do, as one line: a limit in an auction, or all that it would build and raise.
fn plan(game: &Game, decision: Decision) -> Move {
    let (mut after, mut actions) = (game.clone(), Vec::new());
    let is_mine = |game: &Game| {
        game.view().question.is_some_and(|it| (it.player, it.decision) == (ME, decision))
    };
    while is_mine(&after) {
        let action = choice(&after);
        let goes_to_auction = matches!((decision, action), (Decision::Offer { .. }, Action::Pass));
        if matches!((decision, action), (Decision::Auction { .. }, Action::Bid(_) | Action::Pass))
            || goes_to_auction
        {
            actions.extend(goes_to_auction.then_some(action));
            return Move::BidUpTo { first: actions, limit: last_bid(after, decision) };
        } else if action == Action::EndTurn && !actions.is_empty() {
            break;
        }
        after.act(action, &mut ()).unwrap();
        actions.push(action);
    }
    Move::Act(actions)
}

/// How far the investor would go in this auction.
fn last_bid(mut game: Game, decision: Decision) -> Money {
    let mut limit = 0;
    while let Some(asked) =
        game.view().question.filter(|it| it.decision.block() == decision.block())
    {
        let action = choice(&game);
        if let (ME, Action::Bid(bid)) = (asked.player, action) {
            limit = bid;
        }
        game.act(action, &mut ()).unwrap();
    }
    limit
}

fn time_a_long_game() {
    let board = Board::classic().edit().trade_offers(0).salary(1_000).build().unwrap();
    let seats = [Controller::Human, Controller::Bot(Bot::Computer)];
    let mut session = Session::new(Game::new(&board, 2).unwrap(), &seats, 1).unwrap();
    while session.game().turns_played() < 10_000 {
        session.act_with(ME, Bot::Computer).unwrap();
    }
    let time = |what: &str, work: &mut dyn FnMut()| {
        let began = Instant::now();
        (0..20).for_each(|_| work());
        println!("{what} after 10,000 turns: {:.1?}", began.elapsed() / 20);
    };
    time("undo", &mut || drop(session.undo(ME).unwrap()));
    time("the last round's news", &mut || drop(session.last_round()));
    let json = session.to_json().unwrap();
    time("loading", &mut || drop(Session::from_json(&json).unwrap()));
}
