//! Who sits at the table.

use alloc::{format, string::String, vec::Vec};

use super::{controller::Controller, live::Session};
use crate::{
    defect::{Defects, Part, SetupError},
    game::PlayerType,
    name,
    narration::Narrator,
    seat::Seat,
    table_rule::TableRule,
};

/// Who has one seat of a [`Session`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Participant {
    /// Who plays it now.
    pub controller: Controller,
    /// What they are called.
    pub name: String,
    /// Their token.
    pub token: PlayerType,
    /// The name of their [program](Session::set_program), if they have one.
    pub program: Option<String>,
    /// Whether it is a person's seat, even while a bot stands in.
    pub is_person: bool,
    /// How often in a row their [time was up](Session::time_up).
    pub timeouts: u8,
    /// The rule of the table that they have voted for, while others have yet to.
    pub vote: Option<TableRule>,
}

impl Participant {
    /// These players as a new session seats them. A lone human is `You` and a lone bot `Computer`,
    /// and several of a kind are numbered. The first human is the car and the first bot the cap.
    #[must_use]
    pub fn with_usual_names(controllers: &[Controller]) -> Vec<Self> {
        let people: Vec<_> = controllers.iter().map(|&it| it == Controller::Human).collect();
        let first_token = |is_person| if is_person { PlayerType::Car } else { PlayerType::Cap };
        let claimed = |token| people.iter().any(|&is_person| token == first_token(is_person));
        let mut free = PlayerType::ALL.iter().copied().filter(|&token| !claimed(token));
        let seat = |(index, &controller)| {
            let is_person = controller == Controller::Human;
            let alike = |among: &[bool]| among.iter().filter(|&&other| other == is_person).count();
            let (number, own) = (alike(&people[..=index]), first_token(is_person));
            let name = match (is_person, alike(&people)) {
                (true, 1) => "You".into(),
                (false, 1) => "Computer".into(),
                (true, _) => format!("Player {number}"),
                (false, _) => format!("Computer {number}"),
            };
            let token = if number == 1 { own } else { free.next().unwrap_or(own) };
            Self { controller, name, token, program: None, is_person, timeouts: 0, vote: None }
        };
        controllers.iter().enumerate().map(seat).collect()
    }

    /// Whether a bot [stands in](Session::hand_over) for this person.
    #[must_use]
    pub const fn is_away(&self) -> bool {
        self.is_person && matches!(self.controller, Controller::Bot(_))
    }

    pub(super) fn hand_over(&mut self, to: Controller) {
        self.controller = to;
        if to == Controller::Human {
            (self.is_person, self.timeouts) = (true, 0);
        }
    }
}

/// Names and tokens. A save keeps them, and one that is refused changes nothing.
impl Session {
    /// Gives the players names, in seat order. Spaces around a name are dropped.
    ///
    /// ```
    /// use monopoly_core::{Board, Controller::Human, Game, PlayerType::{Fox, Owl}, Session};
    ///
    /// let mut session = Session::new(Game::new(&Board::classic(), 2)?, &[Human, Human], 42)?;
    /// session.set_names(["Ada", "Bo"])?;
    /// session.set_tokens([Owl, Fox])?;
    /// assert_eq!((&*session.seats()[1].name, session.seats()[1].token), ("Bo", Fox));
    /// # Ok::<(), monopoly_core::board::SetupError>(())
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
        defects.finish()?;
        self.seats.iter_mut().zip(names).for_each(|(seat, name)| seat.name = name);
        Ok(())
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
        self.one_each("token", &tokens).finish()?;
        self.seats.iter_mut().zip(tokens).for_each(|(seat, token)| seat.token = token);
        Ok(())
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
        self.seats[seat.index()].program = Some(name.into());
        Ok(())
    }

    /// A narrator that calls the players by their names.
    #[must_use]
    pub fn narrator(&self) -> Narrator {
        Narrator::new(self.game.board(), self.seats.iter().map(|seat| &seat.name))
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
