//! The table from above, in text. A cell is two characters wide, so that it looks about square.

use super::{legend, units};
use crate::terminal::typing::names::{labelled_scenery, marker_label, number, scenery_label, token_label};
use farside_engine::board::{Ground, Obstacle};
use farside_engine::environment::{Prospect, Shape, Tag};
use farside_engine::figure::tidy;
use farside_engine::game::{Objective, Scope, Side, Table, UnitId};
use farside_engine::geometry::{Circle, Point};

/// Wider tables are drawn coarser, to fit 80 columns.
const MOST_CELLS_ACROSS: f64 = 37.0;
const CELLS_BETWEEN_MARKS: usize = 3;
const KEY: &str = "Key: . ground  : rough  2' height  ## solid  \"\" cover  blank: nothing to stand on";

struct Canvas {
    inches_a_cell: f64,
    rows: Vec<Vec<char>>,
}

pub fn draw(table: &Table) -> String {
    let mut canvas = Canvas::of(table, |at| cell(table, at));
    let mut legend = vec![KEY.to_string()];
    legend.extend(conditions_key(table));
    if table.round == 0 {
        legend.push(format!("_  where {} may deploy", table.stage.sides[table.turn]));
    }
    if table.stage.objectives.iter().any(|objective| matches!(objective.scope, Scope::Area(_))) {
        legend.push("+  where the quarters meet".into());
    }
    for marker in &table.markers {
        let Some(hazard) = table.stage.hazard(&marker.rule) else { continue };
        let label = marker_label(marker);
        canvas.stamp(marker.at, &label);
        let covered = match hazard.shape {
            _ if marker.scar => "it does no more harm".into(),
            Shape::Circle { .. } => format!("% is within its {} in", tidy(hazard.reach(marker, table.board()))),
            Shape::Band { .. } => {
                let width = tidy(2.0 * hazard.reach(marker, table.board()));
                format!("% is its band, {width} in wide and heading {}", marker.heading)
            }
            Shape::Tile => "% is its tile".into(),
            Shape::Line | Shape::Quarter | Shape::Table => "% is what it covers".into(),
        };
        legend.push(format!("{label} {} {}; {covered}", hazard.marker, hazard.whereabouts(marker, table.board())));
    }
    for (index, piece) in labelled_scenery(table) {
        // Its middle is left for an objective or a garrison.
        let above = Some(piece.at - Point::new(0.0, canvas.inches_a_cell)).filter(|at| piece.footprint().contains(*at));
        canvas.stamp(above.unwrap_or(piece.at), &scenery_label(index));
        legend.push(legend::scenery(index, table));
    }
    for (objective, letter) in (0..table.stage.objectives.len()).zip('A'..='Z') {
        if !table.prizes[objective].gone {
            canvas.stamp(table.place_of(objective), &format!("*{letter}"));
        }
        legend.push(format!("*{letter} {}", legend::objective(objective, table)));
    }
    for token in &table.tokens {
        let (label, side) = (token_label(token), &table.stage.sides[table.side(token.owner)]);
        canvas.stamp(token.at, &label);
        legend.push(format!("{label} A {} of {side} at {}, which acts within {}", token.kind, token.at, token.reach));
    }
    for unit in table.in_play() {
        table.bases(unit).skip(1).for_each(|(_, base)| canvas.stamp(base.centre, "v"));
    }
    for unit in table.in_play() {
        let piece = table.piece(unit);
        canvas.stamp(piece.at(), &label(table, unit));
        let rest = if piece.standing().count() > 1 { "; v marks the rest of it" } else { "" };
        let (label, name, marks) = (label(table, unit), table.name(unit), units::marks(table, unit));
        legend.push(format!("{label} {name} at {} facing {}{marks}{rest}", piece.at(), piece.facing));
    }
    canvas.ruled().chain(legend).collect::<Vec<_>>().join("\n")
}

/// The special grounds, the shade and the areas that this table has.
fn conditions_key(table: &Table) -> Vec<String> {
    let stage = &table.stage;
    let grounds = [('!', Ground::Lava), ('?', Ground::Unstable), ('-', Ground::Road)]
        .into_iter()
        .filter(|(_, kind)| stage.board.has(*kind));
    let mut key: Vec<String> = grounds.map(|(symbol, kind)| format!("{symbol}  {kind}")).collect();
    if shade_matters(table) {
        let world = &stage.world;
        let figures = world.shade_c.map(|shade| format!(", at {shade}; the rest is at {}", world.temperature_c));
        key.push(format!("/  shade{}", figures.unwrap_or_default()));
    }
    key.extend(stage.areas.iter().map(|area| format!("=  {} at {}, {}", area.name, area.at, area.temperature_c)));
    key
}

fn shade_matters(table: &Table) -> bool {
    table.stage.world.shade_c.is_some() || table.stage.rules.iter().any(|rule| rule.asks(Tag::Sunlit))
}

/// One hazard's chance in the middle of each cell, in reading order.
pub fn chances(table: &Table, prospect: &Prospect) -> Vec<f64> {
    let rows = cells(table);
    // A field starts at the table's corner, so every other point of one twice as fine is the middle of a cell.
    let wide = 2 * rows[0].len();
    let field = prospect.field((wide, 2 * rows.len()), inches_a_cell(table) / 2.0);
    let middles = field.chunks(wide).skip(1).step_by(2).flat_map(|row| row.iter().skip(1).step_by(2));
    middles.map(|chance| f64::from(*chance)).collect()
}

/// Allows for the rounding in a field's sums.
pub fn is_sure(chance: f64) -> bool {
    chance > 0.9999
}

/// The table with each cell's chance of being struck by any of the hazards, and the units on it.
pub fn draw_chances(table: &Table, prospects: &[Prospect]) -> String {
    let fields: Vec<Vec<f64>> = prospects.iter().map(|prospect| chances(table, prospect)).collect();
    let mut index = 0;
    let mut canvas = Canvas::of(table, |at| {
        let chance = 1.0 - fields.iter().map(|field| 1.0 - field[index]).product::<f64>();
        index += 1;
        match chance {
            _ if is_sure(chance) => ['X', 'X'],
            0.0 if table.board().surface(at).ground == Ground::Empty => [' ', ' '],
            0.0 => ['.', ' '],
            _ if chance < 0.0999 => ['-', ' '],
            _ => [char::from_digit((chance * 10.0 + 1e-4) as u32, 10).unwrap_or('9'), ' '],
        }
    });
    table.in_play().for_each(|unit| canvas.stamp(table.piece(unit).at(), &label(table, unit)));
    let key = "Key: XX certain  5 a chance of 50% to 59%  - under 10%  . clear".to_owned();
    canvas.ruled().chain([key]).collect::<Vec<_>>().join("\n")
}

fn inches_a_cell(table: &Table) -> f64 {
    (table.board().size().x / MOST_CELLS_ACROSS).ceil()
}

/// The middle of each, row by row.
fn cells(table: &Table) -> Vec<Vec<Point>> {
    let (size, inches) = (table.board().size(), inches_a_cell(table));
    let middles = |length: f64| (0..(length / inches).ceil() as u32).map(|n| (f64::from(n) + 0.5) * inches);
    middles(size.y).map(|y| middles(size.x).map(|x| Point::new(x, y)).collect()).collect()
}

fn label(table: &Table, unit: UnitId) -> String {
    match table.side(unit) {
        Side::First => format!("[{}]", number(unit)),
        Side::Second => format!("({})", number(unit)),
    }
}

/// Whether a cell is the first, going east or south, of a quarter that has another before it.
fn on_boundary(table: &Table, at: Point) -> bool {
    let inches_a_cell = inches_a_cell(table);
    let area = |at| {
        let holds =
            |objective: &Objective| matches!(objective.scope, Scope::Area(_)) && objective.holds(Circle::new(at, 0.0));
        table.stage.objectives.iter().position(holds)
    };
    let before = [Point::new(inches_a_cell, 0.0), Point::new(0.0, inches_a_cell)].map(|step| area(at - step));
    before.into_iter().any(|other| other.is_some() && other != area(at))
}

fn cell(table: &Table, at: Point) -> [char; 2] {
    let (board, surface) = (table.board(), table.board().surface(at));
    let scenery = board.scenery().iter().find(|piece| piece.footprint().contains(at));
    let deploying = table.round == 0 && table.stage.zones[table.turn].holds(Circle::new(at, 0.0), board.size());
    let [ground, filler] = match (scenery.map(|piece| piece.kind), surface.ground) {
        (Some(Obstacle::Blocking), _) => ['#', '#'],
        (Some(Obstacle::Flat), _) => [if scenery.is_some_and(|piece| piece.rough) { ':' } else { '.' }, ' '],
        (Some(Obstacle::Covering), _) => ['"', '"'],
        (None, Ground::Empty) => [' ', ' '],
        (None, Ground::Lava) => ['!', ' '],
        (None, Ground::Unstable) => ['?', ' '],
        _ if surface.level > 0.0 => [char::from_digit(surface.level.round() as u32, 10).unwrap_or('^'), '\''],
        (None, Ground::Road) => ['-', '-'],
        (None, Ground::Rough) => [':', ' '],
        (None, Ground::Open) if !deploying && on_boundary(table, at) => ['+', ' '],
        (None, Ground::Open) => [if deploying { '_' } else { '.' }, ' '],
    };
    let under_hazard =
        table.markers.iter().any(|marker| table.swath(marker).is_some_and(|swath| swath.touches(Circle::new(at, 0.0))));
    let overlay = match ground {
        _ if under_hazard => '%',
        ' ' | '#' => filler,
        _ if table.stage.area_at(at).is_some() => '=',
        _ if shade_matters(table) && board.is_shaded(at, table.stage.world.sun) => '/',
        _ => filler,
    };
    [ground, overlay]
}

impl Canvas {
    /// `paint` is given the middle of each cell in reading order.
    fn of(table: &Table, mut paint: impl FnMut(Point) -> [char; 2]) -> Self {
        let rows = cells(table).into_iter().map(|row| row.into_iter().flat_map(&mut paint).collect()).collect();
        Self { inches_a_cell: inches_a_cell(table), rows }
    }

    /// Writes a label centred on a place, or as near to it as the table allows.
    fn stamp(&mut self, at: Point, label: &str) {
        let last_row = self.rows.len() - 1;
        let row = &mut self.rows[((at.y / self.inches_a_cell) as usize).min(last_row)];
        let middle = (2.0 * at.x / self.inches_a_cell) as usize;
        let start = middle.saturating_sub(label.len() / 2).min(row.len().saturating_sub(label.len()));
        row[start..].iter_mut().zip(label.chars()).for_each(|(old, new)| *old = new);
    }

    fn ruled(&self) -> impl Iterator<Item = String> {
        let inches = |cells: usize| cells as f64 * self.inches_a_cell;
        let (cells, width) = (self.rows[0].len() / 2, 2 * CELLS_BETWEEN_MARKS);
        let marks: String =
            (0..cells).step_by(CELLS_BETWEEN_MARKS).map(|at| format!("{:<width$}", inches(at))).collect();
        let rim = format!("   +{}+", "-".repeat(2 * cells));
        let rows = self.rows.iter().enumerate().map(move |(index, row)| {
            let mark = if index % CELLS_BETWEEN_MARKS == 0 { inches(index).to_string() } else { String::new() };
            format!("{mark:>3}|{}|", String::from_iter(row))
        });
        [format!("N^  {}", marks.trim_end()), rim.clone()].into_iter().chain(rows).chain([rim])
    }
}
