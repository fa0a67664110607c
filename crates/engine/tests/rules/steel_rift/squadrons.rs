//! Squadrons on the ground, and tanks and bunkers, which act apart.

use crate::support::*;
use farside_engine::game::{Action, Aim, Question, Side, Status, Verb};
use farside_engine::geometry::Point;

/// Four models of 3 Armor and 2 Structure, with no Flak.
fn cars(name: &str) -> Unit {
    assault(name, ["fire-support"; 4])
}

/// "B" in file, with its last model nearest to "A".
fn in_file(unit: Unit) -> Play {
    let mut play = duel(unit, cars("B").at(18.0, 18.0)).start();
    play.line_up("B", &[(18.0, 13.0), (18.0, 14.5), (18.0, 16.0), (18.0, 17.5)]);
    play
}

fn posted(play: &Play, (x, y): (f64, f64), posts: &[(usize, f64, f64)]) -> Action {
    let posts = posts.iter().map(|&(model, x, y)| (model, Point::new(x, y))).collect();
    Action { unit: play.id("A"), verb: Verb::Move, aim: Aim::Place { to: Point::new(x, y), facing: None, posts } }
}

#[test]
fn one_order_moves_every_model_within_its_speed_to_within_three_of_the_leader() {
    let mut play = alone(cars("A").at(18.0, 28.0)).tiles('9', 0..17, 22..24).tiles('9', 19..36, 22..24).start();
    let before = play.places("A");
    assert!(!play.can_go("A", Verb::Move, 18.0, 19.9));
    play.go("A", Verb::Move, 18.0, 20.0);
    let after = play.places("A");
    for (model, (from, to)) in before.iter().zip(&after).enumerate() {
        assert!(from.distance(*to).0 <= 8.0 + 1e-6 && to.distance(after[0]).0 <= 3.0 + 1.0 + 1e-6);
        assert!(after[..model].iter().all(|other| other.distance(*to).0 >= 1.0 - 1e-6));
    }
}

#[test]
fn a_model_may_be_given_a_post_of_its_own_within_the_same_limits() {
    let mut play = alone(cars("A").at(18.0, 24.0)).start();
    for (post, cause) in [
        ((1, 22.1, 22.0), "model 2 would be too far from its leader"),
        ((1, 18.5, 22.0), "model 2 has no room"),
        ((0, 20.0, 22.0), "model 1 is not one that can be given a place"),
        ((9, 20.0, 22.0), "model 10 is not one"),
    ] {
        assert_says(play.refusal(posted(&play, (18.0, 22.0), &[post])), cause);
    }
    assert_says(play.refusal(posted(&play, (18.0, 16.0), &[(2, 18.0, 14.0)])), "model 3 cannot get that far");
    play.order(posted(&play, (18.0, 22.0), &[(1, 22.0, 22.0)]), &[]);
    assert_near(play.places("A")[1], 22.0, 22.0);
}

#[test]
fn the_slowest_model_leads_and_an_outrider_may_be_twelve_from_it_at_its_own_speed() {
    let mut play = alone(asset("A", "light-vehicles", &["recon", "tactical", "engineering"]).at(18.0, 24.0)).start();
    assert_eq!((play.models("A"), play.allowance("A", Verb::Move)), (vec![(2, 1), (1, 1), (0, 1)], Some(8.0)));
    play.line_up("A", &[(18.0, 24.0), (16.0, 24.0), (18.0, 22.0)]);
    let legal = |post| play.refusal(posted(&play, (18.0, 24.0), &[post])).is_empty();
    assert!(legal((2, 18.0, 11.0)) && !legal((2, 18.0, 10.9)) && !legal((1, 13.9, 24.0)));
    assert_says(play.refusal(posted(&play, (18.0, 20.0), &[(2, 18.0, 9.9)])), "cannot get that far");
}

#[test]
fn the_next_model_leads_once_the_leader_is_lost_and_a_straggler_need_only_come_no_farther() {
    let mut play = alone(cars("A").at(18.0, 24.0)).start();
    play.line_up("A", &[(18.0, 22.0), (18.0, 24.0), (20.0, 24.0), (8.0, 24.0)]);
    play.lose("A", 0);
    assert!(!play.refusal(posted(&play, (18.0, 24.0), &[(3, 7.9, 24.0)])).is_empty());
    play.order(posted(&play, (19.0, 22.0), &[(3, 9.0, 22.0)]), &[]);
    assert_near(play.at("A"), 19.0, 22.0);
}

#[test]
fn like_weapons_merge_from_the_models_with_sight_and_range() {
    let mut play = duel(assault("A", ["ifv"; 4]).at(18.0, 28.0), target("Medium")).tiles('9', 24..26, 12..24).start();
    play.line_up("A", &[(18.0, 24.0), (19.5, 24.0), (18.0, 26.0), (27.0, 18.0)]);
    assert_eq!(play.shots(Verb::Engage), [(3 * 2, 4), (2, 4)]);
}

#[test]
fn excess_damage_passes_to_the_nearest_model_and_so_on() {
    let mut play = in_file(attacker("UltraHeavy", &["missiles", "pulse-salvo"]));
    play.engage("A", "B", &[failing(7, 7), failing(4, 8), vec![1]].concat());
    assert_eq!(play.models("B"), [(3, 2), (2, 2)]);
    assert_near(play.places("B")[1], 18.0, 14.5);
}

#[test]
fn excess_damage_does_not_reach_a_model_out_of_sight() {
    let mut play =
        duel(attacker("UltraHeavy", &["missiles"]), cars("B").at(18.0, 12.0)).tiles('9', 0..36, 15..16).start();
    play.line_up("B", &[(18.0, 18.0), (18.0, 14.0), (16.5, 14.0), (19.5, 14.0)]);
    play.engage("A", "B", &failing(7, 7));
    assert_eq!(play.models("B"), [(3, 2); 3]);
}

#[test]
fn ap_falls_on_the_first_model_alone() {
    let mut play = in_file(attacker("UltraHeavy", &["laser"]));
    play.engage("A", "B", &failing(1, 2));
    assert_eq!(play.models("B"), [(3, 2); 3]);
}

#[test]
fn blast_adds_two_to_the_pool_instead_of_hitting_each_model() {
    assert_eq!(in_file(attacker("Medium", &["rocket-pack"])).shots(Verb::Engage), [(4 + 2, 4)]);
    let mut play =
        table(&[attacker("Medium", &["rocket-pack"])], &[target("Medium"), cars("D").at(18.0, 14.0)]).start();
    play.engage("A", "B", &[failing(0, 4), failing(1, 4 - 1 + 2)].concat());
    assert_eq!(play.models("D"), [(2, 2), (3, 2), (3, 2), (3, 2)]);
}

#[test]
fn an_auxiliary_unit_has_no_arcs_either_way_and_no_overdrive() {
    let behind = medium("B", 18.0, 32.0).facing(0.0).weapons(&["autocannon"]);
    let mut play = table(&[cars("A").at(18.0, 24.0)], &[behind, medium("D", 34.0, 2.0)]).start();
    assert_eq!(play.shots(Verb::Engage), [(4 * 2, 4), (4 * 3, 4)]);
    play.done("A");
    play.engage("B", "A", &failing(1, 4));
    play.done("B");
    assert_eq!(play.due(), Some((Side::Second, Question::Activate)));
}

#[test]
fn light_is_halved_against_a_squadron_unless_it_is_vulnerable() {
    for (enemy, left) in [(cars("B"), (2, 2)), (asset("B", "light-vehicles", &["engineering"]), (0, 1))] {
        let mut play = duel(attacker("Medium", &["rotary-cannon"]), enemy.at(18.0, 18.0)).start();
        play.engage("A", "B", &failing(2, 9));
        assert_eq!(play.health("B"), left);
    }
}

#[test]
fn a_shove_moves_only_the_model_that_was_struck_and_counts_its_class_for_the_gap() {
    for (face, x) in [(2, 18.0), (3, 18.0 + 4.0)] {
        let hammer = medium("A", 16.5, 18.0).facing(90.0).weapons(&["impact-hammer"]);
        let mut play = duel(hammer, cars("B").at(28.0, 10.0)).start();
        play.line_up("B", &[(18.0, 15.0), (18.0, 18.0), (19.5, 15.0), (21.0, 15.0)]);
        play.smash("A", "B", &[failing(1, 7), vec![face]].concat());
        assert_near(play.places("B")[0], 18.0, 15.0);
        assert_near(play.places("B")[1], x, 18.0);
    }
}

#[test]
fn a_squadron_returns_fire_as_one() {
    let mut play = duel(attacker("Medium", &["submunitions"]), assault("B", ["aa"; 4]).at(18.0, 18.0)).start();
    play.pick("A", Verb::Engage, "B");
    play.order(play.against("B", Verb::ReturnFire, "A"), &[vec![1, 6, 6, 6], failing(2, 4 * 2), vec![1]].concat());
    assert_eq!((play.health("A"), play.health("B"), play.has("B", Status::Activated)), ((7, 6), (3, 2), true));
}

#[test]
fn all_terrain_ignores_rough() {
    let goes =
        |unit: Unit| alone(unit.at(18.0, 24.0)).tiles(':', 0..36, 0..36).start().can_go("A", Verb::Move, 18.0, 19.0);
    assert!(goes(cars("A")) && !goes(stock_asset("A", "support-vehicles")));
}

#[test]
fn launch_gear_jumps_two_more_than_the_speed_and_other_pods_arm_every_model() {
    let podded = |pod: &str| {
        let unit = asset("A", "ultra-lights", &["commando"; 3]).with(&format!("pod: {pod:?}")).at(18.0, 28.0);
        duel(unit, target("Medium")).start()
    };
    assert_eq!(podded("launch-gear").allowance("A", Verb::Jump), Some(7.0 + 2.0));
    assert!(
        podded("launch-gear").can_go("A", Verb::Jump, 26.0, 28.0) && !podded("cluster-rockets").may("A", Verb::Jump)
    );
    assert_eq!(podded("cluster-rockets").shots(Verb::Engage), [(3 * 5, 4)]);
    assert_eq!(podded("short-range-missiles").shots(Verb::Engage), [(3 * 3, 4)]);
}

fn tanks() -> Unit {
    asset("A", "heavy-tanks", &["missile-battery", "direct-fire"]).at(18.0, 26.0)
}

#[test]
fn tanks_are_two_units_of_ten_tons_that_activate_back_to_back() {
    let mut play = table(&[tanks(), medium("C", 2.0, 34.0)], &[target("Medium")]).start();
    assert_eq!(["A-1", "A-2"].map(|tank| play.game.table().cost(play.id(tank))), [10.0; 2]);
    assert_eq!([play.volley("A-1", "B"), play.volley("A-2", "B")], [vec![(3, 4); 2], vec![(4, 4)]]);
    play.done("A-2");
    assert_eq!((play.due(), play.asked()), (Some((Side::First, Question::NextOrder)), Some("A-1")));
    play.done("A-1");
    assert_eq!(play.due(), Some((Side::Second, Question::Activate)));
}

#[test]
fn a_tank_has_no_criticals_takes_a_redline_as_damage_and_is_no_squadron_to_a_blast() {
    let gunner = hev("B", "UltraHeavy").at(18.0, 12.0).weapons(&["rocket-pack", "pulse-salvo"]);
    let mut play = duel(gunner.facing(180.0), tanks()).start();
    play.put("A-2", 30.0, 30.0);
    play.engage("B", "A-1", &[failing(7, 7), failing(7, 8), vec![3]].concat());
    assert_eq!((play.health("A-1"), play.has("A-1", Status::Redline)), ((0, 1), false));
    assert_eq!((play.allowance("A-1", Verb::Move), play.game.orders_left(play.id("A-1"))), (Some(6.0), 2));
}

#[test]
fn a_bunker_is_five_tons_and_neither_moves_nor_is_shoved() {
    let outpost = asset("B", "infantry-outpost", &["bunker+bunker-rocket-pack"; 2]).at(18.0, 22.0);
    let mut play = duel(attacker("Medium", &["impact-hammer"]), outpost).start();
    play.smash("A", "B-1", &[5, 6, 6, 6, 6, 6, 6]);
    play.done("A");
    assert_near(play.at("B-1"), 18.0, 22.0);
    assert_eq!((play.health("B-1"), play.game.table().cost(play.id("B-1"))), ((1, 8), 5.0));
    assert!(!play.may("B-1", Verb::Move) && !play.may("B-1", Verb::Jump) && play.may("B-1", Verb::Engage));
}

#[test]
fn an_asset_must_have_the_models_that_it_allows() {
    for (kind, models, cause) in [
        ("ultra-lights", &["pyro"; 2][..], "lists 2 models"),
        ("light-vehicles", &["tactical"; 6], "12 tons of models"),
        ("light-vehicles", &["recon"; 5], "5 of `recon`"),
        ("support-vehicles", &["command", "command", "command", "recon"], "3 of `command`"),
        ("las-wing-transport", &["suit-transport", "suit-transport", "ul-transport"], "all be of one kind"),
        ("assault-vehicles", &["ifv>rifle>rifle>rifle>rifle", "aa", "aa", "aa"], "seats for 3"),
        ("assault-vehicles", &["aa>rifle", "aa", "aa", "aa"], "has no seats"),
        ("assault-vehicles", &["ifv>viper", "aa", "aa", "aa"], "no squad of Infantry called `viper`"),
        ("infantry", &["rifle"], "only as passengers"),
    ] {
        assert_says(alone(asset("A", kind, models)).problems(), cause);
    }
}
