//! Plays each example again in a fresh process, before a report shows it.

use std::time::Duration;

use super::Grade;
use super::assessment::Assessment;
use super::fault::{Fault, Forfeit};
use super::judge::{Example, Scene, Sightings};
use super::player::Player;
use crate::rules::{Cell, History};

/// For a program whose random choices our seed does not reach.
const MOST_TRIES: u64 = 3_000;
const MOST_TIME: Duration = Duration::from_secs(20);
/// If so many tries in a row go alike, luck is not what is missing.
const MOST_ALIKE: usize = 12;

/// The game as far as it went like the scene, and what the program did there.
pub fn attempt(
    player: &mut dyn Player,
    scene: &Scene,
    seed: u64,
) -> (History, Result<Option<Cell>, Fault>) {
    let game = scene.history.game();
    let mut history = History::new(game);
    player.restart();
    match player.begin(game, scene.way, seed) {
        Err(fault) => return (history, Err(fault)),
        Ok(start) if start != (game, scene.seat) => return (history, Ok(None)),
        Ok(_) => {}
    }
    for &cell in scene.history.moves() {
        if history.next_seat() == scene.seat {
            let chosen = player.choose(&history);
            if chosen.as_ref().ok() != Some(&Some(cell)) {
                return (history, chosen);
            }
        }
        if history.play(cell).is_err() {
            return (history, Ok(None));
        }
    }
    let outcome = if history.position().is_over() {
        player.end(&history).map(|()| None)
    } else {
        player.choose(&history)
    };
    (history, outcome)
}

/// Whether the scene ends as `expected` again. Fails only for a reason that ends the run.
fn replay(
    player: &mut dyn Player,
    scene: &mut Scene,
    expected: impl Fn(&Result<Option<Cell>, Fault>) -> bool,
) -> Result<bool, Forfeit> {
    let deadline = player.time_used() + MOST_TIME;
    let mut previous = None;
    let mut alike = 0;
    for number in 0..MOST_TRIES {
        let (history, outcome) = attempt(player, scene, scene.seed + number);
        if history.moves() == scene.history.moves() && expected(&outcome) {
            scene.view = player.view();
            return Ok(true);
        }
        let went = Some((history.moves().len(), outcome.as_ref().ok().copied()));
        alike = if went == previous { alike + 1 } else { 0 };
        previous = went;
        match outcome {
            Err(fault) if fault.reason.ends_the_run() => return Err(fault.reason),
            _ if alike >= MOST_ALIKE || player.time_used() > deadline => break,
            _ => {}
        }
    }
    Ok(false)
}

/// Drops the example unless it can be replayed, and says whether there is none left to doubt.
fn confirm(player: &mut dyn Player, sightings: &mut Sightings) -> Result<bool, Forfeit> {
    let Some(Example { scene, played, .. }) = &mut sightings.smallest else { return Ok(true) };
    let is_confirmed =
        replay(player, scene, |outcome| matches!(outcome, Ok(Some(cell)) if cell == played))?;
    if !is_confirmed {
        sightings.smallest = None;
    }
    Ok(is_confirmed)
}

/// A grade whose example cannot be replayed is withdrawn.
pub fn confirm_examples(
    player: &mut dyn Player,
    assessment: &mut Assessment,
) -> Result<(), Forfeit> {
    let grade = assessment.grade();
    let judge = &mut assessment.judge;
    let is_confirmed = match (grade, &mut assessment.breakdown) {
        (Grade::Ungraded, _) => return Ok(()),
        (_, Some(breakdown)) => {
            let kind = std::mem::discriminant(&breakdown.fault.reason);
            let is_same = |outcome: &Result<_, Fault>| matches!(outcome, Err(fault) if std::mem::discriminant(&fault.reason) == kind);
            breakdown.scene.as_mut().map_or(Ok(true), |scene| replay(player, scene, is_same))?
        }
        (Grade::Sensible | Grade::Intelligent, None) => confirm(player, &mut judge.not_perfect)?,
        (_, None) => confirm(player, &mut judge.not_sensible)? || grade == Grade::Perfect,
    };
    if !is_confirmed {
        assessment.hindrance = Some(Forfeit::NotReplayed.into());
    } else if grade != Grade::Broken {
        confirm(player, &mut judge.off_rating)?;
        confirm(player, &mut judge.losing)?;
    }
    Ok(())
}
