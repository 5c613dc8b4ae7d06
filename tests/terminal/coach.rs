//! `chances`, `review` and `--from`.

use monopoly_core::{Board, Chances, PositionFile};
use serde_json::json;

use super::run::Folder;
use crate::support::{assert_has, fixture, stats::assert_close};

fn with_position() -> Folder {
    let folder = Folder::new();
    folder.write("p.toml", &fixture("position-v1.toml"));
    folder
}

#[test]
fn chances_names_its_method_and_each_players_chance() {
    let folder = with_position();
    let found = folder.json("monopoly chances --from p.toml");
    assert_eq!(
        (&found["method"], &found["players"][2]["name"]),
        (&json!("network"), &json!("Çağla"))
    );
    let players = found["players"].as_array().unwrap();
    assert_close(players.iter().map(|player| player["chance"].as_f64().unwrap()).sum(), 1.0, 1e-9);
    assert!(found.get("fair_cash").is_none() && players[0].get("after").is_none());
    assert_eq!(folder.json("monopoly chances --from p.toml --salary 100")["method"], "network");
}

#[test]
fn a_trade_adds_the_chances_after_it_and_the_fair_price() {
    let folder = with_position();
    let found =
        folder.json("monopoly chances --from p.toml --trade 'cagla give illinois take $100'");
    let buyer = &found["players"][2];
    assert!(
        buyer["after"].as_f64() > buyer["chance"].as_f64()
            && found["fair_cash"].as_i64() < Some(-100),
        "{found}"
    );
    folder.write("poor.toml", "[[players]]\nname = 'Ada'\nowns = ['orange']\n[[players]]\nname = 'Bo'\ncash = 10\nowns = ['red']");
    let sale = "monopoly chances --from poor.toml --trade 'Bo give orange'";
    assert_eq!(folder.json(sale).get("fair_cash"), Some(&json!(null)));
    assert_has(folder.run(sale, "").out, &["No price that Bo can pay is fair."]);
    let wrong = folder.run("monopoly chances --from p.toml --trade 'Ada give baltic'", "");
    assert_eq!(wrong.status, 2);
    assert_has(wrong.err, &["as an offer of Bo", "Baltic Avenue"]);
}

#[test]
fn play_and_simulate_start_from_a_position_and_its_save_can_be_judged_and_reviewed() {
    let folder = with_position();
    let report = folder.json("monopoly simulate --from p.toml --games 20 --seed 1");
    assert_eq!(
        (report["players"].as_array().unwrap().len(), &report["seats_rotated"]),
        (3, &json!(false))
    );
    let text = folder.out(
        "monopoly play --from p.toml --players computer,random,investor --seed 1 --save g.json",
        "",
    );
    assert_has(text, &["Turn 1: Bo", "Final standings", "Çağla"]);

    let review = folder.json("monopoly review g.json --plot r.svg");
    let start = PositionFile::from_toml(fixture("position-v1.toml"), &Board::classic()).unwrap();
    assert_close(
        review["turns"][0]["chances"][0].as_f64().unwrap(),
        Chances::by_network(&start.game).shares()[0],
        1e-9,
    );
    let (bo, last) = (&review["players"][1], review["turns"].as_array().unwrap().last().unwrap());
    assert!(bo["name"] == "Bo" && bo["luck"].is_f64());
    assert!(
        ["turn", "played", "better", "loss"].iter().all(|key| bo["mistakes"][0].get(key).is_some()),
        "{bo}"
    );
    assert_eq!(
        last["chances"][0],
        folder.json("monopoly chances --from g.json")["players"][0]["chance"]
    );
    assert_has(folder.read("r.svg"), &["Çağla", "a mistake", "chance (%)"]);
}

#[test]
fn a_position_needs_a_player_for_each_seat_and_a_save_takes_no_board() {
    let folder = with_position();
    folder.write("g.json", &fixture("save-v1.json"));
    for (args, words) in [
        ("play --from p.toml --players human,human", "has 3 players, but 2"),
        ("chances --from g.json --board classic", "has its own board"),
    ] {
        let run = folder.run(&format!("monopoly {args}"), "");
        assert_eq!(run.status, 2);
        assert_has(run.err, &[words]);
    }
}
