//! The generator.

use crate::support::*;
use farside_engine::RulesetId::{self, Dropzone, SteelRift};
use farside_engine::audit::Audit;
use farside_engine::board::{Board, Ground, SceneryLook};
use farside_engine::environment::Gravity;
use farside_engine::files::{Blueprint, Options, Shelf, Source, catalog, load_force};
use farside_engine::game::{BySide, Concern, Side};
use farside_engine::generate::{Brief, Style};
use farside_engine::geometry::Point;

fn styled(game: RulesetId, world: &str, style: Style, seed: u64) -> Brief {
    Brief { style: Some(style), ..Brief::new(game, world, seed) }
}

fn board(brief: &Brief) -> Board {
    brief.game().unwrap_or_else(|problems| panic!("{brief:?}: {problems}")).table().board().clone()
}

#[test]
fn a_seed_is_one_board_and_another_seed_is_another() {
    let text = |seed| Brief::new(SteelRift, "mars", seed).blueprint().unwrap().text();
    assert_eq!(text(1), text(1));
    assert_ne!(text(1), text(2));
}

#[test]
fn its_file_is_the_same_game() {
    for game in RulesetId::ALL {
        let brief = Brief::new(game, "io", 3);
        let reread = Blueprint::read(&Source::new("file", brief.blueprint().unwrap().text())).unwrap();
        assert_eq!(reread.game(&Options::default()), brief.game());
    }
}

#[test]
fn every_style_at_every_size_is_the_same_from_both_sides() {
    let sizes = [(24.0, 24.0), (36.0, 36.0), (37.0, 25.0), (40.0, 60.0), (72.0, 48.0)];
    for (seed, (game, style)) in
        RulesetId::ALL.into_iter().flat_map(|game| Style::ALL.map(|style| (game, style))).enumerate()
    {
        for (wide, deep) in sizes {
            let size = Point::new(wide, deep);
            let board = board(&Brief { size, ..styled(game, "earth", style, seed as u64) });
            assert_eq!(board.size(), size);
            for (column, row) in (0..board.columns()).flat_map(|column| (0..board.rows()).map(move |row| (column, row)))
            {
                let at = board.tile_centre(column, row) + Point::new(0.013, 0.017);
                assert_eq!(board.surface(at), board.surface(size - at), "{game} {style} {size} at {at}");
            }
        }
    }
}

#[test]
fn a_players_world_gets_what_its_figures_and_look_call_for() {
    let world = |name: &str, fields: &str| {
        let path = scratch(
            &format!("generated-{name}.ron"),
            format!(r#"World(version: 1, id: "{name}", name: "{name}", {fields})"#),
        );
        path.to_str().unwrap().to_owned()
    };
    let (giant, furnace) = (world("giant", "look: (relief: Belts)"), world("furnace", "temperature_c: 900"));
    for game in RulesetId::ALL {
        assert!((0..5).all(|seed| board(&Brief::new(game, &giant, seed)).has(Ground::Empty)));
        assert!((0..5).any(|seed| board(&Brief::new(game, &furnace, seed)).has(Ground::Lava)));
        assert!((0..5).all(|seed| !board(&Brief::new(game, "luna", seed)).has(Ground::Empty)));
    }
}

#[test]
fn the_gaps_between_platforms_widen_as_gravity_falls() {
    let sky = |gravity: f64| -> usize {
        let mut brief = styled(SteelRift, "earth", Style::Platforms, 0);
        brief.options.tweaks.gravity = Some(Gravity(gravity));
        let each = (0..4)
            .map(|seed| Brief { seed, ..brief.clone() }.blueprint().unwrap().board.rows.concat().matches('~').count());
        each.sum()
    };
    assert!(sky(2.5) < sky(1.0) && sky(1.0) < sky(0.15));
}

#[test]
fn ground_that_a_rule_would_scatter_at_random_is_laid_fairly_instead() {
    let mut brief = styled(SteelRift, "mars", Style::Mesas, 1);
    brief.options.with.push("unstable-terrain".into());
    assert!(board(&brief).has(Ground::Unstable));
}

#[test]
fn dropzone_gets_a_town_with_each_objective_indoors() {
    for style in Style::ALL {
        let game = styled(Dropzone, "earth", style, 5).game().unwrap();
        let (stage, scenery) = (&game.table().stage, game.table().board().scenery());
        assert!(scenery.iter().filter(|piece| piece.fabric.garrison).count() >= 7, "{style}");
        for objective in &stage.objectives {
            let look = stage.board.piece_at(objective.at).map(|piece| scenery[piece].look);
            assert!(matches!(look, Some(SceneryLook::Building | SceneryLook::Bunker)), "{style}");
        }
    }
}

#[test]
fn the_forces_that_it_picks_can_live_on_the_world() {
    for world in Shelf::Worlds.ids() {
        assert_eq!(notices(&Brief::new(SteelRift, world, 2).game().unwrap(), Concern::Barred), "", "{world}");
    }
}

#[test]
fn forces_and_a_mission_that_are_given_are_used_on_the_same_table() {
    let mut brief = Brief::new(SteelRift, "europa", 9);
    (brief.options.mission, brief.options.forces[Side::Second]) = (Some("quarters".into()), Some("hard-cases".into()));
    let named = brief.game().unwrap();
    assert_eq!(
        (named.table().stage.mission.name.as_str(), named.table().stage.sides[Side::Second].as_str()),
        ("Quarters", "Hard Cases")
    );
    let [first, second] = ["big-game", "vacuum-patrol"].map(|id| load_force(id, catalog()).unwrap().force);
    let matched = brief.match_up(BySide([&first, &second]), catalog()).unwrap();
    assert_eq!(matched.table().stage.sides.0, ["Big Game", "Vacuum Patrol"]);
    assert_eq!(matched.table().board(), named.table().board());
}

#[test]
fn a_table_past_the_limits_is_refused() {
    for size in [Point::new(23.0, 36.0), Point::new(36.0, 121.0), Point::new(f64::NAN, 36.0)] {
        assert_says(
            Brief { size, ..Brief::new(SteelRift, "mars", 1) }.game().unwrap_err().to_string(),
            "from 24 to 120",
        );
    }
}

#[test]
fn two_hundred_boards_over_both_games_and_every_world_pass_the_audit() {
    let worlds = Shelf::Worlds.ids();
    let sizes = [None, Some((36.0, 36.0)), None, Some((48.0, 36.0)), Some((72.0, 48.0))];
    let complaints = (0..200).flat_map(|seed: usize| {
        let mut brief = Brief::new(RulesetId::ALL[seed % 2], worlds[seed / 2 % worlds.len()], seed as u64);
        brief.size = sizes[seed % sizes.len()].map_or(brief.size, |(wide, deep)| Point::new(wide, deep));
        let warnings = Audit::of(&brief.game().unwrap()).warnings();
        warnings.into_iter().map(move |warning| {
            format!("{} {:?} {} seed {seed}: {}", brief.game, brief.options.world, brief.size, warning.text)
        })
    });
    assert_eq!(complaints.collect::<Vec<_>>().join("\n"), "");
}

#[test]
fn towns_have_plants_only_where_plants_can_live() {
    let is_green = |world, style| {
        let plants = [SceneryLook::Crops, SceneryLook::Park, SceneryLook::Forest];
        board(&styled(Dropzone, world, style, 1)).scenery().iter().any(|piece| plants.contains(&piece.look))
    };
    assert!(is_green("earth", Style::City));
    assert!(!is_green("luna", Style::City) && !is_green("luna", Style::Craters) && !is_green("mars", Style::Dunes));
}
