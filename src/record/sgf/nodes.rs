//! An SGF game's nodes, and the tree of lines that they make.

use super::syntax::{MOST_NODES, Property};
use super::{SWAP2, point};
use crate::record::tree::{Remark, Tree};
use crate::rules::{History, Mark, Step};

/// What the writer works out anew from the game and its players.
const REWRITTEN: [&str; 11] = ["FF", "GM", "CA", "SZ", "RU", "PB", "PW", "PL", "AP", "ST", SWAP2];

/// Past so many of a game's properties, only moves and comments are kept.
const MOST_PROPERTIES: usize = 10 * MOST_NODES;

#[derive(Default)]
struct Node {
    /// The colour and the point of its move.
    stone: Option<(Mark, String)>,
    has_set_up: bool,
    remark: Remark,
    children: Vec<usize>,
}

#[derive(Default)]
pub(in crate::record) struct Nodes {
    nodes: Vec<Node>,
    properties: usize,
    is_cut_short: bool,
}

/// Whether a property has no meaning here, and so is only carried along.
pub(super) fn is_foreign(name: &str) -> bool {
    let is_name = !name.is_empty()
        && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    is_name && !REWRITTEN.contains(&name) && !["B", "W", "AB", "AW", "AE", "C"].contains(&name)
}

impl Nodes {
    pub(super) fn take(&mut self, property: &Property, value: impl Fn() -> String) {
        self.properties += 1;
        if property.node >= MOST_NODES {
            return;
        }
        self.nodes.resize_with(self.nodes.len().max(property.node + 1), Node::default);
        let node = &mut self.nodes[property.node];
        match &*String::from_utf8_lossy(property.name) {
            "B" => node.stone = Some((Mark::X, value())),
            "W" => node.stone = Some((Mark::O, value())),
            "AB" | "AW" | "AE" => node.has_set_up = true,
            "C" => node.remark.add_comment(&value()),
            _ if self.properties > MOST_PROPERTIES => self.is_cut_short = true,
            name if is_foreign(name) => node.remark.properties.push((name.to_owned(), value())),
            _ => {}
        }
    }

    pub(super) fn linked(mut self, parents: &[Option<usize>]) -> Nodes {
        self.is_cut_short |= parents.len() > MOST_NODES;
        self.nodes.resize_with(parents.len().min(MOST_NODES), Node::default);
        for (child, parent) in parents.iter().enumerate().take(MOST_NODES).skip(1) {
            self.nodes[parent.unwrap_or(0)].children.push(child);
        }
        self
    }

    /// The tree around a main line that has been read from the same nodes. It leaves out the
    /// variations that break the rules, and counts them.
    pub(in crate::record) fn into_tree(mut self, main: &History) -> (Tree, usize) {
        let mut tree = Tree::of(main);
        let mut left_out = usize::from(self.is_cut_short);
        let main_line = std::iter::successors((!self.nodes.is_empty()).then_some(0), |&node| {
            self.nodes[node].children.first().copied()
        });
        let main_line: Vec<usize> = main_line.collect();
        // The main line's stones that are in no node of their own were set up.
        let in_nodes = main_line.iter().filter(|&&node| self.nodes[node].stone.is_some()).count();
        let mut stones = if main_line.iter().any(|&node| self.nodes[node].has_set_up) {
            main.set_up()
        } else {
            main.moves().len().saturating_sub(in_nodes)
        };
        let mut branches = Vec::new();
        for node in main_line {
            stones += usize::from(self.nodes[node].stone.is_some());
            let here = main.up_to(stones.max(main.set_up()));
            tree.add_remark(&here, std::mem::take(&mut self.nodes[node].remark));
            let others = self.nodes[node].children.iter().skip(1);
            if (main.set_up()..=main.moves().len()).contains(&stones) {
                branches.extend(others.map(|&child| (child, here.clone())));
            } else {
                left_out += others.count();
            }
        }
        branches.reverse();
        while let Some((index, mut history)) = branches.pop() {
            let node = std::mem::take(&mut self.nodes[index]);
            let is_legal = !node.has_set_up
                && node.stone.is_none_or(|stone| play(&mut history, &stone).is_some());
            if is_legal {
                tree.add_remark(&history, node.remark);
                branches.extend(node.children.iter().rev().map(|&child| (child, history.clone())));
            }
            if !is_legal || node.children.is_empty() {
                tree.add_line(&history);
            }
            left_out += usize::from(!is_legal);
        }
        (tree, left_out)
    }
}

fn play(history: &mut History, (mark, text): &(Mark, String)) -> Option<()> {
    let (x, y) = point(text).filter(|_| *mark == history.position().mover())?;
    history.take(Step::Stone(history.game().cell_at(x, y)?)).ok()
}
