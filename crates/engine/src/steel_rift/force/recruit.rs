//! A unit that is ready for a game.

use crate::environment::Tag;
use crate::game::{Berth, Chassis, Figurine, Gear, Health, Miniature, Piece, Refers, Side, UnitId};
use crate::geometry::Inches;
use crate::steel_rift::catalog::Ability;
use crate::steel_rift::profile::{Frame, Profile};

pub type Recruit = crate::game::Recruit<Profile>;

/// What a profile does not say about one model.
pub(super) struct Body {
    pub kind: String,
    pub chassis: Chassis,
    pub tons: f64,
    pub full: Health,
}

impl Recruit {
    pub(super) fn new(
        name: String,
        kind: String,
        (base, height): (Inches, Inches),
        profile: Profile,
        bodies: Vec<Body>,
    ) -> Self {
        let berth = if profile.frame == Frame::OffTable { Berth::OffTable } else { Berth::Table };
        let opening = Piece::waiting(berth, bodies.iter().map(|body| body.full));
        let figurines = bodies.into_iter().enumerate().map(|(model, Body { kind, chassis, tons, full })| {
            let arms = profile.weapons.iter().filter(|weapon| weapon.carriers.contains(model));
            let grants = profile.abilities.iter().filter(|grant| grant.carriers.contains(model));
            let mut gear: Vec<Gear> = grants.filter_map(|grant| grant.ability.gear()).collect();
            gear.sort_by_key(|gear| *gear as u8);
            gear.dedup();
            Figurine { kind, chassis, arms: arms.map(|weapon| weapon.family).collect(), gear, cost: tons, full }
        });
        let flying = profile.abilities.iter().any(|grant| grant.ability == Ability::Flying);

        let miniature = Miniature {
            name,
            kind,
            side: Side::First,
            group: None,
            figurines: figurines.collect(),
            tags: if flying { vec![Tag::Flying, Tag::Aircraft] } else { Vec::new() },
            flying,
            radius: Inches(base.0 / 2.0),
            height,
            opening,
            sculpt: None,
        };
        Self { miniature, profile }
    }

    /// Puts each model in the transport's model of the same number.
    pub(super) fn board(&mut self, transport: UnitId) {
        self.miniature.opening.berth = Berth::Aboard(transport);
        self.miniature.opening.models.iter_mut().enumerate().for_each(|(seat, model)| model.seat = seat);
    }
}

impl Refers for Profile {
    fn refer(&mut self, new: &impl Fn(UnitId) -> UnitId) {
        if let Frame::Apart { first } = &mut self.frame {
            *first = new(*first);
        }
    }
}
