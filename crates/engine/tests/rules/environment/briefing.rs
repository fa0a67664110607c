//! What set-up says of units that a world bars, dooms or disables, and the force that it offers instead.

use super::{kinds::Kind, worlds};
use crate::support::*;
use farside_engine::files::legal_force;
use farside_engine::game::{Concern, Side, Verb};

fn doom(setup: Setup) -> String {
    notices(&setup.game(), Concern::Doomed)
}

#[test]
fn a_unit_that_is_sure_to_be_worn_away_is_named_with_the_rule() {
    let expected = "A-A is doomed: it cannot outlast 4 activations, and takes at least 1 damage with each activation, \
                    wherever it is (extreme-cold).\n";
    assert_eq!(doom(Kind::Infantry.setup().world("titan")), expected);
    assert_says(doom(Kind::Infantry.setup().world("mercury")), "(extreme-cold, extreme-heat)");
    assert_says(doom(Kind::LightVehicles.setup().world("titan")), "A takes at least 1 damage with each activation");
    assert_says(doom(Kind::Medium.setup().temperature(400.0)), "A takes at least 1 damage");
}

#[test]
fn a_unit_with_a_roll_or_a_refuge_is_not_doomed() {
    let sunburn = "exposure: (effects: [(who: [Is(Sunlit)], what: Damage(\"3\"))])";
    let spared = [
        Kind::Medium.setup().temperature(399.0),
        Kind::Medium.setup().world("mercury").climate("noon"),
        Kind::Medium.setup().written(sunburn),
        Kind::Infantry.setup().world("luna"),
        Kind::Infantry.setup().world("titan").northern_half(-120.0),
        Kind::Infantry.setup().world("titan").without("extreme-cold"),
    ];
    assert_eq!(spared.map(doom), [""; 6]);
}

#[test]
fn each_piece_of_disabled_equipment_is_named() {
    let setup = alone(attacker("Medium", &["missiles", "autocannon"]).upgrades(&["target-designator", "jump-jets"]));
    let expected = "A cannot use its Target Designator or Smart on its Missiles (extreme-radiation).\n";
    assert_eq!(notices(&setup.clone().world("io").game(), Concern::Disabled), expected);
    assert_eq!(notices(&setup.clone().world("europa").game(), Concern::Disabled), "");

    let play = setup.written("disables: [JumpJets, LockOn]").start();
    assert_eq!(notices(&play.game, Concern::Disabled), "A cannot use its Jump Jets (house).\n");
    assert_eq!(play.refusal(play.to("A", Verb::Jump, 18.0, 22.0)), "Jump Jets cannot be used here (house)");
    assert_eq!(play.refusal(play.against("A", Verb::LockOn, "Far")), "Lock On cannot be used here (house)");
}

#[test]
fn a_side_that_would_have_nothing_left_is_an_error() {
    assert_says(Kind::Wings.setup().world("luna").problems(), "That leaves South with nothing on the table");
}

#[test]
fn a_legal_force_is_offered_on_every_world_that_bars_or_dooms_a_unit() {
    let mixed = [hev("C", "Medium"), Kind::Suits.unit()];
    for world in worlds::ids() {
        let setup = table(&mixed, &[hev("B", "Medium")]).world(world);
        let game = setup.game();
        let kind = ["venus", "earth", "mars", "jupiter", "saturn"].contains(&world);
        assert_eq!(
            (legal_force(&game, Side::First).is_none(), legal_force(&game, Side::Second)),
            (kind, None),
            "{world}"
        );
        if let Some(substitute) = legal_force(&game, Side::First) {
            let game = setup.force(Side::First, substitute.id).game();
            assert_eq!(notices(&game, Concern::Barred) + &notices(&game, Concern::Doomed), "", "{world}");
        }
    }
}
