//! One position through the network, and its slopes back.

use bytemuck::Zeroable;
use fearless_simd::{Level, dispatch};
use piskvorky::fit::layout::{
    FEATURE_BITS, GOALS, LARGEST_FEATURE, MESSAGE_BITS, NEARNESS_CLASSES, REACH,
};
use piskvorky::fit::{CellSample, MoveSample, Sample};

use super::parameters::{Head, Parameters, Row, add_to};
use super::tables::{Rows, Tables};
use super::units::{UNITS, Units};

/// The move's loss against the value's, whose slopes are much smaller.
pub const MOVE_WEIGHT: f32 = 0.1;
pub const DOUBT_WEIGHT: f32 = 0.04;
/// A lesson's loss is its squared error, which grows only linearly beyond the largest.
const LESSON_WEIGHT: f32 = 0.2;
const LARGEST_ERROR: f32 = 2.0;
/// Log-odds beyond these are all alike to the doubt.
const SURE: f32 = 4.0;
const LARGEST_ACTIVATION: f32 = 32.0;
const SUM_SHARE: f32 = 1.0 / 8.0;
/// A move whose policy is further below the best has no chance worth working out.
const LARGEST_POLICY_GAP: f32 = 12.0;

/// A grid of every board's cells, with room for the `REACH` all round. An odd pitch spreads a
/// column over the cache.
const PITCH: usize = 31;
const SPOTS: usize = 2048;
/// In the order of a cell's lines.
const STEPS: [usize; 4] = [1, PITCH, PITCH + 1, PITCH - 1];
/// Each line's, back and then on.
const RAYS_OF_A_CELL: usize = 8;
/// The engine adds a ray's messages in a byte.
const LOUDEST: f32 = u8::MAX as f32 / (1 << MESSAGE_BITS) as f32;

/// Sums over some positions.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    pub positions: f64,
    /// Of the score, from 0 to 1.
    pub squared_error: f64,
    /// The same as cross-entropy, which is what training lowers.
    pub value: f64,
    /// Half the squared error of the doubt.
    pub doubt: f64,
    pub moves: f64,
    pub surprise: f64,
}

impl Losses {
    /// Adds a position's, and gives the slopes of its two outputs.
    #[inline(always)]
    fn note(&mut self, sample: &Sample, state: &HeadState) -> [f32; 2] {
        self.positions += 1.0;
        if let Some(lesson) = sample.lesson {
            let error = lesson.error(state.log_odds);
            self.squared_error += f64::from(error * error);
            return [LESSON_WEIGHT * error.clamp(-LARGEST_ERROR, LARGEST_ERROR), 0.0];
        }
        let error = 1.0 / (1.0 + (-state.log_odds).exp()) - sample.target;
        self.squared_error += f64::from(error * error);
        let log_odds = f64::from(state.log_odds);
        self.value += log_odds.exp().ln_1p() - log_odds * f64::from(sample.target);
        let searched = (sample.estimate / (1.0 - sample.estimate)).ln().clamp(-SURE, SURE);
        let doubt = state.doubt - (searched - state.log_odds.clamp(-SURE, SURE)).abs();
        self.doubt += f64::from(doubt * doubt / 2.0);
        [error, DOUBT_WEIGHT * doubt]
    }
}

/// What the way forward leaves for the way back.
#[derive(Clone, Copy, Zeroable)]
struct CellState {
    message: Units,
    heard: [Units; RAYS_OF_A_CELL],
    features: Units,
    /// The same, but never rounded, which tells whether they were cut.
    level: Units,
    own_slopes: Units,
}

struct HeadState {
    inputs: [Units; 2],
    hidden: Units,
    second: Units,
    attention: Units,
    log_odds: f32,
    doubt: f32,
}

/// One thread's room to work in, and the slopes that it has summed.
pub struct Pass {
    cells: Vec<CellState>,
    /// By move and by cell, the slope of its policy.
    policy: Vec<f32>,
    cell_policy: Vec<f32>,
    /// By spot, the number of its cell from 1, or 0.
    numbers: Box<[u16; SPOTS]>,
    /// By that number: the messages, and for each ray the slopes of what was heard.
    messages: Vec<Units>,
    heard_slopes: [Vec<Units>; RAYS_OF_A_CELL],
    row_slopes: Rows,
    bias_slopes: [Row; GOALS],
    head_slopes: Box<Head>,
    pub losses: Losses,
}

#[inline(always)]
fn spot(cell: &CellSample) -> usize {
    (usize::from(cell.place[1]) + REACH + 1) * PITCH + usize::from(cell.place[0])
}

#[inline(always)]
fn along(numbers: &[u16; SPOTS], terms: &[Units], spot: usize, way: usize) -> Units {
    let step = if way % 2 == 1 { STEPS[way / 2] } else { STEPS[way / 2].wrapping_neg() };
    let mut sum = Units::ZERO;
    for steps in 1..=REACH {
        sum += terms[usize::from(numbers[spot.wrapping_add(step.wrapping_mul(steps)) % SPOTS])];
    }
    sum
}

/// The mover's, then the opponent's.
#[inline(always)]
fn rays(tables: &Tables, cell: &CellSample, way: usize) -> [usize; 2] {
    cell.rays.map(|rays| {
        let back = usize::from(rays[way / 2]);
        if way % 2 == 1 { tables.opposites[back].into() } else { back }
    })
}

#[inline(always)]
fn gate(tables: &Tables, [movers, opponents]: [usize; 2]) -> Units {
    Units::of(tables.rows.gates[movers].lane(0), tables.rows.gates[opponents].lane(1))
}

#[inline(always)]
fn apply(layer: &[Units], inputs: Units, mut sums: Units) -> Units {
    for (weights, input) in layer.iter().zip(inputs.0) {
        sums += *weights * input;
    }
    sums
}

/// Adds a layer's slopes to `slopes`, and gives those of its inputs.
#[inline(always)]
fn unapply(layer: &[Units], slopes: &mut [Units], inputs: Units, output_slopes: Units) -> Units {
    let mut input_slopes = Units::ZERO;
    for input in 0..UNITS {
        // An input that was cut to nothing passes no slope on.
        if inputs.0[input] > 0.0 {
            slopes[input] += output_slopes * inputs.0[input];
            input_slopes.0[input] = layer[input].dot(output_slopes);
        }
    }
    input_slopes
}

impl Pass {
    pub fn new(tables: &Tables) -> Pass {
        let mut row_slopes = tables.rows.clone();
        row_slopes.clear();
        Pass {
            cells: vec![CellState::zeroed(); SPOTS],
            policy: vec![0.0; SPOTS],
            cell_policy: vec![0.0; SPOTS],
            numbers: bytemuck::zeroed_box(),
            messages: vec![Units::ZERO; SPOTS],
            heard_slopes: std::array::from_fn(|_| vec![Units::ZERO; SPOTS]),
            row_slopes,
            bias_slopes: Zeroable::zeroed(),
            head_slopes: bytemuck::zeroed_box(),
            losses: Losses::default(),
        }
    }

    /// Adds the positions' losses and slopes to those so far.
    pub fn run(&mut self, parameters: &Parameters, tables: &Tables, samples: &[Sample]) {
        for sample in samples {
            dispatch!(Level::new(), _ => self.there_and_back(parameters, tables, sample));
        }
    }

    #[inline(always)]
    fn there_and_back(&mut self, parameters: &Parameters, tables: &Tables, sample: &Sample) {
        self.speak(parameters, tables, sample);
        let pooled = self.listen(&parameters.head, tables, sample);
        let head = head(&parameters.head, pooled, sample.goals[0]);
        self.rate_moves(&parameters.head, tables, sample, head.attention);
        let pooled_slopes = self.back_from_head(&parameters.head, sample, &head);
        self.back_from_features(tables, sample, &head, pooled_slopes);
        self.back_from_voices(sample);
        sample.cells.iter().for_each(|cell| self.numbers[spot(cell)] = 0);
    }

    /// Adds its slopes to those of a step, and starts them anew.
    pub fn hand_over(&mut self, tables: &Tables, slopes: &mut Parameters) {
        tables.hand_on(&mut self.row_slopes, slopes);
        add_to(
            &mut slopes.cell_biases,
            &std::mem::replace(&mut self.bias_slopes, Zeroable::zeroed()),
            1.0,
        );
        add_to(&mut slopes.head, &std::mem::replace(&mut *self.head_slopes, Head::zeroed()), 1.0);
    }

    /// Each cell's own features and its message.
    #[inline(always)]
    fn speak(&mut self, parameters: &Parameters, tables: &Tables, sample: &Sample) {
        let biases = sample.goals.map(|goal| &parameters.cell_biases[goal]);
        for (index, cell) in sample.cells.iter().enumerate() {
            let mut own = [biases[0].own, biases[1].own];
            let mut message = [biases[0].message, biases[1].message];
            for side in 0..2 {
                for row in cell.rows[side] {
                    own[side] += tables.rows.voices[usize::from(row)].own;
                    message[side] += tables.rows.voices[usize::from(row)].message;
                }
            }
            let state = &mut self.cells[index];
            state.level = own[0] + own[1].turned();
            state.message = (message[0] + message[1].turned()).rectified(LARGEST_FEATURE);
            let steps = (1 << MESSAGE_BITS) as f32;
            self.messages[index + 1] =
                if tables.rounds { state.message.stepped(steps) } else { state.message };
            self.numbers[spot(cell)] = index as u16 + 1;
        }
    }

    /// Each cell's features, and their sums and peaks.
    #[inline(always)]
    fn listen(&mut self, head: &Head, tables: &Tables, sample: &Sample) -> [Units; 2] {
        let [mut sums, mut peaks] = [Units::ZERO; 2];
        for (cell, state) in sample.cells.iter().zip(&mut self.cells) {
            let mut level = state.level + head.role_biases;
            for way in 0..RAYS_OF_A_CELL {
                let heard =
                    along(&self.numbers, &self.messages, spot(cell), way).rectified(LOUDEST);
                state.heard[way] = heard;
                level += heard * gate(tables, rays(tables, cell, way));
            }
            state.level = level.rectified(LARGEST_FEATURE);
            let steps = (1 << FEATURE_BITS) as f32;
            state.features = if tables.rounds { state.level.stepped(steps) } else { state.level };
            sums += state.features;
            peaks = peaks.max(state.features);
        }
        [(sums * SUM_SHARE).rectified(LARGEST_ACTIVATION), peaks]
    }

    /// Notes the move's loss, and leaves the slopes of the cells' policies.
    #[inline(always)]
    fn rate_moves(&mut self, head: &Head, tables: &Tables, sample: &Sample, attention: Units) {
        let policy = &mut self.policy[..sample.moves.len()];
        let Some(chosen) = sample.chosen else { return policy.fill(0.0) };
        let mut best = f32::MIN;
        for (policy, one) in policy.iter_mut().zip(&sample.moves) {
            *policy = 0.0;
            if let Some(cell) = one.cell {
                *policy = self.cells[usize::from(cell)].features.dot(attention);
            }
            for side in 0..2 {
                *policy += tables.rows.policy[usize::from(one.patterns[side])][side]
                    + head.nearness.0[nearness(one, side)];
            }
            best = best.max(*policy);
        }
        let gap_of_chosen = best - policy[chosen];
        let mut total = 0.0;
        for policy in policy.iter_mut() {
            *policy =
                if *policy > best - LARGEST_POLICY_GAP { (*policy - best).exp() } else { 0.0 };
            total += *policy;
        }
        policy.iter_mut().for_each(|odds| *odds *= MOVE_WEIGHT / total);
        policy[chosen] -= MOVE_WEIGHT;
        self.losses.moves += 1.0;
        self.losses.surprise += f64::from(total.ln() + gap_of_chosen);
    }

    /// Notes the value's loss, and gives the slopes of the sums and the peaks.
    #[inline(always)]
    fn back_from_head(&mut self, head: &Head, sample: &Sample, state: &HeadState) -> [Units; 2] {
        let slopes = &mut *self.head_slopes;
        let mut attention = Units::ZERO;
        self.cell_policy[..sample.cells.len()].fill(0.0);
        for (one, &slope) in sample.moves.iter().zip(&self.policy) {
            if slope == 0.0 {
                continue;
            }
            if let Some(cell) = one.cell.map(usize::from) {
                attention += self.cells[cell].features * slope;
                self.cell_policy[cell] = slope;
            }
            for side in 0..2 {
                self.row_slopes.policy[usize::from(one.patterns[side])][side] += slope;
                slopes.nearness.0[nearness(one, side)] += slope;
            }
        }
        let [error, doubt] = self.losses.note(sample, state);

        let goal = sample.goals[0];
        slopes.doubt[0] += state.hidden * doubt;
        slopes.doubt[1] += state.second * doubt;
        slopes.value[0] += state.hidden * error;
        slopes.value[1] += state.second * error;
        slopes.attention_bias += attention;
        let second = (head.value[1] * error + head.doubt[1] * doubt)
            .through(state.second, LARGEST_ACTIVATION);
        slopes.second_biases[goal] += second;
        let hidden = head.value[0] * error
            + head.doubt[0] * doubt
            + unapply(&head.second, &mut slopes.second, state.hidden, second)
            + unapply(&head.attention, &mut slopes.attention, state.hidden, attention);
        let hidden = hidden.through(state.hidden, LARGEST_ACTIVATION);
        slopes.first_biases[goal] += hidden;
        let sums = unapply(&head.first, &mut slopes.first, state.inputs[0], hidden);
        let peaks =
            unapply(&head.first[UNITS..], &mut slopes.first[UNITS..], state.inputs[1], hidden);
        [sums.through(state.inputs[0], LARGEST_ACTIVATION) * SUM_SHARE, peaks]
    }

    #[inline(always)]
    fn back_from_features(
        &mut self,
        tables: &Tables,
        sample: &Sample,
        head: &HeadState,
        [sums, mut peaks]: [Units; 2],
    ) {
        for (index, (cell, state)) in sample.cells.iter().zip(&mut self.cells).enumerate() {
            // Of cells that share a peak, the first takes its slope.
            let is_peak =
                state.features.zip(head.inputs[1], |one, peak| if one == peak { 1.0 } else { 0.0 });
            let as_peak = peaks * is_peak;
            peaks += as_peak * -1.0;
            let slopes = (sums + as_peak + head.attention * self.cell_policy[index])
                .through(state.level, LARGEST_FEATURE);
            state.own_slopes = slopes;
            for (way, &heard) in state.heard.iter().enumerate() {
                let rays = rays(tables, cell, way);
                let passed = slopes * gate(tables, rays);
                self.heard_slopes[way][index + 1] =
                    passed.zip(heard, |slope, heard| if heard < LOUDEST { slope } else { 0.0 });
                for (side, ray) in rays.into_iter().enumerate() {
                    let gates = &mut self.row_slopes.gates[ray];
                    add_to(gates.lane_mut(side), (slopes * heard).lane(side), 1.0);
                }
            }
        }
    }

    #[inline(always)]
    fn back_from_voices(&mut self, sample: &Sample) {
        let [mut all_own, mut all_messages] = [Units::ZERO; 2];
        for (cell, state) in sample.cells.iter().zip(&self.cells) {
            let mut message = Units::ZERO;
            for (way, slopes) in self.heard_slopes.iter().enumerate() {
                // It was heard by those that lie the other way.
                message += along(&self.numbers, slopes, spot(cell), way ^ 1);
            }
            let message = message.through(state.message, LARGEST_FEATURE);
            for row in cell.rows[0] {
                self.row_slopes.voices[usize::from(row)].own += state.own_slopes;
                self.row_slopes.voices[usize::from(row)].message += message;
            }
            for row in cell.rows[1] {
                self.row_slopes.voices[usize::from(row)].own += state.own_slopes.turned();
                self.row_slopes.voices[usize::from(row)].message += message.turned();
            }
            all_own += state.own_slopes;
            all_messages += message;
        }
        self.head_slopes.role_biases += all_own;
        for goal in sample.goals {
            self.bias_slopes[goal].own += all_own;
            self.bias_slopes[goal].message += all_messages;
            [all_own, all_messages] = [all_own.turned(), all_messages.turned()];
        }
    }
}

#[inline(always)]
fn nearness(one: &MoveSample, age: usize) -> usize {
    age * NEARNESS_CLASSES + usize::from(one.nearness[age])
}

#[inline(always)]
fn head(head: &Head, inputs: [Units; 2], goal: usize) -> HeadState {
    let hidden = apply(&head.first, inputs[0], head.first_biases[goal]);
    let hidden = apply(&head.first[UNITS..], inputs[1], hidden).rectified(LARGEST_ACTIVATION);
    let second =
        apply(&head.second, hidden, head.second_biases[goal]).rectified(LARGEST_ACTIVATION);
    HeadState {
        inputs,
        hidden,
        second,
        attention: apply(&head.attention, hidden, head.attention_bias),
        log_odds: hidden.dot(head.value[0]) + second.dot(head.value[1]),
        doubt: hidden.dot(head.doubt[0]) + second.dot(head.doubt[1]),
    }
}
