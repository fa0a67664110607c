//! What whole games of the shipped scenarios must show.

use crate::puzzle::{is_acid_hit, is_fall};
use farside_ai::Bot;
use farside_engine::RulesetId;
use farside_engine::files::{DEFAULT_SCENARIO, Options, Shelf, load_scenario};
use farside_engine::game::{BySide, Event, Gait, Order, Player, Record, Session, Side};

fn new_game(scenario: &str, seed: u64, players: BySide<Player>) -> Session {
    Session::new(load_scenario(scenario, &Options::default()).unwrap(), seed, &[], players)
}

fn played(scenario: &str, seed: u64, players: BySide<Player>) -> Session {
    let mut session = new_game(scenario, seed, players);
    Bot::play_out(&mut session);
    session
}

#[test]
fn a_fresh_bot_at_every_decision_plays_the_same_game() {
    for scenario in Shelf::Scenarios.ids_for(RulesetId::SteelRift) {
        let mut session = new_game(scenario, 9, BySide::both(Player::Veteran));
        while Bot::default().take_turn(&mut session) {}
        assert!(session == played(scenario, 9, session.players), "{scenario}");
    }
}

#[test]
fn beats_random_from_either_seat_in_nineteen_games_of_twenty() {
    const GAMES: usize = 8;
    let scenarios = Shelf::Scenarios.ids_for(RulesetId::SteelRift);
    let games = scenarios.iter().flat_map(|scenario| (0..GAMES).map(move |seed| (scenario, seed)));
    let not_won = games.filter(|(scenario, seed)| {
        let seat = Side::BOTH[seed % 2];
        let players = BySide::from_fn(|side| if side == seat { Player::Veteran } else { Player::Random });
        played(scenario, *seed as u64, players).game().table().outcome.unwrap().winner != Some(seat)
    });
    let not_won: Vec<_> = not_won.collect();
    assert!(20 * not_won.len() <= GAMES * scenarios.len(), "{not_won:?}");
}

#[test]
fn most_default_games_are_long_and_see_a_fall_and_acid_and_nobody_jumps_to_their_death() {
    let games: Vec<Session> =
        (0..80).map(|seed| played(DEFAULT_SCENARIO, seed, BySide::both(Player::Veteran))).collect();
    let seeing = |happens: fn(&Record) -> bool| games.iter().filter(|game| game.records().any(happens)).count();
    let (falls, acid_hits, long) = (seeing(is_fall), seeing(is_acid_hit), seeing(|record| record.round >= 4));
    assert!(falls >= 60 && acid_hits >= 52 && long >= 64, "{falls} falls, {acid_hits} acid hits, {long} long games");

    let steps = games.iter().flat_map(Session::history);
    let mut falling = steps.filter(|step| step.records.iter().any(is_fall));
    let shoved = |record: &Record| matches!(record.event, Event::Moved { gait: Gait::Shoved, .. });
    assert!(falling.all(|step| step.records.iter().any(shoved)));
}

#[test]
fn no_bot_that_plans_ever_gives_an_order_that_is_certain_death() {
    let bots = [Player::Gentle, Player::Rookie, Player::Veteran, Player::Ace];
    let brinks = ["venus-platforms", "jupiter-gantries", "saturn-hexagon", "jupiter-skydock"];
    for (scenario, bot) in brinks.into_iter().flat_map(|scenario| bots.map(|bot| (scenario, bot))) {
        let (mut session, mut mind) = (new_game(scenario, 3, BySide([bot, Player::Gentle])), Bot::default());
        while let Some((_, player)) = session.to_play().filter(|_| session.game().table().round <= 3) {
            let choice = mind.advise(player, session.game(), Bot::seed_for(&session)).unwrap();
            if let Order::Act(action) = &choice.order {
                let travel = session.game().preview(action, &Default::default()).travel;
                assert!(travel.is_none_or(|(travel, _)| !travel.fatal), "{player} on {scenario}: {action:?}");
            }
            choice.give(&mut session);
        }
    }
}

#[test]
fn the_ace_plays_the_same_game_on_any_number_of_threads() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| played(DEFAULT_SCENARIO, 5, BySide([Player::Ace, Player::Gentle])))
    };
    assert!(on(1) == on(3));
}

#[test]
fn the_gentle_bot_beats_random_play_and_loses_to_the_veteran() {
    let wins = |other| {
        let seats = (0..40).zip(Side::BOTH.into_iter().cycle());
        let won = |(seed, seat): &(u64, Side)| {
            let players = BySide::from_fn(|side| if side == *seat { Player::Gentle } else { other });
            played("mars-outpost", *seed, players).game().table().outcome.unwrap().winner == Some(*seat)
        };
        seats.filter(won).count()
    };
    let (against_random, against_the_veteran) = (wins(Player::Random), wins(Player::Veteran));
    assert!(against_random >= 30 && against_the_veteran <= 12, "{against_random} and {against_the_veteran} of 40");
}
