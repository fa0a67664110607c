//! Setting a Dropzone Commander attack up.

use super::duel::{ATTACKER, Duel, TARGET, TARGET_AT, WALL};
use super::situation::{Cover, Situation};
use crate::failure::Failure;
use farside_engine::dropzone::{Catalog, Recruit, Special, Trait};
use farside_engine::files::{Options, Problem, firing_range};
use farside_engine::game::{Aim, Attack, BySide, Recruits, Ruling, Side, Status, Verb};
use farside_engine::geometry::{Bearing, Point};

const USUAL_RANGE: f64 = 4.0;
/// Of the target's height, the wall that it is hull down behind.
const HULL_DOWN: f64 = 0.7;
const BUILDING: f64 = 7.0;

impl Situation {
    pub fn stage_dropzone(
        &self,
        mut attacker: Recruit,
        target: Recruit,
        catalog: &Catalog,
        options: &Options,
    ) -> Result<Duel, Failure> {
        let (range, touching) =
            (self.range.unwrap_or(USUAL_RANGE), attacker.miniature.radius.0 + target.miniature.radius.0);
        let least = touching + if self.cover == Cover::Blocked { 2.0 * WALL } else { 0.0 };
        if range < least && self.range.is_some() {
            return Err(Failure::Call(format!(
                "--range is between centres, and must be {least} or more for these two"
            )));
        } else if self.landed && (!target.profile.is_aircraft() || target.profile.fast().is_some()) {
            return Err(Problem::new("--landed", "the target is not an aircraft that can land").into());
        } else if self.zone.is_some() && target.profile.body().is_none() {
            return Err(Problem::new("--zone", "only a behemoth has zones").into());
        } else if self.close_quarters && !(attacker.profile.is_infantry() && target.profile.is_infantry()) {
            return Err(Problem::new("--close-quarters", "only infantry fight in buildings").into());
        }
        // A beast takes no orders in a game, but its dice are the same.
        attacker.profile.specials.retain(|special| !matches!(special, Special::Fauna(_) | Special::Tame));
        let weapons = attacker.profile.weapons.iter().enumerate();
        let usable = weapons.filter(|(_, weapon)| weapon.is(Trait::CloseQuarters) == self.close_quarters);
        let split = self.held(Verb::Shoot, usable.map(|(index, weapon)| (index, &weapon.id)).collect())?;

        let range_table = firing_range(BySide::both(&[]), catalog, &self.shelter(&target), options)?;
        let mut duel = Duel::on(range_table, Verb::Shoot, self);
        let stand =
            TARGET_AT + Point::new(0.0, if self.close_quarters { BUILDING / 2.0 - WALL } else { range.max(least) });
        duel.add(Side::Second, Recruits::Dropzone(vec![target]), TARGET_AT)?;
        duel.add(Side::First, Recruits::Dropzone(vec![attacker]), stand)?;
        if !self.close_quarters {
            duel.surround(TARGET_AT, stand);
        }
        duel.give("the attacker", Ruling::Face { unit: ATTACKER, facing: Bearing::default() })?;
        duel.give("--landed", Ruling::Mark { unit: TARGET, status: Status::Landed, on: self.landed })?;
        duel.weather(self)?;
        duel.action.aim = Aim::Target(Attack { split, zone: self.zone, ..Attack::on(TARGET) });
        Ok(duel)
    }

    fn shelter(&self, Recruit { miniature, .. }: &Recruit) -> String {
        let Point { x, y } = TARGET_AT;
        match self.cover {
            _ if self.close_quarters => {
                format!("(look: Building, at: ({x}, {y}), shape: Oblong({BUILDING}, {BUILDING}), height: 4)")
            }
            Cover::Open => String::new(),
            Cover::Covered => format!("(look: Boulders, at: ({x}, {y}), shape: Round(12), height: 0.1)"),
            Cover::Blocked => {
                let (y, height) = (y + miniature.radius.0 + WALL, HULL_DOWN * miniature.height.0);
                format!("(look: Hulk, at: ({x}, {y}), shape: Oblong(30, {WALL}), height: {height})")
            }
        }
    }
}
