//! A saved Grundy table. What is accepted must hold the true values.
#![no_main]

use piskvorky::app::Grundy;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut loaded = Grundy::new(1);
    let mut fresh = Grundy::new(1);
    if piskvorky::app::load_grundy_table(bytes, &mut loaded).is_ok() {
        fresh.extend_to(loaded.values().len() - 1);
        assert_eq!(loaded.values(), fresh.values());
    }
});
