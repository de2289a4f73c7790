//! Helper threads, which a search can do without.

use std::thread::{Builder, Scope};

/// Starts a helper, unless the system has no thread to give. So the caller's own thread must be
/// able to finish the work alone.
pub(super) fn start_helper<'scope>(
    scope: &'scope Scope<'scope, '_>,
    job: impl FnOnce() + Send + 'scope,
) {
    let _ = Builder::new().spawn_scoped(scope, job);
}
