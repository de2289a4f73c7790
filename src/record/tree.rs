//! A game with its variations and comments.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, History, Step};
#[cfg(feature = "service")]
use crate::rules::{Game, RuleError};

/// What is said of one position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Remark {
    pub(crate) comment: String,
    /// Those of SGF that have no meaning here, such as a date or a label, each with one value.
    pub(crate) properties: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tree {
    /// Each from the empty board to its last move, the main line first.
    pub(crate) lines: Vec<Vec<Step>>,
    /// By the steps that lead to the position, with spaces between.
    pub(crate) remarks: BTreeMap<String, Remark>,
}

/// The lines that go on with one stone.
pub(super) struct Branch<'a> {
    pub(super) cell: Cell,
    pub(super) lines: Vec<&'a [Step]>,
    /// How many steps they share, the stone included.
    pub(super) steps: usize,
}

impl Remark {
    pub(super) fn add_comment(&mut self, text: &str) {
        if !self.comment.is_empty() && !text.trim().is_empty() {
            self.comment.push('\n');
        }
        self.comment += text.trim();
    }

    fn add(&mut self, other: Remark) {
        self.add_comment(&other.comment);
        self.properties.extend(other.properties);
    }
}

impl Tree {
    pub(super) fn of(history: &History) -> Tree {
        Tree { lines: vec![history.bare_steps()], remarks: BTreeMap::new() }
    }

    /// The main line, once every line is found legal and to start with the same set-up.
    #[cfg(feature = "service")]
    pub(crate) fn main_line(&self, game: Game) -> Result<History, RuleError> {
        let replay = |line: &[Step]| {
            let mut history = History::new(game);
            history.take_all(&line.iter().copied().map(Ok).collect::<Vec<_>>()).map(|()| history)
        };
        let main = replay(self.lines.first().map_or(&[], Vec::as_slice))?;
        let given = &main.bare_steps()[..main.given_steps()];
        for line in self.lines.iter().skip(1) {
            if !line.starts_with(given) || replay(line)?.given_steps() != given.len() {
                return Err(RuleError::OutOfPlace { text: Step::Start.to_string() });
            }
        }
        Ok(main)
    }

    pub(super) fn add_line(&mut self, history: &History) {
        let line = history.bare_steps();
        if self.lines.iter().all(|known| !known.starts_with(&line)) {
            match self.lines.iter_mut().skip(1).find(|known| line.starts_with(known)) {
                Some(shorter) => *shorter = line,
                None => self.lines.push(line),
            }
        }
    }

    pub(super) fn add_remark(&mut self, history: &History, remark: Remark) {
        if remark != Remark::default() {
            self.remarks.entry(history.step_list()).or_default().add(remark);
        }
    }

    /// For lines that share so many steps: all that is said before their next stones, and those.
    pub(super) fn node<'a>(
        &self,
        lines: &[&'a [Step]],
        shared: usize,
    ) -> (Remark, Vec<Branch<'a>>) {
        let mut keys = Vec::new();
        let mut branches = Vec::<Branch>::new();
        keys.extend(lines.first().map(|line| History::list(&line[..shared])));
        for &line in lines {
            let stone = (shared..line.len()).find_map(|index| Some((index, line[index].cell()?)));
            keys.extend(
                (shared + 1..=stone.map_or(line.len(), |(index, _)| index))
                    .map(|length| History::list(&line[..length])),
            );
            let Some((index, cell)) = stone else { continue };
            match branches.iter_mut().find(|branch| branch.lines[0].starts_with(&line[..=index])) {
                Some(branch) => branch.lines.push(line),
                None => branches.push(Branch { cell, lines: vec![line], steps: index + 1 }),
            }
        }
        keys.sort_unstable();
        keys.dedup();
        let mut remark = Remark::default();
        keys.iter()
            .filter_map(|key| self.remarks.get(key))
            .for_each(|part| remark.add(part.clone()));
        (remark, branches)
    }
}
