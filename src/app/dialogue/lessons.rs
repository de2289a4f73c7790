//! What the player can ask to learn: a hint, the reason, a review, and another try.

use std::io::{BufRead, Write};

use super::Dialogue;
use crate::app::failure::Failure;
use crate::engine::{Analysis, Review, Value};
use crate::players::{self, Level};
use crate::rules::{Action, Position};
use crate::service::words::args;
use crate::service::{Problem, USUAL_TIME};

impl<R: BufRead, W: Write> Dialogue<'_, R, W> {
    /// A position's analysis. It is kept, so that a hint and its reason never differ.
    fn analyzed(&mut self, position: &Position) -> Analysis {
        self.latest_analysis.take_if(|(analyzed, _)| analyzed != position);
        let time = self.context.time_or(USUAL_TIME);
        let analyze = || (position.clone(), self.service.analyze(position, Problem::USUAL, time));
        self.latest_analysis.get_or_insert_with(analyze).1.clone()
    }

    fn tell(&mut self, text: &str) -> Result<(), Failure> {
        self.print(&self.printout().paragraph(text))
    }

    pub(super) fn hint(&mut self) -> Result<(), Failure> {
        if self.history.turn().is_some_and(|turn| turn.action != Action::Move) {
            let time = self.context.time_or(USUAL_TIME);
            let step = self.service.act(&self.history, Level::Best, time);
            return self.print(
                &step.map(|step| self.context.words.opening_hint(step)).unwrap_or_default(),
            );
        }
        let solution = self.analyzed(&self.history.position().clone()).solution;
        let cell = solution.best_move().map(|cell| cell.to_string()).unwrap_or_default();
        self.print(&self.context.words.format("dialogue-hint", args!(cell)))?;
        if solution.verdict.value() == Some(Value::Loss) {
            self.say("page-hint-lost")?;
        }
        Ok(())
    }

    /// Explains the position or, once the game is over, the one in which it turned.
    pub(super) fn why(&mut self) -> Result<(), Failure> {
        if self.history.turn().is_some_and(|turn| turn.action != Action::Move) {
            return self.hint();
        }
        if !self.history.position().is_over() {
            return self.explain(&self.history.position().clone(), None);
        }
        let Some(index) = self.reviewed().turning_point() else { return self.review() };
        let sides = self.context.words.sides(&self.history, self.players.human());
        let number = index + 1;
        let who = &sides[self.history.seat_of_move(index)];
        let cell = self.history.moves()[index].to_string();
        let caption = self.context.words.format("dialogue-before-move", args!(number, who, cell));
        self.explain(self.history.up_to(index).position(), Some(&caption))?;
        self.advise_on_sides()
    }

    /// The theory comes only once, and first, so that it does not push the board out of sight.
    fn explain(&mut self, position: &Position, caption: Option<&str>) -> Result<(), Failure> {
        let analysis = self.analyzed(position);
        let theory = self.context.words.theory(&analysis.solution);
        if !theory.is_empty() && !std::mem::replace(&mut self.has_told_theory, true) {
            self.tell(&format!("{}\n", theory.join("\n\n")))?;
        }
        if let Some(caption) = caption {
            self.tell(caption)?;
        }
        let with_ratings = self.level == Level::Rating;
        self.print(&self.printout().analysis(position, &analysis, with_ratings, None))
    }

    /// The game's review. It is kept, so that the next question is about the same verdicts.
    fn reviewed(&mut self) -> Review {
        self.latest_review.take_if(|(history, _)| *history != self.history);
        let review =
            || (self.history.clone(), self.context.review(&mut self.service, &self.history));
        self.latest_review.get_or_insert_with(review).1.clone()
    }

    pub(super) fn review(&mut self) -> Result<(), Failure> {
        let review = self.reviewed();
        let words = self.context.words;
        self.print(&self.printout().review(&self.history, &review, self.players.human()))?;
        self.advise_on_sides()?;
        match review.turning_point().map(|index| index + 1) {
            Some(number) if self.history.position().is_over() => {
                self.tell(&words.format("dialogue-look-closer", args!(number)))
            }
            _ => Ok(()),
        }
    }

    /// Tells a player who never had a chance to change who starts.
    fn advise_on_sides(&mut self) -> Result<(), Failure> {
        let Some(human) = self.players.human() else { return Ok(()) };
        if !self.reviewed().was_lost_from_the_start(&self.history, human) {
            return Ok(());
        }
        let first = players::starter(human.other());
        self.tell(&self.context.words.format("dialogue-swap-sides", args!(first)))
    }

    /// Goes back to before the move of this number, or the one that turned the game, and gives the
    /// player that move to make. Says whether there is such a move.
    pub(super) fn retry(&mut self, number: Option<usize>) -> bool {
        let index = match number {
            Some(number) => number.checked_sub(1).filter(|index| {
                (self.history.set_up()..self.history.moves().len()).contains(index)
            }),
            None => self.reviewed().turning_point(),
        };
        if let Some(index) = index {
            let earlier = self.history.up_to(index);
            let human = earlier.next_seat();
            self.start_from(earlier, human);
        }
        index.is_some()
    }
}
