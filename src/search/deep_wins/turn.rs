//! One turn of the defender's: which replies still need a proof.

use super::proofs::Proof;
use super::zone::{Symmetry, Zone};
use crate::search::board::Board;
use crate::search::board::point::{NO_POINT, Point, slot};
use crate::search::network::sort_by_policy;

pub struct Turn {
    pub open: Vec<Point>,
    /// Those that would be open if renju allowed them.
    forbidden: Vec<Point>,
    zone: Option<Zone>,
    /// Of the longest case so far.
    plies: Option<u16>,
    /// Of the cases so far, together.
    pub size: f32,
    /// Whether the proof after a pass has answered the replies outside its core.
    pub has_pass: bool,
    /// Whether the proof after a reply may do that too.
    pub may_widen: bool,
    symmetries: Vec<Symmetry>,
}

impl Turn {
    fn of(board: &Board, replies: impl Iterator<Item = Point>, zone: Option<Zone>) -> Turn {
        let (open, forbidden) = replies.partition(|&reply| board.is_legal(reply));
        Turn {
            open,
            forbidden,
            zone,
            plies: None,
            size: 0.0,
            has_pass: false,
            may_widen: false,
            symmetries: Vec::new(),
        }
    }

    /// With every reply open, or with those that the proof after a pass does not answer.
    pub fn new(board: &Board, pass: Option<&Proof>) -> Turn {
        let widest = Some(Zone::widest());
        let mut turn = match pass.and_then(|pass| pass.zone.as_ref()) {
            Some(zone) => {
                Turn::of(board, zone.core().filter(|&point| board.is_free(point)), widest)
            }
            None => Turn::of(board, board.free_points(), widest),
        };
        pass.into_iter().for_each(|pass| turn.take(None, pass));
        turn
    }

    /// For a threat without a zone, against which all other replies are known to lose.
    pub fn rigid(board: &Board, replies: Vec<Point>, pass: &Proof) -> Turn {
        Turn { plies: Some(pass.plies), ..Turn::of(board, replies.into_iter(), None) }
    }

    /// Puts the likeliest replies first.
    pub fn sort(&mut self, board: &Board) {
        sort_by_policy(board, &mut self.open);
    }

    /// Leaves open one of each set of mirror images. The position must have these symmetries.
    pub fn drop_images(&mut self, symmetries: Vec<Symmetry>) {
        let open = self.open.clone();
        let is_first = |&reply: &Point| {
            let images = symmetries.iter().map(|images| images[slot(reply)]);
            images.filter(|image| open.contains(image)).all(|image| image >= reply)
        };
        self.open.retain(is_first);
        self.symmetries = symmetries;
    }

    /// Takes in the proof after a reply, or after a pass.
    pub fn take(&mut self, reply: Option<Point>, proof: &Proof) {
        if reply.is_none() && proof.zone.is_none() {
            return;
        }
        self.plies = self.plies.max(Some(proof.plies));
        self.size += proof.size;
        self.open.retain(|&open| Some(open) != reply);
        let Some(later) = &proof.zone else {
            self.zone = None;
            return;
        };
        // Answering other replies too uses up one stone of the zone, so it must bring something.
        let is_wide = reply.is_none()
            || self.has_pass
                && self.may_widen
                && self.open.iter().any(|&open| !later.is_core(open));
        if is_wide {
            self.has_pass = true;
            self.open.retain(|&open| later.is_core(open));
            self.forbidden.retain(|&point| later.is_core(point));
        }
        self.zone.iter_mut().for_each(|zone| zone.include(later, is_wide.into()));
    }

    /// Once no reply is open. `None` if the defender has no move, and so draws.
    pub fn finish(&mut self, board: &Board) -> Option<Proof> {
        board.legal_points().next()?;
        let bears_a_pass = self.has_pass || board.is_monotone(board.mover());
        let mut zone =
            self.zone.take().filter(|_| bears_a_pass && board.has_spare_moves(board.mover()));
        for &point in &self.forbidden {
            zone = zone.and_then(|zone| zone.keeping_forbidden(board, point));
        }
        for images in &self.symmetries {
            zone.iter_mut().for_each(|zone| zone.include_image(images));
        }
        Some(Proof { zone, plies: self.plies? + 1, size: self.size, first: NO_POINT })
    }
}
