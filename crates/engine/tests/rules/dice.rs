//! The dice, and the odds that are shown for them.

use crate::support::*;
use farside_engine::dice::{Dice, Expression};
use farside_engine::game::{Action, Fate, Verb};

/// The faces are from a separate implementation of xoshiro256++, seeded by SplitMix64.
#[test]
fn a_seed_means_the_same_dice_for_ever_and_a_script_goes_first() {
    let mut dice = Dice::new(7, &[3, 5]);
    assert_eq!([dice.d6(), dice.d6()], [3, 5]);
    assert_eq!([(); 20].map(|()| dice.d6()), [1, 2, 5, 3, 6, 3, 5, 2, 6, 1, 1, 2, 5, 1, 3, 1, 1, 2, 1, 5]);
}

#[test]
fn amounts_are_read_as_rules_write_them() {
    let total = |text: &str, faces: &[u8]| text.parse::<Expression>().unwrap().total(faces);
    assert_eq!(
        [total("7", &[]), total("2d6", &[3, 4]), total("d6*5", &[3]), total("D6 + 4", &[3])],
        [7.0, 7.0, 15.0, 7.0]
    );
    assert_eq!([1, 2, 3, 4, 5, 6].map(|face| total("d3", &[face])), [1.0, 1.0, 2.0, 2.0, 3.0, 3.0]);
    for text in ["", "d", "d8", "0d6", "31d6", "-1", "nan", "d6*", "d6+inf"] {
        assert!(text.parse::<Expression>().is_err(), "{text}");
    }
}

/// Resolves an attack for every way that the dice after `known` can fall, and adds up what "B" loses.
fn enumerate(play: &Play, action: &Action, known: &mut Vec<u8>, damage: &mut [f64], destroyed: &mut f64) {
    let mut after = play.clone();
    after.unanswered(action.clone(), &mut Dice::new(SEED, known));
    if rolled(&after.last).len() > known.len() {
        for face in 1..=6 {
            known.push(face);
            enumerate(play, action, known, damage, destroyed);
            known.pop();
        }
        return;
    }
    let points = |play: &Play| {
        let models = play.game.table().piece(play.id("B")).models.iter().filter(|model| model.fate != Some(Fate::Fell));
        models.map(|model| model.health.total() as usize).sum::<usize>()
    };
    let chance = 6_f64.powi(-(known.len() as i32));
    damage[points(play) - points(&after)] += chance;
    *destroyed += if after.alive("B") { 0.0 } else { chance };
}

#[test]
fn the_odds_shown_are_those_of_the_resolver() {
    let hammer = || attacker("Light", &["impact-hammer"]);
    let damped = || medium("B", 18.0, 22.2).upgrades(&["neural-input"]).worn(8, 2);
    let attacks = [
        (duel(attacker("Light", &["laser"]), target("Light").worn(5, 1)), Verb::Engage),
        (duel(attacker("Light", &["rail-gun", "submunitions"]), target("UltraHeavy").worn(11, 8)), Verb::Engage),
        (duel(attacker("Light", &["pulse-salvo", "particle-cannon"]), target("Medium").worn(8, 2)), Verb::Engage),
        (duel(attacker("Light", &["pulse-salvo", "rail-gun"]), strike_wings("B").at(18.0, 18.0)), Verb::Engage),
        (duel(attacker("Light", &["aa-cannon"]), strike_wings("B").at(18.0, 18.0)), Verb::Engage),
        (duel(hammer(), damped()).tiles('3', 0..36, 18..19), Verb::Smash),
        (duel(hammer(), damped()).void(0..36, 18..19), Verb::Smash),
    ];
    for (index, (setup, verb)) in attacks.into_iter().enumerate() {
        let play = setup.start();
        let action = play.against("A", verb, "B");
        let (mut damage, mut destroyed) = ([0.0; 9], 0.0);
        enumerate(&play, &action, &mut Vec::new(), &mut damage, &mut destroyed);
        let shown = play.preview(&action).volley.unwrap().odds.remove(0);
        let agrees = |(points, chance): (usize, &f64)| (shown.damage.get(points).unwrap_or(&0.0) - chance).abs() < 1e-9;
        assert!(damage.iter().enumerate().all(agrees), "attack {index}: {damage:?}, but {shown:?}");
        assert!((shown.destroyed - destroyed).abs() < 1e-9, "attack {index}: {destroyed}, but {shown:?}");
    }
}
