//! The line under the question, which says what to click.

use crate::hud::Desk;
use crate::play::Intent;
use farside_engine::environment::listed;
use farside_engine::game::{Action, Needs, Question, Status, UnitId, Verb};

/// Whether the targets on offer say more than the hint for the order that is armed would.
pub fn yields_to_targets(intent: &Intent) -> bool {
    let plain = |verb: Verb| matches!(verb, Verb::Move | Verb::Jump) || verb.needs() == Needs::Target;
    intent.arrangement.is_none() && intent.verb.is_some_and(plain)
}

pub fn of(question: Question, desk: &Desk) -> String {
    let (intent, table) = (&desk.intent, desk.play.shown.table());
    let in_reserve = intent.usable.iter().any(|offer| !table.piece(offer.unit).deployed);
    let hint = match (question, intent.selected) {
        _ if intent.arrangement.is_some() => {
            "Drag any model but the leader to where you want it, or click it and then its place."
        }
        (Question::Deploy, _) => "Click inside the outlined zone. To deploy another unit first, click its name above.",
        (Question::ReturnFire { .. }, _) => Verb::ReturnFire.help(),
        (Question::AntiAir { .. }, _) => Verb::React.help(),
        (Question::Mine { .. }, _) => Verb::Detonate.help(),
        (Question::CarryOn, _) => "The referee's changes have left nothing to decide here.",
        (_, Some(unit)) => return for_order(unit, desk),
        (Question::Overdrive, _) if in_reserve => "All your units on the table have acted, but these still could.",
        (Question::Overdrive, _) => {
            "All your units have acted. One may take an extra order, for 1 Structure and a Redline marker."
        }
        (Question::FirstGo | Question::Battlegroup, _) => {
            "Click a squad or a battlegroup at the top, or a squad on the table. The first order activates its battlegroup."
        }
        (Question::NextSquad { .. }, _) => return for_battlegroup(desk),
        _ if in_reserve => "Click a unit with a dashed ring, or the name above of one that is aboard or off the table.",
        _ => "Click one of your units with a dashed ring. Each takes two different orders.",
    };
    hint.into()
}

fn for_battlegroup(desk: &Desk) -> String {
    let table = desk.play.shown.table();
    let names: Vec<&str> = desk.intent.guess(&desk.play).useful().map(|unit| table.name(unit)).collect();
    match names[..] {
        [] => "No squad has a move or a target left, but a click on one offers its other orders.".into(),
        _ => format!("Click {} to act with it, or end the activation.", listed(names, "or")),
    }
}

fn for_order(unit: UnitId, desk: &Desk) -> String {
    let (intent, game) = (&desk.intent, &desk.play.shown);
    let (piece, can) = (game.table().piece(unit), |verb| intent.guess(&desk.play).can(unit, verb));
    let Some(verb) = intent.verb else { return "Choose an order.".into() };
    let hint = match verb {
        Verb::Search => {
            let risks = game.preview(&Action::plain(unit, verb), &desk.play.forecast).risks;
            let odds: String = risks.into_iter().map(|risk| risk.text).collect();
            return format!("It can Search here, with both actions. {odds}.");
        }
        Verb::Land if game.table().passengers(unit).next().is_some() => {
            "Click where to set down and unload. Move flies further, but nobody gets out."
        }
        Verb::Land => "Click where to set down.",
        Verb::Disembark => "Click where the squad is to end up. Infantry can go straight into a building.",
        Verb::Move if !piece.deployed => "Click a place inside the outline. The squad comes on from your edge.",
        Verb::Move if game.verbs(unit).contains(&Verb::Leave) => {
            "It is Fast: click along the strip ahead of it, or drag there to turn it afterwards."
        }
        Verb::Leave => {
            "It is Fast, and has no room to fly straight ahead, so it must Leave. It can come on again in the next round."
        }
        Verb::Move if piece.has(Status::Landed) => {
            "Click where to fly, or the aircraft to take off on the spot. Done stays down."
        }
        Verb::Move if can(Verb::Embark) => "Click a place, or click a transport to get in.",
        Verb::Move if piece.post.is_some() => "Click another wall of the building, its centre, or a place outside.",
        Verb::Move | Verb::Jump => "Click a place, or press there and drag to set the facing.",
        Verb::Hop => "Click a place. It flies there over scenery and units, and AA may fire on it.",
        Verb::Embark => "Click the transport to get in. The squad cannot shoot in this round.",
        Verb::Demolish => "Click an outlined piece of scenery to fire at it.",
        Verb::Smash => "Click an enemy in base contact. Clicking one further off charges it first.",
        Verb::Engage | Verb::Shoot => "Point at an enemy to see the odds, and click to fire.",
        verb if verb.needs() == Needs::Friend => return format!("{} Click one with a dashed ring.", verb.help()),
        verb => verb.help(),
    };
    hint.into()
}
