//! One submission's result in words. It serialises as the JSON, and the other forms lay it out.

mod exhibit;
mod findings;
pub mod html;
mod points;
pub mod seal;
pub mod sheet;

use std::collections::HashSet;

use serde::Serialize;

use self::exhibit::Exhibitor;
pub use self::exhibit::{Exhibit, GameStart};
pub use self::points::Points;
use super::calling::{Attempt, Calling};
use super::class::Student;
use super::evidence::{Record, Scope};
use super::fault::{Fault, tame};
use super::files::file_name;
use super::judge::Sightings;
use super::{Grade, Graded};
use crate::rules::Game;
use crate::service::words::{Words, args};

/// Where `piskvorky web` serves the page.
pub const LOCAL_PAGE: &str = "http://127.0.0.1:7333/";

/// What is the same for all of a class's reports.
#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub words: &'a Words,
    pub points: Points,
    /// A hosted page that links can lead to.
    pub page: Option<&'a str>,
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
    pub student: Student,
    pub grade: Grade,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "points::as_number")]
    pub points: Option<f64>,
    pub borderline: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    calling: Option<Calling>,
    #[serde(skip)]
    pub how_called: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_files: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tried: Vec<Attempt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<String>,
    pub positions: usize,
    sizes: Vec<usize>,
    flawless_sizes: Vec<usize>,
    pub choices: Record,
    #[serde(skip_serializing_if = "Option::is_none")]
    strength: Option<Strength>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
    /// What keeps it from the next grade, in a sentence.
    #[serde(skip)]
    pub obstacle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<Exhibit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    later_win: Option<Exhibit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub never_loses: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub follows_rating: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    off_rating: Option<Exhibit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lost_game: Option<Exhibit>,
    /// What was tried and found, as sentences.
    pub text: Vec<String>,
}

pub fn percent(share: f64) -> u32 {
    // Only all of them is 100%.
    (100.0 * share).round().min(if share < 1.0 { 99.0 } else { 100.0 }) as u32
}

/// With as many places as it needs, and the language's separator.
pub fn number(value: f64, words: &Words) -> String {
    value.to_string().replace('.', &words.say("decimal-separator"))
}

impl Report {
    pub fn of(graded: &Graded, style: Style) -> Report {
        let words = style.words;
        let exhibitor = Exhibitor { page: style.page.unwrap_or(LOCAL_PAGE), words };
        let assessment = &graded.assessment;
        let judge = &assessment.judge;
        let grade = assessment.grade();
        let name = tame(file_name(&graded.path));
        let breakdown = assessment.breakdown.as_ref().filter(|_| grade == Grade::Broken);
        let (obstacle, example) = match (&assessment.hindrance, breakdown, assessment.obstacle()) {
            (Some(_), ..) => (words.say("grade-not-run"), None),
            (None, Some(breakdown), _) => {
                let why = breakdown.fault.describe(words);
                let sentence = words.format("grade-fault", args!(why));
                (
                    sentence.clone(),
                    breakdown.scene.as_ref().map(|scene| exhibitor.breakdown(scene, sentence)),
                )
            }
            (None, None, Some(example)) => {
                let exhibit = exhibitor.mistake(example);
                (exhibit.headline.clone(), Some(exhibit))
            }
            (None, None, None) => (String::new(), None),
        };
        let has_played = grade >= Grade::Legal;
        let is_lab = has_played && assessment.game == Game::TICTACTOE;
        let shown = |sightings: &Sightings, is_wanted: bool| {
            sightings
                .smallest
                .as_ref()
                .filter(|_| is_wanted)
                .map(|example| exhibitor.mistake(example))
        };
        let how_called = graded.calling.as_ref().map(|calling| words.data("calling", calling));
        Report {
            submission: graded.path.clone(),
            student: Student { name: tame(&graded.student.name), ..graded.student.clone() },
            grade,
            points: style.points.of(grade),
            borderline: !assessment.is_settled(),
            calling: graded.calling.clone(),
            how_called: how_called.unwrap_or_default().replace(char::is_control, " "),
            other_files: graded.other_files.clone(),
            tried: graded.tried.clone(),
            advice: assessment
                .hindrance
                .as_ref()
                .map(|fault| findings::advice(&fault.reason, &name, words)),
            name,
            positions: judge.positions(),
            sizes: findings::sizes(assessment, false),
            flawless_sizes: findings::sizes(assessment, true),
            choices: judge.evidence.overall(),
            strength: judge
                .evidence
                .strongest()
                .filter(|_| has_played)
                .map(|(scope, record)| Strength { scope, record }),
            fault: assessment
                .hindrance
                .clone()
                .or(breakdown.map(|breakdown| breakdown.fault.clone())),
            obstacle,
            example,
            later_win: shown(&judge.not_sensible, grade == Grade::Perfect),
            never_loses: is_lab.then_some(judge.losing.count == 0),
            follows_rating: is_lab.then_some(judge.off_rating.count == 0),
            off_rating: shown(&judge.off_rating, is_lab),
            lost_game: judge
                .losing
                .smallest
                .as_ref()
                .filter(|_| is_lab)
                .and_then(|example| exhibitor.lost_game(example)),
            text: findings::sentences(graded, words),
        }
    }

    /// The student, where a course's system has named one; else the file.
    pub fn title(&self) -> String {
        match &self.student.number {
            Some(number) => format!("{} ({number})", self.student.name),
            None => self.name.clone(),
        }
    }

    pub fn exhibits(&self) -> impl Iterator<Item = &Exhibit> {
        [&self.example, &self.later_win, &self.lost_game, &self.off_rating].into_iter().flatten()
    }

    pub fn grade_in_words(&self, words: &Words) -> String {
        let grade = words.say(&format!("grade-{}", self.grade));
        if self.borderline { words.format("grade-is-borderline", args!(grade)) } else { grade }
    }

    /// The grade with its points.
    pub fn verdict(&self, words: &Words) -> String {
        let grade = self.grade_in_words(words);
        match self.points.map(|points| number(points, words)) {
            Some(points) => words.format("grade-with-points", args!(grade, points)),
            None => grade,
        }
    }

    /// Everything in sentences but for the exhibits and the advice.
    pub fn sentences(&self) -> impl Iterator<Item = &String> {
        let without_example = self.example.is_none().then_some(&self.obstacle);
        let all = without_example.into_iter().chain([&self.how_called]).chain(&self.text);
        all.filter(|sentence| !sentence.is_empty())
    }

    /// The share of its choices that kept the value and the share by chance, if it made any.
    pub fn percentages(&self) -> Option<[u32; 2]> {
        let counts = self.grade >= Grade::Legal && self.choices.positions > 0;
        counts.then(|| [self.choices.share_kept(), self.choices.share_by_chance()].map(percent))
    }

    /// Its row in a class's table.
    pub fn summary_row(&self, words: &Words) -> Vec<String> {
        let shown = |percent: u32| words.format("grade-percent", args!(percent));
        let points = self.points.map(|points| number(points, words)).unwrap_or_default();
        let mut row =
            vec![self.title(), self.grade_in_words(words), points, self.positions.to_string()];
        row.extend(self.percentages().map_or_else(Default::default, |both| both.map(shown)));
        row.extend(self.lab_columns(words));
        row
    }

    /// "Never loses" and "follows the rating", or blanks.
    pub fn lab_columns(&self, words: &Words) -> [String; 2] {
        let word = |is_so: bool| words.say(if is_so { "grade-yes" } else { "grade-no" });
        [self.never_loses, self.follows_rating].map(|column| column.map(word).unwrap_or_default())
    }
}

pub const LAB_COLUMNS: [&str; 2] = ["table-never-loses", "table-follows-rating"];

/// A class's table: the keys of its headings, and the rows cut to those.
pub fn summary(mut rows: Vec<Vec<String>>) -> (Vec<&'static str>, Vec<Vec<String>>) {
    let mut headings = vec![
        "table-submission",
        "table-grade",
        "table-marks",
        "table-positions",
        "table-kept",
        "table-chance",
    ];
    if rows.iter().any(|row| row.last().is_some_and(|column| !column.is_empty())) {
        headings.extend(LAB_COLUMNS);
    }
    for row in &mut rows {
        row.resize(headings.len(), String::new());
    }
    (headings, rows)
}

/// A page's name for each student, which any system accepts.
pub fn feedback_names<'a>(students: impl IntoIterator<Item = &'a Student>) -> Vec<String> {
    const LONGEST_NAME: usize = 60;
    let mut taken = HashSet::new();
    let name = |student: &Student| {
        let safe = |one: char| if one.is_alphanumeric() || one == '-' { one } else { '_' };
        let mut stem: String = student.name.chars().take(LONGEST_NAME).map(safe).collect();
        stem.extend(student.number.iter().map(|number| format!("_{number:.20}")));
        let mut names = (1..).map(|copy| {
            if copy == 1 { format!("{stem}.html") } else { format!("{stem}-{copy}.html") }
        });
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    students.into_iter().map(name).collect()
}
