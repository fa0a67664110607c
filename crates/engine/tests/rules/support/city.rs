//! A Dropzone table for one test, with squads whose stat lines the test gives.

use super::*;
use farside_engine::game::Mark;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Rolls for initiative that the first side wins, whoever has commanders.
const INITIATIVE: [u8; 2] = FIRST_SIDE_WINS;

/// A squad, and the entry of the catalogue that is written for it alone.
#[derive(Clone)]
pub struct Squad {
    name: String,
    stats: Vec<(&'static str, String)>,
    weapons: Vec<String>,
    fields: String,
}

fn squad(name: &str, stats: &[(&'static str, &str)]) -> Squad {
    let shared = [("points", "30"), ("squad", r#""1-9""#), ("category", "Standard"), ("dp", "1"), ("armour", "13")];
    let squad = Squad { name: name.into(), stats: Vec::new(), weapons: Vec::new(), fields: String::new() };
    shared.iter().chain(stats).fold(squad, |squad, (field, value)| squad.stat(field, value))
}

/// Move 4, Armour 13, 1 DP and no countermeasures, on a base 1.6 across and 1 high. It takes 2 of a hold for vehicles.
pub fn tank(name: &str) -> Squad {
    let body = [("chassis", "BattleTank"), ("base", "1.6"), ("height", "1")];
    squad(name, &body).text("type", "Tank").text("move", "4").text("size", "vehicle 2")
}

/// Move 2, Armour 7, 5 DP and Fortitude 4+, on a base 1.2 across. It takes 1 of a hold for infantry.
pub fn infantry(name: &str) -> Squad {
    let body = [("chassis", "Riflemen"), ("base", "1.2"), ("height", "0.7"), ("armour", "7"), ("dp", "5")];
    squad(name, &body).text("type", "Infantry 4+").text("move", "2").text("size", "infantry 1")
}

/// Move 24, Armour 10 and 1 DP, on a base 2 across.
pub fn aircraft(name: &str) -> Squad {
    let body = [("chassis", "Gunship"), ("base", "2"), ("height", "1"), ("armour", "10")];
    squad(name, &body).text("type", "Aircraft").text("move", "24")
}

/// A unit of the built-in catalogue, as it is.
pub fn stock(name: &str, unit: &str) -> Squad {
    Squad { name: name.into(), stats: Vec::new(), weapons: Vec::new(), fields: format!("unit: {unit:?},") }
}

impl Squad {
    /// Sets a field of its entry, as RON. An empty value leaves the field out.
    pub fn stat(mut self, field: &'static str, value: impl ToString) -> Self {
        self.stats.retain(|(other, _)| *other != field);
        self.stats.extend(Some((field, value.to_string())).filter(|(_, value)| !value.is_empty()));
        self
    }

    /// Sets a field that is typed in quotes: `type`, `move`, `cm`, `special`, `size` or `capacity`.
    pub fn text(self, field: &'static str, value: &str) -> Self {
        self.stat(field, format!("{value:?}"))
    }

    /// As a card prints it: "-, 360, inf/24, 1, 2+, E10, Articulated".
    pub fn gun(mut self, stats: &str) -> Self {
        self.weapons.push(format!("(name: \"Gun {}\", stats: {stats:?})", self.weapons.len() + 1));
        self
    }

    /// Adds a field to the squad: `models: 3`, `aboard: "Bus"`, `group: HQ`, `commander: 2`, `facing: 90`.
    pub fn with(mut self, field: &str) -> Self {
        self.fields += &format!("{field},");
        self
    }

    /// Without this it starts where the mission says.
    pub fn at(self, x: f64, y: f64) -> Self {
        self.with(&format!("at: ({x:?}, {y:?})"))
    }

    fn entry(&self) -> Option<String> {
        let stats: String = self.stats.iter().map(|(field, value)| format!("{field}: {value}, ")).collect();
        let (name, weapons) = (&self.name, self.weapons.join(", "));
        let entry = format!(r#"(id: "test-{name}", name: {name:?}, army: "Test", {stats} weapons: [{weapons}]),"#);
        (!self.stats.is_empty()).then_some(entry)
    }

    fn design(&self) -> Unit {
        let unit = if self.stats.is_empty() { String::new() } else { format!(r#"unit: "test-{}","#, self.name) };
        Unit(format!("(name: {:?}, {unit} {}", self.name, self.fields))
    }
}

/// An open table 48 across, for a Battle Royale on Earth. The first side's edge is the south.
pub fn city(first: &[Squad], second: &[Squad]) -> Setup {
    let entries: String = first.iter().chain(second).filter_map(Squad::entry).collect();
    let (text, mut hasher) =
        (format!("Catalog(version: 1, ruleset: Dropzone, units: [{entries}])"), DefaultHasher::new());
    (&text, std::thread::current().id()).hash(&mut hasher);
    let [first, second] = [first, second].map(|squads| squads.iter().map(Squad::design).collect::<Vec<_>>());
    let setup = Setup { game: r#"ruleset: Dropzone, mission: "battle-royale""#, ..table(&first, &second) };
    setup.sized(48, 48).catalog(&scratch(&format!("squads-{:x}.ron", hasher.finish()), text))
}

impl Setup {
    /// `rest` is the remainder of a piece of scenery: `shape: Oblong(4, 4), height: 3`.
    pub fn piece(mut self, look: &str, (x, y): (f64, f64), rest: &str) -> Self {
        self.scenery.push(format!("(look: {look}, at: ({x:?}, {y:?}), {rest})"));
        self
    }

    /// 4 across and 3 high, with Armour 10 and 10 DP.
    pub fn building(self, x: f64, y: f64) -> Self {
        self.piece("Building", (x, y), "shape: Oblong(4, 4), height: 3, armour: 10, dp: 10")
    }

    /// Opens a Dropzone game with the first side to act. `phase` is the dice of the first environmental phase.
    #[track_caller]
    pub fn begin(&self, phase: &[u8]) -> Play {
        let mut game = self.game();
        let last = game.open(&mut Dice::new(SEED, &[&INITIATIVE, phase].concat()));
        assert_eq!(rolled(&last), phase, "the dice rolled at the opening");
        Play { game, last }
    }
}

impl Play {
    #[track_caller]
    pub fn shoot(&mut self, unit: &str, target: &str, faces: &[u8]) {
        self.order(self.against(unit, Verb::Shoot, target), faces);
    }

    /// Every squad does nothing for the rest of the round, and the first side wins the next initiative.
    /// `ending` is the dice rolled until then, and `phase` those of the environmental phase that follows.
    #[track_caller]
    pub fn next_round(&mut self, ending: &[u8], phase: &[u8]) {
        let (round, mut dice) = (self.game.table().round, Dice::new(SEED, &[ending, &INITIATIVE, phase].concat()));
        self.last.clear();
        while self.game.table().round == round && self.question().is_some() {
            let order = idle(&self.game);
            self.last.extend(self.game.resolve(&order, &mut dice).expect("a squad can do nothing"));
        }
        assert_eq!(rolled(&self.last), [ending, phase].concat(), "the dice rolled between rounds");
    }

    /// Of each surviving model.
    pub fn dp(&self, unit: &str) -> Vec<u8> {
        self.models(unit).into_iter().map(|(_, dp)| dp).collect()
    }

    /// The number to hit, if any, the Energy and the Armour of each shot or batch of hits of the latest order.
    pub fn fired(&self) -> Vec<(Mark, Option<u8>, u8, u8)> {
        let shots = self.events().filter_map(|event| match event {
            Event::Fired { at, accuracy, energy, armour, .. } => {
                Some((*at, accuracy.as_ref().map(|need| need.count()), energy.count(), armour.count()))
            }
            _ => None,
        });
        shots.collect()
    }
}
