//! Large tables, on a system that may refuse the memory for them.

use bytemuck::Zeroable;
use bytemuck::allocation::try_zeroed_vec;

/// What must be left beside a table, for all the small allocations that cannot fail gracefully.
/// glibc would keep a block of up to 32 MiB for this thread, instead of giving it back.
const HEADROOM: usize = 33 << 20;

fn with_headroom<T>(allocate: impl FnOnce() -> Option<T>) -> Option<T> {
    let mut spare = Vec::<u8>::new();
    spare.try_reserve_exact(HEADROOM).ok()?;
    // Else the optimiser would see that nothing uses it, and not ask for it.
    std::hint::black_box(&spare);
    allocate()
}

/// So many zeroed items, if the system has room for them and some to spare.
pub fn try_table<T: Zeroable>(length: usize) -> Option<Vec<T>> {
    with_headroom(|| try_zeroed_vec(length).ok())
}

/// As `try_table`, for items that are made from their index.
pub fn try_table_of<T>(length: usize, item: impl FnMut(usize) -> T) -> Option<Vec<T>> {
    let mut items = Vec::new();
    with_headroom(|| items.try_reserve_exact(length).ok())?;
    items.extend((0..length).map(item));
    Some(items)
}

/// So many zeroed items or, where the system refuses them, fewer, down to `least`.
pub fn table<T: Zeroable>(length: usize, least: usize) -> Vec<T> {
    let halvings = std::iter::successors(Some(length), |length| Some(length / 2));
    let larger = halvings.take_while(|&length| length > least).find_map(try_table);
    larger.unwrap_or_else(|| bytemuck::zeroed_vec(least))
}
