//! The tables of docs/armies.md.

use farside_engine::RulesetId::Dropzone;
use farside_engine::dropzone::Catalog;
use farside_engine::dropzone::army::{GameSize, GroupKind};
use farside_engine::dropzone::catalog::{MATERIALS, Material, UnitEntry};
use farside_engine::files::{Shelf, UnitCatalog, load_force};
use farside_engine::game::Part;

type Row = Vec<String>;

/// A table's heading and rows, if it is one of this page's.
pub fn named(name: &str) -> Option<(&'static str, Vec<Row>)> {
    let of_army = |army: &'static str| {
        Catalog::built_in().units.iter().filter(move |unit| unit.card.army.as_deref().unwrap_or("fauna") == army)
    };
    let army = Catalog::built_in().armies().into_iter().chain(["fauna"]).find(|army| name.ends_with(army));
    Some(match (name.split(' ').next()?, army) {
        ("battlegroups", _) => {
            ("Battlegroup|Squads|Skirmish|Clash (**House**)|Battle (**House**)", GroupKind::ALL.map(group).into())
        }
        ("armies", _) => {
            ("Id|Points|Spent|Models|Character", Shelf::Forces.ids_for(Dropzone).into_iter().map(list).collect())
        }
        ("materials", _) => ("`look`|`kind`|Armour|DP|Traits", MATERIALS.map(material).into()),
        ("squads", Some(army)) => {
            ("Unit|Id|Category|Points|Squad|Move|CM|Armour|DP|Type|Also", of_army(army).map(unit).collect())
        }
        ("arms", Some(army)) => (
            "Unit|Weapon|M&F, arc, R(F)/R(C), shots, accuracy, Energy, special",
            of_army(army).flat_map(arms).collect(),
        ),
        _ => return None,
    })
}

fn span(least: usize, most: usize) -> String {
    if least == most { least.to_string() } else { format!("{least}-{most}") }
}

fn group(kind: GroupKind) -> Row {
    let slots = kind.empty_slots().into_iter().map(|slot| format!("{} {}", slot.category, span(slot.least, slot.most)));
    let counts = GameSize::ALL.map(|size| span(*size.allows(kind).start(), *size.allows(kind).end()));
    [kind.name().into(), slots.collect::<Vec<_>>().join(", ")].into_iter().chain(counts).collect()
}

fn list(id: &str) -> Row {
    let army = load_force(id, Catalog::built_in()).unwrap().force;
    let muster = Catalog::built_in().muster(&army);
    let models: usize = muster.recruits().map(|(_, squad)| squad.miniature.figurines.len()).sum();
    vec![format!("`{id}`"), army.size.to_string(), muster.whole.cost.to_string(), models.to_string(), army.blurb]
}

fn material(Material { look, furnishing, smaller }: Material) -> Row {
    let fabric = furnishing.fabric;
    let sizes = smaller.iter().map(|(wide, tall, dp)| format!("{dp} under {wide} x {tall}, "));
    let dp = sizes.collect::<String>() + if smaller.is_empty() { "" } else { "else " } + &fabric.dp.to_string();
    let traits = [
        (fabric.garrison, "Garrison"),
        (furnishing.rough, "Tough"),
        (fabric.soft_cover, "soft cover"),
        (fabric.body_cover, "body cover"),
        (fabric.flammable, "Flammable"),
    ];
    let traits: Vec<&str> = traits.into_iter().filter_map(|(has, name)| has.then_some(name)).collect();
    let [armour, dp] = if fabric.dp == 0 { [String::new(), String::new()] } else { [fabric.armour.to_string(), dp] };
    vec![format!("`{look:?}`"), format!("`{:?}`", furnishing.kind), armour, dp, traits.join(", ")]
}

fn unit(UnitEntry { card, profile, dp, .. }: &UnitEntry) -> Row {
    let zones = profile.body().map(|body| {
        let thresholds = |part| body.zone(part).dp.iter().map(u8::to_string).collect::<Vec<_>>().join("+");
        Part::ALL.map(|part| format!("{part:?} {}", thresholds(part))).join(", ")
    });
    let spread = profile.body().map_or(String::new(), |body| body.spread.0.to_string());
    let also = [("", &card.special), ("Spread ", &spread), ("Size ", &card.size), ("Carries ", &card.capacity)];
    let also: Vec<_> =
        also.iter().filter(|(_, text)| !text.is_empty()).map(|(name, text)| format!("{name}{text}")).collect();
    let (points, armour, dp) = (card.points.to_string(), card.armour.to_string(), zones.unwrap_or(dp.to_string()));
    let (id, category, also) = (format!("`{}`", card.id), card.category.to_string(), also.join(". "));
    [&card.name, &id, &category, &points, &card.squad, &card.speed, &card.cm, &armour, &dp, &card.kind, &also]
        .map(String::clone)
        .into()
}

fn arms(UnitEntry { card, .. }: &UnitEntry) -> impl Iterator<Item = Row> {
    let owners = std::iter::once(card.name.clone()).chain(std::iter::repeat(String::new()));
    owners.zip(&card.weapons).map(|(owner, weapon)| vec![owner, weapon.name.clone(), weapon.stats.clone()])
}
