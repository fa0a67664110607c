//! Files with one random slip in them must be refused with a cause, or else play. They must never panic or hang.

use crate::support::*;
use farside_engine::files::{Options, Shelf, Source, load_scenario, read_scenario, save_text};
use farside_engine::game::{Action, Author, BySide, Game, Needs, Offer, Order, Outlook, Player, Session, narrate};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Generator, seq::IndexedRandom, seq::SliceRandom};

const NUMBERS: [&str; 14] =
    ["0", "1", "2", "3", "7", "30", "100", "255", "256", "9999", "-1", "0.0001", "1e300", "NaN"];
const SCRAPS: [&str; 10] = ["", "(", ")", "]", "\"", ",", "é", "/*", "None", "[]"];

/// Each run of the characters that `belongs` accepts.
fn runs(text: &str, belongs: fn(char) -> bool) -> Vec<&str> {
    text.split(|letter| !belongs(letter)).filter(|run| !run.is_empty()).collect()
}

fn mutate(text: &str, rng: &mut Generator) -> String {
    let (numbers, words) = (runs(text, |c| c.is_ascii_digit() || c == '.'), runs(text, char::is_alphabetic));
    let lines: Vec<&str> = text.lines().collect();
    let (olds, news): (&[&str], &[&str]) = match rng.random_range(0..8) {
        0 => (&words, &SCRAPS),
        1 => (&words, &words),
        2 => (&lines, &[""]),
        3 => (&lines, &lines),
        _ => (&numbers, &NUMBERS),
    };
    let old = olds.choose(rng).unwrap();
    let start = old.as_ptr().addr() - text.as_ptr().addr();
    [&text[..start], news.choose(rng).unwrap(), &text[start + old.len()..]].concat()
}

fn complete(game: &Game, offer: Offer, rng: &mut Generator) -> Option<Action> {
    let Offer { unit, verb } = offer;
    match verb.needs() {
        Needs::Nothing => Some(Action::plain(unit, verb)),
        Needs::Spot => game.spots(offer).first().map(|at| Action::at(offer.unit, offer.verb, *at)),
        Needs::Target | Needs::Friend => Some(Action::against(unit, verb, *game.targets(offer).choose(rng)?)),
        Needs::Place => {
            let reach = game.reach(unit, verb).ok()?;
            let wanted = reach.bounds().least.lerp(reach.bounds().most, rng.random());
            Some(Action::to(unit, verb, reach.safe(wanted).or_else(|| reach.anywhere())?.end(), None))
        }
    }
}

fn play(session: &mut Session, orders: usize, rng: &mut Generator) {
    for _ in 0..orders {
        if session.to_play().is_none() {
            return;
        }
        let mut offers = session.game().offers();
        offers.shuffle(rng);
        let action = offers.into_iter().find_map(|offer| complete(session.game(), offer, rng));
        session.play(action.map_or(Order::Decline, Order::Act), Author::Human).expect("some order is always legal");
    }
}

/// Does what the window and the bots would do with a game.
fn exercise(mut session: Session, orders: usize, rng: &mut Generator) {
    play(&mut session, orders, rng);
    let (game, table) = (session.game(), session.game().table());
    let outlook = Outlook::new(table);
    for unit in table.in_play() {
        assert!(!game.card(unit).stats.is_empty() && !game.standing(unit, &outlook).is_nan());
    }
    for action in game.offers().into_iter().take(4).filter_map(|offer| complete(game, offer, rng)) {
        assert_eq!(game.preview(&action, &outlook.forecast).refusal, None);
    }
    assert!(session.records().filter_map(|record| narrate(record, table)).all(|line| !line.text.is_empty()));
    assert!(Source::new("save", save_text(&session).unwrap()).session().unwrap() == session);
    for _ in 0..3 {
        session.rewind().ok();
    }
    play(&mut session, 2, rng);
}

fn open(game: Game) -> Session {
    Session::new(game, SEED, &[], BySide::both(Player::Human))
}

fn survives(
    text: &str,
    tries: u64,
    orders: usize,
    load: &dyn Fn(String) -> Result<Session, farside_engine::files::Problems>,
) {
    let mut loaded = 0;
    for seed in 0..tries {
        let mut rng = Generator::seed_from_u64(seed);
        let mutant = mutate(text, &mut rng);
        println!("seed {seed}: {:?}", mutant.lines().zip(text.lines()).find(|(new, old)| new != old));
        match load(mutant) {
            Ok(session) => {
                loaded += 1;
                exercise(session, orders, &mut rng);
            }
            Err(problems) => {
                assert!(!problems.0.is_empty() && problems.0.iter().all(|problem| !problem.cause.is_empty()))
            }
        }
    }
    assert!(0 < loaded && loaded < tries, "{loaded} of {tries} loaded");
}

#[test]
fn a_mutated_scenario_is_refused_or_plays() {
    for id in Shelf::Scenarios.ids() {
        let load = |text| read_scenario(&Source::new(id, text), &Options::default()).map(open);
        survives(&Shelf::Scenarios.built_in(id).unwrap().text, 100, 16, &load);
    }
}

#[test]
fn a_mutated_rule_or_world_is_refused_or_plays() {
    let skirmish =
        duel(attacker("Light", &[]).jets().worn(6, 0), strike_wings("B").at(18.0, 18.0)).tiles('~', 0..12, 0..36);
    for (shelf, id) in Shelf::Rules.ids().into_iter().map(|id| (Shelf::Rules, id)).chain([(Shelf::Worlds, "mars")]) {
        let load = |text| {
            let path = scratch("mutant.ron", text);
            let with = if shelf == Shelf::Rules { Setup::rule } else { Setup::world };
            with(skirmish.clone(), path.to_str().unwrap()).load().map(open)
        };
        survives(&shelf.built_in(id).unwrap().text, 60, 16, &load);
    }
}

#[test]
fn a_mutated_save_is_refused_or_plays() {
    for (id, orders) in [("venus-platforms", 3), ("mars-outpost", 24)] {
        let mut session = open(load_scenario(id, &Options::default()).unwrap());
        play(&mut session, orders, &mut Generator::seed_from_u64(SEED));
        survives(&save_text(&session).unwrap(), 200, 10, &|text| Source::new("save", text).session());
    }
}
