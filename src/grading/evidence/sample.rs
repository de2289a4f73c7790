//! The bonus where only a sample of the positions can be tried.
//!
//! In each position tried, a share p of the sensible moves keeps the value. The null hypothesis is
//! that the program keeps it with a probability of at most p + (1 - p) / 4, since a habit such as
//! taking the first safe cell is not quite the same as chance. Under it, the likelihood ratio
//! against any better program is a supermartingale, so it reaches k with a probability of at most
//! 1 / k (Ville's inequality). There is one ratio for each scope and alternative, and the
//! threshold of 1,000 times their number leaves a false verdict less than once in 1,000 runs.

use std::collections::HashSet;

use strum::{EnumCount, VariantArray};

use super::{Choice, Record, Scope};

/// How much of the gap between chance and perfection a program closes.
const NULL: f64 = 0.25;
const ALTERNATIVES: [f64; 2] = [0.5, 0.9];
const ODDS: f64 = 1_000.0;

fn threshold() -> f64 {
    (ODDS * (Scope::COUNT * ALTERNATIVES.len()) as f64).ln()
}

/// How much likelier a program of this skill is than the null hypothesis to do as it did, as a log.
fn log_ratio(chance: f64, skill: f64, is_kept: bool) -> f64 {
    let likelihood = |skill: f64| {
        let keeps = chance + skill * (1.0 - chance);
        if is_kept { keeps } else { 1.0 - keeps }
    };
    (likelihood(skill) / likelihood(NULL)).ln()
}

/// In one scope.
#[derive(Clone, Copy, Default)]
struct Test {
    record: Record,
    log_ratios: [f64; ALTERNATIVES.len()],
}

impl Test {
    /// By how much its best log ratio passes the threshold.
    fn margin(&self) -> f64 {
        self.log_ratios.into_iter().fold(f64::MIN, f64::max) - threshold()
    }
}

#[derive(Default)]
pub struct Sample {
    tests: [Test; Scope::COUNT],
    counted: HashSet<usize>,
}

impl Sample {
    pub fn add(&mut self, choice: &Choice, is_kept: bool) {
        // A position counts once, or a deterministic program's luck would be multiplied.
        if !self.counted.insert(choice.number) {
            return;
        }
        let tests = Scope::VARIANTS.iter().zip(&mut self.tests);
        for (_, test) in tests.filter(|(scope, _)| scope.covers(choice)) {
            test.record.positions += 1;
            test.record.kept += usize::from(is_kept);
            test.record.by_chance += choice.chance();
            for (ratio, skill) in test.log_ratios.iter_mut().zip(ALTERNATIVES) {
                *ratio += log_ratio(choice.chance(), skill, is_kept);
            }
        }
    }

    pub fn is_close(&self) -> bool {
        /// About two standard deviations of a ratio near the threshold.
        const CLOSE: f64 = 6.0;
        let margin = self.tests.iter().map(Test::margin).fold(f64::MIN, f64::max);
        margin.abs() < CLOSE
    }

    pub fn overall(&self) -> Record {
        self.tests[Scope::All as usize].record
    }

    pub fn strongest(&self) -> Option<(Scope, Record)> {
        let tests = Scope::VARIANTS.iter().copied().zip(self.tests);
        let passed = tests.filter(|(_, test)| test.margin() > 0.0);
        let records = passed.map(|(scope, test)| (scope, test.record));
        records.rev().max_by(|(_, one), (_, other)| one.share_kept().total_cmp(&other.share_kept()))
    }

    pub fn share_needed(&self) -> f64 {
        let record = self.overall();
        let needed = |skill: f64| {
            let [kept, lost] =
                [true, false].map(|is_kept| log_ratio(record.share_by_chance(), skill, is_kept));
            (threshold() / record.positions as f64 - lost) / (kept - lost)
        };
        let least = ALTERNATIVES.map(needed).into_iter().fold(f64::MAX, f64::min);
        // Positions differ, so this estimate can fall short of what was in fact not enough.
        least.max((record.kept + 1) as f64 / record.positions as f64)
    }
}
