//! A Python function from a board to a move. The harness finds it, and works out how to call it.

use std::collections::HashMap;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::probes::{Board, probes, trial_game};
use super::{Calling, Hints};
use crate::grading::console::Console;
use crate::grading::fault::{Fault, Forfeit};
use crate::grading::player::{Player, View};
use crate::rules::{Cell, Game, History, Position, Seat};
use crate::service::answers;

/// The harness limits its search by the lines that run. This is for when that fails.
const TIME_TO_FIND: Duration = Duration::from_secs(120);

#[derive(Deserialize)]
pub struct Found {
    /// What the harness needs to call it so again.
    choice: Json,
    /// Whether it moves legally when called so. If not, that is only the assignment's way.
    pub is_evident: bool,
    /// Whether it is surely the one that makes the program's moves, and no part of that.
    pub is_main: bool,
}

#[derive(Clone, Deserialize)]
struct Answer {
    /// In the picture's order.
    index: Option<usize>,
    fault: Option<Fault>,
    call: String,
    marks: [String; 2],
    drew_lots: bool,
}

pub struct Function {
    console: Console,
    /// The order that makes a fresh harness ready.
    choose: String,
    pub seats: Vec<Seat>,
    seed: u64,
    is_new_game: bool,
    latest: Option<Answer>,
    /// Tic-tac-toe's games share their openings, which are slow to search. Each has its seed.
    known: HashMap<Position, (u64, Answer)>,
}

impl Function {
    pub fn find(
        mut console: Console,
        game: Game,
        hints: &Hints,
        has_levels: bool,
    ) -> Result<(Function, Found, Calling), Fault> {
        let trial = trial_game(game);
        let example =
            Position::new(trial).after(trial.cell(0)).map_err(|_| Forfeit::NoMoveFunction)?;
        let mut order = json!({
            "family": game.family(),
            "size": trial.size(),
            "function": hints.function,
            "expression": hints.expression,
            "has_levels": has_levels,
            "seconds": console.limits.first_move().as_secs_f64(),
            "move_seconds": console.limits.per_move.as_secs_f64(),
            "example": Board::of(&example),
            "probes": probes(trial),
        });
        let found: Found =
            console.ask(&format!("find {order}"), TIME_TO_FIND + console.limits.first_move())?;
        order["choice"] = found.choice.clone();
        order["probes"] = Json::Null;
        // Wrong ways of calling may have left their traces.
        console.restart();
        let choose = format!("choose {order}");
        let calling = console.ask(&choose, console.limits.first_move())?;
        let seats = Seat::BOTH.to_vec();
        let function = Function {
            console,
            choose,
            seats,
            seed: 0,
            is_new_game: true,
            latest: None,
            known: HashMap::new(),
        };
        Ok((function, found, calling))
    }

    fn ask(&mut self, history: &History) -> Result<Answer, Fault> {
        let position = history.position();
        if let Some((seed, answer)) = self.known.get(position)
            && (*seed == self.seed || !answer.drew_lots)
        {
            return Ok(answer.clone());
        }
        if !self.console.is_running() {
            self.console.ask::<Json>(&self.choose, self.console.limits.first_move())?;
        }
        let limit = self.console.limits.for_move(history);
        let Board { picture, mover } = Board::of(position);
        // By the position, so that a move can be replayed without those before it.
        let seed = self.seed << 32 ^ u64::from(crc32fast::hash(picture.as_bytes()));
        let is_new_game = std::mem::take(&mut self.is_new_game);
        let order = json!({ "picture": picture, "mover": mover, "seed": seed, "is_new_game": is_new_game, "seconds": limit.as_secs_f64() });
        let mut answer: Answer =
            self.console.ask(&format!("move {}", answers::line(&order)), limit)?;
        answer.drew_lots = self.console.drew_lots(Some(answer.drew_lots));
        if history.game() == Game::TICTACTOE {
            self.known.insert(position.clone(), (self.seed, answer.clone()));
        }
        Ok(answer)
    }
}

impl Player for Function {
    fn ways(&self) -> usize {
        self.seats.len()
    }

    fn begin(&mut self, game: Game, way: usize, seed: u64) -> Result<(Game, Seat), Fault> {
        self.seed = seed;
        self.is_new_game = true;
        self.latest = None;
        Ok((game, self.seats[way]))
    }

    fn choose(&mut self, history: &History) -> Result<Option<Cell>, Fault> {
        let picture = history.position().to_string();
        self.latest = None;
        let answer = self.ask(history).map_err(|fault| fault.after(&picture))?;
        self.latest = Some(answer.clone());
        if let Some(fault) = answer.fault {
            return Err(fault.of_program().after(&picture));
        }
        let cell = answer.index.and_then(|index| history.game().cells().nth(index));
        match cell.filter(|&cell| history.position().after(cell).is_ok()) {
            Some(cell) => Ok(Some(cell)),
            None => {
                Err(Fault::from(Forfeit::BadCell { text: answer.index.unwrap_or(0).to_string() })
                    .after(&picture))
            }
        }
    }

    fn drew_lots(&self) -> bool {
        self.latest.as_ref().is_some_and(|answer| answer.drew_lots)
    }

    fn view(&self) -> View {
        let view = |answer: Answer| View { given: answer.call, marks: Some(answer.marks) };
        self.latest.clone().map(view).unwrap_or_default()
    }

    fn restart(&mut self) {
        self.console.restart();
        self.known.clear();
    }

    fn time_used(&self) -> Duration {
        self.console.time_used
    }
}
