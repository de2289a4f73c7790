//! The test for `intelligent`: does a program keep its value clearly more often than chance?

mod census;
mod sample;

use serde::Serialize;
use strum::{EnumCount, VariantArray};

use self::census::Census;
use self::sample::Sample;
use crate::rules::{Family, Game, Seat};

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
    /// The same whenever this position comes again.
    pub number: usize,
    pub game: Game,
    pub seat: Seat,
    pub sensible_moves: usize,
    pub keeping_moves: usize,
}

impl Choice {
    /// How likely a merely sensible program is to keep the value.
    fn chance(&self) -> f64 {
        self.keeping_moves as f64 / self.sensible_moves as f64
    }
}

impl Scope {
    fn covers(self, choice: &Choice) -> bool {
        let is_odd = choice.game.size() % 2 == 1;
        let size = choice.game.size();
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
}

impl Record {
    pub fn share_kept(&self) -> f64 {
        self.kept as f64 / self.positions.max(1) as f64
    }

    pub fn share_by_chance(&self) -> f64 {
        self.by_chance / self.positions.max(1) as f64
    }
}

pub enum Evidence {
    Census(Census),
    Sample(Box<Sample>),
}

impl Evidence {
    pub fn for_game(game: Game) -> Evidence {
        match game.family() {
            Family::TicTacToe => Evidence::Census(Census::default()),
            _ => Evidence::Sample(Box::default()),
        }
    }

    pub fn add(&mut self, choice: &Choice, is_kept: bool) {
        match self {
            Evidence::Census(census) => census.add(choice, is_kept),
            Evidence::Sample(sample) => sample.add(choice, is_kept),
        }
    }

    /// Whether the test is so near its threshold that another seed could turn it.
    pub fn is_close(&self) -> bool {
        match self {
            Evidence::Census(census) => census.is_close(),
            Evidence::Sample(sample) => sample.is_close(),
        }
    }

    pub fn overall(&self) -> Record {
        match self {
            Evidence::Census(census) => census.record(),
            Evidence::Sample(sample) => sample.overall(),
        }
    }

    /// Of the scopes that pass the test, the one in which the program does best.
    pub fn strongest(&self) -> Option<(Scope, Record)> {
        match self {
            Evidence::Census(census) if census.is_convincing() => {
                Some((Scope::All, census.record()))
            }
            Evidence::Census(_) => None,
            Evidence::Sample(sample) => sample.strongest(),
        }
    }

    /// About what share of all positions the bonus would have taken; `None` if they are too few.
    pub fn share_needed(&self) -> Option<f64> {
        let share = match self {
            Evidence::Census(census) => census.share_needed(),
            Evidence::Sample(sample) => sample.share_needed(),
        };
        (share <= 1.0).then_some(share)
    }
}
