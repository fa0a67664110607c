//! Where the rest of a squadron goes when its leader moves.

use super::mover::{Mover, Traveller};
use super::spiral;
use crate::game::{Gait, Refusal, Track, Travel};
use crate::geometry::{Circle, Inches, Point};
use crate::steel_rift::catalog::Ability;
use crate::steel_rift::profile::{Frame, figure_of};

/// The room between the bases of a squadron that has formed up, in the air and on the ground.
const WING_ROOM: f64 = 0.7;
const ELBOW_ROOM: f64 = 0.35;

impl Mover<'_> {
    /// Puts each model at its post. Those with none make a wedge behind the leader, or as near to one as fits.
    pub(super) fn form_up(&self, mut travel: Travel, posts: &[(usize, Point)]) -> Result<Travel, Refusal> {
        let followers = &self.travellers[1..];
        for (model, at) in posts {
            let follower = followers.iter().find(|follower| follower.model == *model);
            let follower = follower.filter(|_| travel.tracks.iter().all(|track| track.model != *model));
            let track = self.follow(
                follower.ok_or(Refusal::Model(*model, "is not one that can be given a place"))?,
                *at,
                &travel,
            );
            travel.tracks.push(track.map_err(|reason| Refusal::Model(*model, reason))?);
        }
        if followers.len() == posts.len() {
            return Ok(travel);
        }
        let (to, trail) = (travel.end(), travel.tracks[0].clone());
        let ahead = self.game.table.natural_facing(self.unit, to).direction();
        let pitch = 2.0 * self.leader().base.radius + if self.game.flies(self.unit) { WING_ROOM } else { ELBOW_ROOM };
        let lead = travel.clone();
        for (rank, follower) in
            (1..).zip(followers).filter(|(_, follower)| posts.iter().all(|post| post.0 != follower.model))
        {
            let wing = [0.0, -0.8, 0.8][rank % 3];
            let post = to + (ahead.right() * wing - ahead * (0.6 * ((2 * rank + 1) / 3) as f64)) * pitch;
            let keeping_station = follower.base.centre + (to - self.leader().base.centre);
            let in_file = (1..=8)
                .map(|back| trail.at(1.0 - (f64::from(back) * pitch / 2.0 / trail.length().max(pitch)).min(1.0)));
            let room = self.spacing(follower).0.min(6.0) + pitch;
            let places = spiral(post, 1.5).chain([keeping_station]).chain(in_file).chain(spiral(to, room));
            let harmful = |at: &Point| self.game.table.is_harmful(self.unit, Circle::new(*at, follower.base.radius));
            let mut kindest_first = places.clone().filter(|at| !harmful(at)).chain(places.filter(harmful));
            match kindest_first.find_map(|at| self.follow(follower, at, &travel).ok()) {
                Some(track) => travel.tracks.push(track),
                None => return self.stand_fast(lead),
            }
        }
        Ok(travel)
    }

    /// With no room to form up, the rest may still be able to stay where they are.
    fn stand_fast(&self, mut travel: Travel) -> Result<Travel, Refusal> {
        let no_room = Refusal::Because("the rest of the squadron has no room there");
        if self.appears() || travel.tracks.len() > 1 {
            return Err(no_room);
        }
        for follower in &self.travellers[1..] {
            let track = self.follow(follower, follower.base.centre, &travel).map_err(|_| no_room)?;
            travel.tracks.push(track);
        }
        Ok(travel)
    }

    /// How far from its leader a model may end. One that starts beyond that need only come no farther.
    fn spacing(&self, follower: &Traveller) -> Inches {
        let profile = self.game.profile(self.unit);
        let Frame::Squadron { spacing } = profile.frame else { return Inches(0.0) };
        let own = profile.find_on(follower.model, figure_of!(Ability::Outrider)).filter(|_| self.gait != Gait::Muster);
        let now = if self.appears() { 0.0 } else { follower.base.gap(self.leader().base).0 };
        Inches(own.unwrap_or(spacing).0.max(now))
    }

    fn follow(&self, follower: &Traveller, at: Point, so_far: &Travel) -> Result<Track, &'static str> {
        let base = |at| Circle::new(at, follower.base.radius);
        if !base(at).gap(base(so_far.end())).within(self.spacing(follower)) {
            Err("would be too far from its leader")
        } else if so_far.tracks.iter().any(|track| base(at).overlaps(base(track.end())))
            || self.rests(follower, at, false).is_err()
        {
            Err("has no room there")
        } else {
            self.way(follower, at).map(|(track, _)| track).map_err(|_| "cannot get that far")
        }
    }
}
