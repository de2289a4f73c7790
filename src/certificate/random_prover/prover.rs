//! A search for a strategy that knows nothing of the game, and takes any step that is accepted.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::brute_force::{BruteForce, Marks, has_won};
use crate::certificate::memory::{Marks as Played, Memory};
use crate::certificate::partners::Partners;
use crate::certificate::set::Set;
use crate::certificate::state::Party::{self, Them, Us};
use crate::certificate::state::{State, Task};
use crate::certificate::step::Step;
use crate::certificate::turn::{Proven, Reply, Turn};
use crate::certificate::zone::Zone;
use crate::rules::Position;

const WORDS: usize = 2;
const MOST_TURNS: usize = 2_000;
/// Of further marks, for each zone.
const SAMPLES: usize = 4;

/// The real board. Once a pair is set aside, the state no longer stands for any one board.
type Real = Option<Marks>;

pub struct Prover<'a> {
    task: &'a Task<'a, WORDS>,
    random: &'a mut ChaCha8Rng,
    brute_force: BruteForce,
    steps: Vec<Step>,
    /// Each with the number of steps up to its end, so that going back can drop it.
    kept: Vec<(usize, State<WORDS>, Proven<WORDS>)>,
    /// The same for the turns that are noted.
    noted: Vec<(usize, Played<WORDS>, Proven<WORDS>)>,
    played: Played<WORDS>,
    turns: usize,
}

impl<'a> Prover<'a> {
    pub fn new(task: &'a Task<'a, WORDS>, random: &'a mut ChaCha8Rng) -> Prover<'a> {
        let brute_force = BruteForce::new(task.board.game, task.marks[Us], task.must_win);
        let (steps, kept, noted) = Default::default();
        Prover {
            task,
            random,
            brute_force,
            steps,
            kept,
            noted,
            played: Played::start(task),
            turns: 0,
        }
    }

    pub fn prove(mut self, position: &Position) -> Option<Vec<Step>> {
        let real = Some(position.marks().to_vec());
        let state = self.task.start(position);
        match self.task.party(position.mover()) {
            Us => self.ours(state, &real)?,
            Them => self.theirs(state, &real)?,
        };
        Some(self.steps)
    }

    fn sometimes(&mut self) -> bool {
        self.random.random_bool(0.3)
    }

    fn go_back(&mut self, steps: usize) {
        self.steps.truncate(steps);
        self.kept.retain(|&(end, ..)| end <= steps);
        self.noted.retain(|&(end, ..)| end <= steps);
    }

    fn with<T>(&mut self, played: Played<WORDS>, job: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.played, played);
        let result = job(self);
        self.played = before;
        result
    }

    fn after(&self, real: &Real, party: Party, cell: Option<usize>) -> Real {
        let mut marks = real.clone()?;
        if let Some(cell) = cell {
            marks[cell] = Some(self.task.marks[party]);
        }
        Some(marks)
    }

    /// Panics unless the part that is proven holds on the real board, and with marks that its zone bears.
    fn confirm(&mut self, real: &Real, mover: Party, proven: &Proven<WORDS>) {
        let Some(marks) = real else { return };
        let game = self.task.board.game;
        let mover = self.task.marks[mover];
        let is_true = self.brute_force.succeeds(&mut marks.clone(), mover, false);
        assert!(is_true, "false in {game}, {mover} to move: {marks:?} {:?}", self.steps);
        let Some(zone) = proven else { return };
        for _ in 0..SAMPLES {
            let mut marks = marks.clone();
            let has_lost = !self.add_marks(&mut marks, zone);
            let is_borne = !has_lost && self.brute_force.succeeds(&mut marks, mover, true);
            assert!(is_borne, "false zone in {game}, {mover} to move: {marks:?} {:?}", self.steps);
        }
    }

    /// Adds marks of theirs that the zone bears. False if one of them wins.
    fn add_marks(&mut self, marks: &mut Marks, zone: &Zone<WORDS>) -> bool {
        let mut free: Vec<usize> = (0..marks.len()).filter(|&cell| marks[cell].is_none()).collect();
        free.shuffle(self.random);
        let mut added = Set::EMPTY;
        for cell in free.into_iter().take(self.random.random_range(0..12)) {
            if !zone.bears(added.with(cell)) {
                continue;
            }
            added = added.with(cell);
            marks[cell] = Some(self.task.marks[Them]);
            if has_won(self.task.board.game, marks, cell) {
                return false;
            }
        }
        true
    }

    fn ours(&mut self, state: State<WORDS>, real: &Real) -> Option<Proven<WORDS>> {
        let mut choices: Vec<Option<usize>> = state.free.iter().map(Some).chain([None]).collect();
        choices.shuffle(self.random);
        let start = self.steps.len();
        for choice in choices {
            if let Some(proven) = self.our_choice(state, real, choice) {
                self.confirm(real, Us, &proven);
                return Some(proven);
            }
            self.go_back(start);
        }
        None
    }

    fn our_choice(
        &mut self,
        state: State<WORDS>,
        real: &Real,
        choice: Option<usize>,
    ) -> Option<Proven<WORDS>> {
        self.steps.push(choice.map_or(Step::Rest, Step::Play));
        let Some(cell) = choice else { return self.theirs(self.task.blocking(state).ok()?, real) };
        match self.task.our_move(&state, cell).ok()? {
            Reply::Wins(zone) => Some(Some(zone)),
            Reply::GoesOn(next) => {
                let real = self.after(real, Us, choice);
                let played = self.played.after(Us, choice);
                let later = self.with(played, |prover| prover.theirs(next, &real))?;
                Some(later.map(|zone| self.task.before_our_move(&state, cell, zone)))
            }
        }
    }

    fn theirs(&mut self, mut state: State<WORDS>, real: &Real) -> Option<Proven<WORDS>> {
        self.turns += 1;
        if self.turns > MOST_TURNS {
            return None;
        }
        if self.random.random_bool(0.02) {
            self.steps.push(Step::Forget);
        }
        if self.sometimes()
            && let Ok(blocking) = self.task.blocking(state)
        {
            self.steps.push(Step::Block);
            state = blocking;
        }
        let partners = self.partners();
        let preamble = self.pairs(state, &partners);
        self.steps.extend(&preamble);
        let before_ending = self.steps.len();
        let mut turn = self.turn(state, &partners, &preamble)?;
        let (played, ending_real) =
            if turn.has_pairs() { (Played::UNTOLD, &None) } else { (self.played, real) };
        let ending = self.with(played, |prover| prover.ending(&mut turn, ending_real))?;
        let (stand_ins, proven) = self.stand_ins(state, &partners, preamble, ending);
        let kept = self.kept.iter_mut().map(|(end, ..)| end);
        let ends = kept.chain(self.noted.iter_mut().map(|(end, ..)| end));
        for end in ends.filter(|end| **end > before_ending) {
            *end += stand_ins.len();
        }
        self.steps.splice(before_ending..before_ending, stand_ins);
        self.confirm(real, Them, &proven);
        Some(proven)
    }

    /// Those that the checker has after the steps so far.
    fn partners(&self) -> Partners {
        let mut partners = Partners::none(self.task.board.game.size());
        for &step in &self.steps {
            match step {
                Step::Pair(one, other) => partners.join(one, other),
                Step::Unpair(cell) => partners.part(cell),
                Step::Forget => partners.clear(),
                _ => {}
            }
        }
        partners
    }

    /// The turn after these pairs and stand-ins, if they are accepted.
    fn turn(
        &self,
        state: State<WORDS>,
        partners: &Partners,
        steps: &[Step],
    ) -> Option<Turn<'a, WORDS>> {
        let mut turn = Turn::new(self.task, state);
        let mut partners = partners.clone();
        for &step in steps {
            assert!(turn.take_pairs(step, &mut partners).ok()? || turn.take_stand_ins(step).ok()?);
        }
        turn.tidy().ok()?;
        Some(turn)
    }

    fn pairs(&mut self, state: State<WORDS>, partners: &Partners) -> Vec<Step> {
        let mut pairs = Vec::new();
        let tries = if self.sometimes() { self.random.random_range(1..8) } else { 0 };
        for _ in 0..tries {
            let [one, other] = [(); 2].map(|()| state.free.iter().choose(self.random).unwrap_or(0));
            pairs.push(match self.random.random_range(0..8) {
                0 => Step::Unpair(one),
                1 | 2 => Step::Again,
                _ => Step::Pair(one, other),
            });
            if self.turn(state, partners, &pairs).is_none() {
                pairs.pop();
            }
        }
        pairs
    }

    /// Those that are accepted among some random ones, and the whole turn's zone with them.
    fn stand_ins(
        &mut self,
        state: State<WORDS>,
        partners: &Partners,
        mut steps: Vec<Step>,
        ending: Proven<WORDS>,
    ) -> (Vec<Step>, Proven<WORDS>) {
        let pairs = steps.len();
        let zone = |prover: &Self, steps: &[Step]| {
            prover.turn(state, partners, steps)?.with_pairs(ending.clone()).ok()
        };
        let mut proven = zone(self, &steps).unwrap();
        for _ in 0..4 * pairs {
            let cell = state.free.iter().choose(self.random).unwrap_or(0);
            let one = Step::StandIn(self.random.random_range(0..pairs), cell);
            steps.push(if self.random.random_bool(0.1) { Step::AllStandIns } else { one });
            match zone(self, &steps) {
                Some(zone) => proven = zone,
                None => _ = steps.pop(),
            }
        }
        (steps.split_off(pairs), proven)
    }

    /// How many steps the checker has forgotten.
    fn forgotten(&self) -> usize {
        self.steps.iter().rposition(|&step| step == Step::Forget).unwrap_or(0)
    }

    /// The ending by any note that is accepted.
    fn use_a_note(&mut self) -> Option<(Step, Proven<WORDS>)> {
        let mut memory = Memory::new(self.task.board.game, usize::MAX);
        let forgotten = self.forgotten();
        for (_, played, proven) in self.noted.iter().filter(|(end, ..)| *end > forgotten) {
            memory.note(*played, proven.clone()).unwrap();
        }
        let ending = |age: usize| Some((Step::Use(age), memory.use_note(self.played, age).ok()?));
        (0..memory.notes(self.played).count().min(256)).filter_map(ending).choose(self.random)
    }

    fn recall(&self, state: &State<WORDS>) -> Option<Proven<WORDS>> {
        let forgotten = self.forgotten();
        let found = self.kept.iter().rfind(|(end, kept, _)| *end > forgotten && kept == state);
        found.map(|(.., proven)| proven.clone())
    }

    fn ending(&mut self, turn: &mut Turn<WORDS>, real: &Real) -> Option<Proven<WORDS>> {
        let by_potential = turn.by_potential().ok().map(|proven| (Step::Potential, proven));
        let recalled = self.recall(&turn.state).map(|proven| (Step::Recall, proven));
        let known = by_potential.or(recalled).or_else(|| self.use_a_note());
        if let Some((step, proven)) = known.filter(|_| !self.sometimes()) {
            self.steps.push(step);
            return Some(proven);
        }
        let start = self.steps.len();
        if self.random.random() && self.case(turn, real, None).is_none() {
            self.go_back(start);
        }
        while let Some(cell) = turn.uncovered().iter().choose(self.random) {
            let other = turn.covered.iter().choose(self.random).unwrap_or(cell);
            let symmetry = self.random.random_range(0..self.task.board.symmetries.len());
            if turn.mirror(cell, symmetry).is_ok() {
                self.steps.push(Step::Mirror(cell, symmetry));
            } else if turn.like(cell, other).is_ok() {
                self.steps.push(Step::Like(cell, other));
            } else {
                self.case(turn, real, Some(cell))?;
            }
        }
        let proven = turn.by_cases().ok()?;
        if self.sometimes() {
            self.steps.push(Step::End);
        } else if self.played.are_told() && proven.is_some() && !self.sometimes() {
            self.steps.push(Step::Note);
            self.noted.push((self.steps.len(), self.played, proven.clone()));
        } else {
            self.steps.push(Step::Keep);
            self.kept.push((self.steps.len(), turn.state, proven.clone()));
        }
        Some(proven)
    }

    fn case(&mut self, turn: &mut Turn<WORDS>, real: &Real, cell: Option<usize>) -> Option<()> {
        self.steps.push(cell.map_or(Step::Pass, Step::Move));
        let (next, real) = (turn.case(cell).ok()?, self.after(real, Them, cell));
        let proven = self.with(self.played.after(Them, cell), |prover| prover.ours(next, &real))?;
        let is_wide = !self.sometimes();
        turn.close_case(cell, proven, is_wide);
        self.steps.push(if is_wide { Step::Wide } else { Step::Narrow });
        Some(())
    }
}
