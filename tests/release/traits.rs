//! A user's own `Policy`, `Chance` and `Observer`, with only the methods that the release asked
//! for.

use monopoly_core::{
    Action, Board, CardId, Chance, ChanceError, Context, Decision, Die, Draw, Driver, Event,
    FortuneCard, Game, Money, Observer, PlayError, Policy, Purpose, Seed, Simulation,
    bots::Computer, dice_core::ChaCha8Rng, rand::Rng,
};

/// Buys while it keeps a reserve, and builds when a die of its own says so.
struct Cautious {
    reserve: Money,
}

impl Policy for Cautious {
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        let spare = cx.me().cash() - self.reserve;
        match cx.decision() {
            Decision::Offer { price, .. } if price <= spare => Action::Buy,
            Decision::JustBought { .. } | Decision::OwnProperty { .. }
                if cx.is_legal(Action::Build) && cx.roll_die().value() > 2 =>
            {
                Action::Build
            }
            Decision::Debt { .. } => cx.legal_actions().next().unwrap(),
            _ => cx.default_action(),
        }
    }
}

/// Dice and cards that follow a pattern, until the dice run out.
struct Pattern {
    rolls_left: usize,
    rng: ChaCha8Rng,
}

impl Chance for Pattern {
    fn roll(&mut self, purpose: Purpose) -> Result<Die, ChanceError> {
        let left = self.rolls_left.checked_sub(1);
        self.rolls_left = left.ok_or(ChanceError::RanOut(Draw::Die(purpose)))?;
        Ok(Die::FACES[self.rolls_left.pow(2) % 31 % 6])
    }

    fn draw(&mut self, deck: &[FortuneCard]) -> Result<CardId, ChanceError> {
        Ok(CardId((self.rolls_left % deck.len()) as u8))
    }

    fn bot_rng(&mut self) -> &mut dyn Rng {
        &mut self.rng
    }
}

#[derive(Debug, Default, PartialEq)]
struct Totals {
    events: u64,
    paid: Money,
}

impl Observer for Totals {
    fn observe(&mut self, event: Event) {
        self.events += 1;
        if let Event::Paid { amount, .. } = event {
            self.paid += amount;
        }
    }
}

fn pattern(rolls_left: usize) -> Pattern {
    Pattern { rolls_left, rng: Seed::new(0).rng(0) }
}

/// The turns played, the events told and the money paid.
fn play(chance: impl Chance) -> Result<(u64, u64, Money), PlayError> {
    let (mut game, mut totals) = (Game::new(&Board::standard(), 2).unwrap(), Totals::default());
    let policy: Box<dyn Policy> = Box::new(Cautious { reserve: 5_000 });
    let observer: &mut dyn Observer = &mut totals;
    Driver::new(chance).seat(policy).seat(Computer).play(&mut game, observer)?;
    Ok((game.turns_played(), totals.events, totals.paid))
}

#[test]
fn a_users_policy_chance_and_observer_play_the_same_game() {
    let boxed: Box<dyn Chance> = Box::new(pattern(5_000));
    for played in [play(pattern(5_000)), play(&mut pattern(5_000)), play(boxed)] {
        assert_eq!(played, Ok((260, 1_059, 504_850)));
    }
    assert_eq!(play(pattern(0)), Err(ChanceError::RanOut(Draw::Die(Purpose::Move)).into()));
}

#[test]
fn a_users_policy_gets_the_same_results_in_a_simulation() {
    let report = Simulation::new(&Board::compact())
        .player("cautious", || Cautious { reserve: 20_000 })
        .player("computer", || Computer)
        .run(100)
        .unwrap();
    let wins: Vec<_> = report.players().map(|(_, wins)| wins.count()).collect();
    assert_eq!((wins, report.lengths().total()), (vec![94, 6], 15_638));
}
