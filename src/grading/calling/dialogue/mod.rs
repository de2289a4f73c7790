//! Plays a whole program through its own dialogue, as a teacher would by hand.

mod board;
mod draws;
mod fitting;
mod grid;
mod learning;
mod numbering;
mod opening;
mod probing;
mod questions;
mod text;

use std::time::Duration;

use self::board::{Board, Marks, Seen, changes, computers_move, expected, rows};
use self::draws::{may_end_as_a_draw, names_a_draw};
use self::fitting::first_board;
use self::learning::{Learned, Learner};
use self::opening::{Manner, Opening, enter_move, open};
use self::questions::SIZE;
pub use self::questions::has_levels;
use self::text::{RESULT, is_about_input, is_pause, plain, prompt, tail};
use super::Calling;
use super::probes::trial_game;
use crate::grading::console::{Console, Entry, Screen};
use crate::grading::fault::{Fault, Forfeit, tame, tame_screen};
use crate::grading::patterns::patterns;
use crate::grading::player::{Endings, Player, View};
use crate::rules::{Cell, Game, History, Seat};

// Accented letters match as `\S{1,2}`, since they may be missing or in any encoding.
patterns! {
    YOU_WON = r"vyhr\S{1,2}l jsi|you won";
    YOU_LOST = r"prohr\S{1,2}l jsi|you lost";
}

pub struct Dialogue {
    console: Console,
    manner: Manner,
    openings: Vec<Opening>,
    way: usize,
    game: Game,
    seat: Seat,
    /// Those of this game. With the right to start, a coin may also give out the marks.
    marks: Option<Marks>,
    /// What it printed after the last move that it was told.
    screen: Screen,
    /// The screen before that, and the keys that were typed at it.
    earlier: String,
    earlier_prompt: String,
}

impl Dialogue {
    /// Gives the console back if no game can be played from this entry.
    pub fn learn(
        mut console: Console,
        game: Game,
        entry: &Entry,
        answers: Option<&[String]>,
    ) -> Result<Dialogue, Box<(Console, Fault)>> {
        let Learned { manner, mut openings } =
            match Learner::new(&mut console, trial_game(game)).learn(entry, answers) {
                Ok(learned) => learned,
                Err(fault) => return Err(Box::new((console, fault))),
            };
        console.is_guessing = false;
        if entry.arguments > 1 {
            openings.extend(
                openings
                    .clone()
                    .into_iter()
                    .map(|opening| Opening { human_starts: false, ..opening }),
            );
        }
        let screen =
            Screen { text: String::new(), is_waiting: false, fault: None, drew_lots: false };
        Ok(Dialogue {
            console,
            manner,
            openings,
            way: 0,
            game,
            seat: Seat::Second,
            marks: None,
            screen,
            earlier: String::new(),
            earlier_prompt: String::new(),
        })
    }

    /// Whether it has levels that we did not choose from, or took a number that may have been one.
    pub fn may_be_on_an_easy_level(&self) -> bool {
        let program = &self.console.program;
        let has_levels = has_levels(&program.literals());
        self.openings.iter().filter(|opening| !opening.sets_level).any(|opening| {
            let had_a_choice = !opening.answers.is_empty() || program.reads_its_command_line();
            opening.has_blind_answer || has_levels && had_a_choice
        })
    }

    pub fn calling(&self) -> Calling {
        let file = self.console.program.main.clone();
        let listed = |opening: &Opening| {
            opening
                .answers
                .iter()
                .map(|answer| if answer.is_empty() { "⏎" } else { answer })
                .collect::<Vec<&str>>()
                .join(", ")
        };
        let mut answers: Vec<String> =
            self.openings.iter().map(listed).filter(|list| !list.is_empty()).collect();
        answers.dedup();
        let answers = if answers.is_empty() {
            "—".to_owned()
        } else {
            tame(&answers.join(" | ").replace(SIZE, "N"))
        };
        let first_cell = tame(&self.manner.keys.for_cell(0).replace('\n', " ⏎ "));
        let Entry { function, arguments, .. } = &self.openings[0].entry;
        match function {
            Some(name) if *arguments > 0 => Calling::DialogueFunction {
                file,
                example: format!("{name}({})", ["15", "True"][..*arguments.min(&2)].join(", ")),
            },
            _ => Calling::Dialogue { file, answers, first_cell },
        }
    }

    fn boards(&self, size: usize) -> Vec<Board> {
        self.marks
            .as_ref()
            .map(|marks| self.manner.reader.boards(&self.screen.text, marks, size))
            .unwrap_or_default()
    }

    /// Types the human's latest move.
    fn tell(&mut self, history: &History) {
        let Some(index) = history.moves().last().and_then(|&cell| history.game().index(cell))
        else {
            return;
        };
        let keys = self.manner.keys.for_cell(index);
        let limit = self.console.limits.for_move(history);
        let next = enter_move(&mut self.console, &keys, self.manner.blank_lines, limit);
        self.earlier = format!("{}{}", self.screen.text, keys.replace('\n', " ⏎ "));
        self.earlier_prompt = prompt(&self.screen.text);
        self.screen = next;
    }

    /// A menu or a score that is shown with every move does not count.
    fn names_result(&self) -> bool {
        let earlier = tail(&self.earlier, 60);
        tail(&self.screen.text, 30)
            .lines()
            .any(|line| RESULT.is_match(line) && !earlier.contains(line))
    }

    /// Whether it has ended the game before our latest move, as a draw.
    fn has_called_a_draw(&self, history: &History) -> bool {
        let before = history.up_to(history.moves().len().saturating_sub(1));
        may_end_as_a_draw(before.position(), &self.screen.text)
            && (!self.screen.is_waiting || self.names_result())
    }

    /// Types our move into the last free cell. Many programs then look for another, and fail.
    fn fill_the_board(&mut self, history: &History) -> Result<(), Fault> {
        if history.next_seat() != self.seat || self.has_called_a_draw(history) {
            return Ok(());
        }
        self.tell(history);
        match &self.screen.fault {
            Some(fault) if fault.reason.ends_the_run() => Err(fault.clone()),
            Some(fault) if fault.reason.blames_program() && !self.names_result() => {
                Err(self.placed(fault.clone(), history))
            }
            _ if self.takes_a_cell_of(history) => {
                Err(self.placed(Forfeit::TookMarkedCell.into(), history))
            }
            _ => Ok(()),
        }
    }

    /// Whether it puts its mark over one of ours on the full board, and does not call the draw.
    fn takes_a_cell_of(&self, history: &History) -> bool {
        let full = expected(history, self.seat);
        let is_overwritten = self.boards(history.game().size()).iter().any(
            |board| matches!(changes(&full, board)[..], [cell] if board[cell] == Seen::Computer),
        );
        is_overwritten && !names_a_draw(&self.screen.text)
    }

    /// With the position, and without the blame if it only could not read what we typed.
    fn placed(&self, fault: Fault, history: &History) -> Fault {
        let is_ours = matches!(&fault.reason, Forfeit::Raised { text } if is_about_input(text));
        let fault = if is_ours { self.lost_track() } else { fault };
        fault.after(&history.position().to_string())
    }

    fn lost_track(&self) -> Fault {
        Forfeit::LostTrack { text: tame(&tail(&self.screen.text, 2)) }.into()
    }

    /// Reads the program's answer to the position from its screen.
    fn read_move(&self, history: &History) -> Result<Option<Cell>, Fault> {
        let game = history.game();
        let position = history.position();
        let before = expected(history, self.seat);
        let boards = self.boards(game.size());
        let move_on = |board: &Board| computers_move(&before, board).map(|index| game.cell(index));
        let ends_game = |cell: &Cell| position.after(*cell).is_ok_and(|next| next.is_over());
        let last_move = boards.last().and_then(move_on);
        // After the game's end, it may print anything.
        if let Some(cell) = last_move.or_else(|| boards.iter().filter_map(move_on).rfind(ends_game))
        {
            let is_over = position.after(cell).is_ok_and(|next| {
                next.is_over()
                    || may_end_as_a_draw(&next, &self.screen.text) && self.screen.fault.is_none()
            });
            if is_over || self.screen.is_waiting {
                return Ok(Some(cell));
            }
            return Err(self.screen.fault.clone().unwrap_or(Forfeit::QuitEarly.into()));
        }
        if let Some(fault) = &self.screen.fault {
            return Err(fault.clone());
        }
        let last = boards.iter().rfind(|board| board.iter().any(|&seen| seen != Seen::Free));
        let changed = last.map(|last| changes(&before, last)).unwrap_or_default();
        let is_computers = |&cell: &usize| last.is_some_and(|last| last[cell] == Seen::Computer);
        if !changed.is_empty() && changed.iter().all(is_computers) {
            let overwrites = changed.iter().any(|&cell| before[cell] == Seen::Human);
            // A second mark beside the winning one comes after the game is decided.
            let win = position
                .winning_moves(position.mover())
                .into_iter()
                .find(|&cell| game.index(cell).is_some_and(|index| changed.contains(&index)));
            if win.is_some() && !overwrites {
                return Ok(win);
            }
            return Err(
                if overwrites { Forfeit::TookMarkedCell } else { Forfeit::MovedTwice }.into()
            );
        }
        let names_result = self.names_result();
        let is_usual_prompt = [&self.openings[self.way].prompt, &self.earlier_prompt]
            .contains(&&prompt(&self.screen.text));
        let asks_for_move = self.screen.is_waiting && !names_result && is_usual_prompt;
        let shows_only_our_move = last.is_some() && changed.is_empty();
        if asks_for_move && shows_only_our_move {
            return Err(Forfeit::SkippedMove.into());
        }
        let our_cell = history.moves().last().and_then(|&cell| game.index(cell));
        if asks_for_move && last.is_some() && our_cell.is_some_and(|cell| !changed.contains(&cell))
        {
            return Err(Forfeit::ChangedMarks.into());
        }
        if self.screen.is_waiting && !names_result {
            return Err(self.lost_track());
        }
        // Many end the game without printing its last board.
        let wins = position.winning_moves(position.mover());
        match wins.first().copied().or_else(|| position.legal_moves().find(ends_game)) {
            Some(cell) => Ok(Some(cell)),
            None if may_end_as_a_draw(position, &self.screen.text) => Ok(None),
            None if shows_only_our_move => Err(Forfeit::QuitEarly.into()),
            None => Err(self.lost_track()),
        }
    }
}

impl Player for Dialogue {
    fn ways(&self) -> usize {
        self.openings.len()
    }

    fn begin(&mut self, game: Game, way: usize, seed: u64) -> Result<(Game, Seat), Fault> {
        let opening = &self.openings[way];
        let game = match self.manner.size {
            Some(size) if game.is_treblecross() => Game::treblecross(size),
            Some(size) => Game::row(size),
            None => Ok(game),
        };
        self.game = game.map_err(|_| Forfeit::Inflexible)?;
        self.way = way;
        self.marks = None;
        self.screen = open(&mut self.console, opening, self.game, seed);
        // Who starts may be a matter of luck, and with it whether there is a pause.
        if self.screen.is_waiting
            && is_pause(&self.screen.text)
            && prompt(&self.screen.text) != opening.prompt
        {
            self.screen.extend("", self.console.type_in("", self.console.limits.first_move()));
        }
        self.earlier.clear();
        if let Some(fault) = &self.screen.fault {
            return Err(fault.clone().after(&opening.answers.join(", ")));
        }
        let size = self.game.size();
        let shows_size = || rows(&self.screen.text).iter().any(|row| row.len() == size);
        let refuses_size = self.game.is_treblecross()
            && !shows_size()
            && prompt(&self.screen.text) != opening.prompt;
        let Some(marks) =
            opening.marks.as_ref().filter(|_| self.screen.is_waiting && !refuses_size)
        else {
            return Err(Forfeit::Inflexible.into());
        };
        if opening.has_overshot(&self.screen, &self.manner.reader, marks, size) {
            return Err(Forfeit::Inflexible.into());
        }
        let has_started = |marks: &Marks| {
            first_board(&self.manner.reader, &self.screen.text, marks, size)
                .contains(&Seen::Computer)
        };
        let starting = [marks.clone(), marks.swapped()].into_iter().find(has_started);
        self.seat = if starting.is_some() { Seat::First } else { Seat::Second };
        self.marks = Some(starting.unwrap_or_else(|| marks.clone()));
        Ok((self.game, self.seat))
    }

    fn choose(&mut self, history: &History) -> Result<Option<Cell>, Fault> {
        if self.has_called_a_draw(history) {
            return Ok(None);
        }
        self.tell(history);
        if history.moves().len() == 1
            && let Some(swapped) = self.marks.as_ref().map(Marks::swapped)
        {
            let last =
                self.manner.reader.boards(&self.screen.text, &swapped, self.game.size()).pop();
            if last
                .is_some_and(|last| computers_move(&expected(history, self.seat), &last).is_some())
            {
                self.marks = Some(swapped);
            }
        }
        self.read_move(history).map_err(|fault| self.placed(fault, history))
    }

    /// The Czech assignment says how the result is announced.
    fn endings(&self) -> Endings {
        if self.game.is_treblecross() { Endings::All } else { Endings::Draws }
    }

    fn end(&mut self, history: &History) -> Result<(), Fault> {
        let Some(winner) = history.winner() else { return self.fill_the_board(history) };
        if !self.game.is_treblecross() {
            return Ok(());
        }
        if winner != self.seat {
            self.tell(history);
        }
        let text = self.screen.text.to_lowercase();
        let [wrong, right] =
            if winner == self.seat { [&YOU_WON, &YOU_LOST] } else { [&YOU_LOST, &YOU_WON] };
        if wrong.is_match(&text) && !right.is_match(&text) {
            return Err(Forfeit::WrongResult.into());
        }
        if self.screen.is_waiting
            && !RESULT.is_match(&text)
            && prompt(&text) == self.openings[self.way].prompt
        {
            return Err(Forfeit::MissedTheEnd.into());
        }
        Ok(())
    }

    fn drew_lots(&self) -> bool {
        self.screen.drew_lots
    }

    fn view(&self) -> View {
        let marks = self.marks.clone();
        View {
            given: tame_screen(&plain(&format!("{}{}", self.earlier, self.screen.text))),
            marks: marks.map(|marks| [marks.computer, marks.human]),
        }
    }

    fn restart(&mut self) {
        self.console.restart();
    }

    fn time_used(&self) -> Duration {
        self.console.time_used
    }
}
