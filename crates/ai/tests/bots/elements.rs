//! Bots read the environment from the rules' data. No code knows the house rules that are used here.

use crate::puzzle::{BLUE, PLAIN, Puzzle, RED, advice, through_round, verb};
use farside_engine::board::Ground;
use farside_engine::game::{Action, Author, BySide, Event, Player, Record, Session, Side, Verb};
use farside_engine::geometry::{Circle, Point};

/// Blue stays where it is.
fn idle(puzzle: Puzzle, round: u8) -> Session {
    let session = puzzle.open(Player::Human);
    through_round(session, round)
}

fn is_hurt(session: &Session) -> bool {
    session.records().any(|record| match record.event {
        Event::HazardStruck { unit } | Event::GroundMet { unit, .. } | Event::Destroyed { unit, .. } => unit == BLUE,
        _ => false,
    })
}

/// Blue starts on the objective, so only the hazard gives it cause to move. It must not give up a point to be safe.
fn assert_dodges(bot: Player, puzzle: Puzzle, round: u8) {
    assert!(is_hurt(&idle(puzzle, round)), "there is nothing to dodge");
    let session = through_round(puzzle.open(bot), round);
    assert!(!is_hurt(&session));
    assert_eq!(session.game().table().score[Side::First], u32::from(round - 1));
}

fn holds_an_objective_from_outside_a_geyser(bot: Player) {
    let rules = &["../../docs/examples/geysers.ron"];
    let (blue, dice) = ("class: Medium, at: (10, 18)", &[6, 1, 6, 6, 6]);
    assert_dodges(bot, Puzzle { rules, blue, objective: Some((10, 18)), dice, ..PLAIN }, 5);
}

fn steps_over_the_dawn_line(bot: Player) {
    // It covers 26 to 32 at the end of round 1, and 19 to 25 at the end of round 2.
    let rules = &["../../docs/examples/dawn-line.ron"];
    assert_dodges(bot, Puzzle { rules, blue: "class: Medium, at: (27, 18)", objective: Some((27, 18)), ..PLAIN }, 3);
}

fn keeps_out_of_the_reach_of_the_worm(bot: Player) {
    // It surfaces 1 in from the centre, and then moves 9.
    let (rules, dice) = (&["../../docs/examples/sand-worm.ron"], &[1, 6, 1, 5, 4]);
    assert_dodges(
        bot,
        Puzzle { rules, blue: "class: Medium, at: (18, 23)", objective: Some((18, 23)), dice, ..PLAIN },
        1,
    );
}

fn steps_off_a_cracked_tile(bot: Player) {
    let deck = Puzzle { rules: &["../../docs/examples/crumbling-deck.ron"], ..PLAIN };
    let Point { x, y } = idle(deck, 1).game().table().markers[0].at;
    let blue = &format!("class: Medium, at: ({x}, {y})");
    assert_dodges(bot, Puzzle { blue, objective: Some((x as u8, y as u8)), ..deck }, 2);
}

#[test]
fn expects_less_of_a_laser_once_the_ion_fog_is_down() {
    let worth_of_a_shot = |rules, round: u8| {
        let blue = r#"class: Medium, weapons: ["laser"], at: (9, 18)"#;
        let mut session = idle(Puzzle { rules, blue, ..PLAIN }, round - 1);
        if session.game().table().turn == Side::Second {
            session.play(Action::plain(RED, Verb::Done).into(), Author::Human).unwrap();
        }
        session.game().gain(&Action::against(BLUE, Verb::Engage, RED)).unwrap()
    };
    let fog = &["../../docs/examples/ion-fog.ron"][..];
    assert_eq!(worth_of_a_shot(fog, 2), worth_of_a_shot(&[], 2));
    assert!(worth_of_a_shot(fog, 3) < worth_of_a_shot(&[], 3));
}

fn leaves_a_magnetic_storm_before_it_discharges(bot: Player) {
    // At the end of round 1 it gathers 2 in north of the centre.
    let (rules, dice) = (&["magnetic-storm"], &[6, 1, 1, 1, 1]);
    assert_dodges(
        bot,
        Puzzle { rules, blue: "class: Medium, at: (18, 21)", objective: Some((18, 21)), dice, ..PLAIN },
        2,
    );
}

/// It flows from 12 to 15.
const LAVA: Puzzle = Puzzle { row: "....!.......", rules: &["lava-flows"], ..PLAIN };

fn climbs_out_of_lava_and_holds_its_objective_from_the_bank(bot: Player) {
    let puzzle = Puzzle { blue: "class: Medium, at: (13, 18)", objective: Some((13, 18)), ..LAVA };
    let rests_in_it = |record: &Record| matches!(record.event, Event::GroundMet { ending: true, .. });
    assert!(idle(puzzle, 1).records().any(rests_in_it));
    let session = through_round(puzzle.open(bot), 3);
    assert!(!session.records().any(rests_in_it));
    assert_eq!(session.game().table().score, BySide([2, 0]));
}

fn jumps_lava_that_it_could_wade(bot: Player) {
    let blue = r#"class: Medium, upgrades: ["jump-jets"], at: (9, 18)"#;
    let session = through_round(Puzzle { blue, objective: Some((25, 18)), ..LAVA }.open(bot), 2);
    assert!(!is_hurt(&session));
    assert_eq!(session.game().table().score, BySide([1, 0]));
}

fn goes_round_an_enemy_to_shove_it_into_lava(bot: Player) {
    let blue = r#"class: Medium, weapons: ["impact-hammer"], at: (9, 19)"#;
    let mut session = Puzzle { blue, red: &["class: Light, at: (9, 12), facing: 180"], ..LAVA }.open(bot);
    session.play(advice(&session), Author::Machine).unwrap();
    let smash = session.game().preview(&Action::against(BLUE, Verb::Smash, RED), &Default::default());
    let (to, table) = (smash.volley.unwrap().odds[0].shove.unwrap().to, session.game().table());
    let base = Circle::new(to, table.miniature(RED).radius.0);
    assert!(table.board().touches(Ground::Lava, base, to), "{to:?}");
}

fn takes_shade_on_mercury(bot: Player) {
    let scenery = "(look: Building, kind: Blocking, at: (15, 26), shape: Oblong(5, 2), height: 4)";
    let mercury = Puzzle { world: "mercury", scenery, blue: "class: Medium, at: (22, 20)", ..PLAIN };
    let roasts = |session: Session| {
        let by_heat = |record: &&Record| record.rule.as_ref().is_some_and(|id| id.as_str() == "extreme-heat");
        session.records().filter(by_heat).any(|record| matches!(record.event, Event::Exposed { unit: BLUE, .. }))
    };
    assert!(roasts(idle(mercury, 1)));
    assert!(!roasts(through_round(mercury.open(bot), 3)));
}

fn overdrives_for_a_plain_shot_only_where_the_cold_forgives_it(bot: Player) {
    let answer = |world| {
        let (blue, red) = (
            r#"class: Heavy, weapons: ["autocannon"], at: (9, 18)"#,
            &["class: Light, at: (9, 8), facing: 180", "class: Light, at: (34, 34)"],
        );
        let mut session = Puzzle { world, blue, red, ..PLAIN }.open(bot);
        for unit in [BLUE, RED] {
            session.play(Action::plain(unit, Verb::Done).into(), Author::Human).unwrap();
        }
        verb(advice(&session))
    };
    assert_eq!([answer("callisto"), answer("venus")], [Some(Verb::Overdrive), None]);
}

for_each_bot!(
    holds_an_objective_from_outside_a_geyser,
    steps_over_the_dawn_line,
    keeps_out_of_the_reach_of_the_worm,
    steps_off_a_cracked_tile,
    leaves_a_magnetic_storm_before_it_discharges,
    climbs_out_of_lava_and_holds_its_objective_from_the_bank,
    jumps_lava_that_it_could_wade,
    goes_round_an_enemy_to_shove_it_into_lava,
    takes_shade_on_mercury,
    overdrives_for_a_plain_shot_only_where_the_cold_forgives_it,
);
