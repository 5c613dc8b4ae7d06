//! How soon the game may end, and where each player stands among the others.

use super::{inputs::Inputs, prospects::Prospects};
use crate::{
    game::Table,
    seat::{MAX_PLAYERS, Seat},
};

/// A turn limit further off than this many rounds is as good as none.
const FAR_LIMIT: f32 = 127.0;
/// Net worth is projected for this many rounds at most.
const HORIZON: f32 = 24.0;

/// How soon net worth may decide the game.
pub struct Ending {
    rounds_left: f32,
    /// From 0 for a far turn limit to 1 at the limit.
    pub nearness: f32,
    /// The bankruptcies that will end the game with several players still in, or else 0.
    pub bankruptcies_left: usize,
}

impl Ending {
    #[inline]
    pub fn of(table: &Table) -> Self {
        let (board, holdings) = (&table.board, &table.holdings);
        let (players, left) = (holdings.players().len(), holdings.seats_left());
        let turns_left = board.last_turn().saturating_sub(table.turns_played);
        let rounds_left = (turns_left.min(1 << 16) as f32 / left as f32).min(FAR_LIMIT);
        let to_end = board.rules().bankruptcies_to_end() as usize;
        let bankruptcies_left =
            if to_end + 1 < players { to_end.saturating_sub(players - left) } else { 0 };
        let nearness = 1.0 - Inputs::doublings(rounds_left) / Inputs::doublings(FAR_LIMIT);
        Self { rounds_left, nearness, bankruptcies_left }
    }

    /// The rounds for which net worth is projected.
    #[inline]
    pub const fn horizon(&self) -> f32 {
        self.rounds_left.min(HORIZON)
    }
}

/// The two highest of some figure.
struct Leaders([f32; 2]);

impl Leaders {
    const NONE: Self = Self([f32::MIN; 2]);

    #[inline]
    const fn add(&mut self, figure: f32) {
        let [first, second] = self.0;
        self.0 = [first.max(figure), second.max(first.min(figure))];
    }

    /// How far one of the figures is above the best of the others.
    #[inline]
    fn lead_of(&self, mine: f32) -> f32 {
        let [first, second] = self.0;
        mine - if mine < first { first } else { second }
    }
}

/// Sums over all players, and the best among them.
pub struct Everyone {
    pub players: f32,
    pub income: f32,
    pub growth: f32,
    net_worth: f32,
    /// What the bank pays for a throw.
    bank: f32,
    /// By seat, the net worth to expect at the turn limit or the horizon.
    projected: [f32; MAX_PLAYERS],
    richest: Leaders,
    /// How far luck may move the gap between two of those.
    spread: f32,
    /// By the income that they would have with no mortgage.
    best_paid: Leaders,
}

impl Everyone {
    /// Net worth is projected for this many throws of each player.
    #[inline]
    pub fn of(table: &Table, all: &[Prospects; MAX_PLAYERS], bank: f32, throws: f32) -> Self {
        let seats = table.holdings.seats();
        let total = |figure: fn(&Prospects) -> f32| -> f32 {
            seats.iter().map(|seat| figure(&all[seat.slot()])).sum()
        };
        let mut everyone = Self {
            players: seats.len() as f32,
            income: total(|it| it.income),
            growth: total(|it| it.growth),
            net_worth: total(|it| it.net_worth),
            bank,
            projected: [0.0; _],
            richest: Leaders::NONE,
            spread: libm::sqrtf(100.0 + throws * (5_000.0 + 4.0 * total(|it| it.rent_squared))),
            best_paid: Leaders::NONE,
        };
        for seat in seats.iter().map(Seat::slot) {
            everyone.projected[seat] = all[seat].net_worth + throws * everyone.drift(&all[seat]);
            everyone.richest.add(everyone.projected[seat]);
            everyone.best_paid.add(all[seat].income + all[seat].idle_income);
        }
        everyone
    }

    /// What a player gains, on average, while everyone throws once.
    #[inline]
    pub fn drift(&self, mine: &Prospects) -> f32 {
        self.bank + self.players * mine.income - self.income
    }

    /// A player's net worth, as a multiple of the mean.
    #[inline]
    pub fn wealth(&self, mine: &Prospects) -> f32 {
        self.players * mine.net_worth / self.net_worth.max(1.0)
    }

    /// The features of a player's lead over the best rival: in income, which settles a game that no
    /// one can win outright, and in projected net worth, with rows for each way that a game can end.
    #[inline(always)]
    pub fn describe_lead(
        &self,
        inputs: &mut Inputs<'_>,
        seat: Seat,
        mine: &Prospects,
        ending: &Ending,
    ) {
        inputs.signed_log_scale(self.best_paid.lead_of(mine.income + mine.idle_income), 1.5, 6);
        let lead = self.richest.lead_of(self.projected[seat.slot()]) / self.spread;
        let weights =
            [1.0 - ending.nearness, ending.nearness, f32::from(ending.bankruptcies_left != 0)];
        for weight in weights {
            inputs.weighted(weight, |inputs| inputs.signed_log_scale(lead, 0.25, 5));
        }
    }
}
