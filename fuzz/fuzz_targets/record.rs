//! Any record, behind the start of each format. What is accepted must survive being written.
#![no_main]

use piskvorky::record::{self, Collection, Format};
use piskvorky::rules::Game;

const STARTS: [&[u8]; 9] = [
    b"",
    b"\xffRenLib\xff\x03\x00..........",
    b"Piskvorky 15x15, 0:0, 0\n",
    b"(;RU[renju]",
    b"[Event \"?\"]\n",
    b"<database><games><game><move>h8 ",
    b"one\ntwo\n1,1,1\n",
    b"15\n15\n",
    b"playok.com/p/?g=gm+h8",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = record::read_openings(bytes, Game::RENJU);
    for start in STARTS {
        let bytes = [start, bytes].concat();
        let _ = Collection::open(&bytes, None).map(|collection| collection.game(2));
        let Ok(read) = record::read(&bytes, None) else { continue };
        let again = |format: Format| {
            let text = read.write(format);
            record::read(text.unwrap().as_bytes(), None).unwrap()
        };
        assert_eq!(again(Format::Save).history, read.history);
        let has_only_moves = read.history.steps().len() == read.history.moves().len();
        for format in Format::all_for(read.history.game()).filter(|_| has_only_moves) {
            assert_eq!(again(format).history, read.history);
        }
    }
});
