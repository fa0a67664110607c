//! A preview's odds, against the rules' arithmetic and against the dice.

use super::*;
use farside_engine::dice::Dice;
use farside_engine::game::Odds;

const TRIALS: u64 = 1500;

fn odds(play: &Play) -> Odds {
    play.preview(&play.against("A", Verb::Shoot, "B")).volley.expect("a volley").odds.remove(0)
}

/// Each chance must be within four standard errors of its share of the trials.
#[track_caller]
fn assert_rolls_agree(start: &Play) {
    let (shown, total) = (odds(start), |play: &Play| play.dp("B").into_iter().map(usize::from).sum::<usize>());
    let (order, mut counts) = (start.against("A", Verb::Shoot, "B").into(), vec![0.0; shown.damage.len()]);
    for seed in 0..TRIALS {
        let mut play = start.clone();
        play.game.resolve(&order, &mut Dice::new(seed, &[])).expect("a legal shot");
        counts[total(start) - total(&play)] += 1.0 / TRIALS as f64;
    }
    for (points, (chance, share)) in shown.damage.iter().zip(counts).enumerate() {
        let allowed = 4.0 * (chance * (1.0 - chance) / TRIALS as f64).sqrt() + 1.0 / TRIALS as f64;
        assert!((chance - share).abs() <= allowed, "{points} DP: shown {chance}, rolled {share}");
    }
}

#[test]
fn the_mean_of_a_hit_is_as_the_table_gives_it() {
    for (gap, sixths) in [10.0, 9.0, 8.0, 6.0, 4.0, 2.0, 1.0].into_iter().enumerate() {
        let play = range("-, 360, inf/24, 1, -, E10", hulk().stat("armour", 10 + gap)).begin(&[]);
        assert!((odds(&play).mean() - sixths / 6.0).abs() < 1e-9, "{gap}");
    }
}

#[test]
fn the_chance_to_destroy_counts_the_hit_the_damage_roll_and_each_save() {
    let play = range(RIFLE, tank("B").text("cm", "P5+")).begin(&[]);
    let expected = 4.0 / 6.0 * (2.0 / 6.0 * (2.0 / 3.0) + 2.0 / 6.0 * (8.0 / 9.0));
    assert!((odds(&play).destroyed - expected).abs() < 1e-9);
}

#[test]
fn the_odds_of_a_squad_on_a_squad_are_those_of_the_dice() {
    let shooters = gunner("-, 360, inf/24, 2, 3+, E9, Destroyer 6+").gun("-, 360, inf/24, 3, 3+, E6, Focus-2");
    let targets = tank("B").stat("dp", 3).text("cm", "E+1, P5+").with("models: 2");
    assert_rolls_agree(&city(&[shooters.with("models: 2")], &[targets.at(24.0, 24.0)]).begin(&[]));
}

#[test]
fn the_odds_of_a_template_are_those_of_the_dice() {
    assert_rolls_agree(&range("-, 360, inf/24, 2, 4+, E5, Area", infantry("B").with("models: 2")).begin(&[]));
}

#[test]
fn the_odds_of_storming_a_building_are_those_of_the_dice() {
    let own = [infantry("A").gun("-, -, CQ, 4, -, E4").with("models: 2").at(24.0, 28.0)];
    let enemy = infantry("B").text("special", "Dodge 5+").with("models: 2").at(24.0, 22.5);
    let mut play = city(&own, &[enemy]).building(24.0, 24.0).begin(&[]);
    play.go("A", Verb::Move, 24.0, 25.5);
    assert_rolls_agree(&play);
}

#[test]
fn the_odds_on_a_behemoth_are_those_of_the_dice() {
    let shooters = gunner("-, 360, inf/24, 2, 3+, E12, Dev-2 (All)").with("models: 2");
    assert_rolls_agree(&city(&[shooters], &[behemoth("B").text("cm", "P6+").at(24.0, 16.0)]).begin(&[]));
}
