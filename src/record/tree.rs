//! A game with its variations and comments.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, History, Step};

/// The position before any step.
pub(super) const ROOT: usize = 0;

/// What is said of one position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Remark {
    pub(super) comment: String,
    /// Texts that are shown on the board.
    pub(super) labels: Vec<(Cell, String)>,
    /// Those of SGF that have no meaning here, such as a date, each with one value.
    pub(super) properties: Vec<(String, String)>,
}

impl Remark {
    pub(super) fn add_comment(&mut self, text: &str) {
        if !self.comment.is_empty() && !text.trim().is_empty() {
            self.comment.push('\n');
        }
        self.comment += text.trim();
    }

    pub(super) fn add(&mut self, other: Remark) {
        self.add_comment(&other.comment);
        self.labels.extend(other.labels);
        self.properties.extend(other.properties);
    }
}

/// Nodes are numbered from 1, after the root. A parent comes before its children, and of those the
/// first is the main one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tree {
    /// Each one's parent, and the step that leads to it.
    nodes: Vec<(u32, Step)>,
    /// By the nodes' numbers. They are text, as JSON's keys are.
    #[serde(default)]
    remarks: BTreeMap<String, Remark>,
}

/// A tree in which a node's children are found at once.
pub(super) struct LinkedTree {
    tree: Tree,
    /// By node, with `ROOT` for none.
    first_children: Vec<u32>,
    next_siblings: Vec<u32>,
}

impl Tree {
    /// Whether it has more than the steps of this game.
    pub(crate) fn has_variations(&self, main: &History) -> bool {
        self.nodes.len() > main.steps().len()
    }

    /// The same tree with this game as its main line, whose nodes are then numbered by their depth.
    pub(super) fn around(&self, main: &History) -> LinkedTree {
        let mut linked = LinkedTree::of(main);
        let mut numbers = vec![ROOT];
        for &(parent, step) in &self.nodes {
            let parent = numbers.get(parent as usize).copied().unwrap_or(ROOT);
            numbers.push(linked.child(parent, step));
        }
        for (node, remark) in &self.remarks {
            if let Some(&node) = node.parse().ok().and_then(|node: usize| numbers.get(node)) {
                linked.add_remark(node, remark.clone());
            }
        }
        linked
    }

    /// As `around`, for the page.
    #[cfg(feature = "service")]
    pub(crate) fn with_main_line(&self, main: &History) -> Tree {
        self.around(main).into_tree()
    }

    /// The steps of its main line.
    #[cfg(feature = "service")]
    pub(crate) fn first_line(&self) -> Vec<Step> {
        let mut last = ROOT;
        let mut steps = Vec::new();
        for (node, &(parent, step)) in (1..).zip(&self.nodes) {
            if parent as usize == last {
                steps.push(step);
                last = node;
            }
        }
        steps
    }

    /// Whether each parent comes before its children.
    #[cfg(feature = "service")]
    pub(crate) fn is_in_order(&self) -> bool {
        (0..).zip(&self.nodes).all(|(before, &(parent, _))| parent <= before)
    }
}

impl LinkedTree {
    /// Its nodes are numbered by their depth.
    pub(super) fn of(main: &History) -> LinkedTree {
        let mut linked =
            LinkedTree { tree: Tree::default(), first_children: vec![0], next_siblings: vec![0] };
        main.steps().iter().fold(ROOT, |node, &(step, _)| linked.child(node, step));
        linked
    }

    pub(super) fn into_tree(self) -> Tree {
        self.tree
    }

    /// With the root.
    pub(super) fn len(&self) -> usize {
        self.first_children.len()
    }

    /// For any node but the root.
    pub(super) fn parent(&self, node: usize) -> usize {
        let (parent, _) = self.tree.nodes[node - 1];
        parent as usize
    }

    /// For any node but the root.
    pub(super) fn step(&self, node: usize) -> Step {
        let (_, step) = self.tree.nodes[node - 1];
        step
    }

    pub(super) fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        let link = |node: u32| (node as usize != ROOT).then_some(node as usize);
        let first = link(self.first_children[node]);
        std::iter::successors(first, move |&child| link(self.next_siblings[child]))
    }

    /// The node after a step, which is added if it is new.
    pub(super) fn child(&mut self, parent: usize, step: Step) -> usize {
        let mut last = None;
        for child in self.children(parent) {
            if self.step(child) == step {
                return child;
            }
            last = Some(child);
        }
        self.tree.nodes.push((parent as u32, step));
        self.first_children.push(0);
        self.next_siblings.push(0);
        let node = self.tree.nodes.len();
        match last {
            Some(last) => self.next_siblings[last] = node as u32,
            None => self.first_children[parent] = node as u32,
        }
        node
    }

    pub(super) fn remark(&self, node: usize) -> Option<&Remark> {
        self.tree.remarks.get(&node.to_string())
    }

    pub(super) fn add_remark(&mut self, node: usize, remark: Remark) {
        if remark != Remark::default() {
            self.tree.remarks.entry(node.to_string()).or_default().add(remark);
        }
    }
}
