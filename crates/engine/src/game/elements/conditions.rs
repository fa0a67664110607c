//! How the rules in force bear on one unit, in any game.

use crate::environment::{
    Celsius, Contact, Effect, Equipment, Filter, GroundRule, Harm, Marker, Modifier, Occasion, Prospect, Quantity,
    Rule, Swath, Tag, WeaponFilter, adjust,
};
use crate::figure::Figure;
use crate::game::{Lasting, Refusal, Status, Table, UnitId};
use crate::geometry::{Circle, Edge, Point};
use crate::{RulesetId, id::Id};

/// Between the hot bands and the cold ones.
const MILD: f64 = 20.0;

impl Table {
    pub fn markers_of<'a>(&'a self, rule: &'a Id) -> impl Iterator<Item = &'a Marker> {
        self.markers.iter().filter(move |marker| marker.rule == *rule)
    }

    pub(crate) fn edge_of(&self, rule: &Id) -> Option<Edge> {
        self.edges.iter().find(|(id, _)| id == rule).map(|(_, edge)| *edge)
    }

    /// What a marker covers where it stands. A scar covers nothing.
    pub fn swath(&self, marker: &Marker) -> Option<Swath> {
        Some(self.stage.hazard(&marker.rule).filter(|_| !marker.scar)?.swath(marker, self.board()))
    }

    /// The rules that hold in this round.
    pub fn active_rules(&self) -> impl Iterator<Item = &Rule> {
        self.stage.rules.iter().filter(|rule| rule.holds_in(self.round))
    }

    /// Whether the rules in force let some equipment be used.
    pub fn allows(&self, equipment: Equipment) -> Result<(), Refusal> {
        let disabling =
            self.stage.rules.iter().position(|rule| rule.disables.contains(&equipment) && rule.holds_in(self.round));
        disabling.map_or(Ok(()), |rule| Err(Refusal::Disabled(equipment, rule)))
    }

    /// Whether a unit has something that lasts. For `Lasting::Rule`, `rule` says which.
    pub fn is_afflicted(&self, unit: UnitId, lasting: Lasting, rule: Option<&Id>) -> bool {
        self.afflictions
            .iter()
            .any(|held| held.unit == unit && held.lasting == lasting && rule.is_none_or(|rule| held.rule == *rule))
    }

    /// Whether one model matches some of a rule's filters, as it is now.
    pub fn model_matches(&self, unit: UnitId, model: usize, rule: &Rule, who: &[Filter]) -> bool {
        let (piece, base) = (self.piece(unit), || self.base(unit, model));
        Filter::all_match(who, |tag| match tag {
            Tag::Unarmored => {
                let (miniature, now) = (self.miniature(unit), piece.models[model].health);
                match self.stage.ruleset {
                    RulesetId::SteelRift => now.armor == 0,
                    RulesetId::Dropzone => {
                        miniature.tags.contains(&Tag::LightlyArmored) || now != miniature.figurines[model].full
                    }
                }
            }
            Tag::Flying => self.flies(unit),
            Tag::Garrisoned => piece.post.is_some(),
            Tag::Redlined => piece.has(Status::Redline),
            Tag::Sunlit => !piece.deployed || !self.board().is_shaded(base().centre, self.stage.world.sun),
            Tag::Elevated => piece.deployed && self.board().level(base().centre) > 0.0,
            Tag::Sheltered => piece.deployed && self.board().shelters(base().centre),
            Tag::Inside => {
                piece.deployed
                    && self
                        .markers_of(&rule.id)
                        .filter_map(|marker| self.swath(marker))
                        .any(|swath| swath.touches(base()))
            }
            Tag::Afflicted => self.is_afflicted(unit, Lasting::Rule, Some(&rule.id)),
            fixed => self.miniature(unit).tags.contains(&fixed),
        })
    }

    /// Whether any surviving model does.
    pub fn matches(&self, unit: UnitId, rule: &Rule, who: &[Filter]) -> bool {
        who.is_empty() || self.piece(unit).standing().any(|(model, _)| self.model_matches(unit, model, rule, who))
    }

    pub(crate) fn bases_matching(&self, rule: &Rule, who: &[Filter]) -> Vec<Circle> {
        let bases = self
            .in_play()
            .flat_map(|unit| self.bases(unit).filter(move |(model, _)| self.model_matches(unit, *model, rule, who)));
        bases.map(|(_, base)| base).collect()
    }

    /// Those of a rule's effects that touch a model.
    pub fn harms<'a>(&self, unit: UnitId, model: usize, rule: &Rule, effects: &'a [Effect]) -> Vec<&'a Harm> {
        effects
            .iter()
            .filter(|effect| self.model_matches(unit, model, rule, &effect.who))
            .map(|effect| &effect.what)
            .collect()
    }

    /// What a rule's hazard would do to a unit that it reached, through the ground that it makes as well.
    pub fn threats<'a>(&'a self, unit: UnitId, rule: &'a Rule) -> Vec<&'a Harm> {
        let own = rule
            .hazard
            .iter()
            .flat_map(|hazard| &hazard.effects)
            .filter(|effect| self.matches(unit, rule, &effect.who));
        let grounds =
            rule.makes().filter(|_| !self.flies(unit)).filter_map(|ground| self.stage.ground_rules(ground).next());
        let underfoot = grounds.flat_map(|(rule, ground)| {
            ground.ending.iter().filter(move |effect| self.matches(unit, rule, &effect.who))
        });
        own.chain(underfoot).map(|effect| &effect.what).collect()
    }

    /// The chance that a hazard strikes the building that a unit is in, and what it then does to that.
    pub fn threat_to_building(&self, unit: UnitId, prospect: &Prospect) -> Option<(f64, &[Harm])> {
        let building = &self.board().scenery()[self.piece(unit).post?.building];
        let harms = &self.stage.rules.get(prospect.rule)?.hazard.as_ref()?.buildings;
        let chance = if harms.is_empty() { 0.0 } else { prospect.chance_for_scenery(building.footprint()) };
        (chance > 0.0 && building.fabric.dp > 0).then_some((chance, harms))
    }

    /// Changes one of a unit's figures by the rules in force, and gives back the index of the last to do so.
    pub fn modify(&self, unit: UnitId, occasion: Occasion, quantity: Quantity, figure: &mut Figure) -> Option<usize> {
        let applies = |rule: &Rule, modifier: &Modifier| {
            rule.holds_in(self.round)
                && WeaponFilter::any_match(&modifier.weapons, occasion.weapon)
                && modifier.beyond.is_none_or(|least| occasion.distance.is_some_and(|distance| !distance.within(least)))
                && self.matches(unit, rule, &modifier.who)
        };
        adjust(&self.stage.rules, quantity, applies, figure)
    }

    /// Where a unit's leader is, or the model that carries it.
    pub fn whereabouts(&self, unit: UnitId) -> Point {
        let (unit, model) = self.bearer(unit, self.leader(unit));
        self.piece(unit).models[model].at
    }

    /// The outermost model that a model is riding in, or else itself.
    pub fn bearer(&self, unit: UnitId, model: usize) -> (UnitId, usize) {
        let outwards =
            |&(unit, model): &(UnitId, usize)| Some((self.carrier(unit)?, self.piece(unit).models[model].seat));
        std::iter::successors(Some((unit, model)), outwards)
            .take(crate::game::DEEPEST_NESTING + 1)
            .last()
            .unwrap_or((unit, model))
    }

    /// The rules that act on a unit after an activation between two temperatures, each with the one that counts.
    pub fn exposures(
        &self,
        unit: UnitId,
        [start, end]: [Celsius; 2],
    ) -> impl Iterator<Item = (&Rule, &[Effect], Celsius)> {
        self.active_rules().filter_map(move |rule| {
            let exposure = rule.exposure.as_ref()?;
            let at_once = exposure.at_once.as_ref().is_some_and(|who| self.matches(unit, rule, who));
            // The milder of the two, or neither if one is hot and the other cold.
            let felt = if at_once { end } else { Celsius(MILD.clamp(start.0.min(end.0), start.0.max(end.0))) };
            let band = rule.temperature_band();
            band.is_none_or(|band| band.includes(felt.0)).then_some((rule, &exposure.effects[..], felt))
        })
    }

    /// The models that a ground affects where a unit stands.
    pub fn models_on(&self, unit: UnitId, ground: &GroundRule) -> Vec<usize> {
        let bases = self.bases(unit).filter(|_| !self.flies(unit));
        let on_it = bases.filter(|(_, base)| ground.bears(*base, self.board())).map(|(model, _)| model);
        on_it.take(if ground.by == Contact::Base && self.suffers_as_one() { 1 } else { usize::MAX }).collect()
    }
}
