//! Who is winning, and the end.

use crate::space::World;
use crate::state::{FEWEST_NATIONS, Outcome, Seat, State, Victory};
use farside_engine::figure::{Detail, Figure};

/// Most of the worlds.
pub const DOMINION: usize = World::COUNT / 2 + 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub seat: Seat,
    pub worlds: usize,
    pub destiny: u32,
    pub aim: u32,
}

impl Standing {
    /// 1 is its aim.
    pub fn progress(&self) -> f64 {
        f64::from(self.destiny) / f64::from(self.aim)
    }
}

impl State {
    pub fn destiny(&self, seat: Seat, detail: Detail) -> Figure {
        let mut destiny =
            Figure::new(detail, self.worlds_of(seat).map(|world| self.worth(world)).sum::<u32>(), "worlds");
        let outposts = self.outposts_of(seat).map(|outpost| self.house.outposts.destiny[outpost.level as usize]);
        destiny.add(outposts.sum::<u32>(), "outposts");
        if !self.power(seat).fallen {
            destiny.add(self.power(seat).works / self.house.destiny.works_per_point, "works");
        }
        destiny
    }

    /// The destiny that is expected of a nation of its size.
    pub fn aim(&self, seat: Seat) -> u32 {
        let (figures, population) = (&self.house.destiny, self.power(seat).nation.charter().population);
        (figures.aims[population as usize] * figures.by_nations[self.powers.len() - FEWEST_NATIONS]).round().max(1.0)
            as u32
    }

    pub fn standing(&self, seat: Seat) -> Standing {
        let destiny = self.destiny(seat, Detail::Bare).value as u32;
        Standing { seat, worlds: self.worlds_of(seat).count(), destiny, aim: self.aim(seat) }
    }

    /// The leader first. Of two that are level, the one with more worlds is ahead, and then the later seat.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings: Vec<Standing> = self.seats().map(|seat| self.standing(seat)).collect();
        standings.sort_by(|one, other| {
            other.progress().total_cmp(&one.progress()).then((other.worlds, other.seat).cmp(&(one.worlds, one.seat)))
        });
        standings
    }

    pub fn leader(&self) -> Seat {
        self.standings()[0].seat
    }

    /// Its own and its ally's.
    pub fn bloc_worlds(&self, seat: Seat) -> usize {
        self.bloc(seat).map(|seat| self.worlds_of(seat).count()).sum()
    }

    /// How it ends, if it ends with this turn.
    pub(super) fn verdict(&self) -> Option<Outcome> {
        let unopposed = |seat: Seat| self.living().count() == self.bloc(seat).count();
        match self.living().find(|seat| self.bloc_worlds(*seat) >= DOMINION || unopposed(*seat)) {
            Some(seat) => Some(Outcome { winners: self.bloc(seat).collect(), by: Victory::Dominion }),
            None => (self.turn >= self.turns).then(|| Outcome { winners: vec![self.leader()], by: Victory::Destiny }),
        }
    }
}
