//! All that a world does to a game, found by trying units on it.

use super::{Conditions, Options, Problems, Rulebook, Shelf, UnitCatalog, firing_range, load_force};
use crate::environment::{Measure, Rule};
use crate::for_game;
use crate::game::{BySide, Concern, Game, Side, Stage, UnitId, Verb, enlist};
use crate::id::Id;
use crate::steel_rift::catalog::Ability;
use crate::steel_rift::{Catalog, Class, Design, Hev};

#[derive(Clone, Debug)]
pub struct Survey {
    pub conditions: Conditions,
    /// One for each of the world's four numbers, and then one for its shade if that differs.
    pub readings: Vec<Reading>,
    /// Each of these is by class, Light first.
    pub moves: [f64; 4],
    pub jumps: Option<[f64; 4]>,
    pub jumps_without_jets: Option<[f64; 4]>,
    /// None where nothing flies.
    pub flight: Option<f64>,
    /// The names of the kinds of support that cannot be fielded.
    pub barred: Vec<String>,
    pub caveats: Vec<String>,
}

/// One of a world's numbers, and the band that it picks.
#[derive(Clone, Debug)]
pub struct Reading {
    pub measure: Measure,
    pub in_shade: bool,
    pub figure: f64,
    pub band: String,
    /// Those in force because of it.
    pub rules: Vec<Rule>,
}

/// A built-in force that suits a world.
#[derive(Clone, Debug, PartialEq)]
pub struct Substitute {
    pub id: &'static str,
    pub name: String,
    /// In tons or in points.
    pub size: u16,
}

pub fn survey(options: &Options, catalog: &Catalog) -> Result<Survey, Problems> {
    let (conditions, book) = (options.conditions(crate::RulesetId::SteelRift)?, Rulebook::with(&options.house_rules)?);
    let (world, rules) = (&conditions.world, || conditions.rules.iter().map(|file| &file.rule));
    let figures = Measure::ALL.map(|measure| (measure, false, measure.of(world)));
    let readings = figures.into_iter().chain(world.shade_c.map(|shade| (Measure::Temperature, true, shade.0)));
    let readings = readings.map(|(measure, in_shade, figure)| Reading {
        measure,
        in_shade,
        figure,
        band: measure.band_at(figure, book.0.iter().map(|file| &file.rule)).into(),
        rules: rules()
            .filter(|rule| rule.band.as_ref().is_some_and(|band| band.of == measure && band.includes(figure)))
            .cloned()
            .collect(),
    });

    let jets = catalog.upgrades.iter().find(|upgrade| upgrade.abilities.contains(&Ability::Jets));
    let walker = |class: Class, with_jets: bool| {
        let upgrades = jets.filter(|_| with_jets).map(|jets| jets.id.clone()).into_iter().collect();
        Design::Hev(Hev { name: format!("{class:?} {with_jets}"), class, upgrades, ..Hev::default() })
    };
    let flyer = catalog.assets.iter().find(|asset| asset.abilities.contains(&Ability::Flying));
    let flyer = flyer.map(|asset| Design::Support(catalog.stock_asset(asset, "Flyer")));
    let designs: Vec<Design> =
        [true, false].into_iter().flat_map(|jets| Class::ALL.map(|class| walker(class, jets))).chain(flyer).collect();
    let game = firing_range(BySide([&designs, &[]]), catalog, "", options)?;
    let allowance = |name: &str, verb| {
        let unit: UnitId = game.table().units().find(|unit| game.table().name(*unit) == name)?;
        Some(game.allowance(unit, verb)?.value)
    };
    let by_class = |verb, jets: bool| {
        let each = Class::ALL.map(|class| allowance(&format!("{class:?} {jets}"), verb));
        each.iter().any(Option::is_some).then(|| each.map(Option::unwrap_or_default))
    };
    let barred =
        catalog.assets.iter().filter(|asset| rules().any(|rule| rule.bars(&asset.all_tags().collect::<Vec<_>>())));
    let caveats = game.table().stage.notices.iter().filter(|notice| notice.about == Concern::Other);
    Ok(Survey {
        readings: readings.collect(),
        moves: by_class(Verb::Move, false).unwrap_or_default(),
        jumps: by_class(Verb::Jump, true),
        jumps_without_jets: by_class(Verb::Jump, false),
        flight: allowance("Flyer", Verb::Move),
        barred: barred.map(|asset| asset.name.clone()).collect(),
        caveats: caveats.map(|notice| notice.text.clone()).collect(),
        conditions,
    })
}

/// For a side with units that the world bars or dooms: a force with none, as near as can be to the game's weight.
pub fn legal_force(game: &Game, side: Side) -> Option<Substitute> {
    let stage = &game.table().stage;
    stage.notices.iter().find(|notice| notice.side == Some(side) && notice.about <= Concern::Doomed)?;
    for_game!(stage.ruleset, C => substitute(C::built_in(), stage, side))
}

fn substitute<C: UnitCatalog>(catalog: &C, stage: &Stage, side: Side) -> Option<Substitute> {
    let weight = |side| stage.cast.iter().filter(|unit| unit.side == side).map(|unit| unit.cost()).sum::<f64>();
    let wanted = weight(side).max(weight(side.other())) as u16;
    let suited = Shelf::Forces.ids_for(C::RULESET).into_iter().filter_map(|id| {
        let force = load_force(id, catalog).ok()?.force;
        let recruits = enlist(catalog.appraise_force(&force).recruits().map(|(_, recruit)| recruit), side, &[]);
        let (cast, roster): (Vec<_>, Vec<_>) =
            recruits.into_iter().map(|recruit| (recruit.miniature, recruit.profile)).unzip();
        let barred = cast.iter().any(|unit| stage.rules.iter().any(|rule| rule.bars(&unit.tags)));
        let placements = vec![None; cast.len()];
        let trial = catalog.set_up(Stage { cast, notices: Vec::new(), ..stage.clone() }, roster, &placements).ok()?;
        let worries = &trial.table().stage.notices;
        let sound = !barred && worries.iter().all(|notice| notice.about != Concern::Doomed);
        // Of equals, each side is offered a force that the other is not.
        let taken = Id::new(&force.name) == Id::new(&stage.sides[side.other()]);
        sound.then(|| {
            ((force.size.abs_diff(wanted), taken, worries.len()), Substitute { id, name: force.name, size: force.size })
        })
    });
    suited.min_by_key(|(order, _)| *order).map(|(_, substitute)| substitute)
}
