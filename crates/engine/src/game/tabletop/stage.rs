//! The part of a game that does not change as it is played.

use crate::board::{Board, Ground, Outline};
use crate::environment::{Celsius, GroundRule, Hazard, Rule, World};
use crate::game::{BySide, Miniature, Side, Zone};
use crate::geometry::{Bearing, Circle, Inches, Point};
use crate::{RulesetId, id::Id};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub ruleset: RulesetId,
    pub name: String,
    pub blurb: String,
    pub world: World,
    pub rules: Vec<Rule>,
    /// The files that rules were read from, by id, for reading them again when they change.
    pub rule_files: Vec<(Id, String)>,
    pub board: Board,
    pub areas: Vec<Area>,
    pub mission: Mission,
    pub objectives: Vec<Objective>,
    pub zones: BySide<Zone>,
    pub sides: BySide<String>,
    pub cast: Vec<Miniature>,
    /// What players should know before they start, such as a force that is over its limits.
    pub notices: Vec<Notice>,
    #[serde(default, skip_serializing_if = "crate::lists::is_default")]
    pub decor: crate::game::Decor,
}

/// A part of the table with a temperature of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub name: String,
    pub at: Point,
    pub shape: Outline,
    #[serde(default, skip_serializing_if = "crate::lists::is_default")]
    pub turn: Bearing,
    pub temperature_c: Celsius,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Notice {
    pub about: Concern,
    /// Whose force it is about.
    pub side: Option<Side>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Concern {
    /// A unit has been left out.
    Barred,
    /// A unit will be destroyed, or worn down, wherever it stands.
    Doomed,
    Disabled,
    Other,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Stage {
    pub fn rule(&self, id: &Id) -> Option<&Rule> {
        self.rules.iter().find(|rule| rule.id == *id)
    }

    /// The file that a rule in force was read from. None for a built-in one.
    pub fn rule_file(&self, id: &Id) -> Option<&String> {
        self.rule_files.iter().find(|(rule, _)| rule == id).map(|(_, path)| path)
    }

    /// What one side's force cost, on average.
    pub fn force_size(&self) -> f64 {
        self.cast.iter().map(Miniature::cost).sum::<f64>() / 2.0
    }

    pub fn hazard(&self, id: &Id) -> Option<&Hazard> {
        self.rule(id)?.hazard.as_ref()
    }

    pub fn ground_rules(&self, kind: Ground) -> impl Iterator<Item = (&Rule, &GroundRule)> {
        self.rules
            .iter()
            .filter_map(move |rule| Some((rule, rule.ground.as_ref().filter(|ground| ground.kind == kind)?)))
    }

    /// The last area that holds a point.
    pub fn area_at(&self, point: Point) -> Option<&Area> {
        self.areas.iter().rfind(|area| area.shape.footprint(area.at, area.turn).contains(point))
    }

    pub fn temperature_at(&self, point: Point) -> Celsius {
        let shade = || self.world.shade_c.filter(|_| self.board.is_shaded(point, self.world.sun));
        self.area_at(point).map(|area| area.temperature_c).or_else(shade).unwrap_or(self.world.temperature_c)
    }

    /// "In shade: -170 °C", on a table that has more than one temperature.
    pub fn warmth(&self, point: Point) -> Option<String> {
        (self.world.shade_c.is_some() || !self.areas.is_empty()).then(|| {
            let light = match self.world.shade_c {
                Some(_) if self.board.is_shaded(point, self.world.sun) => "shade",
                Some(_) => "the sun",
                None => "the open",
            };
            format!("In {}: {}", self.area_at(point).map_or(light, |area| &area.name), self.temperature_at(point))
        })
    }

    /// All that there are on the table, the sunlit one first.
    pub fn temperatures(&self) -> Vec<Celsius> {
        self.world.temperatures().chain(self.areas.iter().map(|area| area.temperature_c)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    pub version: crate::files::Version,
    pub id: Id,
    pub name: String,
    pub text: String,
    #[serde(default)]
    pub ruleset: RulesetId,
    pub rounds: u8,
    #[serde(default)]
    pub start: Start,
    pub first_scoring_round: u8,
    pub scoring: Scoring,
    pub edge_depth: Inches,
    pub corner_depth: Inches,
}

impl Mission {
    /// Whether its objectives begin hidden, and are carried by those who find them.
    pub fn has_cargo(&self) -> bool {
        matches!(self.scoring, Scoring::Recovery { .. })
    }
}

/// Where units are when the game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Start {
    #[default]
    Deployed,
    Readiness,
    /// In Readiness for HQ and wholly airborne battlegroups, and In Reserve for the rest.
    AerialAdvantage,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Scoring {
    /// A point for each of the scenario's objectives with more of a side's tons that near to it.
    Objectives { within: Inches },
    /// A point for each quarter of the table that holds more of a side's tons.
    Quarters,
    /// A point for each ton, or each point's worth, destroyed.
    Attrition,
    /// Objectives are searched for from that near. Each gives 1 if held at the end, or 2 if taken home.
    Recovery { within: Inches },
    /// At the end each objective gives 1 to its holder, and 2, or 1 if its building is a ruin, for most points that near.
    Strongpoints { within: Inches },
}

/// Something to hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    pub name: String,
    pub at: Point,
    pub scope: Scope,
}

/// Which models count at an objective.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scope {
    /// Those with any of their base this near.
    Within(Inches),
    /// Those whose centre is in the oblong that reaches this far each way.
    Area(Point),
}

impl Objective {
    pub fn holds(&self, base: Circle) -> bool {
        match self.scope {
            Scope::Within(distance) => base.gap(Circle::new(self.at, 0.0)).within(distance),
            // Half open, so that a model on a boundary is in one area only.
            Scope::Area(half) => {
                let offset = base.centre - self.at;
                (-half.x..half.x).contains(&offset.x) && (-half.y..half.y).contains(&offset.y)
            }
        }
    }

    /// How far from its centre a base is sure to count.
    pub fn radius(&self) -> f64 {
        match self.scope {
            Scope::Within(distance) => distance.0,
            Scope::Area(half) => half.x.min(half.y),
        }
    }
}
