use dice_core::Die;

use super::{
    causes::{Arrest, Reason, Release},
    outcome::Outcome,
    speed_face::SpeedFace,
    status::Purpose,
    trade::Trade,
};
use crate::{
    board::{BlockId, CardId},
    money::Money,
    seat::Seat,
    table_rule::TableRule,
};

/// Something that happened.
///
/// At any moment, the events so far tell all that is on the table: cash, places, owners, buildings,
/// mortgages, jail and cards. They don't tell which question is open:
/// [`Game::status`](crate::Game::status) does.
///
/// A [`Narrator`](crate::Narrator) words them for people. With the `serde` feature,
/// `event.record(&board)` serializes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A turn began. Told just before the first thing that happens in it.
    #[non_exhaustive]
    TurnStarted {
        /// Which turn of the game, from 1.
        turn: u64,
        /// Whose.
        player: Seat,
    },
    /// Course: a turn was lost to waiting.
    #[non_exhaustive]
    Waited {
        /// Who waited.
        player: Seat,
        /// The turns left to wait after this one.
        remaining: u32,
    },
    /// One die was rolled: in the course game, or by a bot to decide.
    #[non_exhaustive]
    Rolled {
        /// Who rolled.
        player: Seat,
        /// What it showed.
        value: Die,
        /// What it was for.
        purpose: Purpose,
    },
    /// A token moved. Told once for a move, before its salary.
    #[non_exhaustive]
    Moved {
        /// Whose.
        player: Seat,
        /// The block left.
        from: BlockId,
        /// The block reached.
        to: BlockId,
        /// How far: negative backward.
        steps: i32,
    },
    /// The bank paid a player.
    #[non_exhaustive]
    Received {
        /// Who was paid.
        player: Seat,
        /// How much.
        amount: Money,
        /// Salary, told once for each lap; a card; the pot; or a throw of two ones.
        reason: Reason,
    },
    /// A player paid a debt, or the cash of a trade. In the classic game, 0 isn't told.
    #[non_exhaustive]
    Paid {
        /// Who paid.
        player: Seat,
        /// Who was paid. `None` is the bank.
        to: Option<Seat>,
        /// What really moved, which for a bankrupt is less than the debt.
        amount: Money,
        /// What for.
        reason: Reason,
        /// Where the payer stood.
        block: BlockId,
    },
    /// A property was bought from the bank, at its price or by the high bid of an auction.
    #[non_exhaustive]
    Bought {
        /// The buyer.
        player: Seat,
        /// The property.
        block: BlockId,
        /// What it cost.
        price: Money,
    },
    /// One house was built, or a hotel.
    #[non_exhaustive]
    Built {
        /// The owner.
        player: Seat,
        /// The property.
        block: BlockId,
        /// The houses that now stand there, or [`Deed::HOTEL`](crate::board::Deed::HOTEL).
        houses: u8,
        /// What it cost: 0 for a Free House.
        cost: Money,
    },
    /// Course: a property was sold to the bank, and its houses went.
    #[non_exhaustive]
    Sold {
        /// The seller.
        player: Seat,
        /// The property.
        block: BlockId,
        /// What the bank paid.
        proceeds: Money,
    },
    /// A fortune card was drawn.
    #[non_exhaustive]
    CardDrawn {
        /// Who drew it.
        player: Seat,
        /// Which card of [`Board::deck`](crate::Board::deck).
        card: CardId,
    },
    /// Course: a player reached a punish block.
    #[non_exhaustive]
    Punished {
        /// Who must wait.
        player: Seat,
        /// For how many turns.
        turns: u32,
    },
    /// A player is out. Told after all that they had has gone.
    #[non_exhaustive]
    Bankrupt {
        /// Who is out.
        player: Seat,
        /// The whole debt that they couldn't pay. It is 0 for one who has resigned.
        debt: Money,
        /// Who was owed it. `None` is the bank.
        creditor: Option<Seat>,
    },
    /// The game ended.
    #[non_exhaustive]
    GameOver {
        /// How.
        outcome: Outcome,
    },
    /// Classic: two dice were thrown.
    #[non_exhaustive]
    Thrown {
        /// Who threw.
        player: Seat,
        /// What they showed.
        dice: [Die; 2],
        /// What the speed die showed, if it was thrown too.
        speed: Option<SpeedFace>,
        /// A move, a try to leave jail, a utility's rent, or the opening throw.
        purpose: Purpose,
    },
    /// Classic: a player was put in jail, with no move.
    #[non_exhaustive]
    Jailed {
        /// Who.
        player: Seat,
        /// Why.
        reason: Arrest,
    },
    /// Classic: a player left jail. Told after any fine is paid.
    #[non_exhaustive]
    Released {
        /// Who.
        player: Seat,
        /// By what.
        how: Release,
    },
    /// Classic: a player turned down a property, an auction, a trade or a redemption.
    #[non_exhaustive]
    Passed {
        /// Who.
        player: Seat,
    },
    /// Classic: an auction of a property began. If anyone bids, [`Bought`](Self::Bought) ends it.
    #[non_exhaustive]
    AuctionStarted {
        /// The property.
        block: BlockId,
    },
    /// Classic: a player made the high bid.
    #[non_exhaustive]
    Bid {
        /// Who.
        player: Seat,
        /// The bid.
        amount: Money,
    },
    /// Classic: buildings were sold to the bank. Told once for each street that changed.
    #[non_exhaustive]
    HousesSold {
        /// The owner.
        player: Seat,
        /// The street.
        block: BlockId,
        /// The houses that are left there.
        houses: u8,
        /// What the bank paid.
        proceeds: Money,
    },
    /// Classic: a property was mortgaged.
    #[non_exhaustive]
    Mortgaged {
        /// The owner.
        player: Seat,
        /// The property.
        block: BlockId,
        /// What the bank lent.
        proceeds: Money,
    },
    /// Classic: a mortgage was paid off.
    #[non_exhaustive]
    Redeemed {
        /// The owner.
        player: Seat,
        /// The property.
        block: BlockId,
        /// What was paid.
        cost: Money,
    },
    /// Classic: a trade was offered.
    #[non_exhaustive]
    Proposed {
        /// Who offered it.
        player: Seat,
        /// The terms, from their side.
        trade: Trade,
        /// Whether it answers an offer of the other's, which it ends.
        counter: bool,
    },
    /// Classic: a trade was accepted. What it moves is told next.
    #[non_exhaustive]
    Accepted {
        /// Who accepted.
        player: Seat,
    },
    /// Classic: a property changed hands, by a trade or a bankruptcy.
    #[non_exhaustive]
    Transferred {
        /// Who had it.
        from: Seat,
        /// Who has it. `None` is the bank, which ends any mortgage.
        to: Option<Seat>,
        /// The property.
        block: BlockId,
    },
    /// Classic: a jail card changed hands, by a trade or a bankruptcy.
    #[non_exhaustive]
    CardTransferred {
        /// Who had it.
        from: Seat,
        /// Who has it. `None` is the bottom of its pile.
        to: Option<Seat>,
        /// The card.
        card: CardId,
    },
    /// A player gave up: see [`Game::resign`](crate::Game::resign).
    #[non_exhaustive]
    Resigned {
        /// Who.
        player: Seat,
    },
    /// Classic: the bank dealt a property at the start of the game, for free.
    #[non_exhaustive]
    Dealt {
        /// Who got it.
        player: Seat,
        /// The property.
        block: BlockId,
    },
    /// Classic: an auction of the bank's last house or hotel began. [`Built`](Self::Built) ends it.
    #[non_exhaustive]
    BuildingAuctionStarted {
        /// Who wanted to build, and stands as the high bidder at 0.
        player: Seat,
        /// The street that they named.
        block: BlockId,
    },
    /// A person [took a move back](crate::Session::undo). Only a session tells this.
    #[non_exhaustive]
    Undone {
        /// Who.
        player: Seat,
    },
    /// Classic: an offer, posted or not, was taken back.
    #[non_exhaustive]
    Withdrawn {
        /// Who had made it.
        player: Seat,
        /// To whom.
        to: Seat,
    },
    /// Classic: a person [posted](crate::session::Move::Post) an offer, and the game goes on. Only a
    /// session tells this, and the events below.
    #[non_exhaustive]
    Posted {
        /// Who.
        player: Seat,
        /// The number to answer it by.
        number: u32,
        /// The terms, from their side.
        trade: Trade,
    },
    /// Classic: a posted offer was accepted or declined. If it was accepted,
    /// [`Proposed`](Self::Proposed) and [`Accepted`](Self::Accepted) follow as soon as the rules allow.
    #[non_exhaustive]
    Answered {
        /// Who answered.
        player: Seat,
        /// Whose offer.
        to: Seat,
        /// Whether they accepted.
        accepts: bool,
    },
    /// Classic: a posted offer has ended, since something in it changed or it is no longer legal.
    #[non_exhaustive]
    Lapsed {
        /// Who had posted it.
        player: Seat,
        /// To whom.
        to: Seat,
    },
    /// A player's [time was up](crate::Session::time_up). A careful move follows.
    #[non_exhaustive]
    TimedOut {
        /// Whose.
        player: Seat,
        /// Whether a bot stands in for them from now on.
        stand_in: bool,
    },
    /// A person voted for a rule of the table.
    #[non_exhaustive]
    Voted {
        /// Who.
        player: Seat,
        /// For what.
        rule: TableRule,
        /// Whether everyone now has, so that it holds.
        carried: bool,
    },
}
