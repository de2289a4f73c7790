//! Whether the search's estimates are honest: how the games ended in which it gave each.

use std::path::PathBuf;

use piskvorky::fit::Sample;

use crate::Outcome;
use crate::games::{Games, encoded};

#[derive(clap::Args)]
pub struct Options {
    #[arg(required = true)]
    shards: Vec<PathBuf>,
}

/// The positions whose leading side got about one estimate.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Class {
    positions: f32,
    estimates: f32,
    results: f32,
}

/// By tenths, from 50% to 100%.
type Classes = [Class; 6];

fn count(classes: &mut Classes, estimate: f32, result: f32) {
    let [estimate, result] =
        if estimate < 0.5 { [1.0 - estimate, 1.0 - result] } else { [estimate, result] };
    let class = &mut classes[(10.0 * estimate).round() as usize - 5];
    class.positions += 1.0;
    class.estimates += estimate;
    class.results += result;
}

pub fn run(options: &Options) -> Outcome<()> {
    let Games { training, held_out } = Games::read(&options.shards)?;
    let mut classes = Classes::default();
    for game in training.chunks(1).chain(held_out.chunks(1)) {
        for Sample { estimate, result, .. } in encoded(game, None)? {
            result.inspect(|&result| count(&mut classes, estimate, result));
        }
    }
    for Class { positions, estimates, results } in classes {
        let [called, scored] = [estimates, results].map(|sum| 100.0 * sum / positions.max(1.0));
        println!("{positions} positions: called {called:.1}%, scored {scored:.1}%");
    }
    Ok(())
}

#[test]
fn a_position_counts_for_the_side_that_leads_unless_a_later_move_strays() {
    // The scores are 200 times the log-odds of 75%, and X wins.
    let game = "gomoku 2 h8 h9=-220/i9 i9=220 j10=-220 g7=0".to_owned();
    let samples = encoded(&[game], None).unwrap();
    let results: Vec<Option<f32>> = samples.iter().map(|sample| sample.result).collect();
    assert_eq!(results, [None, Some(1.0), Some(0.0), Some(1.0)]);
    let mut classes = Classes::default();
    samples[1..3]
        .iter()
        .for_each(|sample| count(&mut classes, sample.estimate, sample.result.unwrap()));
    assert_eq!([classes[3].positions, classes[3].results], [2.0, 2.0]);
    assert!((classes[3].estimates - 1.5).abs() < 0.001);
}
