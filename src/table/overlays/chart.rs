//! One of the audit's charts, washed over the ground, with a line wherever two of its bands meet.

use super::{LIFT, Sheet};
use crate::palette::Rgb;
use crate::table::kit::Paint;
use crate::table::space::world;
use bevy::prelude::*;
use farside_engine::audit::Field;
use farside_engine::board::{Board, Ground};
use farside_engine::geometry::Point;
use std::sync::Arc;

/// Of the darkest band and of the lightest. Bright ground shows far more through a dark wash, and would spoil the order.
const OPACITY: [f32; 2] = [0.96, 0.78];
const FINEST_PATCH: f64 = 0.75;
const MOST_PATCHES: f64 = 8000.0;

/// The wash that is on the table, if there is one.
#[derive(Resource, Default)]
pub struct Charted(pub Option<Arc<Wash>>);

pub struct Wash {
    /// Opposite corners, and the band.
    plates: Vec<([Vec3; 2], usize)>,
    contours: Vec<[Vec3; 2]>,
    /// For each band.
    pub colors: Vec<Rgb>,
}

impl Wash {
    /// Cells are cut into patches that each lie at one height, so that none hangs off a roof or over a brink.
    pub fn drape(bands: &Field<usize>, board: &Board, colors: Vec<Rgb>) -> Self {
        let most_cuts = (MOST_PATCHES / bands.values.len() as f64).sqrt().floor();
        let cuts = (bands.cell.x / FINEST_PATCH).round().min(most_cuts).max(1.0);
        let (patch, columns) = (bands.cell * (1.0 / cuts), bands.columns * cuts as usize);
        let corner = |index: usize| Point::new((index % columns) as f64 * patch.x, (index / columns) as f64 * patch.y);
        let levels: Vec<f64> = bands.places().map(|at| board.level(at)).collect();
        let patches = (0..bands.values.len() * (cuts * cuts) as usize).map(|index| {
            let at = corner(index) + patch * 0.5;
            let (surface, own) = (board.surface(at), bands.index_at(at));
            let mut level_with_it =
                [own].into_iter().chain(bands.beside(own)).filter(|cell| levels[*cell] == surface.level);
            let band = bands.values[level_with_it.next().filter(|_| surface.ground != Ground::Empty)?]?;
            Some((band, surface.level + f64::from(LIFT)))
        });
        let patches: Vec<(usize, Option<(usize, f64)>)> = patches.enumerate().collect();
        let runs = patches.chunks(columns).flat_map(|row| row.chunk_by(|a, b| a.1 == b.1));
        let plates = runs.filter_map(|run| {
            let (band, height) = run[0].1?;
            Some(([corner(run[0].0), corner(run[run.len() - 1].0) + patch].map(|at| world(at, height)), band))
        });
        let borders = patches.iter().flat_map(|&(index, own)| {
            let east = ((index + 1) % columns != 0).then_some((index + 1, Point::new(0.0, patch.y)));
            [east, Some((index + columns, Point::new(patch.x, 0.0)))].into_iter().flatten().map(move |next| (own, next))
        });
        let contours = borders.filter_map(|(own, (next, along))| {
            let ((band, height), (other, level)) = (own?, patches.get(next)?.1?);
            (band != other && height == level)
                .then(|| [corner(next), corner(next) + along].map(|at| world(at, height + 0.005)))
        });
        Self { plates: plates.collect(), contours: contours.collect(), colors }
    }
}

pub(super) fn draw_chart(mut sheet: Sheet<u64>, charted: Res<Charted>, mut changes: Local<u64>) {
    *changes += u64::from(charted.is_changed());
    sheet.show(*changes, |kit| {
        let Some(wash) = &charted.0 else { return };
        for ([least, most], band) in &wash.plates {
            let opacity = OPACITY[0].lerp(OPACITY[1], *band as f32 / (wash.colors.len() - 1).max(1) as f32);
            kit.plate(*least, *most, Paint::of(wash.colors[*band]).alpha(opacity));
        }
        wash.contours.iter().for_each(|[from, to]| kit.stripe(*from, *to, 0.07, Paint::of([10, 12, 18]).alpha(0.7)));
    });
}
