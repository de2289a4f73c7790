//! Equally good choices.

/// The items that share the highest merit, in their order.
pub fn all_best<T, M: Ord + Copy>(rated: Vec<(T, M)>) -> Vec<T> {
    let highest = rated.iter().map(|&(_, merit)| merit).max();
    rated.into_iter().filter(|&(_, merit)| Some(merit) == highest).map(|(item, _)| item).collect()
}
