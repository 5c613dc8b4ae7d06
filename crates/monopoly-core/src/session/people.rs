//! Who sits at the table: names and tokens.

use alloc::{format, string::String, vec::Vec};

use super::{controller::Controller, live::Session};
use crate::{
    defect::{Defects, Part, SetupError},
    game::PlayerType,
    name,
    narration::Narrator,
    seat::Seat,
};

/// Names and tokens. A save keeps them, and one that is refused changes nothing.
impl Session {
    /// Gives the players names, in seat order. Spaces around a name are dropped.
    ///
    /// ```
    /// use monopoly_core::{Board, Controller::Human, Game, PlayerType::{Fox, Owl}, Seat, Session};
    ///
    /// let mut session = Session::new(Game::new(&Board::classic(), 2)?, &[Human, Human], 42)?;
    /// session.set_names(["Ada", "Bo"])?;
    /// session.set_tokens([Owl, Fox])?;
    /// assert_eq!((session.narrator().name(Seat(1)), session.tokens()[1]), ("Bo".into(), Fox));
    /// # Ok::<(), monopoly_core::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless each player has a name of their own, of 1 to 64 characters with no control
    /// characters.
    pub fn set_names(
        &mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), SetupError> {
        let names: Vec<String> =
            names.into_iter().map(|name| name.as_ref().trim().into()).collect();
        let mut defects = self
            .one_each("name", &names.iter().map(|name| name::fold_case(name)).collect::<Vec<_>>());
        for (player, name) in self.game.players().iter().zip(&names) {
            name::check(name, "name", Part::Player(player.seat()), &mut defects);
        }
        defects.finish().map(|()| self.names = Some(names))
    }

    /// Gives the players tokens, in seat order.
    ///
    /// # Errors
    ///
    /// Unless each player has a token of their own.
    pub fn set_tokens(
        &mut self,
        tokens: impl IntoIterator<Item = PlayerType>,
    ) -> Result<(), SetupError> {
        let tokens: Vec<_> = tokens.into_iter().collect();
        self.one_each("token", &tokens).finish().map(|()| self.tokens = Some(tokens))
    }

    /// Notes which program plays a seat of [`Controller::Program`]. It is only a name: the session
    /// never runs anything.
    ///
    /// # Errors
    ///
    /// If the seat is empty, or the name isn't one that a player could have.
    pub fn set_program(&mut self, seat: Seat, name: &str) -> Result<(), SetupError> {
        let mut defects = Defects::default();
        defects.check_count(Part::Position, "seat", seat.index(), 0, self.seats.len() - 1);
        name::check(name, "program", Part::Player(seat), &mut defects);
        defects.finish()?;
        self.programs[seat.index()] = Some(name.into());
        Ok(())
    }

    /// The name of a seat's [program](Self::set_program), if it has one.
    #[must_use]
    pub fn program(&self, seat: Seat) -> Option<&str> {
        self.programs.get(seat.index())?.as_deref()
    }

    /// The players' names, in seat order. By default a lone human is `You` and a lone bot
    /// `Computer`, and several of a kind are numbered.
    #[must_use]
    pub fn names(&self) -> Vec<String> {
        let seats = &self.first_seats;
        let usual = |(index, seat)| {
            let alike = |among: &[_]| {
                among.iter().filter(|&other| is_human(other) == is_human(seat)).count()
            };
            match (is_human(seat), alike(seats)) {
                (true, 1) => "You".into(),
                (false, 1) => "Computer".into(),
                (true, _) => format!("Player {}", alike(&seats[..=index])),
                (false, _) => format!("Computer {}", alike(&seats[..=index])),
            }
        };
        self.names.clone().unwrap_or_else(|| seats.iter().enumerate().map(usual).collect())
    }

    /// The players' tokens, in seat order. By default the first human is the car and the first bot
    /// the cap, wherever they sit.
    #[must_use]
    pub fn tokens(&self) -> Vec<PlayerType> {
        let first = |human| self.first_seats.iter().position(|seat| is_human(seat) == human);
        let claims = [(first(true), PlayerType::Car), (first(false), PlayerType::Cap)];
        let is_free = |token: &PlayerType| {
            !claims.iter().any(|(seat, claimed)| seat.is_some() && claimed == token)
        };
        let mut free = PlayerType::ALL.iter().copied().filter(is_free);
        let usual = |seat| {
            claims
                .iter()
                .find(|claim| claim.0 == Some(seat))
                .map(|claim| claim.1)
                .or_else(|| free.next())
        };
        self.tokens.clone().unwrap_or_else(|| (0..self.seats.len()).filter_map(usual).collect())
    }

    /// The player whom a person means: by name, by seat as `1` or `#1`, or else by a beginning of a
    /// name that fits no one else. Letter case doesn't matter.
    #[must_use]
    pub fn find_player(&self, text: &str) -> Option<Seat> {
        find_player(&self.names(), text)
    }

    /// A narrator that calls the players by their [names](Self::names).
    #[must_use]
    pub fn narrator(&self) -> Narrator {
        Narrator::new(self.game.board(), self.names())
    }

    fn one_each<T: PartialEq>(&self, key: &str, values: &[T]) -> Defects {
        let mut defects = Defects::default();
        if values.len() != self.seats.len() {
            defects.add(
                Part::Position,
                key,
                name::count(values.len(), key),
                format!("{}, one for each player", self.seats.len()),
            );
        }
        for (player, value) in self.game.players().iter().zip(values) {
            if let Some(other) =
                values[..player.seat().index()].iter().position(|other| other == value)
            {
                defects.add(
                    Part::Player(player.seat()),
                    key,
                    format!("that of seat {other}"),
                    "one of its own",
                );
            }
        }
        defects
    }
}

fn is_human(seat: &Controller) -> bool {
    *seat == Controller::Human
}

/// As [`Session::find_player`], among these names.
pub(crate) fn find_player(names: &[String], text: &str) -> Option<Seat> {
    let text = name::fold_case(text);
    let players = || (0..).map(Seat).zip(names);
    let exact = players().find(|(seat, name)| {
        [name::fold_case(name), format!("#{seat}"), format!("{seat}")].contains(&text)
    });
    let is_name = text.contains(char::is_alphabetic);
    let mut begun = players().filter(|(_, name)| {
        is_name && name::fold_accents(name).starts_with(&name::fold_accents(&text))
    });
    exact.or_else(|| begun.next().filter(|_| begun.next().is_none())).map(|(seat, _)| seat)
}
