//! Rulings of every kind, good and bad, at every point of a game.

use crate::rulings::{add, hazard, health, place};
use crate::support::*;
use farside_engine::RulesetId;
use farside_engine::environment::MarkerId;
use farside_engine::files::{Shelf, catalog};
use farside_engine::game::{Author, Ruling, Session, Side, Status, TokenId, UnitId};
use farside_engine::geometry::{Bearing, Point};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use std::collections::BTreeSet;

fn random_ruling(session: &Session, rng: &mut Generator) -> Ruling {
    let (table, asked) = (session.game().table(), session.game().decision().and_then(|decision| decision.unit));
    let any = UnitId(rng.random_range(0..=table.pieces.len()));
    let unit = asked.filter(|_| rng.random_bool(0.4)).unwrap_or(any);
    let (x, y) = (rng.random_range(-1.0..25.0), rng.random_range(-1.0..25.0));
    let (side, model, at) = (*Side::BOTH.choose(rng).unwrap(), rng.random_range(0..9) / 4, Point::new(x, y));
    let marker = MarkerId(rng.random_range(0..=table.markers_placed));
    match rng.random_range(0..20) {
        0..=2 => place(unit, rng.random_bool(0.3).then_some(model), x, y),
        3 => Ruling::Face { unit, facing: Bearing::new(x * 15.0) },
        4..=6 => health(unit, model, rng.random_range(0..2), rng.random_range(0..3)),
        7 | 8 => Ruling::Mark {
            unit,
            status: *Status::all(farside_engine::RulesetId::SteelRift).to_vec().choose(rng).unwrap(),
            on: rng.random(),
        },
        9 => Ruling::Release(unit),
        10 => Ruling::Remove(unit),
        11 => add(side, catalog().assets.choose(rng).map(|asset| asset.id.as_str()).unwrap(), x, y),
        12 => hazard(Shelf::Rules.ids().choose(rng).unwrap(), x, y),
        13 => Ruling::MoveHazard { marker, to: at },
        14 => Ruling::RemoveHazard(marker),
        15 | 16 => Ruling::AddMine { side, at },
        17 => Ruling::RemoveToken(TokenId(rng.random_range(0..=table.tokens_placed))),
        18 => Ruling::SetScore { side, points: rng.random() },
        _ => Ruling::Dice((0..model * 4).map(|_| rng.random_range(1..=6)).collect()),
    }
}

#[test]
fn random_rulings_in_random_play_always_undo_and_save_and_the_game_still_ends() {
    let mut interrupted = BTreeSet::new();
    for seed in 0..48 {
        println!("seed {seed}");
        let (rng, forces) = (&mut Generator::seed_from_u64(seed), Shelf::Forces.ids_for(RulesetId::SteelRift));
        let setup = table(&[], &[]).sized(24, 24).void(0..4, 10..14).tiles('3', 10..14, 11..13).mission("quarters");
        let setup = Side::BOTH.into_iter().fold(setup, |setup, side| setup.force(side, forces.choose(rng).unwrap()));
        let mut session = open(setup.game());
        for step in 0.. {
            let Some(decision) = session.game().decision() else { break };
            assert!(step < 3000, "the game does not end");
            if step > 200 || rng.random_bool(0.6) {
                play_randomly(&mut session, 1, rng);
                continue;
            }
            let (before, ruling) = (session.game().clone(), random_ruling(&session, rng));
            if session.play(ruling.clone().into(), Author::Human).is_err() {
                assert!(*session.game() == before, "{ruling:?}");
                continue;
            }
            let question = format!("{:?}", decision.question);
            interrupted.insert(String::from_iter(question.chars().take_while(char::is_ascii_alphabetic)));
            assert_eq!(session.game().check_soundness(), Ok(()), "{ruling:?}");
            if rng.random_bool(0.2) {
                assert!(session.undo().is_ok() && *session.game() == before, "{ruling:?}");
            }
        }
        assert_saves(&session);
    }
    let questions = ["Activate", "CarryOn", "Deploy", "Mine", "NextOrder", "Overdrive", "ReturnFire", "Shift"];
    assert_eq!(Vec::from_iter(interrupted), questions);
}
