//! Whether the search's estimates are honest: how the games ended in which it gave each.
//!
//! Shards cannot tell. Their stray moves throw leads away, and the stretches without one are mostly
//! quick wins, which make every estimate look too low.

use std::path::PathBuf;

use piskvorky::fit::{Network, Sample, Teacher};

use crate::games::encoded;
use crate::shard::GAMES;
use crate::{Outcome, weights};

/// Above the seeds of any likely shard, and below those of a test's openings.
const FIRST_SEED: u64 = 1 << 63;

#[derive(clap::Args)]
pub struct Options {
    weights: PathBuf,
    #[arg(long, default_value_t = 2000)]
    games: u32,
    /// For each move
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(100..))]
    nodes: u64,
}

/// The positions of one game whose leading side got about one estimate.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Class {
    positions: f32,
    estimates: f32,
    results: f32,
}

/// By tenths, from 50% to 100%.
const CLASSES: usize = 6;

fn classes(game: &[Sample]) -> [Class; CLASSES] {
    let mut classes = [Class::default(); CLASSES];
    for &Sample { estimate, result, .. } in game {
        let Some(result) = result else { continue };
        let [estimate, result] =
            if estimate < 0.5 { [1.0 - estimate, 1.0 - result] } else { [estimate, result] };
        let class = &mut classes[(10.0 * estimate).round() as usize - 5];
        class.positions += 1.0;
        class.estimates += estimate;
        class.results += result;
    }
    classes
}

/// One class over all games. A game's positions share its result, so the 95% interval counts games.
fn summary(games: &[Class]) -> String {
    let positions: f32 = games.iter().map(|game| game.positions).sum();
    let mean = |sum: f32| sum / positions.max(1.0);
    let called = mean(games.iter().map(|game| game.estimates).sum());
    let scored = mean(games.iter().map(|game| game.results).sum());
    let squares = games.iter().map(|game| (game.results - scored * game.positions).powi(2));
    let error = 1.96 * mean(squares.sum::<f32>().sqrt());
    let [called, scored, error] = [called, scored, error].map(|share| 100.0 * share);
    format!("{positions} positions: called {called:.1}%, scored {scored:.1} ± {error:.1}%")
}

pub fn run(options: &Options) -> Outcome<()> {
    let weights = weights(&options.weights)?;
    let teacher = Teacher { network: Network::Deep(&weights), nodes: options.nodes };
    let mut games = Vec::new();
    for (index, game) in (0..options.games).zip(GAMES.iter().cycle()) {
        let line = teacher.play(game.parse()?, FIRST_SEED + u64::from(index), 0.0);
        games.push(classes(&encoded(&[line], None)?));
    }
    for class in 0..CLASSES {
        let of_class: Vec<Class> = games.iter().map(|classes| classes[class]).collect();
        println!("{}", summary(&of_class));
    }
    Ok(())
}

#[test]
fn a_position_counts_for_the_side_that_leads() {
    // The scores are 200 times the log-odds of 80%, and X wins. O leads in the last position.
    let game = "gomoku 2 h8 h9=-277 i9=277 j10=277".to_owned();
    let class = classes(&encoded(&[game], None).unwrap())[3];
    assert_eq!([class.positions, class.results], [3.0, 2.0]);
    assert!((class.estimates - 2.4).abs() < 0.001);
}

#[test]
fn more_positions_of_the_same_games_make_the_score_no_surer() {
    for positions in [1.0, 30.0] {
        let game = |won: bool| Class {
            positions,
            estimates: 0.7 * positions,
            results: if won { positions } else { 0.0 },
        };
        let games: Vec<Class> = (0..100).map(|index| game(index < 80)).collect();
        // The binomial interval: 1.96 times the root of 0.8 × 0.2 / 100.
        assert!(summary(&games).ends_with("called 70.0%, scored 80.0 ± 7.8%"));
    }
}
