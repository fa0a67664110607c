//! Shade, changing ground, hazards, the forecast and weather.

use super::{FIRST, HAMMER, SCENARIO, Scene, TARGET, WINGS};
use crate::table::ground::{Slab, Survey, TerrainTile};
use crate::table::hazards::HazardMarker;
use crate::table::lighting::light::Air;
use crate::table::overlays::forecast::{dots, ghosts};
use crate::table::space::hash;
use crate::table::weather::fronts;
use bevy::prelude::*;
use bevy_rapier3d::prelude::Collider;
use farside_engine::environment::{Elevation, Shape, Sun};
use farside_engine::game::{Action, Ruling, Stage, UnitId, Verb};
use farside_engine::geometry::{Bearing, Circle, Footprint, Inches, Point};

/// A ledge, a thin mast, a turned building, and pipes, which cast no shade.
fn rugged(world: &str) -> Scene {
    let board = r#"rows: ["..23..", "..2...", "......", "......", "......", "......"], scenery: [
        (look: Tank, kind: Blocking, at: (27, 20), shape: Round(0.3), height: 6),
        (look: Building, kind: Blocking, at: (10, 22), shape: Oblong(4, 2), height: 4, turn: 30),
        (look: Pipes, kind: Covering, at: (28, 9), shape: Oblong(4, 2), height: 3),
    ]"#;
    let flat = r#"rows: ["...~~.", "...~~.", "...~~.", "...~~.", "...~~.", "...~~."]"#;
    Scene::of(&SCENARIO.replace(flat, board).replace(r#"["floating-platforms"]"#, "[]"), world, &[], &FIRST)
}

impl Scene {
    fn end_round(&mut self) {
        [HAMMER, TARGET, WINGS, UnitId(3)].into_iter().for_each(|unit| self.give(Action::plain(unit, Verb::Done)));
    }

    fn markers(&mut self) -> Vec<(HazardMarker, Vec3)> {
        let world = self.0.world_mut();
        let mut markers = world.query::<(&HazardMarker, &Transform)>();
        markers.iter(world).map(|(marker, place)| (*marker, place.translation)).collect()
    }

    fn solid_tiles(&mut self) -> usize {
        let world = self.0.world_mut();
        world.query::<(&TerrainTile, &Collider)>().iter(world).count()
    }
}

#[test]
fn the_drawn_shade_is_the_engines_under_any_sun() {
    let mut stage = Stage::clone(&rugged("venus").table().stage);
    for (bearing, height) in [(180.0, 30.0), (270.0, 8.0), (37.0, 20.0), (140.0, 75.0)] {
        let sun = Sun { bearing: Bearing::new(bearing), height: Elevation(height) };
        stage.world.sun = sun;
        let map = Survey::of(&stage).bake();
        let (mut shaded, texel) = (0, 36.0 / f64::from(map.width()));
        for sample in 0..40_000 {
            let at = Point::new(hash(sample, 1).into(), hash(sample * 7, 2).into()) * 36.0;
            let ruled = stage.board.is_shaded(at, sun);
            let near = |out| stage.board.is_shaded(at + out * texel * 1.5, sun) != ruled;
            let index = (at.y / texel) as usize * map.width() as usize + (at.x / texel) as usize;
            let drawn = map.data.as_ref().unwrap()[index * 4 + 1] < 128;
            assert!(drawn == ruled || Bearing::default().round(16).any(near), "at {at} under {sun:?}");
            shaded += usize::from(drawn);
        }
        assert!((100..30_000).contains(&shaded), "{shaded} shaded under {sun:?}");
    }
}

#[test]
fn a_crumbled_tile_drops_away_with_the_unit_on_it_and_leaves_no_collider() {
    let mut scene = Scene::settled("venus", &["docs/examples/crumbling-deck.ron"], &[6, 1, 6, 1]);
    scene.end_round();
    scene.watch(|_| None);
    let marker = scene.table().markers[0].id;
    scene.play().rule(Ruling::MoveHazard { marker, to: Point::new(33.0, 33.0) }).unwrap();
    scene.watch(|_| None);
    assert_eq!(scene.solid_tiles(), 24);
    scene.end_round();
    let heights = scene.watch(|scene| {
        let (_, unit) = scene.leader(UnitId(3))?;
        let world = scene.0.world_mut();
        let slab = world.query_filtered::<&Transform, With<Slab>>().iter(world).next()?.translation;
        Some(Vec3::new(slab.y, unit.y, 0.0))
    });
    assert!(heights.iter().any(|pair| pair.x < -10.0), "the tile falls");
    assert!(heights.iter().all(|pair| (pair.x - pair.y).abs() < 4.0), "the unit goes with it");
    assert_eq!(scene.solid_tiles(), 23);
}

#[test]
fn lightning_stays_long_enough_to_be_seen_and_then_goes() {
    let mut scene = Scene::settled("venus", &["lightning"], &[6, 1, 1, 4]);
    scene.end_round();
    let seen = scene.watch(Scene::first_marker);
    assert!(seen.len() > 90 && seen.iter().all(|place| *place == Vec3::new(5.0, 0.0, 20.0)), "{seen:?}");
    assert_eq!(scene.first_marker(), None);
}

#[test]
fn a_unit_thrown_by_a_geyser_is_seen_to_travel() {
    // Only the western vent, at 10,18, erupts. It throws 3 inches.
    let mut scene = Scene::settled("venus", &["docs/examples/geysers.ron"], &[6, 1, 4, 1, 1, 3]);
    scene.play().rule(Ruling::Place { unit: HAMMER, model: None, to: Point::new(10.0, 19.0) }).unwrap();
    scene.watch(|_| None);
    scene.end_round();
    let path = scene.follow(HAMMER);
    assert!(path[path.len() - 1].abs_diff_eq(Vec3::new(10.0, 0.0, 22.0), 1e-3), "{:?}", path.last());
    assert!(path.windows(2).all(|step| step[0].distance(step[1]) < 0.5));
}

#[test]
fn an_amended_hazard_is_redrawn() {
    let mut scene = Scene::settled("venus", &["acid-clouds"], &[1, 2, 6, 1]);
    let mut rule = scene.table().stage.rules.iter().find(|rule| rule.hazard.is_some()).unwrap().clone();
    rule.hazard.as_mut().unwrap().shape = Shape::Circle { radius: Inches(2.0) };
    scene.play_ruling(Ruling::Amend(Box::new(rule)));
    let shown: Vec<_> = scene.markers().iter().map(|(marker, place)| marker.footprint_at(*place)).collect();
    assert_eq!(shown, [Footprint::Round(Circle::new(Point::new(26.0, 0.0), 2.0))]);
}

#[test]
fn a_band_has_bodies_right_across_the_table_and_none_beyond() {
    let mut scene = Scene::settled("venus", &["docs/examples/dawn-line.ron"], &FIRST);
    let ((marker, place), table) = (scene.markers()[0], scene.table());
    let rows: Vec<f64> = marker.plots_at(place, table.board()).map(|plot| plot.centre.y.round()).collect();
    assert_eq!(rows, [30.0, 24.0, 18.0, 12.0, 6.0]);
}

#[test]
fn a_sure_drift_has_a_ghost_and_an_arrow_and_a_roll_has_dots() {
    let table = Scene::settled("venus", &["acid-clouds"], &[1, 2, 6, 1]).table();
    let prospect = &table.forecast(100).prospects[0];
    let (from, to) = (Point::new(26.0, 0.0), Point::new(26.0, 7.0));
    let [(_, ghost)] = &ghosts(prospect, &table)[..] else { panic!("only the old cloud is certain") };
    assert!(ghost.iter().all(|point| (point.distance(to).0 - 6.0).abs() < 1e-6));
    let moves: Vec<_> = prospect.certain_moves().collect();
    assert!(matches!(moves[..], [[start, end]] if start.distance(from).0 + end.distance(to).0 < 1e-6));
    // The new cloud forms on the north edge, at one of six places 5 inches apart.
    let dots = dots(prospect, &table, 0);
    assert!(!dots.is_empty() && dots.iter().all(|(at, chance)| at.y <= 6.0 && (0.16..0.51).contains(chance)));
}

#[test]
fn weather_shows_only_while_its_rule_holds() {
    let mut table = Scene::settled("venus", &["docs/examples/ion-fog.ron"], &FIRST).table();
    assert_eq!((fronts(&table).len(), Air::of(&table).haze.0.w), (0, 0.0));
    table.round = 3;
    assert!(fronts(&table).len() == 1 && Air::of(&table).haze.0.w > 0.1);
}

#[test]
fn on_mercury_frost_keeps_to_the_shade_and_shimmer_to_the_sun() {
    let table = rugged("mercury").table();
    let mut shaded: Vec<Vec<bool>> = (fronts(&table).iter())
        .map(|front| {
            front.places(&table.stage, 200).map(|at| table.board().is_shaded(at, table.stage.world.sun)).collect()
        })
        .collect();
    shaded.iter_mut().for_each(Vec::dedup);
    shaded.sort();
    assert_eq!(shaded, [[false], [true]]);
}

#[test]
fn the_sky_and_the_haze_follow_the_pressure() {
    let [luna, mars, earth, titan] = ["luna", "mars", "earth", "titan"].map(|world| Air::of(&rugged(world).table()));
    assert!(luna.sky == 0.0 && 0.0 < mars.sky && mars.sky < earth.sky);
    assert!(earth.haze.0.w == 0.0 && titan.haze.0.w > 0.1);
}

#[test]
fn a_fault_opens_and_spreads_to_the_zones_that_are_judged_and_stays_as_a_scar() {
    // It forms on a 6 in round 1, from the middle of an edge, 2 wide on its left and 5 on its right.
    let mut scene = Scene::settled("venus", &["earthquakes"], &[1, 6, 1, 6, 3, 2, 5]);
    scene.end_round();
    let widths = scene.watch(|scene| {
        let (marker, place) = *scene.markers().first()?;
        let Footprint::Oblong { half, .. } = marker.footprint_at(place) else { return None };
        Some(Vec3::new(2.0 * half.y as f32, marker.heat, 0.0))
    });
    assert!(widths[0].x < 0.1 && widths.windows(2).all(|pair| (0.0..0.5).contains(&(pair[1].x - pair[0].x))));
    assert!(widths.contains(&Vec3::new(7.0, 1.0, 0.0)), "it strikes at its full width");
    scene.watch(|_| None);
    let ((shown, place), table) = (scene.markers()[0], scene.table());
    let judged = table.stage.hazard(&table.markers[0].rule).unwrap().swath(&table.markers[0], table.board());
    assert!(shown.footprint_at(place).centre().distance(judged.footprint.centre()).0 < 1e-6);
    let crack = shown.crack();
    assert!((crack[0].middle.distance(crack[crack.len() - 1].middle).0 - 36.0).abs() < 1e-6 && shown.heat < 0.5);
}
