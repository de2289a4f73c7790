//! A certificate, and steps for every claim about some small positions. Only true claims may pass.
#![no_main]

use std::sync::LazyLock;

use piskvorky::certificate::{Claim, verify};
use piskvorky::engine::{Engine, Unlimited, Value};
use piskvorky::rules::History;

const MEMORY: usize = 1 << 20;
const POSITIONS: [(&str, &str); 4] = [
    ("tictactoe", "b2 a2"),
    ("tictactoe", "a1 b2 c3"),
    ("row:7", "3"),
    ("gomoku-exact:7,1", "b1 g1 c1"),
];

static FALSE_CLAIMS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let false_claims = |(game, moves): (&str, &str)| {
        let position =
            History::from_move_list(game.parse().unwrap(), moves).unwrap().position().clone();
        let truth = Engine::new(1).solve(&position, &Unlimited).verdict.value();
        let values = [Value::Loss, Value::Draw, Value::Win]
            .into_iter()
            .filter(move |&value| Some(value) != truth);
        // Version 1's steps are not compressed, so the fuzzer reaches them.
        let heading = move |value| Claim { position: position.clone(), value }.to_string();
        values.map(heading).map(|text| text.replace("proof 2", "proof 1"))
    };
    POSITIONS.into_iter().flat_map(false_claims).collect()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = verify(bytes, MEMORY);
    for claim in FALSE_CLAIMS.iter() {
        assert!(verify(&[claim.as_bytes(), bytes].concat()[..], MEMORY).is_err());
    }
});
