//! A squadron's move whose models a player is placing one by one before giving it.

use farside_engine::game::{Action, Aim, Travel};
use farside_engine::geometry::Point;

/// A click this near to where a model would end picks it up.
const GRIP: f64 = 1.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement {
    /// Legal, with a post for every model but the leader.
    pub action: Action,
    /// The model that follows the pointer.
    pub held: Option<usize>,
}

impl Arrangement {
    pub fn new(mut action: Action, travel: &Travel) -> Self {
        if let Aim::Place { posts, .. } = &mut action.aim {
            *posts = travel.tracks[1..].iter().map(|track| (track.model, track.end())).collect();
        }
        Self { action, held: None }
    }

    /// Picks up the nearest model to a point. False if none is near.
    pub fn grip(&mut self, at: Point) -> bool {
        let Aim::Place { posts, .. } = &self.action.aim else { return false };
        let nearest = posts.iter().min_by(|a, b| a.1.distance(at).0.total_cmp(&b.1.distance(at).0));
        self.held = nearest.filter(|(_, post)| post.distance(at).0 < GRIP).map(|(model, _)| *model);
        self.held.is_some()
    }

    /// The order with the held model at a point. It comes last, so that a refusal names it.
    pub fn with_held_at(&self, at: Point) -> Option<Action> {
        let (held, mut action) = (self.held?, self.action.clone());
        let Aim::Place { posts, .. } = &mut action.aim else { return None };
        posts.retain(|(model, _)| *model != held);
        posts.push((held, at));
        Some(action)
    }
}
