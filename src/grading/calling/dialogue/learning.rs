//! Finds the answers to a program's opening questions that start a game against the computer.

use std::ops::Range;
use std::time::Duration;

use super::fitting::Fit;
use super::opening::{Manner, Opening, open};
use super::questions::{
    Answer, Wanted, asked_for, asks_for_a_name, offered_answers, usual_answers,
};
use super::text::{is_about_input, is_about_unwritten_part, is_pause, tail};
use crate::grading::console::{Console, Entry, Screen};
use crate::grading::fault::{Fault, Forfeit};
use crate::rules::Game;

const MOST_QUESTIONS: usize = 7;
const MOST_SCREENS: usize = 80;
const MOST_OPENINGS: usize = 4;
const MOST_HANGS: usize = 2;
const MOST_TIME: Duration = Duration::from_secs(90);
const MOST_PROBES: usize = 1_500;
/// The ways to name a cell by one number come first, and are quick to rule out.
const SINGLE_NUMBERS: Range<usize> = 0..2;
const OTHER_KEYS: Range<usize> = SINGLE_NUMBERS.end..usize::MAX;
const ALL_KEYS: Range<usize> = 0..usize::MAX;

/// One that comes again means a way back to a menu, unless the level was set in between.
#[derive(Debug, PartialEq)]
struct Question {
    text: String,
    last_line: String,
    sets_level: bool,
}

/// What to try at a screen.
enum Guess {
    /// That it asks for a move, by one of these among the ways to name cells.
    Game(Range<usize>),
    /// The answers that it names.
    Offered,
    /// The answers that such programs usually take.
    Usual,
}

pub struct Learned {
    pub manner: Manner,
    pub openings: Vec<Opening>,
}

pub struct Learner<'a> {
    pub(super) console: &'a mut Console,
    pub(super) game: Game,
    pub(super) literals: Vec<String>,
    pub(super) manner: Option<Manner>,
    /// A game that does not go as it should. It counts only if no other is found.
    pub(super) second_best: Option<(Fit, Learned)>,
    /// What every answer that some question offers has led to, or every first move.
    pub(super) crash: Option<Fault>,
    /// Whether the latest screen has turned out to be a game without the computer.
    pub(super) is_in_other_game: bool,
    /// For the games that are started while learning.
    pub(super) seed: u64,
    screens: usize,
    pub(super) probes: usize,
    hangs: usize,
    deadline: Duration,
}

/// Whether it is a crash that a wrong answer of ours does not explain.
pub(super) fn is_crash(fault: &Fault) -> bool {
    matches!(&fault.reason, Forfeit::Raised { text } if !is_about_input(text) && !text.contains("KeyError"))
}

fn is_failure(fault: &Fault) -> bool {
    is_crash(fault) || matches!(fault.reason, Forfeit::Hung { .. })
}

impl<'a> Learner<'a> {
    pub fn new(console: &'a mut Console, game: Game) -> Learner<'a> {
        let literals = console.program.literals();
        let deadline = console.time_used + MOST_TIME;
        Learner {
            console,
            game,
            literals,
            manner: None,
            second_best: None,
            crash: None,
            is_in_other_game: false,
            seed: 0,
            screens: 0,
            probes: 0,
            hangs: 0,
            deadline,
        }
    }

    /// With `given` answers, the teacher's, no others are tried.
    pub fn learn(mut self, entry: &Entry, given: Option<&[String]>) -> Result<Learned, Fault> {
        let mut root = Opening::at(entry.clone());
        if let Some(given) = given {
            root.answers = given.to_vec();
            root.sets_level = true;
        }
        let first = self.open(&root)?;
        if !first.is_waiting {
            return Err(first.fault.unwrap_or(Forfeit::NoDialogue.into()));
        }
        let mut openings = match given {
            Some(_) => self.as_game(&root, &first, ALL_KEYS)?.into_iter().collect(),
            None => self.explore(&root, &first, &mut Vec::new())?,
        };
        if openings.iter().any(|opening| opening.sets_level) {
            openings.retain(|opening| opening.sets_level);
        }
        // Of those that start alike, the later choice in a menu tends to be the harder opponent.
        let mut distinct: Vec<Opening> = Vec::new();
        for opening in openings.into_iter().rev() {
            if !distinct.iter().any(|known| known.starts_like(&opening)) {
                distinct.insert(0, opening);
            }
        }
        distinct.truncate(MOST_OPENINGS);
        match self.manner {
            Some(manner) if !distinct.is_empty() => Ok(Learned { manner, openings: distinct }),
            _ => {
                let unknown = Fault::from(Forfeit::NoDialogue).after(&tail(&first.text, 1));
                self.second_best.map(|(_, learned)| learned).ok_or(self.crash.unwrap_or(unknown))
            }
        }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.screens > MOST_SCREENS
            || self.probes > MOST_PROBES
            || self.hangs >= MOST_HANGS
            || self.console.time_used > self.deadline
    }

    pub(super) fn noted(&mut self, screen: Screen) -> Result<Screen, Fault> {
        match &screen.fault {
            Some(fault) if fault.reason.ends_the_run() => return Err(fault.clone()),
            Some(Fault { reason: Forfeit::Hung { .. }, .. }) => self.hangs += 1,
            _ => {}
        }
        Ok(screen)
    }

    pub(super) fn open(&mut self, opening: &Opening) -> Result<Screen, Fault> {
        let screen = open(self.console, opening, self.game, self.seed);
        self.noted(screen)
    }

    /// The games that can be reached from this screen. `asked` holds the questions on the way.
    fn explore(
        &mut self,
        opening: &Opening,
        screen: &Screen,
        asked: &mut Vec<Question>,
    ) -> Result<Vec<Opening>, Fault> {
        self.screens += 1;
        let latest = opening.latest_text(screen);
        let question = Question {
            text: tail(latest, 3),
            last_line: tail(latest, 1),
            sets_level: opening.sets_level,
        };
        // Two names may be asked for in the same words, and so may a key that is pressed.
        let may_repeat = asks_for_a_name(latest) || is_pause(latest);
        let repeats = asked.iter().filter(|&earlier| *earlier == question).count();
        let is_short = tail(latest, 4).lines().count() < 3;
        let is_refusal = is_short
            && !may_repeat
            && asked.last().is_some_and(|last| last.last_line == question.last_line);
        // A program may read two answers for one question, but hardly three.
        let is_ignored = latest.trim().is_empty()
            && (opening.answers.last().is_some_and(String::is_empty)
                || asked.last().is_some_and(|last| last.text.is_empty()));
        if !screen.is_waiting
            || self.is_spent()
            || is_refusal
            || is_ignored && !opening.answers.is_empty()
            || repeats > usize::from(may_repeat)
        {
            return Ok(Vec::new());
        }
        let plan = match asked_for(latest) {
            _ if opening.answers.len() >= MOST_QUESTIONS => &[Guess::Game(ALL_KEYS)][..],
            Wanted::Move => &[Guess::Game(ALL_KEYS)],
            Wanted::MoveOrAnswer => &[Guess::Game(ALL_KEYS), Guess::Offered, Guess::Usual],
            Wanted::Choice => &[Guess::Offered, Guess::Game(ALL_KEYS), Guess::Usual],
            Wanted::Answer => &[
                Guess::Game(SINGLE_NUMBERS),
                Guess::Offered,
                Guess::Game(OTHER_KEYS),
                Guess::Usual,
            ],
        };
        asked.push(question);
        let mut found = Vec::new();
        let mut tried = Vec::new();
        for guess in plan {
            let tiers = match guess {
                _ if !found.is_empty() => break,
                Guess::Offered => offered_answers(latest, &self.literals, opening.answers.len()),
                Guess::Usual => usual_answers(latest, &self.literals),
                Guess::Game(keys) => {
                    found.extend(self.as_game(opening, screen, keys.clone())?);
                    if std::mem::take(&mut self.is_in_other_game) {
                        break;
                    }
                    continue;
                }
            };
            let mut is_next_the_hardest = false;
            for mut tier in tiers {
                if !found.is_empty() || self.is_spent() {
                    break;
                }
                tier.retain(|answer| !tried.contains(&answer.text));
                tried.extend(tier.iter().map(|answer| answer.text.clone()));
                tier.iter_mut().for_each(|answer| answer.sets_level |= is_next_the_hardest);
                found = self.explore_tier(opening, screen, &tier, asked)?;
                is_next_the_hardest =
                    found.is_empty() && self.is_unwritten_level(opening, screen, &tier)?;
            }
        }
        asked.pop();
        Ok(found)
    }

    /// Whether these choose the hardest level, and the program then says that it is still to come.
    fn is_unwritten_level(
        &mut self,
        opening: &Opening,
        screen: &Screen,
        tier: &[Answer],
    ) -> Result<bool, Fault> {
        let [answer @ Answer { sets_level: true, .. }] = tier else { return Ok(false) };
        let next = opening.answered(answer, screen);
        let shown = self.open(&next)?;
        let said = next.latest_text(&shown);
        let ends_in_silence = !shown.is_waiting && said.trim().is_empty();
        Ok(shown.fault.is_none() && (ends_in_silence || is_about_unwritten_part(said)))
    }

    fn explore_tier(
        &mut self,
        opening: &Opening,
        screen: &Screen,
        tier: &[Answer],
        asked: &mut Vec<Question>,
    ) -> Result<Vec<Opening>, Fault> {
        let mut found = Vec::new();
        let mut crashing = Vec::new();
        for answer in tier {
            let next = opening.answered(answer, screen);
            let shown = self.open(&next)?;
            found.extend(self.explore(&next, &shown, asked)?);
            if let Some(fault) = shown.fault.filter(is_failure) {
                crashing.push((next, fault));
            }
        }
        if tier.len() > 1 && crashing.len() == tier.len() {
            self.crash.get_or_insert_with(|| crashing[0].1.clone());
        }
        let crashing = crashing.pop().map(|(opening, _)| opening).filter(|_| tier[0].chooses_side);
        // Of two sides that it offers, one works and the other crashes. The trials will show that.
        if let ([_, _], Some(working), Some(mut crashing)) = (tier, found.first(), crashing) {
            crashing.sets_level = working.sets_level;
            found.push(crashing);
        }
        Ok(found)
    }
}
