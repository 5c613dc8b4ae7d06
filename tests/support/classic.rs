//! Classic positions, played by typed lines.

use std::sync::LazyLock;

use monopoly_core::{
    Action, BlockId, Board, ChanceOutcome, Die, Game, Money, Seat, Status,
    board::BoardBuilder,
    game::{PositionBuilder, Refusal},
};

use super::scene::{Scene, scene};

pub const BROWN: [u8; 2] = [1, 3];
pub const LIGHT_BLUE: [u8; 3] = [6, 8, 9];
pub const ORANGE: [u8; 3] = [16, 18, 19];
pub const DARK_BLUE: [u8; 2] = [37, 39];

/// Built once, since its landing odds take longer than most tests.
static CLASSIC: LazyLock<Board> = LazyLock::new(Board::classic);

pub fn table(players: usize) -> PositionBuilder {
    Game::builder(&CLASSIC, players)
}

/// A table with one house rule, or another change to the board.
pub fn table_with(
    players: usize,
    edit: impl FnOnce(BoardBuilder) -> BoardBuilder,
) -> PositionBuilder {
    Game::builder(&edit(CLASSIC.edit()).build().unwrap(), players)
}

/// The classic board with some settings, as in `any_time=true least_bid=10`.
pub fn board_under(settings: &str) -> Board {
    let settings = settings.split_whitespace().map(|setting| setting.split_once('=').unwrap());
    settings.fold(CLASSIC.edit(), |board, (key, value)| board.rule(key, value)).build().unwrap()
}

pub fn under(settings: &str, players: usize) -> PositionBuilder {
    Game::builder(&board_under(settings), players)
}

/// A new game, which may begin with a throw or a deal.
pub fn new_game(settings: &str, players: usize) -> Scene {
    Scene { game: Game::new(&board_under(settings), players).unwrap(), events: Vec::new() }
}

/// Shorthand for setting up, with plain ids.
pub trait Setup: Sized {
    fn built(self, seat: Seat, blocks: &[u8], levels: &[u8]) -> Self;
    fn pawned(self, seat: Seat, blocks: &[u8]) -> Self;
    fn at(self, seat: Seat, block: u8) -> Self;
    fn play(self, lines: &str) -> Scene;

    fn owns(self, seat: Seat, blocks: &[u8]) -> Self {
        self.built(seat, blocks, &vec![0; blocks.len()])
    }
}

impl Setup for PositionBuilder {
    fn built(self, seat: Seat, blocks: &[u8], levels: &[u8]) -> Self {
        assert_eq!(blocks.len(), levels.len());
        blocks
            .iter()
            .zip(levels)
            .fold(self, |it, (&id, &level)| it.property(seat, BlockId(id), level))
    }

    fn pawned(self, seat: Seat, blocks: &[u8]) -> Self {
        blocks.iter().fold(self.owns(seat, blocks), |it, &id| it.mortgaged(BlockId(id)))
    }

    fn at(self, seat: Seat, block: u8) -> Self {
        self.place(seat, BlockId(block))
    }

    #[track_caller]
    fn play(self, lines: &str) -> Scene {
        scene(self).play(lines)
    }
}

impl Scene {
    /// Plays steps with `; ` between them: typed actions, `3+4` for a throw (with its `roll`, if
    /// one is due), `3+4+bus`, `3+4+mr` or `3+4+1` with the speed die, a card's name, `deal 5`, and `as 1 mortgage 5` for an action of any seat. The events
    /// are those of the last step.
    #[track_caller]
    pub fn play(mut self, lines: &str) -> Self {
        for line in lines.split("; ").filter(|line| !line.is_empty()) {
            self = match line.split_once('+') {
                Some((a, b)) => {
                    let (b, speed) = b.split_once('+').map_or((b, None), |(b, it)| (b, Some(it)));
                    let [a, b] = [a, b].map(|face| Die::new(face.parse().unwrap()).unwrap());
                    if let Status::Decision(..) = self.game.status() {
                        self = self.act(Action::Roll);
                    }
                    let thrown = self.chance(ChanceOutcome::Dice(a, b));
                    match speed {
                        None => thrown,
                        Some("bus") => thrown.die(4),
                        Some("mr") => thrown.die(5),
                        Some(number) => thrown.die(number.parse().unwrap()),
                    }
                }
                None if line.starts_with(char::is_uppercase) => self.card(line),
                None if let Some(block) = line.strip_prefix("deal ") => {
                    self.chance(ChanceOutcome::Deed(BlockId(block.parse().unwrap())))
                }
                None => {
                    let (seat, action) = self.parse_for(line);
                    self.events.clear();
                    self.game.act_for(seat, action, &mut self.events).unwrap();
                    self
                }
            };
        }
        self
    }

    #[track_caller]
    pub fn parse(&self, line: &str) -> Action {
        Action::parse(line, self.game.board()).unwrap()
    }

    #[track_caller]
    pub fn refusal(&self, line: &str) -> Refusal {
        let (seat, action) = self.parse_for(line);
        self.game.check_for(seat, action).unwrap_err()
    }

    #[track_caller]
    fn parse_for(&self, line: &str) -> (Seat, Action) {
        match (line.strip_prefix("as ").and_then(|rest| rest.split_once(' ')), self.game.status()) {
            (Some((seat, action)), _) => (Seat(seat.parse().unwrap()), self.parse(action)),
            (None, Status::Decision(seat, _)) => (seat, self.parse(line)),
            (None, _) => (self.game.turn_of(), self.parse(line)),
        }
    }

    /// Who must decide what, as in `B auction`.
    pub fn due(&self) -> String {
        let Status::Decision(seat, decision) = self.game.status() else { return "none".into() };
        let kind = format!("{decision:?}").to_lowercase();
        format!("{} {}", char::from(b'A' + seat.0), kind.split(' ').next().unwrap())
    }

    pub fn listed(&self) -> String {
        self.legal().iter().map(Action::to_string).collect::<Vec<_>>().join("; ")
    }

    pub fn purses(&self) -> Vec<Money> {
        self.game.players().iter().map(|player| player.cash()).collect()
    }

    pub fn levels(&self, blocks: &[u8]) -> Vec<u8> {
        blocks.iter().map(|&id| self.game.houses(BlockId(id))).collect()
    }

    pub fn owner(&self, block: u8) -> Option<Seat> {
        self.game.owner(BlockId(block))
    }

    pub fn stock(&self) -> (u32, u32) {
        (self.game.houses_left(), self.game.hotels_left())
    }

    #[track_caller]
    pub fn assert_told(&self, events: &str) {
        assert_eq!(self.told().join("; "), events);
    }

    /// The action is refused, in words that hold these.
    #[track_caller]
    pub fn assert_refuses(&self, line: &str, words: &str) {
        let narrator = monopoly_core::Narrator::new(self.game.board(), ["A", "B", "C"]);
        super::assert_has(narrator.refuse(self.refusal(line)), &[words]);
    }
}
