//! Positions with few right moves. A function finds those only if it is called as it expects.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use serde::Serialize;

use crate::engine::Engine;
use crate::grading::judge::keeping_moves;
use crate::rules::{Cell, Family, Game, Mark, Position};
use crate::search::shallow::tactics::sensible_choices;

const OF_EACH_KIND: usize = 8;

#[derive(Clone, Serialize)]
pub struct Board {
    pub picture: String,
    pub mover: Mark,
}

impl Board {
    pub fn of(position: &Position) -> Board {
        Board { picture: position.to_string(), mover: position.mover() }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Win,
    Block,
    /// Neither side threatens, but some moves give value away.
    Plan,
}

#[derive(Serialize)]
pub struct Probe {
    #[serde(skip)]
    pub position: Position,
    #[serde(flatten)]
    board: Board,
    kind: Kind,
    good: Vec<usize>,
}

/// The board on which a way of calling is tried. Treblecross's is small, since some search it all.
pub fn trial_game(game: Game) -> Game {
    if game.is_treblecross() { Game::treblecross(11).unwrap_or(game) } else { game }
}

fn good_moves(position: &Position, kind: Kind, engine: &mut Engine) -> Option<Vec<Cell>> {
    let game = position.game();
    let is_lab = game.family() == Family::TicTacToe;
    let sensible = sensible_choices(position);
    let can_win = !position.winning_moves(position.mover()).is_empty();
    let is_pressed = 2 * sensible.len() <= position.free_count();
    // A late position keeps a search short, and a fuller board shows a wrong reading sooner.
    let most_free = if is_lab { 6 } else { game.size() };
    if !(3..=most_free).contains(&position.free_count())
        || can_win != (kind == Kind::Win)
        || is_pressed == (kind == Kind::Plan)
    {
        return None;
    }
    if !is_lab {
        return (kind != Kind::Plan).then_some(sensible);
    }
    // A search that does not count moves may put a win off, or not block where all is lost.
    let keeping = keeping_moves(position, engine);
    (2 * keeping.len() <= position.free_count()).then_some(keeping)
}

/// The same for every program, with either side to move.
pub fn probes(game: Game) -> Vec<Probe> {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut engine = Engine::new(0);
    let mut probes: Vec<Probe> = Vec::new();
    let kinds = if game == Game::TICTACTOE {
        &[Kind::Win, Kind::Block, Kind::Plan][..]
    } else {
        &[Kind::Win, Kind::Block]
    };
    for number in 0..OF_EACH_KIND * kinds.len() {
        let kind = kinds[number % kinds.len()];
        let mover = [Mark::O, Mark::X][number / kinds.len() % 2];
        let mut position = Position::new(game);
        for _ in 0..5_000 {
            let cell = position.legal_moves().choose(&mut random);
            position = cell
                .and_then(|cell| position.after(cell).ok())
                .unwrap_or_else(|| Position::new(game));
            let is_wanted = (game.is_treblecross() || position.mover() == mover)
                && !position.is_over()
                && probes.iter().all(|probe| probe.position != position);
            if is_wanted && let Some(good) = good_moves(&position, kind, &mut engine) {
                let good = good.iter().filter_map(|&cell| game.index(cell)).collect();
                probes.push(Probe { board: Board::of(&position), position, kind, good });
                break;
            }
        }
    }
    probes
}
