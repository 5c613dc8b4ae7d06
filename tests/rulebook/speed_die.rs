//! Rules 48 to 52.

use monopoly_core::{
    Action, Analysis, BlockId, Board, Bot, Dice, Game, Narrator, Preset, Simulation, Status,
    game::{Draw, PositionBuilder, Purpose, SpeedFace},
};

use crate::support::{assert_has, classic::*, scene::*};

fn speed(players: usize) -> PositionBuilder {
    under("speed_die=true", players)
}

/// B owns every property but these.
fn sold_out(but: &[u8]) -> PositionBuilder {
    let all: Vec<_> =
        Board::classic().properties().map(|id| id.0).filter(|id| !but.contains(id)).collect();
    speed(3).owns(B, &all)
}

fn choice(scene: &Scene, bot: Bot) -> Action {
    scene.game.ask(bot, &mut Dice::seeded(1)).unwrap()
}

#[test]
fn the_preset_is_official_with_the_die_and_2500() {
    let official = Board::classic().with_preset(Preset::Official).unwrap();
    assert_eq!(
        Board::classic().with_preset(Preset::Speed),
        official.edit().speed_die(true).start_cash(2_500).build()
    );
}

#[test]
fn rule_48_the_faces_are_1_2_3_the_bus_and_twice_mr_monopoly() {
    let waiting = speed(2).play("1+2");
    assert_eq!(waiting.game.status(), Status::Chance(Draw::Die(Purpose::Speed)));
    assert!(waiting.events.is_empty() && waiting.game.chance_outcomes().map(|it| it.1).eq([1; 6]));
    let faces = monopoly_core::Die::FACES.map(|die| SpeedFace::from(die).to_string());
    assert_eq!(faces, ["1", "2", "3", "the bus", "Mr. Monopoly", "Mr. Monopoly"]);
}

#[test]
fn rule_48_it_comes_after_the_first_lap_and_bars_no_one_from_buying() {
    assert_eq!(new_game("speed_die=true", 2).play("1+2; pass").due(), "B auction");
    let lapping = speed(2).before_first_lap(A).at(A, 38).play("1+1");
    assert_eq!(lapping.play("4+5+1").place(A), 10);
}

#[test]
fn rule_48_it_is_not_thrown_in_jail_for_the_first_move_or_for_rent_but_is_once_free() {
    speed(2)
        .in_jail(A, 0)
        .play("5+5")
        .assert_told("A threw 5 5 Jail; A freed by Doubles; A moved 10 to 20");
    assert_eq!(speed(2).in_jail(A, 2).play("4+6").place(A), 20);
    assert_eq!(speed(2).in_jail(A, 0).play("pay; 4+5+1").place(A), 20);
    assert_eq!(new_game("speed_die=true opening_throw=true", 2).play("1+2; 3+4").due(), "B roll");
    let card = Board::classic()
        .deck()
        .iter()
        .find(|it| matches!(it.effect(), monopoly_core::Effect::NearestUtility(_)))
        .unwrap()
        .name()
        .to_string();
    assert_eq!(speed(2).owns(B, &[12]).play(&format!("1+4+2; {card}; 1+2")).cash(A), 1_500 - 30);
}

#[test]
fn rule_49_only_white_dice_make_a_double_and_a_number_counts_for_a_utility() {
    assert_eq!(speed(2).play("2+6+2").due(), "A end");
    assert_eq!(speed(2).play("4+4+2").due(), "A roll");
    let rent = |from, lines| 1_500 - speed(2).owns(B, &[12]).at(A, from).play(lines).cash(A);
    assert_eq!(
        [rent(0, "4+5+3"), rent(8, "4+5+bus; move 4"), rent(3, "4+5+mr")],
        [4 * 12, 4 * 9, 4 * 9]
    );
    assert_eq!(under("speed_die=true snake_eyes=7", 2).play("1+1+3").cash(A), 1_507);
}

#[test]
fn rule_50_the_bus_goes_by_either_die_or_both_and_a_double_still_counts() {
    let bus = speed(2).play("4+6+bus");
    assert_eq!(
        (&*bus.listed(), bus.game.default_action()),
        ("move 4; move 6; move 10", Some(Action::Move(10)))
    );
    bus.assert_refuses("move 5", "by the 4, the 6 or both");
    bus.play("move 4").assert_told("A moved 0 to 4; A paid bank 200 Tax");
    let double = speed(2).play("5+5+bus");
    assert_eq!(double.listed(), "move 5; move 10");
    assert_eq!(double.play("move 10").due(), "A roll");
}

#[test]
fn rule_51_three_alike_go_anywhere_and_are_no_double() {
    let triple = || speed(2).at(A, 10).owns(A, &[29]).play("4+4+2; 4+4+1; 2+2+2");
    assert!(triple().legal().into_iter().eq((1..=40).map(Action::Move)));
    triple().assert_refuses("move 41", "a whole lap at most");
    let lap = triple().play("move 40");
    assert_eq!((lap.place(A), lap.cash(A), &*lap.due()), (29, 1_700, "A end"));
    assert_eq!(speed(2).play("4+4+bus").listed(), "move 4; move 8", "the bus is no 4");
}

#[test]
fn rule_52_mr_monopoly_goes_on_to_the_next_unowned_property_once_all_is_settled() {
    let bought = speed(2).owns(B, &[5]).play("1+2+mr; buy");
    bought.assert_told("A bought 3 for 60; A moved 3 to 6");
    assert_eq!(bought.play("buy").due(), "A end");
    let in_debt = speed(2).cash(A, 100).owns(A, &[39]).play("1+3+mr; mortgage 39");
    assert_eq!((in_debt.place(A), &*in_debt.due()), (5, "A offer"));
    // The only one for sale is the one that no one would have.
    let again = sold_out(&[3]).play("1+2+mr; pass; pass; pass; pass");
    again.assert_told("A passed; A moved 3 to 3; A got 200 Salary");
}

#[test]
fn rule_52_with_none_for_sale_it_goes_to_the_next_rent_or_stays() {
    let moved = sold_out(&[11]).owns(A, &[11]).mortgaged(BlockId(12)).play("4+6+mr");
    moved.assert_told(
        "A threw 4 6 Mr. Monopoly; A moved 0 to 10; A moved 10 to 13; A paid B 10 Rent",
    );
    let owner = sold_out(&[]).turn_of(B).play("4+6+mr");
    assert_eq!((owner.place(B), &*owner.due()), (10, "B end"));
}

#[test]
fn rule_52_it_comes_before_the_next_throw_and_not_in_jail_or_for_a_bankrupt() {
    assert_eq!(speed(2).play("5+5+mr; buy").due(), "A roll");
    let jailed = speed(2).at(A, 20).play("4+6+mr; end");
    assert_eq!(
        (jailed.place(A), &*jailed.due(), jailed.play("4+5+1").place(B)),
        (10, "B roll", 10)
    );
    let ruined = speed(3).cash(A, 0).play("1+3+mr");
    assert_eq!((ruined.place(A), ruined.place(B), &*ruined.due()), (4, 0, "B roll"));
}

#[test]
fn rule_52_a_third_double_goes_to_jail_unmoved_whatever_else_shows() {
    for face in ["bus", "mr", "2"] {
        let third = speed(2).play(&format!("4+4+2; 4+4+2; 1+1+{face}"));
        assert_eq!(
            (&third.told()[1..], &*third.due()),
            (&["A jailed by Doubles".to_string()][..], "A end")
        );
    }
}

#[test]
fn computer_and_greedy_take_the_least_move_to_an_unowned_property_or_the_default() {
    for bot in [Bot::Computer, Bot::Greedy] {
        assert_eq!(choice(&speed(2).owns(B, &[3]).play("3+5+bus"), bot), Action::Move(5));
        assert_eq!(choice(&sold_out(&[]).play("3+5+bus"), bot), Action::Move(8));
    }
}

#[test]
fn the_strong_bots_avoid_a_hotel_and_go_for_the_last_street_of_a_group() {
    for bot in [Bot::Investor, Bot::Expert] {
        let hotels = speed(2).at(A, 10).cash(A, 900).owns(A, &[13]).built(B, &ORANGE, &[5; 3]);
        assert_eq!(choice(&hotels.play("3+6+bus"), bot), Action::Move(3));
    }
    assert_eq!(choice(&speed(2).owns(A, &[16, 18]).play("1+1+1"), Bot::Investor), Action::Move(19));
}

#[test]
fn a_person_gives_the_steps_or_names_the_block() {
    let read = |throw, line| {
        let game = speed(2).play(throw).game;
        let narrator = Narrator::new(game.board(), ["A", "B"]);
        narrator
            .read_line(&game, A, line)
            .map(|it| it[0].to_string())
            .unwrap_or_else(|why| narrator.refuse_line(&why))
    };
    assert_eq!(
        ["7", "move chance", "baltic"].map(|line| read("3+4+bus", line)),
        ["move 7", "move 7", "move 3"]
    );
    assert_has(read("3+4+bus", "move boardwalk"), &["by the 3, the 4 or both"]);
    assert_eq!(
        ["move go", "move chance"].map(|line| read("1+1+1", line)),
        ["move 40", "Type move 7 or move 22 or move 36."]
    );
}

#[test]
fn the_event_has_the_face_and_a_position_is_stored_at_each_step() {
    let line = |scene: Scene| {
        serde_json::to_value(scene.events[0].record(scene.game.board()))
            .unwrap()
            .get("speed")
            .cloned()
    };
    let faces = ["1+2+3", "1+2+bus", "1+2+mr"].map(|throw| line(speed(2).play(throw)).unwrap());
    assert_eq!(
        (serde_json::json!(faces), line(table(2).play("1+2"))),
        (serde_json::json!([3, "bus", "mr_monopoly"]), None)
    );
    for lines in ["1+2", "1+2+bus", "3+3+3", "6+6+3", "1+2+mr", "1+2+mr; pass", "3+4+mr"] {
        let game = speed(2).play(lines).game;
        assert_eq!(
            serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(),
            game
        );
    }
}

#[test]
fn exact_analysis_refuses_it_and_a_simulation_shows_shorter_games() {
    let analysis = Analysis::new(&board_under("speed_die=true"));
    assert!(analysis.blocks.is_empty() && analysis.refusal.unwrap().contains("simulate"));
    let length = |rules| {
        let run =
            (0..4).fold(Simulation::new(&board_under(rules)), |run, _| run.bot(Bot::Computer));
        run.run(300).unwrap().lengths().quantile(0.5)
    };
    assert!(length("speed_die=true") < length(""));
}
