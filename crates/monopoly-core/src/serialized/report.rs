use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    board::BlockId,
    game::Game,
    simulation::{
        Completions, GroupCounts, PropertyTotals, Rate, Report, Tally, bucket_range, merge_ranges,
    },
};

/// Fields marked `skip_deserializing` follow from the others. The last optional ones are the
/// classic game's.
#[derive(Serialize, Deserialize)]
struct ReportData {
    games: u64,
    seed: Rounded,
    turns: u64,
    #[serde(skip_deserializing)]
    mean_turns: f64,
    at_turn_limit: u64,
    draws: Option<u64>,
    seat_wins: Vec<u64>,
    #[serde(skip_deserializing)]
    seat_ci95: Vec<(f64, f64)>,
    players: Vec<PlayerData>,
    #[serde(skip_deserializing)]
    turn_quantiles: Quantiles,
    turn_histogram: Vec<(u64, u64)>,
    properties: Vec<PropertyData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    groups: Option<Vec<GroupData>>,
    /// Older reports lack it, and did count them.
    #[serde(skip_serializing_if = "Option::is_none")]
    counts_inherited_groups: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    totals: Option<ClassicCounts<u64>>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    per_game: Option<ClassicCounts<f64>>,
    game_ranges: Vec<(Rounded, Rounded)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<ExactData>,
    seats_rotated: bool,
    start: Game,
}

/// A whole number, or what a reader with only doubles has made of a large one.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged, expecting = "a whole number from 0 to 2^64 - 1")]
enum Rounded {
    Whole(u64),
    Double(f64),
}

/// The seed and the games' numbers again as text, which is written only if a double would round
/// one of them.
#[derive(Serialize, Deserialize)]
struct ExactData {
    seed: String,
    game_ranges: Vec<(String, String)>,
}

impl Rounded {
    /// The exact number, if it has no text or agrees with it.
    fn exact(self, text: Option<&String>) -> Option<u64> {
        let exact = text.map(|text| text.parse::<u64>().ok());
        match self {
            Self::Whole(number) => {
                exact.map_or(Some(number), |it| it.filter(|&it| it as f64 == number as f64))
            }
            // Parsing a double from JSON may be off in its last place.
            Self::Double(number) => {
                exact?.filter(|&it| (it as f64 - number).abs() <= 2.0 * f64::EPSILON * number)
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
struct PlayerData {
    policy: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    revision: Option<u32>,
    wins: u64,
    #[serde(skip_deserializing)]
    win_rate: f64,
    #[serde(skip_deserializing)]
    ci95: (f64, f64),
}

#[derive(Default, Serialize)]
struct Quantiles {
    min: u64,
    p5: u64,
    p25: u64,
    median: u64,
    p75: u64,
    p95: u64,
    max: u64,
}

#[derive(Serialize, Deserialize)]
struct PropertyData {
    id: BlockId,
    name: String,
    bought: u64,
    spent: i128,
    rent: i128,
}

#[derive(Serialize, Deserialize)]
struct GroupData {
    name: String,
    completed: u64,
    first_owner_wins: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct ClassicCounts<T> {
    trades: T,
    auctions: T,
    hotels: T,
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lengths = self.lengths();
        let [min, p5, p25, median, p75, p95, max] =
            [0.0, 0.05, 0.25, 0.5, 0.75, 0.95, 1.0].map(|share| lengths.quantile(share));
        let players =
            self.players().zip(self.tally.revisions).map(|((name, wins), revision)| PlayerData {
                policy: name.into(),
                revision,
                wins: wins.count(),
                win_rate: wins.share(),
                ci95: wins.ci95(),
            });
        let properties = self.properties().map(|property| PropertyData {
            id: property.block,
            name: self.start.board().name_of(property.block).into(),
            bought: property.bought,
            spent: property.spent,
            rent: property.rent,
        });
        let groups = self.groups().map(|it| GroupData {
            name: it.group.name().into(),
            completed: it.completed.count(),
            first_owner_wins: it.first_owner_wins.map_or(0, Rate::count),
        });
        let totals = self.start.classic().map(|_| ClassicCounts {
            trades: self.trades(),
            auctions: self.auctions(),
            hotels: self.hotels(),
        });
        let mean = |total| total as f64 / self.games() as f64;
        let ranges = || self.ranges.iter().map(|range| (*range.start(), *range.end()));
        let is_large =
            ranges().map(|(_, last)| last).chain([self.seed]).any(|number| number >= 1 << 53);
        let data = ReportData {
            games: self.games(),
            seed: Rounded::Whole(self.seed),
            turns: lengths.total(),
            mean_turns: lengths.mean(),
            at_turn_limit: self.at_turn_limit().count(),
            draws: Some(self.draws().count()),
            seat_wins: self.seats().map(Rate::count).collect(),
            seat_ci95: self.seats().map(Rate::ci95).collect(),
            players: players.collect(),
            turn_quantiles: Quantiles { min, p5, p25, median, p75, p95, max },
            turn_histogram: lengths.histogram().collect(),
            properties: properties.collect(),
            groups: totals
                .filter(|_| self.groups != GroupCounts::LeftOut)
                .map(|_| groups.collect()),
            counts_inherited_groups: totals.map(|_| self.counts_inherited_groups()),
            totals,
            per_game: totals.map(|it| ClassicCounts {
                trades: mean(it.trades),
                auctions: mean(it.auctions),
                hotels: mean(it.hotels),
            }),
            game_ranges: ranges()
                .map(|(first, last)| (Rounded::Whole(first), Rounded::Whole(last)))
                .collect(),
            exact: is_large.then(|| ExactData {
                seed: self.seed.to_string(),
                game_ranges: ranges()
                    .map(|(first, last)| (first.to_string(), last.to_string()))
                    .collect(),
            }),
            seats_rotated: self.rotated,
            start: self.start.clone(),
        };
        data.serialize(serializer)
    }
}

/// Refuses a report whose counts don't add up.
impl<'de> Deserialize<'de> for Report {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let data = ReportData::deserialize(deserializer)?;
        let misfit = |key| Error::custom(format_args!("{key} doesn't fit the rest of the report"));
        let seed = data
            .seed
            .exact(data.exact.as_ref().map(|it| &it.seed))
            .ok_or_else(|| misfit("seed"))?;
        let ranges = data.ranges().ok_or_else(|| misfit("game_ranges"))?;
        if let Some(key) = data.contradicting_key(&ranges) {
            return Err(misfit(key));
        }
        let mut tally = Tally::new();
        for (index, (player, &seat_wins)) in data.players.iter().zip(&data.seat_wins).enumerate() {
            (tally.entry_wins[index], tally.seat_wins[index]) = (player.wins, seat_wins);
            tally.revisions[index] = player.revision;
        }
        (tally.at_turn_limit, tally.lengths.turns) = (data.at_turn_limit, data.turns);
        data.turn_histogram.iter().for_each(|&(turns, games)| tally.lengths.count(turns, games));
        for &PropertyData { id, bought, spent, rent, .. } in &data.properties {
            tally.properties[id.slot()] = PropertyTotals { bought, spent, rent };
        }
        for (group, counts) in data.start.board().groups().iter().zip(data.groups.iter().flatten())
        {
            tally.groups[group.first().slot()] =
                Completions { games: counts.completed, wins: counts.first_owner_wins };
        }
        if let Some(ClassicCounts { trades, auctions, hotels }) = data.totals {
            (tally.trades, tally.auctions, tally.hotels) = (trades, auctions, hotels);
        }
        let groups = match (data.totals, &data.groups, data.counts_inherited_groups) {
            (None, ..) | (_, Some(_), Some(false)) => GroupCounts::InPlay,
            (_, Some(_), _) => GroupCounts::WithInherited,
            (_, None, _) => GroupCounts::LeftOut,
        };
        Ok(Self {
            groups,
            start: data.start,
            names: data.players.into_iter().map(|player| player.policy).collect(),
            seed,
            rotated: data.seats_rotated,
            ranges: merge_ranges(ranges).map_err(Error::custom)?,
            tally,
        })
    }
}

impl ReportData {
    fn ranges(&self) -> Option<Vec<RangeInclusive<u64>>> {
        let exact = |index| self.exact.as_ref().and_then(|it| it.game_ranges.get(index));
        let range = |(index, &(first, last)): (usize, &(Rounded, Rounded))| {
            let texts: Option<&(String, String)> = exact(index);
            Some(first.exact(texts.map(|it| &it.0))?..=last.exact(texts.map(|it| &it.1))?)
        };
        self.game_ranges.iter().enumerate().map(range).collect()
    }

    /// The first key that contradicts the others.
    fn contradicting_key(&self, ranges: &[RangeInclusive<u64>]) -> Option<&'static str> {
        let (games, seats) = (Some(self.games), self.start.players().len());
        let sizes =
            ranges.iter().map(|range| range.end().checked_sub(*range.start())?.checked_add(1));
        let wins = total(self.seat_wins.iter().copied().map(Some));
        let player_wins = total(self.players.iter().map(|player| Some(player.wins)));
        let properties = self.properties.iter().map(|property| property.id);
        let draws = wins.and_then(|wins| self.games.checked_sub(wins));
        let same_seats =
            self.players.iter().map(|player| player.wins).eq(self.seat_wins.iter().copied());
        let ends_early = self.start.board().rules().bankruptcies_to_end() != 0;
        let most_draws = if ends_early { self.games } else { self.at_turn_limit };
        let checks = [
            ("games", self.games != 0),
            ("game_ranges", total(sizes) == games),
            ("turn_histogram", self.histogram_fits()),
            ("turns", self.turns_fit()),
            ("at_turn_limit", self.at_turn_limit <= self.games_as_long_as_the_limit()),
            ("seat_wins", self.seat_wins.len() == seats && draws.is_some()),
            ("draws", self.draws.or(draws) == draws && draws <= Some(most_draws)),
            (
                "players",
                self.players.len() == seats
                    && player_wins == wins
                    && (self.seats_rotated || same_seats),
            ),
            (
                "properties",
                properties.eq(self.start.board().properties())
                    && self.properties.iter().all(|it| it.spent >= 0 && it.rent >= 0),
            ),
            ("groups", self.groups_fit()),
            ("totals", self.totals.is_some() == self.start.classic().is_some()),
        ];
        checks.into_iter().find(|(_, fits)| !fits).map(|(key, _)| key)
    }

    /// The turns from the start to the limit. Every simulation has one, unless its game was over.
    fn turns_to_limit(&self) -> u64 {
        let limit =
            self.start.board().rules().turn_limit().filter(|_| self.start.outcome().is_none());
        limit.map_or(0, |limit| limit.saturating_sub(self.start.turns_played()))
    }

    /// The most turns that a game can take.
    fn longest(&self) -> u64 {
        let finishes_round = self.start.board().rules().equal_turns();
        self.turns_to_limit() + u64::from(finishes_round) * (self.start.players().len() as u64 - 1)
    }

    fn games_as_long_as_the_limit(&self) -> u64 {
        let long = self
            .turn_histogram
            .iter()
            .filter(|(turns, _)| bucket_range(*turns).1 >= self.turns_to_limit());
        long.fold(0, |all, &(_, games)| all.saturating_add(games))
    }

    fn histogram_fits(&self) -> bool {
        self.turn_histogram.is_sorted_by(|a, b| a.0 < b.0)
            && self
                .turn_histogram
                .iter()
                .all(|&(turns, games)| turns <= self.longest() && games != 0)
            && total(self.turn_histogram.iter().map(|&(_, games)| Some(games))) == Some(self.games)
    }

    fn turns_fit(&self) -> bool {
        let sum = |end: fn((u64, u64)) -> u64| {
            let products = self
                .turn_histogram
                .iter()
                .map(|&(turns, games)| u128::from(end(bucket_range(turns))) * u128::from(games));
            products.fold(0, u128::saturating_add)
        };
        (sum(|ends| ends.0)..=sum(|ends| ends.1)).contains(&self.turns.into())
    }

    fn groups_fit(&self) -> bool {
        let Some(groups) = &self.groups else {
            return self.counts_inherited_groups.is_some() || self.start.classic().is_none();
        };
        groups.len() == self.start.board().groups().len()
            && groups
                .iter()
                .all(|it| it.first_owner_wins <= it.completed && it.completed <= self.games)
    }
}

fn total(mut counts: impl Iterator<Item = Option<u64>>) -> Option<u64> {
    counts.try_fold(0_u64, |sum, count| sum.checked_add(count?))
}
