//! A squad's card.

use super::Dropzone;
use super::profile::{Kind, Trait, Weapon};
use crate::environment::Occasion;
use crate::figure::Detail::Explained;
use crate::figure::Figure;
use crate::game::{Card, Gauge, Part, Stat, UnitId, WeaponLine};

pub(super) fn of(game: &Dropzone, unit: UnitId) -> Card {
    let (profile, usual) = (game.profile(unit), Occasion::default());
    let plain = |number: u8| Figure::new(Explained, number, "base");
    let fortitude = if let Kind::Infantry { fortitude } = profile.kind { Some(plain(fortitude)) } else { None };
    let stats = [
        (if profile.is_aircraft() { "Fly" } else { "Move" }, Some(game.speed(unit, Explained)), " in"),
        ("Armour", Some(game.armour(unit, usual, Explained)), ""),
        (
            "Evasion",
            Some(game.evasion(unit, usual, Explained)).filter(|evasion| evasion.value > 0.0 || evasion.terms.len() > 1),
            "",
        ),
        ("Passive", game.passive_save(unit, usual).map(plain), "+"),
        ("Fortitude", fortitude, "+"),
    ];
    let zones = profile.body().zip(game.zones_of(unit));
    let gauges = zones.into_iter().flat_map(|(body, left)| {
        Part::ALL.map(|part| Gauge { part, left: left[part as usize], full: body.zone(part).full() })
    });

    let mut notes: Vec<(String, String)> = profile.specials.iter().map(|special| special.words()).collect();
    let mut note = |due: bool, name: String, meaning: &str| notes.extend(due.then(|| (name, meaning.into())));
    note(profile.countermeasures.active, "Active CM".into(), "Weapons must use their shorter range against it.");
    note(
        profile.command > 0,
        format!("Commander {}", profile.command),
        "The best on the table adds this to the roll for initiative.",
    );
    note(profile.harness, "Drop-harness".into(), "It cannot walk on. Infantry call it down.");
    for hold in &profile.capacity {
        note(true, format!("Carries {} {}", hold.1, hold.0), "What each model has room for.");
    }
    note(!game.is_coherent(unit), "Out of coherency".into(), "It shoots at +1, and cannot hold objectives.");
    if let Some(objective) = game.held_by(unit) {
        note(true, format!("Holds {}", game.table.stage.objectives[objective].name), &game.table.stage.mission.text);
    }
    Card {
        stats: stats
            .into_iter()
            .filter_map(|(name, figure, suffix)| Some(Stat { name, figure: figure?, suffix }))
            .collect(),
        gauges: gauges.collect(),
        weapons: profile.weapons.iter().enumerate().map(|(index, weapon)| line(game, unit, index, weapon)).collect(),
        notes,
    }
}

fn line(game: &Dropzone, unit: UnitId, index: usize, weapon: &Weapon) -> WeaponLine {
    let each = game.table.bases(unit).map(|(model, _)| f64::from(game.shots(unit, model, weapon)));
    let shots = if game.has_lost_weapon(unit, index) { 0.0 } else { each.sum() };
    let energy = game.energy(unit, weapon, Explained);
    let mut traits = vec![(
        format!("E{energy}"),
        format!("Energy {energy} = {}. A d6 plus this must reach the target's Armour.", energy.working()),
    )];
    traits.extend(weapon.accuracy.filter(|_| !weapon.is(Trait::CloseQuarters)).map(|need| {
        (format!("{need}+"), "The number that it needs to hit, before penalties. A 1 always misses.".into())
    }));
    if !weapon.is(Trait::CloseQuarters) {
        let [full, countered] = [false, true].map(|countered| game.range(unit, weapon, countered, Explained).value);
        let inches = |range: f64| if range.is_finite() { range.to_string() } else { "∞".into() };
        traits.push((
            format!("{}/{} in", inches(full), inches(countered)),
            "Its range, and its range against active countermeasures.".into(),
        ));
    }
    traits.extend(weapon.limits());
    traits.extend(weapon.traits.iter().map(|entry| entry.words()));
    WeaponLine {
        name: weapon.name.clone(),
        damage: Some(Figure::new(Explained, shots, "from the whole squad")),
        traits,
        uses_left: game.uses_left(unit, index),
        twists: false,
        smart: false,
        sweeps: false,
    }
}
