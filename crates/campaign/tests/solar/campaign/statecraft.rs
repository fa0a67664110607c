use super::*;
use farside_campaign::state::{Embassy, Mission, Outcome, Pact, Victory};
use farside_engine::figure::Detail;

fn court(campaign: &mut Campaign, name: &str, gifts: bool) {
    give(campaign, Order::Envoy(Some(Embassy::World { world: world(name), gifts })));
}

fn ally_with_blue(campaign: &mut Campaign) {
    give(campaign, Order::Propose(BLUE, Pact::Alliance));
    give(campaign, Order::EndTurn);
    give(campaign, Order::Answer { to: RED, accept: true });
}

#[test]
fn a_world_joins_its_best_suitor_in_the_turn_that_was_forecast() {
    let mut campaign = plain();
    court(&mut campaign, "venus", false);
    give(&mut campaign, Order::EndTurn);
    court(&mut campaign, "venus", true);
    let turns = campaign.state().turns_to_court(BLUE, world("venus"), true);
    assert!(turns < campaign.state().turns_to_court(RED, world("venus"), false));
    for _ in 0..turns {
        assert_eq!(campaign.state().owner(world("venus")), None);
        end_turn(&mut campaign);
    }
    assert_eq!((campaign.state().owner(world("venus")), campaign.state().power(RED).embassy), (Some(BLUE), None));
    assert!(campaign.report(RED).iter().any(|(_, news)| news.text == "Venus joins Blue by treaty."));
}

#[test]
fn an_ally_joins_a_war_that_is_declared_on_it() {
    let mut campaign = plain();
    ally_with_blue(&mut campaign);
    assert_eq!(refusal(&mut campaign, Order::DeclareWar(RED)), "Red is your ally");
    give(&mut campaign, Order::EndTurn);
    assert!(refusal(&mut campaign, Order::Propose(RED, Pact::Alliance)).contains("has an ally"));
    give(&mut campaign, Order::DeclareWar(RED));
    assert_eq!(campaign.state().enemies(GREEN).collect::<Vec<_>>(), [RED, BLUE]);
    assert!(
        campaign.state().regard(RED, GREEN, Detail::Bare).value
            < campaign.state().regard(RED, BLUE, Detail::Bare).value
    );
}

#[test]
fn peace_takes_both_sides_and_brings_a_truce() {
    let mut campaign = begin(|_| {}, |setup| setup.house.statecraft.truce_turns = 1);
    assert_eq!(refusal(&mut campaign, Order::DeclareWar(BLUE)), "the truce with Blue holds until turn 2");
    end_turn(&mut campaign);
    give(&mut campaign, Order::DeclareWar(BLUE));
    give(&mut campaign, Order::Propose(BLUE, Pact::Peace));
    assert!(campaign.state().at_war(RED, BLUE));
    give(&mut campaign, Order::EndTurn);
    give(&mut campaign, Order::Answer { to: RED, accept: true });
    assert_eq!(refusal(&mut campaign, Order::DeclareWar(RED)), "the truce with Red holds until turn 3");
}

#[test]
fn an_alliance_that_holds_most_of_the_worlds_wins() {
    let mut campaign = begin(|_| {}, |setup| setup.house.worlds.resolve = [1.0; 3]);
    ally_with_blue(&mut campaign);
    end_turn(&mut campaign);
    let mut free =
        World::all().filter(|world| campaign.state().owner(*world).is_none()).collect::<Vec<_>>().into_iter();
    // Their two homes, and six more each, are 14 of the 26.
    for _ in 0..6 {
        for _ in [RED, BLUE] {
            court(&mut campaign, free.next().unwrap().id(), false);
            give(&mut campaign, Order::EndTurn);
        }
        give(&mut campaign, Order::EndTurn);
    }
    assert_eq!(campaign.state().phase, Phase::Over(Outcome { winners: vec![RED, BLUE], by: Victory::Dominion }));
}

/// Red's spies try at once, and are sure to succeed or sure to fail.
fn plot(mission: Mission, chance: f64) -> Campaign {
    let mut campaign = begin(
        |_| {},
        |setup| {
            let spies = &mut setup.house.spies;
            (spies.turns, spies.least_chance, spies.most_chance, spies.theft, spies.sabotage) =
                (1, chance, chance, 0.5, 0.1);
        },
    );
    give(&mut campaign, Order::Spies(Some(mission)));
    end_turn(&mut campaign);
    campaign
}

#[test]
fn spies_steal_and_sabotage_or_are_caught() {
    let robbed = plot(Mission::Steal(BLUE), 1.0);
    assert_eq!([RED, BLUE, GREEN].map(|seat| robbed.state().power(seat).funds), [30.0, 18.0, 24.0]);
    assert_eq!(ships_of(&plot(Mission::Sabotage(BLUE), 1.0), BLUE), 180);
    let caught = plot(Mission::Sabotage(BLUE), 0.0);
    assert_eq!((ships_of(&caught, BLUE), caught.state().power(RED).plot), (200, None));
    assert!(
        caught.state().power(RED).infamy > 0.0 && caught.report(GREEN).is_empty() && caught.report(BLUE).len() == 1
    );
    assert!(refusal(&mut plain(), Order::Spies(Some(Mission::Incite(world("mars"))))).contains("home"));
}
