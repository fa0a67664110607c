//! A hazard in words.

use super::{effects, listed, whom};
use crate::RulesetId;
use crate::board::Board;
use crate::environment::{EdgeChoice, Harm, Hazard, Marker, Motion, Placement, Shape, Step, When};

impl Hazard {
    /// Where a marker is, to follow "appears" or its name: "at 12.0,9.5", or "in the north-west quarter".
    pub fn whereabouts(&self, marker: &Marker, board: &Board) -> String {
        let (at, middle) = (marker.at, board.size() * 0.5);
        match (self.shape, marker.ends(board)) {
            (Shape::Line, Some([from, to])) => format!("from {from} to {to}"),
            (Shape::Quarter, _) => {
                let north = if at.y < middle.y { "north" } else { "south" };
                format!("in the {north}-{} quarter", if at.x < middle.x { "west" } else { "east" })
            }
            (Shape::Table, _) => "over the whole table".into(),
            _ => format!("at {at}"),
        }
    }

    /// "a unit that is on the ground takes 1 damage".
    pub fn harms_to_units(&self, game: RulesetId) -> Option<String> {
        (!self.effects.is_empty()).then(|| effects(&self.effects, game))
    }

    /// It follows "a building".
    pub fn harms_to_buildings(&self, game: RulesetId) -> Option<String> {
        (!self.buildings.is_empty() && game == RulesetId::Dropzone).then(|| Harm::all(&self.buildings, game))
    }

    fn edge_roll(&self) -> Option<String> {
        let Placement::OnEdge { edge, .. } = &self.place else { return None };
        let (often, faces) = match *edge {
            EdgeChoice::Always(_) => return None,
            EdgeChoice::RollOnce(a, b, c, d, e, f) => ("once", [a, b, c, d, e, f]),
            EdgeChoice::RollEach(a, b, c, d, e, f) => ("for each", [a, b, c, d, e, f]),
        };
        let faces = listed((1..).zip(faces).map(|(face, edge)| format!("{face} {edge}")), "and");
        Some(format!("The edge is rolled {often}: {faces}. Measure from its left end, as on an edge 36 in long."))
    }

    fn step_in_words(&self, step: Step, game: RulesetId) -> String {
        let place = match &self.place {
            Placement::OnEdge { edge: EdgeChoice::Always(edge), .. } => format!("one is placed on the {edge} edge"),
            Placement::OnEdge { along, .. } => format!("one is placed {along} in along a rolled edge"),
            Placement::FromCentre(distance) | Placement::OnSpoke(distance) => {
                format!("one is placed {distance} in from the centre")
            }
            Placement::FromCorner { east, south } => {
                format!("one is placed {east} in from the west edge and {south} in from the north")
            }
            Placement::At(places) => format!("one is placed at {}", listed(places, "and")),
            Placement::RandomTile => "a random tile is marked".into(),
            Placement::OnUnit(who) => format!("one is placed on a random{}", &whom(who, game)[1..]),
            Placement::Centre => "one is placed at the centre".into(),
            Placement::Across => "one is laid across the centre, from a corner or the middle of a random edge".into(),
            Placement::Quarters(a, b, c, d) => format!(
                "one is placed in the quarter that a d6 picks ({} north-west, {} north-east, {} south-east, {} south-west)",
                a.0, b.0, c.0, d.0
            ),
        };
        let motion = match &self.motion {
            Motion::Still => "each stays".into(),
            Motion::Onward(distance) => format!("each drifts {distance} in onward"),
            Motion::Scatter(distance) => format!("each wanders {distance} in a random way"),
            Motion::OnBearing { bearing, distance } => format!("each drifts {distance} in towards {bearing}"),
            Motion::Toward { who, distance } => {
                format!("each moves {distance} in at the nearest{}", &whom(who, game)[1..])
            }
        };
        match step {
            Step::Place => place,
            Step::PlaceOn(need) => format!("on {}+ {place}", need.0),
            Step::PlaceByRound(total) => format!("if a d6 and the round's number come to {total} or more, {place}"),
            Step::Split { pieces, scatter } => {
                format!("each becomes {pieces} pieces, and all but the first scatter {scatter} in")
            }
            Step::Widen(width) => format!("each gets a width of {width} in on each side"),
            Step::StrikeEach => "each strikes on its own".into(),
            Step::Scar => "each is left as a harmless scar".into(),
            Step::Drift => motion,
            Step::Sweep => format!("{motion}, striking all on its way"),
            Step::Strike => "each strikes".into(),
            Step::StrikeOn(need) => format!("each strikes on {}+", need.0),
            Step::Become(ground) => format!("the ground under each becomes {ground}"),
            Step::Grow(inches) => format!("each grows by {inches} on all sides"),
            Step::Shrink(inches) => format!("each shrinks by {inches} on all sides"),
            Step::Remove => "each is removed".into(),
            Step::RemoveOn(need) => format!("each is removed on {}+", need.0),
        }
    }

    pub(super) fn mechanics(&self, game: RulesetId) -> Vec<String> {
        let shape = match self.shape {
            Shape::Circle { radius } => format!("reaches {radius}"),
            Shape::Band { width } => format!("is a band across the table, {width} wide"),
            Shape::Tile => "covers one tile".into(),
            Shape::Line => "is a line across the table".into(),
            Shape::Quarter => "covers a quarter of the table".into(),
            Shape::Table => "covers the whole table".into(),
        };
        let mut lines = vec![format!(
            "{}: a marker that {shape}{}.",
            self.marker,
            if self.impassable { ", and that no unit may enter" } else { "" }
        )];
        lines.extend(self.schedule.iter().map(|phase| {
            let rounds = if phase.rounds.is_empty() {
                "each round".into()
            } else {
                format!("round {}", listed(&phase.rounds, "and"))
            };
            let when = match phase.when {
                When::Setup => "At set-up".into(),
                When::BeforeActivations => format!("Before the activations of {rounds}"),
                When::StartOfRound => format!("At the start of {rounds}"),
                When::EndOfRound => format!("At the end of {rounds}"),
            };
            format!(
                "{when}: {}.",
                phase.steps.iter().map(|step| self.step_in_words(*step, game)).collect::<Vec<_>>().join(", then ")
            )
        }));
        lines.extend(self.edge_roll());
        lines.extend(self.harms_to_units(game).map(|harms| format!("When struck, {harms}.")));
        lines.extend(self.harms_to_buildings(game).map(|harms| format!("When struck, a building {harms}.")));
        lines.extend((self.most < Self::MOST_MARKERS).then(|| format!("There are never more than {}.", self.most)));
        lines
    }
}
