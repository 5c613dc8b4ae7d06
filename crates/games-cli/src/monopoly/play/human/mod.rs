//! Asking a person for one decision. What the two games share is here.

mod classic;
mod course;

use monopoly_core::{Game, Player, Ruleset, Seat, Session, Status, session::Move};

use super::saver::Saver;
use crate::{
    failure::Result,
    monopoly::{drawing, panels, printing::EventPrinter},
    term::{
        Aids, Console, Preview, interrupt,
        style::{self, BOLD, paint},
        text,
    },
};

const WORDS: &str = "\
  help         show this
  board        draw the board
  hint         weigh your choices; then do 1 carries out the first, and so on
  undo         take back your last move; another person types: as WHO undo
  auto end on  end your turns without a question, until auto end off
  vote RULE    undo any, fair or off; coach on or off; everyone must agree
  save [FILE]  save the game
  resign       give up
  quit         leave the game";

const NO_COACH: &str = "This game is played without the coach.";

/// What a person's answers come to.
pub enum Reply {
    /// What one line means, and whose it is.
    Play(Seat, Move),
    Undo(Seat),
    Resign,
    Quit,
}

/// What is remembered from one decision to the next.
#[derive(Default)]
pub struct PromptMemory {
    /// The turn for which the board was last drawn.
    pub drawn_at: Option<u64>,
    /// Whether the next prompt gets the board, whoever's turn it is and however little room is left.
    pub is_board_owed: bool,
    /// What is said once, before the next question.
    pub notice: Option<String>,
    pub last_answer: String,
}

/// What came of a prompt.
enum Answer {
    Text(String),
    /// A word such as `board` has printed something.
    Shown,
    Leave(Reply),
}

/// A question with its answers, and where on the screen it was last put.
struct Panel {
    text: String,
    prompt: &'static str,
    /// What Tab completes, beside the words that work everywhere.
    words: Vec<String>,
    top: Option<usize>,
    /// Where the last thing that was looked up begins.
    looked_up: Option<usize>,
    /// What the next prompt begins with, to be edited.
    draft: String,
}

impl Panel {
    fn new(text: String, prompt: &'static str, words: Vec<String>) -> Self {
        Self { text, prompt, words, top: None, looked_up: None, draft: String::new() }
    }
}

pub struct Human<'a> {
    pub session: &'a Session,
    pub seat: Seat,
    pub saver: &'a mut Saver,
    pub printer: &'a mut EventPrinter,
    pub console: &'a mut Console,
    pub memory: &'a mut PromptMemory,
}

impl<'a> Human<'a> {
    /// Tells the news, and asks until the answer is legal, `undo`, `resign` or `quit`.
    pub fn choose(mut self) -> Result<Reply> {
        let Status::Decision(_, decision) = self.game().status() else { return Ok(Reply::Quit) };
        if self.is_classic() { self.ask_classic(decision) } else { self.ask_course(decision) }
    }

    fn game(&self) -> &'a Game {
        self.session.game()
    }

    fn player(&self) -> &'a Player {
        &self.game().players()[self.seat.index()]
    }

    fn is_classic(&self) -> bool {
        self.game().board().rules().ruleset() == Ruleset::Classic
    }

    /// Tells the news, with the board once in each of a person's turns, if all fits above the
    /// panel.
    fn show_news_and_board(&mut self, panel: &Panel) -> Result {
        let (game, turn) = (self.game(), Some(self.game().turns_played()));
        let is_owed = std::mem::take(&mut self.memory.is_board_owed);
        let is_new_turn = game.turn_of() == self.seat
            && std::mem::replace(&mut self.memory.drawn_at, turn) != turn;
        let notice = self.memory.notice.take();
        let Some(screen) = self.console.screen() else {
            // The news goes below the board, where it stays in sight.
            if is_new_turn || is_owed {
                self.console.line(format_args!(
                    "\n{}",
                    drawing::game(game, &self.printer.roster, self.console.page())
                ))?;
            }
            self.printer.print_queue(self.console, game)?;
            return notice.map_or(Ok(()), |it| self.console.say(it));
        };
        let top = self.console.rows_printed();
        if let Some(notice) = notice {
            self.console.say(notice)?;
        }
        self.printer.print_queue(self.console, game)?;
        if !is_new_turn && !is_owed {
            return Ok(());
        }
        self.printer.pause(self.console)?;
        let (roster, room) =
            (&self.printer.roster, screen.rows.saturating_sub(screen.height(&panel.text) + 1));
        let news = self.console.rows_printed() - top;
        let board =
            match drawing::game_within(game, roster, screen.columns, room.saturating_sub(news)) {
                None if is_owed => Some(drawing::tightest(game, roster, screen.columns, room)),
                board => board,
            };
        board.map_or(Ok(()), |board| self.console.line(board))
    }

    /// Who is asked what. A terminal gets everyone's cash too.
    fn heading(&self, question: &str) -> String {
        let (roster, player) = (&self.printer.roster, self.player());
        let who = paint(
            style::of_seat(self.seat).bold(),
            format_args!("{} ({})", roster.name(self.seat), roster.token(self.seat)),
        );
        let (place, question) =
            (panels::name(self.game().board(), player.place()), paint(BOLD, question));
        match self.console.screen() {
            None => {
                format!(
                    "\n{who} on {place}, with {} in cash.\n{question}",
                    self.game().board().money(player.cash())
                )
            }
            Some(screen) => {
                let asked = text::fill(&format!("{who} on {place}. {question}"), screen.columns);
                format!("{}\n{asked}", roster.purses(self.game(), screen.columns).join("\n"))
            }
        }
    }

    /// Puts the panel, unless it is still in sight or would push out what was just looked up.
    fn show_panel(&mut self, panel: &mut Panel) -> Result {
        let (now, looked_up) = (self.console.rows_printed(), panel.looked_up.take());
        let is_due = match (panel.top, self.console.screen()) {
            (None, _) => true,
            (_, None) => looked_up.is_some(),
            (Some(top), Some(screen)) => {
                now - top >= screen.rows
                    && looked_up
                        .is_none_or(|from| now - from + screen.height(&panel.text) < screen.rows)
            }
        };
        if is_due {
            panel.top = Some(now);
            self.console.line(&panel.text)?;
        }
        Ok(())
    }

    fn show(&mut self, panel: &mut Panel, text: &str) -> Result {
        panel.looked_up = Some(self.console.rows_printed());
        self.console
            .line(format_args!("{}{text}", if self.console.screen().is_some() { "" } else { "\n" }))
    }

    /// One prompt, with the words that work at all of them.
    fn ask(&mut self, panel: &mut Panel) -> Result<Answer> {
        self.show_panel(panel)?;
        let common = ["help", "board", "hint", "undo", "save", "resign", "quit"].map(String::from);
        let answer = if interrupt::is_pending() {
            None
        } else {
            let aids = Aids {
                words: [&panel.words[..], &common].concat(),
                draft: std::mem::take(&mut panel.draft),
                preview: Some(self.live_preview()),
            };
            self.console.prompt_with(panel.prompt, aids)?
        };
        let Some(text) = answer else { return Ok(Answer::Leave(Reply::Quit)) };
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((&text, ""));
        let shown = match (&*word.to_lowercase(), rest.trim()) {
            ("quit" | "q", "") => return Ok(Answer::Leave(Reply::Quit)),
            ("undo", "") => return Ok(Answer::Leave(Reply::Undo(self.seat))),
            ("as", _)
                if let Ok(Some((seat, word))) = self.session.read_as(&text)
                    && word.eq_ignore_ascii_case("undo") =>
            {
                return Ok(Answer::Leave(Reply::Undo(seat)));
            }
            ("resign", "") => match !self.console.is_typed()
                || self.console.confirm("Resign, and lose this game?")? == Some(true)
            {
                true => return Ok(Answer::Leave(Reply::Resign)),
                false => return Ok(Answer::Shown),
            },
            ("help", "") => {
                let own = if self.is_classic() { self.classic_help() } else { course::HELP.into() };
                format!("{own}\n  {WORDS}")
            }
            ("board", "") => self.board(panel),
            ("hint", "") => self.session.hint().map_or(NO_COACH.into(), |hint| {
                panels::hint(
                    self.game(),
                    self.seat,
                    &self.printer.roster,
                    &hint,
                    self.console.page().columns,
                )
            }),
            ("do", number) if let Ok(number @ 1..) = number.parse::<usize>() => {
                match &self.session.hint() {
                    Some(hint) if let Some(line) = hint.lines().get(number - 1) => {
                        self.console.say(format_args!("> {line}"))?;
                        return Ok(Answer::Text(line.clone()));
                    }
                    Some(_) => "The hint has no such choice.".into(),
                    None => NO_COACH.into(),
                }
            }
            // A property may be called "Save Point".
            ("save", file) if file.is_empty() || self.game().board().find(&text).is_err() => {
                self.saver.on_demand(self.session, file, self.console)
            }
            _ => return Ok(Answer::Text(text)),
        };
        self.show(panel, &shown).map(|()| Answer::Shown)
    }

    /// What a plan of several actions would cost, while it is being typed.
    fn live_preview(&self) -> Preview {
        let (game, narrator, seat) = (self.game().clone(), self.session.narrator(), self.seat);
        Box::new(move |line| {
            let actions = narrator.read_line(&game, seat, line).ok().filter(|it| it.len() > 1)?;
            let words = narrator.preview(&game, seat, &actions).ok()?;
            Some(format!("   {}", words.split(", with ").next()?))
        })
    }

    /// The board, with room for the panel below it if that can be.
    fn board(&self, panel: &Panel) -> String {
        let (game, roster, page) = (self.game(), &self.printer.roster, self.console.page());
        let above = drawing::game_within(
            game,
            roster,
            page.columns,
            page.rows.saturating_sub(page.height(&panel.text) + 1),
        );
        let whole = drawing::game(game, roster, page);
        above.filter(|_| !drawing::is_square(&whole)).unwrap_or(whole)
    }
}
