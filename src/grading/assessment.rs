//! What the trials have shown of a program, and the grade that follows from it.

use super::Grade;
use super::fault::Fault;
use super::judge::{Example, Judge, Scene};
use crate::rules::Game;

/// A mistake that was seen so often would be missed with another seed less than once in a hundred runs.
const SETTLING_SIGHTINGS: usize = 5;

/// A fault, with the game up to it unless the program did not even load.
pub struct Breakdown {
    pub fault: Fault,
    pub scene: Option<Scene>,
}

/// How much of a program's play was seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coverage {
    /// Every reply, to a program that always answered alike.
    Whole,
    /// Every reply, until no new answers came.
    EveryReply,
    Sample,
    /// It was too slow for the games that were planned.
    CutShort,
    EndedByHang,
}

pub struct Assessment {
    pub game: Game,
    pub judge: Judge,
    /// The smallest, and how many there were.
    pub breakdown: Option<Breakdown>,
    pub breakdowns: usize,
    /// Why we cannot grade it.
    pub hindrance: Option<Fault>,
    pub coverage: Coverage,
    /// Boards outside the grade on which it broke down.
    pub unfit_for: Vec<Game>,
}

impl Assessment {
    pub fn new(game: Game) -> Assessment {
        Assessment {
            game,
            judge: Judge::new(game),
            breakdown: None,
            breakdowns: 0,
            hindrance: None,
            coverage: Coverage::Sample,
            unfit_for: Vec::new(),
        }
    }

    /// Of a program that never came to play.
    pub fn unplayed(game: Game, fault: Fault, is_broken: bool) -> Assessment {
        let mut assessment = Assessment { coverage: Coverage::Whole, ..Assessment::new(game) };
        if is_broken {
            assessment.breakdown = Some(Breakdown { fault, scene: None });
        } else {
            assessment.hindrance = Some(fault);
        }
        assessment
    }

    pub fn grade(&self) -> Grade {
        let is_sensible = self.judge.not_sensible.count == 0;
        if self.hindrance.is_some() {
            Grade::Ungraded
        } else if self.breakdown.is_some() {
            Grade::Broken
        // Treblecross's rubric demands the win in one move. Elsewhere a later one is as good.
        } else if self.judge.not_perfect.count == 0 && (is_sensible || !self.game.is_treblecross())
        {
            Grade::Perfect
        } else if !is_sensible {
            Grade::Legal
        } else if self.judge.evidence.strongest().is_some() {
            Grade::Intelligent
        } else {
            Grade::Sensible
        }
    }

    /// The smallest move that keeps a program which does not break down from the next grade.
    pub fn obstacle(&self) -> Option<&Example> {
        match self.grade() {
            Grade::Legal => self.judge.not_sensible.smallest.as_ref(),
            Grade::Sensible | Grade::Intelligent => self.judge.not_perfect.smallest.as_ref(),
            Grade::Ungraded | Grade::Broken | Grade::Perfect => None,
        }
    }

    /// False while another seed could well give another grade.
    pub fn is_settled(&self) -> bool {
        let is_common = |sightings: usize| {
            self.coverage == Coverage::EveryReply || sightings >= SETTLING_SIGHTINGS
        };
        match (self.grade(), self.coverage) {
            (Grade::Ungraded, _) | (_, Coverage::Whole | Coverage::EndedByHang) => true,
            (Grade::Broken, _) => is_common(self.breakdowns),
            (_, Coverage::CutShort) => false,
            (Grade::Legal, _) => is_common(self.judge.not_sensible.count),
            (Grade::Sensible | Grade::Intelligent, _) => {
                is_common(self.judge.not_perfect.count) && !self.judge.evidence.is_close()
            }
            (Grade::Perfect, _) => true,
        }
    }
}
