//! A file's tree of moves before the rules have seen it.

use std::collections::BTreeMap;

use super::RecordError;
use super::tree::{LinkedTree, Remark, Tree};
use crate::rules::{History, Mark, Step};

/// Of one game, with each label and property counted as a node.
const MOST_NODES: usize = 5_000_000;

/// From 0 at the top left.
pub(super) type Point = (u8, u8);

/// What a node does. A mark is absent where the format has no colours.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Play {
    Nothing,
    Stone(Option<Mark>, Point),
    Pass(Option<Mark>),
    /// A set-up, or a point that cannot be read.
    Other,
}

#[derive(Default)]
pub(super) struct Jotting {
    pub(super) remark: Remark,
    pub(super) labels: Vec<(Point, String)>,
}

/// The nodes come depth first, so the main line's are the first. Node 0 is the root.
pub(super) struct Draft {
    /// Each with its parent.
    nodes: Vec<(u32, Play)>,
    jottings: BTreeMap<usize, Jotting>,
    size: usize,
    /// How many of the main line's stones were set up, and so are in no node.
    pub(super) set_up: usize,
}

/// A node of the draft on the way to the present one.
#[derive(Clone, Copy)]
struct Visit {
    index: usize,
    /// In the tree; `None` if it is left out.
    node: Option<usize>,
    /// The number of steps up to it.
    depth: usize,
}

impl Draft {
    pub(super) fn new() -> Draft {
        Draft { nodes: vec![(0, Play::Nothing)], jottings: BTreeMap::new(), size: 0, set_up: 0 }
    }

    fn grow(&mut self) -> Result<(), RecordError> {
        self.size += 1;
        if self.size > MOST_NODES {
            return Err(RecordError::TooManyNodes { most: MOST_NODES });
        }
        Ok(())
    }

    /// Gives the new node.
    pub(super) fn add(&mut self, parent: usize, play: Play) -> Result<usize, RecordError> {
        self.grow()?;
        self.nodes.push((parent as u32, play));
        Ok(self.latest())
    }

    pub(super) fn latest(&self) -> usize {
        self.nodes.len() - 1
    }

    pub(super) fn play_mut(&mut self, node: usize) -> &mut Play {
        let (_, play) = &mut self.nodes[node];
        play
    }

    pub(super) fn jotting(&mut self, node: usize) -> Result<&mut Jotting, RecordError> {
        self.grow()?;
        Ok(self.jottings.entry(node).or_default())
    }

    pub(super) fn main_line(&self) -> impl Iterator<Item = Play> {
        let numbered = (0..).zip(&self.nodes[1..]);
        numbered.map_while(|(before, &(parent, play))| (parent == before).then_some(play))
    }

    /// The tree around the game that was read from the main line, and how many variations it
    /// lacks because they break the rules.
    pub(super) fn into_tree(mut self, main: &History) -> (Tree, usize) {
        let mut tree = LinkedTree::of(main);
        let mut path = self.main_path(main);
        let main_length = path.len();
        for &Visit { index, depth, .. } in &path {
            self.annotate(index, &mut tree, depth, main);
        }
        let given = main.given_steps();
        let mut history = main.clone();
        let mut left_out = 0;
        for index in main_length..self.nodes.len() {
            let (parent, play) = self.nodes[index];
            while path.pop_if(|visit| visit.index != parent as usize).is_some() {}
            let Some(&from) = path.last() else { break };
            history.truncate(from.depth);
            let node = match from.node {
                Some(node) if play == Play::Nothing => Some(node),
                Some(node) if from.depth >= given => {
                    take(&mut history, play).map(|step| tree.child(node, step))
                }
                _ => None,
            };
            match node {
                Some(node) => self.annotate(index, &mut tree, node, main),
                None => left_out += usize::from(from.node.is_some()),
            }
            path.push(Visit { index, node, depth: history.steps().len() });
        }
        (tree.into_tree(), left_out)
    }

    /// The root and the main line. A game's other steps, such as a choice, go with the move before.
    fn main_path(&self, main: &History) -> Vec<Visit> {
        let steps = main.steps();
        let settled = |depth: usize| {
            let rest = steps.get(depth..).unwrap_or_default();
            steps.len() - rest.iter().skip_while(|(step, _)| !step.is_move()).count()
        };
        let mut depth = (0..self.set_up).fold(settled(0), |depth, _| settled(depth + 1));
        let mut path = vec![Visit { index: 0, node: Some(depth), depth }];
        for (index, play) in (1..).zip(self.main_line()) {
            if matches!(play, Play::Stone(..) | Play::Pass(_)) {
                depth = settled(depth + 1);
            }
            path.push(Visit { index, node: Some(depth), depth });
        }
        path
    }

    fn annotate(&mut self, index: usize, tree: &mut LinkedTree, node: usize, main: &History) {
        let Some(Jotting { mut remark, labels }) = self.jottings.remove(&index) else { return };
        for ((x, y), text) in labels {
            if let Some(cell) = main.game().cell_at(x.into(), y.into()) {
                remark.labels.push((cell, text));
            }
        }
        tree.add_remark(node, remark);
    }
}

/// `None` if the rules refuse it.
fn take(history: &mut History, play: Play) -> Option<Step> {
    let (mark, step) = match play {
        Play::Stone(mark, (x, y)) => {
            (mark, Step::Stone(history.game().cell_at(x.into(), y.into())?))
        }
        Play::Pass(mark) => (mark, Step::Skip),
        Play::Nothing | Play::Other => return None,
    };
    let is_in_turn = mark.is_none_or(|mark| mark == history.position().mover());
    (is_in_turn && history.take(step).is_ok()).then_some(step)
}
