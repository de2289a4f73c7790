//! What a manager has set with `INFO`.

use super::keyword;
use crate::app::system::usable_threads;
use crate::rules::{Rule, typed};

/// Only minutes of thought fill that much, and more would take too long to free.
const LARGEST_TABLES: u64 = 1 << 30;
/// What the program takes apart from the tables.
const OWN_MEMORY: u64 = 6 << 20;
/// Into how many parts the game's time is divided: for equal moves, an ordinary one and the hardest.
const EVEN_PARTS: u64 = 25;
const USUAL_PARTS: u64 = 14;
const LONGEST_PARTS: u64 = 5;

/// Times are in milliseconds.
pub struct Settings {
    timeout_turn: u64,
    timeout_match: u64,
    time_left: Option<u64>,
    /// Whether `time_left` was given since the last move, and so is meant for a new game too.
    is_time_left_fresh: bool,
    max_memory: u64,
    hash_kilobytes: Option<u64>,
    rule: u64,
    pub threads: usize,
    pub max_depth: Option<u64>,
    pub max_node: Option<u64>,
}

impl Settings {
    pub fn new() -> Settings {
        Settings {
            timeout_turn: 5_000,
            timeout_match: 0,
            time_left: None,
            is_time_left_fresh: false,
            max_memory: 0,
            hash_kilobytes: None,
            rule: 0,
            threads: 1,
            max_depth: None,
            max_node: None,
        }
    }

    pub fn set(&mut self, setting: &str) {
        let (key, value) = keyword(setting);
        // `time_left` may be negative, and so may a limit that is none.
        let is_negative = value.strip_prefix('-').and_then(typed::number).is_some();
        let Some(value) = (if is_negative { Some(0) } else { typed::number(value) }) else {
            return;
        };
        let limit = (value > 0).then_some(value as u64);
        let value = value as u64;
        match key.as_str() {
            "TIMEOUT_TURN" => self.timeout_turn = value,
            "TIMEOUT_MATCH" => {
                self.timeout_match = value;
                self.start_game();
            }
            "TIME_LEFT" => {
                self.time_left = Some(value);
                self.is_time_left_fresh = true;
            }
            "MAX_MEMORY" => self.max_memory = value,
            "HASH_SIZE" => self.hash_kilobytes = limit,
            "MAX_DEPTH" => self.max_depth = limit,
            "MAX_NODE" => self.max_node = limit,
            "RULE" => self.rule = value,
            "THREAD_NUM" => self.threads = usable_threads(value as usize),
            _ => {}
        }
    }

    pub fn start_game(&mut self) {
        if !self.is_time_left_fresh {
            self.time_left = Some(self.timeout_match).filter(|&time| time > 0);
        }
    }

    /// For managers that never send `time_left`.
    pub fn spend(&mut self, milliseconds: u64) {
        self.time_left = self.time_left.map(|left| left.saturating_sub(milliseconds + 1));
        self.is_time_left_fresh = false;
    }

    /// To Yixin-Board, 2 is renju; to other managers, a game that goes on after five.
    pub fn rule(&self, is_yixin: bool) -> Result<Rule, String> {
        match self.rule {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Exact),
            2 if is_yixin => Ok(Rule::Renju),
            4 | 5 => Ok(Rule::Renju),
            9 => Ok(Rule::Caro),
            other => Err(format!(
                "rule {other} is not played, only 0 (freestyle), 1 (exactly five), 4 (renju) and 9 (caro)"
            )),
        }
    }

    /// One of so many equal parts of the game's time, or of fewer near a full board.
    fn part_of_the_game(&self, parts: u64, free_cells: usize) -> u64 {
        let parts = (free_cells as u64).div_ceil(2).clamp(3, parts);
        // Even a move without a search takes time, and the game may fill the board.
        let reserve = 100 + 2 * free_cells as u64;
        self.time_left.map_or(u64::MAX, |left| left.saturating_sub(reserve) / parts)
    }

    /// With room left for a slow system; at least 1, since 0 is no limit.
    fn within_the_turn(&self, time: u64) -> u64 {
        let allowed = self.timeout_turn.min(time);
        allowed.saturating_sub(15 + allowed / 20).max(1)
    }

    /// For a search that takes all its time.
    pub fn move_time(&self, free_cells: usize) -> u64 {
        self.within_the_turn(self.part_of_the_game(EVEN_PARTS, free_cells))
    }

    /// For one that ends when the move is plain: the most time, and an ordinary move's share of it.
    pub fn paced_time(&self, free_cells: usize) -> (u64, f64) {
        let longest = self.within_the_turn(self.part_of_the_game(LONGEST_PARTS, free_cells));
        let usual = self.part_of_the_game(USUAL_PARTS, free_cells);
        (longest, (usual as f64 / longest as f64).min(1.0))
    }

    pub fn table_bytes(&self) -> usize {
        let allowed = if self.max_memory == 0 {
            u64::MAX
        } else {
            self.max_memory.saturating_sub(OWN_MEMORY) / 3 * 2
        };
        let asked =
            self.hash_kilobytes.map_or(u64::MAX, |kilobytes| kilobytes.saturating_mul(1024));
        allowed.min(asked).min(LARGEST_TABLES) as usize
    }
}
