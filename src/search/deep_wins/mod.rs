//! The best-first search for deep wins, quiet moves included.
//!
//! It grows a `tree` in which each position has a *cost*: a guess at the size of what is left of
//! its proof. The attacker takes the cheapest move, and the defender's dearest reply is looked at
//! first, since it is the likeliest refutation. The `guesses`, the `advice` and the `appraisals` only
//! steer. A position is proven by the `leaves`, or once a `turn` has a proof for every reply.

mod advice;
mod appraisals;
mod growth;
mod guesses;
mod leaves;
mod proofs;
#[cfg(test)]
mod tests;
mod tree;
mod turn;
mod zone;

#[cfg(feature = "fit")]
pub mod lessons;

use self::advice::Advice;
use self::growth::Limits;
use self::leaves::{Leaves, Outcome};
use self::tree::{Attack, Defence, Try};
use self::zone::Symmetry;
use super::Unlimited;
use super::alpha_beta::Table;
use super::board::Board;
use super::board::moves::root_moves;
use super::board::pattern::Threat;
use super::board::point::{NO_POINT, POINTS, Point, slot};
use super::limits::clock::{Budget, Stopped};
use super::network::{Evaluation, Network};
use super::side::Side;
use crate::rules::{Cell, Mark, Position, Rule, Value};

const NODES_FOR_A_LINE: u64 = 200_000;
/// The tree may have so many of the defender's turns, however little memory there is.
const FEWEST_TURNS: usize = 1_000;
const MOST_TABLE_BYTES: usize = 64 << 20;

/// Who wins, if the side to move has a win or a loss.
pub fn winner(position: &Position, value: Value) -> Mark {
    if value == Value::Win { position.mover() } else { position.opponent() }
}

/// What steers the search beside the network of proofs.
enum Guidance<'a> {
    Nothing,
    /// It suits a proof of some seconds.
    Advice(Advice<'a>),
    /// They suit a longer one. The table is that of their searches.
    Appraisals(Table),
}

/// One side's wins, in a position and after its moves. What it has proven is kept between calls.
pub struct DeepWins<'a> {
    leaves: Leaves,
    evaluation: Evaluation<'a>,
    guidance: Guidance<'a>,
    /// For the table of appraisals.
    table_bytes: usize,
    /// Those of the root.
    symmetries: Vec<Symmetry>,
    /// How many more turns the tree may grow by, before it is trimmed.
    room: usize,
    most_turns: usize,
    #[cfg(feature = "fit")]
    lessons: Option<lessons::Lessons>,
}

impl<'a> DeepWins<'a> {
    /// It takes about so many `bytes`. The network's scores are read as the sizes of proofs.
    pub fn new(
        position: &Position,
        attacker: Side,
        network: Network<'a>,
        bytes: usize,
    ) -> DeepWins<'a> {
        DeepWins::on(Board::new(position), position, attacker, network, bytes)
    }

    fn on(
        board: Board,
        position: &Position,
        attacker: Side,
        network: Network<'a>,
        bytes: usize,
    ) -> DeepWins<'a> {
        let game = position.game();
        let by_points = |images: Vec<usize>| {
            let mut symmetry = [NO_POINT; POINTS];
            for (cell, image) in game.cells().zip(images) {
                symmetry[slot(board.point(cell))] = board.point(game.cell(image));
            }
            symmetry
        };
        DeepWins {
            symmetries: position.symmetries().into_iter().map(by_points).collect(),
            evaluation: Evaluation::new(network, &board),
            guidance: Guidance::Nothing,
            table_bytes: (bytes / 16).min(MOST_TABLE_BYTES),
            leaves: Leaves::new(board, attacker, bytes / 2),
            room: 0,
            most_turns: (bytes / 2 / Defence::BYTES).max(FEWEST_TURNS),
            #[cfg(feature = "fit")]
            lessons: None,
        }
    }

    /// With the built-in network.
    pub fn of(position: &Position, attacker: Side, bytes: usize) -> DeepWins<'static> {
        DeepWins::new(position, attacker, Network::of_proofs(position.game()), bytes)
    }

    /// The same for exactly five, with the defender's overlines taken for wins. It misses the rare
    /// win that needs one not to be, but may make believe that the defender has a stone.
    pub fn counting_overlines(
        position: &Position,
        attacker: Side,
        bytes: usize,
    ) -> DeepWins<'static> {
        let board = Board::counting_overlines(position, !attacker);
        DeepWins::on(board, position, attacker, Network::of_proofs(position.game()), bytes)
    }

    pub fn counts_overlines(&self) -> bool {
        self.board().game().rule() == Rule::Exact && self.board().is_monotone(!self.attacker())
    }

    pub fn attacker(&self) -> Side {
        self.leaves.attacker
    }

    pub fn board(&self) -> &Board {
        &self.leaves.board
    }

    /// Makes a move that is no five, or passes, until `leave` takes that back.
    pub fn enter(&mut self, point: Option<Point>) {
        self.leaves.enter(point);
        if point.is_some() {
            self.evaluation.follow(&self.leaves.board);
        }
    }

    pub fn leave(&mut self) {
        if self.leaves.leave().is_some() {
            self.evaluation.undo(&self.leaves.board);
        }
    }

    /// Goes back to the root, and makes these moves.
    pub fn go_to(&mut self, cells: &[Cell]) {
        while !self.leaves.moves().is_empty() {
            self.leave();
        }
        cells.iter().for_each(|&cell| self.enter(Some(self.board().point(cell))));
    }

    fn after<T>(&mut self, point: Option<Point>, job: impl FnOnce(&mut Self) -> T) -> T {
        self.enter(point);
        let result = job(self);
        self.leave();
        result
    }

    fn is_attack(&self) -> bool {
        self.board().mover() == self.leaves.attacker
    }

    /// Whether the attacker is proven to win. If not, it has run out of moves worth a try.
    pub fn wins(&mut self, budget: &mut Budget) -> Result<bool, Stopped> {
        let is_known = self.is_attack() && self.known_win(budget)?.is_some();
        Ok(is_known || self.grow(budget)?.is_some())
    }

    /// At the attacker's turn, the first move of a win that is kept or is by fours.
    pub fn known_win(&mut self, budget: &mut Budget) -> Result<Option<Point>, Stopped> {
        Ok(self.leaves.attack(budget)?.map(|proof| proof.first))
    }

    /// Where there is no such win, the first move of one that it searches for.
    pub fn new_win(&mut self, budget: &mut Budget) -> Result<Option<Point>, Stopped> {
        Ok(self.grow(budget)?.map(|proof| proof.first))
    }

    fn grow(&mut self, budget: &mut Budget) -> Outcome {
        let mut attack = Attack::new(self.guess());
        let mut last = Try::new(NO_POINT, attack.cost);
        self.room = self.most_turns;
        loop {
            let outcome = if self.is_attack() {
                self.attack(&mut attack, Limits::NONE, budget)
            } else {
                self.defend(&mut last, Limits::NONE, budget)
            };
            if !matches!(outcome, Ok(None)) || self.room > 0 {
                #[cfg(feature = "fit")]
                if outcome.is_err() {
                    self.learn_from_attack(&attack);
                }
                return outcome;
            }
            let mut least_work = 4;
            while attack.trim(least_work) + last.trim(least_work) > self.most_turns / 2 {
                least_work *= 2;
            }
            self.room = self.most_turns / 2;
        }
    }

    /// At the defender's turn, whether the proof after a reply is kept, and is that reply's own.
    pub fn has_case(&self, reply: Point) -> bool {
        self.leaves.has_case(reply)
    }

    /// The play from a position that is proven, against the longest defence that is found again.
    /// It may stop before the five.
    pub fn line(&mut self) -> Vec<Cell> {
        let line = self.play_on(&mut Budget::new(&Unlimited, NODES_FOR_A_LINE));
        self.board().cells(&line)
    }

    fn play_on(&mut self, budget: &mut Budget) -> Vec<Point> {
        let next = if self.is_attack() {
            self.known_win(budget).ok().flatten().or_else(|| self.new_win(budget).ok().flatten())
        } else {
            root_moves(self.board()).into_iter().max_by_key(|&reply| {
                let proof = self.leaves.after(Some(reply), |leaves| leaves.attack(budget));
                proof.ok().flatten().map(|proof| proof.plies)
            })
        };
        match next {
            None => Vec::new(),
            Some(five) if self.board().threat(self.board().mover(), five) == Threat::Five => {
                vec![five]
            }
            Some(point) => {
                [vec![point], self.after(next, |search| search.play_on(budget))].concat()
            }
        }
    }
}
