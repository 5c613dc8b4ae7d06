//! Between two throws, no run of actions is endless, and none makes money.

use monopoly_core::{
    Action, Board, Bot, Decision, Dice, Game, Money, Seat, Seed, Status,
    dice_core::{ChaCha8Rng, random_index},
    strategies::classic_board,
};
use proptest::prelude::*;

use crate::support::generate::{config, lively_action, lively_move};

/// Positions of a game between lively players, at each of which a decision is due.
fn positions(board: &Board, players: usize, seed: u64) -> Vec<Game> {
    let (mut game, mut dice) = (Game::new(board, players).unwrap(), Dice::seeded(seed));
    let (mut rng, mut positions) = (Seed::new(seed).rng(5), Vec::new());
    game.resolve_from(&mut dice, &mut ()).unwrap();
    while game.outcome().is_none() && positions.len() < 200 {
        positions.push(game.clone());
        let (seat, action) = lively_move(&game, &mut rng);
        game.act_for(seat, action, &mut ()).unwrap();
        game.resolve_from(&mut dice, &mut ()).unwrap();
    }
    positions
}

/// All the cash at the table, with all that could be raised.
fn wealth(game: &Game) -> Money {
    game.pot() + game.players().iter().map(|player| game.raisable(player.seat())).sum::<Money>()
}

fn is_at_rest(game: &Game) -> bool {
    matches!(game.status(), Status::Decision(_, Decision::Roll | Decision::Jail | Decision::End))
}

/// An answer that keeps the question open if any can: a counter-offer, an offer, a sale or a bid.
fn stalling_answer(game: &Game, seat: Seat, rng: &mut ChaCha8Rng) -> Action {
    let counter = game.open_offer().map(|(proposer, offer)| offer.reversed(proposer));
    let offer = counter.or_else(|| game.sample_trade(seat)).map(Action::Trade);
    // Bids of half the way to all one's cash end an auction in as many rounds as cash has bits.
    let bid = game.legal_bids().map(|bids| Action::Bid(bids.start().midpoint(*bids.end())));
    let raise = game
        .legal_actions()
        .find(|action| matches!(action, Action::SellHouse(_) | Action::Mortgage(_)));
    let stall =
        [offer, bid, raise].into_iter().flatten().find(|&action| game.check(action).is_ok());
    stall.unwrap_or_else(|| lively_action(game, rng))
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn no_run_of_counter_offers_auctions_or_debts_is_endless(board in classic_board(), players in 2..=5_usize, seed: u64) {
        let mut rng = Seed::new(seed).rng(6);
        for mut game in positions(&board, players, seed).into_iter().filter(|game| !is_at_rest(game)).take(30) {
            let (mut steps, turn) = (0, game.turns_played());
            while let (Status::Decision(seat, _), false) = (game.status(), is_at_rest(&game) || game.turns_played() != turn) {
                game.act(stalling_answer(&game, seat, &mut rng), &mut ()).unwrap();
                steps += 1;
                prop_assert!(steps < 20_000, "{game:?}");
            }
        }
    }

    /// Only buying from the bank, or its forgiving a mortgage, can add to what the players could raise.
    #[test]
    fn no_cycle_of_actions_makes_money(board in classic_board(), players in 2..=5_usize, seed: u64) {
        let mut rng = Seed::new(seed).rng(7);
        for mut game in positions(&board, players, seed).into_iter().filter(is_at_rest).step_by(8) {
            for _ in 0..60 {
                let (before, (seat, action)) = (wealth(&game), lively_move(&game, &mut rng));
                if !matches!(action, Action::Roll | Action::EndTurn) {
                    let was_at_rest = is_at_rest(&game);
                    game.act_for(seat, action, &mut ()).unwrap();
                    let is_a_loss = was_at_rest && is_at_rest(&game) && matches!(action, Action::BuildOn(_) | Action::Redeem(_));
                    prop_assert!(wealth(&game) <= before - Money::from(is_a_loss), "{action} in {game:?}");
                }
            }
        }
    }

    #[test]
    fn every_bot_has_a_legal_answer_wherever_wild_play_leads(board in classic_board(), players in 2..=5_usize, seed: u64) {
        let (mut dice, mut rng) = (Dice::seeded(seed), Seed::new(seed).rng(8));
        for game in positions(&board, players, seed) {
            let other = [Bot::Computer, Bot::Greedy, Bot::Random][random_index(&mut rng, 3).unwrap()];
            for bot in [Bot::Investor, other] {
                let action = game.ask(bot, &mut dice).unwrap();
                prop_assert_eq!(game.check(action), Ok(()), "{} chose {} in {:?}", bot, action, game);
            }
        }
    }
}
