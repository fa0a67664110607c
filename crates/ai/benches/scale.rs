//! What an order and a preview cost on a usual table, and on one with ten times its units and scenery.
//!
//! `cargo bench -p farside-ai --bench scale`

use farside_ai::Bot;
use farside_engine::RulesetId;
use farside_engine::files::{Options, Problems, Source, read_scenario};
use farside_engine::game::{BySide, Game, Order, Player, Session};
use std::time::Instant;

const SECONDS: f64 = 3.0;
const FORECAST_SAMPLES: u32 = 1500;
/// The side of the square that each piece of scenery has to itself.
const BLOCK: usize = 8;

fn main() -> Result<(), Problems> {
    for ruleset in RulesetId::ALL {
        let (usual, tenfold) = (measure(&table(ruleset, 1, [5, 4])?), measure(&table(ruleset, 10, [15, 14])?));
        for (name, (order, [preview, slowest])) in [("usual", usual), ("tenfold", tenfold)] {
            println!(
                "{ruleset}, {name}: {order:.3} ms an order; a preview {preview:.3} ms, and {slowest:.3} ms at the 99th percentile"
            );
        }
        println!("{ruleset}: an order costs {:.1} times as much", tenfold.0 / usual.0);
    }
    Ok(())
}

/// In milliseconds: an order between veterans, and a preview of one at the median and the 99th percentile.
fn measure(game: &Game) -> (f64, [f64; 2]) {
    let open = |seed| Session::new(game.clone(), seed, &[], BySide::both(Player::Veteran));
    let (start, mut orders) = (Instant::now(), 0);
    for seed in (0..).take_while(|_| start.elapsed().as_secs_f64() < SECONDS) {
        let mut session = open(seed);
        Bot::play_out(&mut session);
        orders += session.game().table().orders;
    }
    let each = 1e3 * start.elapsed().as_secs_f64() / f64::from(orders);

    let (mut session, mut bot, mut previews) = (open(0), Bot::default(), Vec::new());
    let mut forecast = (u8::MAX, Default::default());
    while let Some(choice) = bot.advise(Player::Veteran, session.game(), Bot::seed_for(&session)) {
        let table = session.game().table();
        if forecast.0 != table.round {
            forecast = (table.round, table.forecast(FORECAST_SAMPLES));
        }
        if let Order::Act(action) = &choice.order {
            let start = Instant::now();
            std::hint::black_box(session.game().preview(action, &forecast.1));
            previews.push(1e3 * start.elapsed().as_secs_f64());
        }
        choice.give(&mut session);
    }
    previews.sort_by(f64::total_cmp);
    (each, [50, 99].map(|percent| previews[previews.len() * percent / 100]))
}

fn table(ruleset: RulesetId, companies: usize, [wide, deep]: [usize; 2]) -> Result<Game, Problems> {
    let (mission, hazard, company) = match ruleset {
        RulesetId::SteelRift => ("quarters", "meteors", STEEL_RIFT),
        RulesetId::Dropzone => ("battle-royale", "tornadoes", DROPZONE),
    };
    let piece = |index: usize| {
        let (x, y) = (index % wide * BLOCK + 3 + index * 7 % 3, index / wide * BLOCK + 3 + index * 5 % 3);
        let look = ["Building, kind: Blocking", "Park, kind: Covering", "Building, kind: Blocking"][index % 3];
        format!("(look: {look}, at: ({x}, {y}), shape: Oblong(4, 3), height: {}),", 2 + index % 4)
    };
    let scenery: String = (0..wide * deep).map(piece).collect();
    let side = |name: &str| {
        let units: String =
            (1..=companies).map(|number| company.replace('#', &number.to_string()).replace('@', name)).collect();
        format!("(name: {name:?}, units: [{units}])")
    };
    let (rows, sides) = (vec![".".repeat(wide * 2); deep * 2], [side("Blue"), side("Red")].join(","));
    let text = format!(
        "Scenario(version: 1, name: \"Scale\", ruleset: {ruleset:?}, world: \"earth\", rules: [{hazard:?}], mission: {mission:?},
            board: (tile: 4, rows: {rows:?}, scenery: [{scenery}]), deployment: Edges(South), sides: [{sides}])"
    );
    read_scenario(&Source::new("scale", text), &Options::default())
}

const STEEL_RIFT: &str = r#"
    Hev(name: "@Anvil#", class: Heavy, weapons: ["autocannon", "howitzer", "laser"]),
    Hev(name: "@Brisk#", class: Medium, weapons: ["impact-hammer", "autocannon"], upgrades: ["jump-jets"]),
    Hev(name: "@Cricket#", class: Light, weapons: ["rotary-cannon", "missiles"], upgrades: ["jump-jets"]),
    Support(name: "@Cars#", kind: "light-vehicles"),"#;

const DROPZONE: &str = r#"
    (name: "@Men#", unit: "riflemen", aboard: "@Ship#", group: "Frontline #"), (name: "@Ship#", unit: "tiltrotor"),
    (name: "@Tanks#", unit: "battle-tank", group: "Armour #"), (name: "@Flak#", unit: "flak-tank", group: "Armour #"),
    (name: "@Scouts#", unit: "scout-car", group: "Vanguard #"), (name: "@Guards#", unit: "riflemen", group: "Frontline #"),"#;
