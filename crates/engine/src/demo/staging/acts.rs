//! The scenes in which each word of a rule could show, the likeliest first.

use super::actors::{Actor, armed_with, extra, spotter, troupe};
use super::scene::Scene;
use crate::RulesetId;
use crate::board::Ground;
use crate::environment::{Equipment, Filter, GroundRule, Hazard, Placement, Rule, Shape, Step, Tag, When};
use crate::geometry::Point;

/// Seeds for a scene that turns on a few dice, and for one that turns on a rare roll.
pub(super) const SOME: u64 = 12;
const MANY: u64 = 150;

pub(super) struct Acts<'a> {
    pub rule: &'a Rule,
    pub game: RulesetId,
}

impl Acts<'_> {
    /// A list of scenes for each thing that the rule does.
    pub fn all(&self) -> Vec<Vec<Scene>> {
        let (rule, late) = (self.rule, self.rule.from_round.unwrap_or(1).saturating_sub(1));
        let mut acts: Vec<Vec<Scene>> = rule.modifiers.iter().map(|modifier| self.modified(modifier)).collect();
        acts.extend(rule.ground.iter().map(|ground| self.crossing(ground)));
        let exposed = rule.exposure.iter().flat_map(|exposure| &exposure.effects).chain(&rule.aloft);
        acts.extend(exposed.map(|effect| self.each(|actor| self.resting(actor, &effect.who))));
        acts.extend(rule.bars.iter().map(|who| self.lined_up(who)));
        acts.extend(rule.disables.iter().map(|equipment| self.disabled(*equipment)));
        acts.extend(rule.mines_hold_on.map(|_| vec![self.minefield()]));
        acts.extend(rule.hazard.iter().filter(|hazard| hazard.impassable).map(|_| vec![self.approach()]));
        let mut acts: Vec<Vec<Scene>> =
            acts.into_iter().map(|scenes| scenes.into_iter().map(|scene| scene.after_rounds(late)).collect()).collect();
        acts.splice(..0, rule.hazard.iter().flat_map(|hazard| self.struck(hazard)));
        acts
    }

    /// For a rule that shows in no scene.
    pub fn stroll(&self) -> Scene {
        self.travel(&extra(self.game, "Walker"), &[], "Move")
    }

    pub fn each(&self, scene: impl Fn(&Actor) -> Scene) -> Vec<Scene> {
        troupe(self.game).iter().map(scene).collect()
    }

    /// Where the rule's first marker is, if that is fixed.
    fn spot(&self) -> Option<Point> {
        match &self.rule.hazard.as_ref()?.place {
            Placement::At(places) => places.first().copied(),
            _ => None,
        }
    }

    /// A table with that much room to the west and to the east of its subject, and the subject's place.
    pub fn table(&self, west: f64, east: f64, who: &[Filter]) -> (Scene, Point) {
        let inside = who.contains(&Filter::Is(Tag::Inside));
        let at = self.spot().filter(|_| inside).unwrap_or(Point::new(west, 6.0));
        let scene = Scene::new(at.x + east, at.y + 6.0);
        (if inside && self.spot().is_none() { scene.by_chance(MANY) } else { scene }, at)
    }

    /// Someone must be on the other side.
    pub fn watched(&self, scene: Scene) -> Scene {
        let corner = Point::new(scene.size().x - 1.5, 1.5);
        scene.east(&extra(self.game, "Picket"), corner)
    }

    pub fn fire(&self, by: &Actor, at: &Actor) -> String {
        let verb = if self.game == RulesetId::Dropzone { "Shoot" } else { "Engage" };
        format!("Aim({:?}, {verb}, {:?})", by.name, at.name)
    }

    pub fn travel(&self, actor: &Actor, who: &[Filter], verb: &str) -> Scene {
        let (scene, at) = self.table(4.0, actor.runway, who);
        let step = format!("Go({:?}, {verb}, ({}, {}))", actor.name, scene.size().x - 1.5, at.y);
        self.watched(scene).west(actor, at).then(step).about(actor, at, who)
    }

    /// `who` is asked of the target if the rule is about being shot at, and else of the gunner.
    pub fn shot(&self, gunner: &Actor, target: &Actor, range: f64, who: &[Filter], at_subject: bool) -> Scene {
        let apart = range + gunner.rim + target.rim;
        let (scene, at) =
            if at_subject { self.table(apart + 3.0, 4.0, who) } else { self.table(3.0, apart + 4.0, who) };
        let from = at - Point::new(if at_subject { apart } else { 0.0 }, 0.0);
        let scene = scene.west(gunner, from).east(target, from + Point::new(apart, 0.0));
        scene.then(self.fire(gunner, target)).about(if at_subject { target } else { gunner }, at, who)
    }

    fn crossing(&self, ground: &GroundRule) -> Vec<Scene> {
        let tile = match ground.kind {
            Ground::Empty => '~',
            Ground::Lava => '!',
            Ground::Unstable => '%',
            Ground::Road => '=',
            Ground::Rough => ':',
            Ground::Open => '.',
        };
        // Across it, and then on to it. A squad has less far to go.
        let (start, width) = if self.game == RulesetId::Dropzone { (6.8, 2.0) } else { (4.0, 4.0) };
        let walk = |actor: &Actor, who: &[Filter], end: f64| {
            let at = Point::new(start, 6.0);
            let scene = self.watched(Scene::new(18.0, 12.0)).strip(tile, 8.0, 8.0 + width).west(actor, at);
            scene.then(format!("Go({:?}, Move, ({end}, 6))", actor.name)).about(actor, at, who).by_chance(SOME)
        };
        let effects = ground.crossing.iter().map(|effect| (effect, 14.0));
        let effects = effects.chain(ground.ending.iter().map(|effect| (effect, 8.0 + width / 2.0)));
        effects.flat_map(|(effect, end)| self.each(|actor| walk(actor, &effect.who, end))).collect()
    }

    fn resting(&self, actor: &Actor, who: &[Filter]) -> Scene {
        let (scene, at) = self.table(6.0, 8.0, who);
        let step = format!("Do({:?}, Done)", actor.name);
        self.watched(scene).west(actor, at).then(step).about(actor, at, who).by_chance(MANY)
    }

    /// Each side needs a unit that is not barred.
    fn lined_up(&self, who: &[Filter]) -> Vec<Scene> {
        let (at, company) = (Point::new(9.0, 7.0), troupe(self.game));
        let beside = |other: &Actor| {
            let scene = Scene::new(20.0, 14.0).west(&other.clone().called("Escort"), Point::new(3.5, 7.0));
            let scene = scene.east(&other.clone().called("Picket"), Point::new(16.5, 7.0));
            self.each(|actor| scene.clone().west(actor, at).about(actor, at, who))
        };
        company.iter().filter(|other| !other.is_carried()).flat_map(beside).collect()
    }

    fn disabled(&self, equipment: Equipment) -> Vec<Scene> {
        let (gunner, target) = (armed_with("missiles"), extra(self.game, "Target"));
        let (from, at) = (Point::new(3.0, 8.0), Point::new(15.0, 8.0));
        let duel = Scene::new(18.0, 12.0).west(&gunner, from).east(&target, at);
        match equipment {
            Equipment::JumpJets => self.each(|actor| self.travel(actor, &[], "Jump")),
            Equipment::LockOn => {
                vec![duel.then(r#"Aim("Gunner", LockOn, "Target")"#).then(self.fire(&gunner, &target))]
            }
            Equipment::Designators | Equipment::Smart => {
                let scene =
                    duel.piece("Building", from.lerp(at, 0.4), "kind: Blocking, shape: Oblong(2, 6), height: 4");
                let scene = scene.west(&spotter(), Point::new(11.0, 2.0)).then(r#"Mark("Spotter", Designating)"#);
                vec![scene.then(self.fire(&gunner, &target))]
            }
        }
    }

    fn minefield(&self) -> Scene {
        let scene = self.watched(Scene::new(16.0, 12.0)).west(&extra(self.game, "Sapper"), Point::new(4.0, 6.0));
        scene.then(r#"Mine("Sapper", (7, 6))"#).then("EndRound").by_chance(SOME)
    }

    /// Straight at a marker that may not be entered.
    fn approach(&self) -> Scene {
        let (goal, actor) = (self.spot().unwrap_or(Point::new(12.0, 9.0)), extra(self.game, "Walker"));
        let radius = self.rule.hazard.as_ref().map_or(0.0, |hazard| match hazard.shape {
            Shape::Circle { radius } => radius.0,
            _ => 0.0,
        });
        let scene = self.watched(Scene::new(goal.x + 12.0, goal.y + 9.0));
        let step = format!("Go(\"Walker\", Move, ({}, {}))", goal.x, goal.y);
        scene.west(&actor, goal - Point::new(radius + 3.0, 0.0)).then(step).by_chance(MANY)
    }

    /// Units wait about the middle of the table, or by the first marker, for as few rounds as will do.
    fn struck(&self, hazard: &Hazard) -> Vec<Vec<Scene>> {
        let acts = |steps: &[Step]| steps.iter().any(|step| step.strikes() || matches!(step, Step::Become(_)));
        let soonest = hazard.schedule.iter().filter(|phase| acts(&phase.steps)).map(|phase| {
            let round = phase.rounds.iter().copied().min().max(self.rule.from_round).unwrap_or(1);
            round.saturating_sub((phase.when != When::EndOfRound).into())
        });
        let Some(soonest) = soonest.min() else { return Vec::new() };
        // What scatters from the centre needs more room to land on the table.
        let half =
            if matches!(hazard.place, Placement::FromCentre(_)) { Point::new(12.0, 9.0) } else { Point::new(9.0, 7.0) };
        let (middle, nobody) = (self.spot().unwrap_or(half), Vec::new());
        let crowd = |actor: &Actor, who: &[Filter], rounds: u8| {
            let (at, others) = (middle + Point::new(1.0, 0.0), troupe(self.game));
            let other = |index: usize| others[index + usize::from(others[index].name == actor.name)].clone();
            let neighbour = other(if self.game == RulesetId::Dropzone { 0 } else { 3 });
            let mut scene = Scene::new(middle.x + half.x, middle.y + half.y).west(actor, at);
            scene = scene.east(&neighbour, middle + Point::new(6.5, -1.5));
            scene = scene.west(&extra(self.game, "Picket"), Point::new((middle.x - 5.5).max(1.5), middle.y + 2.5));
            if self.game == RulesetId::Dropzone && !hazard.buildings.is_empty() {
                scene = scene.piece("Building", middle - Point::new(4.0, 4.0), "shape: Oblong(3, 3), height: 3");
            }
            scene.after_rounds(rounds).about(actor, at, who).by_chance(MANY)
        };
        let filters = hazard.effects.iter().map(|effect| &effect.who);
        let filters: Vec<_> = filters.chain(hazard.effects.is_empty().then_some(&nobody)).collect();
        let waiting = |rounds| filters.iter().flat_map(|who| self.each(|actor| crowd(actor, who, rounds))).collect();
        (soonest..soonest.saturating_add(4)).map(waiting).collect()
    }
}
