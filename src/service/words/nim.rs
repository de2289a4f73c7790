//! Treblecross's segments and nim-sums as sentences.

use super::reasons::{listed, span};
use super::{Words, args};
use crate::engine::{Reason, Segment, Solution};
use crate::rules::{Cell, Game};
use crate::search::grundy::Grundy;

/// How many Grundy values a player is given to work with.
const VALUES_TO_TEACH: usize = 12;

impl Words {
    /// The method behind a solution, as paragraphs, where it takes more than the rules to follow.
    pub fn theory(&self, solution: &Solution) -> Vec<String> {
        if !matches!(solution.reason, Reason::NimSum { .. }) {
            return Vec::new();
        }
        let mut grundy = Grundy::new(1);
        grundy.extend_to(VALUES_TO_TEACH);
        let count = VALUES_TO_TEACH;
        let values = listed(grundy.values()[1..].iter().map(u16::to_string), " ");
        vec![self.say("nim-rule"), self.format("nim-values", args!(count, values))]
    }

    pub(super) fn poisoned(&self, game: Game, cells: &[Cell]) -> String {
        if cells.is_empty() {
            return self.say("nim-none-poisoned");
        }
        let runs = cells.chunk_by(|&one, &next| game.step(one, (1, 0), 1) == Some(next));
        let cells = listed(runs.map(|run| span(run[0], run[run.len() - 1])), ", ");
        self.format("nim-poisoned", args!(cells))
    }

    fn segment(&self, segment: &Segment) -> String {
        let cells = span(segment.first, segment.last);
        let length = segment.length;
        let grundy = segment.grundy;
        self.format("nim-segment", args!(cells, length, grundy))
    }

    pub(super) fn segments(&self, segments: &[Segment]) -> String {
        let count = segments.len();
        let list = listed(segments.iter().map(|segment| self.segment(segment)), ", ");
        self.format("nim-segments", args!(count, list))
    }

    pub(super) fn nim_sum(&self, segments: &[Segment], sum: u16) -> String {
        let digits = segments
            .iter()
            .map(|segment| segment.grundy.max(1).ilog2() as usize + 1)
            .max()
            .unwrap_or(1);
        let terms = listed(segments.iter().map(|segment| segment.grundy.to_string()), " ⊕ ");
        let binary =
            listed(segments.iter().map(|segment| format!("{:0digits$b}", segment.grundy)), " ⊕ ");
        let binary = format!("{binary} = {sum:0digits$b}");
        let key = match (segments.len(), digits) {
            (1, _) => "nim-sum-of-one",
            (_, 1) => "nim-sum-of-bits",
            _ => "reason-nim-sum",
        };
        self.format(key, args!(terms, binary, sum))
    }

    pub(super) fn nim_move(
        &self,
        sum: u16,
        cell: Cell,
        split: &Segment,
        left: &[Segment],
    ) -> String {
        let cell = cell.to_string();
        if sum == 0 {
            return self.format("nim-lost", args!(cell));
        }
        let count = left.len();
        let parts = listed(left.iter().map(|segment| self.segment(segment)), ", ");
        // The other segments' nim-sum comes first.
        let others = sum ^ split.grundy;
        let first = (others != 0 || left.is_empty()).then_some(others);
        let terms = first.into_iter().chain(left.iter().map(|part| part.grundy));
        let terms = listed(terms.map(|term| term.to_string()), " ⊕ ");
        let terms = if terms == "0" { terms } else { format!("{terms} = 0") };
        let split = span(split.first, split.last);
        self.format("nim-won", args!(cell, split, count, parts, others, terms))
    }
}
