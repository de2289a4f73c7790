//! Tic-tac-toe's traps: the exact chance of beating a random opponent without risking a loss.

use std::collections::HashMap;

use crate::rules::{Cell, Game, Position, Value};

/// 9!, so that every average over free cells is a whole number.
const CERTAIN: u32 = 362_880;

/// A position's worth to the side to move.
#[derive(Clone, Copy)]
struct Worth {
    value: Value,
    /// Its chance if it sets traps and the other side plays at random.
    own_chance: u32,
    /// The other side's chance with the roles swapped.
    others_chance: u32,
}

/// Remembers the positions searched so far, as the two sides' cells, the mover's first.
pub struct Traps {
    lines: Vec<u16>,
    known: HashMap<[u16; 2], Worth>,
}

fn set_of(cells: impl IntoIterator<Item = Cell>) -> u16 {
    cells.into_iter().filter_map(|cell| Game::TICTACTOE.index(cell)).map(|index| 1 << index).sum()
}

impl Traps {
    pub fn new() -> Traps {
        Traps { lines: Game::TICTACTOE.lines().map(set_of).collect(), known: HashMap::new() }
    }

    /// The drawing moves with the best chance; `None` if the position is won or lost.
    pub fn best_draws(&mut self, position: &Position) -> Option<Vec<Cell>> {
        let [own, others] = [position.mover(), position.opponent()].map(|mark| {
            set_of(Game::TICTACTOE.cells().filter(|&cell| position.mark(cell) == Some(mark)))
        });
        (self.worth(own, others).value == Value::Draw).then(|| {
            let merit = |cell: Cell| {
                let next = self.worth(others, own | set_of([cell]));
                (cell, (-next.value, next.others_chance))
            };
            super::ties::all_best(position.legal_moves().map(merit).collect())
        })
    }

    fn worth(&mut self, own: u16, others: u16) -> Worth {
        if self.lines.iter().any(|line| line & others == *line) {
            return Worth { value: Value::Loss, own_chance: 0, others_chance: CERTAIN };
        }
        if let Some(&worth) = self.known.get(&[own, others]) {
            return worth;
        }
        let free = (0..9).map(|index| 1 << index).filter(|cell| (own | others) & cell == 0);
        let next: Vec<Worth> = free.map(|cell| self.worth(others, own | cell)).collect();
        let best = next.iter().map(|next| (-next.value, next.others_chance)).max();
        let (value, own_chance) = best.unwrap_or((Value::Draw, 0));
        let others_chance =
            next.iter().map(|next| next.own_chance).sum::<u32>() / next.len().max(1) as u32;
        let worth = Worth { value, own_chance, others_chance };
        self.known.insert([own, others], worth);
        worth
    }
}
