//! Alpha-beta for grids that are too large to solve. It prunes and reduces, so even its "wins" are
//! only estimates.
//!
//! `root` deepens the search step by step. `node`, `outlook` and `attempts` search below the root, within the
//! `margins`. The threads of a `team` share one `table`.

mod attempts;
pub mod history;
pub mod margins;
mod node;
mod outlook;
pub mod root;
pub mod table;
mod team;

use self::margins::Margins;
pub use self::table::Table;
use super::network::Network;

/// The score of a five on the board. A win in n plies scores n less.
pub const WIN: i32 = 30_000;
/// Scores from here up claim a forced win.
pub const DECISIVE: i32 = 29_000;
pub const LARGEST_EVALUATION: i32 = 6_000;
pub const MAX_PLY: usize = 100;
/// Below the root, depths are in parts of a ply, so that a nearly forced move can cost less.
pub const PLY: i32 = 4;

/// How far one search may go, whatever its clock says.
#[derive(Clone, Copy)]
pub struct SearchLimits {
    pub depth: i32,
    pub nodes: u64,
}

impl SearchLimits {
    pub const FULL: SearchLimits = SearchLimits { depth: 64, nodes: u64::MAX };
}

/// What searches bring to a position: a network with its margins, and what earlier searches found.
#[derive(Clone, Copy)]
pub struct SearchContext<'a> {
    pub network: Network<'a>,
    pub margins: &'a Margins,
    pub table: &'a Table,
}

impl<'a> SearchContext<'a> {
    pub fn new(network: Network<'a>, table: &'a Table) -> SearchContext<'a> {
        SearchContext { network, margins: Margins::of(network), table }
    }
}

/// Sixteenths of log2, in whole numbers so that every machine searches alike.
pub fn logarithm(number: usize) -> i32 {
    static LOGARITHMS: [u8; 256] = {
        let mut logarithms = [0; 256];
        let mut number = 1;
        while number < 256 {
            logarithms[number] = (number as u128).pow(16).ilog2() as u8;
            number += 1;
        }
        logarithms
    };
    LOGARITHMS[number.min(255)].into()
}
