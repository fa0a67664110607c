//! What environment rules do.

use super::{Line, Narrator, Tone, plain};
use crate::environment::{Marker, Rule};
use crate::game::Event;
use crate::geometry::Inches;

impl Narrator<'_> {
    pub(super) fn elements(&self, event: &Event) -> Option<Line> {
        let Self { table, rule, marker, rule_name, .. } = *self;
        Some(match *event {
            Event::RuleAdded { ref rule } => plain(Tone::Environment, format!("Now in force: {}", rule.name)),
            Event::EdgeChosen { edge } => plain(Tone::Environment, format!("{} will come from the {edge}", rule_name)),
            Event::HazardPlaced { marker: id, at, heading } => {
                let placed = |rule: &Rule| {
                    Some(
                        rule.hazard
                            .as_ref()?
                            .whereabouts(&Marker::new(id, rule.id.clone(), at, heading), table.board()),
                    )
                };
                plain(
                    Tone::Environment,
                    format!("{marker} appears {}", rule.and_then(placed).unwrap_or(format!("at {at}"))),
                )
            }
            Event::HazardWidened { flanks: [left, right], .. } => {
                plain(Tone::Environment, format!("{marker} reaches {left} in to its left and {right} in to its right"))
            }
            Event::HazardMoved { at, .. } => plain(Tone::Environment, format!("{marker} moves to {at}")),
            Event::HazardResized { marker: id, .. } => {
                let resized = table.markers.iter().find(|marker| marker.id == id)?;
                let reach = Inches(rule?.hazard.as_ref()?.reach(resized, table.board()));
                plain(Tone::Environment, format!("{marker} now reaches {reach} from its middle"))
            }
            Event::HazardRemoved { .. } => plain(Tone::Environment, format!("{marker} is gone")),
            Event::HazardStruck { unit } => plain(Tone::Environment, format!("{marker} catches {}", table.name(unit))),
            Event::FlightTested { unit, model, need, passed } => {
                let (tone, lot) = if passed { (Tone::Detail, "stays up") } else { (Tone::Harm, "goes down") };
                self.about_model(unit, model, tone, format!("needed {need}, and {lot}"))
            }
            Event::TileDrawn { tile, among } if rule.is_none() => {
                plain(Tone::Detail, format!("The lot falls on number {} of {among}", tile.saturating_add(1)))
            }
            Event::TileDrawn { tile, among } => {
                plain(Tone::Detail, format!("{marker} draws place {} of {among}", tile.saturating_add(1)))
            }
            Event::Exposed { unit, temperature } => {
                let at = temperature.map_or(String::new(), |temperature| format!(" at {temperature}"));
                plain(Tone::Environment, format!("{rule_name} acts on {}{at}", table.name(unit)))
            }
            Event::GroundMet { unit, ground, ending } => {
                self.about(unit, Tone::Environment, format!("{} {ground}", if ending { "is on" } else { "crosses" }))
            }
            Event::GroundChanged { ref tiles, ground } => plain(
                Tone::Environment,
                format!("{rule_name}: the ground at {} becomes {ground}", tiles.get(tiles.len() / 2)?),
            ),
            Event::Shrugged { unit } => {
                self.about(unit, Tone::Environment, format!("ignores a point of Redline damage ({rule_name})"))
            }
            _ => return None,
        })
    }
}
