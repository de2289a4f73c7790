//! Plays, explains and solves games of k in a row: Treblecross, tic-tac-toe, m,n,k games and gomoku.
//!
//! Use it with `default-features = false`. It prints nothing, reads no clock and knows no language:
//! errors and reasons are data.
//!
//! # A tour
//!
//! [`rules`] has the games. A [`Position`](rules::Position) is always one that play can reach.
//!
//! ```
//! use piskvorky::rules::{Game, History, Status};
//!
//! let mut game = History::from_move_list(Game::TICTACTOE, "a1 a2 b1 b2")?;
//! game.play("c1".parse()?)?;
//! assert_eq!(game.position().status(), Status::Won);
//! assert_eq!(game.position().to_string(), ".../OO./XXX");
//! # Ok::<(), piskvorky::rules::RuleError>(())
//! ```
//!
//! The [`engine`] values positions and moves, and says why.
//!
//! ```
//! use piskvorky::engine::{Engine, Reason, Unlimited, Value};
//! use piskvorky::rules::{Game, Position};
//!
//! let position = Position::from_picture(Game::TICTACTOE, "X.O/.O./..X")?;
//! let solution = Engine::new(1).solve(&position, &Unlimited);
//! assert_eq!(solution.verdict.value(), Some(Value::Win));
//! assert_eq!(solution.best_move(), Some("a1".parse()?));
//! assert!(matches!(solution.notes[0], Reason::Fork { .. }));
//! # Ok::<(), piskvorky::rules::RuleError>(())
//! ```
//!
//! A search that cannot finish needs a [`Clock`](engine::Clock). What it then returns is an
//! estimate, which has no value.
//!
//! ```
//! use std::time::Instant;
//!
//! use piskvorky::engine::{Clock, Engine};
//! use piskvorky::rules::{Game, History};
//!
//! struct TenthOfASecond(Instant);
//!
//! impl Clock for TenthOfASecond {
//!     fn spent(&self) -> f64 {
//!         self.0.elapsed().as_secs_f64() / 0.1
//!     }
//! }
//!
//! let game = History::from_move_list(Game::GOMOKU, "h8 i9")?;
//! let solution = Engine::new(1).solve(game.position(), &TenthOfASecond(Instant::now()));
//! assert_eq!(solution.verdict.value(), None);
//! assert!(solution.best_move().is_some());
//! # Ok::<(), piskvorky::rules::RuleError>(())
//! ```
//!
//! [`record`] reads and writes games, and [`Engine::review`](engine::Engine::review) finds their
//! mistakes.
//!
//! ```
//! use piskvorky::engine::{Engine, Unlimited};
//!
//! let record = piskvorky::record::read(b"a3 b2 c1 a1", Some("tictactoe".parse()?))?;
//! let review = Engine::new(1).review(&record.history, || Unlimited);
//! assert_eq!(review.losing_move, Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// The two programs. This is public only for their sake and the fuzzers', and is no API.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
pub mod certificate;
pub mod engine;
/// The grader. This is public only for the front ends' sake, and is no API.
#[cfg(feature = "grading")]
#[doc(hidden)]
pub mod grading;
pub mod players;
pub mod record;
pub mod rules;
mod search;
/// What the trainer in `training/` needs of the searches. It is no API.
#[cfg(feature = "fit")]
#[doc(hidden)]
pub use search::fit;
/// What the front ends share. This is public only for their sake, and is no API.
#[cfg(feature = "service")]
#[doc(hidden)]
pub mod service;
