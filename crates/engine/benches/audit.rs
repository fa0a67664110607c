//! Times the generator, and each of the editor's overlays as a piece is dragged over a 72 x 48 table of 150 pieces.
//!
//! `cargo bench -p farside-engine --bench audit`
//!
//! An overlay's time is all that the editor's worker does for one step of a drag: it sets the game up from the changed
//! blueprint, and then draws up the chart.

use farside_engine::RulesetId;
use farside_engine::audit::{Audit, Grain, Pace, Query};
use farside_engine::board::{Outline, SceneryLook};
use farside_engine::files::{Blueprint, Fixture, Options, Problems, Shelf};
use farside_engine::game::Side;
use farside_engine::generate::{Brief, Style};
use farside_engine::geometry::{Bounds, Inches, Point};
use std::{hint::black_box, time::Instant};

const SIZE: Point = Point::new(72.0, 48.0);
const PIECES: usize = 150;
const STEPS: u32 = 9;

/// The median and the worst, in milliseconds.
fn time(runs: u32, mut work: impl FnMut(u32)) -> String {
    let each = (0..runs).map(|run| {
        let start = Instant::now();
        work(run);
        start.elapsed().as_secs_f64() * 1000.0
    });
    let mut times: Vec<f64> = each.collect();
    times.sort_by(f64::total_cmp);
    format!("{:7.1} {:7.1}", times[times.len() / 2], times[times.len() - 1])
}

/// A generated table, with small pieces in its gaps to make up the number.
fn crowded(game: RulesetId) -> Result<Blueprint, Problems> {
    let mut brief = Brief { size: SIZE, style: Some(Style::Mesas), ..Brief::new(game, "mars", 1) };
    brief.options.with.extend(["meteors", "tornadoes"].map(String::from));
    let mut blueprint = brief.blueprint()?;
    let places: Vec<Point> = Bounds::around(Point::new(1.5, 6.5), SIZE - Point::new(1.5, 6.5), 0.0).grid(1.0).collect();
    for (index, at) in (0..places.len()).map(|index| (index, places[index * 997 % places.len()])) {
        let scenery = &mut blueprint.board.scenery;
        if scenery.len() < PIECES && scenery.iter().all(|piece| piece.footprint().distance_to(at) > 1.5) {
            let look = [SceneryLook::Containers, SceneryLook::Rock, SceneryLook::Pipes][index % 3];
            scenery.push(Fixture::new(game, look, at, Outline::Oblong(Inches(2.0), Inches(1.2)), Inches(2.0)));
        }
    }
    Ok(blueprint)
}

fn main() -> Result<(), Problems> {
    let worlds = Shelf::Worlds.ids();
    for game in RulesetId::ALL {
        println!("{game}, in ms: the median and the worst");
        let brief = |seed: u32| Brief::new(game, worlds[seed as usize % worlds.len()], seed.into());
        println!("  {:32}{}", "A generated game", time(51, |seed| drop(black_box(brief(seed).game()))));

        let blueprint = crowded(game)?;
        println!("  With {} pieces{:17}{:>15}{:>16}", blueprint.board.scenery.len(), "", "in a drag", "after it");
        let dragged = |step: u32| {
            let mut blueprint = blueprint.clone();
            blueprint.board.scenery[PIECES / 2].at.x += 0.1 * f64::from(step);
            Audit::of(&blueprint.trial(&Options::default()).game)
        };
        let (class, side) = (dragged(0).yardstick(), Side::First);
        let queries = [
            ("Sight", Query::Sight { class, from: SIZE * 0.45 }),
            ("Exposure and fire lanes", Query::Exposure(side)),
            ("Reach on foot", Query::Advance { class, side, pace: Pace::OnFoot }),
            ("Reach with jumps", Query::Advance { class, side, pace: Pace::Jumping }),
            ("Reach of the quickest", Query::Advance { class: 0, side, pace: Pace::Jumping }),
            ("Risk", Query::Risk(None)),
        ];
        println!("  {:32}{}", "Setting the game up", time(STEPS, |step| drop(black_box(dragged(step)))));
        for (name, query) in queries {
            let [draft, fine] = [(Grain::Draft, STEPS), (Grain::Fine, 3)]
                .map(|(grain, runs)| time(runs, |step| drop(black_box(dragged(step).chart(query, grain)))));
            println!("  {name:32}{draft} {fine}");
        }
        println!("  {:48}{}", "Warnings", time(3, |step| drop(black_box(dragged(step).warnings()))));
    }
    Ok(())
}
