//! One submission's result in words. It serialises as the JSON, and the other forms lay it out.

use std::path::PathBuf;

use serde::Serialize;

use crate::app::arena::fault::{Fault, tame};
use crate::app::arena::submission::Calling;
use crate::app::grader::evidence::{Record, Scope};
use crate::app::grader::judge::{Example, Flaw};
use crate::app::grader::{Assessment, Breakdown, Grade};
use crate::engine::{Engine, Unlimited, rating_choices};
use crate::record::Player;
use crate::record::text::move_list;
use crate::rules::{Cell, Family, Game, History};
use crate::service::words::{Words, args};

pub struct Graded {
    pub path: PathBuf,
    pub game: Game,
    pub calling: Option<Calling>,
    pub assessment: Assessment,
}

/// A position that shows something about the program.
#[derive(Serialize)]
pub struct Exhibit {
    #[serde(skip)]
    pub history: History,
    game: Game,
    pub position: String,
    moves: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flaw: Option<Flaw>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub better: Option<Cell>,
    pub reason: String,
    pub link: String,
}

#[derive(Serialize)]
struct Strength {
    scope: Scope,
    #[serde(flatten)]
    record: Record,
}

#[derive(Serialize)]
pub struct Report {
    submission: String,
    #[serde(skip)]
    pub name: String,
    pub grade: Grade,
    #[serde(skip_serializing_if = "Option::is_none")]
    calling: Option<Calling>,
    #[serde(skip)]
    pub how_called: String,
    pub positions: usize,
    sizes: Vec<usize>,
    flawless_sizes: Vec<usize>,
    pub choices: Record,
    #[serde(skip_serializing_if = "Option::is_none")]
    strength: Option<Strength>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Fault>,
    /// What keeps it from the next grade, in a sentence.
    #[serde(skip)]
    pub obstacle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<Exhibit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    follows_rating: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    off_rating: Option<Exhibit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lost_game: Option<Exhibit>,
    /// What was tried and found, as sentences.
    pub text: Vec<String>,
}

/// Rising numbers, with runs as ranges: "3–9, 11".
fn ranges(numbers: &[usize]) -> String {
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    numbers.chunk_by(|one, next| one + 1 == *next).map(range).collect::<Vec<String>>().join(", ")
}

pub fn percent(share: f64) -> u32 {
    // Only all of them is 100%.
    (100.0 * share).round().min(if share < 1.0 { 99.0 } else { 100.0 }) as u32
}

struct Writer<'a> {
    page: &'a str,
    words: &'a Words,
}

impl Writer<'_> {
    fn exhibit(&self, history: &History, reason: String) -> Exhibit {
        let (game, language, moves) = (history.game(), self.words.language, history.moves());
        let players = match history.turn() {
            Some(turn) => format!("first={}", Player::starter_for_human_in(turn.seat)),
            None => "opponent=none".to_owned(),
        };
        let list = move_list(moves).replace(' ', ",");
        let link = format!(
            "{}?game={game}&lang={language}&{players}&moves={list}&aids=values,why",
            self.page
        );
        let position = history.position().to_string();
        Exhibit {
            history: history.clone(),
            game,
            position,
            moves: moves.to_vec(),
            flaw: None,
            played: None,
            better: None,
            reason,
            link,
        }
    }

    /// With a sentence on what is wrong, and the exhibit that adds the engine's reasons.
    fn example(&self, &Example { ref history, played, flaw }: &Example) -> (String, Exhibit) {
        let position = history.position();
        let solution = Engine::new(0).solve(position, &Unlimited);
        let right = if flaw == Flaw::OffRating {
            rating_choices(position).first().copied()
        } else {
            solution.best_move()
        };
        let (cell, better) =
            (played.to_string(), right.map(|cell| cell.to_string()).unwrap_or_default());
        let value = solution.verdict.value().map(|value| value.to_string()).unwrap_or_default();
        let sentence = self.words.format(&format!("grade-{flaw}"), args!(cell, better, value));
        let why = if flaw == Flaw::OffRating {
            Vec::new()
        } else {
            self.words.reasons(position, &solution)
        };
        let exhibit = self.exhibit(history, [vec![sentence.clone()], why].concat().join(" "));
        (sentence, Exhibit { flaw: Some(flaw), played: Some(played), better: right, ..exhibit })
    }

    fn breakdown(&self, Breakdown { fault, history }: &Breakdown) -> (String, Option<Exhibit>) {
        let why = fault.describe(self.words);
        let sentence = self.words.format("grade-fault", args!(why));
        let exhibit = history.as_ref().map(|history| {
            let better = Engine::new(0).solve(history.position(), &Unlimited).best_move();
            Exhibit { better, ..self.exhibit(history, sentence.clone()) }
        });
        (sentence, exhibit)
    }

    fn record(&self, scope: Scope, record: Record) -> String {
        let (count, kept, chance) =
            (record.positions, percent(record.share_kept()), percent(record.share_by_chance()));
        let scope = scope.to_string();
        self.words.format("grade-kept", args!(scope, count, kept, chance))
    }

    fn findings(
        &self,
        assessment: &Assessment,
        sizes: &[usize],
        flawless: &[usize],
        family: Family,
    ) -> Vec<String> {
        let (words, judge) = (self.words, &assessment.judge);
        let (count, evidence) = (judge.positions(), &judge.evidence);
        if count == 0 || assessment.breakdown.is_some() {
            return Vec::new();
        }
        let tried = if family == Family::TicTacToe && !assessment.is_cut_short {
            "grade-walked"
        } else {
            "grade-tried"
        };
        let (is_mixed, sizes) =
            (flawless.len() < sizes.len() && !flawless.is_empty(), ranges(sizes));
        let mut text = vec![words.format(tried, args!(count, sizes))];
        text.extend(assessment.is_cut_short.then(|| words.say("grade-cut-short")));
        if assessment.grade() >= Grade::Sensible && evidence.overall().positions > 0 {
            let strongest = evidence.strongest().filter(|&(scope, _)| scope != Scope::All);
            let records = [(Scope::All, evidence.overall())].into_iter().chain(strongest);
            text.extend(records.map(|(scope, record)| self.record(scope, record)));
            let sizes = ranges(flawless);
            text.extend(is_mixed.then(|| words.format("grade-flawless", args!(sizes))));
        }
        if family == Family::TicTacToe {
            text.extend(judge.off_rating.is_none().then(|| words.say("grade-follows-rating")));
            text.extend(judge.shortest_loss.is_none().then(|| words.say("grade-never-lost")));
        }
        text.extend(
            assessment
                .unfit_for
                .iter()
                .map(|game| game.size())
                .map(|size| words.format("grade-unfit", args!(size))),
        );
        text
    }
}

impl Report {
    /// `page` is the address that links start with.
    pub fn of(
        Graded { path, game, calling, assessment }: &Graded,
        page: &str,
        words: &Words,
    ) -> Report {
        let (writer, judge) = (Writer { page, words }, &assessment.judge);
        let (obstacle, example) = match (&assessment.breakdown, assessment.obstacle()) {
            (Some(breakdown), _) => writer.breakdown(breakdown),
            (None, example) => example
                .map(|example| writer.example(example))
                .map_or_else(Default::default, |(sentence, exhibit)| (sentence, Some(exhibit))),
        };
        let sizes: Vec<usize> = judge.is_flawless.keys().copied().collect();
        let flawless_sizes: Vec<usize> =
            sizes.iter().copied().filter(|size| judge.is_flawless[size]).collect();
        let is_lab = game.family() == Family::TicTacToe && assessment.breakdown.is_none();
        let lost_game = judge.shortest_loss.as_ref().filter(|_| is_lab).map(|history| {
            let (moves, mark) =
                (move_list(history.moves()), history.position().mover().to_string());
            writer.exhibit(history, words.format("grade-lost-game", args!(moves, mark)))
        });
        Report {
            submission: path.display().to_string(),
            name: tame(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()),
            grade: assessment.grade(),
            calling: calling.clone(),
            how_called: calling
                .as_ref()
                .map(|calling| words.data("calling", calling).replace(char::is_control, " "))
                .unwrap_or_default(),
            positions: judge.positions(),
            text: writer.findings(assessment, &sizes, &flawless_sizes, game.family()),
            sizes,
            flawless_sizes,
            choices: judge.evidence.overall(),
            strength: judge.evidence.strongest().map(|(scope, record)| Strength { scope, record }),
            fault: assessment.breakdown.as_ref().map(|breakdown| breakdown.fault.clone()),
            obstacle,
            example,
            follows_rating: is_lab.then_some(judge.off_rating.is_none()),
            off_rating: judge
                .off_rating
                .as_ref()
                .filter(|_| is_lab)
                .map(|example| writer.example(example).1),
            lost_game,
        }
    }

    pub fn exhibits(&self) -> impl Iterator<Item = &Exhibit> {
        [&self.example, &self.off_rating, &self.lost_game].into_iter().flatten()
    }

    /// The grade as the rubric words it.
    pub fn grade_in_words(&self, words: &Words) -> String {
        words.say(&format!("grade-{}", self.grade))
    }

    /// Everything in sentences but for the exhibits.
    pub fn sentences(&self) -> impl Iterator<Item = &String> {
        let without_example = self.example.is_none().then_some(&self.obstacle);
        [&self.how_called]
            .into_iter()
            .chain(&self.text)
            .chain(without_example)
            .filter(|sentence| !sentence.is_empty())
    }

    /// The share of its choices that kept the value and the share by chance, if it made any.
    pub fn percentages(&self) -> Option<[u32; 2]> {
        let counts = self.grade != Grade::Broken && self.choices.positions > 0;
        counts.then(|| [self.choices.share_kept(), self.choices.share_by_chance()].map(percent))
    }

    /// Its row in a table with the headings `SUMMARY`.
    pub fn summary(&self, words: &Words) -> Vec<String> {
        let shown = |percent: u32| words.format("grade-percent", args!(percent));
        let [kept, chance] =
            self.percentages().map_or_else(Default::default, |both| both.map(shown));
        vec![
            self.name.clone(),
            self.grade_in_words(words),
            self.positions.to_string(),
            kept,
            chance,
        ]
    }
}

pub const SUMMARY: [&str; 5] =
    ["table-submission", "table-grade", "table-positions", "table-kept", "table-chance"];
