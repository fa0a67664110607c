//! Where the rest of a squadron goes when its leader moves.

use super::{March, Traveller, spiral};
use crate::game::{Refusal, Track, Travel};
use crate::geometry::{Circle, Inches, Point};

/// The room between the bases of a squadron that has formed up, in the air and on the ground.
const WING_ROOM: f64 = 0.7;
const ELBOW_ROOM: f64 = 0.35;

/// A game's own part in a move.
pub(crate) trait Mover<'a> {
    fn march(&self) -> &March<'a>;

    /// Whether models come from off the table.
    fn appears(&self) -> bool;

    /// Whether a model may come to rest at a place, however it gets there.
    fn rests(&self, traveller: &Traveller, at: Point, may_fall: bool) -> Result<(), Refusal>;

    /// A model's way to a place where it may rest, and what that costs.
    fn way(&self, traveller: &Traveller, to: Point) -> Result<(Track, Inches), Refusal>;

    /// The gap that a model may leave to its fellows.
    fn spacing(&self, follower: &Traveller) -> Inches;

    /// Whether a model would be near enough to those that have their places.
    fn keeps_up(&self, follower: &Traveller, at: Point, so_far: &Travel) -> Result<(), &'static str>;

    /// Puts each model at its post. Those with none make a wedge behind the leader, or as near to one as fits.
    fn form_up(&self, mut travel: Travel, posts: &[(usize, Point)]) -> Result<Travel, Refusal> {
        let followers = &self.march().travellers[1..];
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
        let ahead = self.march().table.natural_facing(self.march().unit, to).direction();
        let pitch =
            2.0 * self.march().leader().base.radius + if self.march().airborne { WING_ROOM } else { ELBOW_ROOM };
        let lead = travel.clone();
        for (rank, follower) in
            (1..).zip(followers).filter(|(_, follower)| posts.iter().all(|post| post.0 != follower.model))
        {
            let wing = [0.0, -0.8, 0.8][rank % 3];
            let post = to + (ahead.right() * wing - ahead * (0.6 * ((2 * rank + 1) / 3) as f64)) * pitch;
            let keeping_station = follower.base.centre + (to - self.march().leader().base.centre);
            let in_file = (1..=8)
                .map(|back| trail.at(1.0 - (f64::from(back) * pitch / 2.0 / trail.length().max(pitch)).min(1.0)));
            let room = self.spacing(follower).0.min(6.0) + pitch;
            let places = spiral(post, 1.5).chain([keeping_station]).chain(in_file).chain(spiral(to, room));
            let harmful =
                |at: &Point| self.march().table.is_harmful(self.march().unit, Circle::new(*at, follower.base.radius));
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
        let no_room = Refusal::NoRoomForTheRest;
        if self.appears() || travel.tracks.len() > 1 {
            return Err(no_room);
        }
        for follower in &self.march().travellers[1..] {
            let track = self.follow(follower, follower.base.centre, &travel).map_err(|_| no_room)?;
            travel.tracks.push(track);
        }
        Ok(travel)
    }

    fn follow(&self, follower: &Traveller, at: Point, so_far: &Travel) -> Result<Track, &'static str> {
        let base = |at| Circle::new(at, follower.base.radius);
        self.keeps_up(follower, at, so_far)?;
        if so_far.tracks.iter().any(|track| base(at).overlaps(base(track.end())))
            || self.rests(follower, at, false).is_err()
        {
            Err("has no room there")
        } else {
            self.way(follower, at).map(|(track, _)| track).map_err(|_| "cannot get that far")
        }
    }
}
