//! The odds of a preview against every way that the real resolver's dice can fall.

use crate::support::*;
use farside_engine::dice::Dice;
use farside_engine::game::{Action, Attack, Event, Fate, Odds, Order, Record, Side, Status, UnitId, Verb};

#[derive(Clone, Copy, PartialEq)]
enum Faces {
    /// Every sequence of d6s.
    Every,
    /// One sequence, weighted, for all that differ only in order or in faces on the same side of a roll's number.
    Telling,
}

/// The ways that one roll can fall, each with its chance.
fn falls(count: usize, need: Option<u8>, ones_differ: bool, faces: Faces) -> Vec<(Vec<u8>, f64)> {
    let stands_for = |face: u8| match need.filter(|_| faces == Faces::Telling) {
        Some(need) if face >= need => 6,
        Some(_) if face > 1 && ones_differ => 2,
        Some(_) => 1,
        None => face,
    };
    (0..count).fold(vec![(Vec::new(), 1.0)], |ways, _| {
        let mut longer = std::collections::BTreeMap::new();
        for ((so_far, chance), face) in ways.iter().flat_map(|way| (1..=6).map(move |face| (way, face))) {
            let mut dice = [so_far.as_slice(), &[stands_for(face)]].concat();
            if faces == Faces::Telling {
                dice.sort_unstable();
            }
            *longer.entry(dice).or_insert(0.0) += chance / 6.0;
        }
        longer.into_iter().collect()
    })
}

/// Resolves an order once for each way that its dice can go on from `script`.
fn explore(play: &Play, order: &Order, faces: Faces, script: &[u8], chance: f64, see: &mut dyn FnMut(&Play, f64)) {
    let mut after = Play { game: play.game.clone(), last: Vec::new() };
    after.last = after.game.resolve(order, &mut Dice::new(SEED, script)).expect("a legal order");
    let mut seen = 0;
    let unscripted = after.events().find_map(|event| match event {
        Event::Rolled { dice, need, purpose, .. } => {
            seen += dice.len();
            (seen > script.len()).then(|| falls(dice.len(), *need, purpose == "to evade", faces))
        }
        _ => None,
    });
    let Some(ways) = unscripted else { return see(&after, chance) };
    ways.iter().for_each(|(dice, share)| explore(play, order, faces, &[script, dice].concat(), chance * share, see));
}

fn rolled_out(play: &Play, order: impl Into<Order>, targets: &[UnitId], faces: Faces) -> Vec<Odds> {
    let points = |play: &Play, unit| -> u32 {
        let models = play.game.table().piece(unit).models.iter();
        models.filter(|model| model.fate != Some(Fate::Fell)).map(|model| model.health.total()).sum()
    };
    let mut odds: Vec<Odds> =
        targets.iter().map(|&target| Odds { target, damage: Vec::new(), destroyed: 0.0, shove: None }).collect();
    explore(play, &order.into(), faces, &[], 1.0, &mut |after, chance| {
        for Odds { target, damage, destroyed, .. } in &mut odds {
            let lost = (points(play, *target) - points(after, *target)) as usize;
            damage.resize(damage.len().max(lost + 1), 0.0);
            damage[lost] += chance;
            *destroyed += if after.game.table().piece(*target).alive() { 0.0 } else { chance };
        }
    });
    odds
}

#[track_caller]
fn assert_match(shown: Vec<Odds>, play: &Play, order: impl Into<Order>, faces: Faces) {
    let targets: Vec<UnitId> = shown.iter().map(|odds| odds.target).collect();
    assert!(shown.iter().all(|odds| odds.damage.len() > 1), "every target can be hurt: {shown:?}");
    for (shown, rolled) in shown.iter().zip(rolled_out(play, order, &targets, faces)) {
        let figures = |odds: &Odds| [odds.damage.as_slice(), &[odds.destroyed]].concat();
        let (shown, rolled) = (figures(shown), figures(&rolled));
        let alike = shown.len() == rolled.len() && shown.iter().zip(&rolled).all(|(a, b)| (a - b).abs() < 1e-9);
        assert!(alike, "shown {shown:?}\nrolled {rolled:?}");
    }
}

/// "A" attacks "B", which cannot Return Fire.
#[track_caller]
fn assert_exact(mut play: Play, verb: Verb, faces: Faces) {
    play.mark("B", Status::Activated);
    let action = play.against("A", verb, "B");
    assert_match(play.preview(&action).volley.expect("a volley").odds, &play, action, faces);
}

fn light(weapons: &[&str]) -> Unit {
    attacker("Light", weapons)
}

#[test]
fn every_sequence_of_dice_agrees_for_ap_on_ceramic_and_on_both_frames() {
    for class in ["Light", "UltraHeavy"] {
        let enemy = target(class).upgrades(&["ceramic-armor"]);
        assert_exact(duel(light(&["laser"]), enemy).start(), Verb::Engage, Faces::Every);
    }
}

#[test]
fn every_sequence_of_dice_agrees_for_light_disruptive_and_a_shield() {
    assert_exact(duel(light(&["cluster-rockets"]), target("Medium").worn(7, 5)).start(), Verb::Engage, Faces::Every);
    let mut redlined = duel(light(&["pulse-salvo"]), target("Medium").upgrades(&["heavy-reactor"])).start();
    redlined.mark("B", Status::Redline);
    assert_exact(redlined, Verb::Engage, Faces::Every);
    let shielded = target("Heavy").upgrades(&["combat-shield"]).worn(9, 7);
    assert_exact(duel(light(&["submunitions"]), shielded).start(), Verb::Engage, Faces::Every);
}

#[test]
fn a_volley_agrees_on_a_light_and_on_a_shielded_ceramic_ultra_heavy_whose_armor_runs_out() {
    let plated = target("UltraHeavy").upgrades(&["combat-shield", "ceramic-armor"]).worn(11, 7);
    for enemy in [target("Light").worn(5, 0), plated] {
        assert_exact(duel(light(&["laser", "pulse-salvo"]), enemy).start(), Verb::Engage, Faces::Telling);
    }
}

#[test]
fn parry_agrees_across_two_weapons_and_with_light_damage() {
    let enemy = target("Medium").weapons(&["combat-blade"]).worn(8, 3);
    assert_exact(duel(light(&["submunitions", "rotary-cannon"]), enemy).start(), Verb::Engage, Faces::Telling);
}

#[test]
fn a_blast_agrees_for_its_target_and_each_bystander() {
    let second =
        [target("Medium").upgrades(&["ablative-armor"]), asset("D", "light-vehicles", &["recon"; 2]).at(18.0, 15.0)];
    assert_exact(table(&[light(&["rocket-pack"])], &second).start(), Verb::Engage, Faces::Telling);
}

#[test]
fn a_drag_agrees_into_the_attacker_and_over_an_edge() {
    let setup = duel(hev("A", "UltraHeavy").at(18.0, 30.0).weapons(&["harpoon-gun"]), target("Medium").worn(6, 2));
    for setup in [setup.clone(), setup.void(0..36, 27..28)] {
        assert_exact(setup.start(), Verb::Engage, Faces::Telling);
    }
}

#[test]
fn a_drag_agrees_through_the_place_of_a_model_that_the_same_shot_destroys() {
    let squadron = asset("B", "light-vehicles", &["engineering"; 3]).at(18.0, 18.0);
    let mut play = duel(hev("A", "UltraHeavy").at(18.0, 30.0).weapons(&["harpoon-gun"]), squadron).start();
    play.line_up("B", &[(18.0, 17.0), (18.0, 15.0), (18.0, 13.0)]);
    assert_exact(play, Verb::Engage, Faces::Telling);
}

#[test]
fn a_shove_agrees_over_an_edge_into_a_wall_and_into_a_comrade() {
    let hammer = light(&["impact-hammer"]);
    let setup = duel(hammer.clone(), hev("B", "Light").at(18.0, 22.4).worn(4, 0));
    for setup in [setup.clone().void(0..36, 0..20), setup.tiles('9', 0..36, 18..20)] {
        assert_exact(setup.start(), Verb::Smash, Faces::Telling);
    }
    let mut play = duel(hammer, asset("B", "light-vehicles", &["engineering"; 3]).at(18.0, 18.0)).start();
    play.line_up("B", &[(18.0, 22.7), (18.0, 21.0), (18.0, 19.0)]);
    assert_exact(play, Verb::Smash, Faces::Telling);
}

#[test]
fn carry_over_agrees_on_the_ground_and_in_the_air() {
    let buggies = asset("B", "light-vehicles", &["tactical", "engineering", "recon"]);
    let cases = [(["laser", "pulse-salvo"], buggies), (["aa-missiles", "autocannon"], strike_wings("B"))];
    for (weapons, enemy) in cases {
        assert_exact(duel(light(&weapons), enemy.at(18.0, 18.0)).start(), Verb::Engage, Faces::Telling);
    }
}

#[test]
fn strikes_agree() {
    for (kind, enemy) in [
        ("orbital-laser", target("Light").upgrades(&["ceramic-armor"])),
        ("mass-driver", target("Heavy").upgrades(&["combat-shield"]).worn(8, 4)),
        ("artillery-barrage", assault("B", ["aa"; 4]).at(18.0, 18.0)),
    ] {
        let mut play = table(&[stock_asset("A", kind), medium("C", 18.0, 24.0)], &[enemy]).start();
        play.mark("C", Status::Designating);
        assert_exact(play, Verb::Strike, Faces::Telling);
    }
}

#[test]
fn the_rerolls_of_return_fire_agree() {
    for upgrades in [&[][..], &["haptic-suit"]] {
        let enemy = target("Medium").weapons(&["combat-blade"]).upgrades(upgrades).worn(8, 4);
        let mut play = duel(light(&["submunitions", "laser"]), enemy).start();
        let (engage, answer) = (play.against("A", Verb::Engage, "B"), play.against("B", Verb::ReturnFire, "A"));
        play.order(engage.clone(), &[]);
        let (mut answered, unit) = (play.clone(), play.id("B"));
        let event = Event::FireAnswered { unit, attack: Some(Attack::on(play.id("A"))) };
        answered.game.apply(&Record { round: 1, rule: None, event });
        let shown = answered.preview(&engage).volley.expect("a volley").odds;
        let holding = rolled_out(&play, Order::Decline, &[unit], Faces::Telling);
        assert_says(play.warnings(&answer), &format!("Incoming: {}. With the re-rolls: {}", holding[0], shown[0]));
        assert_match(shown, &play, answer, Faces::Telling);
    }
}

#[test]
fn a_mine_agrees_before_the_move_and_before_it_is_set_off() {
    let first = [attacker("Light", &[]).worn(4, 0), medium("C", 22.0, 21.0).worn(8, 4)];
    let mut play = table(&first, &[medium("Far", 34.0, 2.0)]).start();
    play.mine(Side::Second, 18.0, 17.0);
    let before = play.warnings(&play.to("A", Verb::Move, 18.0, 21.0));
    play.go("A", Verb::Move, 18.0, 21.0);
    let detonate = Action::plain(play.id("Far"), Verb::Detonate);
    let rolled = rolled_out(&play, detonate.clone(), &[play.id("A"), play.id("C")], Faces::Telling);
    assert_says(before, &format!("can be set off: {}", rolled[0]));
    assert_eq!(play.warnings(&detonate), format!("A: {}\nC: {}\n", rolled[0], rolled[1]));
}

#[test]
fn the_chances_of_the_largest_volleys_add_up_to_one() {
    let ultra = |weapons: &[&str]| attacker("UltraHeavy", weapons);
    let attackers = [
        ultra(&["harpoon-gun", "particle-cannon", "laser", "rotary-cannon"]),
        ultra(&["rail-gun", "pulse-salvo", "harpoon-gun", "rocket-pack", "shot-cannon"]),
        ultra(&["rail-gun", "pulse-salvo", "missiles", "howitzer", "submunitions"]),
        wings("A", ["rotary-cannon", "barrage-rockets"]).at(18.0, 24.0),
        wings("A", ["autocannon", "ag-missiles"]).at(18.0, 24.0),
    ];
    let fortress = (target("UltraHeavy").weapons(&["combat-blade"]).with("armor: Reinforced, structure: Reinforced"))
        .upgrades(&["combat-shield", "ceramic-armor", "heavy-plating", "heavy-reactor"]);
    let seven = asset("B", "light-vehicles", &[["engineering"; 3].as_slice(), &["recon"; 4]].concat()).at(18.0, 18.0);
    for (unit, enemy) in attackers.iter().flat_map(|unit| [(unit, &fortress), (unit, &seven)]) {
        let play = duel(unit.clone(), enemy.clone()).start();
        let odds = play.preview(&play.against("A", Verb::Engage, "B")).volley.expect("a volley").odds;
        assert!((odds[0].damage.iter().sum::<f64>() - 1.0).abs() < 1e-9);
    }
}
