//! Regular expressions that are compiled once.

/// Statics that ignore case. Case is ASCII only, so a text with other letters is lowered first.
macro_rules! patterns {
    ($($visibility:vis $name:ident = $pattern:expr;)*) => {$(
        $visibility static $name: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new(concat!("(?i)", $pattern)).expect("a valid pattern")
        });
    )*};
}
pub(crate) use patterns;
