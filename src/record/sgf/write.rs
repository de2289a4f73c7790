//! Writes a game, with its variations and comments, as SGF.

use super::SWAP2;
use super::nodes::is_foreign;
use crate::record::Names;
use crate::record::import::by_mark;
use crate::record::tree::{Branch, Remark, Tree};
use crate::rules::{Cell, Game, History, Mark, Rule, Status, Step};

fn colour(mark: Mark) -> char {
    match mark {
        Mark::X => 'B',
        Mark::O => 'W',
    }
}

fn point(game: Game, cell: Cell) -> String {
    let letters =
        game.coordinates(cell).map(|(x, y)| [x, y].map(|number| char::from(b'a' + number as u8)));
    format!("[{}]", String::from_iter(letters.into_iter().flatten()))
}

fn value(text: &str) -> String {
    format!("[{}]", text.replace('\\', "\\\\").replace(']', "\\]"))
}

/// `history` is the tree's first line, and the others are legal and start with the same set-up.
pub(in crate::record) fn write(history: &History, names: &Names, tree: &Tree) -> String {
    let start = history.up_to(history.set_up());
    let lines: Vec<&[Step]> = tree.lines.iter().map(Vec::as_slice).collect();
    let (remark, next) = tree.node(&lines, history.given_steps());
    let mut text = root(history, names, &remark) + &properties(&remark) + "\n";
    branches(tree, history.game(), &next, start.position().mover(), &mut text);
    text + ")\n"
}

fn root(history: &History, names: &Names, remark: &Remark) -> String {
    let game = history.game();
    let position = history.position();
    let width = game.width();
    let height = game.height();
    let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
    let rule = match game.rule() {
        Rule::Exact => "standard",
        Rule::Renju => "renju",
        Rule::Caro => "caro",
        Rule::Freestyle | Rule::Treblecross | Rule::Row => "freestyle",
    };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rule}]");
    for (property, name) in
        ["PB", "PW"].iter().zip(by_mark(history, names)).filter(|(_, name)| !name.is_empty())
    {
        text += &format!("{property}{}", value(name));
    }
    match position.status() {
        _ if remark.properties.iter().any(|(name, _)| name == "RE") => {}
        Status::Playing => {}
        Status::Drawn => text += "RE[0]",
        Status::Won => text += &format!("RE[{}+]", colour(position.opponent())),
    }
    if history.is_swap2() {
        let choices: Vec<String> =
            history.choices().map(|(choice, ..)| choice.to_string()).collect();
        text += &format!("{SWAP2}[{}]", choices.join(" "));
    }
    let set_up = &history.moves()[..history.set_up()];
    for mark in [Mark::X, Mark::O] {
        let points: String = set_up
            .iter()
            .filter(|&&cell| position.mark(cell) == Some(mark))
            .map(|&cell| point(game, cell))
            .collect();
        if !points.is_empty() {
            text += &format!("A{}{points}", colour(mark));
        }
    }
    if history.given_steps() > usize::from(history.is_swap2()) {
        text += &format!("PL[{}]", colour(history.up_to(set_up.len()).position().mover()));
    }
    text
}

fn properties(remark: &Remark) -> String {
    let foreign: Vec<&(String, String)> =
        remark.properties.iter().filter(|(name, _)| is_foreign(name)).collect();
    let mut text = String::new();
    for values in foreign.chunk_by(|one, next| one.0 == next.0) {
        text += &values[0].0;
        text.extend(values.iter().map(|(_, text)| value(text)));
    }
    if remark.comment.is_empty() { text } else { text + "C" + &value(&remark.comment) }
}

fn branches(tree: &Tree, game: Game, next: &[Branch], mover: Mark, text: &mut String) {
    let (open, close) = if next.len() > 1 { ("\n(", ")") } else { ("", "") };
    for Branch { cell, lines, steps } in next {
        let (remark, next) = tree.node(lines, *steps);
        *text += &format!("{open};{}{}{}", colour(mover), point(game, *cell), properties(&remark));
        branches(tree, game, &next, mover.other(), text);
        *text += close;
    }
}
