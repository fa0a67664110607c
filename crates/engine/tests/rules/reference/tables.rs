//! The tables of docs/rules.md.

use farside_engine::RulesetId::SteelRift;
use farside_engine::environment::Rule;
use farside_engine::files::{Shelf, catalog, load_mission, load_rule};
use farside_engine::game::{Health, Status};
use farside_engine::geometry::Inches;
use farside_engine::id::Id;
use farside_engine::steel_rift::Class;
use farside_engine::steel_rift::catalog::{
    Ability, AssetEntry, ClassEntry, Count, Fitting, Formation, Listed, ModelEntry, Provenance, Trait, look_up,
};
use std::collections::BTreeMap;

type Row = Vec<String>;

macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}

pub fn named(name: &str) -> String {
    let (heading, rows) = match name {
        "sizes" => {
            ("Tons|Support assets", catalog().sizes.iter().map(|size| row![size.tons, size.support_assets]).collect())
        }
        "classes" => ("|Light|Medium|Heavy|Ultra-Heavy", classes()),
        "criticals" => ("Starting Structure|Points lost for each step", criticals()),
        "markers" => (
            "Marker|Meaning",
            Status::all(SteelRift).iter().map(|status| row![status, status.meaning(SteelRift)]).collect(),
        ),
        "guns" => ("Weapon|Id|Tons|Damage|Traits", weapons(false)),
        "melee" => ("Weapon|Id|Tons|Melee X|Traits", weapons(true)),
        "traits" => ("Trait|Effect", traits()),
        "upgrades" => ("Upgrade|Id|Tons|Takes|Effect", upgrades()),
        "assets" => ("Asset|Id|Tons|Models|Defence|Counts as|Spacing|Base, height (**House**)|Abilities", assets()),
        "models" => ("Asset|Model|Id|Speed|Armor/Structure|Weapons|Also", models()),
        "pods" => ("Asset|Pod|Id|Gives", pods()),
        "off-table" => ("Asset|Id|Tons|Does", off_table()),
        "auxiliary-weapons" => ("Weapon|Id|Damage for each model|Traits", auxiliary_weapons()),
        "abilities" => ("Ability|Effect", abilities()),
        "missions" => {
            ("Mission (**House**)|Id|Rounds (**Unchecked**)|Zones: edge, corner (**House**)|Scoring", missions())
        }
        "bands" => ("Rule|Id|In force|Effect", bands()),
        "conditions" => ("Rule|Id|Effect", conditions()),
        _ => super::armies::named(name).unwrap_or_else(|| {
            ("Figure|Value|Meaning|Source", figures(name.strip_prefix("figures ").expect("the name of a table")))
        }),
    };
    let (heading, rule): (Row, Row) = heading.split('|').map(|cell| (cell.into(), "---".into())).unzip();
    let lines = [heading, rule].into_iter().chain(rows);
    lines.map(|cells| format!("| {} |\n", cells.join(" | "))).collect()
}

fn code(id: impl ToString) -> String {
    format!("`{}`", id.to_string())
}

fn commas(parts: impl IntoIterator<Item = impl ToString>) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(", ")
}

fn by_class<T: ToString>(only: &[Class], figure: impl Fn(Class) -> T) -> String {
    let allowed = |class| only.is_empty() || only.contains(&class);
    Class::ALL.map(|class| if allowed(class) { figure(class).to_string() } else { "-".into() }).join("/")
}

fn points(Health { armor, structure }: Health) -> String {
    format!("{armor}/{structure}")
}

fn meanings(abilities: impl IntoIterator<Item = Ability>) -> String {
    abilities.into_iter().map(Ability::meaning).collect::<Vec<_>>().join(" ")
}

fn figures(names: &str) -> Vec<Row> {
    let lines = catalog().figures.lines();
    let rows = names.split_whitespace().map(|name| {
        let line = lines.iter().find(|line| line.name == name).unwrap_or_else(|| panic!("no figure is called {name}"));
        let source = match line.provenance {
            Provenance::Published => "Published",
            Provenance::Unchecked => "**Unchecked**",
            Provenance::House => "**House**",
        };
        row![code(name), line.value, line.meaning, source]
    });
    rows.collect()
}

fn classes() -> Vec<Row> {
    let line = |name: &str, cell: fn(&ClassEntry) -> String| {
        [name.into()].into_iter().chain(Class::ALL.map(|class| cell(&catalog().classes[class]))).collect()
    };
    vec![
        line("Tons", |class| class.tons.to_string()),
        line("Armor/Structure", |class| points(class.health)),
        line("Tons of equipment", |class| class.free_tons.to_string()),
        line("Slots", |class| class.slots.to_string()),
        line("Armour packages", |class| class.armor_packages.to_string()),
        line("Move", |class| class.speed.0.to_string()),
        line("Jump", |class| class.jump.0.to_string()),
        line("Defence", |class| format!("{}+", class.defence)),
        line("Smash", |class| class.smash.to_string()),
        line("Smash as one class larger (the last is **House**)", |class| class.smash_as_larger.to_string()),
        line("Base, height (**House**)", |class| commas([class.base.0, class.height.0])),
        line("Frame", |class| meanings(class.abilities.iter().copied())),
    ]
}

fn criticals() -> Vec<Row> {
    catalog().criticals.iter().map(|(structure, steps)| row![structure, commas(steps)]).collect()
}

fn weapons(melee: bool) -> Vec<Row> {
    let of_kind = catalog().weapons.iter().filter(|weapon| (weapon.melee[Class::Heavy] > 0) == melee);
    let rows = of_kind.map(|weapon| {
        let (only, dice) = (&weapon.only, if melee { weapon.melee } else { weapon.damage });
        let ap = (weapon.ap[Class::UltraHeavy] > 0).then(|| format!("AP {}", by_class(only, |class| weapon.ap[class])));
        let reach = (weapon.reach[Class::UltraHeavy].0 > 0.0).then(|| by_class(only, |class| weapon.reach[class].0));
        let figured = ap.into_iter().chain(reach.map(|reach| format!("Reach {reach}")));
        let traits = commas(figured.chain(weapon.traits.iter().map(|each| each.name())));
        row![
            weapon.name,
            code(&weapon.id),
            by_class(only, |class| weapon.cost[class]),
            by_class(only, |class| dice[class]),
            traits
        ]
    });
    rows.collect()
}

fn traits() -> Vec<Row> {
    const X: u8 = 77;
    let in_general = |each: &Trait| match each {
        Trait::Blast(_) => Trait::Blast(Inches(X.into())),
        Trait::Concussive(_) => Trait::Concussive(Inches(X.into())),
        Trait::Short(_) => Trait::Short(Inches(X.into())),
        Trait::Limited(_) => Trait::Limited(X),
        plain => *plain,
    };
    let of_hevs = catalog().weapons.iter().flat_map(|weapon| &weapon.traits);
    let all = of_hevs.chain(catalog().auxiliary_weapons.iter().flat_map(|weapon| &weapon.traits)).map(in_general);
    let sorted: BTreeMap<String, String> = all.map(|each| (each.name(), each.meaning())).collect();
    sorted
        .into_iter()
        .map(|(name, meaning)| [name, meaning].map(|text| text.replace(&X.to_string(), "X")).into())
        .collect()
}

/// The classes' sentences as one, with slashes where their figures differ.
fn merged(sentences: [String; 4]) -> String {
    let words = sentences.each_ref().map(|sentence| sentence.split(' ').collect::<Vec<_>>());
    let merged = words[3].iter().enumerate().map(|(at, last)| match words.iter().all(|other| other[at] == *last) {
        true => last.to_string(),
        false => {
            words[..3].iter().map(|other| other[at].trim_end_matches('.')).chain([*last]).collect::<Vec<_>>().join("/")
        }
    });
    merged.collect::<Vec<_>>().join(" ")
}

fn upgrades() -> Vec<Row> {
    let rows = catalog().upgrades.iter().map(|upgrade| {
        let takes = match upgrade.fitting {
            Fitting::Slot => "A slot",
            Fitting::Compact => "Compact",
            Fitting::Legs => "Legs",
            Fitting::ArmorPackage => "Armour package",
        };
        let effect = merged(Class::ALL.map(|class| meanings(upgrade.abilities_on(class))));
        row![upgrade.name, code(&upgrade.id), by_class(&upgrade.only, |class| upgrade.cost[class]), takes, effect]
    });
    rows.collect()
}

fn on_table() -> impl Iterator<Item = &'static AssetEntry> {
    catalog().assets.iter().filter(|asset| asset.formation != Formation::OffTable)
}

fn names(abilities: &[Ability]) -> Vec<String> {
    let mut names: Vec<String> = abilities.iter().map(|ability| ability.name()).collect();
    names.dedup();
    names
}

fn assets() -> Vec<Row> {
    let rows = on_table().map(|asset| {
        let models = match asset.count {
            Count::Exactly(count) if asset.alike => format!("{count} alike"),
            Count::Exactly(count) => count.to_string(),
            Count::ByTons => format!("Up to {} t", asset.tons),
            Count::Carried => "Passengers".into(),
        };
        let spacing =
            if let Formation::Squadron(spacing) = asset.formation { spacing.0.to_string() } else { "Apart".into() };
        let (class, size) =
            (format!("{:?}", asset.class).replace("Ultra", "Ultra-"), commas([asset.base.0, asset.height.0]));
        let defence = format!("{}+", asset.defence);
        row![
            asset.name,
            code(&asset.id),
            asset.tons,
            models,
            defence,
            class,
            spacing,
            size,
            commas(names(&asset.abilities))
        ]
    });
    rows.collect()
}

fn name_of<T: Listed>(entries: &[T], id: &Id) -> String {
    look_up(entries, id).unwrap().name().into()
}

fn arms(ids: &[Id]) -> Vec<String> {
    ids.iter().map(|id| name_of(&catalog().auxiliary_weapons, id)).collect()
}

fn model(asset: &AssetEntry, model: &ModelEntry) -> Row {
    let weapons =
        commas(arms(&model.weapons).into_iter().chain(model.choices.iter().map(|ids| arms(ids).join(" or "))));
    let more = [
        (model.tons > 0).then(|| format!("{} t", model.tons)),
        model.most.map(|most| format!("at most {most}")),
        model
            .seats
            .as_ref()
            .map(|(seats, kind)| format!("carries {seats} squads of {}", name_of(&catalog().assets, kind))),
        model.hauls.as_ref().map(|kind| format!("carries a model of the {}", name_of(&catalog().assets, kind))),
    ];
    let also = commas(names(&model.abilities).into_iter().chain(more.into_iter().flatten()));
    row![code(&asset.id), model.name, code(&model.id), model.speed.0, points(model.health), weapons, also]
}

fn models() -> Vec<Row> {
    on_table().flat_map(|asset| asset.models.iter().map(|entry| model(asset, entry))).collect()
}

fn pods() -> Vec<Row> {
    let pods = on_table().flat_map(|asset| asset.pods.iter().map(move |pod| (asset, pod)));
    let rows = pods.map(|(asset, pod)| {
        row![
            code(&asset.id),
            pod.name,
            code(&pod.id),
            commas(arms(&pod.weapons)) + &meanings(pod.abilities.iter().copied())
        ]
    });
    rows.collect()
}

fn off_table() -> Vec<Row> {
    let rows = catalog().assets.iter().filter(|asset| asset.formation == Formation::OffTable).map(|asset| {
        let ModelEntry { weapons, abilities, .. } = &asset.models[0];
        let strikes = weapons.iter().map(|id| format!("It strikes with the auxiliary weapon {}.", code(id)));
        row![
            asset.name,
            code(&asset.id),
            asset.tons,
            strikes.collect::<String>() + &meanings(abilities.iter().copied())
        ]
    });
    rows.collect()
}

fn auxiliary_weapons() -> Vec<Row> {
    let rows = catalog().auxiliary_weapons.iter().map(|weapon| {
        let damage =
            weapon.smasher.map_or(weapon.damage.to_string(), |(class, dice)| format!("Smasher: {class}, +{dice}"));
        let ap = (weapon.ap > 0).then(|| format!("AP {}", weapon.ap));
        row![
            weapon.name,
            code(&weapon.id),
            damage,
            commas(ap.into_iter().chain(weapon.traits.iter().map(|each| each.name())))
        ]
    });
    rows.collect()
}

fn abilities() -> Vec<Row> {
    let of = |asset: &'static AssetEntry| {
        asset.abilities.iter().chain(asset.models.iter().flat_map(|model| &model.abilities))
    };
    let mut sorted = BTreeMap::<String, Vec<String>>::new();
    for ability in on_table().flat_map(of) {
        let known = sorted.entry(ability.name()).or_default();
        known.extend(Some(ability.meaning()).filter(|meaning| !known.contains(meaning)));
    }
    sorted.into_iter().map(|(name, meanings)| row![name, meanings.join("<br>")]).collect()
}

fn missions() -> Vec<Row> {
    let rows = Shelf::Missions.ids_for(SteelRift).into_iter().map(|id| {
        let mission = load_mission(id).unwrap();
        row![
            mission.name,
            code(id),
            mission.rounds,
            commas([mission.edge_depth.0, mission.corner_depth.0]),
            mission.text
        ]
    });
    rows.collect()
}

fn rules() -> impl Iterator<Item = Rule> {
    Shelf::Rules.ids().into_iter().map(|id| load_rule(id).unwrap()).filter(|rule| rule.suits(SteelRift))
}

fn bands() -> Vec<Row> {
    let mut banded: Vec<_> = rules().filter_map(|rule| Some((rule.band.clone()?, rule))).collect();
    banded.sort_by(|(a, _), (b, _)| a.of.cmp(&b.of).then(a.least().total_cmp(&b.least())));
    banded
        .iter()
        .map(|(band, rule)| row![rule.name, code(&rule.id), format!("{} {band}", band.of), rule.text])
        .collect()
}

fn conditions() -> Vec<Row> {
    rules()
        .filter(|rule| rule.band.is_none())
        .map(|rule| row![rule.name, code(&rule.id), rule.summary_in(SteelRift)])
        .collect()
}
