//! The value of a position on one row, from its independent parts.
//!
//! Lines that share no free cell do not affect each other. Call a part *cold* if neither side
//! wins in it by starting there. Either side can then answer the other's moves in that part, and
//! a further mark never hurts, so leaving it out changes no value. The plain search would instead
//! try the forced exchanges of all cold parts in every combination.

use std::collections::HashMap;
use std::ops::Range;

use super::layout::{Layout, OpenLine};
use super::{ANY_LENGTH, Prover};
use crate::rules::{Mark, Position, Status, Value};
use crate::search::Unlimited;
use crate::search::limits::clock::Budget;

const TABLE_BYTES: usize = 8 << 20;

/// X's lines and O's.
type Lines = [Vec<OpenLine>; 2];

/// Remembers which parts are cold, since a move leaves all parts but one as they are.
#[derive(Default)]
pub struct Parts {
    is_cold: HashMap<Lines, bool>,
}

/// The runs of cells that lines hold together.
fn runs(layout: &Layout) -> Vec<Range<usize>> {
    let mut is_joined_to_next = vec![false; layout.cells.len()];
    for line in layout.lines.iter().flatten() {
        line.cells.windows(2).for_each(|pair| is_joined_to_next[pair[0]] = true);
    }
    let ends = (1..).zip(is_joined_to_next).filter(|&(_, is_joined)| !is_joined);
    ends.scan(0, |start, (end, _)| Some(std::mem::replace(start, end)..end)).collect()
}

/// The layout of these runs alone, with their cells numbered anew.
fn only(layout: &Layout, runs: &[Range<usize>]) -> Layout {
    let kept: Vec<usize> = runs.iter().cloned().flatten().collect();
    let renumber = |line: &OpenLine| {
        let cells = line.cells.iter().map(|cell| kept.binary_search(cell).ok());
        Some(OpenLine { cells: cells.collect::<Option<_>>()?, flanks: Vec::new() })
    };
    let lines = layout.lines.each_ref().map(|lines| lines.iter().filter_map(renumber).collect());
    Layout {
        cells: kept.iter().map(|&cell| layout.cells[cell]).collect(),
        lines,
        symmetries: Vec::new(),
    }
}

fn wins(position: &Position, layout: Layout, mover: Mark, attacker: Mark) -> bool {
    let mut prover = Prover::of_layout(position, layout, mover.into(), TABLE_BYTES);
    let root = prover.root.clone();
    let budget = &mut Budget::new(&Unlimited, u64::MAX);
    prover.can_win(&root, attacker, ANY_LENGTH, budget) == Ok(true)
}

impl Parts {
    /// For the side to move, in a game of `Rule::Row`.
    pub fn value(&mut self, position: &Position) -> Value {
        let layout = match position.status() {
            Status::Won => return Value::Loss,
            Status::Drawn => return Value::Draw,
            Status::Playing => {
                Layout::of(position, u128::BITS as usize).expect("a row has fewer cells")
            }
        };
        let mut hot = runs(&layout);
        hot.retain(|run| {
            let part = || only(&layout, std::slice::from_ref(run));
            let is_cold =
                || [Mark::X, Mark::O].iter().all(|&mark| !wins(position, part(), mark, mark));
            !*self.is_cold.entry(part().lines).or_insert_with(is_cold)
        });
        let is_won_by =
            |attacker: Mark| wins(position, only(&layout, &hot), position.mover(), attacker);
        if is_won_by(position.mover()) {
            Value::Win
        } else if is_won_by(position.opponent()) {
            Value::Loss
        } else {
            Value::Draw
        }
    }
}
