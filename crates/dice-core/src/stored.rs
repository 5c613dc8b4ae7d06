//! A match in progress, as it is stored. The shape may only grow.

use alloc::string::{String, ToString};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Game, Match, Player, Rules};

const VERSION: u32 = 1;
/// No round is worth more.
const MOST_POINTS: u128 = Rules::MAX_BONUS as u128;

/// Numbers that may need more than 53 bits are text, since many JSON readers would round them.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MatchShape {
    version: u32,
    weights: [u32; 3],
    bonus: u32,
    player: Player,
    scores: [i64; 2],
    rounds_played: u64,
    rounds_left: String,
    key: [u8; 32],
    stream: String,
    word: String,
}

/// As the rules, the scores, whose round is next, the rounds played and left, and the generator.
impl Serialize for Match {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let shape = MatchShape {
            version: VERSION,
            weights: self.game.rules().weights,
            bonus: self.game.rules().bonus(),
            player: self.game.player(),
            scores: [Player::One, Player::Two].map(|player| self.scores().of(player)),
            rounds_played: self.game.rounds_played,
            rounds_left: self.rounds_left.to_string(),
            key: self.rng.get_seed(),
            stream: self.rng.get_stream().to_string(),
            word: self.rng.get_word_pos().to_string(),
        };
        shape.serialize(serializer)
    }
}

/// Refuses rules that aren't valid, and scores that the rounds played can't have given.
impl<'de> Deserialize<'de> for Match {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let shape = MatchShape::deserialize(deserializer)?;
        if shape.version != VERSION {
            return Err(Error::custom(format_args!(
                "this match has version {}, and this release reads version {VERSION}",
                shape.version
            )));
        }
        let [bonus, double, regular] = shape.weights;
        let rules = Rules::STANDARD
            .with_weights(bonus, double, regular)
            .and_then(|it| it.with_bonus(shape.bonus));
        let mut game = Game::new(rules.map_err(Error::custom)?, shape.player);

        let points: u128 = shape.scores.iter().map(|score| u128::from(score.unsigned_abs())).sum();
        // The bound leaves room for more rounds than can ever be played.
        if shape.rounds_played >= 1 << 52 || points > MOST_POINTS * u128::from(shape.rounds_played)
        {
            return Err(Error::custom("the scores don't fit the rounds played"));
        }
        game.rounds_played = shape.rounds_played;
        game.scores.add(Player::One, shape.scores[0]);
        game.scores.add(Player::Two, shape.scores[1]);

        let mut rng = ChaCha8Rng::from_seed(shape.key);
        rng.set_stream(shape.stream.parse().map_err(Error::custom)?);
        rng.set_word_pos(shape.word.parse().map_err(Error::custom)?);
        Ok(Self { game, rounds_left: shape.rounds_left.parse().map_err(Error::custom)?, rng })
    }
}
