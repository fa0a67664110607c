use super::*;
use farside_campaign::ground::rules_on;
use farside_campaign::state::{Army, ArmyId};
use farside_engine::RulesetId;
use farside_engine::game::{Concern, Side};

const FIRST: ArmyId = ArmyId(0);

/// Red's battalion has just landed on an independent world.
pub fn landed(name: &str, game: RulesetId, seed: u64) -> Campaign {
    let mut campaign = begin(|_| {}, |setup| (setup.game, setup.seed) = (game, seed));
    if site(name) != site("earth") {
        send_all(&mut campaign, "earth", name);
    }
    while campaign.state().army(FIRST).is_none() {
        end_turn(&mut campaign);
    }
    give(&mut campaign, Order::Invade { army: FIRST, world: world(name) });
    end_turn(&mut campaign);
    campaign
}

fn army(campaign: &Campaign) -> Option<&Army> {
    campaign.state().army(FIRST).map(|(_, army)| army)
}

#[test]
fn an_invasion_is_a_skirmish_on_that_world_between_legal_forces_of_the_right_size() {
    let cases = [
        ("io", "io", RulesetId::SteelRift, 100.0),
        ("pluto", "eris", RulesetId::SteelRift, 100.0),
        ("luna", "luna", RulesetId::Dropzone, 875.0),
    ];
    for (name, conditions, game, most) in cases {
        let mut campaign = landed(name, game, 3);
        let table = campaign.skirmish().unwrap().game().table();
        assert_eq!((table.stage.ruleset, table.stage.world.id.as_str()), (game, conditions));
        let militia: f64 = table.force(Side::Second).map(|unit| table.cost(unit)).sum();
        assert!((0.7 * most..=most).contains(&militia), "{name}: {militia}");
        assert!(
            table.stage.cast.iter().all(|unit| !rules_on(world(name), game).iter().any(|rule| rule.bars(&unit.tags)))
        );
        assert!(
            table
                .stage
                .notices
                .iter()
                .all(|notice| notice.side != Some(Side::Second) || notice.about > Concern::Doomed)
        );
        assert_eq!(campaign.skirmish().unwrap().players.0, [Player::Human, Player::Random]);
        assert!(refusal(&mut campaign, Order::Conclude).contains("not been played"));
    }
}

#[test]
fn the_world_and_the_damage_carry_back_and_on_to_the_next_table_until_a_refit() {
    for (game, seed) in [(RulesetId::SteelRift, 1), (RulesetId::Dropzone, 2)] {
        let mut campaign = landed("luna", game, seed);
        campaign.delegate();
        let table = campaign.skirmish().unwrap().game().table().clone();
        give(&mut campaign, Order::Conclude);
        let won = table.outcome.unwrap().winner == Some(Side::First);
        assert_eq!(campaign.state().owner(world("luna")), won.then_some(RED));
        let roster = army(&campaign).unwrap().roster.clone();
        let left = |table: &farside_engine::game::Table, name: &str| {
            let unit = table.force(Side::First).find(|unit| table.name(*unit) == name)?;
            Some(table.piece(unit).standing().map(|(_, model)| model.health.total()).sum::<u32>())
        };
        assert!(roster.condition() < 1.0, "this seed should bring some damage");
        assert!(roster.units.iter().all(|unit| left(&table, &unit.name).is_none_or(|left| left == unit.health().0)));

        let mut again = campaign.clone();
        send_all(&mut again, "earth", "venus");
        end_turn(&mut again);
        give(&mut again, Order::Invade { army: FIRST, world: world("venus") });
        end_turn(&mut again);
        let next = again.skirmish().unwrap().game().table();
        assert!(roster.units.iter().all(|unit| left(next, &unit.name).unwrap_or(0) == unit.health().0));
        assert_eq!(next.cost_destroyed().0, [0.0; 2]);

        give(&mut campaign, Order::Refit(FIRST));
        assert_eq!(army(&campaign).unwrap().roster.condition(), 1.0);
    }
}

#[test]
fn an_outmatched_world_gives_up_and_a_nation_with_no_world_falls() {
    let mut campaign =
        begin(|_| {}, |setup| (setup.house.worlds.militia, setup.house.worlds.home_militia) = ([5.0; 3], 0.0));
    give(&mut campaign, Order::DeclareWar(BLUE));
    assert!(refusal(&mut campaign, Order::Invade { army: FIRST, world: world("mars") }).contains("not at Mars"));
    send_all(&mut campaign, "earth", "mars");
    give(&mut campaign, Order::EndTurn);
    send_all(&mut campaign, "mars", "venus");
    end_turn(&mut campaign);
    give(&mut campaign, Order::Invade { army: FIRST, world: world("mars") });
    end_turn(&mut campaign);
    let state = campaign.state();
    assert_eq!((state.owner(world("mars")), state.living().collect()), (Some(RED), vec![RED, GREEN]));
    assert!(campaign.skirmish().is_none() && !state.is_productive(world("mars")));
}

#[test]
fn nobody_lands_on_a_nation_at_peace_or_in_the_turn_that_war_is_declared() {
    let (mut campaign, invade) = (plain(), Order::Invade { army: FIRST, world: world("mars") });
    send_all(&mut campaign, "earth", "mars");
    end_turn(&mut campaign);
    assert_eq!(refusal(&mut campaign, invade.clone()), "Blue holds it, and you are not at war");
    give(&mut campaign, Order::DeclareWar(BLUE));
    assert!(refusal(&mut campaign, invade).contains("turn in which war is declared"));
}
