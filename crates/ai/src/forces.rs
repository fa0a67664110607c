//! Legal forces drawn at random from a whole catalogue, and games between them.

use farside_engine::files::{Options, Problems, Shelf, UnitCatalog, catalog, match_up};
use farside_engine::game::{BySide, Game};
use farside_engine::lists;
use farside_engine::steel_rift::catalog::{AssetEntry, Count, look_up};
use farside_engine::steel_rift::{Catalog, Class, Design, Force, Hev, MOST_MODELS, ModelDesign, Plating, Support};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// How many changes are tried on each unit. Those that leave it legal are kept.
const TRIES: usize = 24;
/// The sizes of game that the shipped tables are for.
pub(crate) const SIZES: [u16; 3] = [100, 150, 200];

/// A legal force of at most that many tons, and short of it by less than the lightest HE-V.
/// It has no units if not even that HE-V fits.
pub fn random_force(catalog: &Catalog, tons: u16, seed: u64) -> Force {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut force = Force::new(format!("Random {tons}"), tons, Vec::new());
    let enlist = |force: &mut Force, design: Design| {
        force.units.push(design);
        let legal = catalog.muster(force).faults().next().is_none();
        force.units.truncate(force.units.len() - usize::from(!legal));
    };
    let name = |kind: &str, force: &Force| format!("{kind}{}", force.units.len() + 1);
    let enlist_hev = |force: &mut Force, rng: &mut Xoshiro256PlusPlus| {
        let room = u32::from(tons).saturating_sub(catalog.muster(force).whole.cost);
        let fitting: Vec<_> =
            Class::ALL.into_iter().filter(|class| room >= catalog.classes[*class].tons.into()).collect();
        let before = force.units.len();
        if let Some(class) = fitting.choose(rng) {
            enlist(force, hev(catalog, name("Walker", force), *class, rng));
        }
        force.units.len() > before
    };

    enlist_hev(&mut force, rng);
    let assets: Vec<&AssetEntry> = catalog.support_assets().collect();
    let most = catalog.sizes.iter().find(|size| size.tons >= tons).or(catalog.sizes.last());
    let most = most.map_or(0, |size| u32::from(size.support_assets));
    for _ in 0..rng.random_range(most / 2..=most + 1) {
        let Some(asset) = assets.choose(rng) else { break };
        let carrier = support(catalog, asset, &name("Asset", &force), rng);
        let hauled = carrier.models.first().and_then(|model| look_up(&asset.models, &model.kind)?.hauls.as_ref());
        let cargo = hauled.and_then(|kind| look_up(&catalog.assets, kind)).map(|asset| Support {
            aboard: Some(carrier.name.clone()),
            ..support(catalog, asset, &name("Cargo", &force), rng)
        });
        for asset in [carrier].into_iter().chain(cargo) {
            enlist(&mut force, Design::Support(asset));
        }
    }
    while enlist_hev(&mut force, rng) {}
    force
}

/// Two random forces of one size. Successive seeds go through every shipped scenario, mission and size.
/// `conditions` may change the world and its rules.
pub fn random_game(seed: u64, conditions: Options) -> Result<Game, Problems> {
    match_in_turn(catalog(), random_force, &SIZES, seed, conditions)
}

/// The game whose turn it is for that seed, between two forces that `draw` makes.
pub(crate) fn match_in_turn<C: UnitCatalog>(
    catalog: &C,
    draw: fn(&C, u16, u64) -> lists::Force<C::Design>,
    sizes: &[u16],
    seed: u64,
    conditions: Options,
) -> Result<Game, Problems> {
    let [scenarios, missions] = [Shelf::Scenarios, Shelf::Missions].map(|shelf| shelf.ids_for(C::RULESET));
    let (scenario, lap) = (seed as usize % scenarios.len(), seed as usize / scenarios.len());
    let variant = scenario + lap;
    let size = sizes[variant / missions.len() % sizes.len()];
    let options = Options { mission: Some(missions[variant % missions.len()].into()), ..conditions };
    let [first, second] = [seed, !seed].map(|seed| draw(catalog, size, seed));
    match_up(scenarios[scenario], BySide([&first, &second]), catalog, &options)
}

fn is_legal(catalog: &Catalog, design: Design) -> bool {
    catalog.appraise(&design).faults.is_empty()
}

fn hev(catalog: &Catalog, name: String, class: Class, rng: &mut impl RngExt) -> Design {
    let mut hev = Hev { name, class, ..Hev::default() };
    for attempt in 0..TRIES {
        let mut changed = hev.clone();
        let plating = if rng.random() { Plating::Stripped } else { Plating::Reinforced };
        match if attempt < 2 { 0 } else { rng.random_range(0..20) } {
            0..7 => changed.weapons.extend(catalog.weapons.choose(rng).map(|weapon| weapon.id.clone())),
            7 => changed.armor = plating,
            8 => changed.structure = plating,
            9 => changed.drone_on = hev.weapons.choose(rng).cloned(),
            _ => changed.upgrades.extend(catalog.upgrades.choose(rng).map(|upgrade| upgrade.id.clone())),
        }
        if is_legal(catalog, Design::Hev(changed.clone())) {
            hev = changed;
        }
    }
    Design::Hev(hev)
}

fn support(catalog: &Catalog, asset: &AssetEntry, name: &str, rng: &mut impl RngExt) -> Support {
    let mut support = catalog.stock_asset(asset, name);
    support.pod = asset.pods.choose(rng).map(|pod| pod.id.clone());
    for _ in 0..TRIES {
        let (mut changed, Some(model)) = (support.clone(), model(catalog, asset, rng)) else { break };
        let places = if asset.count == Count::ByTons { MOST_MODELS } else { changed.models.len().max(1) };
        match rng.random_range(0..places) {
            _ if asset.alike => changed.models.fill(model),
            place if place < changed.models.len() => changed.models[place] = model,
            _ => changed.models.push(model),
        }
        if is_legal(catalog, Design::Support(changed.clone())) {
            support = changed;
        }
    }
    support
}

fn model(catalog: &Catalog, asset: &AssetEntry, rng: &mut impl RngExt) -> Option<ModelDesign> {
    let entry = asset.models.choose(rng)?;
    let weapons = entry.choices.iter().filter_map(|choice| choice.choose(rng).cloned()).collect();
    let mut carries = Vec::new();
    if let Some((seats, kind)) = &entry.seats {
        let squads = &look_up(&catalog.assets, kind)?.models;
        let taken = if rng.random_bool(0.7) { *seats } else { rng.random_range(0..=*seats) };
        carries.extend((0..taken).filter_map(|_| Some(squads.choose(rng)?.id.clone())));
    }
    Some(ModelDesign { kind: entry.id.clone(), weapons, carries })
}
