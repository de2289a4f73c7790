//! A position as the start of a game.

use super::{Cell, History, Mark, Position, RuleError, Step};

impl History {
    /// A game whose steps set these stones up, in an order in which none wins too early.
    pub(crate) fn set_up_as(goal: &Position) -> Result<History, RuleError> {
        let game = goal.game();
        let last = goal.winning_stone();
        let mut left: Vec<Cell> =
            game.cells().filter(|&cell| goal.mark(cell).is_some() && Some(cell) != last).collect();
        let mut position = Position::new(game);
        let mut steps = Vec::new();
        let mut place = |position: &mut Position, mark: Option<Mark>, cell: Option<Cell>| {
            if mark != Some(position.mover()) {
                position.pass();
                steps.push(Ok(Step::Pass));
            }
            steps.extend(cell.map(|cell| Ok(Step::Stone(cell))));
            cell.map_or(Ok(()), |cell| position.put(cell))
        };
        while !left.is_empty() {
            let first_harmless = |mark: Mark| {
                left.iter().position(|&cell| {
                    goal.mark(cell) == Some(mark) && position.run_through(cell, mark).is_none()
                })
            };
            let next =
                first_harmless(position.mover()).or_else(|| first_harmless(position.opponent()));
            let cell = left.remove(next.ok_or(RuleError::PlayedOn)?);
            place(&mut position, goal.mark(cell), Some(cell))?;
        }
        match last {
            Some(cell) => place(&mut position, goal.mark(cell), last)?,
            None if goal.is_over() => {}
            None => place(&mut position, Some(goal.mover()), None)?,
        }
        if !steps.is_empty() {
            steps.push(Ok(Step::Start));
        }
        let mut history = History::new(game);
        history.take_all(&steps).map(|()| history)
    }
}
