//! What could be typed now.

use crate::terminal::typing::{names, order::word_for};
use farside_engine::game::{Action, Game, Needs, Offer, Question, Verb};

/// In a line, or in one for each squad of a battlegroup that is active.
pub fn choices(game: &Game) -> String {
    let (table, offers) = (game.table(), game.offers());
    let mut units: Vec<_> = offers.iter().map(|offer| offer.unit).collect();
    units.dedup();
    let declining = game.decision().and_then(|decision| decision.question.declining()).map(str::to_lowercase);
    let mut choices: Vec<String> = match (&units[..], game.decision().map(|decision| decision.question)) {
        ([_], _) | (_, Some(Question::Overdrive)) => {
            offers.iter().filter_map(|offer| spelt_out(game, *offer)).collect()
        }
        (_, Some(Question::NextSquad { .. })) => {
            let squads = offers.chunk_by(|one, other| one.unit == other.unit);
            let orders = squads.map(|own| own.iter().filter_map(|offer| spelt_out(game, *offer)).collect::<Vec<_>>());
            let lines = orders.map(|orders| orders.join(" | ")).chain(declining);
            return format!("  {}", lines.collect::<Vec<_>>().join("\n  "));
        }
        _ => {
            let usable = offers.iter().filter(|offer| table.piece(offer.unit).deployed || game.can_complete(**offer));
            usable.map(|offer| names::quoted(offer.unit, table)).collect()
        }
    };
    choices.dedup();
    choices.extend(declining);
    format!("  {}", choices.join(" | "))
}

/// None for an order with nothing to pick.
fn spelt_out(game: &Game, offer: Offer) -> Option<String> {
    let (Offer { unit, verb }, table) = (offer, game.table());
    let mut order = word_for(verb).to_owned();
    if game.decision()?.unit.is_none() {
        order += &format!(" {}", names::quoted(unit, table));
    }
    let picks: Vec<String> = match (verb.needs(), game.allowance(unit, verb)) {
        (Needs::Target | Needs::Friend, _) => {
            game.targets(offer).into_iter().map(|other| names::quoted(other, table)).collect()
        }
        (Needs::Spot, _) if verb == Verb::Sweep => {
            let spots = game.spots(offer);
            table.tokens.iter().filter(|token| spots.contains(&token.at)).map(names::token_label).collect()
        }
        (Needs::Spot, _) if verb == Verb::Demolish => {
            let legal = |at| game.check(&Action::at(unit, verb, at).into()).is_ok();
            let pieces = names::labelled_scenery(table).filter(|(_, piece)| legal(piece.at));
            pieces.map(|(index, _)| names::scenery_label(index)).collect()
        }
        (Needs::Spot, _) => {
            let legal = |typed: &String| {
                let at = names::place(typed, table).and_then(|place| place.point(None, table));
                at.is_ok_and(|at| game.check(&Action::at(unit, verb, at).into()).is_ok())
            };
            let example = game.spots(offer).iter().map(ToString::to_string).find(legal);
            example.map(|at| format!("(such as {at})")).into_iter().collect()
        }
        (Needs::Place, Some(limit)) if table.piece(unit).deployed => {
            vec![format!("({limit} in from {})", table.piece(unit).at())]
        }
        _ => return Some(order),
    };
    (!picks.is_empty()).then(|| format!("{order} {}", picks.join("/")))
}
