//! Finding room in a transport.

use crate::dropzone::{Load, Profile};

/// Which of a transport squad's models each of `models` passengers rides in, or None if they do not all fit.
/// `taken` has every model of the transport that can be boarded, with the size of each passenger that is in it.
/// A model carries one class at a time, and each is filled before the next.
pub(crate) fn seat(
    carrier: &Profile,
    taken: &[(usize, Vec<&Load>)],
    cargo: &Load,
    models: usize,
) -> Option<Vec<usize>> {
    let room = capacity_for(carrier, cargo)?;
    let open = taken.iter().filter(|(_, aboard)| aboard.iter().all(|load| load.0 == cargo.0));
    let free = open.flat_map(|(model, aboard)| {
        let used: usize = aboard.iter().map(|load| usize::from(load.1)).sum();
        std::iter::repeat_n(*model, room.saturating_sub(used) / usize::from(cargo.1.max(1)))
    });
    Some(free.take(models).collect::<Vec<_>>()).filter(|seats| seats.len() == models)
}

/// How much of that cargo's class one model holds, if it takes that class.
pub(super) fn capacity_for(carrier: &Profile, cargo: &Load) -> Option<usize> {
    carrier.capacity.iter().filter(|hold| hold.0 == cargo.0).map(|hold| hold.1.into()).max()
}
