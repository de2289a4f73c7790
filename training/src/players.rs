//! Those who meet in a test: weights and margins in this process, or another build.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use cpu_time::ThreadTime;
use piskvorky::engine::{Clock, Engine};
use piskvorky::rules::{Cell, Game, History, Rule};

use crate::Outcome;

pub const MEMORY: usize = 16 << 20;

pub trait Player {
    /// A move within the time for one move, and within what is `left` of the game's if it has any.
    fn choose(
        &mut self,
        history: &History,
        turn: Duration,
        left: Option<Duration>,
    ) -> Outcome<Cell>;
}

/// In the thread's own processor time, so that other work on the machine favours nobody.
struct Timer(Duration, Duration);

impl Clock for Timer {
    fn spent(&self) -> f64 {
        (ThreadTime::now().as_duration() - self.0).div_duration_f64(self.1)
    }
}

impl Player for Engine {
    fn choose(&mut self, history: &History, turn: Duration, _: Option<Duration>) -> Outcome<Cell> {
        let timer = Timer(ThreadTime::now().as_duration(), turn);
        Ok(self.choose_by_alpha_beta(history.position(), &timer))
    }
}

/// A `pbrain-piskvorky`, for one game.
pub struct Build {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Build {
    pub fn start(path: &Path, game: Game) -> Outcome<Build> {
        let process = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.map_err(|error| format!("{}: {error}", path.display()))?;
        let input = process.stdin.take().ok_or("no input")?;
        let output = BufReader::new(process.stdout.take().ok_or("no output")?);
        let mut build = Build { process, input, output };
        let rule = match game.rule() {
            Rule::Exact => 1,
            Rule::Renju => 4,
            Rule::Caro => 9,
            _ => 0,
        };
        match build.ask(&format!("INFO rule {rule}\nSTART {}\n", game.width()))?.as_str() {
            "OK" => Ok(build),
            other => Err(format!("{} does not start {game}: {other}", path.display()).into()),
        }
    }

    fn ask(&mut self, lines: &str) -> Outcome<String> {
        self.input.write_all(lines.as_bytes())?;
        let mut answer = String::new();
        self.output.read_line(&mut answer)?;
        Ok(answer.trim().to_owned())
    }
}

impl Player for Build {
    fn choose(
        &mut self,
        history: &History,
        turn: Duration,
        left: Option<Duration>,
    ) -> Outcome<Cell> {
        let game = history.game();
        let mut lines = format!("INFO timeout_turn {}\n", turn.as_millis());
        if let Some(left) = left {
            lines += &format!("INFO time_left {}\n", left.as_millis());
        }
        lines += "BOARD\n";
        for (ply, &cell) in history.moves().iter().enumerate() {
            let (x, y) = game.coordinates(cell).ok_or("a move is off the board")?;
            lines += &format!("{x},{y},{}\n", 1 + (history.moves().len() - ply) % 2);
        }
        let answer = self.ask(&(lines + "DONE\n"))?;
        let cell = |(x, y): (&str, &str)| game.cell_at(x.parse().ok()?, y.parse().ok()?);
        Ok(answer.split_once(',').and_then(cell).ok_or(format!("this is no move: {answer:?}"))?)
    }
}

impl Drop for Build {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
