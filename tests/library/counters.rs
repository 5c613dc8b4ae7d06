//! The investor under the whole rulebook.

use monopoly_core::{Action, Board, Bot, Dice, Preset, Simulation, game::PositionBuilder};

use crate::support::{classic::*, scene::*};

fn answer(scene: &Scene) -> Action {
    scene.game.ask(Bot::Investor, &mut Dice::seeded(0)).unwrap()
}

fn seller() -> PositionBuilder {
    under("counter_offers=4", 2).owns(B, &[15])
}

#[test]
fn the_investor_counters_with_a_price_that_it_takes_and_that_has_a_margin() {
    let offered = |price: i64| seller().play(&format!("trade 1 give ${price} take 15"));
    let Action::Trade(counter) = answer(&offered(20)) else { panic!("it named no price") };
    let price = -counter.cash();
    assert_eq!(counter.to_string(), format!("trade 0 give 15 take ${price}"));
    assert!(price > 200, "it sells a railroad for {price}");
    assert_eq!([answer(&offered(price)), answer(&offered(price - 15))], [Action::Accept; 2]);
}

#[test]
fn the_investor_says_no_if_no_price_that_they_could_pay_would_mend_the_offer() {
    assert_eq!(answer(&seller().cash(A, 120).play("trade 1 give $20 take 15")), Action::Pass);
}

#[test]
fn the_investor_tries_a_trade_with_each_rival_before_it_goes_bankrupt() {
    let owing = under("trade_in_debt=true", 3).cash(A, 50).cash(C, 1_600).owns(A, &[5]).play("1+3");
    let (mut scene, mut asked) = (owing, Vec::new());
    while let Action::Trade(sale) = answer(&scene) {
        asked.push(sale.partner());
        scene = scene.act(sale.into()).play("pass");
    }
    assert_eq!((asked, answer(&scene)), (vec![C, B], Action::GoBankrupt));
}

#[test]
fn the_investor_does_not_save_its_last_rival() {
    let owing = under("trade_in_debt=true", 2).cash(A, 190).pawned(A, &[39]).play("1+3");
    assert_eq!(answer(&owing.play("trade 1 give 39 take $10")), Action::Pass);
}

#[test]
fn the_investor_bids_for_the_last_house_and_puts_it_where_it_earns_most() {
    let rivals = under("building_auctions=true houses=7", 2).owns(A, &BROWN);
    let auction = rivals.built(B, &ORANGE, &[2, 2, 2]).play("build 1");
    let bid = answer(&auction);
    assert!(matches!(bid, Action::Bid(_)), "{bid}");
    // A third house adds 380 on New York Avenue, and 350 on the others.
    assert_eq!(answer(&auction.act(bid).play("pass")).to_string(), "build 19");
}

#[test]
fn under_each_preset_the_investor_beats_the_computer_and_its_games_end() {
    for (&preset, least) in Preset::ALL.iter().zip([0.85, 0.7, 0.85]) {
        let table = || Simulation::new(&Board::classic().with_preset(preset).unwrap()).seed(22);
        let duel = table().bot(Bot::Investor).bot(Bot::Computer).run(400).unwrap();
        assert!(duel.players().next().unwrap().1.share() >= least, "{preset}");
        let four = (0..4).fold(table(), |it, _| it.bot(Bot::Investor)).run(100).unwrap();
        assert!(four.at_turn_limit().share() <= 0.1, "{preset}");
    }
}
