//! The prover as the guide of a certificate's writer. It has kept most of the proof.

use super::Guide;
use crate::certificate::set::Set;
use crate::certificate::state::Party::{self, Them, Us};
use crate::certificate::state::{State, Task};
use crate::rules::{Cell, Mark};
use crate::search::Clock;
#[cfg(feature = "app")]
use crate::search::Unlimited;
use crate::search::exact::{
    Answer, Bits, Line, Lines, Prover, Role, Rules, Solver, Standing, Wide,
};
use crate::search::limits::clock::{Budget, Stopped};

pub struct ProverGuide<'a> {
    search: &'a mut dyn Solver,
    budget: Budget<'a>,
    /// By the prover's number, the certificate's; and by that, the set of just the cell.
    cells: Vec<usize>,
    singles: Vec<Wide>,
    /// By the certificate's number.
    lines: Vec<Line<Wide>>,
    /// Ours, and theirs.
    roles: [Role; 2],
    /// After each move so far.
    plies: Vec<Ply>,
    /// The latest, which is reused to save allocations.
    standing: Standing,
}

#[derive(Default)]
struct Ply {
    /// By role.
    marks: [Wide; 2],
    /// At their turn, those to the attacks that are still to come, once they are fetched.
    answers: Option<Vec<Answer>>,
    /// That to their last move.
    answer: Option<Answer>,
}

fn attacker<const N: usize>(task: &Task<N>) -> Mark {
    task.marks[if task.must_win { Us } else { Them }]
}

/// A side's moves in the order of a search in which the defender only blocks.
#[cfg(feature = "app")]
pub fn likeliest_moves<const N: usize>(
    prover: &mut Prover,
    task: &Task<N>,
    moves: &[Cell],
    state: &State<N>,
    side: Party,
) -> Vec<usize> {
    let mut guide = ProverGuide::under(Rules::MakerBreaker, prover, task, moves, &Unlimited);
    guide.stand_at(state, side);
    let likeliest = guide.search.weighed_moves(&guide.standing);
    likeliest.into_iter().map(|cell| guide.cells[cell]).collect()
}

impl<'a> ProverGuide<'a> {
    /// For a task that can be fulfilled after some moves.
    pub fn new<const N: usize>(
        prover: &'a mut Prover,
        task: &Task<N>,
        moves: &[Cell],
        clock: &'a dyn Clock,
    ) -> Result<ProverGuide<'a>, Stopped> {
        let budget = &mut Budget::new(clock, u64::MAX);
        let defence = prover.defence_after(moves, attacker(task), budget)?;
        Ok(ProverGuide::under(defence.unwrap_or(Rules::Real), prover, task, moves, clock))
    }

    fn under<const N: usize>(
        rules: Rules,
        prover: &'a mut Prover,
        task: &Task<N>,
        moves: &[Cell],
        clock: &'a dyn Clock,
    ) -> ProverGuide<'a> {
        let game = task.board.game;
        let attacker = attacker(task).into();
        let role = if task.must_win { Role::Attacker } else { Role::Defender };
        let single = |cell| prover.cells().binary_search(&cell).map_or(Wide::NONE, Wide::single);
        let singles: Vec<Wide> = game.cells().map(single).collect();
        let set = |cells: Set<N>| cells.iter().fold(Wide::NONE, |set, cell| set | singles[cell]);
        let lines = task.board.lines.iter();
        let lines = lines.map(|line| Line { cells: set(line.cells), flanks: set(line.flanks) });
        let mut marks = [Wide::NONE; 2];
        let mut mover = Role::of(prover.root().mover().into(), attacker);
        for &cell in moves {
            marks[mover] |= single(cell);
            mover = !mover;
        }
        ProverGuide {
            cells: prover.cells().iter().filter_map(|&cell| game.index(cell)).collect(),
            search: prover.solver(),
            budget: Budget::new(clock, u64::MAX),
            lines: lines.collect(),
            singles,
            roles: [role, !role],
            plies: vec![Ply { marks, ..Ply::default() }],
            standing: Standing { lines: Lines::default(), marks, mover, attacker, rules },
        }
    }

    fn ply(&mut self) -> &mut Ply {
        let last = self.plies.len() - 1;
        &mut self.plies[last]
    }

    /// Whether the search has kept ours to their moves. They are then in the ply.
    fn fetch_answers(&mut self) -> bool {
        if self.ply().answers.is_none() {
            self.standing.marks = self.ply().marks;
            self.ply().answers = self.search.answers(&self.standing);
        }
        self.ply().answers.is_some()
    }

    fn stand_at<const N: usize>(&mut self, state: &State<N>, mover: Party) {
        let Standing { lines, rules, .. } = &mut self.standing;
        lines.free = state.free.iter().fold(Wide::NONE, |free, cell| free | self.singles[cell]);
        let has_flanks = !state.is_monotone && *rules == Rules::Real;
        let line = |number: usize| Line {
            flanks: if has_flanks { self.lines[number].flanks } else { Wide::NONE },
            ..self.lines[number]
        };
        for (role, live) in self.roles.into_iter().zip(state.lines) {
            lines.of[role].clear();
            if role == Role::Attacker || *rules == Rules::Real {
                lines.of[role].extend(live.iter().map(line));
            }
        }
        self.standing.marks = self.ply().marks;
        self.standing.mover = self.roles[mover];
    }
}

impl<const N: usize> Guide<N> for ProverGuide<'_> {
    fn play(&mut self, side: Party, cell: Option<usize>) {
        let single = cell.map_or(Wide::NONE, |cell| self.singles[cell]);
        let role = self.roles[side];
        let ply = self.ply();
        let mut marks = ply.marks;
        marks[role] |= single;
        let answer = match side {
            Us => ply.answer.take().filter(|answer| Wide::single(answer.defence) == single),
            Them => ply.answers.as_mut().and_then(|answers| {
                let index = answers.iter().position(|answer| Wide::single(answer.attack) == single);
                index.map(|index| answers.swap_remove(index))
            }),
        };
        self.plies.push(Ply { marks, answer, answers: None });
    }

    fn undo(&mut self) {
        self.plies.pop();
    }

    fn our_move(&mut self, state: &State<N>) -> Result<Option<usize>, Stopped> {
        let defence = self.ply().answer.as_ref().map(|answer| answer.defence);
        if let Some(cell) =
            defence.map(|cell| self.cells[cell]).filter(|&cell| state.free.has(cell))
        {
            return Ok(Some(cell));
        }
        self.stand_at(state, Us);
        Ok(self.search.good_move(&self.standing, &mut self.budget)?.map(|cell| self.cells[cell]))
    }

    fn has_threat(&mut self, state: &State<N>) -> Result<bool, Stopped> {
        if self.roles[Us] == Role::Defender || !state.is_monotone {
            return Ok(false);
        }
        self.stand_at(state, Us);
        Ok(self.search.has_chain(&self.standing))
    }

    fn their_moves(&mut self, state: &State<N>, open: Set<N>) -> Result<Vec<usize>, Stopped> {
        if self.roles[Us] == Role::Defender && !self.fetch_answers() {
            self.stand_at(state, Them);
            self.search.answer_again(&self.standing, &mut self.budget)?;
            self.fetch_answers();
        }
        let mut moves = if let Some(answers) = &mut self.ply().answers {
            // The pairings come first, since their zones answer the moves that the search has
            // skipped. Those after one defence are alike, and so take the fewest steps in a row.
            answers.sort_by_key(
                |answer| if answer.pairs.is_empty() { usize::MAX } else { answer.defence },
            );
            answers.iter().map(|answer| answer.attack).collect()
        } else {
            self.stand_at(state, Them);
            self.search.moves(&self.standing)
        };
        moves.iter_mut().for_each(|cell| *cell = self.cells[*cell]);
        moves.retain(|&cell| open.has(cell));
        Ok(moves)
    }

    fn pairing(&mut self, state: &State<N>) -> Option<Vec<[usize; 2]>> {
        let kept = self.ply().answer.take().map(|answer| answer.pairs);
        let mut pairs = kept.filter(|pairs| !pairs.is_empty()).or_else(|| {
            // The search tries attacks only where it has found no pairing.
            if self.fetch_answers() {
                return None;
            }
            self.stand_at(state, Them);
            self.search.pairs(&self.standing)
        })?;
        pairs.as_flattened_mut().iter_mut().for_each(|cell| *cell = self.cells[*cell]);
        Some(pairs)
    }

    fn only_blocks(&self) -> bool {
        self.standing.rules == Rules::MakerBreaker
    }
}
