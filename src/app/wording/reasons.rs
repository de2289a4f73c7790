//! The engine's verdicts and reasons as sentences, for the terminal and the page alike.

use super::{Words, args};
use crate::engine::{Reason, Segment, Solution, Verdict};
use crate::record::text::move_list;
use crate::rules::{Cell, Game, Position, Status};

/// A longer list is cut short.
const LONGEST_LIST: usize = 24;

fn listed(items: impl IntoIterator<Item = String>, separator: &str) -> String {
    let mut items: Vec<String> = items.into_iter().take(LONGEST_LIST + 1).collect();
    if let Some(last) = items.get_mut(LONGEST_LIST) {
        "…".clone_into(last);
    }
    items.join(separator)
}

pub fn span(first: Cell, last: Cell) -> String {
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}

impl Words {
    /// The rule of a game in one sentence.
    pub fn rule(&self, game: Game) -> String {
        let run = game.run();
        match () {
            () if game.is_treblecross() => self.say("rule-treblecross"),
            () if game.is_exact() => self.say("rule-exact"),
            () => self.format("rule-grid", args!(run)),
        }
    }

    /// A few words: "win in 3 moves", "draw", "about 62%".
    pub fn verdict(&self, verdict: Verdict) -> String {
        match (verdict.value(), verdict.plies()) {
            (Some(value), Some(plies @ 1..)) => {
                let moves = plies.div_ceil(2);
                self.format(&format!("verdict-{value}-in"), args!(moves))
            }
            (Some(value), _) => self.say(&format!("value-{value}")),
            (None, _) => {
                let percent = (verdict.score() * 100.0).round().clamp(1.0, 99.0);
                self.format("verdict-estimate", args!(percent))
            }
        }
    }

    /// The value and the best move in one line.
    pub fn conclusion(&self, position: &Position, solution: &Solution) -> String {
        let Some(cell) = solution.best_move().map(|cell| cell.to_string()) else {
            return self.reason(position.game(), &solution.reason).concat();
        };
        let (verdict, mark) = (self.verdict(solution.verdict), position.mover().to_string());
        let key =
            if position.game().is_treblecross() { "conclusion-row" } else { "conclusion-grid" };
        self.format(key, args!(verdict, mark, cell))
    }

    /// Why, as paragraphs.
    pub fn explanation(&self, position: &Position, solution: &Solution) -> Vec<String> {
        if position.status() != Status::Playing {
            return Vec::new();
        }
        let reasons = || std::iter::once(&solution.reason).chain(&solution.notes);
        let mut paragraphs: Vec<String> =
            reasons().flat_map(|reason| self.reason(position.game(), reason)).collect();
        if solution.line.len() > 1 {
            let line = move_list(&solution.line);
            let key =
                if solution.verdict.value().is_some() { "line-best" } else { "line-expected" };
            paragraphs.push(self.format(key, args!(line)));
        }
        paragraphs
    }

    fn reason(&self, game: Game, reason: &Reason) -> Vec<String> {
        match reason {
            Reason::NimSum { poisoned, segments, nim_sum, cell, split, left } => {
                let mut paragraphs = vec![self.poisoned(game, poisoned), self.segments(segments)];
                paragraphs.extend(self.nim_sum(segments, *nim_sum));
                paragraphs.push(self.nim_move(*nim_sum, *cell, split, left));
                paragraphs
            }
            Reason::NoSafeCell { poisoned } => {
                vec![self.poisoned(game, poisoned), self.say("reason-no-safe-cell")]
            }
            Reason::Pairing { attacker, pairs, after } => {
                let pairs: Vec<String> =
                    pairs.iter().map(|[one, other]| format!("{one}+{other}")).collect();
                let (attacker, pairs) = (attacker.to_string(), pairs.join(", "));
                let pairing = self.format("reason-pairing", args!(attacker, pairs));
                vec![match after.map(|cell| cell.to_string()) {
                    Some(cell) => self.format("reason-pairing-after", args!(cell, pairing)),
                    None => pairing,
                }]
            }
            other => vec![self.data("reason", other)],
        }
    }

    fn poisoned(&self, game: Game, cells: &[Cell]) -> String {
        if cells.is_empty() {
            return self.say("nim-none-poisoned");
        }
        let runs = cells.chunk_by(|&one, &next| game.step(one, (1, 0), 1) == Some(next));
        let cells = listed(runs.map(|run| span(run[0], run[run.len() - 1])), ", ");
        self.format("nim-poisoned", args!(cells))
    }

    fn segment(&self, segment: &Segment) -> String {
        let (cells, length, grundy) =
            (span(segment.first, segment.last), segment.length, segment.grundy);
        self.format("nim-segment", args!(cells, length, grundy))
    }

    fn segments(&self, segments: &[Segment]) -> String {
        let (count, list) =
            (segments.len(), listed(segments.iter().map(|segment| self.segment(segment)), ", "));
        self.format("nim-segments", args!(count, list))
    }

    fn nim_sum(&self, segments: &[Segment], sum: u16) -> [String; 2] {
        let digits = segments
            .iter()
            .map(|segment| segment.grundy.max(1).ilog2() as usize + 1)
            .max()
            .unwrap_or(1);
        let terms = listed(segments.iter().map(|segment| segment.grundy.to_string()), " ⊕ ");
        let binary =
            listed(segments.iter().map(|segment| format!("{:0digits$b}", segment.grundy)), " ⊕ ");
        let binary = format!("{binary} = {sum:0digits$b}");
        let key = if segments.len() == 1 { "nim-sum-of-one" } else { "reason-nim-sum" };
        [self.format(key, args!(terms, binary, sum)), self.say("nim-rule")]
    }

    fn nim_move(&self, sum: u16, cell: Cell, split: &Segment, left: &[Segment]) -> String {
        let cell = cell.to_string();
        if sum == 0 {
            return self.format("nim-lost", args!(cell));
        }
        let (count, parts) =
            (left.len(), listed(left.iter().map(|segment| self.segment(segment)), ", "));
        // The other segments' nim-sum comes first.
        let others = Some(sum ^ split.grundy).filter(|&others| others != 0 || left.is_empty());
        let terms = listed(
            others
                .into_iter()
                .chain(left.iter().map(|part| part.grundy))
                .map(|term| term.to_string()),
            " ⊕ ",
        );
        let terms = if terms == "0" { terms } else { format!("{terms} = 0") };
        let (others, split) = (sum ^ split.grundy, span(split.first, split.last));
        self.format("nim-won", args!(cell, split, count, parts, others, terms))
    }
}
