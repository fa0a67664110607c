//! What whole games must show, whatever forces play them.

use crate::harness::MOST_DECISIONS;
use farside_ai::{Bot, random_game};
use farside_engine::RulesetId;
use farside_engine::files::{Options, Shelf, load_scenario};
use farside_engine::game::{Action, Aim, BySide, Game, Order, Player, Session, Side, Verb};

/// The session refuses an illegal order, and the bot then panics.
fn played(game: Game, seed: u64, players: BySide<Player>) -> Session {
    let (mut session, mut bot) = (Session::new(game, seed, &[], players), Bot::default());
    assert!((0..MOST_DECISIONS).any(|_| !bot.take_turn(&mut session)), "game {seed} has stalled");
    session
}

/// The orders of game after game, in which each shipped force meets the others on each scenario and mission in turn.
/// They are on Earth, which bars none of them.
fn orders_with_the_shipped_forces(player: Player, games: usize) -> impl Iterator<Item = Action> {
    let [scenarios, missions, forces] =
        [Shelf::Scenarios, Shelf::Missions, Shelf::Forces].map(|shelf| shelf.ids_for(RulesetId::SteelRift));
    let sessions = (0..games).map(move |turn| {
        let pick = |ids: &[&str], place: usize| Some(ids[place % ids.len()].to_owned());
        let options = Options {
            world: Some("earth".into()),
            mission: pick(&missions, turn / scenarios.len()),
            forces: BySide([turn, turn + 1 + turn / forces.len()].map(|place| pick(&forces, place))),
            ..Options::default()
        };
        let game = load_scenario(scenarios[(turn + turn / forces.len()) % scenarios.len()], &options).unwrap();
        played(game, turn as u64, BySide::both(player))
    });
    let steps = sessions.flat_map(|session| session.history().to_vec());
    steps.filter_map(|step| if let Some((_, Order::Act(action))) = step.order { Some(action) } else { None })
}

fn assert_every_verb_is_in(orders: impl IntoIterator<Item = Verb>) {
    use Verb::*;
    // Support is never given by itself.
    let mut unused = vec![
        Deploy, Muster, Move, Boost, Hunker, Plow, Jump, Dash, Engage, Sweep, LockOn, Smash, DigIn, Strike, LayMine,
        ShiftMine, Screen, Guide, Command, Repair, Reload, Vent, Overdrive, ReturnFire, Detonate, Shift, Done,
    ];
    for verb in orders {
        unused.retain(|other| *other != verb);
        if unused.is_empty() {
            break;
        }
    }
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn the_veteran_gives_every_kind_of_order() {
    assert_every_verb_is_in(
        orders_with_the_shipped_forces(Player::Veteran, 16 * Shelf::Forces.ids_for(RulesetId::SteelRift).len())
            .map(|order| order.verb),
    );
}

#[test]
fn the_random_bot_gives_every_kind_of_order_with_every_option() {
    let orders: Vec<_> =
        orders_with_the_shipped_forces(Player::Random, 24 * Shelf::Forces.ids_for(RulesetId::SteelRift).len())
            .collect();
    assert_every_verb_is_in(orders.iter().map(|order| order.verb));
    assert!(orders.iter().any(|order| matches!(&order.aim, Aim::Place { posts, .. } if !posts.is_empty())));
    let attacks = || orders.iter().filter_map(|order| if let Aim::Target(aim) = &order.aim { Some(aim) } else { None });
    assert!(attacks().any(|attack| !attack.split.is_empty()));
    assert!(attacks().any(|attack| attack.spotter.is_some()));
    assert!(attacks().any(|attack| attack.boost.is_some()));
    assert!(attacks().any(|attack| attack.share.is_some()));
}

#[test]
fn veterans_finish_their_games_with_random_forces() {
    for seed in 0..18 {
        let session = played(random_game(seed, Options::default()).unwrap(), seed, BySide::both(Player::Veteran));
        assert!(session.game().table().outcome.is_some());
    }
}

#[test]
fn the_veteran_beats_random_with_random_forces() {
    let wins = (0..40).zip(Side::BOTH.into_iter().cycle()).filter(|(seed, seat)| {
        let players = BySide::from_fn(|side| if side == *seat { Player::Veteran } else { Player::Random });
        played(random_game(*seed, Options::default()).unwrap(), *seed, players).game().table().outcome.unwrap().winner
            == Some(*seat)
    });
    assert!(wins.count() >= 36);
}
