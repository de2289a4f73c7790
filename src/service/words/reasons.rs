//! The engine's verdicts and reasons as sentences, for the terminal and the page alike.

use std::borrow::Borrow;

use super::{Words, args};
use crate::engine::{Analysis, MoveValue, Reason, Solution, Value, Verdict, WinBy};
use crate::record::text::move_list;
use crate::rules::{Cell, Game, Mark, Position, Rule, Status};
use crate::search::shallow::rating;

pub fn span(first: Cell, last: Cell) -> String {
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}

/// A longer list is cut short.
const LONGEST_LIST: usize = 24;

pub(super) fn listed(items: impl IntoIterator<Item = String>, separator: &str) -> String {
    let mut items: Vec<String> = items.into_iter().take(LONGEST_LIST + 1).collect();
    if let Some(last) = items.get_mut(LONGEST_LIST) {
        "…".clone_into(last);
    }
    items.join(separator)
}

/// The moves beside the best one that win as fast, or draw as well, if they are few.
pub fn as_good(
    solution: &Solution,
    moves: impl IntoIterator<Item: Borrow<MoveValue>>,
) -> Vec<Cell> {
    /// More than this would bury the explanation, in words and on the board.
    const FEW: usize = 8;
    let is_worth_naming = matches!(solution.verdict.value(), Some(Value::Win | Value::Draw));
    let equal = moves
        .into_iter()
        .filter(|found| is_worth_naming && found.borrow().verdict == solution.verdict);
    let others =
        equal.map(|found| found.borrow().cell).filter(|&cell| Some(cell) != solution.best_move());
    let others: Vec<Cell> = others.take(FEW + 1).collect();
    if others.len() <= FEW { others } else { Vec::new() }
}

impl Words {
    /// The rule of a game in one sentence.
    pub fn rule(&self, game: Game) -> String {
        let run = game.run();
        match game.rule() {
            Rule::Treblecross => self.say("rule-treblecross"),
            Rule::Row => self.say("rule-row"),
            Rule::Exact => self.say("rule-exact"),
            Rule::Renju => self.say("rule-renju"),
            Rule::Caro => self.say("rule-caro"),
            Rule::Freestyle => self.format("rule-grid", args!(run)),
        }
    }

    /// A few words: "win in 3 moves", "draw", "about 62% for X". It is the side of `mark` that it is for.
    pub fn verdict(&self, verdict: Verdict, mark: Mark) -> String {
        match (verdict.value(), verdict.plies()) {
            (Some(value), Some(plies @ 1..)) => {
                let moves = plies.div_ceil(2);
                self.format(&format!("verdict-{value}-in"), args!(moves))
            }
            (Some(value), _) => self.say(&format!("value-{value}")),
            (None, _) => {
                let percent = (verdict.score() * 100.0).round().clamp(1.0, 99.0);
                let mark = mark.to_string();
                self.format("verdict-estimate", args!(percent, mark))
            }
        }
    }

    /// The value and the best move in one line.
    pub fn conclusion(&self, position: &Position, solution: &Solution) -> String {
        let Some(cell) = solution.best_move().map(|cell| cell.to_string()) else {
            return self.reason(position.game(), &solution.reason).concat();
        };
        let verdict = self.verdict(solution.verdict, position.mover());
        let mark = position.mover().to_string();
        if let Reason::NoSuchWin { by } | Reason::NoWinFound { by } = solution.reason {
            let by = by.to_string();
            let is_proven = matches!(solution.reason, Reason::NoSuchWin { .. });
            return self.format(
                if is_proven { "conclusion-no-such-win" } else { "conclusion-no-win-found" },
                args!(mark, by),
            );
        }
        let key = if solution.verdict.value().is_none() {
            "conclusion-estimate"
        } else if position.game().rule().has_two_marks() {
            "conclusion-grid"
        } else {
            "conclusion-row"
        };
        self.format(key, args!(verdict, mark, cell))
    }

    /// The reasons alone, as paragraphs.
    pub fn reasons(&self, position: &Position, solution: &Solution) -> Vec<String> {
        let reasons = std::iter::once(&solution.reason).chain(&solution.notes);
        reasons.flat_map(|reason| self.reason(position.game(), reason)).collect()
    }

    /// Why, with the line of play, as paragraphs.
    pub fn explanation(&self, position: &Position, solution: &Solution) -> Vec<String> {
        if position.status() != Status::Playing {
            return Vec::new();
        }
        let mut paragraphs = self.reasons(position, solution);
        let is_denial =
            matches!(solution.reason, Reason::NoSuchWin { .. } | Reason::NoWinFound { .. });
        if solution.line.len() > 1 && !is_denial {
            let line = move_list(&solution.line);
            let key =
                if solution.verdict.value().is_some() { "line-best" } else { "line-expected" };
            paragraphs.push(self.format(key, args!(line)));
        }
        paragraphs
    }

    /// Why, with the `others`: the moves that are as good.
    pub fn analysis(
        &self,
        position: &Position,
        solution: &Solution,
        others: &[Cell],
    ) -> Vec<String> {
        let mut paragraphs = self.explanation(position, solution);
        if !others.is_empty() {
            let cells = listed(others.iter().map(Cell::to_string), ", ");
            paragraphs.insert(0, self.format("moves-as-good", args!(cells)));
        }
        paragraphs
    }

    /// A warning, if the classroom rating prefers moves that are proven worse than the best.
    pub fn misleading_rating(&self, position: &Position, analysis: &Analysis) -> Option<String> {
        let ratings = rating::ratings(position);
        let best = analysis.solution.verdict.value()?;
        let highest = ratings.iter().map(|&(_, rating)| rating).max()?;
        let preferred = analysis.moves.iter().zip(&ratings).filter(|(_, rated)| rated.1 == highest);
        let misled: Vec<&MoveValue> = preferred
            .map(|(found, _)| found)
            .filter(|found| found.verdict.value().is_some_and(|value| value < best))
            .collect();
        let cells = listed(misled.iter().map(|found| found.cell.to_string()), ", ");
        let count = misled.len();
        let key = if best == Value::Win { "rating-misses-win" } else { "rating-loses" };
        (count > 0).then(|| self.format(key, args!(cells, count)))
    }

    pub(super) fn reason(&self, game: Game, reason: &Reason) -> Vec<String> {
        match reason {
            Reason::NimSum { poisoned, segments, nim_sum, cell, split, left } => {
                let sum = self.nim_sum(segments, *nim_sum);
                let played = self.nim_move(*nim_sum, *cell, split, left);
                vec![self.poisoned(game, poisoned), self.segments(segments), sum, played]
            }
            Reason::NoSafeCell { poisoned } => {
                vec![self.poisoned(game, poisoned), self.say("reason-no-safe-cell")]
            }
            Reason::Pairing { attacker, pairs, after } => {
                let pairs: Vec<String> =
                    pairs.iter().map(|[one, other]| format!("{one}+{other}")).collect();
                let attacker = attacker.to_string();
                let pairs = pairs.join(", ");
                let pairing = self.format("reason-pairing", args!(attacker, pairs));
                vec![match after.map(|cell| cell.to_string()) {
                    Some(cell) => self.format("reason-pairing-after", args!(cell, pairing)),
                    None => pairing,
                }]
            }
            Reason::Forbidden { cell, foul, lines }
            | Reason::ForbiddenBlock { cell, foul, lines } => {
                let lines: Vec<String> = lines.iter().map(|line| move_list(line)).collect();
                let cell = cell.to_string();
                let foul = foul.to_string();
                let lines = lines.join("; ");
                let key = if matches!(reason, Reason::Forbidden { .. }) {
                    "reason-forbidden"
                } else {
                    "reason-forbidden-block"
                };
                vec![self.format(key, args!(cell, foul, lines))]
            }
            Reason::Shortest { moves, by } => {
                let by = by.map_or("any".to_owned(), |by| by.to_string());
                vec![self.format("reason-shortest", args!(moves, by))]
            }
            Reason::Defences { by, is_threatened, threat, cells, undecided } => {
                self.defences(*by, *is_threatened, threat, cells, undecided)
            }
            other => vec![self.data("reason", other)],
        }
    }

    fn defences(
        &self,
        by: WinBy,
        is_threatened: Option<bool>,
        threat: &[Cell],
        defences: &[Cell],
        undecided: &[Cell],
    ) -> Vec<String> {
        let by = &by.to_string();
        let line = move_list(threat);
        let with_cells = |key: &str, cells: &[Cell]| {
            let cells = listed(cells.iter().map(Cell::to_string), ", ");
            self.format(key, args!(cells))
        };
        let mut sentences = match is_threatened {
            Some(true) => vec![self.format("reason-defences", args!(by, line))],
            Some(false) => return vec![self.format("defences-not-needed", args!(by))],
            None => return vec![self.format("defences-threat-unknown", args!(by))],
        };
        match (defences, undecided) {
            ([], []) => sentences.push(self.say("defences-none")),
            (_, []) => sentences.push(with_cells("defences-all", defences)),
            ([], _) => {}
            _ => sentences.push(with_cells("defences-some", defences)),
        }
        if !undecided.is_empty() {
            sentences.push(with_cells("defences-undecided", undecided));
        }
        sentences
    }
}
