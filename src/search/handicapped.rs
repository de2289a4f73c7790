//! The search of the levels below `best`: a plain alpha-beta that overlooks things on purpose.
//!
//! It is frozen, so that a level stays as beatable as it is while the strong search changes. It has
//! one thread and no clock, so a level plays alike on every machine.

use rand::{Rng, RngExt};

use super::Clock;
use super::alpha_beta::history::HistoryTables;
use super::alpha_beta::table::{Entry, Table};
use super::alpha_beta::{DECISIVE, LARGEST_EVALUATION, MAX_PLY, SearchLimits, WIN, logarithm};
use super::board::Board;
use super::board::moves::{each_plausible, shuffled_root_moves};
use super::board::pattern::Threat;
use super::board::point::{NO_POINT, Point, stone_key};
use super::fours::{Care, Fours};
use super::limits::clock::{Budget, Stopped, Untimed};
use super::network::{Candidate, Evaluation, Network};
use super::side::Side;
use crate::rules::{Cell, Position};

/// Further depths that are searched once a forced result shows.
const CONFIRMATIONS: u32 = 3;

/// What a level overlooks.
#[derive(Clone, Copy)]
pub struct Handicap {
    pub limits: SearchLimits,
    /// The longest chain of fours that it sees at the end of a line.
    pub fours: usize,
    /// Evaluations are off by up to this much, either way.
    pub eval_noise: i32,
}

/// The move to play where none wins at once. The clock only hears how many positions it took.
pub fn choose(
    position: &Position,
    handicap: Handicap,
    table: &Table,
    random: &mut impl Rng,
    clock: &dyn Clock,
) -> Cell {
    let board = Board::new(position);
    let points = shuffled_root_moves(&board, random);
    if let [only] = points[..] {
        return board.cell(only);
    }
    let clock = Untimed(clock);
    let mut search = Search {
        evaluation: Evaluation::new(Network::Simple, &board),
        board,
        budget: Budget::new(&clock, handicap.limits.nodes),
        handicap,
        noise_seed: random.random(),
        table,
        fours: Fours::new(Care::Quick),
        history: HistoryTables::NONE,
        evaluations: [0; MAX_PLY + 2],
        killers: [NO_POINT; MAX_PLY + 2],
    };
    let best = search.deepen(points);
    search.budget.report_the_rest();
    search.board.cell(best)
}

struct Search<'a> {
    board: Board,
    evaluation: Evaluation<'a>,
    budget: Budget<'a>,
    handicap: Handicap,
    noise_seed: u64,
    table: &'a Table,
    fours: Fours,
    history: HistoryTables,
    /// These two are by ply.
    evaluations: [i32; MAX_PLY + 2],
    killers: [Point; MAX_PLY + 2],
}

/// The scores that matter lie between these two.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    /// The narrowest, which only tells whether a score is above alpha.
    fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    fn is_wide(self) -> bool {
        self.beta - self.alpha > 1
    }
}

impl Search<'_> {
    fn deepen(&mut self, points: Vec<Point>) -> Point {
        let mut candidates: Vec<Candidate> =
            points.into_iter().map(|point| Candidate { point, order: 0 }).collect();
        self.evaluation.add_policy(&self.board, &mut candidates);
        candidates.sort_by_key(|candidate| -candidate.order);
        let mut moves: Vec<Point> = candidates.iter().map(|candidate| candidate.point).collect();
        let mut score = self.evaluation.score(&self.board);
        let mut decided_rounds = 0;
        for depth in 1..=self.handicap.limits.depth {
            let Ok(found) = self.aspire(&mut moves, score, depth) else { break };
            score = found;
            decided_rounds = if score.abs() >= DECISIVE { decided_rounds + 1 } else { 0 };
            if decided_rounds > CONFIRMATIONS {
                break;
            }
        }
        moves[0]
    }

    /// Brings the best move to the front and gives its score. It tries a narrow window first.
    fn aspire(&mut self, moves: &mut [Point], guess: i32, depth: i32) -> Result<i32, Stopped> {
        let mut margin = if depth < 5 { 2 * WIN } else { 30 };
        let mut window =
            Window { alpha: (guess - margin).max(-WIN), beta: (guess + margin).min(WIN) };
        loop {
            let score = self.root(moves, window, depth)?;
            margin = if score.abs() >= DECISIVE { 2 * WIN } else { 2 * margin };
            if score <= window.alpha && window.alpha > -WIN {
                window.alpha = (score - margin).max(-WIN);
            } else if score >= window.beta && window.beta < WIN {
                window.beta = (score + margin).min(WIN);
            } else {
                return Ok(score);
            }
        }
    }

    fn root(
        &mut self,
        moves: &mut [Point],
        mut window: Window,
        depth: i32,
    ) -> Result<i32, Stopped> {
        let mut best = -WIN;
        for index in 0..moves.len() {
            let point = moves[index];
            let mut score = window.alpha + 1;
            if index > 0 {
                let lateness = (index.ilog2() * depth.ilog2()) as i32 / 3;
                let reduced = depth - 1 - lateness.min(depth - 2).max(0);
                score = self.probe(point, window.alpha, reduced, depth - 1, 0)?;
            }
            if score > window.alpha {
                score = self.score_move(point, window, depth - 1, 0)?;
            }
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                moves[..=index].rotate_right(1);
            }
            if score >= window.beta {
                break;
            }
        }
        Ok(best)
    }

    /// Whether a move beats alpha, as a score. Only if it seems to is it searched to the full depth.
    fn probe(
        &mut self,
        point: Point,
        alpha: i32,
        reduced: i32,
        depth: i32,
        ply: usize,
    ) -> Result<i32, Stopped> {
        let score = self.score_move(point, Window::above(alpha), reduced, ply)?;
        if score > alpha && reduced < depth {
            return self.score_move(point, Window::above(alpha), depth, ply);
        }
        Ok(score)
    }

    fn score_move(
        &mut self,
        point: Point,
        window: Window,
        depth: i32,
        ply: usize,
    ) -> Result<i32, Stopped> {
        self.board.play(point);
        self.evaluation.follow(&self.board);
        let score = self.node(Window { alpha: -window.beta, beta: -window.alpha }, depth, ply + 1);
        self.board.undo();
        self.evaluation.undo(&self.board);
        Ok(-score?)
    }

    fn node(&mut self, window: Window, depth: i32, ply: usize) -> Result<i32, Stopped> {
        self.budget.spend()?;
        if let Some(score) = self.settled_by_threats(window, depth, ply)? {
            return Ok(score);
        }
        let Window { alpha, beta } = window;
        let evaluation = self.noisy_evaluation();
        if depth <= 0 {
            return if evaluation >= beta {
                Ok(evaluation)
            } else {
                self.or_fours(evaluation, ply)
            };
        }
        let entry = self.table.get(self.board.hash());
        if !window.is_wide()
            && let Some(score) = entry.and_then(|entry| entry.settles(beta, depth, ply))
        {
            return Ok(score);
        }
        self.evaluations[ply] = evaluation;
        if !window.is_wide() && beta.abs() < DECISIVE {
            let futility = 40 * depth + if self.is_in_danger() { 180 } else { 0 };
            if evaluation - futility >= beta {
                return Ok((evaluation + beta) / 2);
            }
            if evaluation + 60 * depth * depth <= alpha {
                return self.or_fours(evaluation, ply);
            }
        }
        let table_move = entry.map_or(NO_POINT, |entry| entry.best);
        let depth = if table_move == NO_POINT && depth >= 4 { depth - 1 } else { depth };
        let (score, best) = self.try_moves(table_move, window, depth, ply)?;
        self.table.put(self.board.hash(), Entry::new(best, score, alpha, beta, depth, ply));
        Ok(score)
    }

    fn is_in_danger(&self) -> bool {
        self.board.count(!self.board.mover(), Threat::OpenFour) > 0
    }

    fn settled_by_threats(
        &mut self,
        window: Window,
        depth: i32,
        ply: usize,
    ) -> Result<Option<i32>, Stopped> {
        let mover = self.board.mover();
        let has = |side: Side, threat: Threat| self.board.count(side, threat) > 0;
        let win_in = |plies: usize| WIN - (ply + plies) as i32;
        let sees_a_double = self.handicap.fours > 0
            && (has(mover, Threat::FourThree) || has(mover, Threat::DoubleThree))
            && !self.board.is_restricted(mover)
            && !self.board.can_make_four(!mover);
        Ok(if has(mover, Threat::Five) {
            Some(win_in(1))
        } else if self.board.is_full() || ply >= MAX_PLY {
            Some(0)
        } else if has(!mover, Threat::Five) {
            Some(self.parry(window, depth, ply)?)
        } else if has(mover, Threat::OpenFour) {
            Some(win_in(3))
        } else if sees_a_double || win_in(5) <= window.alpha {
            Some(win_in(5))
        } else {
            None
        })
    }

    /// The forced reply to a four costs no depth.
    fn parry(&mut self, mut window: Window, depth: i32, ply: usize) -> Result<i32, Stopped> {
        let mut best = None;
        for point in self.board.parries() {
            self.evaluations[ply] = -self.evaluations[ply - 1];
            let score = self.score_move(point, window, depth, ply)?;
            best = best.max(Some(score));
            window.alpha = window.alpha.max(score);
            if score >= window.beta {
                break;
            }
        }
        Ok(best.unwrap_or(-(WIN - ply as i32 - 2)))
    }

    fn or_fours(&mut self, evaluation: i32, ply: usize) -> Result<i32, Stopped> {
        if self.fours.wins(&mut self.board, self.handicap.fours, &mut self.budget)? {
            return Ok(WIN - (ply + self.fours.reversed_line.len()) as i32);
        }
        Ok(evaluation)
    }

    /// The noise follows from the position, so that it is the same at every visit.
    fn noisy_evaluation(&mut self) -> i32 {
        let most = self.handicap.eval_noise;
        let mixer = stone_key(NO_POINT, Side::X) | 1;
        let random = (self.board.hash() ^ self.noise_seed).wrapping_mul(mixer) >> 40;
        let noise = random as i32 % (2 * most + 1) - most;
        (self.evaluation.score(&self.board) + noise).clamp(-LARGEST_EVALUATION, LARGEST_EVALUATION)
    }

    /// The table's move has the highest order.
    fn candidates(&mut self, table_move: Point, ply: usize) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        each_plausible(&self.board, |point| {
            let as_killer = if point == self.killers[ply] { 240 } else { 0 };
            let order = self.history.history(self.board.mover(), point) / 32 + as_killer;
            candidates.push(Candidate { point, order });
        });
        self.evaluation.add_policy(&self.board, &mut candidates);
        if let Some(first) = candidates.iter_mut().find(|found| found.point == table_move) {
            first.order = i32::MAX;
        }
        candidates
    }

    /// The node's score, and its best move.
    fn try_moves(
        &mut self,
        table_move: Point,
        mut window: Window,
        depth: i32,
        ply: usize,
    ) -> Result<(i32, Point), Stopped> {
        let in_danger = self.is_in_danger();
        let mut candidates = self.candidates(table_move, ply);
        if candidates.is_empty() {
            return Ok((if in_danger { -(WIN - ply as i32 - 4) } else { 0 }, NO_POINT));
        }
        let is_improving = ply < 3 || self.evaluations[ply] > self.evaluations[ply - 2];
        let most_moves = (2 + depth as usize) * if is_improving { 3 } else { 2 };
        // In thousandths of a ply.
        let least_reduction = if window.is_wide() { -1400 } else { 100 };
        let mut best_score = -WIN;
        let mut best = table_move;
        let mut best_order = i32::MAX;
        for tried in 0..candidates.len() {
            let next = (tried..candidates.len()).max_by_key(|&index| candidates[index].order);
            candidates.swap(tried, next.unwrap_or(tried));
            let Candidate { point, order } = candidates[tried];
            if best_order == i32::MAX {
                best_order = order;
            }
            let policy_gap = best_order - order;
            if best_score > -DECISIVE && (tried >= most_moves || policy_gap > 850 + 135 * depth) {
                break;
            }
            let is_extended = in_danger && tried == 0 && ply % 4 < 2;
            let next_depth = if is_extended { depth } else { depth - 1 };
            let mut score = window.alpha;
            if tried > 0 {
                let lateness = logarithm(depth.min(63) as usize) * logarithm((tried + 1).min(63));
                let reduction = (least_reduction + 140 * (lateness + policy_gap) / 100) / 1000;
                let reduced = (next_depth - reduction).clamp(0, next_depth);
                score = self.probe(point, window.alpha, reduced, next_depth, ply)?;
            }
            if tried == 0 || score > window.alpha && score < window.beta {
                score = self.score_move(point, window, next_depth, ply)?;
            }
            best_score = best_score.max(score);
            if score > window.alpha {
                window.alpha = score;
                best = point;
            }
            if score >= window.beta {
                for earlier in &candidates[..=tried] {
                    let has_refuted = earlier.point == point;
                    self.history.note_attempt(
                        self.board.mover(),
                        earlier.point,
                        depth,
                        has_refuted,
                    );
                }
                if !in_danger {
                    self.killers[ply] = point;
                }
                break;
            }
        }
        Ok((best_score, best))
    }
}
