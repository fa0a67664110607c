//! A unit's stat card, as a player types it.

use super::{UnitEntry, notation};
use crate::dropzone::{Body, Kind, Profile, Special, Trait, Weapon};
use crate::game::{Chassis, Family};
use crate::geometry::Inches;
use crate::id::{Id, misnamed};
use crate::lists::{Listed, misshapen_base, unless};
use serde::Deserialize;
use std::fmt;

const MOST_POINTS: u16 = 800;
const MOST_DP: u8 = 60;

/// Which of a battlegroup's slots a squad fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Category {
    Command,
    Troops,
    Standard,
    Heavy,
    Support,
    Scout,
    Exotic,
    Behemoth,
    Fauna,
    /// It fills none.
    Auxiliary,
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "Unit", deny_unknown_fields)]
pub struct StatCard {
    pub id: Id,
    pub name: String,
    /// With none, any army may take it.
    #[serde(default)]
    pub army: Option<String>,
    pub category: Category,
    /// For one model.
    pub points: u16,
    pub squad: String,
    #[serde(rename = "move")]
    pub speed: String,
    #[serde(default)]
    pub cm: String,
    pub armour: u8,
    #[serde(default)]
    dp: Option<u8>,
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(default)]
    pub special: String,
    #[serde(default)]
    pub size: String,
    #[serde(default)]
    pub capacity: String,
    #[serde(default)]
    body: Option<Body>,
    #[serde(default)]
    pub weapons: Vec<WeaponCard>,
    #[serde(default)]
    chassis: Option<Chassis>,
    #[serde(default)]
    base: Option<Inches>,
    #[serde(default)]
    height: Option<Inches>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "Weapon", deny_unknown_fields)]
pub struct WeaponCard {
    pub name: String,
    pub stats: String,
    #[serde(default)]
    family: Option<Family>,
}

/// The words at fault, if it is not the card as a whole, and the cause.
type Slip = (Option<String>, String);

#[derive(Default)]
struct Slips(Vec<Slip>);

impl Slips {
    fn read<T>(&mut self, text: &str, read: impl FnOnce(&str) -> Result<T, String>) -> Option<T> {
        read(text).map_err(|cause| self.0.push((Some(text.into()), cause))).ok()
    }

    fn note(&mut self, causes: impl IntoIterator<Item = Option<String>>) {
        self.0.extend(causes.into_iter().flatten().map(|cause| (None, cause)));
    }
}

impl Listed for StatCard {
    fn id(&self) -> &Id {
        &self.id
    }

    fn name(&self) -> &str {
        &self.name
    }
}

impl StatCard {
    pub(super) fn read(self) -> Result<UnitEntry, Vec<Slip>> {
        let mut slips = Slips::default();
        slips.note([self.id.as_str(), &self.name].into_iter().chain(self.army.as_deref()).map(misnamed));
        slips.note([unless(self.points <= MOST_POINTS, &format!("a model costs at most {MOST_POINTS} points"))]);
        let squad_sizes = slips.read(&self.squad, notation::squad_sizes).unwrap_or_default();
        let Some(profile) = self.profile(&mut slips) else { return Err(slips.0) };
        slips.note(profile.own_flaws().into_iter().map(Some));

        let dp = profile.body().map(Body::dp).or(self.dp).unwrap_or(0);
        let (chassis, base, height) = stock_model(&profile);
        let (base, height) = (self.base.unwrap_or(base), self.height.unwrap_or(height));
        let is_behemoth = profile.body().is_some();
        slips.note([
            unless(is_behemoth || (1..=MOST_DP).contains(&dp), &format!("it needs `dp`, from 1 to {MOST_DP}")),
            unless(
                !is_behemoth || self.dp.is_none(),
                "a behemoth's DP are in the zones of its `body`, so it has no `dp`",
            ),
            unless(!is_behemoth || squad_sizes.iter().all(|size| *size == 1), "a behemoth is a squad of 1"),
            unless(
                is_behemoth == (self.category == Category::Behemoth),
                "the type and the category Behemoth go together",
            ),
            unless(
                profile.lair().is_some() == (self.category == Category::Fauna),
                "the special rule and the category Fauna go together",
            ),
            unless(self.chassis != Some(Chassis::Unseen), "its `chassis` must be one that can be seen"),
            misshapen_base(base, height),
        ]);
        if !slips.0.is_empty() {
            return Err(slips.0);
        }
        Ok(UnitEntry { chassis: self.chassis.unwrap_or(chassis), card: self, profile, squad_sizes, dp, base, height })
    }

    fn profile(&self, slips: &mut Slips) -> Option<Profile> {
        let speeds = slips.read(&self.speed, notation::speeds);
        let countermeasures = slips.read(&self.cm, notation::countermeasures);
        let kind = slips.read(&self.kind, |text| notation::kind(text, self.body.clone()));
        let specials = slips.read(&self.special, notation::specials);
        let size = slips.read(&self.size, |text| match notation::loads(text)? {
            loads if loads.len() > 1 => Err("a unit has one size".into()),
            mut loads => Ok(loads.pop()),
        });
        let capacity = slips.read(&self.capacity, notation::loads);
        let weapons: Vec<_> = self.weapons.iter().map(|weapon| slips.read(&weapon.stats, |_| weapon.read())).collect();
        let (least, speed) = speeds?;
        Some(Profile {
            kind: kind?,
            speed,
            armour: self.armour,
            countermeasures: countermeasures?,
            weapons: weapons.into_iter().collect::<Option<_>>()?,
            specials: least.map(Special::Fast).into_iter().chain(specials?).collect(),
            size: size?,
            capacity: capacity?,
            command: 0,
            headquarters: false,
            harness: false,
        })
    }
}

impl WeaponCard {
    fn read(&self) -> Result<Weapon, String> {
        let mut weapon =
            notation::weapon(&self.name, &self.stats).map_err(|cause| format!("{}: {cause}", self.name))?;
        let telling = [
            (Trait::Flame, Family::Flame),
            (Trait::Indirect, Family::Artillery),
            (Trait::CloseQuarters, Family::Blade),
        ];
        let guess = telling.into_iter().find(|(sign, _)| weapon.is(*sign)).map(|(_, family)| family);
        weapon.family = self.family.or(guess).unwrap_or(weapon.family);
        match weapon.flaws() {
            flaws if flaws.is_empty() => Ok(weapon),
            flaws => Err(format!("{}: {}", self.name, flaws.join("; "))),
        }
    }
}

/// The chassis, base and height of a unit whose card leaves them out.
fn stock_model(profile: &Profile) -> (Chassis, Inches, Inches) {
    let (chassis, base, height) = match &profile.kind {
        Kind::Infantry { .. } => (Chassis::Riflemen, 1.3, 0.7),
        Kind::Tank if profile.is_transport() => (Chassis::Halftrack, 1.7, 0.9),
        Kind::Tank => (Chassis::BattleTank, 1.7, 0.9),
        Kind::Skimmer if profile.is_transport() => (Chassis::Barge, 1.7, 0.9),
        Kind::Skimmer => (Chassis::Skimmer, 1.7, 0.9),
        Kind::Walker => (Chassis::Strider, 1.6, 1.8),
        Kind::Aircraft if profile.fast().is_some() => (Chassis::Interceptor, 1.8, 0.8),
        Kind::Aircraft if profile.is_transport() => (Chassis::Skycrane, 2.6, 1.0),
        Kind::Aircraft => (Chassis::Gunship, 1.8, 0.8),
        Kind::SmallAircraft => (Chassis::Swarm, 1.3, 0.7),
        Kind::Behemoth(body) => (Chassis::Colossus, 2.0 * body.spread.0, 5.0),
    };
    (chassis, Inches(base), Inches(height))
}
