//! The scenes in which a change to each quantity could show.

use super::actors::{Actor, armed_with, extra, gunners, squad, troupe};
use super::acts::{Acts, SOME};
use super::scene::Scene;
use crate::environment::{Change, Filter, Modifier, Quantity, Tag, WeaponFilter};
use crate::geometry::Point;

/// Just inside and just outside the ranges that weapons have.
const RANGES: [f64; 10] = [12.5, 11.5, 6.5, 5.5, 18.5, 17.5, 24.5, 23.5, 36.5, 35.5];

impl Acts<'_> {
    pub fn modified(&self, modifier: &Modifier) -> Vec<Scene> {
        use Quantity::*;
        let (who, game) = (&modifier.who[..], self.game);
        let limit = match (modifier.quantity, modifier.change) {
            (Range | ClearSight, Change::AtMost(most) | Change::Set(most) | Change::IfUnlimited(most)) => Some(most.0),
            _ => modifier.beyond.map(|beyond| beyond.0),
        };
        let ranges = match limit {
            Some(limit) => vec![(limit + 2.0).max(6.0)],
            None if modifier.quantity == Range => RANGES.into(),
            None => vec![5.0],
        };
        let mut shooters = gunners(game, &modifier.weapons, modifier.quantity == Smash);
        if modifier.weapons.is_empty() {
            let place = if who.iter().any(|filter| matches!(filter, Filter::Is(_))) { 1 } else { shooters.len() };
            shooters.splice(place..place, troupe(game));
        }
        let firing = |ranges: &[f64]| -> Vec<Scene> {
            let pairs = shooters.iter().flat_map(|gunner| ranges.iter().map(move |range| (gunner, *range)));
            pairs.map(|(gunner, range)| self.shot(gunner, &extra(game, "Target"), range, who, false)).collect()
        };
        let fired_on = |dress: &dyn Fn(Scene) -> Scene| -> Vec<Scene> {
            let shots = |gunner: &Actor| {
                self.each(|target| self.shot(gunner, &target.clone().called("Target"), ranges[0], who, true))
            };
            gunners(game, &modifier.weapons, false).iter().flat_map(shots).map(dress).collect()
        };
        match modifier.quantity {
            _ if modifier.weapons == [WeaponFilter::CloseQuarters] => vec![self.close_quarters()],
            Move | Flight => self.each(|actor| self.travel(actor, who, "Move")),
            RoadBonus => self.each(|actor| self.travel(actor, who, "Move").paved('=')),
            Jump | JumpWithoutJets => self.each(|actor| self.travel(actor, who, "Jump")),
            Range | Damage | Accuracy | Energy => firing(&ranges),
            Defence | ClearSight | DiceAgainst | Evasion | Armour => fired_on(&|scene| scene),
            PassiveSave => fired_on(&|scene| scene.by_chance(SOME)),
            Foliage => fired_on(&|scene| {
                let hedge = Point::new(scene.size().x - 6.5, 6.0);
                scene.piece("Boulders", hedge, "shape: Oblong(2, 6), height: 1")
            }),
            Smash => shooters.iter().map(|gunner| self.smash(gunner, who)).collect(),
            Blast => self.each(|actor| self.blast(actor, who)),
            RedlineDamageIgnored => self.each(|actor| self.overdrive(actor, who)),
            Search => self.each(|actor| self.search(actor, who)),
            Blaze => shooters.iter().map(|gunner| self.demolition(gunner, "Shack", 20, 4.5)).collect(),
            CollapseReach => [1.0, 2.5, 4.0].map(|gap| self.collapse(gap)).into(),
            HarnessDice => vec![self.harness()],
        }
    }

    fn smash(&self, striker: &Actor, who: &[Filter]) -> Scene {
        let ((scene, at), target) = (self.table(5.0, 9.0, who), extra(self.game, "Target"));
        let scene = scene.west(striker, at).east(&target, at + Point::new(striker.rim + target.rim, 0.0));
        scene.then(format!("Aim({:?}, Smash, \"Target\")", striker.name)).about(striker, at, who)
    }

    fn blast(&self, bystander: &Actor, who: &[Filter]) -> Scene {
        let (gunner, target) = (armed_with("rocket-pack"), extra(self.game, "Target"));
        let (scene, at) = self.table(12.0, 5.0, who);
        let scene = scene.west(&gunner, at - Point::new(9.0, 3.5)).east(&target, at - Point::new(0.0, 3.5));
        scene.east(bystander, at).then(self.fire(&gunner, &target)).about(bystander, at, who)
    }

    fn overdrive(&self, actor: &Actor, who: &[Filter]) -> Scene {
        let (scene, at) = self.table(5.0, 11.0, who);
        let scene = self.watched(scene).east(&extra(self.game, "Sentry"), at + Point::new(9.5, 3.0)).west(actor, at);
        let steps = ["Done", "Overdrive"].map(|verb| format!("Do({:?}, {verb})", actor.name));
        // Its first activation is what afflicts it.
        let who: Vec<Filter> = who.iter().copied().filter(|filter| *filter != Filter::Is(Tag::Afflicted)).collect();
        steps.into_iter().fold(scene, Scene::then).about(actor, at, &who)
    }

    fn search(&self, actor: &Actor, who: &[Filter]) -> Scene {
        let (scene, at) = (Scene::new(16.0, 14.0), Point::new(6.0, 7.0));
        let scene = scene.field(r#"mission: "targets-of-opportunity""#);
        let scene = scene.field(r#"objectives: [(name: "the cache", at: (8, 7))]"#).after_rounds(2).by_chance(SOME);
        self.watched(scene).west(actor, at).then(format!("Do({:?}, Search)", actor.name)).about(actor, at, who)
    }

    fn demolition(&self, gunner: &Actor, look: &str, dp: u8, range: f64) -> Scene {
        let (from, at) = (Point::new(4.0, 6.0), Point::new(4.0 + range + 2.0, 6.0));
        let scene = Scene::new(at.x + 9.0, 12.0).piece(look, at, &format!("shape: Oblong(4, 4), height: 3, dp: {dp}"));
        let step = format!("Spot({:?}, Demolish, ({}, {}))", gunner.name, at.x, at.y);
        self.watched(scene).west(gunner, from).then(step).by_chance(4)
    }

    fn collapse(&self, gap: f64) -> Scene {
        let scene = self.demolition(&squad("Colossus", "colossus"), "Building", 10, 8.0);
        scene.east(&squad("Rifle Squad", "riflemen"), Point::new(16.5 + gap, 7.0)).by_chance(SOME)
    }

    fn close_quarters(&self) -> Scene {
        let (ours, theirs, at) = (squad("Rifle Squad", "riflemen"), squad("Target", "acolytes"), Point::new(7.0, 6.0));
        let scene = Scene::new(14.0, 12.0).piece("Building", at, "shape: Oblong(6, 6), height: 2");
        let scene = scene.west(&ours, at - Point::new(2.4, 0.0)).east(&theirs, at + Point::new(2.4, 0.0));
        scene.then(self.fire(&ours, &theirs)).by_chance(SOME)
    }

    fn harness(&self) -> Scene {
        let caller = squad("Rifle Squad", "riflemen");
        let scene = Scene::new(24.0, 18.0).west(&caller, Point::new(6.0, 9.0));
        let scene = scene.piece("Boulders", Point::new(11.5, 9.0), "shape: Round(4), height: 1");
        let step = format!("Spot({:?}, Harness, (11.5, 9))", caller.name);
        self.watched(scene)
            .waiting(r#"(name: "Tripod", unit: "tripod", harness: true)"#)
            .then(step)
            .after_rounds(1)
            .by_chance(SOME)
    }
}
