//! Infantry in the building at 24,24, whose walls are at 22 and 26.

use super::*;

const SOUTH_WALL: (f64, f64) = (24.0, 25.5);
const NORTH_WALL: (f64, f64) = (24.0, 22.5);
const CENTRE: (f64, f64) = (24.0, 24.0);

fn at(squad: Squad, (x, y): (f64, f64)) -> Squad {
    squad.at(x, y)
}

fn house(own: &[Squad], enemies: &[Squad]) -> Play {
    city(own, &[enemies, &[far()]].concat()).building(24.0, 24.0).begin(&[])
}

/// "A" at the south wall, with two E3 knives, and an enemy at the north.
fn brawl(enemy: Squad) -> Play {
    house(&[at(infantry("A").gun(KNIVES).gun(RIFLE), SOUTH_WALL)], &[at(enemy, NORTH_WALL)])
}

#[test]
fn infantry_enter_by_ending_a_move_within_two_of_a_wall_and_nothing_else_does() {
    let enters = |squad: Squad, y| house(&[squad.at(24.0, y)], &[]).can_go("A", Verb::Move, 24.0, 24.0);
    assert_eq!(
        [enters(infantry("A"), 29.9), enters(infantry("A"), 30.1), enters(tank("A"), 27.0)],
        [true, false, false]
    );
}

#[test]
fn a_straggler_keeps_its_squad_out() {
    let mut play = house(&[infantry("A").with("models: 2").at(24.0, 28.0)], &[]);
    play.place("A", Some(1), 40.0, 40.0);
    assert!(!play.can_go("A", Verb::Move, 24.0, 24.0));
}

#[test]
fn a_building_holds_as_many_models_as_it_began_with_dp() {
    let enters = |models: u8| {
        let own = [
            infantry("A").with(&format!("models: {models}")).at(24.0, 28.0),
            at(infantry("In").with("models: 3"), CENTRE),
        ];
        let setup = city(&own, &[far()]).piece("Building", CENTRE, "shape: Oblong(3.9, 3.9), height: 3");
        setup.begin(&[]).can_go("A", Verb::Move, 24.0, 25.5)
    };
    assert_eq!([enters(2), enters(3)], [true, false]);
}

#[test]
fn a_garrison_changes_walls_at_any_distance_and_leaves_by_placement_within_two() {
    let play = house(&[at(infantry("A").text("move", "1"), SOUTH_WALL)], &[]);
    assert_eq!([22.5, 20.0, 19.9].map(|y| play.can_go("A", Verb::Move, 24.0, y)), [true, true, false]);
}

#[test]
fn a_garrison_that_has_fired_a_static_weapon_stays_where_it_is() {
    let men = at(infantry("A").gun("0, 360, inf/24, 1, 3+, E10"), SOUTH_WALL);
    let mut play = house(&[men, tank("Mate").at(4.0, 44.0)], &[hulk().at(24.0, 34.0)]);
    play.shoot("A", "B", &[1]);
    assert_eq!([22.5, 27.0].map(|y| play.can_go("A", Verb::Move, 24.0, y)), [false, false]);
}

#[test]
fn garrisons_up_to_two_apart_are_linked() {
    let linked = |x| {
        let setup = city(&[at(infantry("A"), CENTRE)], &[far()]).building(24.0, 24.0).building(x, 24.0);
        setup.begin(&[]).can_go("A", Verb::Move, x, 24.0)
    };
    assert_eq!([linked(30.0), linked(30.2)], [true, false]);
}

#[test]
fn enemies_cannot_share_a_wall() {
    let play = brawl(infantry("B"));
    assert_says(play.refusal(play.to("A", Verb::Move, 24.0, 22.5)), "holds that wall");
}

#[test]
fn only_a_squad_at_a_wall_shoots_out_or_is_shot_and_it_has_the_buildings_cover() {
    let outside = |stats, post| house(&[gunner(stats)], &[at(infantry("B"), post)]);
    assert_eq!(outside(RIFLE, SOUTH_WALL).needs(), (5, 8));
    assert_says(outside(RIFLE, CENTRE).why_no_shot("A", "B"), "only Flame");
    assert_says(outside(RIFLE, NORTH_WALL).why_no_shot("A", "B"), "no line of sight");
    assert_eq!(outside("-, 360, 12/12, 1, 3+, E4, Flame", CENTRE).needs(), (3, 7));
    let inside = |post| house(&[at(infantry("A").gun(RIFLE), post)], &[hulk().at(24.0, 34.0)]).why_no_shot("A", "B");
    assert_eq!([SOUTH_WALL, CENTRE, NORTH_WALL].map(|post| inside(post).is_empty()), [true, false, false]);
}

#[test]
fn a_template_on_a_wall_hits_every_model_at_it_and_no_other() {
    let enemies = [at(infantry("B").with("models: 2"), SOUTH_WALL), at(infantry("C"), CENTRE)];
    let mut play = house(&[gunner("-, 360, inf/24, 1, 2+, E10, Area")], &enemies);
    play.shoot("A", "B", &[4, 1, 2, 1, 2]);
    assert_eq!((play.dp("B"), play.dp("C")), (vec![3, 3], vec![5]));
}

#[test]
fn flame_that_misses_lands_on_friends_in_the_garrison() {
    let own = [gunner("-, 360, 12/12, 2, 3+, E3, Flame"), at(infantry("Mate"), NORTH_WALL)];
    let mut play = house(&own, &[at(infantry("B"), SOUTH_WALL)]);
    play.shoot("A", "B", &[3, 2, 1, 4, 1, 1]);
    assert_eq!((play.dp("B"), play.dp("Mate")), (vec![5], vec![4]));
}

#[test]
fn close_quarters_hits_without_a_roll_and_without_criticals_cover_or_other_weapons() {
    let mut play = brawl(infantry("B"));
    play.shoot("A", "B", &[4, 6]);
    assert_eq!(play.dp("B"), [3]);
}

#[test]
fn close_quarters_weapons_work_only_in_a_shared_garrison() {
    let play = house(&[infantry("A").gun(KNIVES).at(24.0, 27.0)], &[at(infantry("B"), SOUTH_WALL)]);
    assert_ne!(play.why_no_shot("A", "B"), "");
}

#[test]
fn the_most_hurt_model_loses_dp_first_and_none_is_wasted() {
    let mut play = brawl(infantry("B").with("models: 3"));
    play.set_dp("B", 1, 1);
    play.shoot("A", "B", &[4, 4]);
    assert_eq!(play.dp("B"), [4, 5]);
}

#[test]
fn dodge_saves_against_close_quarters_and_not_against_shots() {
    let mut play = brawl(infantry("B").text("special", "Dodge 5+"));
    play.shoot("A", "B", &[4, 4, 5, 4]);
    assert_eq!(play.dp("B"), [4]);
    range(RIFLE, infantry("B").text("special", "Dodge 5+")).begin(&[]).shoot("A", "B", &[3, 2]);
}

#[test]
fn a_squad_that_storms_in_rolls_its_successes_again_in_that_activation_only() {
    let mut play = house(&[infantry("A").gun(KNIVES).at(24.0, 28.0)], &[at(infantry("B").stat("dp", 9), NORTH_WALL)]);
    play.go("A", Verb::Move, 24.0, 25.5);
    play.shoot("A", "B", &[4, 4, 3, 4]);
    assert_eq!(play.dp("B"), [8]);
    play.next_round(&[], &[]);
    play.shoot("A", "B", &[4, 4]);
}

#[test]
fn a_squad_hurt_at_close_quarters_and_under_half_strength_flees_if_it_fails_fortitude() {
    let stays = |dp, test: &[u8]| {
        let mut play = brawl(infantry("B").stat("dp", 6));
        play.set_dp("B", 0, dp);
        play.shoot("A", "B", &[4, 1]);
        play.end(test);
        play.is_inside("B")
    };
    assert_eq!([stays(4, &[]), stays(3, &[4]), stays(3, &[3])], [true, true, false]);
}

#[test]
fn a_weak_squad_that_was_not_hurt_takes_no_test() {
    let mut play = brawl(infantry("B"));
    play.set_dp("B", 0, 1);
    play.shoot("A", "B", &[1, 1]);
    play.end(&[]);
    assert!(play.is_inside("B"));
}

#[test]
fn leaving_while_outnumbered_costs_the_shortfall_of_a_fortitude_test() {
    let left = |enemies: &[Squad], faces: &[u8]| {
        let mut play = house(&[at(infantry("A"), SOUTH_WALL)], enemies);
        play.order(play.to("A", Verb::Move, 24.0, 27.5), faces);
        play.dp("A")[0]
    };
    let both = [at(infantry("B"), NORTH_WALL), at(infantry("C"), CENTRE)];
    assert_eq!([left(&both[..1], &[]), left(&both, &[4]), left(&both, &[1])], [5, 5, 2]);
}
