//! The table from above, in text. A cell is two characters wide, so that it looks about square.

use super::names::{marker_label, number, token_label};
use super::units;
use farside_engine::board::{Ground, Obstacle};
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
    let mut canvas = Canvas::of_ground(table);
    let mut legend = vec![KEY.to_string()];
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
        legend.push(format!(
            "{label} {} at {}; % is within its {} in",
            hazard.marker,
            marker.at,
            hazard.radius(table.board())
        ));
    }
    for (objective, letter) in table.stage.objectives.iter().zip('A'..='Z') {
        canvas.stamp(objective.at, &format!("*{letter}"));
        let claims = table.claims(objective);
        let holder = claims.leader().map(|side| {
            format!(
                ", held by {} with {} t to {}",
                table.stage.sides[side],
                tidy(claims[side]),
                tidy(claims[side.other()])
            )
        });
        let place = match objective.scope {
            Scope::Within(_) => format!("at {}", objective.at),
            Scope::Area(half) => format!("from {} to {}", objective.at - half, objective.at + half),
        };
        legend.push(format!("*{letter} {} {place}{}", objective.name, holder.unwrap_or_default()));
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

fn label(table: &Table, unit: UnitId) -> String {
    match table.side(unit) {
        Side::First => format!("[{}]", number(unit)),
        Side::Second => format!("({})", number(unit)),
    }
}

/// Whether a cell is the first, going east or south, of a quarter that has another before it.
fn on_boundary(table: &Table, at: Point, inches_a_cell: f64) -> bool {
    let area = |at| {
        let holds =
            |objective: &Objective| matches!(objective.scope, Scope::Area(_)) && objective.holds(Circle::new(at, 0.0));
        table.stage.objectives.iter().position(holds)
    };
    let before = [Point::new(inches_a_cell, 0.0), Point::new(0.0, inches_a_cell)].map(|step| area(at - step));
    before.into_iter().any(|other| other.is_some() && other != area(at))
}

fn cell(table: &Table, at: Point, inches_a_cell: f64) -> [char; 2] {
    let (board, surface) = (table.board(), table.board().surface(at));
    let scenery = board.scenery().iter().find(|piece| piece.footprint().contains(at));
    let deploying = table.round == 0 && table.stage.zones[table.turn].holds(Circle::new(at, 0.0), board.size());
    let [ground, filler] = match (scenery.map(|piece| piece.kind), surface.ground) {
        (Some(Obstacle::Blocking), _) => ['#', '#'],
        (Some(Obstacle::Covering), _) => ['"', '"'],
        (None, Ground::Empty) => [' ', ' '],
        (None, Ground::Lava) => ['!', ' '],
        (None, Ground::Unstable) => ['?', ' '],
        _ if surface.level > 0.0 => [char::from_digit(surface.level.round() as u32, 10).unwrap_or('^'), '\''],
        (None, Ground::Rough) => [':', ' '],
        (None, Ground::Open) if !deploying && on_boundary(table, at, inches_a_cell) => ['+', ' '],
        (None, Ground::Open) => [if deploying { '_' } else { '.' }, ' '],
    };
    let under_hazard =
        table.markers.iter().any(|marker| table.swath(marker).is_some_and(|swath| swath.touches(Circle::new(at, 0.0))));
    [ground, if under_hazard { '%' } else { filler }]
}

impl Canvas {
    fn of_ground(table: &Table) -> Self {
        let size = table.board().size();
        let inches_a_cell = (size.x / MOST_CELLS_ACROSS).ceil();
        let centres =
            |length: f64| (0..(length / inches_a_cell).ceil() as u32).map(|n| (f64::from(n) + 0.5) * inches_a_cell);
        let row = |y| centres(size.x).flat_map(|x| cell(table, Point::new(x, y), inches_a_cell)).collect();
        Self { inches_a_cell, rows: centres(size.y).map(row).collect() }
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
