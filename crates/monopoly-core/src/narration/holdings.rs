//! Words for a property, and for how a player stands.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::narrator::{Narrator, buildings};
use crate::{
    board::{BlockId, BlockType, Deed},
    game::{Game, Player},
    money::Grouped,
    ruleset::Ruleset,
    seat::Seat,
};

impl Narrator {
    /// A property's title deed, as rows of a label and a value: its price and rents, its owner,
    /// the rent that would be charged now, and its houses. It is empty for a block that is no property.
    #[must_use]
    pub fn deed(&self, game: &Game, block: BlockId) -> Vec<(String, String)> {
        let Some(deed) = game.board().deed(block) else { return Vec::new() };
        let kind = game.board().type_of(block);
        let is_built_on = matches!(kind, BlockType::Property | BlockType::Street);
        let rent_label = |index: u8| {
            if kind == BlockType::Railroad {
                format!("Rent with {} owned", index + 1)
            } else if kind == BlockType::Utility {
                format!("Times the throw, with {} owned", index + 1)
            } else if index == 0 {
                "Rent".into()
            } else {
                format!("Rent with {}", buildings(index))
            }
        };
        let row = |label: &str, amount| (label.into(), self.board.money(amount));
        let mut rows = Vec::from([row("Price", deed.price())]);
        rows.extend(self.rents(block).map(|(index, rent)| (rent_label(index), rent)));
        if kind == BlockType::Street {
            rows.insert(2, row("Rent with the whole group", 2 * deed.rents()[0]));
        }
        rows.extend(is_built_on.then(|| row("House price", deed.house_price())));
        if game.board().rules().ruleset() == Ruleset::Classic {
            rows.extend([row("Mortgage", deed.mortgage()), row("To redeem", deed.redemption())]);
        }
        let state = if game.is_mortgaged(block) { " (mortgaged)" } else { "" };
        rows.push(("Owner".into(), self.owner(game, block) + state));
        rows.push(("Rent now".into(), self.rent(game, block)));
        if is_built_on {
            let level = game.houses(block);
            rows.push((
                "Houses".into(),
                if level == Deed::HOTEL { buildings(level) } else { level.to_string() },
            ));
        }
        rows
    }

    /// Classic: a player's properties by group, then their railroads and their utilities. Each kind has
    /// a heading, such as `orange (2 of 3)`.
    #[must_use]
    pub fn properties_by_group(&self, player: &Player) -> Vec<(String, Vec<BlockId>)> {
        let board = &self.board;
        let groups = board.groups().iter().map(|group| (group.name(), group.streets));
        let of_type = |kind| board.property_set().filter(|block| board.type_of(block) == kind);
        let others = [
            ("railroads", of_type(BlockType::Railroad)),
            ("utilities", of_type(BlockType::Utility)),
        ];
        let held = groups.chain(others).filter_map(|(name, all)| {
            let owned = all.intersection(player.owned());
            let heading = format!("{name} ({} of {})", owned.len(), all.len());
            (!owned.is_empty()).then(|| (heading, owned.iter().collect()))
        });
        held.collect()
    }

    /// What stands on a property or lies on it, if anything does: `2 houses`, `a hotel` or
    /// `mortgaged`.
    #[must_use]
    pub fn property_state(&self, game: &Game, block: BlockId) -> Option<String> {
        match game.houses(block) {
            0 => game.is_mortgaged(block).then(|| "mortgaged".into()),
            level => Some(buildings(level)),
        }
    }

    /// What keeps a player from moving, if anything does: `bankrupt`, `resigned`, `in jail` or
    /// `waits 2`.
    #[must_use]
    pub fn player_state(&self, player: &Player) -> Option<String> {
        match player.turns_to_wait() {
            _ if player.has_resigned() => Some("resigned".into()),
            _ if player.is_bankrupt() => Some("bankrupt".into()),
            _ if player.is_in_jail() => Some(format!("in {}", self.board.jail_name())),
            0 => None,
            turns => Some(format!("waits {turns}")),
        }
    }

    /// The rents or multipliers of a property that can come up in a game, each with its index.
    pub(crate) fn rents(&self, block: BlockId) -> impl Iterator<Item = (u8, String)> {
        let (kind, full) = (self.board.type_of(block), self.board.rules().full_level());
        let exists =
            move |level| kind != BlockType::Street || level <= full || level == Deed::HOTEL;
        let shown = move |rent| {
            if kind == BlockType::Utility {
                Grouped(rent).to_string()
            } else {
                self.board.money(rent)
            }
        };
        let rents = (0..).zip(self.board.deed_of(block).rents());
        rents
            .filter(move |&(index, _)| exists(index))
            .map(move |(index, &rent)| (index, shown(rent)))
    }

    /// The rent that a property would earn if this player bought it now, with all that they have.
    #[must_use]
    pub fn rent_if_bought(&self, game: &Game, block: BlockId, buyer: Seat) -> String {
        let mut after = game.clone();
        let is_for_sale = game.table().unsold().iter().any(|it| it == block);
        match after.classic_mut() {
            _ if !is_for_sale || buyer.index() >= game.players().len() => self.rent(game, block),
            Some(classic) => {
                classic.set_owner(block, Some(buyer));
                self.rent(&after, block)
            }
            None => self.board.money(game.board().deed_of(block).rent(0)),
        }
    }

    /// The rent that a block charges now, such as `24`, `4 × the throw` or `none`.
    #[must_use]
    pub fn rent(&self, game: &Game, block: BlockId) -> String {
        match game.rent(block, 1) {
            0 => "none".into(),
            times if self.board.type_of(block) == BlockType::Utility => {
                format!("{} × the throw", Grouped(times))
            }
            rent => self.board.money(rent),
        }
    }

    pub(crate) fn owner(&self, game: &Game, block: BlockId) -> String {
        game.owner(block).map_or("for sale".into(), |seat| self.name(seat))
    }
}
