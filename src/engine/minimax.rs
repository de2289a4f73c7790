//! A small position's whole game tree, as the textbook's minimax and alpha-beta go through it.

use serde::Serialize;

use crate::rules::{Cell, Position, Status};

/// A tree then has at most 1,957 nodes.
pub const MOST_FREE_CELLS: usize = 6;

/// Nodes are numbered in the order in which minimax meets them, from 0 for the root.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TreeNode {
    /// The move that leads here.
    cell: Option<Cell>,
    position: String,
    children: Vec<usize>,
    /// For the side that moves at the root: 1 for a win, 0 for a draw and -1 for a loss.
    value: i8,
    /// Whether that side moves here.
    is_max: bool,
    /// Whether alpha-beta comes here too.
    is_visited: bool,
}

/// `None` if the position has too many free cells.
pub fn game_tree(position: &Position) -> Option<Vec<TreeNode>> {
    if position.free_count() > MOST_FREE_CELLS {
        return None;
    }
    let mut nodes = Vec::new();
    minimax(&mut nodes, position, None, true);
    alpha_beta(&mut nodes, 0, i8::MIN, i8::MAX);
    Some(nodes)
}

fn minimax(
    nodes: &mut Vec<TreeNode>,
    position: &Position,
    cell: Option<Cell>,
    is_max: bool,
) -> usize {
    let number = nodes.len();
    let value = match position.status() {
        Status::Won if is_max => -1,
        Status::Won => 1,
        _ => 0,
    };
    let picture = position.to_string();
    nodes.push(TreeNode {
        cell,
        position: picture,
        children: Vec::new(),
        value,
        is_max,
        is_visited: false,
    });
    for cell in position.legal_moves() {
        let Ok(next) = position.after(cell) else { continue };
        let child = minimax(nodes, &next, Some(cell), !is_max);
        nodes[number].children.push(child);
    }
    let values = nodes[number].children.iter().map(|&child| nodes[child].value);
    let best = if is_max { values.max() } else { values.min() };
    nodes[number].value = best.unwrap_or(value);
    number
}

fn alpha_beta(nodes: &mut [TreeNode], number: usize, mut alpha: i8, mut beta: i8) -> i8 {
    nodes[number].is_visited = true;
    let is_max = nodes[number].is_max;
    if nodes[number].children.is_empty() {
        return nodes[number].value;
    }
    for child in nodes[number].children.clone() {
        let value = alpha_beta(nodes, child, alpha, beta);
        if is_max {
            alpha = alpha.max(value);
        } else {
            beta = beta.min(value);
        }
        if alpha >= beta {
            break;
        }
    }
    if is_max { alpha } else { beta }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Engine, Unlimited};
    use crate::rules::{Game, Value};

    #[test]
    fn every_node_has_the_solvers_value_and_alpha_beta_needs_no_other_leaves() {
        let mut engine = Engine::new(0);
        for picture in ["X../.O./..X", "XO./.X./...", "XX./O../...", "O.X/.X./..O"] {
            let position = Position::from_picture(Game::TICTACTOE, picture).unwrap();
            let mut nodes = game_tree(&position).unwrap();
            for node in nodes.iter().filter(|node| !node.children.is_empty()) {
                let position = Position::from_picture(Game::TICTACTOE, &node.position).unwrap();
                let value = engine.solve(&position, &Unlimited).verdict.value().unwrap();
                let for_mover = i8::from(value == Value::Win) - i8::from(value == Value::Loss);
                assert_eq!(node.value, if node.is_max { for_mover } else { -for_mover });
            }
            assert!(nodes.iter().any(|node| !node.is_visited));
            // Plain minimax gives the same, whatever the leaves that were left out hold.
            for wrong in [-1, 1] {
                for number in (0..nodes.len()).rev() {
                    let values = nodes[number].children.iter().map(|&child| nodes[child].value);
                    let best = if nodes[number].is_max { values.max() } else { values.min() };
                    let leaf = if nodes[number].is_visited { nodes[number].value } else { wrong };
                    nodes[number].value = best.unwrap_or(leaf);
                }
                assert_eq!(nodes[0].value, game_tree(&position).unwrap()[0].value, "{picture}");
            }
        }
    }
}
