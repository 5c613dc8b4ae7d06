//! Playing a position on for a few rounds, with the network at the end.

use dice_core::{Die, Seed, random_index};

use super::quiet;
use crate::{
    board::CardId,
    bots::network::{Network, Shares},
    game::{ChanceOutcome, Decision, Draw, Game, Purpose, Status, classic::Classic},
    seat::{MAX_PLAYERS, Seat},
};

/// The playouts of a batch: one for each throw of two dice.
pub const BATCH: usize = 36;
/// The throws that are laid out for each seat. Any more begin over.
const THROWS: usize = 16;
/// The rounds of each playout of a [`mean`].
const MEAN_ROUNDS: u64 = 12;
/// No game's dice come from this stream.
const STREAM: u64 = 3;

/// The dice and cards of a batch of playouts.
///
/// Each seat has its own throws, so that two positions stay on the same dice even if one has an
/// extra throw. Over the batch, each of those throws takes each of its 36 values once.
pub struct Batch {
    throws: [[[u8; BATCH]; THROWS]; MAX_PLAYERS],
    /// Where each seat's draws begin, among the cards that may come or the speed die's faces.
    cards: [[usize; THROWS]; MAX_PLAYERS],
}

impl Batch {
    /// The same turn and number always give the same batch, so asking again changes no answer.
    pub fn new(game: &Game, number: u64) -> Self {
        let mut rng = Seed::new(game.turns_played()).with_game(number).rng(STREAM);
        let mut below = |count| random_index(&mut rng, count).unwrap_or(0);
        let mut batch =
            Self { throws: [[[0; BATCH]; THROWS]; MAX_PLAYERS], cards: [[0; THROWS]; MAX_PLAYERS] };
        for seat in game.table().holdings.seats().iter().map(|seat| seat.slot()) {
            for (throws, card) in batch.throws[seat].iter_mut().zip(&mut batch.cards[seat]) {
                for at in 0..BATCH {
                    throws[at] = at as u8;
                    throws.swap(at, below(at + 1));
                }
                *card = below(1 << 16);
            }
        }
        batch
    }

    /// The chances after one of the playouts, which stops at the first throw once this many turns
    /// have been played in all.
    pub fn play(&self, playout: usize, network: Network<'_>, mut game: Game, until: u64) -> Shares {
        self.play_on(playout, &mut game, until, quiet::step);
        network.judge(game)
    }

    /// Plays one of the playouts, in which `decide` answers each decision.
    #[inline]
    pub fn play_on(
        &self,
        playout: usize,
        game: &mut Game,
        until: u64,
        mut decide: impl FnMut(&mut Game, Seat, Decision),
    ) {
        let mut thrown = [0; MAX_PLAYERS];
        loop {
            let seat = game.turn_of().slot();
            let throw = usize::from(self.throws[seat][thrown[seat] % THROWS][playout]);
            let outcome = match game.status() {
                Status::Decision(seat, decision) => {
                    decide(game, seat, decision);
                    continue;
                }
                Status::Chance(Draw::Card) => {
                    let index = self.cards[seat][thrown[seat] % THROWS] + throw * 7 + playout;
                    ChanceOutcome::Card(match game.classic().map(Classic::next_cards) {
                        Some(cards) => cards[index % cards.len()],
                        None => CardId((index % game.board().deck().len()) as u8),
                    })
                }
                Status::Chance(Draw::Die(purpose)) if purpose != Purpose::Move => {
                    let first = self.cards[seat][thrown[seat] % THROWS];
                    ChanceOutcome::Die(Die::FACES[(first + playout) % 6])
                }
                Status::Chance(Draw::Die(_)) if game.turns_played() < until => {
                    thrown[seat] += 1;
                    ChanceOutcome::Die(Die::FACES[throw % 6])
                }
                Status::Chance(Draw::Dice(_)) if game.turns_played() < until => {
                    thrown[seat] += 1;
                    ChanceOutcome::Dice(Die::FACES[throw / 6], Die::FACES[throw % 6])
                }
                Status::Chance(_) | Status::Over(_) => return,
            };
            game.resolve(outcome, &mut ()).expect("the game waits for this");
        }
    }
}

/// The mean of the chances after many short playouts. They see the next throws exactly, where the
/// network only knows the like of them.
pub fn mean(network: Network<'_>, game: &Game, batches: u64) -> Shares {
    let until = game.turns_played() + MEAN_ROUNDS * game.table().holdings.seats_left() as u64;
    let mut sums = [0.0; MAX_PLAYERS];
    for batch in (0..batches).map(|number| Batch::new(game, number)) {
        for shares in (0..BATCH).map(|playout| batch.play(playout, network, game.clone(), until)) {
            sums.iter_mut().zip(shares).for_each(|(sum, share)| *sum += f64::from(share));
        }
    }
    sums.map(|sum| (sum / (batches * BATCH as u64) as f64) as f32)
}
