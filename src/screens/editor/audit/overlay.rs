//! Keeps the one chart that is shown up with the board. A coarse one follows each change, and a fine one takes its
//! place once the board is still.

use super::Auditor;
use crate::chore::Chore;
use crate::hud::sketch::Canvas;
use crate::hud::theme::TEXT;
use crate::palette::Rgb;
use crate::screens::editor::Editor;
use crate::table::{Charted, Wash, on_ground};
use bevy::prelude::*;
use farside_engine::audit::{Audit, Chart, Grain, Query};
use farside_engine::editing::Draft;
use farside_engine::files::{Options, Trial};
use std::sync::Arc;

/// Each grows steadily lighter, so that its order can be read with no colour at all.
const COOL: [Rgb; 5] = [[20, 14, 48], [52, 84, 156], [46, 168, 160], [150, 220, 104], [255, 253, 214]];
const HOT: [Rgb; 5] = [[16, 12, 44], [116, 40, 126], [216, 80, 88], [252, 164, 56], [255, 248, 184]];

pub struct Drawn {
    pub chart: Chart,
    pub wash: Arc<Wash>,
}

#[derive(Default)]
pub struct Overlay {
    /// None for a board that has nothing of the kind to show.
    pub drawn: Option<Drawn>,
    /// The draft's revision, the query and the grain that were last sent off.
    asked: Option<(u64, Query, Grain)>,
    job: Option<Chore<Option<Drawn>>>,
}

fn colors(query: Query, count: usize) -> Vec<Rgb> {
    let ramp = if matches!(query, Query::Exposure(_) | Query::Risk(_)) { HOT } else { COOL };
    let color = |band: usize| {
        let along = (band * (ramp.len() - 1)) as f32 / (count - 1).max(1) as f32;
        let [below, above] = [along.floor(), along.ceil()].map(|stop| ramp[stop as usize]);
        std::array::from_fn(|channel| f32::from(below[channel]).lerp(above[channel].into(), along.fract()) as u8)
    };
    (0..count).map(color).collect()
}

impl Overlay {
    pub fn follow(
        &mut self,
        query: Option<Query>,
        (draft, trial): (&Draft, &Arc<Trial>),
        busy: bool,
        options: &Options,
    ) {
        let Some(query) = query else {
            return *self = Self::default();
        };
        let current = self.asked.filter(|(revision, asked, _)| (*revision, *asked) == (draft.revision(), query));
        // A coarse one is left to finish, or a steady drag would never show any.
        let waiting = self.job.is_some() && self.asked.is_some_and(|(.., grain)| grain == Grain::Draft);
        let grain = match current {
            _ if waiting => return,
            None => Grain::Draft,
            Some((.., Grain::Draft)) if !busy => Grain::Fine,
            Some(_) => return,
        };
        // It does not wait for the bench to try the board out, which would cost a frame.
        let (blueprint, trial, options) = (draft.blueprint().clone(), trial.clone(), options.clone());
        self.asked = Some((draft.revision(), query, grain));
        self.job = Some(Chore::start(move |progress| {
            let trial = if trial.shown == blueprint { trial } else { Arc::new(blueprint.trial(&options)) };
            let chart = Audit::of(&trial.game).abandoned_by(progress.stop.clone()).chart(query, grain)?;
            let wash = Wash::drape(&chart.bands, trial.game.table().board(), colors(query, chart.legend.len()));
            Some(Drawn { chart, wash: Arc::new(wash) })
        }));
    }
}

/// Early in the frame, so that a chart is drawn in the one in which it is ready.
pub fn lay_on_the_table(mut editor: ResMut<Editor>, mut charted: ResMut<Charted>) {
    let overlay = &mut editor.auditor.overlay;
    if let Some(drawn) = Chore::collect(&mut overlay.job) {
        overlay.drawn = drawn;
    }
    let wash = overlay.drawn.as_ref().map(|drawn| &drawn.wash);
    if wash.map(Arc::as_ptr) != charted.0.as_ref().map(Arc::as_ptr) {
        charted.0 = wash.cloned();
    }
}

pub fn draw_lanes(canvas: &Canvas, auditor: &Auditor) {
    let board = &auditor.audit.stage().board;
    for lane in auditor.overlay.drawn.iter().flat_map(|drawn| &drawn.chart.lanes) {
        let [from, to] = lane.ends.map(|end| on_ground(end, board) + Vec3::Y * 0.5);
        canvas.line([from, to], 1.5, TEXT);
        [from, to].into_iter().for_each(|end| canvas.dot(end, TEXT));
        if let Some(point) = canvas.point(from.lerp(to, 0.2)) {
            canvas.label(point, format!("{:.0} in", lane.length().0), 10.0, TEXT);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use farside_engine::{audit::Pace, files::Blueprint, game::Side, geometry::Point};

    #[test]
    fn each_band_is_plainly_lighter_than_the_last() {
        for query in [Query::Risk(None), Query::Advance { class: 0, side: Side::First, pace: Pace::OnFoot }] {
            for count in 2..=8 {
                let greys = colors(query, count)
                    .into_iter()
                    .map(|[r, g, b]| 0.3 * f32::from(r) + 0.59 * f32::from(g) + 0.11 * f32::from(b));
                assert!(greys.collect::<Vec<_>>().windows(2).all(|pair| pair[1] > pair[0] + 25.0));
            }
        }
    }

    #[test]
    fn a_drag_gets_coarse_charts_and_its_end_a_fine_one_of_the_board_as_it_is() {
        let (mut draft, options) = (Draft::new(Blueprint::open("venus-platforms").unwrap()), Options::default());
        let (trial, mut overlay) = (Arc::new(draft.blueprint().trial(&options)), Overlay::default());
        let query = Query::Sight { class: 0, from: Point::new(18.0, 33.0) };
        let mut settle = |draft: &Draft, busy| {
            loop {
                overlay.follow(Some(query), (draft, &trial), busy, &options);
                if overlay.job.is_none() {
                    break;
                }
                overlay.drawn = Chore::collect(&mut overlay.job).unwrap_or(overlay.drawn.take());
                std::thread::yield_now();
            }
            overlay.drawn.as_ref().map(|drawn| drawn.chart.clone())
        };
        let before = settle(&draft, false);
        draft.change("Clear", |blueprint| blueprint.board.scenery.clear());
        let audit = Audit::of(&draft.blueprint().game(&options).unwrap());
        assert_eq!(settle(&draft, true), audit.chart(query, Grain::Draft));
        assert_eq!(settle(&draft, false), audit.chart(query, Grain::Fine));
        assert_ne!(settle(&draft, false), before);
    }
}
