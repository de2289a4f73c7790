//! A save's variations and remarks, a line each.

use super::Field;
use crate::record::tree::{LinkedTree, ROOT, Remark, Tree};
use crate::record::{Record, RecordError};
use crate::rules::{History, Step, typed};

/// These may come any number of times, each with a node's number first.
pub(super) const KEYS: [&str; 4] = ["node", "comment", "label", "property"];

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('\r', "").replace('\n', "\\n")
}

fn unescaped(text: &str) -> String {
    let parts: Vec<String> = text.split("\\\\").map(|part| part.replace("\\n", "\n")).collect();
    parts.join("\\")
}

pub(super) fn write(record: &Record) -> Vec<(&'static str, String)> {
    let tree = record.tree.around(&record.history);
    let mut fields = Vec::new();
    for node in record.history.steps().len() + 1..tree.len() {
        fields.push(("node", format!("{} {}", tree.parent(node), tree.step(node))));
    }
    for node in ROOT..tree.len() {
        let Some(remark) = tree.remark(node) else { continue };
        if !remark.comment.is_empty() {
            fields.push(("comment", format!("{node} {}", escaped(&remark.comment))));
        }
        for (cell, text) in &remark.labels {
            fields.push(("label", format!("{node} {cell} {}", escaped(text))));
        }
        for (name, text) in &remark.properties {
            let name = name.replace(typed::is_blank, "");
            fields.push(("property", format!("{node} {name} {}", escaped(text))));
        }
    }
    fields
}

/// The first word, and the rest.
fn split(field: Field) -> (Field, Field) {
    let (word, rest) = field.text.split_once(typed::is_blank).unwrap_or((field.text, ""));
    (Field { text: word, ..field }, Field { text: typed::trim(rest), ..field })
}

pub(super) fn read(main: &History, fields: &[(&str, Field)]) -> Result<Tree, RecordError> {
    let mut tree = LinkedTree::of(main);
    let mut lines = vec![0; tree.len()];
    for &(key, field) in fields {
        let (number, rest) = split(field);
        let node: usize = number.parse()?;
        if node >= tree.len() {
            return Err(field.bad());
        }
        let (word, text) = split(rest);
        let mut remark = Remark::default();
        match key {
            "node" => {
                if tree.child(node, rest.parse::<Step>()?) != lines.len() {
                    return Err(field.bad());
                }
                lines.push(field.line);
            }
            "comment" => remark.comment = unescaped(rest.text),
            "label" => remark.labels.push((word.parse()?, unescaped(text.text))),
            _ => remark.properties.push((word.text.to_owned(), unescaped(text.text))),
        }
        tree.add_remark(node, remark);
    }
    check(&tree, main, &lines)?;
    Ok(tree.into_tree())
}

/// Plays every variation. `lines` has the number of each node's line in the file.
fn check(tree: &LinkedTree, main: &History, lines: &[usize]) -> Result<(), RecordError> {
    let length = main.steps().len();
    for fork in ROOT..=length {
        let mut due: Vec<(usize, usize)> =
            tree.children(fork).filter(|&node| node > length).map(|node| (node, fork)).collect();
        let mut line = main.clone();
        while let Some((node, depth)) = due.pop() {
            line.truncate(depth);
            let taken = line.take(tree.step(node));
            taken.map_err(|cause| RecordError::AtLine { line: lines[node], cause })?;
            due.extend(tree.children(node).map(|child| (child, depth + 1)));
        }
    }
    Ok(())
}
