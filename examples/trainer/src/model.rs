//! The network's weights as numbers, and their gradient. The layout is the library's.

use monopoly_core::{
    Game, Ruleset,
    bots::training::{self, GoodPlayers, HALF, Input, LAYER_ROWS, Shares, WIDTH},
};
use rand::{Rng, RngExt};

pub type Row = [f32; WIDTH];

/// Weights, or anything else with a number for each.
#[derive(Clone)]
pub struct Model(Vec<Row>);

/// What the way forward leaves of one player for the way back.
struct Pass {
    seat: usize,
    inputs: Vec<Input>,
    first: Row,
    /// Their own part of the second layer, and then their part of each rival's.
    parts: Row,
    second: [f32; HALF],
    score: f32,
}

/// The way forward for a whole position.
pub struct Judgement {
    pub chances: Shares,
    /// The inputs that all players share.
    shared: Vec<Input>,
    passes: Vec<Pass>,
}

impl Model {
    pub fn zero(ruleset: Ruleset) -> Self {
        Self(vec![[0.0; WIDTH]; training::feature_rows(ruleset) + LAYER_ROWS])
    }

    pub fn random(ruleset: Ruleset, rng: &mut impl Rng) -> Self {
        let mut model = Self::zero(ruleset);
        let (features, _) = model.layout();
        for (at, row) in model.0.iter_mut().enumerate() {
            row.fill_with(|| if at < features { 0.05 } else { 0.2 } * rng.random_range(-1.0..1.0));
        }
        model
    }

    /// The row of the first layer's first unit, and the row of biases and output weights.
    const fn layout(&self) -> (usize, usize) {
        (self.0.len() - LAYER_ROWS, self.0.len() - 1)
    }

    /// The rows of the features, those of the first layer's units, and the last one.
    pub fn layers(&mut self) -> (&mut [Row], &mut [Row], &mut Row) {
        let (last, rows) = self.0.split_last_mut().expect("a model has rows");
        let (features, units) = rows.split_at_mut(rows.len() - WIDTH);
        (features, units, last)
    }

    pub fn mean(models: &[Self]) -> Self {
        let mut mean = Self(vec![[0.0; WIDTH]; models[0].0.len()]);
        for model in models {
            for (sum, row) in mean.0.iter_mut().zip(&model.0) {
                add(sum, row, 1.0 / models.len() as f32);
            }
        }
        mean
    }

    pub fn numbers(&mut self) -> &mut [f32] {
        self.0.as_flattened_mut()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// Adds the gradient of a loss that has these slopes by each seat's score.
    pub fn add_gradient(&self, judgement: &Judgement, of_scores: &Shares, gradient: &mut Self) {
        let (Judgement { shared, passes, .. }, (units, last)) = (judgement, self.layout());
        let (mut of_second, mut of_all) =
            ([[0.0; HALF]; size_of::<Shares>() / size_of::<f32>()], [0.0; HALF]);
        for pass in passes {
            let of_score = of_scores[pass.seat];
            for (unit, of_unit) in of_second[pass.seat].iter_mut().enumerate() {
                *of_unit = if pass.second[unit] > 0.0 {
                    of_score * self.0[last][HALF + unit]
                } else {
                    0.0
                };
                gradient.0[last][unit] += *of_unit;
                gradient.0[last][HALF + unit] += of_score * pass.second[unit];
                of_all[unit] += *of_unit;
            }
        }
        let per_rival = 1.0 / (passes.len() - 1) as f32;
        let mut of_shared = [0.0; WIDTH];
        for pass in passes {
            let (own, mut of_parts) = (&of_second[pass.seat], [0.0; WIDTH]);
            for unit in 0..HALF {
                of_parts[unit] = own[unit];
                of_parts[HALF + unit] = (of_all[unit] - own[unit]) * per_rival;
            }
            let mut of_first = [0.0; WIDTH];
            for unit in active(&pass.first) {
                add(&mut gradient.0[units + unit], &of_parts, pass.first[unit]);
                of_first[unit] = dot(&self.0[units + unit], &of_parts);
            }
            for &(row, factor) in &pass.inputs {
                add(&mut gradient.0[row as usize], &of_first, factor);
            }
            add(&mut of_shared, &of_first, 1.0);
        }
        for &(row, factor) in shared {
            add(&mut gradient.0[row as usize], &of_shared, factor);
        }
    }

    pub fn forward(&self, game: &Game, is_good: GoodPlayers) -> Judgement {
        let (units, last) = self.layout();
        let (mut passes, mut everyone) = (Vec::with_capacity(game.players().len()), [0.0; WIDTH]);
        let (mut shared, mut from_shared) = (Vec::new(), [0.0; WIDTH]);
        training::features(game, is_good, |seat, inputs| {
            let (mut first, mut parts) = (from_shared, [0.0; WIDTH]);
            inputs.iter().for_each(|&(row, factor)| add(&mut first, &self.0[row as usize], factor));
            let Some(seat) = seat else { return (shared, from_shared) = (inputs.to_vec(), first) };
            active(&first).for_each(|unit| add(&mut parts, &self.0[units + unit], first[unit]));
            add(&mut everyone, &parts, 1.0);
            passes.push(Pass {
                seat: seat.index(),
                inputs: inputs.to_vec(),
                first,
                parts,
                second: [0.0; HALF],
                score: 0.0,
            });
        });
        let per_rival = 1.0 / (passes.len() - 1) as f32;
        for Pass { parts, second, score, .. } in &mut passes {
            for unit in 0..HALF {
                let rivals = (everyone[HALF + unit] - parts[HALF + unit]) * per_rival;
                second[unit] = (parts[unit] + rivals + self.0[last][unit]).max(0.0);
            }
            *score = dot(second, &self.0[last][HALF..]);
        }
        let top = passes.iter().map(|pass| pass.score).fold(f32::MIN, f32::max);
        let mut chances = Shares::default();
        passes.iter().for_each(|pass| chances[pass.seat] = (pass.score - top).exp());
        let total: f32 = chances.iter().sum();
        Judgement { chances: chances.map(|it| it / total), shared, passes }
    }
}

/// The units above 0, found without a branch for each.
fn active(layer: &Row) -> impl Iterator<Item = usize> + use<> {
    let mut bits = (0..WIDTH).fold(0_u64, |bits, unit| bits | u64::from(layer[unit] > 0.0) << unit);
    (0..bits.count_ones()).map(move |_| {
        let unit = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        unit
    })
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row, factor: f32) {
    for unit in 0..WIDTH {
        sums[unit] += factor * row[unit];
    }
}

/// Summed in lanes, since the compiler may not reorder one long sum to vectorize it.
#[inline(always)]
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[cfg(test)]
mod tests {
    use monopoly_core::{Action, Board, Bot, Driver, Seed, bots::training::Network};

    use super::*;

    /// The loss comes from the library's own way forward, so this also shows that the two agree.
    #[test]
    fn the_gradient_is_the_slope_of_the_librarys_loss() {
        let mut game = Game::new(&Board::classic(), 3).unwrap();
        let mut driver =
            Driver::seeded(1).seat(Bot::Investor).seat(Bot::Investor).seat(Bot::Investor);
        (0..40).for_each(|_| assert_eq!(driver.play_turn(&mut game, &mut ()), Ok(None)));
        game.act(Action::Roll, &mut ()).unwrap();

        let (model, mut gradient) = (
            Model::random(Ruleset::Classic, &mut Seed::new(1).rng(0)),
            Model::zero(Ruleset::Classic),
        );
        let (judgement, (units, last)) = (model.forward(&game, [true; _]), model.layout());
        let slopes = std::array::from_fn(|seat| judgement.chances[seat] - f32::from(seat == 1));
        model.add_gradient(&judgement, &slopes, &mut gradient);
        let loss = |row: usize, unit: usize, change: f32| {
            let mut model = model.clone();
            model.0[row][unit] += change;
            -training::judge(Network::from_bytes(&model.to_bytes()).unwrap(), &game)[1].ln()
        };
        for rows in [0..units, units..last, last..last + 1] {
            let size = |&(row, unit): &(usize, usize)| gradient.0[row][unit].abs();
            let weights = rows.flat_map(|row| (0..WIDTH).map(move |unit| (row, unit)));
            let (row, unit) = weights.max_by(|a, b| size(a).total_cmp(&size(b))).unwrap();
            let slope = (loss(row, unit, 1e-3) - loss(row, unit, -1e-3)) / 2e-3;
            assert!((slope / gradient.0[row][unit] - 1.0).abs() < 0.05, "row {row}, unit {unit}");
        }
    }
}
