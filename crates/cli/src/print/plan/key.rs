//! What each shading on a plan means. Only those that it has are shown.

use super::finish::Finish;
use crate::print::inventory::Inventory;
use crate::print::lettering::Style;
use crate::print::sheet::{Sheet, emblem, frame, oblong};
use crate::print::tracts;
use farside_engine::board::{Ground, Obstacle, Tile};
use farside_engine::game::{Side, Table, Zone};

const TEXT: Style = Style::new(7.5);
const SWATCH: f64 = 17.0;
const ROW: f64 = 14.5;
/// A table with more heights than this shows the rest on the plan alone.
const MOST_HEIGHTS: usize = 6;

pub fn key(table: &Table, inventory: &Inventory, width: f64) -> Sheet {
    let (mut sheet, mut x) = (Sheet::new(width, ROW), 0.0);
    for (finish, meaning) in entries(table, inventory) {
        let length = SWATCH + 4.0 + TEXT.width(&meaning);
        if x + length > width {
            (x, sheet.size.y) = (0.0, sheet.size.y + ROW);
        }
        let top = sheet.size.y - ROW;
        finish.apply(oblong(frame(x + 0.5, top, SWATCH, 9.5)), &mut sheet);
        sheet.text(x + SWATCH + 4.5, top + 7.5, &meaning, TEXT);
        x += length + 13.0;
    }
    sheet
}

fn entries(table: &Table, inventory: &Inventory) -> Vec<(Finish, String)> {
    let (stage, board) = (&table.stage, table.board());
    let kinds = [(Obstacle::Blocking, "Blocking"), (Obstacle::Covering, "Covering"), (Obstacle::Flat, "Flat")];
    let kinds = kinds.into_iter().filter(|(kind, _)| board.scenery().iter().any(|piece| piece.kind == *kind));
    let mut entries: Vec<_> = kinds.map(|(kind, name)| (Finish::scenery(kind), format!("{name} scenery"))).collect();
    let (mut tiles, mut heights): (Vec<Tile>, _) = (Vec::new(), 0);
    for (tile, _) in tracts::by_kind(board) {
        let raised = tile.ground == Ground::Open && tile.height.0 > 0.0;
        heights += usize::from(raised);
        if (raised && heights <= MOST_HEIGHTS) || tiles.iter().all(|other| other.ground != tile.ground) {
            tiles.push(tile);
            let height = if raised { format!(", {} up", tile.height) } else { String::new() };
            entries.push((Finish::ground(tile), inventory.name_of(tile) + &height));
        }
    }
    let sun = stage.world.sun;
    entries.extend(stage.world.shade_c.map(|cold| {
        (Finish::SHADE, format!("Shade at {cold}, from a sun in the {} and {} up", sun.bearing, sun.height))
    }));
    entries.extend((!stage.areas.is_empty()).then(|| (Finish::AREA, "An area with its own temperature".into())));
    entries.extend((!stage.objectives.is_empty()).then(|| (Finish::OBJECTIVE, "An objective's reach".into())));
    let hazards = stage.rules.iter().filter(|rule| table.markers_of(&rule.id).any(|marker| !marker.scar));
    let hazards = hazards.filter_map(|rule| rule.hazard.as_ref());
    entries.extend(hazards.map(|hazard| (Finish::hazard(hazard.look.color().0), hazard.marker.clone())));
    entries.extend(Side::BOTH.map(|side| {
        let place = match stage.zones[side] {
            Zone::Edge(edge, depth) => format!("within {depth} of the {edge} edge"),
            Zone::Corner(_, depth) => format!("within {depth} of its corner"),
            Zone::Plot { edge, .. } => format!("its zone, with the {edge} edge as its own"),
        };
        (Finish::zone(side), format!("{} {}: {place}", emblem(side), stage.sides[side]))
    }));
    entries
}
