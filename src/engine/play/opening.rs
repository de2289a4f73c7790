//! The computer's part in an opening. It aims at an even game wherever the other may swap.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::{CASUAL, CLUB, EXPERT};
use crate::engine::Engine;
use crate::players::Level;
use crate::rules::{Action, Cell, Choice, History, Mark, Opening, Position, Step};
use crate::search::alpha_beta::SearchLimits;
use crate::search::limits::clock::{Portion, Untimed};
use crate::search::{Clock, MoveValue};

/// With an estimate this near to a half, neither colour is worth choosing.
const TOO_CLOSE_TO_CALL: f64 = 0.04;

/// The legal cells within so many steps of a stone; on an empty board, the two rings inside the rim.
/// A game that looks even there stays so in a longer search, while one in the middle often tips.
fn near_stones(position: &Position, most: usize) -> Vec<Cell> {
    let game = position.game();
    let stones: Vec<(usize, usize)> = game
        .cells()
        .filter(|&cell| position.mark(cell).is_some())
        .filter_map(|cell| game.coordinates(cell))
        .collect();
    let is_near = |(x, y): (usize, usize)| match stones[..] {
        [] => (1..=2).contains(&x.min(y).min(game.width() - 1 - x).min(game.height() - 1 - y)),
        _ => stones.iter().any(|stone| stone.0.abs_diff(x).max(stone.1.abs_diff(y)) <= most),
    };
    let near: Vec<Cell> = position
        .legal_moves()
        .filter(|&cell| game.coordinates(cell).is_some_and(is_near))
        .collect();
    if near.is_empty() { position.legal_moves().collect() } else { near }
}

impl Engine {
    /// What a level does at its turn: as [`Engine::choose`], and also through an opening.
    pub fn act(&mut self, history: &History, level: Level, clock: &dyn Clock) -> Option<Step> {
        let action = history.turn()?.action;
        let position = history.position();
        let limits = match level {
            Level::Best => SearchLimits::FULL,
            Level::Expert => EXPERT.limits,
            Level::Club => CLUB.limits,
            // Those that do not search look as far as the weakest one that does.
            Level::Random | Level::Sensible | Level::Rating | Level::Casual => CASUAL.limits,
        };
        // Only the best level's play depends on the time.
        let clock = if level == Level::Best { clock } else { &Untimed(clock) };
        if action == Action::Move {
            return self.choose(position, level, clock).map(Step::Stone);
        }
        let answers = action.answers();
        if level == Level::Random && !answers.is_empty() {
            return answers.choose(&mut self.random).copied();
        }
        let mut cells = history.open_cells();
        cells.shuffle(&mut self.random);
        let progress = history.progress();
        // Swap2's stones stay close together, and so near the edge.
        let is_compact = history.opening() == Some(Opening::Swap2);
        let cell = match action {
            Action::Choose | Action::ChooseOrAdd | Action::ChooseOrOffer => {
                return Some(Step::Choice(self.choice(history, action, limits, clock)));
            }
            Action::Name => {
                return self.number_of_fifths(position, limits, clock).map(Step::Fifths);
            }
            _ if cells.len() == 1 => cells[0],
            Action::Keep if level == Level::Random => *cells.first()?,
            Action::Keep => {
                self.searcher(position).best_of(&cells, cells.len(), limits, clock).last()?.cell
            }
            // Stones that are not the last before a swap make the openings varied.
            _ if level == Level::Random || progress.may_swap() && !progress.is_before_swap() => {
                let steps = if is_compact { 1 } else { self.random.random_range(1..=3) };
                let near = near_stones(position, steps);
                *cells.iter().find(|cell| near.contains(cell)).or(cells.first())?
            }
            _ if progress.may_swap() => {
                let near = near_stones(position, if is_compact { 3 } else { 5 });
                cells.retain(|cell| near.contains(cell));
                position.drop_mirror_images(&mut cells, |&cell| cell);
                let mut random = self.random.fork();
                self.searcher(position).balance(&cells, 0, limits, &mut random, clock)?
            }
            _ => self.searcher(position).best_of(&cells, 1, limits, clock).first()?.cell,
        };
        Some(action.step_at(cell))
    }

    /// One stone, or one for each side, after which the score is nearest to the mover's `bias`.
    /// There are none where a five is threatened.
    #[cfg(feature = "app")]
    pub(crate) fn balancing_stones(
        &mut self,
        position: &Position,
        is_pair: bool,
        bias: i32,
        clock: &dyn Clock,
    ) -> Option<Vec<Cell>> {
        let is_quiet = |position: &Position| {
            !position.is_over()
                && [Mark::X, Mark::O].iter().all(|&mark| position.winning_moves(mark).is_empty())
        };
        let mut cells = near_stones(position, 5);
        cells.retain(|&cell| {
            is_quiet(position) && position.after(cell).is_ok_and(|next| is_quiet(&next))
        });
        let mut random = self.random.fork();
        let portion = Portion::of(clock, if is_pair { 0.3 } else { 1.0 });
        let first = self.searcher(position).balance(
            &cells,
            bias,
            SearchLimits::FULL,
            &mut random,
            &portion,
        )?;
        let mut stones = vec![first];
        if is_pair {
            stones.extend(self.balancing_stones(
                &position.after(first).ok()?,
                false,
                -bias,
                clock,
            )?);
        }
        Some(stones)
    }

    /// So many of the mover's best moves, none a mirror image of another.
    fn best_fifths(
        &mut self,
        position: &Position,
        count: u8,
        limits: SearchLimits,
        clock: &dyn Clock,
    ) -> Vec<MoveValue> {
        let mut cells = near_stones(position, 3);
        position.drop_mirror_images(&mut cells, |&cell| cell);
        self.searcher(position).best_of(&cells, count.into(), limits, clock)
    }

    /// The number with which the worst of the best fifth moves is the most even.
    fn number_of_fifths(
        &mut self,
        position: &Position,
        limits: SearchLimits,
        clock: &dyn Clock,
    ) -> Option<u8> {
        let fifths = self.best_fifths(position, Opening::MOST_NAMED, limits, clock);
        let lead = |found: &MoveValue| (found.verdict.score() - 0.5).abs();
        let evenest =
            (1..).zip(&fifths).min_by(|(_, one), (_, other)| lead(one).total_cmp(&lead(other)));
        evenest.map(|(count, _)| count)
    }

    fn choice(
        &mut self,
        history: &History,
        action: Action,
        limits: SearchLimits,
        clock: &dyn Clock,
    ) -> Choice {
        let position = history.position();
        let mut worst_of = |count: u8, clock: &dyn Clock| {
            self.best_fifths(position, count, limits, clock)
                .last()
                .map_or(0.5, |kept| kept.verdict.score())
        };
        if action == Action::ChooseOrOffer && worst_of(Opening::TEN, &Portion::of(clock, 0.6)) > 0.5
        {
            return Choice::Ten;
        }
        let for_mover = match history.progress().wanted {
            0 => self.searcher(position).outlook(limits, clock),
            wanted => worst_of(wanted, clock),
        };
        if action == Action::ChooseOrAdd && (for_mover - 0.5).abs() < TOO_CLOSE_TO_CALL {
            return Choice::Two;
        }
        if (for_mover >= 0.5) == (position.mover() == Mark::X) {
            Choice::Black
        } else {
            Choice::White
        }
    }
}
