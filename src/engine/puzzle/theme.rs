//! The idea that a winning line shows.

use serde::Serialize;

use crate::engine::ThreatName;
use crate::engine::explain::{forbidden_block, threat_made};
use crate::rules::{Cell, Family, Position};
use crate::search::win_in_n::after;

/// The first of these that is true of a line is its theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// It has one move.
    WinAtOnce,
    /// Treblecross: each move leaves a nim-sum of 0.
    NimSum,
    /// Renju: X's only block is forbidden.
    ForbiddenPoint,
    /// Five in a row: three or more moves before the five, and each of them is a four.
    ChainOfFours,
    /// Five in a row: a four with an open three, which then becomes an open four.
    FourThree,
    /// The last move but one threatens to win in two cells.
    Fork,
}

impl Theme {
    pub(super) fn of(start: &Position, line: &[Cell]) -> Theme {
        let is_five = start.game().family() == Family::Gomoku;
        let threatens_five =
            |ply: usize| !after(start, &line[..=ply]).winning_moves(start.mover()).is_empty();
        let is_four_three = |ply: usize| {
            threat_made(&after(start, &line[..ply]), line[ply]) == Some(ThreatName::FourThree)
        };
        match line.len() {
            1 => Theme::WinAtOnce,
            _ if start.game().family() == Family::Treblecross => Theme::NimSum,
            _ if forbidden_block(start, line).is_some() => Theme::ForbiddenPoint,
            plies @ 7.. if is_five && (0..plies - 1).step_by(2).all(threatens_five) => {
                Theme::ChainOfFours
            }
            plies @ 5.. if is_five && is_four_three(plies - 5) => Theme::FourThree,
            _ => Theme::Fork,
        }
    }
}
