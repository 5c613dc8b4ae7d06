//! What does each house rule do to the length of a game?
//!
//! Features needed: none. Give a number of games for narrower intervals, and use `--release`.

use monopoly_core::{Board, Bot, Preset, Simulation};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let games = std::env::args().nth(1).map_or(Ok(300), |games| games.parse())?;
    let edit = || Board::classic().edit();
    let variants = [
        ("none", edit()),
        ("a pot on Free Parking", edit().parking_pot(true)),
        ("double salary on Go", edit().double_salary(true)),
        ("no auctions", edit().auctions(false)),
        ("no rent in jail", edit().rent_in_jail(false)),
        ("no limit on buildings", edit().houses(256).hotels(256)),
        ("no trades", edit().trade_offers(0)),
        ("a lap before buying", edit().lap_before_buying(true)),
        ("500 for two ones", edit().snake_eyes(500)),
        ("a pot that begins at 500", edit().parking_pot(true).pot_seed(500)),
        ("three deeds dealt to each", edit().dealt_deeds(3)),
        ("hotels after three houses", edit().hotel_after(3)),
        ("the first bankruptcy ends it", edit().bankruptcies_to_end(1)),
        ("the speed die", edit().speed_die(true)),
        ("the preset `official`", Board::classic().with_preset(Preset::Official)?.edit()),
        ("the preset `short`", Board::classic().with_preset(Preset::Short)?.edit()),
        ("the preset `speed`", Board::classic().with_preset(Preset::Speed)?.edit()),
        ("the preset `family`", Board::classic().with_preset(Preset::Family)?.edit()),
    ];

    println!("| house rule | mean turns | median | unfinished after 2,000 |\n|---|---|---|---|");
    for (name, builder) in variants {
        let table =
            (0..4).fold(Simulation::new(&builder.build()?), |table, _| table.bot(Bot::Computer));
        let report = table.seed(1).run(games)?;
        let (lengths, (low, high)) = (report.lengths(), report.lengths().mean_ci95());
        println!(
            "| {name} | {:.1} ({low:.1}-{high:.1}) | {} | {} |",
            lengths.mean(),
            lengths.quantile(0.5),
            report.at_turn_limit()
        );
    }
    Ok(())
}
