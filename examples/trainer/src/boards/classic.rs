//! The classic boards and rules that are learned from.

use monopoly_core::{
    Block, BlockId, Board, Preset,
    board::{BlockType, BoardBuilder, Effect, FortuneCard, Pile},
};
use rand::{Rng, RngExt, seq::SliceRandom};

use super::{amount, factor};

/// The rents of a typical street, as multiples of its bare rent.
const RENT_STEPS: [f64; 6] = [1.0, 5.0, 14.0, 38.0, 50.0, 62.0];

/// The classic board, under the default rules and under each preset.
pub fn built_in() -> Vec<Board> {
    let with = |&preset| Board::classic().with_preset(preset).expect("it is a classic board");
    [Board::classic()].into_iter().chain(Preset::ALL.iter().map(with)).collect()
}

pub fn generated(rng: &mut impl Rng) -> Board {
    loop {
        let blocks = blocks(rng);
        let deck = deck(&blocks, rng);
        let Ok(board) = BoardBuilder::classic(blocks).deck(deck).build() else { continue };
        let preset = Preset::ALL.get(rng.random_range(0..3 * Preset::ALL.len()));
        let board = preset.map_or(Ok(board.clone()), |&preset| board.with_preset(preset));
        if let Ok(board) = board.and_then(|board| house_rules(&board, rng).build()) {
            return board;
        }
    }
}

fn blocks(rng: &mut impl Rng) -> Vec<Block> {
    let groups =
        [1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 8, 8, 9, 10, 11, 12, 14][rng.random_range(0..18)];
    let mut blocks = streets(groups, rng);
    let mut others = Vec::new();
    let (price, rent) = (200.0 * factor(rng, 1.0), 25.0 * factor(rng, 1.5));
    let railroads = rng.random_range(0..=(2 + groups / 2).min(6));
    let rents: Vec<_> = (0..railroads.min(4)).map(|more| amount(rent) << more).collect();
    others.extend((0..railroads).map(|_| Block::railroad("Railroad", amount(price), &rents)));
    let times = factor(rng, 1.5);
    let multipliers = [amount(4.0 * times), amount(10.0 * times)];
    others.extend((0..rng.random_range(0..=3)).map(|_| Block::utility("Works", 150, &multipliers)));
    for _ in 0..rng.random_range(0..=1 + groups / 4) {
        others.push(Block::tax("Tax", amount(140.0 * factor(rng, 2.0))));
    }
    for pile in [Pile::Chance, Pile::Chest] {
        let count = rng.random_range(0..=1 + groups / 3);
        others.extend((0..count).map(|_| Block::fortune_from("Card", pile)));
    }
    others.extend((0..rng.random_range(0..=2)).map(|_| Block::parking("Parking")));
    if rng.random_bool(0.9) {
        others.extend([Block::jail("Jail"), Block::go_to_jail("Go to Jail")]);
    }
    if rng.random_bool(0.1) {
        blocks.shuffle(rng);
    }
    for other in others {
        blocks.insert(rng.random_range(0..=blocks.len()), other);
    }
    blocks.insert(0, Block::start("Start"));
    blocks
}

fn streets(groups: usize, rng: &mut impl Rng) -> Vec<Block> {
    let (rent, house, steepness) =
        (0.08 * factor(rng, 2.0), 0.6 * factor(rng, 1.6), factor(rng, 0.3));
    let (spread, unevenness) = (rng.random_range(0.3..0.9), rng.random_range(0.2..1.2));
    let mut streets = Vec::new();
    for group in 0..groups {
        let rank = (2 * group + 1) as f64 / groups as f64 - 1.0;
        let price = 210.0 * (1.0 + spread * rank) * factor(rng, 0.3);
        let bare = price * rent * factor(rng, unevenness);
        let house = amount(price * house * factor(rng, unevenness));
        for _ in
            0..[1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 5][rng.random_range(0..20)]
        {
            let own = factor(rng, 0.2);
            let rents = RENT_STEPS.map(|times| amount(bare * own * times.powf(steepness)));
            let name = format!("Group {group}");
            streets.push(Block::street("Street", &name, amount(price * own), &rents, house));
        }
    }
    streets
}

/// Most of the classic cards, with destinations that this board has.
fn deck(blocks: &[Block], rng: &mut impl Rng) -> Vec<FortuneCard> {
    let has = |kind| blocks.iter().any(|block| block.block_type() == kind);
    let adapted = |card: &FortuneCard| {
        let effect = match card.effect() {
            Effect::Advance(to) => Effect::Advance(BlockId((to.index() * blocks.len() / 40) as u8)),
            Effect::NearestRailroad(_) if !has(BlockType::Railroad) => return None,
            Effect::NearestUtility(_) if !has(BlockType::Utility) => return None,
            Effect::GoToJail | Effect::JailFree if !has(BlockType::Jail) => return None,
            effect => effect,
        };
        Some(FortuneCard::in_pile(card.pile()?, card.name(), effect))
    };
    let share = rng.random_range(0.5..1.0);
    Board::classic().deck().iter().filter_map(adapted).filter(|_| rng.random_bool(share)).collect()
}

fn house_rules<R: Rng>(board: &Board, rng: &mut R) -> BoardBuilder {
    let changes: [fn(BoardBuilder, &mut R) -> BoardBuilder; _] = [
        |it, _| it.trade_offers(0),
        |it, _| it.auctions(false),
        |it, rng| it.parking_pot(true).pot_seed([0, 0, 100, 500][rng.random_range(0..4)]),
        |it, _| it.double_salary(true),
        |it, _| it.rent_in_jail(false),
        |it, _| it.speed_die(true),
        |it, _| it.lap_before_buying(true),
        |it, _| it.hotel_after(3),
        |it, _| it.equal_turns(true),
        |it, rng| it.jail_fine(amount(80.0 * factor(rng, 3.5))),
        |it, rng| it.houses(rng.random_range(0..48)),
        |it, rng| it.houses(rng.random_range(32..=256)).hotels(64),
        |it, rng| it.hotels(rng.random_range(0..4)),
        |it, rng| it.dealt_deeds(rng.random_range(1..=4)),
        |it, rng| it.bankruptcies_to_end(rng.random_range(1..=3)),
        |it, rng| it.jail_throws(rng.random_range(1..=2)),
        |it, rng| it.snake_eyes(rng.random_range(100..=1_000)),
        |it, rng| it.counter_offers(rng.random_range(0..=3)),
    ];
    let size = board.blocks().len() as f64 / 40.0;
    let salary = if rng.random_bool(0.02) { 0 } else { amount(200.0 * size * factor(rng, 2.0)) };
    let builder = board.edit().salary(salary).start_cash(amount(1_500.0 * factor(rng, 2.0)));
    changes
        .into_iter()
        .fold(builder, |it, change| if rng.random_bool(0.09) { change(it, rng) } else { it })
}
