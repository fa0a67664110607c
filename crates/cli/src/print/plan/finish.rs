//! How each thing is shaded. No two differ by colour alone, so a plan can be printed in grey.

use crate::print::sheet::{AMBER, BLACK, GREY, Pen, Region, Rgb, Sheet, WHITE, side_ink};
use farside_engine::board::{Ground, Obstacle, Tile};
use farside_engine::game::Side;
use farside_engine::geometry::{Bearing, Point};

/// The ground is no darker for being higher than this.
const HIGHEST_SHADED: f64 = 6.0;

#[derive(Clone, Copy)]
pub struct Finish {
    /// With its opacity.
    fill: (Rgb, f64),
    hatch: Option<Hatch>,
    edge: Option<Pen>,
}

#[derive(Clone, Copy)]
struct Hatch {
    /// In degrees.
    bearings: &'static [f64],
    spacing: f64,
    pen: Pen,
}

impl Finish {
    pub const SHADE: Self = Self::flat([40, 52, 96], 0.09).hatched(&[135.0], 2.4, Pen::new([96, 106, 150], 0.3));
    pub const AREA: Self = Self::flat([150, 80, 170], 0.09).edged(Pen::new([112, 48, 132], 1.2).dashed(0.01, 2.6));
    pub const OBJECTIVE: Self = Self::flat([255, 196, 64], 0.16).edged(Pen::new(AMBER, 0.8).dashed(2.5, 2.2));

    const fn flat(ink: Rgb, opacity: f64) -> Self {
        Self { fill: (ink, opacity), hatch: None, edge: None }
    }

    const fn edged(self, pen: Pen) -> Self {
        Self { edge: Some(pen), ..self }
    }

    const fn hatched(self, bearings: &'static [f64], spacing: f64, pen: Pen) -> Self {
        Self { hatch: Some(Hatch { bearings, spacing, pen }), ..self }
    }

    pub fn ground(Tile { ground, height }: Tile) -> Self {
        let raised = (height.0 / HIGHEST_SHADED).min(1.0).sqrt();
        let plain = |level: Rgb| {
            let ink = [0, 1, 2].map(|band| f64::from(level[band]) * (1.0 - raised * [0.17, 0.24, 0.38][band]));
            Self::flat(ink.map(|band| band as u8), 1.0).edged(Pen::new(GREY, if height.0 > 0.0 { 0.7 } else { 0.3 }))
        };
        match ground {
            Ground::Open => plain(WHITE),
            Ground::Road => plain([226, 227, 231]),
            Ground::Rough => {
                plain([244, 238, 222]).hatched(&[90.0], 3.6, Pen::new([128, 108, 70], 0.9).dashed(0.01, 3.6))
            }
            Ground::Lava => plain([255, 206, 170]).hatched(&[45.0, 135.0], 3.4, Pen::new([204, 72, 16], 0.45)),
            Ground::Unstable => {
                plain([250, 240, 196]).hatched(&[0.0], 3.2, Pen::new([140, 112, 20], 0.55).dashed(2.4, 2.6))
            }
            Ground::Empty => Self::flat([214, 228, 242], 1.0)
                .hatched(&[90.0], 2.6, Pen::new([138, 166, 198], 0.35))
                .edged(Pen::new(BLACK, 1.1)),
        }
    }

    pub fn scenery(kind: Obstacle) -> Self {
        let green = [44, 98, 56];
        match kind {
            Obstacle::Blocking => Self::flat([134, 143, 160], 1.0).edged(Pen::new(BLACK, 0.9)),
            Obstacle::Covering => {
                Self::flat([212, 234, 206], 1.0).hatched(&[45.0], 2.8, Pen::new(green, 0.5)).edged(Pen::new(green, 0.8))
            }
            Obstacle::Flat => Self::flat([226, 240, 214], 0.75).edged(Pen::new(green, 0.7).dashed(1.6, 1.8)),
        }
    }

    pub fn zone(side: Side) -> Self {
        Self::flat(side_ink(side), 0.07).edged(Pen::new(side_ink(side), 1.2).dashed(6.0, 3.5))
    }

    pub fn base(side: Side) -> Self {
        Self::flat(side_ink(side), [0.75, 0.2][side as usize]).edged(Pen::new(side_ink(side), 0.9))
    }

    pub fn hazard(ink: Rgb) -> Self {
        Self::flat(ink, 0.2).hatched(&[135.0], 7.0, Pen::new(GREY, 0.35)).edged(Pen::new(BLACK, 0.9).dashed(4.0, 2.0))
    }

    pub fn apply(self, region: Region, sheet: &mut Sheet) {
        self.shade(region.clone(), sheet);
        self.outline(region, sheet);
    }

    pub fn shade(self, region: Region, sheet: &mut Sheet) {
        sheet.tint(region.clone(), self.fill.0, self.fill.1);
        if let Some(hatch) = self.hatch {
            let ways = hatch.bearings.iter().map(|degrees| Bearing::new(*degrees).direction());
            let lines: Vec<_> = ways.flat_map(|way| ruled(&region, way, hatch.spacing)).collect();
            sheet.within(region, |sheet| sheet.lines(lines, hatch.pen));
        }
    }

    pub fn outline(self, region: Region, sheet: &mut Sheet) {
        if let Some(pen) = self.edge {
            sheet.outline(region, pen);
        }
    }
}

/// Parallel lines that cover a region.
fn ruled(region: &Region, way: Point, spacing: f64) -> Vec<[Point; 2]> {
    let span = |way: Point| {
        let reaches = region.iter().flatten().map(|corner| corner.dot(way));
        reaches.fold([f64::MAX, f64::MIN], |[least, most], reach| [least.min(reach), most.max(reach)])
    };
    let (ends, [first, last]) = (span(way), span(way.right()));
    let steps = (first / spacing).ceil() as i32..=(last / spacing).floor() as i32;
    steps.map(|step| ends.map(|end| way * end + way.right() * (f64::from(step) * spacing))).collect()
}
