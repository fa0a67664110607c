//! `orbital-debris`.

use super::*;

/// Where the first piece lands on four 1s.
fn impact() -> Point {
    CENTRE + bearings()[0] * 4.0
}

fn one_piece(then: &[u8]) -> Vec<u8> {
    [&[4, 1, 1, 1, 1, 1], then].concat()
}

#[test]
fn on_four_up_d6_pieces_fall_the_first_4d6_from_the_centre_and_each_other_2d6_from_that_point() {
    let setup = under("orbital-debris", &[tank("A").at(1.0, 47.0)]);
    assert_eq!(setup.begin(&[3]).placed(), []);
    let play = setup.begin(&[4, 1, 2, 1, 2, 3, 1, 2, 4, 4]);
    let first = CENTRE + bearings()[0] * 6.0;
    assert_eq!((play.placed().len(), play.markers()), (3, vec![]));
    for (found, at) in play.placed().into_iter().zip([first, first + bearings()[1] * 3.0, first + bearings()[2] * 8.0])
    {
        assert_near(found, at.x, at.y);
    }
}

#[test]
fn pieces_scatter_even_from_a_point_that_is_off_the_table() {
    let small = city(&[tank("A").at(1.0, 1.0)], &[tank("Far").at(23.0, 23.0)]).sized(24, 24).rule("orbital-debris");
    let placed = small.begin(&[4, 5, 5, 5, 5, 2, 1, 1]).placed();
    assert!(placed.len() == 2 && (placed[0].x - 12.0).abs().max((placed[0].y - 12.0).abs()) > 12.0);
}

#[test]
fn a_ground_unit_under_a_template_takes_an_e11_hit_with_devastator_two() {
    let lost = |gap: f64, then: &[u8]| {
        under("orbital-debris", &[hulk("A").on(impact() + Point::new(gap, 0.0))]).begin(&one_piece(then)).lost("A")
    };
    assert_eq!([lost(2.8, &[1]), lost(2.8, &[2]), lost(2.8, &[4]), lost(2.9, &[])], [0, 2, 4, 0]);
}

#[test]
fn a_building_takes_one_with_devastator_three_and_its_garrison_none() {
    let setup = under("orbital-debris", &[infantry("A").on(impact())]).building(impact().x, impact().y);
    let play = setup.begin(&one_piece(&[6]));
    assert_eq!((play.hits(), play.wear()), (vec![("piece", 1, 11)], (3, 1)));
}

#[test]
fn a_flying_aircraft_is_spared() {
    assert_eq!(under("orbital-debris", &[aircraft("A").on(impact())]).begin(&one_piece(&[])).hits(), []);
}

#[test]
fn there_is_one_hit_for_each_template_that_touches() {
    let setup = under("orbital-debris", &[hulk("A").on(impact())]);
    assert_eq!(setup.begin(&[4, 1, 1, 1, 1, 3, 1, 1, 3, 3, 1, 1]).hits(), [("A", 1, 11); 2]);
}

#[test]
fn infantry_take_no_extra_hits_and_a_behemoth_is_not_exempt() {
    for squad in [infantry("A"), behemoth("A")] {
        assert_eq!(under("orbital-debris", &[squad.on(impact())]).begin(&one_piece(&[1])).hits(), [("A", 1, 11)]);
    }
}
