use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;

fn can_be_paired(lines: &[u64], unused: u64) -> bool {
    let Some(&line) = lines.first() else { return true };
    let cells = || (line & unused).cells().map(u64::single);
    let mut pairs = cells()
        .flat_map(|one| cells().filter(move |&other| other < one).map(move |other| one | other));
    pairs.any(|pair| {
        let rest: Vec<u64> = lines.iter().copied().filter(|&line| !pair.is_within(line)).collect();
        can_be_paired(&rest, unused & !pair)
    })
}

/// Some of the lines of four on a board of 6 by 3, with some cells already the attacker's.
fn random_lines(random: &mut ChaCha8Rng) -> Vec<u64> {
    let free = random.random::<u64>() | random.random::<u64>() | random.random::<u64>();
    let rows = (0..3).flat_map(|y| (0..3).map(move |x| 0b1111 << (6 * y + x)));
    let columns = (0..6).map(|x| 0b1_000001_000001 << x);
    let lines = rows.chain(columns).map(|line: u64| line & free);
    lines.filter(|line| line.has_several() && random.random_bool(0.8)).collect()
}

/// Gives how many cells it can spare.
fn assert_holds(pairing: &Pairing<u64>, lines: &[u64]) -> u32 {
    let used = pairing.pairs().fold(0, |used, pair| {
        assert!(pair.count() == 2 && !pair.meets(used), "{lines:?}");
        used | pair
    });
    assert!(lines.iter().all(|&line| pairing.pairs().any(|pair| pair.is_within(line))));
    let spare = used & !pairing.essential();
    for cell in spare.cells() {
        assert!(can_be_paired(lines, !u64::single(cell)), "{cell} in {lines:?}");
    }
    spare.count()
}

#[test]
fn a_mended_pairing_holds_after_its_exchange() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let [mut earlier, mut pairing] = [Pairing::new(), Pairing::new()];
    let mut mended = 0;
    for _ in 0..20_000 {
        let lines = random_lines(&mut random);
        let was_short = earlier.attempt(lines.iter().copied(), 8, u32::MAX) > 0;
        let [attack, defence] = [0; 2].map(|_| u64::single(random.random_range(0..18)));
        if attack != defence && pairing.mend(&earlier, [attack, defence], 4) {
            let left = lines.iter().filter(|line| !line.meets(defence));
            assert_holds(&pairing, &Vec::from_iter(left.map(|line| line & !attack)));
            mended += u32::from(was_short);
        }
    }
    assert!(mended > 200, "{mended}");
}

#[test]
fn a_complete_pairing_holds_and_can_spare_each_cell_that_it_says() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut pairing = Pairing::new();
    let mut complete = 0;
    let mut regrouped = 0;
    let mut spared = 0;
    for _ in 0..10_000 {
        let lines = random_lines(&mut random);
        let needs_regrouping = pairing.attempt(lines.iter().copied(), 0, u32::MAX) > 0;
        if pairing.attempt(lines.iter().copied(), 8, u32::MAX) > 0 {
            continue;
        }
        spared += assert_holds(&pairing, &lines);
        complete += 1;
        regrouped += u32::from(needs_regrouping);
    }
    assert!(complete > 500 && regrouped > 50 && spared > 500, "{complete} {regrouped} {spared}");
}
