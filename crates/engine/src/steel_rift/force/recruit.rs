//! A unit that is ready for a game.

use crate::environment::Tag;
use crate::game::{Berth, Chassis, Figurine, Gear, Health, Miniature, Model, Piece, Side, UnitId};
use crate::geometry::{Bearing, Inches, Point};
use crate::id::Id;
use crate::steel_rift::catalog::Ability;
use crate::steel_rift::profile::{Frame, Profile};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recruit {
    pub miniature: Miniature,
    pub profile: Profile,
}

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
        let models = bodies.iter().map(|body| Model { at: Point::default(), health: body.full, fate: None }).collect();
        let figurines = bodies.into_iter().enumerate().map(|(model, Body { kind, chassis, tons, full })| {
            let arms = profile.weapons.iter().filter(|weapon| weapon.carriers.contains(model));
            let grants = profile.abilities.iter().filter(|grant| grant.carriers.contains(model));
            let mut gear: Vec<Gear> = grants.filter_map(|grant| grant.ability.gear()).collect();
            gear.sort_by_key(|gear| *gear as u8);
            gear.dedup();
            Figurine { kind, chassis, arms: arms.map(|weapon| weapon.family).collect(), gear, tons, full, seat: 0 }
        });
        let flying = profile.abilities.iter().any(|grant| grant.ability == Ability::Flying);

        let miniature = Miniature {
            name,
            kind,
            side: Side::First,
            berth: if profile.frame == Frame::OffTable { Berth::OffTable } else { Berth::Table },
            figurines: figurines.collect(),
            tags: flying.then_some(Tag::Flying).into_iter().collect(),
            flying,
            radius: Inches(base.0 / 2.0),
            height,
            opening: Piece { deployed: false, facing: Bearing::default(), models, statuses: Vec::new() },
        };
        Self { miniature, profile }
    }

    /// Makes room for that many units before those that it refers to.
    pub(super) fn renumber(&mut self, by: usize) {
        self.refer(|unit| UnitId(unit.0.saturating_add(by)));
    }

    /// Changes the number of each unit that it refers to.
    pub(crate) fn refer(&mut self, new: impl Fn(UnitId) -> UnitId) {
        if let Berth::Aboard(carrier) = &mut self.miniature.berth {
            *carrier = new(*carrier);
        }
        if let Frame::Apart { first } = &mut self.profile.frame {
            *first = new(*first);
        }
    }

    /// Puts each model in the transport's model of the same number.
    pub(super) fn board(&mut self, transport: UnitId) {
        self.miniature.berth = Berth::Aboard(transport);
        self.miniature.figurines.iter_mut().enumerate().for_each(|(seat, figurine)| figurine.seat = seat);
    }
}

/// Numbers a list's recruits after a cast, puts them on a side, and renames any whose name is taken.
pub fn enlist<'a>(recruits: impl Iterator<Item = &'a Recruit>, side: Side, cast: &[Miniature]) -> Vec<Recruit> {
    let mut names: Vec<Id> = cast.iter().map(|miniature| Id::new(&miniature.name)).collect();
    let enlisted = recruits.cloned().map(|mut recruit| {
        recruit.renumber(cast.len());
        recruit.miniature.side = side;
        recruit.miniature.name = unused_name(&recruit.miniature.name, &names);
        names.push(Id::new(&recruit.miniature.name));
        recruit
    });
    enlisted.collect()
}

/// "Anvil", or else "Anvil2" and so on: still one word, for typing.
pub fn unused_name(name: &str, taken: &[Id]) -> String {
    let others = (2..).map(|number| format!("{name}{number}"));
    std::iter::once(name.to_owned()).chain(others).find(|name| !taken.contains(&Id::new(name))).unwrap_or_default()
}
