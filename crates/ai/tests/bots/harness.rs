//! Whole games of random play, with the engine's promises checked at every step.

use farside_ai::{Bot, random_battle, random_game};
use farside_engine::RulesetId;
use farside_engine::board::Ground;
use farside_engine::dice::Dice;
use farside_engine::environment::Tag;
use farside_engine::files::{Options, Shelf, Source, load_scenario, save_text};
use farside_engine::game::{
    Action, Author, BySide, Event, Game, Needs, Offer, Order, Player, Record, Session, Table, UndoError, UnitId, Verb,
    narrate,
};
use farside_engine::geometry::{Circle, Point};

/// Five rounds at 200 tons take far fewer decisions than this.
pub const MOST_DECISIONS: usize = 1500;
const SEEDS: u64 = 2;

/// A world, and the rules that are added and taken away.
type Mix = (Option<&'static str>, &'static [&'static str], &'static [&'static str]);

const MIXES: [Mix; 4] = [
    (None, &[], &[]),
    (Some("jupiter"), &["tornadoes", "acid-clouds"], &[]),
    (Some("luna"), &["tornadoes", "lava-flows", "meteors"], &[]),
    (Some("earth"), &["acid-clouds"], &["floating-platforms"]),
];

pub fn check_state(table: &Table) {
    let outdoors = |unit: &UnitId| table.piece(*unit).post.is_none();
    for unit in table.in_play().filter(|unit| !outdoors(unit)) {
        let building = &table.board().scenery()[table.piece(unit).post.unwrap().building];
        assert!(
            building.fabric.garrison && table.bases(unit).all(|(_, base)| building.footprint().contains(base.centre))
        );
    }
    for (piece, wear) in table.board().scenery().iter().zip(&table.wear) {
        assert!(wear.lost < piece.fabric.dp.max(1), "{} stands with no DP", piece.name());
    }
    assert!(table.prizes.iter().flat_map(|prize| prize.holder).all(|unit| table.piece(unit).alive()));
    let bases: Vec<_> = table
        .in_play()
        .filter(outdoors)
        .flat_map(|unit| table.bases(unit).map(move |(_, base)| (unit, base)))
        .collect();
    for (index, (unit, base)) in bases.iter().enumerate() {
        let name = table.name(*unit);
        assert!(table.board().holds(*base), "{name} is off the table");
        assert!(bases[..index].iter().all(|(_, other)| !base.overlaps(*other)), "{name} overlaps a base");
        if !table.flies(*unit) {
            assert_ne!(table.board().surface(base.centre).ground, Ground::Empty, "{name} stands on nothing");
            // A behemoth's legs straddle scenery.
            let straddles = table.miniature(*unit).tags.contains(&Tag::Behemoth);
            let base = &Circle { radius: if straddles { 0.5 } else { base.radius }, ..*base };
            assert_eq!(table.board().room(*base, &[]), Ok(()), "{name} is inside terrain");
        }
    }
    for unit in table.units().filter(|unit| table.piece(*unit).alive()) {
        let carried = table.carrier(unit).is_none_or(|carrier| table.piece(carrier).alive());
        assert!(carried, "{} has outlived its carrier", table.name(unit));
    }
    assert!(table.links.iter().all(|link| table.piece(link.from).in_play() && table.piece(link.to).in_play()));
    assert!(table.tokens.iter().all(|token| table.board().holds(token.base())));
    for piece in &table.pieces {
        assert!(piece.standing().all(|(_, model)| model.health.structure > 0));
        assert!(piece.statuses.iter().enumerate().all(|(index, status)| !piece.statuses[..index].contains(status)));
    }
    assert!(table.markers.iter().all(|marker| table.board().holds(Circle::new(marker.at, 0.0))));
    assert!(table.round <= table.stage.mission.rounds);
}

/// `check`, `preview` and `resolve` must give one verdict, and a preview must come true.
fn check_agreement(game: &Game, action: &Action) -> bool {
    let (order, mut after) = (Order::from(action.clone()), game.clone());
    let refusal = game.check(&order).err();
    let preview = game.preview(action, &Default::default());
    let resolved = after.resolve(&order, &mut Dice::new(0, &[]));
    assert_eq!([preview.refusal, resolved.as_ref().err().copied()], [refusal; 2], "{action:?}");
    let Ok(records) = resolved else {
        assert!(after == *game && !refusal.unwrap().explain(game.table()).is_empty());
        return false;
    };
    let harmed_on_setting_off = |record: &Record| matches!(record.event, Event::Destroyed { .. });
    let mut setting_off = records.iter().take_while(|record| !matches!(record.event, Event::Moved { .. }));
    if game.table().stage.ruleset == RulesetId::Dropzone && setting_off.any(harmed_on_setting_off) {
        return true;
    }
    if let Some((travel, shown)) = &preview.travel {
        let moved = records.iter().find_map(|record| match &record.event {
            Event::Moved { tracks, facing, .. } | Event::FlightDeclared { tracks, facing, .. } => {
                Some((tracks, facing))
            }
            _ => None,
        });
        let mut on_the_way = records.iter().take_while(|record| !matches!(record.event, Event::Moved { .. }));
        if on_the_way.any(|record| matches!(record.event, Event::GroundMet { .. }))
            && moved.is_some_and(|(tracks, _)| *tracks != travel.tracks)
        {
            for (made, shown) in moved.unwrap().0.iter().zip(&travel.tracks) {
                let stayed = made.length() == 0.0 && shown.length() == 0.0;
                assert!(stayed || made.length() < shown.length(), "the ground can only cut a move short");
            }
            return true;
        }
        assert_eq!(moved, Some((&travel.tracks, shown)));
        let mut before_hazards =
            records.iter().take_while(|record| !matches!(record.event, Event::ActivationEnded { .. }));
        let fell = before_hazards
            .any(|record| matches!(record.event, Event::Destroyed { fate: farside_engine::game::Fate::Fell, .. }));
        assert!(fell == travel.fatal || game.table().round == 0, "{action:?}");
    }
    for odds in preview.volley.iter().flat_map(|volley| &volley.odds) {
        assert!((odds.damage.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{odds:?}");
    }
    true
}

fn check_offer(game: &Game, offer: Offer, probe: Point) {
    let Offer { unit, verb } = offer;
    match verb.needs() {
        Needs::Nothing => assert!(check_agreement(game, &Action::plain(unit, verb))),
        Needs::Spot => {
            for at in game.spots(offer).into_iter().take(3) {
                assert!(check_agreement(game, &Action::at(unit, verb, at)));
            }
            check_agreement(game, &Action::at(unit, verb, probe));
        }
        Needs::Target | Needs::Friend => {
            let targets = game.targets(offer);
            for enemy in game.table().units() {
                assert_eq!(check_agreement(game, &Action::against(unit, verb, enemy)), targets.contains(&enemy));
            }
        }
        Needs::Place => {
            let reach = game.reach(unit, verb).expect("an offered move has a reach");
            assert_eq!(check_agreement(game, &Action::to(unit, verb, probe, None)), reach.travel(probe).is_ok());
            match reach.nearest(probe).or_else(|| reach.anywhere()) {
                Some(travel) => assert!(check_agreement(game, &Action::to(unit, verb, travel.end(), None))),
                None if game.table().stage.ruleset == RulesetId::Dropzone => {
                    let stays = verb == Verb::Move && game.table().piece(unit).deployed;
                    let fast = game.table().miniature(unit).tags.contains(&Tag::Fast);
                    assert!(!stays || fast, "a squad can always stay where it is")
                }
                None => assert_eq!(verb, Verb::Muster, "only passengers can have nowhere to go"),
            }
        }
    }
}

fn check_taking_back(before: &Session, after: &Session, records: &[Record]) {
    let mut session = after.clone();
    if records.iter().any(|record| record.event.is_chance()) {
        assert_eq!(session.undo(), Err(UndoError::DiceSeen));
        assert!(session.rewind().is_ok() && session.game() == before.game());
    } else {
        assert!(session.undo().is_ok() && session == *before);
    }
}

/// Only one save and one offer in `stride` are tried, since a big game has too many of both.
fn play_out(mut session: Session, stride: usize) {
    let (mut replayed, mut bot) = (session.game().restarted(), Bot::default());
    session.records().for_each(|record| replayed.apply(record));
    for step in 0..MOST_DECISIONS {
        let (before, seed) = (session.clone(), Bot::seed_for(&session));
        let game = before.game();
        check_state(game.table());
        assert!(replayed == *game, "the events do not replay at step {step}");
        if step % stride == 0 {
            assert!(Source::new("save", save_text(&session).unwrap()).session().unwrap() == session);
        }
        assert_eq!(game.check_soundness(), Ok(()));
        let Some(order) = before.to_play().and_then(|(_, player)| bot.choose(player, game, seed)) else {
            assert!(game.offers().is_empty());
            assert!(matches!(session.records().last().unwrap().event, Event::GameOver { .. }));
            return;
        };

        let probe = Point::new((seed % 367) as f64, (seed % 359) as f64) * 0.1;
        game.offers().into_iter().skip(step % stride).step_by(stride).for_each(|offer| check_offer(game, offer, probe));
        let may_decline = game.decision().unwrap().question.declining().is_some();
        assert_eq!(game.check(&Order::Decline).is_ok(), may_decline);
        if let Order::Act(action) = &order {
            assert!(check_agreement(game, action), "the bot's order is illegal: {action:?}");
        }

        let records = session.play(order, Author::Human).unwrap().to_vec();
        for record in &records {
            replayed.apply(record);
            assert!(narrate(record, game.table()).is_some() || !record.event.is_chance(), "a roll is not in the log");
        }
        check_taking_back(&before, &session, &records);
    }
    panic!("the game does not end");
}

fn open(scenario: &str, (world, with, without): Mix, seed: u64) -> Session {
    let owned = |ids: &[&str]| ids.iter().map(ToString::to_string).collect();
    let options =
        Options { world: world.map(String::from), with: owned(with), without: owned(without), ..Options::default() };
    Session::new(load_scenario(scenario, &options).unwrap(), seed, &[], BySide::both(Player::Random))
}

fn play_every_mix(scenario: &str) {
    for (seed, mix) in (0..SEEDS * MIXES.len() as u64).zip(MIXES.into_iter().cycle()) {
        println!("{scenario}, {mix:?}, seed {seed}");
        play_out(open(scenario, mix, seed), 1);
    }
}

#[test]
fn random_games_on_the_platforms_of_venus_keep_every_promise() {
    play_every_mix("venus-platforms");
}

#[test]
fn random_games_on_the_heights_of_titan_keep_every_promise() {
    play_every_mix("titan-heights");
}

#[test]
fn random_games_at_the_outpost_on_mars_keep_every_promise() {
    play_every_mix("mars-outpost");
}

#[test]
fn random_games_between_random_forces_keep_every_promise_in_every_mission() {
    let one_each = Shelf::Scenarios.ids_for(RulesetId::SteelRift).len() as u64;
    let games = std::env::var("FARSIDE_HARNESS_GAMES").map_or(one_each, |games| games.parse().unwrap());
    for seed in 0..games {
        println!("random game {seed}");
        // The veteran brings about what chance seldom does, such as a Smash or a mine going off.
        let players = BySide([Player::Random, if seed % 2 == 0 { Player::Random } else { Player::Veteran }]);
        play_out(Session::new(random_game(seed, Options::default()).unwrap(), seed, &[], players), 13);
    }
}

#[test]
fn random_games_of_dropzone_keep_every_promise_in_every_mission_and_under_the_other_games_hazards() {
    const MORE: [&[&str]; 4] = [
        &[],
        &["acid-clouds", "lava-flows"],
        &["meteors", "quakes", "magnetic-storm"],
        &["unstable-terrain", "floating-platforms"],
    ];
    let one_each = Shelf::Scenarios.ids_for(RulesetId::Dropzone).len() as u64;
    let games = std::env::var("FARSIDE_HARNESS_GAMES").map_or(one_each, |games| games.parse().unwrap());
    let first = std::env::var("FARSIDE_HARNESS_SEED").map_or(0, |seed| seed.parse().unwrap());
    // In the first, unstable ground stops a squad on something that it was only crossing. In the second, what a skimmer
    // stands on is destroyed.
    for seed in [211, 339].into_iter().chain(first..first + games) {
        println!("random battle {seed}");
        let options = Options {
            with: MORE[seed as usize % MORE.len()].iter().map(ToString::to_string).collect(),
            ..Options::default()
        };
        let players = BySide([Player::Random, if seed % 3 == 0 { Player::Veteran } else { Player::Random }]);
        play_out(Session::new(random_battle(seed, options).unwrap(), seed, &[], players), 29);
    }
}

#[test]
fn a_game_loaded_half_way_ends_as_it_would_have() {
    let mut session = open("venus-platforms", MIXES[1], 9);
    for _ in 0..30 {
        Bot::default().take_turn(&mut session);
    }
    let mut loaded = Source::new("save", save_text(&session).unwrap()).session().unwrap();
    for session in [&mut session, &mut loaded] {
        while Bot::default().take_turn(session) {}
    }
    assert!(loaded == session && session.game().table().outcome.is_some());
}
