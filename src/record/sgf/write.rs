//! Writes a game, with its variations and comments, as SGF.

use super::{OPENING, SWAP2, is_foreign};
use crate::record::import::by_mark;
use crate::record::tree::{LinkedTree, ROOT, Remark};
use crate::record::{Ending, GameResult, Names, Record};
use crate::rules::{Cell, Game, History, Mark, Opening, Rule, RuleError, Step};

fn colour(mark: Mark) -> char {
    match mark {
        Mark::X => 'B',
        Mark::O => 'W',
    }
}

fn letters(game: Game, cell: Cell) -> String {
    let (x, y) = game.coordinates(cell).unwrap_or_default();
    [x, y].iter().map(|&number| char::from(b'a' + number as u8)).collect()
}

fn value(text: &str) -> String {
    format!("[{}]", text.replace('\\', "\\\\").replace(']', "\\]"))
}

fn result(GameResult { outcome, ending }: GameResult) -> String {
    let cause = match ending {
        Ending::Resignation => "R",
        Ending::Time => "T",
        Ending::Forfeit => "F",
        Ending::Five | Ending::FullBoard | Ending::Agreement | Ending::Stated => "",
    };
    outcome.winner().map_or("0".to_owned(), |mark| format!("{}+{cause}", colour(mark)))
}

/// Fails if a variation breaks the rules, or has a set-up of its own.
pub(in crate::record) fn write(record: &Record, names: &Names) -> Result<String, RuleError> {
    let history = &record.history;
    let tree = record.tree.around(history);
    let given = history.given_steps();
    let mut remark = Remark::default();
    for node in ROOT..given {
        if tree.children(node).count() > 1 {
            return Err(RuleError::OutOfPlace { text: Step::Start.to_string() });
        }
        remark.add(tree.remark(node).cloned().unwrap_or_default());
    }
    let mut writer =
        Writer { tree: &tree, main: history, line: history.clone(), tasks: Vec::new() };
    let next = writer.gather(given, Vec::new(), &mut remark);
    if record.result.is_some() {
        remark.properties.retain(|(name, _)| name != "RE");
    }
    let mut text = root(record, names) + &properties(history.game(), &remark) + "\n";
    writer.plan(given, given, next);
    while let Some(task) = writer.tasks.pop() {
        text += &match task {
            Task::Text(text) => text.to_owned(),
            Task::Move { depth, nodes } => writer.node(depth, &nodes)?,
        };
    }
    Ok(text + ")\n")
}

fn root(record: &Record, names: &Names) -> String {
    let history = &record.history;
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
    if let Some(known) = record.result {
        text += &format!("RE[{}]", result(known));
    }
    if history.opening() == Some(Opening::Swap2) {
        let choices: Vec<String> =
            history.choices().map(|(choice, ..)| choice.to_string()).collect();
        text += &format!("{SWAP2}[{}]", choices.join(" "));
    } else if history.opening().is_some() {
        let steps = history.steps();
        let last = steps.iter().rposition(|(step, _)| step.is_decision()).unwrap_or(0);
        let word =
            |(step, _): &(Step, _)| if step.is_move() { "*".to_owned() } else { step.to_string() };
        text +=
            &format!("{OPENING}[{}]", Vec::from_iter(steps[..=last].iter().map(word)).join(" "));
    }
    let set_up = &history.moves()[..history.set_up()];
    for mark in [Mark::X, Mark::O] {
        let points: String = set_up
            .iter()
            .filter(|&&cell| position.mark(cell) == Some(mark))
            .map(|&cell| value(&letters(game, cell)))
            .collect();
        if !points.is_empty() {
            text += &format!("A{}{points}", colour(mark));
        }
    }
    if history.given_steps() > usize::from(history.opening().is_some()) {
        let mut start = history.clone();
        start.truncate(history.given_steps());
        text += &format!("PL[{}]", colour(start.position().mover()));
    }
    text
}

fn properties(game: Game, remark: &Remark) -> String {
    let foreign: Vec<&(String, String)> =
        remark.properties.iter().filter(|(name, _)| is_foreign(name)).collect();
    let mut text = String::new();
    for (cell, label) in remark.labels.iter().filter(|(cell, _)| game.index(*cell).is_some()) {
        if text.is_empty() {
            text += "LB";
        }
        text += &value(&format!("{}:{label}", letters(game, *cell)));
    }
    for values in foreign.chunk_by(|one, next| one.0 == next.0) {
        text += &values[0].0;
        text.extend(values.iter().map(|(_, text)| value(text)));
    }
    if remark.comment.is_empty() { text } else { text + "C" + &value(&remark.comment) }
}

/// What is still to be written. A library's lines are too long for recursion.
enum Task {
    Text(&'static str),
    /// The move of the last of these nodes, after any choices, from a position of so many steps.
    Move {
        depth: usize,
        nodes: Vec<usize>,
    },
}

struct Writer<'a> {
    tree: &'a LinkedTree,
    main: &'a History,
    /// Up to the node that was written last.
    line: History,
    tasks: Vec<Task>,
}

impl Writer<'_> {
    /// The ways from a node to its next moves. SGF has no node for a choice, so what is said there
    /// joins the `remark`.
    fn gather(&self, node: usize, way: Vec<usize>, remark: &mut Remark) -> Vec<Vec<usize>> {
        remark.add(self.tree.remark(node).cloned().unwrap_or_default());
        let mut ways = Vec::new();
        for child in self.tree.children(node) {
            let way = [&way[..], &[child]].concat();
            // No opening has more in a row; the rules will refuse the next.
            if self.tree.step(child).is_decision() && way.len() <= Opening::MOST_STEPS {
                ways.extend(self.gather(child, way, remark));
            } else {
                ways.push(way);
            }
        }
        ways
    }

    fn plan(&mut self, node: usize, depth: usize, ways: Vec<Vec<usize>>) {
        let rest = self.main.steps().get(node..);
        let ends_the_game = rest.is_some_and(|rest| rest.iter().all(|(step, _)| !step.is_move()));
        let is_fork = ways.len() > 1 || ends_the_game && !ways.is_empty();
        for nodes in ways.into_iter().rev() {
            let played = Task::Move { depth, nodes };
            if is_fork {
                self.tasks.extend([Task::Text(")"), played, Task::Text("\n(")]);
            } else {
                self.tasks.push(played);
            }
        }
        // An empty first variation keeps what was tried afterwards out of the main line.
        if is_fork && ends_the_game {
            self.tasks.push(Task::Text("\n(;)"));
        }
    }

    fn node(&mut self, depth: usize, nodes: &[usize]) -> Result<String, RuleError> {
        self.line.truncate(depth);
        let game = self.line.game();
        let mover = self.line.position().mover();
        for &node in nodes {
            self.line.take(self.tree.step(node))?;
        }
        let node = nodes[nodes.len() - 1];
        let step = self.tree.step(node);
        if !step.is_move() {
            return Err(RuleError::OutOfPlace { text: step.to_string() });
        }
        let mut remark = Remark::default();
        let next = self.gather(node, Vec::new(), &mut remark);
        self.plan(node, self.line.steps().len(), next);
        let point = step.cell().map(|cell| letters(game, cell)).unwrap_or_default();
        Ok(format!(";{}[{point}]{}", colour(mover), properties(game, &remark)))
    }
}
