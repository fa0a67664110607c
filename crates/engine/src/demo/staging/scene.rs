//! A table, its units and a script, written out as the fields of a demo's file.

use super::actors::Actor;
use crate::environment::{Filter, Tag};
use crate::figure::tidy;
use crate::geometry::Point;

const TILE: f64 = 2.0;

/// As a file has it.
pub(super) fn written(Point { x, y }: Point) -> String {
    format!("({}, {})", tidy(x), tidy(y))
}

#[derive(Clone)]
pub(super) struct Scene {
    size: Point,
    /// The character of every tile, and a strip of others from north to south, between two distances east.
    ground: char,
    strip: Option<(char, f64, f64)>,
    scenery: Vec<String>,
    west: Vec<String>,
    east: Vec<String>,
    script: Vec<String>,
    other_fields: String,
    /// The unit that the rule is to act on, and what it must be.
    pub subject: Option<(String, Vec<Filter>)>,
    /// How many seeds to try before giving it up.
    pub seeds: u64,
}

impl Scene {
    pub fn new(wide: f64, deep: f64) -> Self {
        let whole = |inches: f64| (inches / TILE).ceil() * TILE;
        Self {
            size: Point::new(whole(wide), whole(deep)),
            ground: '.',
            strip: None,
            scenery: Vec::new(),
            west: Vec::new(),
            east: Vec::new(),
            script: Vec::new(),
            other_fields: String::new(),
            subject: None,
            seeds: 1,
        }
    }

    pub fn size(&self) -> Point {
        self.size
    }

    pub fn west(mut self, actor: &Actor, at: Point) -> Self {
        self.west.push(actor.at(at));
        self
    }

    pub fn east(mut self, actor: &Actor, at: Point) -> Self {
        self.east.push(actor.at(at));
        self
    }

    /// A unit of the west that starts off the table.
    pub fn waiting(mut self, design: &str) -> Self {
        self.west.push(design.into());
        self
    }

    pub fn paved(self, ground: char) -> Self {
        Self { ground, ..self }
    }

    pub fn strip(self, ground: char, from: f64, to: f64) -> Self {
        Self { strip: Some((ground, from, to)), ..self }
    }

    /// `rest` is its shape, its height, and any more fields.
    pub fn piece(mut self, look: &str, at: Point, rest: &str) -> Self {
        self.scenery.push(format!("(look: {look}, at: {}, {rest})", written(at)));
        self
    }

    pub fn then(mut self, step: impl Into<String>) -> Self {
        self.script.push(step.into());
        self
    }

    pub fn after_rounds(mut self, rounds: u8) -> Self {
        self.script.splice(..0, (0..rounds).map(|_| "EndRound".into()));
        self
    }

    pub fn field(mut self, field: &str) -> Self {
        self.other_fields += &format!("    {field},\n");
        self
    }

    pub fn by_chance(self, seeds: u64) -> Self {
        Self { seeds, ..self }
    }

    /// Makes so whatever the filters ask of a unit that is a matter of where it is, or of what has befallen it.
    pub fn about(mut self, actor: &Actor, at: Point, who: &[Filter]) -> Self {
        let name = &actor.name;
        for filter in who {
            match filter {
                Filter::Is(Tag::Elevated) => self.ground = '1',
                Filter::Is(Tag::Sheltered) => self.ground = ':',
                Filter::Is(Tag::Redlined) => self.script.insert(0, format!("Mark({name:?}, Redline)")),
                Filter::Is(Tag::Afflicted) => self = self.after_rounds(1),
                Filter::Is(Tag::Garrisoned) => {
                    // It takes the wall that faces the other side.
                    let behind = if self.east.contains(&actor.at(at)) { 1.4 } else { -1.4 };
                    self = self.piece("Building", at + Point::new(behind, 0.0), "shape: Oblong(4, 4), height: 2");
                }
                Filter::Not(Tag::Sunlit) => {
                    let wall = "kind: Blocking, shape: Oblong(6, 1), height: 4";
                    self = self.piece("Rock", at + Point::new(0.0, 3.5), wall);
                }
                _ => {}
            }
        }
        if actor.is_carried() {
            self.script.insert(0, format!("Go({name:?}, Muster, {})", written(at - Point::new(0.0, 1.5))));
        }
        Self { subject: Some((name.clone(), who.to_vec())), ..self }
    }

    pub fn fields(&self) -> String {
        let tile = |column: usize| {
            let strip = self.strip.filter(|(_, from, to)| (*from..*to).contains(&((column as f64 + 0.5) * TILE)));
            strip.map_or(self.ground, |(ground, ..)| ground)
        };
        let row: String = (0..(self.size.x / TILE) as usize).map(tile).collect();
        let rows = vec![format!("{row:?}"); (self.size.y / TILE) as usize];
        let list = |name: &str, items: &[String], indent: &str| {
            let lines: String = items.iter().map(|item| format!("{indent}    {item},\n")).collect();
            if items.is_empty() { String::new() } else { format!("{indent}{name}: [\n{lines}{indent}],\n") }
        };
        let board = list("rows", &rows, "        ") + &list("scenery", &self.scenery, "        ");
        let lists = [("west", &self.west), ("east", &self.east), ("script", &self.script)];
        let lists: String = lists.into_iter().map(|(name, items)| list(name, items, "    ")).collect();
        format!("{}    board: (\n        tile: {TILE},\n{board}    ),\n{lists}", self.other_fields)
    }
}
