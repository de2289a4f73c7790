//! Values by trying every move, from the rules' definitions and nothing of the checker's.

use std::collections::HashMap;

use crate::rules::{DIRECTIONS, Game, Mark, Rule, is_forbidden};

pub type Marks = Vec<Option<Mark>>;

pub struct BruteForce {
    game: Game,
    us: Mark,
    must_win: bool,
    known: HashMap<(Marks, Mark, bool), bool>,
}

/// Whether the mark in this cell is part of a winning run.
pub fn has_won(game: Game, marks: &Marks, index: usize) -> bool {
    let Some(mark) = marks[index] else { return false };
    DIRECTIONS.into_iter().any(|direction| {
        let at =
            |steps: isize| marks[game.index(game.step(game.cell(index), direction, steps)?)?];
        let [back, on] = [-1, 1]
            .map(|sign| (1..).take_while(|steps| at(sign * steps) == Some(mark)).count() as isize);
        let is_shut = at(-back - 1).is_some() && at(on + 1).is_some();
        game.is_winning(mark, (back + 1 + on) as usize, is_shut)
    })
}

pub fn legal_moves(game: Game, marks: &Marks, mover: Mark) -> Vec<usize> {
    let is_judged = game.rule() == Rule::Renju && mover == Mark::X;
    let is_foul = |cell: usize| is_judged && is_forbidden(game, marks, game.cell(cell));
    (0..marks.len()).filter(|&cell| marks[cell].is_none() && !is_foul(cell)).collect()
}

impl BruteForce {
    pub fn new(game: Game, us: Mark, must_win: bool) -> BruteForce {
        BruteForce { game, us, must_win, known: HashMap::new() }
    }

    /// Whether we win, or hold if that is enough. A zone also promises that where they `may_pass`.
    pub fn succeeds(&mut self, marks: &mut Marks, mover: Mark, may_pass: bool) -> bool {
        let key = (marks.clone(), mover, may_pass);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let is_ours = mover == self.us;
        let moves = legal_moves(self.game, marks, mover);
        let mut mover_succeeds = moves.is_empty() && self.must_win != is_ours;
        for &cell in &moves {
            marks[cell] = Some(mover);
            mover_succeeds = has_won(self.game, marks, cell)
                || self.succeeds(marks, mover.other(), may_pass) == is_ours;
            marks[cell] = None;
            if mover_succeeds {
                break;
            }
        }
        if may_pass && !is_ours && !moves.is_empty() && !mover_succeeds {
            mover_succeeds = !self.succeeds(marks, self.us, may_pass);
        }
        self.known.insert(key, mover_succeeds == is_ours);
        mover_succeeds == is_ours
    }
}
