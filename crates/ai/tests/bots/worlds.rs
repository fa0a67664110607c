//! Bot games finish on every world, with every special condition and each of the manual's house rules.

use crate::harness::{MOST_DECISIONS, check_state};
use farside_ai::Bot;
use farside_engine::files::{Options, Rulebook, Shelf, Source, read_scenario};
use farside_engine::game::{BySide, Player, Session};

/// Between them, the forces have a unit of every kind that a world treats differently.
const SKIRMISH: &str = r#"Scenario(
    version: 1, name: "Skirmish", ruleset: SteelRift, world: "earth", mission: "objectives",
    board: (
        tile: 4,
        rows: [".........", ".........", "..:...2..", ".........", "....1....", ".........", "..2...:..", ".........", "........."],
        scenery: [(look: Building, kind: Blocking, at: (12, 18), shape: Oblong(4, 3), height: 4)],
    ),
    objectives: [(name: "Hill", at: (18, 18))],
    deployment: Edges(South),
    sides: [
        (name: "Blue", units: [
            Hev(name: "Hammer", class: Medium, weapons: ["impact-hammer", "missiles"], upgrades: ["jump-jets", "mine-drone-carrier"]),
            Support(name: "Lift", kind: "las-wing-transport"),
        ]),
        (name: "Red", units: [
            Hev(name: "Beam", class: Light, weapons: ["laser", "rocket-pack"], worn: (armor: 6)),
            Support(name: "Imps", kind: "ultra-lights"),
            Support(name: "Cars", kind: "light-vehicles", models: [(kind: "tactical"), (kind: "tactical"), (kind: "tactical"), (kind: "engineering"), (kind: "engineering")]),
        ]),
    ],
)"#;

/// Each game in so many is between veterans. The rest are between random bots, which try what no veteran would.
const VETERANS_EVERY: usize = 4;

fn play_on_every_world(rules: &[String]) {
    let games = rules.iter().flat_map(|rule| Shelf::Worlds.ids().into_iter().map(move |world| (world, rule)));
    for (seed, (world, rule)) in games.enumerate() {
        println!("{world} with {rule}, seed {seed}");
        let options = Options { world: Some(world.into()), with: vec![rule.clone()], ..Options::default() };
        let game = read_scenario(&Source::new("skirmish", SKIRMISH), &options).unwrap_or_else(|bad| panic!("{bad}"));
        let player = if seed % VETERANS_EVERY == 0 { Player::Veteran } else { Player::Random };
        let (mut session, mut bot) = (Session::new(game, seed as u64, &[], BySide::both(player)), Bot::default());
        let ends = (0..MOST_DECISIONS).any(|_| {
            check_state(session.game().table());
            assert_eq!(session.game().check_soundness(), Ok(()));
            !bot.take_turn(&mut session)
        });
        assert!(ends && session.game().table().outcome.is_some(), "it has stalled");
    }
}

#[test]
fn games_finish_on_every_world_with_every_special_condition() {
    let book = Rulebook::with(&[]).unwrap();
    play_on_every_world(
        &book
            .special_conditions(farside_engine::RulesetId::SteelRift)
            .map(|rule| rule.id.to_string())
            .collect::<Vec<_>>(),
    );
}

#[test]
fn games_finish_on_every_world_with_every_house_rule_of_the_manual() {
    let rules = ["crumbling-deck", "dawn-line", "geysers", "ion-fog", "sand-worm"];
    play_on_every_world(&rules.map(|id| format!("../../docs/examples/{id}.ron")));
}
