//! Any record. What is accepted must survive every format that can hold it.
#![no_main]

use piskvorky::engine::Level;
use piskvorky::record::{self, Format, Player, Seats};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(read) = record::read(bytes, None) else { return };
    let seats = read.seats.unwrap_or(Seats { first: Player::Human, level: Level::Best });
    for format in Format::all_for(read.history.game()) {
        let text = record::write(&read.history, seats, format).unwrap();
        assert_eq!(record::read(text.as_bytes(), None).unwrap().history, read.history);
    }
});
