//! The wins that are proven, each to be used again wherever its zone allows.

use std::collections::HashMap;

use super::zone::{Symmetry, Zone};
use crate::search::board::moves::PointSet;
use crate::search::board::point::{POINTS, Point, STRIDE, slot};

/// That the attacker wins a position.
#[derive(Clone)]
pub struct Proof {
    /// `None` if it is *rigid*, and holds only in its very position.
    pub zone: Option<Zone>,
    /// At most, to the five.
    pub plies: u16,
    /// How many moves of the attacker's it has, in all its lines.
    pub size: f32,
    /// The attacker's move, if it is the attacker's turn.
    pub first: Point,
}

/// The stones that were added since the root.
#[derive(Clone, Copy, Default)]
pub struct Stones {
    pub attackers: PointSet,
    pub defenders: PointSet,
    /// How often the defender has passed. Such a proof is only wanted for its zone, which must then
    /// be as small as it can be.
    pub passes: u8,
}

impl Stones {
    /// Adds a stone, or takes it away again.
    pub fn toggle(&mut self, point: Option<Point>, is_attackers: bool) {
        let own = if is_attackers { &mut self.attackers } else { &mut self.defenders };
        point.into_iter().for_each(|point| own.toggle(point));
    }

    pub fn are_kept_by(&self, images: &Symmetry) -> bool {
        [self.attackers, self.defenders].iter().all(|stones| {
            let mut image = PointSet::default();
            stones.iter().for_each(|point| image.insert(images[slot(point)]));
            image == *stones
        })
    }
}

/// A set of cells, folded onto 16×16.
#[derive(Clone, Copy, Default)]
struct Sketch([u64; 4]);

impl Sketch {
    fn insert(&mut self, point: Point) {
        let bit = slot(point) / STRIDE % 16 * 16 + slot(point) % 16;
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    fn of(points: &PointSet) -> Sketch {
        let mut sketch = Sketch::default();
        points.iter().for_each(|point| sketch.insert(point));
        sketch
    }

    fn without(self, other: Sketch) -> Sketch {
        Sketch(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    fn meets(&self, other: &Sketch) -> bool {
        self.0.iter().zip(other.0).fold(0, |common, (one, other)| common | one & other) != 0
    }
}

struct Kept {
    defenders: PointSet,
    proof: Proof,
}

/// The same stones of the attacker's can have thousands of proofs. Each stands behind a sketch of
/// the cells in which it bears no stone, so that most are passed over at a glance.
type Shelf = Vec<(Sketch, Box<Kept>)>;

/// Those in which it is the attacker's turn, by the attacker's stones.
pub struct Proofs {
    kept: HashMap<PointSet, Shelf>,
    count: usize,
    most: usize,
    /// Whether the attacker may make believe that the defender has a stone. It may not where a
    /// stone can hurt its owner.
    may_pretend: bool,
}

impl Proofs {
    pub fn new(bytes: usize, may_pretend: bool) -> Proofs {
        let most = bytes / (POINTS + 4 * size_of::<Kept>());
        Proofs { kept: HashMap::new(), count: 0, most: most.max(64), may_pretend }
    }

    pub fn keep(&mut self, stones: &Stones, proof: Proof) {
        if self.count >= self.most {
            self.forget_short_ones();
        }
        self.count += 1;
        let mut core = Sketch::default();
        proof.zone.iter().flat_map(Zone::core).for_each(|point| core.insert(point));
        let core = core.without(Sketch::of(&stones.defenders));
        let kept = Box::new(Kept { defenders: stones.defenders, proof });
        self.kept.entry(stones.attackers).or_default().push((core, kept));
    }

    /// At least half of all. They are the quickest to find again.
    fn forget_short_ones(&mut self) {
        let mut lengths: Vec<u16> =
            self.kept.values().flatten().map(|(_, kept)| kept.proof.plies).collect();
        let (_, &mut median, _) = lengths.select_nth_unstable(self.count / 2);
        self.kept.retain(|_, list| {
            list.retain(|(_, kept)| kept.proof.plies > median);
            !list.is_empty()
        });
        self.count = self.kept.values().map(Vec::len).sum();
    }

    /// Those that may hold with these stones.
    fn newest_first(&self, stones: &Stones) -> impl Iterator<Item = &Kept> {
        let shelf = self.kept.get(&stones.attackers).map_or(&[][..], Vec::as_slice);
        let defenders = Sketch::of(&stones.defenders);
        shelf.iter().rev().filter(move |(core, _)| !core.meets(&defenders)).map(|(_, kept)| &**kept)
    }

    pub fn has(&self, stones: &Stones) -> bool {
        self.newest_first(stones).any(|kept| kept.defenders == stones.defenders)
    }

    pub fn find(&self, stones: &Stones) -> Option<Proof> {
        self.newest_first(stones).find_map(|Kept { defenders, proof }| {
            if *defenders == stones.defenders {
                return Some(proof.clone());
            }
            if !self.may_pretend && !defenders.without(&stones.defenders).is_empty() {
                return None;
            }
            let further = stones.defenders.without(defenders);
            if stones.passes > 0 && !further.is_empty() {
                return None;
            }
            let zone = proof.zone.as_ref()?.with_stones(&further)?;
            Some(Proof { zone: Some(zone), ..*proof })
        })
    }
}
