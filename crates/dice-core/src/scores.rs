use core::{cmp::Ordering, fmt};

use crate::Player;

/// Both players' scores, which may be negative. Displays as the lines `P-1 : 0` and `P-2 : 0`.
#[doc(alias = "printPlayerInfo")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scores {
    one: i64,
    two: i64,
}

impl Scores {
    /// One player's score.
    #[must_use]
    pub const fn of(self, player: Player) -> i64 {
        match player {
            Player::One => self.one,
            Player::Two => self.two,
        }
    }

    /// Who is ahead, and so wins if the game ends now. `None` is a tie.
    #[doc(alias = "winner")]
    #[must_use]
    pub fn leader(self) -> Option<Player> {
        match self.one.cmp(&self.two) {
            Ordering::Greater => Some(Player::One),
            Ordering::Less => Some(Player::Two),
            Ordering::Equal => None,
        }
    }

    #[inline]
    pub(crate) fn add(&mut self, player: Player, points: i64) {
        self.one += i64::from(player == Player::One) * points;
        self.two += i64::from(player == Player::Two) * points;
    }
}

impl fmt::Display for Scores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} : {}\n{} : {}", Player::One, self.one, Player::Two, self.two)
    }
}
