//! One jump, made on every world.

use super::script::Performance;
use super::take::Take;
use crate::files::{DemoFile, Problems, Shelf, Source, Staging, load_world};

/// A Medium HE-V with Jump Jets jumps as far as it can. Each take is labelled with its world, from the lightest up.
pub fn jump_on_every_world() -> Result<Vec<Take>, Problems> {
    let mut worlds = Shelf::Worlds.ids().into_iter().map(load_world).collect::<Result<Vec<_>, _>>()?;
    worlds.sort_by(|a, b| a.gravity.0.total_cmp(&b.gravity.0));
    let take = |world: &crate::environment::World| {
        // It names a rule, as a demo must, that is in force on no world, and leaves it out.
        let text = format!(
            r#"Demo(version: 1, rule: "meteors", world: "{}",
                board: (tile: 3, rows: ["......", "......"]),
                west: [Hev(name: "Hopper", class: Medium, weapons: ["autocannon"], upgrades: ["jump-jets"], at: (1.5, 3.8))],
                east: [Hev(name: "Picket", class: Light, weapons: ["autocannon"], at: (17, 1))],
                script: [Go("Hopper", Jump, (16.5, 3.8))])"#,
            world.id
        );
        let file = DemoFile::read(Source::new("the jump on every world", text), &[])?;
        let game = file.game(Staging { without_rule: true, ..Staging::default() })?;
        Ok(Take::new(world.name.clone(), &Performance::of(&game, &file.script, 1), None))
    };
    worlds.iter().map(take).collect()
}
