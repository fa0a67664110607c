//! Support assets in a line, and setting a scene by the referee's hand.

use super::*;
use farside_engine::game::{Aim, Attack, Link, LinkKind, Ruling, narrate};

/// Clear of every test's units, for a squadron to wait in while its models are set out.
const SIDING: Point = Point::new(5.0, 5.0);

/// Each model is its kind, then `+weapon` for each choice, then `>squad` for each passenger.
pub fn asset(name: &str, kind: &str, models: &[&str]) -> Unit {
    let model = |text: &&str| {
        let parts: Vec<&str> = text.split('>').collect();
        let own: Vec<&str> = parts[0].split('+').collect();
        format!("(kind: {:?}, weapons: {:?}, carries: {:?}),", own[0], &own[1..], &parts[1..])
    };
    stock_asset(name, kind).with(&format!("models: [{}]", models.iter().map(model).collect::<String>()))
}

pub fn assault(name: &str, models: [&str; 4]) -> Unit {
    asset(name, "assault-vehicles", &models)
}

/// `count` dice that fail, and then 6s to fill the pool.
pub fn failing(count: usize, pool: usize) -> Vec<u8> {
    [vec![1; count], vec![6; pool - count]].concat()
}

impl Setup {
    pub fn mission(mut self, mission: &str) -> Self {
        self.options.mission = Some(mission.into());
        self
    }

    pub fn catalog(mut self, path: &Path) -> Self {
        self.options.catalogs.push(path.display().to_string());
        self
    }

    pub fn force(mut self, side: Side, force: impl AsRef<Path>) -> Self {
        self.options.forces[side] = Some(force.as_ref().display().to_string());
        self
    }
}

impl Play {
    #[track_caller]
    pub fn mark(&mut self, unit: &str, status: Status) {
        self.order(Ruling::Mark { unit: self.id(unit), status, on: true }, &[]);
    }

    #[track_caller]
    pub fn put(&mut self, unit: &str, x: f64, y: f64) {
        self.order(Ruling::Place { unit: self.id(unit), model: None, to: Point::new(x, y) }, &[]);
    }

    /// Puts each of a squadron's models at a place of its own, the leader first.
    #[track_caller]
    pub fn line_up(&mut self, unit: &str, places: &[(f64, f64)]) {
        self.put(unit, SIDING.x, SIDING.y);
        for (model, (x, y)) in places.iter().enumerate() {
            self.order(Ruling::Place { unit: self.id(unit), model: Some(model), to: Point::new(*x, *y) }, &[]);
        }
    }

    #[track_caller]
    pub fn lose(&mut self, unit: &str, model: usize) {
        self.order(Ruling::SetHealth { unit: self.id(unit), model, health: Default::default() }, &[]);
    }

    #[track_caller]
    pub fn mine(&mut self, side: Side, x: f64, y: f64) {
        self.order(Ruling::AddMine { side, at: Point::new(x, y) }, &[]);
    }

    pub fn point(&self, unit: &str, verb: Verb, x: f64, y: f64) -> Action {
        Action::at(self.id(unit), verb, Point::new(x, y))
    }

    #[track_caller]
    pub fn lay(&mut self, unit: &str, x: f64, y: f64) {
        self.order(self.point(unit, Verb::LayMine, x, y), &[]);
    }

    /// An order on a unit that rolls no dice.
    #[track_caller]
    pub fn pick(&mut self, unit: &str, verb: Verb, other: &str) {
        self.order(self.against(unit, verb, other), &[]);
    }

    pub fn aimed(&self, unit: &str, verb: Verb, target: &str, adjust: impl FnOnce(&mut Attack)) -> Action {
        let mut attack = Attack::on(self.id(target));
        adjust(&mut attack);
        Action { unit: self.id(unit), verb, aim: Aim::Target(attack) }
    }

    #[track_caller]
    pub fn volley(&self, unit: &str, target: &str) -> Vec<(u8, u8)> {
        self.shots_of(self.against(unit, Verb::Engage, target))
    }

    /// What the latest order caused, in words.
    pub fn log(&self) -> String {
        let lines = self.last.iter().filter_map(|record| narrate(record, self.game.table()));
        lines.map(|line| format!("{line}\n")).collect()
    }

    pub fn places(&self, unit: &str) -> Vec<Point> {
        self.game.table().bases(self.id(unit)).map(|(_, base)| base.centre).collect()
    }

    pub fn tokens(&self) -> Vec<(f64, f64)> {
        self.game.table().tokens.iter().map(|token| (token.at.x, token.at.y)).collect()
    }

    pub fn holds(&self, from: &str, kind: LinkKind, to: &str) -> bool {
        self.game.table().links.contains(&Link { kind, from: self.id(from), to: self.id(to) })
    }

    pub fn uses(&self, unit: &str, verb: Verb) -> Option<u8> {
        self.game.uses(self.id(unit), verb)
    }

    /// The unit that must be given the next order, or answered for.
    pub fn asked(&self) -> Option<&str> {
        Some(self.game.table().name(self.game.decision()?.unit?))
    }
}
