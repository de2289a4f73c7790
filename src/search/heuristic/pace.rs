//! How long a move is worth, where a game has one clock for all its moves.

use crate::search::alpha_beta::root::Scored;
use crate::search::board::point::Point;

/// Of the usual time, for a move that no depth has doubted.
const PLAIN: f64 = 0.5;
/// More for each recent change of the best move, and for each fall of the score by `FALL`.
const PER_CHANGE: f64 = 0.9;
const FALL: f64 = 80.0;
const LARGEST_FALL: f64 = 1.5;
/// How much of what the earlier depths showed still counts after each.
const MEMORY: f64 = 0.7;

#[derive(Default)]
pub struct Pace {
    best: Option<Point>,
    changes: f64,
    mean_score: f64,
}

impl Pace {
    /// Takes in a depth's best move, and gives the time that the search is worth, in usual times.
    pub fn after(&mut self, Scored { point, score, .. }: Scored) -> f64 {
        let score = f64::from(score);
        let Some(earlier) = self.best.replace(point) else {
            self.mean_score = score;
            return PLAIN;
        };
        self.changes = MEMORY * self.changes + f64::from(earlier != point);
        let fall = ((self.mean_score - score) / FALL).clamp(0.0, LARGEST_FALL);
        self.mean_score = MEMORY * self.mean_score + (1.0 - MEMORY) * score;
        PLAIN + PER_CHANGE * self.changes + fall
    }
}

#[test]
fn a_doubtful_or_a_worsening_move_gets_more_time_than_a_plain_one() {
    let worth = |depths: [(Point, i32); 4]| {
        let mut pace = Pace::default();
        depths.map(|(point, score)| pace.after(Scored { point, score, policy_gap: 0 }))[3]
    };
    assert!(worth([(40, 0), (40, 10), (40, 20), (40, 30)]) < 1.0);
    assert!(worth([(40, 0), (41, 0), (40, 0), (42, 0)]) > 2.0);
    assert!(worth([(40, 0), (40, 0), (40, 0), (40, -100)]) > 1.5);
}
