//! Our side of the harness in which Python submissions run. The two exchange lines of JSON.

use std::ffi::OsString;
use std::fs;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::fault::{Fault, Forfeit, tame};
use super::process::{Deadline, Process};
use super::referee::Entrant;
use super::runner::{Runner, TIME_TO_LOAD, Terms};
use super::submission::{Calling, is_python};
use super::workspace::Workspace;
use crate::engine::sensible_choices;
use crate::rules::{Family, Game, History, Mark, Position};
use crate::service::answers;

const FOLDER: &str = ".piskvorky";
const MODULES: [(&str, &str); 4] = [
    ("piskvorky_harness.py", include_str!("piskvorky_harness.py")),
    ("piskvorky_guard.py", include_str!("piskvorky_guard.py")),
    ("piskvorky_loader.py", include_str!("piskvorky_loader.py")),
    ("piskvorky_caller.py", include_str!("piskvorky_caller.py")),
];
pub const ENVIRONMENT: [(&str, &str); 2] =
    [("PYTHONIOENCODING", "utf-8:replace"), ("PYTHONHASHSEED", "0")];
/// The harness stops a slow program itself, and can then name its line. This is for when it cannot.
const GRACE: Duration = Duration::from_secs(1);

/// Writes the harness into a workspace, and gives the command that runs it there.
pub fn install(workspace: &Workspace, terms: &Terms) -> Result<Vec<OsString>, Forfeit> {
    let folder = workspace.path().join(FOLDER);
    fs::create_dir(&folder)?;
    MODULES.iter().try_for_each(|(name, source)| fs::write(folder.join(name), source))?;
    // A relative path, which also holds inside a container.
    Ok([terms.python.clone(), vec![format!("{FOLDER}/{}", MODULES[0].0).into()]].concat())
}

#[derive(Serialize)]
struct Board {
    picture: String,
    mover: Mark,
}

impl Board {
    fn of(position: &Position) -> Board {
        Board { picture: position.to_string(), mover: position.mover() }
    }
}

/// A position with few sensible moves. A function finds those only in the marks that it expects.
#[derive(Serialize)]
struct Probe {
    #[serde(flatten)]
    board: Board,
    good: Vec<usize>,
}

fn probes(game: Game) -> Vec<Probe> {
    const COUNT: usize = 12;
    // Small, since some strategies search the whole game.
    let game = if game.family() == Family::Treblecross {
        Game::treblecross(11).unwrap_or(game)
    } else {
        game
    };
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let probe = |attempt: usize| {
        let (mut position, mut telling) = (Position::new(game), Vec::new());
        while !position.is_over() {
            let good = sensible_choices(&position);
            let wins = !position.winning_moves(position.mover()).is_empty();
            if 2 * good.len() <= position.free_count() && wins == attempt.is_multiple_of(2) {
                telling.push(Probe {
                    board: Board::of(&position),
                    good: good.iter().filter_map(|&cell| game.index(cell)).collect(),
                });
            }
            let cell = if attempt.is_multiple_of(2) {
                position.legal_moves().choose(&mut random)
            } else {
                good.choose(&mut random).copied()
            };
            position.play(cell?).ok()?;
        }
        telling.into_iter().choose(&mut random)
    };
    (0..10 * COUNT).filter_map(probe).take(COUNT).collect()
}

/// What the harness is told first.
#[derive(Serialize)]
pub struct Order {
    files: Vec<String>,
    function: Option<String>,
    family: Family,
    probes: Vec<Probe>,
    seconds_to_load: f64,
    seconds_to_move: f64,
    /// It grows with each start, or a program's coin would always fall the same way.
    seed: u64,
}

#[derive(Deserialize)]
pub struct Ready {
    pub calling: Calling,
}

impl Order {
    pub fn new(workspace: &Workspace, game: Game, terms: &Terms) -> Order {
        let files = workspace.candidates.iter().filter(|file| is_python(file));
        Order {
            files: files.map(|file| file.display().to_string()).collect(),
            function: terms.function.clone(),
            family: game.family(),
            probes: probes(game),
            seconds_to_load: TIME_TO_LOAD.as_secs_f64(),
            seconds_to_move: terms.time.as_secs_f64(),
            seed: terms.seed,
        }
    }

    pub fn place(&mut self, process: &mut Process) -> Result<Ready, Fault> {
        self.seed = self.seed.wrapping_add(1);
        // To start, to load, and to try the probes.
        ask(process, self, 3 * TIME_TO_LOAD)
    }
}

/// Sends the harness a line, and reads its answer or the program's fault.
pub fn ask<T: DeserializeOwned>(
    process: &mut Process,
    question: &impl Serialize,
    time: Duration,
) -> Result<T, Fault> {
    process.send(answers::line(question) + "\n");
    let deadline = Deadline::after(time + GRACE);
    loop {
        let line = process.line(deadline).map_err(|forfeit| match forfeit {
            Forfeit::TimedOut { .. } => Forfeit::Hung { milliseconds: time.as_millis() as u64 },
            other => process.explain(other),
        })?;
        // Other lines are a wrapper's, such as a container's greeting.
        let Ok(answer @ Json::Object(_)) = serde_json::from_str(&line) else { continue };
        let garbled = |_| Fault::from(Forfeit::NoMove { text: tame(&line) });
        return if answer.get("reason").is_some() {
            Err(Fault::deserialize(answer).map_err(garbled)?)
        } else {
            T::deserialize(answer).map_err(garbled)
        };
    }
}

/// A function from a board to a move.
pub struct Function(pub Runner);

#[derive(Deserialize)]
struct Chosen {
    /// In the picture's order.
    index: usize,
}

impl Entrant for Function {
    fn act(&mut self, history: &mut History) -> Result<(), Fault> {
        let (board, time) = (Board::of(history.position()), self.0.terms.time);
        let mut ask_and_play = || -> Result<(), Fault> {
            let Chosen { index } = ask(self.0.process()?, &board, time)?;
            let cell = history.game().cells().nth(index);
            Ok(cell
                .and_then(|cell| history.play(cell).ok())
                .ok_or(Forfeit::BadCell { text: index.to_string() })?)
        };
        ask_and_play().map_err(|fault| {
            self.0.stop();
            fault.after(&board.picture)
        })
    }
}
