//! Renju's 26 named openings: the first three stones, up to symmetry.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Game, History, Mark};

/// Each one's third stone and name, after h8 and h9.
const DIRECT: [(&str, &str); 13] = [
    ("h10", "Kansei"),
    ("i10", "Keigetsu"),
    ("j10", "Sosei"),
    ("i9", "Kagetsu"),
    ("j9", "Zangetsu"),
    ("i8", "Ugetsu"),
    ("j8", "Kinsei"),
    ("h7", "Shōgetsu"),
    ("i7", "Kyūgetsu"),
    ("j7", "Shingetsu"),
    ("h6", "Zuisei"),
    ("i6", "Sangetsu"),
    ("j6", "Yūsei"),
];

/// The same after h8 and i9.
const INDIRECT: [(&str, &str); 13] = [
    ("j10", "Chōsei"),
    ("j9", "Kyōgetsu"),
    ("j8", "Kōsei"),
    ("j7", "Suigetsu"),
    ("j6", "Ryūsei"),
    ("i8", "Ungetsu"),
    ("i7", "Hogetsu"),
    ("i6", "Rangetsu"),
    ("h7", "Gingetsu"),
    ("h6", "Myōjō"),
    ("g7", "Shagetsu"),
    ("g6", "Meigetsu"),
    ("f6", "Suisei"),
];

/// It displays as its number, such as `D4` or `I13`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub(crate) struct NamedOpening {
    letter: char,
    number: usize,
    pub(crate) name: &'static str,
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.letter, self.number)
    }
}

impl Serialize for NamedOpening {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl History {
    pub(crate) fn named_opening(&self) -> Option<NamedOpening> {
        let game = Some(self.game()).filter(|&game| game == Game::RENJU)?;
        let &[first, second, third] = self.moves().first_chunk()?;
        let marks = [first, second, third].map(|cell| self.position().mark(cell));
        // The order of a set-up's stones is not the game's.
        let is_in_turns = marks == [Mark::X, Mark::O, Mark::X].map(Some);
        if !is_in_turns || self.steps().iter().any(|&(step, _)| step == super::Step::Pass) {
            return None;
        }
        let played = [game.index(first)?, game.index(second)?, game.index(third)?];
        let mut views: Vec<[usize; 3]> =
            game.symmetries().map(|images| played.map(|index| images[index])).collect();
        views.push(played);
        let views: Vec<[String; 3]> =
            views.iter().map(|view| view.map(|index| game.cell(index).to_string())).collect();
        [('D', "h9", DIRECT), ('I', "i9", INDIRECT)].into_iter().find_map(
            |(letter, second, list)| {
                let index = list.iter().position(|&(third, _)| {
                    views.iter().any(|view| *view == ["h8", second, third])
                })?;
                Some(NamedOpening { letter, number: index + 1, name: list[index].1 })
            },
        )
    }
}
