//! Scenarios written in a line or two, and games in which each order names the dice that it rolls.

mod random;
mod staging;

pub use {random::*, staging::*};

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
    sides: [Vec<Unit>; 2],
    rows: Vec<Vec<char>>,
    scenery: Vec<String>,
    objectives: Vec<String>,
    deployment: &'static str,
    options: Options,
}

pub fn table(first: &[Unit], second: &[Unit]) -> Setup {
    Setup {
        sides: [first.to_vec(), second.to_vec()],
        rows: vec![vec!['.'; 36]; 36],
        scenery: Vec::new(),
        objectives: Vec::new(),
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
        let text = format!(
            r#"Scenario(version: 1, name: "Test", ruleset: SteelRift, world: "earth", mission: "objectives",
                board: (tile: 1, rows: {rows:?}, scenery: [{scenery}]), objectives: [{objectives}],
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

/// A game in which the first side wins every initiative.
#[derive(Clone)]
pub struct Play {
    pub game: Game,
    /// What the latest order caused.
    pub last: Vec<Record>,
}

impl Play {
    #[track_caller]
    pub fn id(&self, name: &str) -> UnitId {
        let table = self.game.table();
        table.units().find(|unit| table.name(*unit) == name).expect("a unit of that name")
    }

    pub fn to(&self, unit: &str, verb: Verb, x: f64, y: f64) -> Action {
        Action::to(self.id(unit), verb, Point::new(x, y), Some(self.game.table().piece(self.id(unit)).facing))
    }

    pub fn against(&self, unit: &str, verb: Verb, target: &str) -> Action {
        Action::against(self.id(unit), verb, self.id(target))
    }

    /// Gives one order, which must roll exactly those dice.
    #[track_caller]
    pub fn order(&mut self, order: impl Into<Order>, faces: &[u8]) {
        self.resolve(&order.into(), &mut script(faces));
        assert_eq!(rolled(&self.last), faces, "the dice rolled");
    }

    #[track_caller]
    fn resolve(&mut self, order: &Order, dice: &mut Dice) {
        match self.game.resolve(order, dice) {
            Ok(records) => self.last = records,
            Err(refusal) => panic!("refused: {}", refusal.explain(self.game.table())),
        }
    }

    /// Gives an order whose targets all hold their fire, on any dice.
    #[track_caller]
    pub fn unanswered(&mut self, action: Action, dice: &mut Dice) {
        self.resolve(&action.into(), dice);
        while matches!(self.question(), Some(Question::ReturnFire { .. })) {
            self.resolve(&Order::Decline, dice);
        }
    }

    #[track_caller]
    pub fn attack(&mut self, action: Action, faces: &[u8]) {
        self.unanswered(action, &mut script(faces));
        assert_eq!(rolled(&self.last), faces, "the dice rolled");
    }

    #[track_caller]
    pub fn engage(&mut self, unit: &str, target: &str, faces: &[u8]) {
        self.attack(self.against(unit, Verb::Engage, target), faces);
    }

    #[track_caller]
    pub fn smash(&mut self, unit: &str, target: &str, faces: &[u8]) {
        self.attack(self.against(unit, Verb::Smash, target), faces);
    }

    #[track_caller]
    pub fn go(&mut self, unit: &str, verb: Verb, x: f64, y: f64) {
        self.order(self.to(unit, verb, x, y), &[]);
    }

    #[track_caller]
    pub fn plain(&mut self, unit: &str, verb: Verb, faces: &[u8]) {
        self.order(Action::plain(self.id(unit), verb), faces);
    }

    #[track_caller]
    pub fn done(&mut self, unit: &str) {
        self.plain(unit, Verb::Done, &[]);
    }

    /// Every unit does nothing for the rest of the round. `faces` are the hazards' dice.
    #[track_caller]
    pub fn finish_round(&mut self, faces: &[u8]) {
        let (round, mut dice) = (self.game.table().round, script(faces));
        while self.game.table().round == round && self.question().is_some() {
            let rest = self.game.offers().into_iter().find(|offer| offer.verb == Verb::Done);
            self.resolve(&rest.map_or(Order::Decline, |offer| Action::plain(offer.unit, offer.verb).into()), &mut dice);
        }
        assert_eq!(rolled(&self.last), faces, "the dice rolled between rounds");
    }

    /// The pool, and the number that evades, for each weapon of an attack. The preview and the log must agree.
    #[track_caller]
    pub fn shots_of(&self, action: Action) -> Vec<(u8, u8)> {
        let volley = self.preview(&action).volley.expect("a volley");
        let shown = volley.shots.into_iter().filter_map(|shot| shot.dice.ok());
        let shown: Vec<_> = shown.map(|(pool, need)| (pool.count(), need.count())).collect();
        let mut after = self.clone();
        after.unanswered(action, &mut Dice::new(SEED, &[6; 99]));
        let logged = after.events().filter_map(|event| match event {
            Event::Attacked { attacker: Some(_), pool, defence, .. } => Some((pool.count(), defence.count())),
            _ => None,
        });
        assert_eq!(logged.collect::<Vec<_>>(), shown, "the log against the preview");
        shown
    }

    /// The shots of "A" at "B".
    #[track_caller]
    pub fn shots(&self, verb: Verb) -> Vec<(u8, u8)> {
        self.shots_of(self.against("A", verb, "B"))
    }

    pub fn preview(&self, action: &Action) -> Preview {
        self.game.preview(action, &self.game.table().forecast(64))
    }

    /// Why an order is refused, or nothing if it is legal.
    pub fn refusal(&self, order: impl Into<Order>) -> String {
        self.game.check(&order.into()).err().map(|refusal| refusal.explain(self.game.table())).unwrap_or_default()
    }

    pub fn can_go(&self, unit: &str, verb: Verb, x: f64, y: f64) -> bool {
        self.game.check(&self.to(unit, verb, x, y).into()).is_ok()
    }

    pub fn may(&self, unit: &str, verb: Verb) -> bool {
        self.game.may(self.id(unit), verb).is_ok()
    }

    pub fn allowance(&self, unit: &str, verb: Verb) -> Option<f64> {
        self.game.allowance(self.id(unit), verb).map(|figure| figure.value)
    }

    pub fn question(&self) -> Option<Question> {
        self.game.decision().map(|decision| decision.question)
    }

    pub fn due(&self) -> Option<(Side, Question)> {
        self.game.decision().map(|decision| (decision.side, decision.question))
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.last.iter().map(|record| &record.event)
    }

    /// The Armor and Structure of each surviving model.
    pub fn models(&self, unit: &str) -> Vec<(u8, u8)> {
        let models = self.game.table().piece(self.id(unit)).standing();
        models.map(|(_, model)| (model.health.armor, model.health.structure)).collect()
    }

    #[track_caller]
    pub fn health(&self, unit: &str) -> (u8, u8) {
        *self.models(unit).first().expect("a surviving model")
    }

    pub fn alive(&self, unit: &str) -> bool {
        self.game.table().piece(self.id(unit)).alive()
    }

    pub fn has(&self, unit: &str, status: Status) -> bool {
        self.game.table().piece(self.id(unit)).has(status)
    }

    pub fn at(&self, unit: &str) -> Point {
        self.game.table().piece(self.id(unit)).at()
    }

    pub fn facing(&self, unit: &str) -> Bearing {
        self.game.table().piece(self.id(unit)).facing
    }

    pub fn winner(&self) -> Option<Side> {
        self.game.table().outcome.expect("a finished game").winner
    }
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
