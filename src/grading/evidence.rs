//! The test for `intelligent`: does a program keep its value clearly more often than chance?
//!
//! In each position tried, a share p of the sensible moves keeps the value. The null hypothesis is
//! that the program keeps it with a probability of at most p + (1 - p) / 4, since a habit such as
//! taking the first safe cell is not quite the same as chance. Under it, the likelihood ratio
//! against any better program is a supermartingale, so it reaches k with a probability of at most
//! 1 / k (Ville's inequality). There is one ratio for each scope and alternative, and the
//! threshold of 1,000 times their number leaves a false verdict less than once in 1,000 runs.

use serde::Serialize;
use strum::{EnumCount, VariantArray};

use crate::rules::{Family, Game, Seat};

/// How much of the gap between chance and perfection a program closes.
const NULL: f64 = 0.25;
const ALTERNATIVES: [f64; 2] = [0.5, 0.9];
const ODDS: f64 = 1_000.0;

/// Positions that are tested on their own, since a good idea may cover only them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumCount, VariantArray, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Scope {
    All,
    OddStarting,
    EvenStarting,
    OddReplying,
    EvenReplying,
    SmallBoards,
    Endgames,
}

/// A position in which some sensible moves keep the value and others do not.
pub struct Choice {
    pub game: Game,
    pub seat: Seat,
    pub sensible_moves: usize,
    pub keeping_moves: usize,
}

impl Scope {
    fn covers(self, choice: &Choice) -> bool {
        let (is_odd, size) = (choice.game.size() % 2 == 1, choice.game.size());
        match self {
            Scope::All => true,
            _ if choice.game.family() != Family::Treblecross => false,
            Scope::OddStarting => is_odd && choice.seat == Seat::First,
            Scope::EvenStarting => !is_odd && choice.seat == Seat::First,
            Scope::OddReplying => is_odd && choice.seat == Seat::Second,
            Scope::EvenReplying => !is_odd && choice.seat == Seat::Second,
            Scope::SmallBoards => size <= 20,
            Scope::Endgames => choice.sensible_moves <= 8,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Record {
    pub positions: usize,
    pub kept: usize,
    /// How many a merely sensible program would be expected to keep.
    pub by_chance: f64,
    #[serde(skip)]
    log_ratios: [f64; ALTERNATIVES.len()],
}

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

impl Record {
    /// By how much its best log ratio passes the threshold.
    fn margin(&self) -> f64 {
        self.log_ratios.into_iter().fold(f64::MIN, f64::max) - threshold()
    }

    fn is_convincing(&self) -> bool {
        self.margin() > 0.0
    }

    /// About what share of these positions the bonus would have taken; `None` if they are too few.
    pub fn share_needed(&self) -> Option<f64> {
        let needed = |skill: f64| {
            let [kept, lost] =
                [true, false].map(|is_kept| log_ratio(self.share_by_chance(), skill, is_kept));
            (threshold() / self.positions as f64 - lost) / (kept - lost)
        };
        let least = ALTERNATIVES.map(needed).into_iter().fold(f64::MAX, f64::min);
        // Positions differ, so this estimate can fall short of what was in fact not enough.
        Some(least.max((self.kept + 1) as f64 / self.positions as f64))
            .filter(|&share| share <= 1.0)
    }

    pub fn share_kept(&self) -> f64 {
        self.kept as f64 / self.positions.max(1) as f64
    }

    pub fn share_by_chance(&self) -> f64 {
        self.by_chance / self.positions.max(1) as f64
    }
}

#[derive(Default)]
pub struct Evidence([Record; Scope::COUNT]);

impl Evidence {
    /// Each position may count only once, or a deterministic program's luck would be multiplied.
    pub fn add(&mut self, choice: &Choice, is_kept: bool) {
        let chance = choice.keeping_moves as f64 / choice.sensible_moves as f64;
        for (_, record) in
            Scope::VARIANTS.iter().zip(&mut self.0).filter(|(scope, _)| scope.covers(choice))
        {
            record.positions += 1;
            record.kept += usize::from(is_kept);
            record.by_chance += chance;
            for (ratio, skill) in record.log_ratios.iter_mut().zip(ALTERNATIVES) {
                *ratio += log_ratio(chance, skill, is_kept);
            }
        }
    }

    /// Whether the test is so near its threshold that another sample could turn it.
    pub fn is_close(&self) -> bool {
        /// About two standard deviations of a ratio near the threshold.
        const CLOSE: f64 = 6.0;
        let margin = self.0.iter().map(Record::margin).fold(f64::MIN, f64::max);
        margin.abs() < CLOSE
    }

    pub fn overall(&self) -> Record {
        self.0[Scope::All as usize]
    }

    /// Of the scopes that pass the test, the one in which the program does best.
    pub fn strongest(&self) -> Option<(Scope, Record)> {
        let passed = Scope::VARIANTS
            .iter()
            .copied()
            .zip(self.0)
            .filter(|(_, record)| record.is_convincing());
        passed.rev().max_by(|(_, one), (_, other)| one.share_kept().total_cmp(&other.share_kept()))
    }
}
