//! Opening rules, as Gomocup and Yixin-Board ask for them.

use std::time::Instant;

use super::inbox::Command;
use super::{Answer, Brain, english, numbers};
use crate::players::Level;
use crate::rules::{Action, Cell, Choice, History, Opening, Step, typed};

/// No bias needs to be larger than this.
const LARGEST_BIAS: i32 = 10_000;

const WHITE: Step = Step::Choice(Choice::White);

fn swap2_steps(stones: &[Cell]) -> Vec<Step> {
    let mut steps = vec![Step::Opening(Opening::Swap2)];
    steps.extend(stones.iter().copied().map(Step::Stone));
    if stones.len() > 3 {
        steps.insert(4, Step::Choice(Choice::Two));
    }
    steps
}

impl Brain<'_> {
    fn points_in(&mut self, command: &Command) -> Result<Vec<Cell>, String> {
        let board = self.board()?;
        let cell = |line: &String| {
            // Some managers add a third number, as in `BOARD`.
            let point = numbers(line).or(numbers(line).map(|[x, y, _]| [x, y]));
            board.cell(point.ok_or_else(|| format!("expected X,Y but got {line}"))?)
        };
        command.block.iter().map(cell).collect()
    }

    fn history_of(&mut self, steps: Vec<Step>) -> Result<History, String> {
        let rule = self.settings.rule(self.is_yixin)?;
        let mut history = History::new(self.board()?.game(rule)?);
        history.take_all(&Vec::from_iter(steps.into_iter().map(Ok))).map_err(english)?;
        Ok(history)
    }

    /// Takes its steps for as long as it is its turn to do one of these `actions`. So many
    /// `searches` share a move's time.
    fn take_steps(
        &mut self,
        command: &Command,
        mut history: History,
        actions: &[Action],
        searches: u64,
    ) -> Result<Vec<Step>, String> {
        let start = Instant::now();
        let seat = history.next_seat();
        let time = self.settings.move_time(history.position().free_count()) / searches;
        let mut steps = Vec::new();
        while history.turn().is_some_and(|turn| turn.seat == seat && actions.contains(&turn.action))
        {
            let clock = self.clock(command, time);
            let step =
                self.engine().act(&history, Level::Best, &clock).ok_or("the game is over")?;
            history.take(step).map_err(english)?;
            steps.push(step);
        }
        self.settings.spend(start.elapsed().as_millis() as u64);
        Ok(steps)
    }

    fn names(&mut self, cells: impl IntoIterator<Item = Cell>) -> Result<Vec<String>, String> {
        let board = self.board()?;
        Ok(cells.into_iter().map(|cell| board.name(cell)).collect())
    }

    /// Takes its whole turn of a Swap2 opening.
    pub(super) fn open(&mut self, command: &Command) -> Answer {
        let stones = self.points_in(command)?;
        if ![0, 3, 5].contains(&stones.len()) {
            return Err("SWAP2BOARD takes 0, 3 or 5 stones".to_owned());
        }
        let history = self.history_of(swap2_steps(&stones))?;
        let actions = [Action::Place, Action::ChooseOrAdd, Action::Choose, Action::Move];
        let steps = self.take_steps(command, history, &actions, 2)?;
        let points = self.names(steps.into_iter().filter_map(Step::cell))?;
        Ok(Some(if points.is_empty() { "SWAP".to_owned() } else { points.join(" ") }))
    }

    /// Yixin-Board's lines for the stones among some steps, which follow so many others.
    fn stone_lines(
        &mut self,
        rule: &str,
        earlier: usize,
        steps: &[Step],
    ) -> Result<Vec<String>, String> {
        let points = self.names(steps.iter().filter_map(|step| step.cell()))?;
        let line = |(number, point): (usize, String)| {
            format!("MESSAGE {rule} MOVE{number} {}", point.replace(',', " "))
        };
        Ok((earlier + 1..).zip(points).map(line).collect())
    }

    /// The stones are those of the last `YXBOARD`. White's next move is asked for apart.
    pub(super) fn swap2_step(&mut self, command: &Command) -> Answer {
        let mut stones = self.board()?.cells();
        let swap = match (command.word.trim_start_matches("YXSWAP2STEP"), stones.len()) {
            ("1", _) => {
                stones.clear();
                0
            }
            ("2", 3) => 1,
            ("3", 5) => 2,
            _ => return Err("Swap2's second step takes 3 stones, and its third takes 5".to_owned()),
        };
        let history = self.history_of(swap2_steps(&stones))?;
        let steps = self.take_steps(
            command,
            history,
            &[Action::Place, Action::ChooseOrAdd, Action::Choose],
            2,
        )?;
        Ok(Some(match steps[..] {
            [WHITE] => format!("MESSAGE SWAP2 SWAP{swap} NO"),
            [Step::Choice(_)] => format!("MESSAGE SWAP2 SWAP{swap} YES"),
            _ => self.stone_lines("SWAP2", stones.len(), &steps)?.join("\n"),
        }))
    }

    pub(super) fn soosyrv_step(&mut self, command: &Command) -> Answer {
        let stage = typed::number(command.word.trim_start_matches("YXSOOSORVSTEP")).unwrap_or(0);
        let stones = self.points_in(command)?;
        let (placed, offered) = stones.split_at(stones.len().min(4));
        let action = match (stage, placed.len(), offered.len()) {
            (1, 0, 0) | (3, 3, 0) => Action::Place,
            (2, 3, 0) | (4, 4, 0) => Action::Choose,
            (5, 4, 0) => Action::Offer,
            (6, 4, 1..) => Action::Keep,
            _ => {
                return Err(
                    "Soosyrv's steps 1 to 6 take 0, 3, 3, 4, 4 and more than 4 stones".to_owned()
                );
            }
        };
        let mut steps = vec![Step::Opening(Opening::Soosyrv8)];
        steps.extend(placed.iter().copied().map(Step::Stone));
        // Who has which colour is the board's concern, so any choice will do here.
        if stage >= 3 {
            steps.insert(4, WHITE);
        }
        let mut offered = offered.to_vec();
        // The board lets a player offer mirror images.
        self.history_of(steps.clone())?.position().drop_mirror_images(&mut offered, |&cell| cell);
        let count = if stage == 6 { Some(offered.len()) } else { typed::number(&command.rest) };
        let count = count.and_then(|count| u8::try_from(count).ok()).unwrap_or(0);
        steps.extend((stage >= 4).then_some(Step::Fifths(count)));
        steps.extend((stage >= 5).then_some(WHITE));
        steps.extend(offered.into_iter().map(Step::Offer));
        let history = self.history_of(steps)?;
        let searches = if action == Action::Offer { count.into() } else { 2 };
        let steps = self.take_steps(command, history, &[action, Action::Name], searches)?;
        let mut lines = self.stone_lines("SOOSORV", placed.len(), &steps)?;
        match (stage, &steps[..]) {
            (2, _) => lines.push(format!(
                "MESSAGE SOOSORV SWAP1 {}",
                if steps == [WHITE] { "NO" } else { "YES" }
            )),
            (3, [_, Step::Fifths(count)]) => lines[0] += &format!(" {count}"),
            (4, _) => lines.push(format!(
                "MESSAGE SOOSORV SWAP2 {}",
                if steps == [WHITE] { "YES" } else { "NO" }
            )),
            (5, _) => {
                let offers = steps.iter().filter_map(|step| {
                    if let Step::Offer(cell) = step { Some(*cell) } else { None }
                });
                let words =
                    [vec!["REFRESH".to_owned()], self.names(offers)?, vec!["DONE".to_owned()]]
                        .concat();
                lines.extend(
                    words
                        .iter()
                        .map(|word| format!("MESSAGE SOOSORV MOVE5 {}", word.replace(',', " "))),
                );
            }
            (6, _) => lines[0] = lines[0].replace("MOVE5", "MOVE5C"),
            _ => {}
        }
        Ok(Some(lines.join("\n")))
    }

    /// One stone, or one for each side, that makes the game even.
    pub(super) fn balance(&mut self, command: &Command) -> Answer {
        let position = self.position()?;
        let bias = command.rest.parse().unwrap_or(0).clamp(-LARGEST_BIAS, LARGEST_BIAS);
        let clock = self.clock(command, self.settings.move_time(position.free_count()));
        match self.engine().balancing_stones(
            &position,
            command.word == "YXBALANCETWO",
            bias,
            &clock,
        ) {
            Some(stones) => Ok(Some(self.names(stones)?.join(" "))),
            None => self.reply(command, None),
        }
    }
}
