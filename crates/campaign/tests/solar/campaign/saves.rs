use super::*;
use farside_ai::Bot;
use farside_campaign::nation::built_in_nations;
use farside_engine::RulesetId;
use farside_engine::files::Source;
use std::path::PathBuf;

fn saved(campaign: &Campaign, name: &str) -> Source {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("campaign-{name}.ron"));
    campaign.write(&path).unwrap();
    Source::read(&path).unwrap()
}

#[test]
fn a_save_in_the_middle_of_an_invasion_goes_on_as_it_would_have() {
    let mut campaign = super::invasions::landed("luna", RulesetId::SteelRift, 5);
    let (mut session, mut bot) = (campaign.skirmish().unwrap().clone(), Bot::default());
    session.players.0 = [Player::Random; 2];
    while session.game().table().round < 2 && bot.take_turn(&mut session) {}
    campaign.follow(&session);
    let mut loaded = Campaign::read(&saved(&campaign, "invasion")).unwrap();
    assert!(loaded == campaign && loaded.skirmish() == Some(&session));
    [&mut loaded, &mut campaign].into_iter().for_each(|campaign| campaign.decide());
    assert!(loaded == campaign && loaded.skirmish().is_none());
}

#[test]
fn a_damaged_or_newer_save_is_refused() {
    let text = saved(&plain(), "damaged").text;
    for (from, to, cause) in [
        ("version: 1", "version: 2", "newer"),
        ("phase: Orders(0)", "phase: Orders(9)", "a nation that it lacks"),
        ("funds: 12.0", "funds: NaN", "out of range"),
        ("turn: 1", "turn: 0", "turn is out of range"),
        ("\"mars\": 3", "\"mars\": 0", "`worth`"),
    ] {
        assert!(text.contains(from), "{from}");
        let problems = Campaign::read(&Source::new("save", text.replacen(from, to, 1))).err().unwrap().to_string();
        assert!(problems.contains(cause), "{problems}");
    }
}

/// Militia are thin, so that few landings need a skirmish. The benchmark plays with the figures that ship.
#[test]
fn bot_campaigns_end_and_only_their_events_change_them() {
    for seed in 0..5 {
        let nations = built_in_nations().iter().cycle().skip(seed * 3).take(seed + 2);
        let mut setup = Setup::new(nations.map(|(_, nation)| (nation.clone(), false)).collect(), seed as u64);
        (setup.skill, setup.turns, setup.house.ground.overwhelming) = (Player::Random, 14, 1.1);
        let mut campaign = Campaign::new(&setup).unwrap();
        let mut replayed = campaign.state().clone();
        campaign.let_bots_play();
        assert!(matches!(campaign.state().phase, Phase::Over(_)));
        let held: usize = campaign.state().standings().iter().map(|standing| standing.worlds).sum();
        assert!(held > 2 * setup.nations.len(), "the bots should have grown");
        campaign.history().iter().for_each(|record| replayed.apply(&record.event));
        assert!(replayed == *campaign.state());
        assert!(Campaign::read(&saved(&campaign, "bots")).unwrap() == campaign);
    }
}
