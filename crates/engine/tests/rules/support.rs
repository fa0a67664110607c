//! Scenarios written in a line or two.

pub mod city;
mod conditions;
pub mod mutate;
mod play;
mod random;
mod staging;

pub use {conditions::*, play::*, random::*, staging::*};

use farside_engine::dice::Dice;
use farside_engine::files::{Options, Problems, Source, read_scenario};
use farside_engine::game::{
    Action, BySide, Event, Game, Order, Player, Preview, Question, Record, Session, Side, Status, UnitId, Verb,
};
use farside_engine::geometry::{Bearing, Point};
use std::ops::Range;
use std::path::{Path, PathBuf};

pub const CLASSES: [&str; 4] = ["Light", "Medium", "Heavy", "UltraHeavy"];
pub const FIRST_SIDE_WINS: [u8; 2] = [6, 1];
pub const SEED: u64 = 1;

/// A unit's entry in a scenario, less its closing bracket.
#[derive(Clone)]
pub struct Unit(String);

pub fn hev(name: &str, class: &str) -> Unit {
    Unit(format!("Hev(name: {name:?}, class: {class}"))
}

pub fn medium(name: &str, x: f64, y: f64) -> Unit {
    hev(name, "Medium").at(x, y)
}

/// "A", of the first side, facing north.
pub fn attacker(class: &str, weapons: &[&str]) -> Unit {
    hev("A", class).at(18.0, 24.0).weapons(weapons)
}

/// "B", of the second side, facing "A" with 6 in between their centres.
pub fn target(class: &str) -> Unit {
    hev("B", class).at(18.0, 18.0)
}

/// Four LAS-Wings, each with the same weapons.
pub fn wings(name: &str, weapons: [&str; 2]) -> Unit {
    let models = format!("(kind: \"strike\", weapons: {weapons:?}),").repeat(4);
    Unit(format!("Support(name: {name:?}, kind: \"las-wing-attack\", models: [{models}]"))
}

pub fn strike_wings(name: &str) -> Unit {
    wings(name, ["autocannon", "ag-missiles"])
}

pub fn stock_asset(name: &str, kind: &str) -> Unit {
    Unit(format!("Support(name: {name:?}, kind: {kind:?}"))
}

impl Unit {
    pub fn with(self, field: &str) -> Self {
        Self(format!("{}, {field}", self.0))
    }

    pub fn at(self, x: f64, y: f64) -> Self {
        self.with(&format!("at: ({x}, {y})"))
    }

    pub fn facing(self, degrees: f64) -> Self {
        self.with(&format!("facing: {degrees}"))
    }

    pub fn weapons(self, ids: &[&str]) -> Self {
        self.with(&format!("weapons: {ids:?}"))
    }

    pub fn upgrades(self, ids: &[&str]) -> Self {
        self.with(&format!("upgrades: {ids:?}"))
    }

    pub fn jets(self) -> Self {
        self.upgrades(&["jump-jets"])
    }

    pub fn worn(self, armor: u8, structure: u8) -> Self {
        self.with(&format!("worn: (armor: {armor}, structure: {structure})"))
    }
}

/// A table on Earth, 36 in square, with tiles of 1 in. The first side's edge is the south.
#[derive(Clone)]
pub struct Setup {
    /// The scenario's game and mission.
    game: &'static str,
    sides: [Vec<Unit>; 2],
    rows: Vec<Vec<char>>,
    scenery: Vec<String>,
    objectives: Vec<String>,
    fields: String,
    deployment: &'static str,
    options: Options,
}

pub fn table(first: &[Unit], second: &[Unit]) -> Setup {
    Setup {
        game: r#"ruleset: SteelRift, mission: "objectives""#,
        sides: [first.to_vec(), second.to_vec()],
        rows: vec![vec!['.'; 36]; 36],
        scenery: Vec::new(),
        objectives: Vec::new(),
        fields: String::new(),
        deployment: "Edges(South)",
        options: Options::default(),
    }
}

pub fn duel(first: Unit, second: Unit) -> Setup {
    table(&[first], &[second])
}

/// One unit, with an enemy out of its way in a corner.
pub fn alone(unit: Unit) -> Setup {
    duel(unit, medium("Far", 34.0, 2.0))
}

impl Setup {
    pub fn sized(mut self, wide: usize, deep: usize) -> Self {
        self.rows = vec![vec!['.'; wide]; deep];
        self
    }

    pub fn tiles(mut self, symbol: char, x: Range<usize>, y: Range<usize>) -> Self {
        self.rows[y].iter_mut().for_each(|row| row[x.clone()].fill(symbol));
        self
    }

    pub fn scenery(mut self, kind: &str, (x, y): (f64, f64), shape: &str, height: f64) -> Self {
        self.scenery.push(format!("(look: Rock, kind: {kind}, at: ({x}, {y}), shape: {shape}, height: {height})"));
        self
    }

    pub fn objective(mut self, x: f64, y: f64) -> Self {
        self.objectives.push(format!("(name: \"Goal\", at: ({x}, {y}))"));
        self
    }

    pub fn deployment(self, deployment: &'static str) -> Self {
        Self { deployment, ..self }
    }

    pub fn world(mut self, world: &str) -> Self {
        self.options.world = Some(world.into());
        self
    }

    pub fn rule(mut self, rule: &str) -> Self {
        self.options.with.push(rule.into());
        self
    }

    pub fn without(mut self, rule: &str) -> Self {
        self.options.without.push(rule.into());
        self
    }

    pub fn void(self, x: Range<usize>, y: Range<usize>) -> Self {
        self.tiles('~', x, y).rule("floating-platforms")
    }

    pub fn load(&self) -> Result<Game, Problems> {
        let rows: Vec<String> = self.rows.iter().map(String::from_iter).collect();
        let [first, second] =
            self.sides.each_ref().map(|units| units.iter().map(|unit| unit.0.clone() + "),\n").collect::<String>());
        let (scenery, objectives, deployment) = (self.scenery.join(","), self.objectives.join(","), self.deployment);
        let (game, fields) = (self.game, &self.fields);
        let text = format!(
            r#"Scenario(version: 1, name: "Test", {game}, world: "earth",
                board: (tile: 1, rows: {rows:?}, scenery: [{scenery}]), objectives: [{objectives}], {fields}
                deployment: {deployment}, sides: [(name: "South", units: [{first}]), (name: "North", units: [{second}])])"#
        );
        read_scenario(&Source::new("test", text), &self.options)
    }

    pub fn problems(&self) -> String {
        self.load().err().map(|problems| problems.to_string()).unwrap_or_default()
    }

    #[track_caller]
    pub fn game(&self) -> Game {
        self.load().unwrap_or_else(|problems| panic!("{problems}"))
    }

    /// Opens the game with the first side to act.
    #[track_caller]
    pub fn start(&self) -> Play {
        self.start_rolling(&[])
    }

    /// `faces` are the dice that hazards roll before the first roll-off.
    #[track_caller]
    pub fn start_rolling(&self, faces: &[u8]) -> Play {
        let mut game = self.game();
        let last = game.open(&mut script(faces));
        assert_eq!(rolled(&last), faces, "the dice rolled at the opening");
        Play { game, last }
    }

    #[track_caller]
    pub fn session(&self, faces: &[u8]) -> Session {
        Session::new(self.game(), SEED, faces, BySide::both(Player::Human))
    }
}

fn script(faces: &[u8]) -> Dice {
    Dice::new(SEED, &[faces, &FIRST_SIDE_WINS].concat())
}

/// Every logged die but those of roll-offs.
pub fn rolled(records: &[Record]) -> Vec<u8> {
    let dice = records.iter().filter_map(|record| match &record.event {
        Event::Rolled { dice, .. } => Some(dice.clone()),
        _ => None,
    });
    dice.flatten().collect()
}

#[track_caller]
pub fn assert_near(found: Point, x: f64, y: f64) {
    assert!(found.distance(Point::new(x, y)).0 < 0.01, "{found:?} is not at {x},{y}");
}

#[track_caller]
pub fn assert_says(text: impl AsRef<str>, wanted: &str) {
    assert!(text.as_ref().contains(wanted), "{:?} does not say {wanted:?}", text.as_ref());
}

/// Writes a file for a test to read. No two tests may use one name.
pub fn scratch(name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("rules").join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, contents).unwrap();
    path
}
