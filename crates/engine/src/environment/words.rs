//! A rule in words, from its figures alone, so that a player's own rule explains itself.

use super::{
    Change, Contact, EdgeChoice, Effect, Equipment, Filter, Harm, Hazard, Modifier, Motion, Need, Placement, Quantity,
    Rule, Shape, Step, Tag, Way, WeaponFilter, When,
};
use std::fmt::{self, Display};

pub fn listed<T: Display>(items: impl IntoIterator<Item = T>, and: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {and} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

impl Display for Filter {
    /// It follows "a unit that".
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Is(tag) | Self::Not(tag)) = *self;
        let what = match (tag, *self == Self::Is(tag)) {
            (Tag::Unarmored, true) => return f.write_str("has no Armor left"),
            (Tag::Unarmored, false) => return f.write_str("still has Armor"),
            (Tag::Flying, false) => return f.write_str("is on the ground"),
            (Tag::Sunlit, false) => return f.write_str("is in shade"),
            (Tag::OffTable, false) => return f.write_str("comes on to the table"),
            (Tag::Walker, _) => "an HE-V or an Ultra-Light",
            (Tag::Hev, _) => "an HE-V",
            (Tag::Light, _) => "a Light HE-V",
            (Tag::Medium, _) => "a Medium HE-V",
            (Tag::Heavy, _) => "a Heavy HE-V",
            (Tag::UltraHeavy, _) => "an Ultra-Heavy HE-V",
            (Tag::Infantry, _) => "infantry",
            (Tag::Flying, _) => "in the air",
            (Tag::Aircraft, _) => "an aircraft",
            (Tag::Fast, _) => "Fast",
            (Tag::Skimmer, _) => "a skimmer",
            (Tag::Behemoth, _) => "a behemoth",
            (Tag::Fauna, _) => "fauna",
            (Tag::Garrisoned, _) => "in a building",
            (Tag::OffTable, _) => "off the table",
            (Tag::LightlyArmored, _) => "infantry or a light vehicle",
            (Tag::Redlined, _) => "Redlined",
            (Tag::Sunlit, _) => "in the sun",
            (Tag::Elevated, _) => "on high ground",
            (Tag::Sheltered, _) => "in rough ground or cover",
            (Tag::Inside, _) => "under a marker",
            (Tag::Afflicted, _) => "affected",
        };
        write!(f, "is {}{what}", if *self == Self::Is(tag) { "" } else { "not " })
    }
}

/// "a unit", or "a unit that is on the ground".
pub fn whom(who: &[Filter]) -> String {
    if who.is_empty() { "a unit".into() } else { format!("a unit that {}", listed(who, "and")) }
}

impl Display for Harm {
    /// It follows a unit's name.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Damage(amount) => write!(f, "takes {amount} damage"),
            Self::Structure(amount) => write!(f, "loses {amount} Structure"),
            Self::Attack { pool, ap, kinetic } => {
                let ap = if *ap > 0 { format!(", AP {ap}") } else { String::new() };
                write!(f, "is attacked with a pool of {pool}{ap}{}", if *kinetic { ", Kinetic" } else { "" })
            }
            Self::Hit { .. } => f.write_str("is attacked"),
            Self::Repair(amount) => write!(f, "gets {amount} Armor back"),
            Self::Redline => f.write_str("is Redlined"),
            Self::LastingRedline => f.write_str("is Redlined until its next activation ends"),
            Self::Stagger => f.write_str("is Staggered"),
            Self::Afflict => f.write_str("is affected until its next activation ends"),
            Self::Push { distance, way } => {
                let way = match way {
                    Way::Away => "straight away",
                    Way::Toward => "towards the middle",
                    Way::Onward => "along",
                    Way::Random => "a random way",
                };
                write!(f, "is thrown {distance} in {way}")
            }
            Self::FlightTest => f.write_str("takes a flight hazards test"),
            Self::Halt => f.write_str("stops"),
            Self::Destroy => f.write_str("is destroyed"),
            Self::Overwhelm => f.write_str("is thrown or destroyed"),
            Self::Fall => f.write_str("falls and is destroyed"),
            Self::Roll(entries) => {
                f.write_str(&listed(entries.iter().map(|(face, harm)| format!("{harm} on {}+", face.0)), "and"))
            }
            Self::Save { on, otherwise } => write!(f, "{} unless it rolls {on}", listed(otherwise, "and")),
        }
    }
}

impl Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Face(face) => write!(f, "{}+", face.0),
            Self::Defence => f.write_str("its Defence"),
            Self::ByTemperature(steps) => {
                let step = |(from, need): &(_, u8)| {
                    if *need > 6 { format!("no roll from {from}") } else { format!("{need}+ from {from}") }
                };
                write!(f, "for the temperature ({})", steps.iter().map(step).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

impl Display for Equipment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["Target Designators", "Smart", "Jump Jets", "Lock On"][*self as usize])
    }
}

impl Display for Modifier {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quantity = match self.quantity {
            Quantity::Move => "Move",
            Quantity::Jump => "Jump",
            Quantity::JumpWithoutJets => "The share of a Jump that needs no jets",
            Quantity::Flight => "Flight",
            Quantity::Defence => "The number needed to evade",
            Quantity::RedlineDamageIgnored => "Redline damage ignored each round",
            Quantity::ClearSight => "The distance beyond which a target is Covered",
            Quantity::DiceAgainst => "The pool of an Engage on it",
            Quantity::Blast => "The pool against a Blast's bystanders",
            Quantity::Range => "Range",
            Quantity::Damage => "Damage",
            Quantity::Smash => "Smash",
            _ => "A figure",
        };
        let name = |filter: &WeaponFilter| match filter {
            WeaponFilter::Family(family) => format!("{family:?}"),
            WeaponFilter::Named(id) => id.to_string(),
            other => format!("{other:?}"),
        };
        let weapons = if self.weapons.is_empty() {
            String::new()
        } else {
            format!(" for {}", listed(self.weapons.iter().map(name), "and"))
        };
        let who = if self.who.is_empty() { String::new() } else { format!(", for {}", whom(&self.who)) };
        let change = match self.change {
            Change::Add(amount) => format!("+{}", amount.0),
            Change::Subtract(amount) => format!("-{}", amount.0),
            Change::Times(amount) => format!("× {}", amount.0),
            Change::Set(amount) => amount.0.to_string(),
            Change::IfUnlimited(amount) => format!("{}, if it had no limit", amount.0),
            Change::AtMost(amount) => format!("at most {}", amount.0),
        };
        write!(f, "{quantity}{weapons}{who}: {change}.")
    }
}

fn effects(effects: &[Effect]) -> String {
    let runs = effects.chunk_by(|a, b| a.who == b.who);
    runs.map(|run| format!("{} {}", whom(&run[0].who), listed(run.iter().map(|effect| &effect.what), "and")))
        .collect::<Vec<_>>()
        .join("; ")
}

impl Hazard {
    fn step_in_words(&self, step: Step) -> String {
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
            Placement::OnUnit(who) => format!("one is placed on a random{}", &whom(who)[1..]),
        };
        let motion = match &self.motion {
            Motion::Still => "each stays".into(),
            Motion::Onward(distance) => format!("each drifts {distance} in onward"),
            Motion::Scatter(distance) => format!("each wanders {distance} in a random way"),
            Motion::OnBearing { bearing, distance } => format!("each drifts {distance} in towards {bearing}"),
            Motion::Toward { who, distance } => format!("each moves {distance} in at the nearest{}", &whom(who)[1..]),
        };
        match step {
            Step::Place => place,
            Step::PlaceOn(need) => format!("on {}+ {place}", need.0),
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

    fn mechanics(&self) -> Vec<String> {
        let shape = match self.shape {
            Shape::Circle { radius } => format!("reaches {radius}"),
            Shape::Band { width } => format!("is a band across the table, {width} wide"),
            Shape::Tile => "covers one tile".into(),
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
                phase.steps.iter().map(|step| self.step_in_words(*step)).collect::<Vec<_>>().join(", then ")
            )
        }));
        lines.extend((!self.effects.is_empty()).then(|| format!("When struck, {}.", effects(&self.effects))));
        lines
    }
}

impl Rule {
    /// Its author's text, or else its mechanics.
    pub fn summary(&self) -> String {
        if self.text.trim().is_empty() { self.mechanics().join(" ") } else { self.text.clone() }
    }

    /// All that it does, a sentence to a part.
    pub fn mechanics(&self) -> Vec<String> {
        let mut lines: Vec<String> = self.from_round.map(|round| format!("From round {round}.")).into_iter().collect();
        lines.extend(self.to_round.map(|round| format!("Until the end of round {round}.")));
        lines.extend(self.bars.iter().map(|who| format!("A{} cannot be fielded.", &whom(who)[1..])));
        lines.extend((!self.disables.is_empty()).then(|| format!("{} cannot be used.", listed(&self.disables, "and"))));
        lines.extend(self.modifiers.iter().map(Modifier::to_string));
        if let Some(exposure) = &self.exposure {
            let band = self.temperature_band();
            let when = band.map_or(String::new(), |band| format!(" begun and ended {band}"));
            lines.push(format!("After an activation{when}, {}.", effects(&exposure.effects)));
            lines.extend(
                exposure
                    .at_once
                    .as_ref()
                    .filter(|_| band.is_some())
                    .map(|who| format!("For {}, only the end counts.", whom(who))),
            );
        }
        if let Some(ground) = &self.ground {
            let kind = ground.kind;
            let part = if ground.by == Contact::Base { "any of its base" } else { "its centre" };
            let stands = if ground.standing { ", or standing there for an activation" } else { "" };
            lines.extend(
                (!ground.ending.is_empty())
                    .then(|| format!("Ending a move with {part} on {kind}{stands}, {}.", effects(&ground.ending))),
            );
            let each = if ground.each_patch { "each patch of " } else { "" };
            lines.extend(
                (!ground.crossing.is_empty()).then(|| format!("Crossing {each}{kind}, {}.", effects(&ground.crossing))),
            );
        }
        lines.extend(self.hazard.iter().flat_map(Hazard::mechanics));
        lines.extend(
            self.mines_hold_on
                .map(|need| format!("At the end of each round, each mine goes off unless it rolls {}+.", need.0)),
        );
        lines
    }
}
