//! Tries every reply to every move that a program makes on a small board.
//!
//! The first walk from each seat keeps one seed, so that its games can share their work. A position
//! where the program draws lots stays open after that, for single games with seeds of their own.

use std::collections::{HashMap, HashSet};

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::player::Endings;
use crate::rules::{Cell, Game, History, Position, Seat};

/// A fair coin shows both sides within so many tosses, 998 times in 1,000.
const TOSSES: usize = 10;
/// A choice that has not varied in so many games is taken to be no matter of luck.
const STEADY_GAMES: usize = 150;

/// With the last move, since many programs answer that and not the position.
type Key = (Position, Option<Cell>);

fn key(history: &History) -> Key {
    (history.position().clone(), history.moves().last().copied())
}

/// A position with the program to move.
struct Node {
    /// With how many seeds it was asked, and the latest.
    asks: usize,
    seed: u64,
    answers: Vec<Cell>,
    drew_lots: bool,
}

/// What is known of one way to start on one board.
#[derive(Default)]
pub struct Tree {
    /// Those that are tried too.
    endings: Endings,
    starts: usize,
    may_toss: bool,
    /// The games and seats that it has taken, each with whether a walk was completed.
    taken: Vec<((Game, Seat), bool)>,
    nodes: HashMap<Key, Node>,
    /// Whether it has answered one position in two ways without drawing lots there.
    is_erratic: bool,
    /// Whether it has answered a position in two ways after its first move.
    varies_late: bool,
    /// Whether the present game is one of a seat's first walk.
    is_walking: bool,
    /// Those after which nothing is left to try, for now.
    done: HashSet<Key>,
}

impl Tree {
    pub fn new(endings: Endings) -> Tree {
        Tree { endings, ..Tree::default() }
    }

    fn quota(&self, position: &Position, node: &Node) -> usize {
        // Many draw lots only for their first move, or for who starts.
        let is_late = position.free_count() + 2 <= position.game().size();
        let is_steady = is_late && !self.varies_late && self.starts > STEADY_GAMES;
        // The more answers there are, the rarer one that is still unseen may be.
        if node.drew_lots && !is_steady || self.is_erratic { 6 + 4 * node.answers.len() } else { 1 }
    }

    fn is_worth_reaching(&self, position: &Position) -> bool {
        match self.endings {
            Endings::None => !position.is_over(),
            Endings::Draws => position.winning_run().is_none(),
            Endings::All => true,
        }
    }

    fn is_open(&mut self, key: Key) -> bool {
        let answers = match self.nodes.get(&key) {
            _ if self.done.contains(&key) => return false,
            None => return self.is_worth_reaching(&key.0),
            Some(node) if node.asks < self.quota(&key.0, node) && !key.0.is_over() => return true,
            Some(node) => node.answers.clone(),
        };
        let mut followers = answers.into_iter().filter_map(|cell| key.0.after(cell).ok());
        let is_open = followers.any(|next| self.open_reply(&next).is_some());
        if !is_open {
            self.done.insert(key);
        }
        is_open
    }

    /// A move of ours after which something is left to try. A walk takes them in order.
    pub fn reply(&mut self, position: &Position, random: &mut ChaCha8Rng) -> Option<Cell> {
        let mut cells: Vec<Cell> = position.legal_moves().collect();
        if !self.is_walking {
            cells.shuffle(random);
        }
        cells
            .into_iter()
            .find(|&cell| position.after(cell).is_ok_and(|next| self.is_open((next, Some(cell)))))
    }

    fn open_reply(&mut self, position: &Position) -> Option<Cell> {
        position
            .legal_moves()
            .find(|&cell| position.after(cell).is_ok_and(|next| self.is_open((next, Some(cell)))))
    }

    fn is_open_from(&mut self, (game, seat): (Game, Seat)) -> bool {
        match seat {
            Seat::First => self.is_open((Position::new(game), None)),
            Seat::Second => self.open_reply(&Position::new(game)).is_some(),
        }
    }

    /// Whether every seat that the program may take has been walked once.
    pub fn is_covered(&self) -> bool {
        let needed = if self.may_toss && self.taken.len() < Seat::BOTH.len() { TOSSES } else { 1 };
        self.starts >= needed && self.taken.iter().all(|&(_, is_walked)| is_walked)
    }

    /// Gets ready for a new seed. False if there is nothing left to learn.
    pub fn next_seed(&mut self) -> bool {
        let is_open = !self.is_covered()
            || self.taken.clone().into_iter().any(|(start, _)| self.is_open_from(start));
        self.starts += usize::from(is_open);
        is_open
    }

    /// Whether the next game should have the same seed.
    pub fn is_walking(&self) -> bool {
        self.is_walking
    }

    /// Whether another seed could have shown anything else.
    pub fn is_certain(&self) -> bool {
        self.nodes.values().all(|node| node.answers.len() <= 1)
    }

    /// Notes a game's start. False if nothing is left to try from it.
    pub fn begin(&mut self, start: (Game, Seat), drew_lots: bool) -> bool {
        self.may_toss |= drew_lots;
        let known = self.taken.iter().position(|(taken, _)| *taken == start);
        let index = known.unwrap_or(self.taken.len());
        if known.is_none() {
            self.taken.push((start, false));
        }
        let is_open = self.is_open_from(start);
        if !self.taken[index].1 && !is_open {
            self.taken[index].1 = true;
            self.done.clear();
        }
        self.is_walking = !self.taken[index].1;
        is_open
    }

    /// Notes what the program did in a position; `None` if it made no move.
    pub fn note(&mut self, history: &History, answer: Option<Cell>, seed: u64, drew_lots: bool) {
        let node = self.nodes.entry(key(history)).or_insert(Node {
            asks: 1,
            seed,
            answers: Vec::new(),
            drew_lots,
        });
        node.asks += usize::from(node.seed != seed);
        node.seed = seed;
        node.drew_lots |= drew_lots;
        if let Some(cell) = answer.filter(|cell| !node.answers.contains(cell)) {
            node.answers.push(cell);
            self.varies_late |= node.answers.len() > 1 && history.moves().len() >= 2;
            if node.answers.len() > 1 && !node.drew_lots && !self.is_erratic && !self.is_walking {
                self.is_erratic = true;
                self.done.clear();
            }
        }
    }

    /// Closes the positions of a game that has stopped, from the last back to one with a reply left.
    pub fn end(&mut self, history: &History, seat: Seat) {
        if !self.is_walking {
            return;
        }
        let own_turns =
            (0..=history.moves().len()).rev().filter(|&moves| Seat::after(moves) == seat);
        for moves in own_turns {
            self.done.insert(key(&history.up_to(moves)));
            if moves > 0 && self.open_reply(history.up_to(moves - 1).position()).is_some() {
                break;
            }
        }
    }
}
