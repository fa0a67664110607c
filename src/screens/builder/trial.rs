//! One design, alone on a small table on some world.

use farside_engine::environment::Rule;
use farside_engine::files::{Options, UnitCatalog, parade_ground};
use farside_engine::game::Game;

pub struct Trial {
    pub game: Game,
    /// The name of the rule that bars it. It then stands there with such rules switched off.
    pub barred: Option<String>,
}

impl Trial {
    /// `rules` are those that the options put in force. None for a design that cannot be built.
    pub fn of<C: UnitCatalog>(design: &C::Design, catalog: &C, options: &Options, rules: &[Rule]) -> Option<Self> {
        let muster = catalog.appraise_designs(std::slice::from_ref(design));
        let barring: Vec<&Rule> = rules
            .iter()
            .filter(|rule| muster.recruits().next().is_some_and(|(_, unit)| rule.bars(&unit.miniature.tags)))
            .collect();
        let without = barring.iter().map(|rule| rule.id.to_string()).chain(options.without.clone()).collect();
        let game = parade_ground(design, catalog, &Options { without, ..options.clone() }).ok()?;
        Some(Self { game, barred: barring.last().map(|rule| rule.name.clone()) })
    }
}
