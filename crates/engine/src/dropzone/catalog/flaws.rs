//! The limits within which a stat line can be played, wherever it was read from.

use crate::dropzone::army::COMMANDER_POINTS;
use crate::dropzone::{Body, Crippling, Kind, Load, Profile, Special, Trait, Weapon};
use crate::game::Part;
use crate::id::{Id, misnamed};
use crate::lists::unless;
use std::ops::RangeInclusive;

const MOST_WEAPONS: usize = 12;
const MOST_RULES: usize = 12;
const MOST_THRESHOLDS: usize = 8;
const FASTEST: f64 = 60.0;

fn within<T: PartialOrd + std::fmt::Display>(what: &str, value: T, range: RangeInclusive<T>) -> Option<String> {
    (!range.contains(&value)).then(|| format!("{what} is from {} to {}, not {value}", range.start(), range.end()))
}

impl Profile {
    pub fn is_sound(&self) -> bool {
        self.own_flaws().is_empty() && self.weapons.iter().all(|weapon| weapon.flaws().is_empty())
    }

    /// Apart from those of each weapon.
    pub(super) fn own_flaws(&self) -> Vec<String> {
        let longest_list = self.specials.len().max(self.capacity.len());
        let mut flaws = vec![
            within("Move", self.speed.0, 0.0..=FASTEST),
            within("Armour", self.armour, 1..=20),
            within("evasion", self.countermeasures.evasion, 0..=6),
            self.countermeasures.passive.and_then(|save| within("a passive save", save, 2..=6)),
            within("the number of weapons", self.weapons.len(), 0..=MOST_WEAPONS),
            within("the number of special rules or of capacities", longest_list, 0..=MOST_RULES),
            within("a Command Value", self.command.into(), 0..=COMMANDER_POINTS.len()),
            unless(!self.harness || self.body().is_some(), "only a behemoth has a drop-harness"),
            unless(!self.is_infantry() || !self.is_transport(), "infantry cannot have a capacity"),
            unless(
                self.size.is_none() || (self.body().is_none() && self.fast().is_none() && self.lair().is_none()),
                "behemoths, Fast aircraft and fauna cannot be carried, so they have no size",
            ),
        ];
        let loads = self.size.iter().chain(&self.capacity);
        flaws.extend(loads.map(|Load(_, amount)| within("a size or a capacity", *amount, 1..=60)));
        flaws.extend(self.specials.iter().map(|special| self.special_flaw(*special)));
        match &self.kind {
            Kind::Infantry { fortitude } => flaws.push(within("Fortitude", *fortitude, 1..=6)),
            Kind::Behemoth(body) => flaws.extend(self.body_flaws(body)),
            _ => {}
        }
        flaws.into_iter().flatten().collect()
    }

    fn special_flaw(&self, special: Special) -> Option<String> {
        match special {
            Special::Fast(_) if self.kind != Kind::Aircraft => Some("only an Aircraft has a least Move".into()),
            Special::Fast(least) => within("the least Move", least.0, 0.0..=self.speed.0),
            Special::Hop(_) if !self.is_vehicle() => Some("only a vehicle can Hop".into()),
            Special::Hop(far) => within("Hop", far.0, 1.0..=FASTEST),
            Special::Dodge(save) => within("Dodge", save, 2..=6),
            Special::Infiltrate(far) => within("Infiltrate", far.0, 1.0..=FASTEST),
            Special::RapidInsertion(far) => within("Rapid Insertion", far.0, 0.0..=FASTEST),
            Special::Tame => unless(self.lair().is_some(), "only fauna can be Tame"),
            Special::Resilient | Special::Large | Special::Wide | Special::Scout | Special::Fauna(_) => None,
        }
    }

    fn body_flaws(&self, body: &Body) -> Vec<Option<String>> {
        let mut flaws = vec![within("Spread", body.spread.0, 1.0..=6.0)];
        for zone in Part::ALL.map(|part| body.zone(part)) {
            flaws.push(within("the number of a zone's thresholds", zone.dp.len(), 1..=MOST_THRESHOLDS));
            flaws.push(within("a zone's DP", zone.full(), 0..=60));
            flaws.push(unless(!zone.dp.contains(&0), "each threshold has at least 1 DP"));
            flaws.push(within("the number of a zone's crippling effects", zone.crippled.len(), 0..=MOST_RULES));
            flaws.extend(zone.crippled.iter().map(|effect| match effect {
                Crippling::Armour(lost) => within("the Armour lost", *lost, 1..=10),
                Crippling::Move(lost) => within("the Move lost", lost.0, 0.0..=FASTEST),
                Crippling::Weapon => None,
                Crippling::Lose(id) => self.missing_weapon(id),
            }));
        }
        flaws
    }

    fn missing_weapon(&self, id: &Id) -> Option<String> {
        let ids = || self.weapons.iter().map(|weapon| weapon.id.as_str());
        let hint = crate::id::suggestion(id.as_str(), ids());
        unless(ids().any(|own| own == id.as_str()), &format!("it has no weapon `{id}` to lose{hint}"))
    }
}

impl Weapon {
    pub(super) fn flaws(&self) -> Vec<String> {
        let own = [
            misnamed(&self.name).or_else(|| misnamed(self.id.as_str())),
            within("the number of shots", self.shots, 1..=20),
            self.accuracy.and_then(|need| within("accuracy", need, 1..=6)),
            within("Energy", self.energy, 1..=20),
            within("the number of special rules or of arcs", self.traits.len().max(self.arcs.len()), 0..=MOST_RULES),
        ];
        let of_traits = self.traits.iter().map(|rule| match *rule {
            Trait::Devastator(damage, _) => within("Devastator", damage, 1..=10),
            Trait::Focus(energy) => within("Focus", energy, 1..=10),
            Trait::AntiAir(cut) => within("AA", cut, 0..=6),
            Trait::Reduced(shots) => within("Reduced", shots, 1..=10),
            Trait::Destroyer(need) => within("Destroyer", need, 2..=6),
            Trait::Strafe(times) => within("Strafe", times, 1..=6),
            Trait::Limited(uses) => within("Limited", uses, 1..=20),
            _ => None,
        });
        own.into_iter().chain(of_traits).flatten().collect()
    }
}
