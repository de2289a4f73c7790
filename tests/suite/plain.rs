//! Plain alpha-beta with a transposition table and forced replies: the tests' judge and the
//! benchmark's baseline. It shares no code with the engine, and works out wins on its own.

use std::collections::HashMap;

use piskvorky::rules::{Mark, Position, Rule};

/// A line of K cells, and the cells at its ends where those must not be one's own.
type Line = (u128, u128);

pub struct Plain {
    through: Vec<Vec<Line>>,
    /// The cells with the most lines first.
    order: Vec<usize>,
    /// Lower and upper bounds, by the mover's and the opponent's marks.
    table: HashMap<(u128, u128), (i32, i32)>,
    /// Whether a quicker win scores more. If not, scores are -1, 0 and 1.
    with_distance: bool,
    pub nodes: u64,
    /// Past this many nodes it gives up, and its scores mean nothing.
    pub most_nodes: u64,
}

impl Plain {
    pub fn new(position: &Position, with_distance: bool) -> Plain {
        let game = position.game();
        let width = game.width() as i32;
        let height = game.height() as i32;
        let run = game.run() as i32;
        let bit = |x: i32, y: i32| {
            if (0..width).contains(&x) && (0..height).contains(&y) {
                1 << (y * width + x)
            } else {
                0u128
            }
        };
        let mut through = vec![Vec::new(); game.size()];
        for (start, (dx, dy)) in (0..width * height)
            .flat_map(|start| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|way| (start, way)))
        {
            let at = |step: i32| bit(start % width + dx * step, start / width + dy * step);
            let line = (
                (0..run).map(at).sum::<u128>(),
                if game.rule() == Rule::Exact { at(-1) | at(run) } else { 0 },
            );
            if line.0.count_ones() == run as u32 {
                (0..game.size())
                    .filter(|cell| line.0 >> cell & 1 == 1)
                    .for_each(|cell| through[cell].push(line));
            }
        }
        let mut order: Vec<usize> = (0..game.size()).collect();
        order.sort_by_key(|&cell| std::cmp::Reverse(through[cell].len()));
        Plain {
            through,
            order,
            table: HashMap::new(),
            with_distance,
            nodes: 0,
            most_nodes: u64::MAX,
        }
    }

    /// The mover's score. With distance, a win scores one more than the cells free after it.
    pub fn score(&mut self, position: &Position) -> i32 {
        let marks = |mark: Mark| -> u128 {
            position
                .game()
                .cells()
                .enumerate()
                .filter(|&(_, cell)| position.mark(cell) == Some(mark))
                .map(|(index, _)| 1 << index)
                .sum()
        };
        let free = position.free_count() as i32;
        match position.winning_run() {
            Some(_) => -self.win(free + 1),
            None => self.search(
                marks(position.mover()),
                marks(position.opponent()),
                free,
                -self.win(free),
                self.win(free),
            ),
        }
    }

    fn win(&self, free: i32) -> i32 {
        if self.with_distance { free } else { 1 }
    }

    fn completes(&self, own: u128, cell: usize) -> bool {
        self.through[cell].iter().any(|&(line, ends)| line & !own == 1 << cell && ends & own == 0)
    }

    fn search(&mut self, own: u128, others: u128, free: i32, mut alpha: i32, mut beta: i32) -> i32 {
        self.nodes += 1;
        if free == 0 || self.nodes > self.most_nodes {
            return 0;
        }
        let (lower, upper) =
            self.table.get(&(own, others)).copied().unwrap_or((-self.win(free), self.win(free)));
        if lower >= beta || upper <= alpha || lower == upper {
            return if upper <= alpha { upper } else { lower };
        }
        alpha = alpha.max(lower);
        beta = beta.min(upper);
        let is_free = |cell: usize| (own | others) >> cell & 1 == 0;
        if self.order.iter().any(|&cell| is_free(cell) && self.completes(own, cell)) {
            return self.win(free);
        }
        let block =
            self.order.iter().copied().find(|&cell| is_free(cell) && self.completes(others, cell));
        let mut best = i32::MIN;
        for index in 0..self.order.len() {
            let cell = self.order[index];
            if best < beta && is_free(cell) && block.is_none_or(|block| block == cell) {
                best = best.max(-self.search(
                    others,
                    own | 1 << cell,
                    free - 1,
                    -beta,
                    -alpha.max(best),
                ));
            }
        }
        self.table.insert(
            (own, others),
            (if best > alpha { best } else { lower }, if best < beta { best } else { upper }),
        );
        best
    }
}
