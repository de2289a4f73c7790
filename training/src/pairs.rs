//! Pairs of games from one opening, with the sides changed over.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use piskvorky::fit::{Network, Teacher, Weights, opening};
use piskvorky::rules::{Game, Seat};

use crate::Outcome;
use crate::players::Player;

const LONGEST_GAME: usize = 150;
/// An opening that favours one side gives the pair a win each, which tells nothing.
const MOST_NODES_FOR_AN_OPENING: u64 = 8_000;
/// Quick games would otherwise wait for their openings.
const NODES_PER_MILLISECOND: u64 = 400;
const OPENING_MARGIN: i32 = 80;

pub type Players = [Box<dyn Player>; 2];

#[derive(clap::Args)]
pub struct Conditions {
    /// For each move
    #[arg(long, default_value_t = 50)]
    milliseconds: u64,
    /// How many games are played at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    jobs: u64,
    /// They take turns
    #[arg(long, value_delimiter = ' ', default_value = "gomoku renju gomoku:20 gomoku-exact caro")]
    games: Vec<Game>,
}

impl Conditions {
    /// The first player's mean score over both sides of the opening of this number. With a `clock`
    /// for the whole game, whoever runs out of it loses.
    pub fn pair(
        &self,
        number: u64,
        clock: Option<Duration>,
        players: impl Fn(Game) -> Outcome<Players>,
    ) -> Outcome<f64> {
        let game = self.games[number as usize % self.games.len()];
        let network = Network::Deep(Weights::trained());
        let nodes = NODES_PER_MILLISECOND * self.milliseconds.max(1);
        let judge = Teacher { network, nodes: nodes.min(MOST_NODES_FOR_AN_OPENING) };
        // From the top, so that no shard has the same seeds.
        let start = opening(game, !number, judge, OPENING_MARGIN);
        let score = |seat: Seat| -> Outcome<f64> {
            let mut players = players(game)?;
            let mut clocks = [clock; 2];
            let mut history = start.clone();
            while let Some(turn) = history.turn().filter(|_| history.moves().len() < LONGEST_GAME) {
                let mover = usize::from(turn.seat != seat);
                let asked = Instant::now();
                let time = Duration::from_millis(self.milliseconds);
                history.play(players[mover].choose(&history, time, clocks[mover])?)?;
                clocks[mover] = clocks[mover].map(|left| left.saturating_sub(asked.elapsed()));
                if clocks[mover] == Some(Duration::ZERO) {
                    eprintln!("player {} has lost on time", mover + 1);
                    return Ok(f64::from(turn.seat != seat));
                }
            }
            Ok(history.winner().map_or(0.5, |winner| f64::from(winner == seat)))
        };
        Ok((score(Seat::First)? + score(Seat::Second)?) / 2.0)
    }

    /// Runs `trial` for the numbers from 0 on all jobs, for as long as `take` reads their results.
    pub fn run<T: Send, R>(
        &self,
        trial: impl Fn(u64) -> T + Sync,
        take: impl FnOnce(mpsc::IntoIter<T>) -> R,
    ) -> R {
        let (sender, results) = mpsc::channel();
        std::thread::scope(|scope| {
            for job in 0..self.jobs {
                let sender = sender.clone();
                let trial = &trial;
                let mut numbers = (job..).step_by(self.jobs as usize);
                scope.spawn(move || numbers.try_for_each(|number| sender.send(trial(number))));
            }
            take(results.into_iter())
        })
    }
}
