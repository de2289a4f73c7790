//! A manager's lines. The brain must keep answering.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Long thinking is correct, but would stall the fuzzer.
    if !bytes.to_ascii_lowercase().windows(12).any(|word| word == b"timeout_turn") {
        let script = [b"INFO timeout_turn 0\n", bytes].concat();
        assert!(piskvorky::app::serve_gomocup(&script[..], std::io::sink()));
    }
});
