use alloc::{sync::Arc, vec, vec::Vec};
use core::{array, ops::Range};

use dice_core::Seed;

use super::{
    columns::Columns,
    deck::Deck,
    encoding::Encoding,
    error::{EnvironmentError, check_length},
    opponent::Opponent,
};
use crate::{
    bots::Bot,
    driver::{Dice, PlayError, PolicyRunner},
    game::{Action, EndReason, Game, Player},
    seat::{MAX_PLAYERS, Seat},
    set::Set,
};

/// How many games a reset begins, in search of one in which an agent gets to decide.
const TRIES: u32 = 1_000;

/// One game with numbered actions, a mask and flat observations. The [module](super) has an example.
///
/// Every episode ends. A game with no turn limit gets that of [`Game::bounded`], and a seat that has
/// made [`MAX_CHOICES`](Self::MAX_CHOICES) choices in one turn may only take the
/// [default action](Game::default_action) for the rest of it. Agents act only when they are asked, so
/// never [out of turn](crate::board::Rules::any_time).
#[derive(Clone, Debug)]
pub struct Environment {
    setup: Arc<Setup>,
    pub(crate) episode: Episode,
    mask: Vec<bool>,
    deck: Deck,
    /// The agent who must decide, unless the episode is over.
    seat: Option<Seat>,
}

/// All of an episode that doesn't follow from something else.
#[derive(Clone, Debug)]
pub(crate) struct Episode {
    pub game: Game,
    pub seed: Seed,
    pub dice: Dice,
    /// The seats that have had no reward yet.
    pub unrewarded: Set<Seat>,
    /// How many choices each seat has made in the current turn.
    pub choices: [u16; MAX_PLAYERS],
}

impl Episode {
    fn new(start: &Game, seed: Seed, dice: Dice) -> Self {
        Self { game: start.clone(), seed, dice, unrewarded: contenders(start), choices: [0; _] }
    }
}

/// What stays the same from one episode to the next.
#[derive(Debug)]
struct Setup {
    start: Game,
    opponents: [Option<Opponent>; MAX_PLAYERS],
    /// Whether any of those is no built-in bot.
    may_fail: bool,
    agents: Set<Seat>,
    encoding: Encoding,
}

impl Setup {
    #[inline]
    fn is_over(&self, game: &Game) -> bool {
        game.outcome().is_some() || !game.table().holdings.seats().overlaps(self.agents)
    }
}

/// What came of a step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Transition {
    /// By seat, from seat 0: 1 for winning in this step, -1 for going out or losing in it, and
    /// otherwise 0. A seat's own episode ends with its reward. At the turn limit the highest net worth
    /// wins, and if that is a draw, those who are still in get nothing.
    pub rewards: [f32; MAX_PLAYERS],
    /// Whether the episode is over for everyone: the game has ended, or every agent is out.
    pub done: bool,
    /// Whether it was the turn limit that ended it. The rewards are final even then, so a learner must add no
    /// estimate of what would have followed.
    pub truncated: bool,
}

impl Environment {
    /// The version of the numbering and of the layout. Store it with a trained model: a release that
    /// has the same version has the same actions and observations.
    pub const VERSION: u32 = 1;

    /// How many choices a seat may make freely in one turn.
    pub const MAX_CHOICES: u16 = 500;

    /// An environment whose episodes begin at this position, [reset](Self::reset) with this seed. For
    /// each seat, `bots` has the bot that plays it, or `None` for an agent.
    ///
    /// # Errors
    ///
    /// Unless `bots` has an entry for each player, and an agent gets to decide.
    pub fn new(
        start: &Game,
        bots: &[Option<Bot>],
        seed: impl Into<Seed>,
    ) -> Result<Self, EnvironmentError> {
        Self::with_opponents(
            start,
            &Vec::from_iter(bots.iter().map(|bot| bot.map(Opponent::Bot))),
            seed,
        )
    }

    /// As [`new`](Self::new), with opponents that may be your own.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new), and if an opponent fails.
    pub fn with_opponents(
        start: &Game,
        opponents: &[Option<Opponent>],
        seed: impl Into<Seed>,
    ) -> Result<Self, EnvironmentError> {
        check_length("bots", opponents.len(), start.players().len())?;
        let (start, seed) = (start.bounded(), seed.into());
        let setup = Setup {
            opponents: array::from_fn(|seat| opponents.get(seat).cloned().flatten()),
            may_fail: opponents.iter().any(|it| matches!(it, Some(Opponent::Custom(_)))),
            agents: contenders(&start).filter(|seat| opponents[seat.index()].is_none()),
            encoding: Encoding::new(&start),
            start,
        };
        let mut environment = Self {
            episode: Episode::new(&setup.start, seed, Dice::seeded(seed)),
            mask: vec![false; setup.encoding.action_count() + Columns::SPILL],
            deck: Deck::of(&setup.start),
            seat: None,
            setup: Arc::new(setup),
        };
        environment.reset(seed).map(|()| environment)
    }

    /// Begins the episode of this seed, and plays up to an agent's first decision. The dice are those of
    /// [`Dice::seeded`]. A game that is over before that decision is passed over.
    ///
    /// # Errors
    ///
    /// If a thousand games in a row are passed over, or an opponent fails. The episode is then over.
    pub fn reset(&mut self, seed: impl Into<Seed>) -> Result<(), EnvironmentError> {
        let seed = seed.into();
        let mut dice = Dice::seeded(seed);
        for _ in 0..TRIES {
            (self.episode, self.seat) = (Episode::new(&self.setup.start, seed, dice), None);
            let played = self.play_until_asked();
            self.follow_game();
            if played.is_err() || self.seat.is_some() {
                return Ok(played?);
            }
            dice = self.episode.dice.clone();
        }
        Err(EnvironmentError::NoDecision)
    }

    /// Takes the action with this number, and plays on until an agent must decide or the episode is
    /// over. It allocates nothing, unless `expert` or an opponent of your own does.
    ///
    /// # Errors
    ///
    /// If the [`mask`](Self::mask) doesn't allow the number, or an opponent fails. Then nothing changes.
    #[inline]
    pub fn step(&mut self, number: usize) -> Result<Transition, EnvironmentError> {
        let seat = self.seat.ok_or(EnvironmentError::Done)?;
        let action = self.action(number).ok_or(EnvironmentError::Illegal { number, game: None })?;
        if !self.setup.may_fail {
            return Ok(self.take(seat, action)?);
        }
        let before = self.episode.clone();
        Ok(self.take(seat, action).inspect_err(|_| self.episode = before)?)
    }

    /// The agent who must decide. It is `None` once the episode is over.
    #[must_use]
    #[inline]
    pub const fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// For each number, whether its action is legal now. Its length is the number of actions. At
    /// least one is legal until the episode is over.
    #[must_use]
    #[inline]
    pub fn mask(&self) -> &[bool] {
        &self.mask[..self.mask.len() - Columns::SPILL]
    }

    /// What a number stands for now, if the mask allows it.
    ///
    /// The numbering depends only on the rule set, the size of the board and the speed die. The first 17 numbers
    /// are always these:
    ///
    /// | numbers | actions |
    /// |---|---|
    /// | 0 to 9 | `roll`, `end`, `buy`, `build`, `pass`, `accept`, `pay`, `card`, `draw` and `bankrupt`. |
    /// | 10 | The lowest bid. |
    /// | 11 to 13 | The high bid plus 10%, 25% and 50% of the price, if that is more than the lowest. |
    /// | 14 to 16 | A counter-offer: the same trade, for more cash by 25%, 50% and 100% of the face value of all in it. |
    ///
    /// Rows follow, each with a number for every property, in the order of the board. So on a board
    /// with `P` properties, row `r` has the number `17 + r * P + p` for property `p`. The course game
    /// has two rows, `sell` and `place`. The classic game has thirteen, which makes 381 actions on the
    /// classic board:
    ///
    /// | rows | actions |
    /// |---|---|
    /// | 0 to 3 | `build`, `sell-house`, `mortgage` and `redeem`. |
    /// | 4 to 6 | An offer to buy the property from its owner, for 1, 2 and 3 times its face value. |
    /// | 7 to 9 | An offer to sell it at those prices. It goes to the rival with the most cash, of those who hold some of its kind if any do. |
    /// | 10 to 12 | An offer to buy it at those prices, paid for in part with a property of another kind, at face value. That is the last on the board which completes a kind for the rival, or else which adds to one. |
    ///
    /// A *kind* is a group of streets, the railroads or the utilities, and *face value* is the price less
    /// any mortgage. If the payer can't afford a price, the offer is for all the cash that they can spare.
    /// Mortgaged properties are left out while the two players together couldn't pay the interest on
    /// the board's dearest property twice. In answer to an offer, rows 4 to 12 are counter-offers to its
    /// proposer. While a debt is open, they are only the sales that would let the debtor pay.
    ///
    /// With the speed die, `move 1`, `move 2` and so on follow the rows, up to the board's length or 12.
    #[must_use]
    #[inline]
    pub fn action(&self, number: usize) -> Option<Action> {
        self.mask().get(number).filter(|&&legal| legal)?;
        self.setup.encoding.numbering.action(self.game(), number)
    }

    /// Writes the position as this seat sees it, by the [`layout`](Self::layout).
    ///
    /// # Errors
    ///
    /// If the game has no such seat, or the buffer's length isn't
    /// [`observation_len`](Self::observation_len).
    #[inline]
    pub fn observe(&self, seat: Seat, observation: &mut [f32]) -> Result<(), EnvironmentError> {
        self.setup.encoding.observe_own(self.game(), &self.deck, seat, observation)
    }

    /// How many numbers an observation has: 480 for four players on the classic board.
    #[must_use]
    #[inline]
    pub fn observation_len(&self) -> usize {
        self.setup.encoding.observation_len()
    }

    /// The name and the place of each part of an observation, in order.
    ///
    /// Players are listed from the observer on, in the order of play, so the observer is always the
    /// first. Properties, blocks and cards are in the order of the board. Money is a share of the price
    /// of all the properties together, which is 5,690 on the classic board. Yes is 1, and whatever
    /// doesn't apply is 0. Every number keeps to its [bounds](Encoding::bounds), so an amount counts as at most 64
    /// such units, or as twice the starting cash of all players if that is more. Nothing tells of the dice to come.
    ///
    /// | one number each | meaning |
    /// |---|---|
    /// | `decision` (14 numbers) | Which [`Decision`](crate::Decision) is due: `Roll`, `End`, `Offer`, `JustBought`, `OwnProperty`, `FreeHouse`, `Debt`, `Jail`, `Auction`, `Trade`, `Mortgaged`, `BuildingAuction`, `Site` or `PayOrDraw`. |
    /// | `amount`, `hotel` | The decision's price, debt or high bid, and whether it is about a hotel. |
    /// | `time` | The turns played, as a share of the limit. |
    /// | `throw`, `doubles`, `throws_again` | The turn's last throw divided by 12, its doubles so far, and whether the mover has a throw to come. |
    /// | `houses_left`, `hotels_left`, `pot` | The share of each that the bank has, and the money on Free Parking. |
    /// | `move`, `second_move` | Only with the speed die, and last of all: whether a move must be chosen, and whether Mr. Monopoly is yet to take the mover on. |
    /// | `counter_offers_left` | The share of its counter-offers that the open exchange has left. |
    ///
    /// | for each player | meaning |
    /// |---|---|
    /// | `playing`, `cash` | Whether they are still in, and their cash. |
    /// | `mover`, `decider`, `first_mover` | Whether it is their turn, whether they must decide, and whether a classic round begins with them. |
    /// | `waits`, `jail`, `jail_cards` | The turns that they will lose, 1 plus their failed throws if they are in jail, and their cards to leave it. |
    /// | `before_first_lap`, `offers_left` | Whether they have yet to make their first lap, where that matters, and the share of this turn's offers that they have left. |
    /// | `bidders`, `proposer` | Whether they are still in the auction, and whether they made the high bid or the open offer. |
    /// | `trade_cash`, `trade_cards` | The cash and the jail cards that they would give by the open offer. |
    /// | `owes`, `is_owed` | The open debt, at its debtor and at its creditor. |
    /// | `card_debts` | What the mover is yet to pay them for a card. It is negative if they are to pay. |
    /// | `places` | A row with a number for each block, which is 1 where they stand. |
    /// | `owners` | A row with a number for each property, which is 1 for theirs. |
    ///
    /// | for each property or card | meaning |
    /// |---|---|
    /// | `houses`, `mortgaged` | Its houses divided by 5, where a hotel is 5, and whether it is mortgaged. |
    /// | `subjects` | 1 if the decision or the offer is about it, and 0.5 if it waits to be auctioned or asked about. |
    /// | `deck` | 1 if the card can be the next of its pile, `1 / n` if it will be the `n`th, and 0 if a player holds it. |
    pub fn layout(&self) -> impl Iterator<Item = (&'static str, Range<usize>)> {
        self.setup.encoding.layout()
    }

    /// The position.
    #[must_use]
    #[inline]
    pub const fn game(&self) -> &Game {
        &self.episode.game
    }

    /// The seed of the episode. Whoever knows it can foresee the dice.
    #[must_use]
    pub const fn seed(&self) -> Seed {
        self.episode.seed
    }

    /// Its numbers and observations, with their bounds.
    #[must_use]
    #[inline]
    pub fn encoding(&self) -> &Encoding {
        &self.setup.encoding
    }

    /// Goes on with a stored episode, which must wait for an agent or be over.
    #[cfg(feature = "serde")]
    pub(crate) fn take_up(&mut self, episode: Episode) -> Result<(), EnvironmentError> {
        let (game, agents) = (&episode.game, self.setup.agents);
        let seat = game.due().map(|(seat, _)| seat).filter(|&seat| agents.contains(seat));
        let seats: Set<Seat> = game.players().iter().map(Player::seat).collect();
        if game.players().len() != self.game().players().len()
            || !episode.unrewarded.is_subset(seats)
            || (seat.is_none() && !self.setup.is_over(game))
        {
            return Err(EnvironmentError::OtherTable);
        }
        (self.episode, self.seat) = (episode, seat);
        self.follow_game();
        Ok(())
    }

    #[inline(always)]
    fn take(&mut self, seat: Seat, action: Action) -> Result<Transition, PlayError> {
        let Episode { game, choices, .. } = &mut self.episode;
        let turn = game.turns_played();
        game.act(action, &mut ())?;
        choices[seat.slot()] = choices[seat.slot()].saturating_add(1);
        self.play_until_asked()?;
        if self.game().turns_played() != turn {
            self.episode.choices = [0; _];
        }
        self.follow_game();
        Ok(self.reward())
    }

    #[inline(always)]
    fn play_until_asked(&mut self) -> Result<(), PlayError> {
        let Episode { game, dice, .. } = &mut self.episode;
        self.seat = loop {
            game.resolve_from(dice, &mut ())?;
            if self.setup.is_over(game) {
                break None;
            }
            let seat = game.decider();
            let Some(mut opponent) = self.setup.opponents[seat.slot()].as_ref() else {
                break Some(seat);
            };
            PolicyRunner::new(&mut opponent, dice, &mut ()).play(game, Set::EMPTY)?;
        };
        Ok(())
    }

    /// Brings the mask and the deck up to date.
    #[inline(always)]
    fn follow_game(&mut self) {
        self.deck.follow(&self.episode.game);
        let Some(seat) = self.seat else { return self.mask.fill(false) };
        let (Episode { game, choices, .. }, numbering) =
            (&self.episode, &self.setup.encoding.numbering);
        numbering.write_mask(game, &mut self.mask);
        if choices[seat.slot()] >= Self::MAX_CHOICES {
            for (number, legal) in self.mask.iter_mut().enumerate() {
                *legal = *legal && numbering.action(game, number) == game.default_action();
            }
        }
    }

    #[inline]
    fn reward(&mut self) -> Transition {
        let Episode { game, unrewarded, .. } = &mut self.episode;
        let (outcome, mut rewards) = (game.outcome(), [0.0; _]);
        let mut losers = unrewarded.difference(game.table().holdings.seats());
        if outcome.is_none() && losers.is_empty() {
            return Transition { rewards: [0.0; _], done: false, truncated: false };
        }
        if let Some(winner) = outcome.and_then(|outcome| outcome.winner) {
            (rewards[winner.slot()], losers) = (1.0, unrewarded.without(winner));
        }
        losers.iter().for_each(|seat| rewards[seat.slot()] = -1.0);
        *unrewarded = unrewarded.difference(losers);
        let truncated = outcome.is_some_and(|outcome| outcome.reason == EndReason::TurnLimit);
        Transition { rewards, done: self.seat.is_none(), truncated }
    }
}

fn contenders(game: &Game) -> Set<Seat> {
    game.table().holdings.contenders().map(Player::seat).collect()
}
