//! Files with one random slip in them must be refused with a cause, or else play. They must never panic or hang.

use crate::force_files::{CATALOG, FORCE};
use crate::rulings::add;
use crate::support::mutate::mutate;
use crate::support::*;
use farside_engine::RulesetId;
use farside_engine::files::{Options, Shelf, Source, catalog_source, load_scenario, read_scenario, save_text};
use farside_engine::game::{
    Action, Author, Counsel, Game, Intel, Motive, Order, Outlook, Question, Ruling, Session, Side, Verb, Worth, narrate,
};
use farside_engine::geometry::Point;
use rand::SeedableRng;

fn standings(game: &impl Counsel, outlook: &Outlook) -> Worth {
    let intel = Intel::of(game, outlook);
    game.table().units().map(|unit| game.standing(unit, &intel)).sum()
}

/// Does what the window and the bots would do with a game.
fn exercise(mut session: Session, orders: usize, rng: &mut Generator) {
    play_randomly(&mut session, orders, rng);
    let (game, table) = (session.game(), session.game().table());
    let outlook = Outlook::new(table);
    let standings: Worth = match game {
        Game::SteelRift(game) => standings(&**game, &outlook),
        Game::Dropzone(game) => standings(&**game, &outlook),
    };
    assert!(Motive::ALL.iter().all(|motive| !standings[*motive].is_nan()));
    assert!(table.in_play().all(|unit| !game.card(unit).stats.is_empty()));
    for action in game.offers().into_iter().take(4).filter_map(|offer| complete(game, offer, rng)) {
        assert_eq!(game.preview(&action, &outlook.forecast).refusal, None);
    }
    assert!(session.records().filter_map(|record| narrate(record, table)).all(|line| !line.text.is_empty()));
    assert_saves(&session);
    for _ in 0..3 {
        session.rewind().ok();
    }
    play_randomly(&mut session, 2, rng);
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
    // The HE-V keeps its side on the table where a rule bars the LAS-Wings.
    let second = [strike_wings("B").at(18.0, 18.0), medium("C", 30.0, 12.0)];
    let skirmish = table(&[attacker("Light", &[]).jets().worn(6, 0)], &second).tiles('~', 0..12, 0..36);
    let squads = [city::stock("A", "riflemen").at(24.0, 24.0), city::stock("B", "gunship").at(24.0, 36.0)];
    let raid = city::city(&squads, &[city::stock("C", "flame-truck").at(24.0, 17.0)]).building(24.0, 24.0);
    for (shelf, id) in Shelf::Rules.ids().into_iter().map(|id| (Shelf::Rules, id)).chain([(Shelf::Worlds, "mars")]) {
        let home = farside_engine::files::load_rule(id).map_or(RulesetId::SteelRift, |rule| rule.home());
        let skirmish = if home == RulesetId::Dropzone { &raid } else { &skirmish };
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
        play_randomly(&mut session, orders, &mut Generator::seed_from_u64(SEED));
        survives(&save_text(&session).unwrap(), 200, 10, &|text| Source::new("save", text).session());
    }
}

#[test]
fn a_mutated_force_is_refused_or_plays() {
    let shipped = Shelf::Forces
        .ids_for(RulesetId::SteelRift)
        .into_iter()
        .map(|id| (Shelf::Forces.built_in(id).unwrap().text, 25));
    for (text, tries) in shipped.chain([(FORCE.replace("tons: 150", "tons: 150, waive_limits: true"), 150)]) {
        let load = |text| {
            let setup = table(&[], &[target("Heavy").weapons(&["howitzer"])]);
            setup.force(Side::First, scratch("mutant-force.ron", text)).load().map(open)
        };
        survives(&text, tries, 24, &load);
    }
}

#[test]
fn a_mutated_army_or_stat_card_is_refused_or_plays() {
    let play = |options| load_scenario("luna-spaceport", &options).map(open);
    for id in Shelf::Forces.ids_for(RulesetId::Dropzone) {
        let text = Shelf::Forces.built_in(id).unwrap().text.replace("units:", "waive_limits: true, units:");
        survives(&text, 25, 16, &|text| {
            let mut options = Options::default();
            options.forces[Side::First] = Some(scratch("mutant-army.ron", text).to_string_lossy().into());
            play(options)
        });
    }
    survives(&catalog_source(RulesetId::Dropzone).text, 200, 16, &|text| {
        play(Options {
            catalogs: vec![scratch("mutant-cards.ron", text).to_string_lossy().into()],
            ..Options::default()
        })
    });
}

#[test]
fn a_mutated_catalogue_is_refused_or_plays() {
    let own = table(
        &[attacker("Medium", &["gauss-whip", "laser"]), stock_asset("W", "wasps").at(24.0, 24.0)],
        &[target("Medium").weapons(&["impact-hammer"]).upgrades(&["mirror"]), stock_asset("V", "wasps").at(24.0, 18.0)],
    );
    let shipped = table(&[], &[]).sized(24, 24).force(Side::First, "sapper-corps").force(Side::Second, "sky-cavalry");
    for (text, setup, tries) in
        [(CATALOG.to_owned(), own, 200), (catalog_source(RulesetId::SteelRift).text, shipped, 60)]
    {
        let load = |text| setup.clone().catalog(&scratch("mutant-catalog.ron", text)).load().map(open);
        survives(&text, tries, 24, &load);
    }
}

/// With a tether, a marker, a screen, passengers, a recruit, fixed dice, and a mine that waits to be set off.
#[test]
fn a_mutated_save_with_every_kind_of_state_is_refused_or_plays() {
    let trucks = asset("S", "support-vehicles", &["targeting", "obscuration", "command", "minelayer"]).at(12.0, 24.0);
    let first = [attacker("Medium", &["mag-tether"]), trucks];
    let second = [target("Medium"), assault("T", ["ifv>recon", "aa", "aa", "aa"]).at(28.0, 8.0)];
    let mut session = table(&first, &second).session(&FIRST_SIDE_WINS);
    let play = Play { game: session.game().clone(), last: Vec::new() };
    let orders = [
        play.against("S", Verb::Guide, "B").into(),
        play.point("S", Verb::Screen, 12.0, 28.0).into(),
        play.against("S", Verb::Command, "A").into(),
        Order::Decline,
        Action::plain(play.id("S"), Verb::Done).into(),
        Action::plain(play.id("B"), Verb::Done).into(),
        add(Side::Second, "heavy-tanks", 6.0, 6.0).into(),
        Ruling::AddMine { side: Side::Second, at: Point::new(22.0, 24.0) }.into(),
        Ruling::Dice(vec![1; 5]).into(),
        play.against("A", Verb::Engage, "B").into(),
    ];
    orders.into_iter().for_each(|order| assert!(session.play(order, Author::Human).is_ok()));
    assert!(matches!(session.game().decision().unwrap().question, Question::Mine { .. }));
    survives(&save_text(&session).unwrap(), 200, 10, &|text| Source::new("save", text).session());
}
