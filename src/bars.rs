//! How much of the window the HUD's top and bottom bars hide, in points. The camera and the tags keep clear of it.

use farside_engine::game::{Side, Table, UnitId};

pub const BOTTOM: f32 = 104.0;
/// A force with more rows of units than this scrolls.
pub const MOST_ROWS: usize = 3;
const SHORTEST: f32 = 92.0;
/// For the aircraft and the towers at the far edge of a battlegroup's table.
const HEADROOM: f32 = 20.0;
const PLAIN_ROW: f32 = 34.0;

/// Units of one battlegroup, side by side.
pub type Run = Vec<UnitId>;

/// How the top bar lists units. Forces with battlegroups take its whole width, one at a time.
#[derive(Clone, Copy)]
pub struct Roster {
    pub grouped: bool,
    pub row_height: f32,
    most_across: usize,
    /// All of the bar but its rows.
    frame: f32,
}

impl Roster {
    pub fn of(table: &Table) -> Self {
        match table.stage.cast.iter().any(|miniature| miniature.group.is_some()) {
            true => Self { grouped: true, row_height: 45.0, most_across: 11, frame: 66.0 },
            false => Self { grouped: false, row_height: PLAIN_ROW, most_across: 5, frame: SHORTEST - PLAIN_ROW },
        }
    }

    /// As few as can be, and then as even. Auxiliary squads come last.
    pub fn rows(self, table: &Table, side: Side) -> Vec<Vec<Run>> {
        let mut units: Vec<UnitId> = table.force(side).collect();
        let first_of_group = |unit: UnitId| table.units().find(|other| table.in_one_group(unit, *other));
        units.sort_by_cached_key(|unit| (table.miniature(*unit).group.is_none(), first_of_group(*unit)));
        let runs = units.chunk_by(|a, b| table.in_one_group(*a, *b)).flat_map(|group| group.chunks(self.most_across));
        let packed = |across: usize| {
            let mut rows: Vec<Vec<Run>> = Vec::new();
            for run in runs.clone() {
                match rows.last_mut().filter(|row| row.iter().map(Vec::len).sum::<usize>() + run.len() <= across) {
                    Some(row) => row.push(run.to_vec()),
                    None => rows.push(vec![run.to_vec()]),
                }
            }
            rows
        };
        (1..=self.most_across).map(packed).min_by_key(Vec::len).unwrap_or_default()
    }

    /// Of the rows that are seen at once.
    pub fn height(self, table: &Table) -> f32 {
        let most = Side::BOTH.map(|side| self.rows(table, side).len()).into_iter().max().unwrap_or(0);
        most.clamp(1, MOST_ROWS) as f32 * self.row_height
    }
}

/// What the camera leaves free beyond the shortest that the top bar can be.
pub fn extra_rows(table: &Table) -> f32 {
    let headroom = if Roster::of(table).grouped { HEADROOM } else { 0.0 };
    (top(table) + headroom - SHORTEST) / PLAIN_ROW
}

pub fn top(table: &Table) -> f32 {
    let roster = Roster::of(table);
    roster.frame + roster.height(table)
}
