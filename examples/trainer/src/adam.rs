//! The Adam optimizer (Kingma and Ba, 2015), with decoupled weight decay.

use monopoly_core::Ruleset;

use crate::model::Model;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
/// Keeps the steps of rare features small. Gradients are sums over a batch.
const EPSILON: f32 = 1e-3;
/// Brings the weights of features that never occur to 0.
const WEIGHT_DECAY: f32 = 0.01;
/// Smaller numbers are taken as 0, since subnormal ones are very slow to compute with.
const TINY: f32 = 1e-20;

pub struct Adam {
    means: Model,
    squares: Model,
    /// How much of the squares is still their starting 0.
    unfilled: f32,
}

impl Adam {
    pub fn new(ruleset: Ruleset) -> Self {
        Self { means: Model::zero(ruleset), squares: Model::zero(ruleset), unfilled: 1.0 }
    }

    /// Moves the weights against the gradient, and clears it.
    pub fn step(&mut self, model: &mut Model, gradient: &mut Model, learning_rate: f32) {
        self.unfilled *= SQUARE_DECAY;
        let rate = learning_rate * (1.0 - self.unfilled).sqrt();
        let flushed = |number: f32| if number.abs() < TINY { 0.0 } else { number };
        let moments = self.means.numbers().iter_mut().zip(self.squares.numbers());
        for ((weight, slope), (mean, square)) in
            model.numbers().iter_mut().zip(gradient.numbers()).zip(moments)
        {
            *mean = flushed(MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * *slope);
            *square = flushed(SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * *slope * *slope);
            *weight -= rate * (*mean / (square.sqrt() + EPSILON) + WEIGHT_DECAY * *weight);
            *slope = 0.0;
        }
    }
}
