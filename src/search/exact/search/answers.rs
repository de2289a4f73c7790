//! The answers to each node's attacks, kept for a certificate's writer. Most are too plain for the
//! table, yet finding them is most of a draw's cost.
//!
//! A hash names a node here, since the writer checks what it is told.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use super::{ANY_LENGTH, Mode, Node, Outcome, Rules, Search};
use crate::search::exact::bits::Bits;
use crate::search::exact::pairing::Pairing;
use crate::search::exact::role::Role::Attacker;
use crate::search::exact::table::{Key, mixed};
use crate::search::limits::clock::Stopped;
use crate::search::limits::threads::locked;
use crate::search::side::Side;

/// A map that grows is twice as large as it need be, beside the old one.
const BYTES_PER_NODE: usize = 4 * size_of::<(u64, Range<usize>)>();

/// An attack, and a move with which the defender then holds.
pub struct Answer {
    pub attack: usize,
    pub defence: usize,
    /// Unless there are none, they then stop every line that has no twins.
    pub pairs: Vec<[usize; 2]>,
}

/// The latest nodes' answers, of all threads.
struct Store {
    nodes: HashMap<u64, Range<usize>>,
    /// Each answer is its attack, its defence, the number of its pairs, and their cells.
    bytes: Vec<u8>,
    most_bytes: usize,
}

impl Store {
    fn add(&mut self, name: u64, bytes: &[u8]) {
        if self.nodes.len() * BYTES_PER_NODE + self.bytes.len() > self.most_bytes {
            self.nodes.clear();
            self.bytes.clear();
        }
        if self.nodes.try_reserve(1).is_ok() && self.bytes.try_reserve(bytes.len()).is_ok() {
            self.nodes.insert(name, self.bytes.len()..self.bytes.len() + bytes.len());
            self.bytes.extend(bytes);
        }
    }
}

/// One thread's way to the answers.
#[derive(Clone, Default)]
pub(super) struct Answers<B> {
    store: Option<Arc<Mutex<Store>>>,
    /// Those of the nodes that are under way, the innermost last.
    pending: Vec<u8>,
    /// That node's ply, and the attacker's marks in it.
    open: Option<(usize, B)>,
}

/// For the marks of each role.
pub(super) fn name<B: Bits>(marks: [B; 2], attacker: Side, rules: Rules) -> u64 {
    mixed(Key { free: B::NONE, marks }.hash(), (attacker as u64) << 1 | rules as u64)
}

impl<B: Bits> Answers<B> {
    pub(super) fn kept_in(most_bytes: usize) -> Answers<B> {
        let store = Store { nodes: HashMap::new(), bytes: Vec::new(), most_bytes };
        Answers { store: Some(Arc::new(Mutex::new(store))), ..Answers::default() }
    }

    /// For a defence that holds in a node.
    #[inline]
    pub(super) fn add(&mut self, node: Node<B>, defence: B, pairing: Option<&Pairing<B>>) {
        if let Some((_, marks)) = self.open.filter(|&(ply, _)| ply + 1 == node.ply) {
            let pairs = pairing.map_or(0, |pairing| pairing.pairs().len());
            let attack = node.marks[Attacker] & !marks;
            self.pending
                .extend([attack.first(), defence.first(), pairs].map(|number| number as u8));
            if let Some(pairing) = pairing {
                self.pending
                    .extend(pairing.numbered_pairs().flat_map(|pair| pair.map(|cell| cell as u8)));
            }
        }
    }

    pub(super) fn get(&self, name: u64) -> Option<Vec<Answer>> {
        let store = locked(self.store.as_ref()?);
        let mut bytes = &store.bytes[store.nodes.get(&name)?.clone()];
        let mut answers = Vec::new();
        while let &[attack, defence, pairs, ref rest @ ..] = bytes {
            let cells;
            (cells, bytes) = rest.split_at(2 * usize::from(pairs));
            let pairs = cells.as_chunks().0.iter().map(|pair| pair.map(usize::from)).collect();
            answers.push(Answer { attack: attack.into(), defence: defence.into(), pairs });
        }
        Some(answers)
    }
}

impl<B: Bits> Search<B> {
    /// Searches a node's moves, and keeps their answers if they are all the attacks that need one.
    #[inline]
    pub(super) fn keeping_answers(
        &mut self,
        node: Node<B>,
        search: impl FnOnce(&mut Self) -> Result<Outcome<B>, Stopped>,
    ) -> Result<Outcome<B>, Stopped> {
        let is_whole = matches!(node.mode, Mode::DepthFirst) && node.moves == ANY_LENGTH;
        let is_kept =
            self.answers.store.is_some() && self.monotone && is_whole && node.mover == Attacker;
        let start = self.answers.pending.len();
        let outer = self.answers.open;
        if is_kept {
            self.answers.open = Some((node.ply, node.marks[Attacker]));
        }
        let outcome = search(self);
        if is_kept {
            let Answers { store, pending, open } = &mut self.answers;
            if let (Some(store), Ok(Outcome::Holds { .. })) = (store, outcome) {
                locked(store).add(name(node.marks, self.attacker, self.rules), &pending[start..]);
            }
            pending.truncate(start);
            *open = outer;
        }
        outcome
    }
}
