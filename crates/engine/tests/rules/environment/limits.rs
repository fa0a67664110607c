//! No rule that loads can make a game hang or grow without bound.

use crate::support::*;
use farside_engine::environment::Hazard;
use farside_engine::game::{Outlook, Session, Verb, narrate};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

/// Each `<name>` stands for one of that name's phrases, and each `<name*>` for a list of a few.
const GRAMMAR: [(&str, &[&str]); 14] = [
    (
        "rule",
        &[
            "hazard: (<hazard>), modifiers: [<modifier*>]",
            "hazard: (<hazard>), from_round: 2, to_round: 3, exposure: (effects: [<effect*>])",
            "hazard: (<hazard>), ground: (kind: <ground>, ending: [<effect*>], crossing: [<effect*>], pushes: true,
                standing: true, each_patch: true, patches: (count: 20, radius: 2))",
        ],
    ),
    (
        "hazard",
        &["marker: \"M\", shape: <shape>, place: <place>, motion: <motion>, effects: [<effect*>], schedule: [
            (when: Setup, steps: [Place, <step*>]), (when: StartOfRound, steps: [<step*>]),
            (when: EndOfRound, steps: [Drift, <step*> Strike])]"],
    ),
    (
        "shape",
        &[
            "Tile",
            "Band(width: <size>)",
            "Circle(radius: <size>)",
            "Circle(radius: <size>), impassable: true",
            "Circle(radius: 2), expires: TouchingEdge",
        ],
    ),
    (
        "place",
        &[
            "OnEdge(edge: RollEach(North, East, South, West, North, East), along: <amount>)",
            "FromCentre(<amount>)",
            "OnSpoke(<amount>)",
            "FromCorner(east: <amount>, south: <amount>)",
            "At([(0, 0), (9, 9), (9, 9), (9, 14), (500, 9)])",
            "RandomTile",
            "OnUnit([<who>])",
        ],
    ),
    ("motion", &["Still", "Onward(<amount>)", "Scatter(<amount>)", "Toward(who: [<who>], distance: <amount>)"]),
    (
        "step",
        &[
            "Place",
            "Place",
            "PlaceOn(2)",
            "Drift",
            "Sweep",
            "Strike",
            "StrikeOn(3)",
            "RemoveOn(6)",
            "Grow(40)",
            "Shrink(1)",
            "Become(<ground>)",
        ],
    ),
    ("effect", &["(who: [<who>], what: <harm>)"]),
    (
        "harm",
        &[
            "Damage(\"1\")",
            "Structure(<amount>)",
            "Attack(pool: 2, ap: 1, kinetic: true)",
            "Repair(<amount>)",
            "Repair(<amount>)",
            "Redline",
            "LastingRedline",
            "Stagger",
            "Afflict",
            "Push(distance: <amount>, way: Away)",
            "Push(distance: <amount>, way: Toward)",
            "Push(distance: <amount>, way: Onward)",
            "Roll([(6, Overwhelm)])",
            "Save(on: Defence, otherwise: [<harm>])",
        ],
    ),
    (
        "modifier",
        &[
            "(who: [<who>], quantity: <quantity>, change: Times(<times>))",
            "(quantity: <quantity>, change: Set(<times>))",
        ],
    ),
    (
        "quantity",
        &["Move", "Jump", "Flight", "Defence", "ClearSight", "DiceAgainst", "Blast", "Range", "Damage", "Smash"],
    ),
    ("who", &["", "", "Not(Flying)", "Is(Hev)", "Is(Inside)", "Not(Redlined)"]),
    ("amount", &["\"0\"", "\"1\"", "\"d6\"", "\"d6\"", "\"2d6\"", "\"30d6*100+100\""]),
    ("ground", &["Open", "Rough", "Empty", "Lava", "Lava", "Unstable"]),
    ("size", &["0.1", "2", "6", "120"]),
];

fn expand(phrase: &str, rng: &mut Generator) -> String {
    let Some((before, rest)) = phrase.split_once('<') else { return phrase.into() };
    let (name, after) = rest.split_once('>').unwrap();
    let middle = match name.strip_suffix('*') {
        Some(name) => (0..rng.random_range(0..5)).map(|_| expand(&format!("<{name}>,"), rng)).collect(),
        None if name == "times" => [0.0, 0.3, 100.0].choose(rng).unwrap().to_string(),
        None => {
            let phrase = GRAMMAR.iter().find(|(known, _)| *known == name).unwrap().1.choose(rng).unwrap();
            expand(phrase, rng)
        }
    };
    format!("{before}{middle}{}", expand(after, rng))
}

fn skirmish() -> Setup {
    let first = [medium("A", 9.0, 14.0).weapons(&["howitzer"]).jets(), assault("S", ["ifv>rifle", "aa", "aa", "aa"])];
    table(&first, &[hev("B", "UltraHeavy").weapons(&["autocannon"]), strike_wings("W")]).sized(18, 18)
}

/// No game of five rounds between these few units has anything like this many decisions.
const ORDERS: usize = 400;

fn assert_ends(mut session: Session, rng: &mut Generator) {
    play_randomly(&mut session, 8, rng);
    let (game, outlook) = (session.game(), Outlook::new(session.game().table()));
    for action in game.offers().into_iter().take(4).filter_map(|offer| complete(game, offer, rng)) {
        assert_eq!(game.preview(&action, &outlook.forecast).refusal, None);
    }
    play_randomly(&mut session, ORDERS, rng);
    let table = session.game().table();
    assert!(table.outcome.is_some() && table.markers.len() <= Hazard::MOST_MARKERS);
    assert!(session.records().filter_map(|record| narrate(record, table)).all(|line| !line.text.contains("NaN")));
    assert_saves(&session);
}

#[test]
fn a_game_under_any_random_rule_ends_and_saves() {
    let mut loaded = 0;
    for seed in 0..120 {
        let mut rng = Generator::seed_from_u64(seed);
        let rule = expand("<rule>", &mut rng);
        println!("seed {seed}: {}", rule.replace('\n', ""));
        if let Ok(game) = skirmish().written(&rule).load() {
            loaded += 1;
            assert_ends(open(game), &mut rng);
        }
    }
    assert!(loaded > 90, "only {loaded} loaded");
}

#[test]
fn markers_stop_at_their_limit_and_a_tile_changes_once_however_many_cover_it() {
    let rule = format!(
        "hazard: (marker: \"M\", shape: Circle(radius: 120), place: At([{}]), schedule: [
            (when: EndOfRound, steps: [Place, Place, Become(Rough), Become(Open)])])",
        "(18, 18),".repeat(40)
    );
    let mut play = alone(medium("A", 18.0, 24.0)).written(&rule).start();
    play.finish_round(&[]);
    assert_eq!((play.markers().len(), play.game.table().board().revision()), (Hazard::MOST_MARKERS, 2 * 36 * 36));
}

#[test]
fn ground_that_throws_a_unit_on_to_more_of_itself_lets_it_rest() {
    let bouncing = "ground: (kind: Lava, ending: [(what: Push(distance: \"1\", way: Random))])";
    let mut play = alone(medium("A", 18.0, 24.0)).tiles('!', 0..36, 0..36).written(bouncing).start();
    play.go("A", Verb::Move, 18.0, 20.0);
    assert_eq!(play.log().matches("is thrown").count(), 2);
}

#[test]
fn stacked_modifiers_cannot_raise_a_pool_past_forty() {
    let rule = format!("modifiers: [{}]", "(quantity: Damage, change: Times(100)),".repeat(32));
    let play = duel(attacker("Medium", &["autocannon"]), target("UltraHeavy")).written(&rule).start();
    assert_eq!(play.shots(Verb::Engage), [(40, 6)]);
}

#[test]
fn a_walk_still_finds_its_way_over_ground_that_is_broken_into_thousands_of_corners() {
    let squares = (0..18).flat_map(|row| (0..18).map(move |column| (2 * column, 2 * row)));
    let speckled = squares.fold(alone(medium("A", 17.5, 21.5)), |setup, (x, y)| setup.tiles(':', x..x + 1, y..y + 1));
    let play = speckled.written("modifiers: [(quantity: Move, change: Set(100))]").start();
    let (travel, _) = play.preview(&play.to("A", Verb::Move, 19.5, 19.5)).travel.unwrap();
    // The shortest way turns at a corner of the rough tile between them.
    assert!((travel.length.0 - 2.0 * 0.5_f64.hypot(1.5)).abs() < 0.05, "{}", travel.length);
}
