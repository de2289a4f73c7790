//! A position that shows something about a program, with the words that go with it.

use serde::{Deserialize, Serialize};

use crate::engine::{Engine, Unlimited};
use crate::grading::fault::{tame, tame_screen};
use crate::grading::judge::{Example, Flaw, Scene};
use crate::players;
use crate::record::text::move_list;
use crate::rules::{Cell, Game, History, Mark, Seat};
use crate::search::shallow::rating;
use crate::service::words::{Words, args};

#[derive(Serialize)]
pub struct Exhibit {
    #[serde(skip)]
    pub history: History,
    /// How its game was started.
    #[serde(skip)]
    pub start: GameStart,
    /// How the program writes the marks that we call X and O.
    #[serde(skip)]
    marks: [String; 2],
    game: Game,
    pub position: String,
    pub moves: Vec<Cell>,
    /// The call that the program got, or the end of its screen.
    pub given: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    flaw: Option<Flaw>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub better: Option<Cell>,
    /// The first of the reason's sentences.
    #[serde(skip)]
    pub headline: String,
    pub reason: String,
    pub link: String,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct GameStart {
    pub seat: Seat,
    pub way: usize,
    pub seed: u64,
}

pub struct Exhibitor<'a> {
    /// The address that links start with.
    pub page: &'a str,
    pub words: &'a Words,
}

impl Exhibit {
    /// As the program got it.
    pub fn symbol(&self, mark: Mark) -> &str {
        &self.marks[usize::from(mark == Mark::O)]
    }
}

impl Exhibitor<'_> {
    fn exhibit(&self, scene: &Scene, headline: String) -> Exhibit {
        let history = &scene.history;
        let game = history.game();
        let players = match history.turn() {
            Some(turn) => format!("first={}", players::starter(turn.seat)),
            None => "opponent=none".to_owned(),
        };
        let list = move_list(history.moves()).replace(' ', ",");
        let language = self.words.language;
        let marks = match (&scene.view.marks, scene.seat) {
            (Some([own, other]), Seat::First) => [tame(own), tame(other)],
            (Some([own, other]), Seat::Second) => [tame(other), tame(own)],
            (None, _) => ["X".to_owned(), "O".to_owned()],
        };
        Exhibit {
            history: history.clone(),
            start: GameStart { seat: scene.seat, way: scene.way, seed: scene.seed },
            marks,
            game,
            position: history.position().to_string(),
            moves: history.moves().to_vec(),
            given: tame_screen(&scene.view.given),
            flaw: None,
            played: None,
            better: None,
            reason: headline.clone(),
            headline,
            link: format!(
                "{}?game={game}&lang={language}&{players}&moves={list}&aids=values,why",
                self.page
            ),
        }
    }

    pub fn mistake(&self, &Example { ref scene, played, flaw }: &Example) -> Exhibit {
        let position = scene.history.position();
        let solution = Engine::new(0).solve(position, &Unlimited);
        let (right, why) = if flaw == Flaw::OffRating {
            (rating::choices(position).first().copied(), Vec::new())
        } else {
            (solution.best_move(), self.words.reasons(position, &solution))
        };
        let cell = played.to_string();
        let better = right.map(|cell| cell.to_string()).unwrap_or_default();
        let value = solution.verdict.value().map(|value| value.to_string()).unwrap_or_default();
        let exhibit = self.exhibit(
            scene,
            self.words.format(&format!("grade-{flaw}"), args!(cell, better, value)),
        );
        let reason = [vec![exhibit.headline.clone()], why].concat().join(" ");
        Exhibit { flaw: Some(flaw), played: Some(played), better: right, reason, ..exhibit }
    }

    pub fn breakdown(&self, scene: &Scene, headline: String) -> Exhibit {
        let better = Engine::new(0).solve(scene.history.position(), &Unlimited).best_move();
        Exhibit { better, ..self.exhibit(scene, headline) }
    }

    /// The whole game, from the example in which the program lets the opponent win.
    pub fn lost_game(&self, example: &Example) -> Option<Exhibit> {
        let mut scene = example.scene.clone();
        let own = scene.history.position().mover();
        scene.history.play(example.played).ok()?;
        let win = *scene.history.position().winning_moves(own.other()).first()?;
        scene.history.play(win).ok()?;
        scene.view.given.clear();
        let exhibit = self.exhibit(&scene, String::new());
        let moves = move_list(scene.history.moves());
        let mark = exhibit.symbol(own);
        let reason = self.words.format("grade-lost-game", args!(moves, mark));
        Some(Exhibit { headline: reason.clone(), reason, ..exhibit })
    }
}
