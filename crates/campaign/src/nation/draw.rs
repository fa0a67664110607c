//! The disadvantages that a game master would pick.

use super::{Disadvantage, Nation};
use crate::space::Body;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

impl Nation {
    /// The one that a home with no large body must have.
    pub fn forced_disadvantage(&self) -> Option<Disadvantage> {
        (self.home().body() == Body::Swarm).then_some(Disadvantage::NoMassShadow)
    }

    /// Enough legal ones to make four at rank 3, and five at rank 4.
    pub(super) fn draw(&self) -> Vec<Disadvantage> {
        let (chosen, rank) = (&self.charter().disadvantages, self.disadvantage_rank() as usize);
        if rank < 3 {
            return Vec::new();
        }
        let mut pool = Disadvantage::all();
        pool.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(self.charter().seed));
        pool.retain(|drawn| !chosen.contains(drawn) && self.bar_to_disadvantage(drawn).is_none());
        if self.charter().hellhole {
            pool.sort_by_key(|drawn| Some(drawn) != self.forced_disadvantage().as_ref());
        }
        pool.truncate((rank + 1).saturating_sub(chosen.len()));
        pool
    }
}
