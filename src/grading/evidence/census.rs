//! The bonus in tic-tac-toe. Every position is tried there, so the share that a program keeps is
//! measured. A test of significance would fail good programs, which meet only about 25 choices.

use std::collections::BTreeMap;

use super::{Choice, Record};

/// How much of the gap between chance and perfection the bonus takes.
const GAP_CLOSED: f64 = 0.4;
/// And how many positions more than chance, so that one lucky habit is not enough.
const LEAST_LEAD: f64 = 3.0;
/// Of the gap. For a program that draws lots, another seed moves the measure by less.
const CLOSE: f64 = 0.05;

struct Visits {
    chance: f64,
    count: usize,
    kept: usize,
}

/// By the positions' numbers.
#[derive(Default)]
pub struct Census(BTreeMap<usize, Visits>);

impl Census {
    pub fn add(&mut self, choice: &Choice, is_kept: bool) {
        let unvisited = Visits { chance: choice.chance(), count: 0, kept: 0 };
        let visits = self.0.entry(choice.number).or_insert(unvisited);
        visits.count += 1;
        visits.kept += usize::from(is_kept);
    }

    /// A position counts once, however often it came, by the share of its visits.
    fn kept(&self) -> f64 {
        self.0.values().map(|visits| visits.kept as f64 / visits.count as f64).sum()
    }

    fn by_chance(&self) -> f64 {
        self.0.values().fold(0.0, |sum, visits| sum + visits.chance)
    }

    fn gap(&self) -> f64 {
        self.0.len() as f64 - self.by_chance()
    }

    fn needed(&self) -> f64 {
        self.by_chance() + (GAP_CLOSED * self.gap()).max(LEAST_LEAD)
    }

    pub fn is_convincing(&self) -> bool {
        self.kept() >= self.needed()
    }

    pub fn is_close(&self) -> bool {
        let has_varied = self.0.values().any(|visits| (1..visits.count).contains(&visits.kept));
        has_varied && (self.kept() - self.needed()).abs() < CLOSE * self.gap()
    }

    pub fn share_needed(&self) -> f64 {
        self.needed().ceil() / self.0.len() as f64
    }

    pub fn record(&self) -> Record {
        Record {
            positions: self.0.len(),
            kept: self.kept().round() as usize,
            by_chance: self.by_chance(),
        }
    }
}
