//! Any record, behind the start of each format. What is accepted must survive being written.
#![no_main]

use piskvorky::record::{self, Format};
use piskvorky::rules::Game;

const STARTS: [&str; 8] = [
    "",
    "Piskvorky 15x15, 0:0, 0\n",
    "(;RU[renju]",
    "[Event \"?\"]\n",
    "<database><games><game><move>h8 ",
    "one\ntwo\n1,1,1\n",
    "15\n15\n",
    "playok.com/p/?g=gm+h8",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = record::read_openings(bytes, Game::RENJU);
    for start in STARTS {
        let bytes = [start.as_bytes(), bytes].concat();
        let _ = (record::list(&bytes, None), record::read_numbered(&bytes, None, 2));
        let Ok(read) = record::read(&bytes, None) else { continue };
        let again = |format: Format| {
            let text = record::write(&read.history, read.players, &read.names, format);
            record::read(text.unwrap().as_bytes(), None).unwrap()
        };
        assert_eq!(again(Format::Save).history, read.history);
        let has_only_moves = read.history.steps().len() == read.history.moves().len();
        for format in Format::all_for(read.history.game()).filter(|_| has_only_moves) {
            assert_eq!(again(format).history, read.history);
        }
    }
});
