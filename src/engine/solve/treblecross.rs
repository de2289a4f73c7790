//! Treblecross by the Grundy values of its safe segments.

use std::ops::Range;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::engine::explain::win_at_once;
use crate::engine::{Analysis, Reason, Segment, Solution};
use crate::rules::{Cell, Game, Mark, Position, Value};
use crate::search::grundy::Grundy;
use crate::search::grundy::segments::{remains, safe_segments};
use crate::search::shallow::ties::all_best;
use crate::search::{Clock, MoveValue, Verdict};

/// How many replies the search for the hardest problem may count: about a millisecond's worth.
const REPLIES_TO_COUNT: usize = 1_500_000;
const BOARDS_PER_REPORT: usize = 1 << 14;

/// A position in which a move is due, taken apart.
pub struct Row<'a> {
    position: &'a Position,
    game: Game,
    /// The cells that make three in a row. If there are any, the segments do not matter.
    wins: Vec<Cell>,
    segments: Vec<Range<usize>>,
    /// Grundy values by a segment's length.
    values: &'a [u16],
    nim_sum: u16,
}

impl<'a> Row<'a> {
    /// The clock only hears of the progress: each board that is valued counts as a position.
    pub fn new(position: &'a Position, grundy: &'a mut Grundy, clock: &dyn Clock) -> Row<'a> {
        let wins = position.winning_moves(Mark::X);
        let segments = if wins.is_empty() { safe_segments(position) } else { Vec::new() };
        let longest = segments.iter().map(Range::len).max().unwrap_or(0);
        for first in (grundy.values().len()..=longest).step_by(BOARDS_PER_REPORT) {
            let last = longest.min(first + BOARDS_PER_REPORT - 1);
            grundy.extend_to(last);
            clock.searched((last + 1 - first) as u64);
        }
        let values = grundy.values();
        let nim_sum = segments.iter().fold(0, |sum, segment| sum ^ values[segment.len()]);
        Row { position, game: position.game(), wins, segments, values, nim_sum }
    }

    /// Each safe cell with its segment.
    fn safe_moves(&self) -> impl Iterator<Item = (usize, &Range<usize>)> {
        self.segments.iter().flat_map(|segment| segment.clone().map(move |cell| (cell, segment)))
    }

    /// How a move changes the nim-sum.
    fn change(&self, cell: usize, segment: &Range<usize>) -> u16 {
        let [left, right] = remains(segment, cell).map(|rest| self.values[rest.len()]);
        self.values[segment.len()] ^ left ^ right
    }

    fn winning_moves(&self) -> impl Iterator<Item = (usize, &Range<usize>)> {
        self.safe_moves().filter(|&(cell, segment)| self.change(cell, segment) == self.nim_sum)
    }

    /// Of the candidates, those that leave the smallest share of winning replies among the safe
    /// ones. On a huge board only the first candidates are tried.
    fn hardest<'s>(
        &'s self,
        candidates: impl IntoIterator<Item = (usize, &'s Range<usize>)>,
    ) -> Vec<(usize, &'s Range<usize>)> {
        let safe: usize = self.segments.iter().map(Range::len).sum();
        let candidates = candidates.into_iter().take((REPLIES_TO_COUNT / safe.max(1)).max(4));
        // By a cross's distance from a segment's end, the value of what it leaves on that side.
        // Counting over this slice compiles to vector code, which `change` does not.
        let longest = self.segments.iter().map(Range::len).max().unwrap_or(0);
        let sides = [&[0, 0], &self.values[..longest]].concat();
        let share = |(cell, split): (usize, &Range<usize>)| {
            let nim_sum = self.nim_sum ^ self.change(cell, split);
            let others = self.segments.iter().filter(|&segment| segment != split).cloned();
            let mut winning = 0;
            let mut replies = 0;
            for segment in others.chain(remains(split, cell)) {
                let sides = &sides[..segment.len()];
                let wanted = nim_sum ^ self.values[segment.len()];
                let splits = sides.iter().zip(sides.iter().rev());
                winning +=
                    splits.map(|(left, right)| u32::from(left ^ right == wanted)).sum::<u32>();
                replies += segment.len();
            }
            // Distinct fractions with these denominators differ by more than this scale's unit.
            std::cmp::Reverse((u64::from(winning) << 42) / replies.max(1) as u64)
        };
        all_best(candidates.map(|candidate| (candidate, share(candidate))).collect())
    }

    /// The `best` level's move.
    pub fn choose(&self, random: &mut impl Rng) -> Option<Cell> {
        if !self.wins.is_empty() {
            return self.wins.choose(random).copied();
        }
        if self.segments.is_empty() {
            return self.position.legal_moves().collect::<Vec<Cell>>().choose(random).copied();
        }
        let mut choices: Vec<_> = self.winning_moves().collect();
        if choices.is_empty() {
            choices = self.safe_moves().collect();
            choices.shuffle(random);
            choices = self.hardest(choices);
        }
        choices.choose(random).map(|&(cell, _)| self.game.cell(cell))
    }

    fn describe(&self, segment: &Range<usize>) -> Segment {
        let [first, last] = [segment.start, segment.end - 1].map(|index| self.game.cell(index));
        Segment { first, last, length: segment.len(), grundy: self.values[segment.len()] }
    }

    pub fn solve(&self) -> Solution {
        if let Some(solution) = win_at_once(self.position, &self.wins) {
            return solution;
        }
        let mut is_safe = vec![false; self.game.size()];
        self.safe_moves().for_each(|(cell, _)| is_safe[cell] = true);
        let is_poisoned = |cell: &Cell| self.game.index(*cell).is_some_and(|index| !is_safe[index]);
        let poisoned: Vec<Cell> = self.position.legal_moves().filter(is_poisoned).collect();
        let best = self
            .winning_moves()
            .next()
            .or_else(|| self.hardest(self.safe_moves()).first().copied());
        let solution = match best {
            None => {
                let mut line = poisoned[..1].to_vec();
                line.extend(
                    self.position
                        .after(line[0])
                        .ok()
                        .and_then(|next| next.winning_moves(Mark::X).pop()),
                );
                Solution::new(Verdict::LOSS_AT_ONCE, line, Reason::NoSafeCell { poisoned })
            }
            Some((index, split)) => {
                let cell = self.game.cell(index);
                let segments = self.segments.iter().map(|segment| self.describe(segment)).collect();
                let left = remains(split, index)
                    .iter()
                    .filter(|rest| !rest.is_empty())
                    .map(|rest| self.describe(rest))
                    .collect();
                let nim_sum = self.nim_sum;
                let split = self.describe(split);
                let value = if nim_sum == 0 { Value::Loss } else { Value::Win };
                Solution::new(
                    Verdict::proven(value),
                    vec![cell],
                    Reason::NimSum { poisoned, segments, nim_sum, cell, split, left },
                )
            }
        };
        Solution { grundy: Some(self.nim_sum), ..solution }
    }

    pub fn analyze(&self) -> RowAnalysis {
        let worth_if_free = |mark: &Option<Mark>| mark.is_none().then_some(Worth::Poisoned);
        let mut cells: Vec<Option<Worth>> =
            self.position.marks().iter().map(worth_if_free).collect();
        self.safe_moves().for_each(|(cell, _)| cells[cell] = Some(Worth::Losing));
        self.winning_moves().for_each(|(cell, _)| cells[cell] = Some(Worth::Winning));
        for index in self.wins.iter().filter_map(|&cell| self.game.index(cell)) {
            cells[index] = Some(Worth::Third);
        }
        RowAnalysis { solution: self.solve(), game: self.game, cells }
    }
}

#[derive(Clone, Copy)]
enum Worth {
    Poisoned,
    Losing,
    Winning,
    /// It makes three in a row.
    Third,
}

/// The value of every move, small enough for the longest row.
pub struct RowAnalysis {
    pub(crate) solution: Solution,
    game: Game,
    cells: Vec<Option<Worth>>,
}

impl RowAnalysis {
    /// `None` for a cell that is taken.
    pub(crate) fn verdict(&self, cell: Cell) -> Option<Verdict> {
        Some(match self.cells[self.game.index(cell)?]? {
            Worth::Poisoned => Verdict::LOSS_AT_ONCE,
            Worth::Losing => Verdict::proven(Value::Loss),
            Worth::Winning => Verdict::proven(Value::Win),
            Worth::Third => Verdict::WIN_AT_ONCE,
        })
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = MoveValue> {
        self.game.cells().filter_map(|cell| Some(MoveValue::new(cell, self.verdict(cell)?)))
    }
}

impl From<RowAnalysis> for Analysis {
    fn from(row: RowAnalysis) -> Analysis {
        Analysis { moves: row.moves().collect(), solution: row.solution }
    }
}
