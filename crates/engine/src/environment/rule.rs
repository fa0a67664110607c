//! A rule, as its file has it.

use super::{
    Band, Effect, Face, Filter, Harm, Hazard, Landscape, Measure, Modifier, Motion, Placement, Step, Tag, Weather,
};
use crate::{RulesetId, board::Board, board::Ground, files::Version, geometry::Circle, geometry::Inches, id::Id};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub version: Version,
    pub id: Id,
    pub name: String,
    /// What it does, in a sentence or two for players. [`Rule::mechanics`] says it from the figures.
    #[serde(default)]
    pub text: String,
    /// What takes the place of `text` in one game, whose terms differ.
    #[serde(default)]
    pub text_in: Option<(RulesetId, String)>,
    /// The only game that it is for. [`Rule::game`] reads it from the figures if it is left out.
    #[serde(default)]
    pub ruleset: Option<RulesetId>,
    /// The other game's rule that is most like it.
    #[serde(default)]
    pub nearest: Option<Id>,
    /// A game has only one rule of each list.
    #[serde(default)]
    pub list: Option<List>,
    /// The worlds on which it is in force unasked.
    #[serde(default)]
    pub band: Option<Band>,
    /// Something for set-up to say on the worlds of a band.
    #[serde(default)]
    pub caveat: Option<(Band, String)>,
    #[serde(default)]
    pub from_round: Option<u8>,
    #[serde(default)]
    pub to_round: Option<u8>,
    /// A unit that matches any of these cannot be fielded.
    #[serde(default)]
    pub bars: Vec<Vec<Filter>>,
    #[serde(default)]
    pub disables: Vec<Equipment>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub exposure: Option<Exposure>,
    /// What befalls a unit each time that it activates in the air, takes off, or moves as an aircraft.
    #[serde(default)]
    pub aloft: Vec<Effect>,
    #[serde(default)]
    pub ground: Option<GroundRule>,
    #[serde(default)]
    pub hazard: Option<Hazard>,
    /// At the end of each round every mine goes off, unless it rolls this.
    #[serde(default)]
    pub mines_hold_on: Option<Face>,
    #[serde(default)]
    pub weather: Option<Weather>,
    #[serde(default)]
    pub landscape: Option<Landscape>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum List {
    Gravity,
    Atmosphere,
    Ecosystem,
}

impl List {
    pub const ALL: [Self; 3] = [Self::Gravity, Self::Atmosphere, Self::Ecosystem];

    /// What it is called to have none of its rules.
    pub fn neutral(self) -> &'static str {
        if self == Self::Ecosystem { "Temperate" } else { "Earth normal" }
    }
}

impl std::fmt::Display for List {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(["Gravity", "Atmosphere", "Ecosystem"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Equipment {
    Designators,
    Smart,
    JumpJets,
    LockOn,
}

/// What befalls a unit at the end of each of its activations.
/// With a band of temperature, it must have started and ended in that band or a harsher one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exposure {
    /// The units for which only the end counts.
    #[serde(default)]
    pub at_once: Option<Vec<Filter>>,
    pub effects: Vec<Effect>,
}

/// What a kind of ground does. It never touches a flyer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroundRule {
    pub kind: Ground,
    #[serde(default)]
    pub by: Contact,
    /// For a unit that ends a move, a jump or a push on it.
    #[serde(default)]
    pub ending: Vec<Effect>,
    /// For one that walks over it, unless `ending` applies.
    #[serde(default)]
    pub crossing: Vec<Effect>,
    /// `crossing` comes once for each patch, and not once in a move.
    #[serde(default)]
    pub each_patch: bool,
    /// A push crosses it, as a walk does.
    #[serde(default)]
    pub pushes: bool,
    /// An activation spent standing on it counts as ending there.
    #[serde(default)]
    pub standing: bool,
    /// What is laid at random on a table that has none of it.
    #[serde(default)]
    pub patches: Option<Patches>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contact {
    /// Each model whose centre is on it is affected.
    #[default]
    Centre,
    /// Any part of a base counts. In Steel Rift the unit is then affected once.
    Base,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patches {
    pub count: u8,
    pub radius: Inches,
}

impl GroundRule {
    /// Whether a base counts as on it.
    pub fn bears(&self, base: Circle, board: &Board) -> bool {
        match self.by {
            Contact::Centre => board.surface(base.centre).ground == self.kind,
            Contact::Base => board.touches(self.kind, base, base.centre),
        }
    }
}

impl Rule {
    /// Deployment counts as the first round.
    pub fn holds_in(&self, round: u8) -> bool {
        let round = round.max(1);
        self.from_round.is_none_or(|from| round >= from) && self.to_round.is_none_or(|to| round <= to)
    }

    /// Whether the two are different choices from one list.
    pub fn displaces(&self, other: &Self) -> bool {
        self.list.is_some() && self.list == other.list && self.id != other.id
    }

    /// Its band, if that is of the temperature where a unit is, which alone may differ from place to place.
    pub fn temperature_band(&self) -> Option<&Band> {
        self.band.as_ref().filter(|band| band.of == Measure::Temperature && !band.sunlit)
    }

    /// Whether a unit with those tags cannot be fielded.
    pub fn bars(&self, tags: &[Tag]) -> bool {
        self.bars.iter().any(|who| Filter::all_match(who, |tag| tags.contains(&tag)))
    }

    /// What one of its markers is called, or else its own name.
    pub fn agent(&self) -> &str {
        self.hazard.as_ref().map_or(&self.name, |hazard| &hazard.marker)
    }

    /// The kinds of ground that its hazard makes.
    pub fn makes(&self) -> impl Iterator<Item = Ground> {
        let steps = self.hazard.iter().flat_map(Hazard::steps);
        steps.filter_map(|step| if let Step::Become(ground) = step { Some(ground) } else { None })
    }

    /// Each of its lists of effects, with the name of its field.
    pub(super) fn effect_lists(&self) -> impl Iterator<Item = (&'static str, &[Effect])> {
        let ground =
            self.ground.iter().flat_map(|ground| [("ending", &ground.ending[..]), ("crossing", &ground.crossing)]);
        let exposure = self.exposure.iter().map(|exposure| ("exposure", &exposure.effects[..]));
        let hazard = self.hazard.iter().map(|hazard| ("effects", &hazard.effects[..]));
        ground.chain(exposure).chain([("aloft", &self.aloft[..])]).chain(hazard)
    }

    pub(super) fn filter_lists(&self) -> Vec<&Vec<Filter>> {
        let effects = self.effect_lists().flat_map(|(_, effects)| effects).map(|effect| &effect.who);
        let prey = self.hazard.iter().flat_map(|hazard| {
            let hunted = if let Motion::Toward { who, .. } = &hazard.motion { Some(who) } else { None };
            hunted.into_iter().chain(if let Placement::OnUnit(who) = &hazard.place { Some(who) } else { None })
        });
        let at_once = self.exposure.iter().flat_map(|exposure| &exposure.at_once);
        let modifiers = self.modifiers.iter().map(|modifier| &modifier.who);
        effects.chain(modifiers).chain(&self.bars).chain(prey).chain(at_once).collect()
    }

    /// Whether it treats units with a tag differently from those without.
    pub fn asks(&self, tag: Tag) -> bool {
        self.filter_lists().iter().any(|list| list.contains(&Filter::Is(tag)) || list.contains(&Filter::Not(tag)))
    }

    pub(super) fn harms(&self) -> impl Iterator<Item = &Harm> {
        self.effect_lists()
            .flat_map(|(_, effects)| effects)
            .flat_map(|effect| effect.what.unfolded())
            .map(|(harm, _)| harm)
    }
}
