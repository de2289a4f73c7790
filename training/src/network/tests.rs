use piskvorky::fit::{Network, Sample, Teacher, Weights, samples};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::parameters::{add_to, numbers, numbers_mut};
use super::pass::{DOUBT_WEIGHT, MOVE_WEIGHT};
use super::units::Units;
use super::{Losses, Parameters, Pass, Tables};

const TRAINED: &[u8] = include_bytes!("../../../src/search/network/deep/weights.bin");

type Part = fn(&mut Parameters) -> Vec<&mut [f32]>;

fn positions() -> Vec<Sample> {
    let network = Network::Deep(Weights::trained());
    let line = |game: &str| {
        Teacher { network, nodes: 200 }.play(game.parse().unwrap(), 3, crate::shard::STRAYING)
    };
    let games = ["renju", "gomoku:20", "caro", "gomoku:26"];
    games.into_iter().flat_map(|game| samples(&line(game), Some(network)).unwrap()).collect()
}

fn run(parameters: &Parameters, positions: &[Sample], rounds: bool) -> (Losses, Box<Parameters>) {
    let mut tables = Tables::new();
    tables.rounds = rounds;
    tables.fill(parameters);
    let mut pass = Pass::new(&tables);
    pass.run(parameters, &tables, positions);
    let mut slopes: Box<Parameters> = bytemuck::zeroed_box();
    pass.hand_over(&tables, &mut slopes);
    (pass.losses, slopes)
}

#[test]
fn each_parts_slopes_are_those_of_the_loss() {
    let positions = positions();
    // The doubt's target follows the value, but its slopes are not meant to. So it starts blind.
    let start = || {
        let mut parameters = Parameters::import(TRAINED).unwrap();
        parameters.head.doubt = [Units::ZERO; 2];
        parameters
    };
    let parameters = start();
    let (_, slopes) = run(&parameters, &positions, false);
    let parts: [Part; 13] = [
        |all| vec![numbers_mut(&mut all.head.doubt)],
        |all| all.lines.iter_mut().map(|row| &mut row.own.0[..]).collect(),
        |all| all.lines.iter_mut().map(|row| &mut row.message.0[..]).collect(),
        |all| vec![numbers_mut(&mut all.gate_traits)],
        |all| vec![all.policy.as_flattened_mut()],
        |all| vec![&mut all.head.role_biases.0],
        |all| vec![numbers_mut(&mut all.factors)],
        |all| vec![numbers_mut(&mut all.cell_biases)],
        |all| vec![numbers_mut(&mut all.head.first), numbers_mut(&mut all.head.first_biases)],
        |all| vec![numbers_mut(&mut all.head.second), numbers_mut(&mut all.head.second_biases)],
        |all| vec![numbers_mut(&mut all.head.value)],
        |all| vec![numbers_mut(&mut all.head.attention), &mut all.head.attention_bias.0],
        |all| vec![&mut all.head.nearness.0],
    ];
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (number, part) in parts.into_iter().enumerate() {
        // A step mostly uphill, so that its effect stands out from the rounding.
        let mut step: Box<Parameters> = bytemuck::zeroed_box();
        part(&mut step).into_iter().for_each(|numbers| numbers.fill_with(|| random.random()));
        let pairs = numbers_mut(&mut *step).iter_mut().zip(numbers(&*slopes));
        let rise: f32 = pairs
            .map(|(step, slope)| {
                *step *= slope;
                *step * slope
            })
            .sum();
        let loss_at = |change: f32| {
            let mut moved = start();
            add_to(&mut *moved, &step, change / rise);
            let (losses, _) = run(&moved, &positions, false);
            match number {
                0 => f64::from(DOUBT_WEIGHT) * losses.doubt,
                _ => losses.value + f64::from(MOVE_WEIGHT) * losses.surprise,
            }
        };
        let measured = (loss_at(0.005) - loss_at(-0.005)) / 0.01;
        assert!((measured - 1.0).abs() < 0.03, "part {number}: {measured}");
    }
}

#[test]
fn the_engine_in_whole_numbers_agrees_with_the_trainer() {
    let positions = positions();
    let (losses, _) = run(&Parameters::import(TRAINED).unwrap(), &positions, true);
    let engines = crate::measure::losses(&positions);
    assert_eq!([losses.positions, losses.moves], [engines.positions, engines.moves]);
    assert!((losses.squared_error / engines.squared_error - 1.0).abs() < 0.02);
    assert!((losses.surprise / engines.surprise - 1.0).abs() < 0.005);
}

#[test]
fn weights_come_back_from_the_trainer_as_they_went_in() {
    assert!(Parameters::import(TRAINED).unwrap().export() == TRAINED);
}

#[test]
fn where_the_network_doubts_more_a_search_moves_its_score_further() {
    let mut guesses: Vec<(f32, f32)> = (positions().iter())
        .filter_map(|sample| {
            let guess = sample.guess.as_ref()?;
            Some((guess.doubt, (1.0 / (1.0 + (-guess.log_odds).exp()) - sample.estimate).abs()))
        })
        .collect();
    guesses.sort_by(|one, other| one.0.total_cmp(&other.0));
    let total = |half: &[(f32, f32)]| half.iter().map(|(_, change)| change).sum::<f32>();
    let (sure, doubtful) = guesses.split_at(guesses.len() / 2);
    assert!(total(doubtful) > 1.3 * total(sure), "{} {}", total(doubtful), total(sure));
}
