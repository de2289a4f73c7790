//! Learns, by playing first moves, what to type for a cell and how a program draws its board.
//!
//! A guess is accepted only if, in several fresh games, our mark shows up where the guess says and
//! the computer answers with exactly one of its own.

use std::cmp::Reverse;
use std::ops::Range;

use super::board::{Marks, Reader, Seen, rows};
use super::fitting::{Fit, Probe, exchanges, first_board, fit};
use super::grid::Drawing;
use super::learning::{Learned, Learner, is_crash};
use super::numbering::{Keys, tables};
use super::opening::{Manner, Opening, enter_move};
use super::questions::{Wanted, asked_for};
use super::text::{is_about_code, plain, plain_end, prompt};
use crate::grading::console::Screen;
use crate::grading::fault::{Fault, Forfeit};
use crate::grading::files::Language;

const MOST_BLANK_LINES: usize = 2;
const GRID_PROBES: [usize; 9] = [1, 3, 8, 0, 5, 2, 4, 6, 7];
/// Between them, these show how the grid is turned and how far apart its cells are.
const FIRST_GRID_PROBES: usize = 5;
const ROW_PROBES: [usize; 5] = [2, 5, 6, 0, 1];

struct Guessed {
    fit: Fit,
    manner: Manner,
    marks: Marks,
}

impl Learner<'_> {
    fn probe(
        &mut self,
        opening: &Opening,
        keys: &Keys,
        key: usize,
        blank_lines: usize,
    ) -> Result<Probe, Fault> {
        self.probes += 1;
        let before = self.open(opening)?;
        let mut after = String::new();
        let mut crash = None;
        if before.is_waiting {
            // A wrong key can send a compiled program into an endless loop, and its searches are quick.
            let limits = self.console.limits;
            let limit = if self.console.program.language.is_python() {
                limits.first_move()
            } else {
                limits.per_move
            };
            let screen = enter_move(self.console, &keys.for_cell(key), blank_lines, limit);
            crash =
                screen.fault.clone().filter(|fault| matches!(fault.reason, Forfeit::Raised { .. }));
            after = plain_end(&self.noted(screen)?.text);
        }
        Ok(Probe { key, before: plain_end(&before.text), after, crash })
    }

    /// The opening with its marks, if this screen asks for a move against the computer.
    pub(super) fn as_game(
        &mut self,
        opening: &Opening,
        screen: &Screen,
        keys: Range<usize>,
    ) -> Result<Option<Opening>, Fault> {
        let marks = match self.manner.clone() {
            Some(manner) => self.marks_in(opening, &manner)?,
            None => self.learn_manner(opening, screen, keys)?,
        };
        let Some((marks, manner)) = marks.zip(self.manner.as_ref()) else { return Ok(None) };
        let size = manner.size.unwrap_or(self.game.size());
        if opening.has_overshot(screen, &manner.reader, &marks, size) {
            return Ok(None);
        }
        let has_started =
            first_board(&manner.reader, &screen.text, &marks, size).contains(&Seen::Computer);
        Ok(Some(Opening {
            marks: Some(marks),
            has_started,
            prompt: prompt(&screen.text),
            ..opening.clone()
        }))
    }

    /// For a further opening, where only the marks and the seat can differ.
    fn marks_in(&mut self, opening: &Opening, manner: &Manner) -> Result<Option<Marks>, Fault> {
        let size = manner.size.unwrap_or(self.game.size());
        // The computer may have started in our cell, or a fault of its own may depend on luck.
        for (seed, cell) in [(0, 1), (0, 5), (1, 3), (2, 7), (3, 1), (4, 5)] {
            self.seed = seed;
            let probe = self.probe(opening, &manner.keys, cell, manner.blank_lines);
            self.seed = 0;
            let probe = probe?;
            let guesses = match &manner.reader {
                Reader::Grid(drawing) => drawing.marks_with(&probe.after, cell),
                Reader::Row => {
                    self.row_marks(&probe.after, cell).into_iter().map(|(marks, _)| marks).collect()
                }
            };
            let probes = [probe];
            if let Some(marks) = guesses.into_iter().find(|marks| {
                fit(&exchanges(&probes, &manner.reader, marks, size), marks, |key| key)
                    == Fit::Wholly
            }) {
                return Ok(Some(marks));
            }
        }
        Ok(None)
    }

    /// The marks and the size that the last row would have, if ours is in this cell.
    fn row_marks(&self, text: &str, cell: usize) -> Option<(Marks, usize)> {
        let row = rows(text)
            .into_iter()
            .rfind(|row| row.get(cell).is_some_and(|mark| !mark.is_empty()))?;
        let human = row[cell].clone();
        let computer = row
            .iter()
            .find(|&mark| !mark.is_empty() && (*mark == human) == self.game.is_treblecross())?
            .clone();
        Some((Marks { human, computer }, row.len()))
    }

    /// Tries each way to name cells, and keeps the manner if one fits.
    fn learn_manner(
        &mut self,
        opening: &Opening,
        screen: &Screen,
        tried: Range<usize>,
    ) -> Result<Option<Marks>, Fault> {
        let numberings: Vec<Keys> = if self.game.height() > 1 {
            tables(&plain(&screen.text), &self.literals).into_iter().map(Keys::Table).collect()
        } else {
            vec![Keys::From(0), Keys::From(1)]
        };
        for keys in numberings.iter().take(tried.end).skip(tried.start) {
            let Some(Guessed { fit, manner, marks }) = self.try_keys(opening, screen, keys)? else {
                continue;
            };
            if fit == Fit::Wholly {
                self.manner = Some(manner);
                return Ok(Some(marks));
            }
            self.is_in_other_game = fit == Fit::OneSided;
            let is_better = self.second_best.as_ref().is_none_or(|(known, _)| fit > *known);
            if is_better && (fit == Fit::Mostly || self.is_one_sided(opening, &manner, &marks)?) {
                let opening =
                    Opening { marks: Some(marks), prompt: prompt(&screen.text), ..opening.clone() };
                self.second_best = Some((fit, Learned { manner, openings: vec![opening] }));
            }
            if self.is_in_other_game {
                break;
            }
        }
        Ok(None)
    }

    /// The best guess with these keys, and with the blank lines that it may want after a move.
    fn try_keys(
        &mut self,
        opening: &Opening,
        screen: &Screen,
        keys: &Keys,
    ) -> Result<Option<Guessed>, Fault> {
        let is_grid = self.game.height() > 1;
        let mut one_sided = None;
        for blank_lines in 0..=MOST_BLANK_LINES {
            if self.is_spent() {
                break;
            }
            let mut probes = Vec::new();
            for &key in if is_grid { &GRID_PROBES[..2] } else { &ROW_PROBES[..2] } {
                probes.push(self.probe(opening, keys, key, blank_lines)?);
            }
            if blank_lines == 0 && asked_for(opening.latest_text(screen)) == Wanted::Move {
                self.note_crash(keys, &probes);
            }
            // A move changes the board, and two moves change it differently.
            if probes[0].after == probes[1].after {
                break;
            }
            let asked = prompt(&screen.text);
            let may_pause =
                asked.is_empty() || probes.iter().any(|probe| prompt(&probe.after) != asked);
            let guessed = if is_grid {
                self.fit_grid(opening, keys, blank_lines, probes)?
            } else {
                self.fit_row(opening, keys, blank_lines, probes)?
            };
            match guessed {
                Some(guessed) if guessed.fit == Fit::OneSided => {
                    _ = one_sided.get_or_insert(guessed)
                }
                Some(guessed)
                    if self.takes_a_second_move(opening, &guessed.manner, &guessed.marks)? =>
                {
                    return Ok(Some(guessed));
                }
                Some(_) => {}
                None if blank_lines == 0 && is_grid => break,
                None => {}
            }
            if !may_pause {
                break;
            }
        }
        Ok(one_sided)
    }

    /// Keeps a crash in which both first moves end alike, if no typing explains it. Python 2 runs
    /// what is typed as code.
    fn note_crash(&mut self, keys: &Keys, probes: &[Probe]) {
        if let [Some(one), Some(other)] = [&probes[0].crash, &probes[1].crash]
            && one.reason == other.reason
            && matches!(&one.reason, Forfeit::Raised { text } if is_about_code(text))
            && self.console.program.language == Language::Python
        {
            self.crash.get_or_insert_with(|| one.clone().after(&keys.for_cell(probes[0].key)));
        }
    }

    fn fit_row(
        &mut self,
        opening: &Opening,
        keys: &Keys,
        blank_lines: usize,
        mut probes: Vec<Probe>,
    ) -> Result<Option<Guessed>, Fault> {
        let Some((marks, size)) =
            probes.iter().find_map(|probe| self.row_marks(&probe.after, probe.key))
        else {
            return Ok(None);
        };
        for &key in &ROW_PROBES[2..] {
            probes.push(self.probe(opening, keys, key, blank_lines)?);
        }
        let own_size = (size != self.game.size() || !opening.passes_size()).then_some(size);
        let manner =
            Manner { reader: Reader::Row, keys: keys.clone(), blank_lines, size: own_size };
        let fit = fit(&exchanges(&probes, &manner.reader, &marks, size), &marks, |key| key);
        Ok((fit != Fit::None).then_some(Guessed { fit, manner, marks }))
    }

    fn fit_grid(
        &mut self,
        opening: &Opening,
        keys: &Keys,
        blank_lines: usize,
        mut probes: Vec<Probe>,
    ) -> Result<Option<Guessed>, Fault> {
        let size = self.game.size();
        // The computer may have started in one of the cells, and a refusal is shorter than a board.
        probes.push(self.probe(opening, keys, GRID_PROBES[probes.len()], blank_lines)?);
        let mut texts: Vec<&String> = probes.iter().map(|probe| &probe.after).collect();
        texts.sort_by_key(|text| Reverse(text.lines().count()));
        let [one, other] = [texts[0], texts[1]];
        let mut drawings = [Drawing::guesses(one, other), Drawing::guesses(other, one)].concat();
        drawings.sort_by_key(|(_, marks)| !marks.has_computer());
        let turns: Vec<Vec<usize>> =
            [(0..size).collect()].into_iter().chain(self.game.symmetries()).collect();
        let mut best: Option<Guessed> = None;
        for count in [FIRST_GRID_PROBES, GRID_PROBES.len()] {
            for &key in GRID_PROBES[probes.len()..count].iter().filter(|_| !drawings.is_empty()) {
                probes.push(self.probe(opening, keys, key, blank_lines)?);
            }
            best = None;
            for (drawing, marks) in &drawings {
                let reader = Reader::Grid(drawing.clone());
                let read = exchanges(&probes, &reader, marks, size);
                for cells in &turns {
                    let fit = fit(&read, marks, |key| cells[key]);
                    if fit > best.as_ref().map_or(Fit::None, |best| best.fit) {
                        let mut table = vec![String::new(); size];
                        (0..size).for_each(|key| table[cells[key]] = keys.for_cell(key));
                        let manner = Manner {
                            reader: reader.clone(),
                            keys: Keys::Table(table),
                            blank_lines,
                            size: None,
                        };
                        best = Some(Guessed { fit, manner, marks: marks.clone() });
                    }
                }
            }
            // A guess that fits only mostly must do so with all nine keys.
            if best.as_ref().is_none_or(|best| best.fit != Fit::Mostly) {
                break;
            }
        }
        Ok(best)
    }

    /// Whether it ends after our first move, fails after the second, or takes both with the same mark. A game for
    /// two people does neither.
    fn is_one_sided(
        &mut self,
        opening: &Opening,
        manner: &Manner,
        marks: &Marks,
    ) -> Result<bool, Fault> {
        let limit = self.console.limits.per_move;
        let has_computer = self.console.program.mentions_a_computer();
        if !self.open(opening)?.is_waiting {
            return Ok(false);
        }
        let screen = enter_move(self.console, &manner.keys.for_cell(0), 0, limit);
        if !self.noted(screen.clone())?.is_waiting {
            return Ok(screen.fault.map_or(has_computer, |fault| {
                is_crash(&fault) || has_computer && fault.reason.blames_program()
            }));
        }
        let screen = enter_move(self.console, &manner.keys.for_cell(5), 0, limit);
        if screen.fault.as_ref().is_some_and(is_crash) {
            return Ok(true);
        }
        let last = manner.reader.boards(&self.noted(screen)?.text, marks, self.game.size()).pop();
        Ok(has_computer
            && last.is_some_and(|board| board[0] == Seen::Human && board[5] == Seen::Human))
    }

    /// False if a pause after the computer's move would swallow our next one.
    fn takes_a_second_move(
        &mut self,
        opening: &Opening,
        manner: &Manner,
        marks: &Marks,
    ) -> Result<bool, Fault> {
        let size = manner.size.unwrap_or(self.game.size());
        let limit = self.console.limits.first_move();
        let mut screen = self.open(opening)?;
        let mut board = first_board(&manner.reader, &screen.text, marks, size);
        for _ in 0..2 {
            let Some(cell) = (0..size)
                .rev()
                .step_by(2)
                .find(|&cell| board[cell] == Seen::Free)
                .filter(|_| screen.is_waiting)
            else {
                break;
            };
            let next =
                enter_move(self.console, &manner.keys.for_cell(cell), manner.blank_lines, limit);
            screen = self.noted(next)?;
            if screen.fault.is_some() && manner.blank_lines > 0 {
                return Ok(false);
            }
            match manner.reader.boards(&screen.text, marks, size).pop() {
                Some(shown) if shown[cell] != Seen::Free => board = shown,
                _ => return Ok(!screen.is_waiting && manner.blank_lines == 0),
            }
        }
        Ok(true)
    }
}
