//! A bot's choice in one line.

use crate::{Choice, planner::best};
use farside_engine::game::{Action, Aim, Game, Motive, Order, Verb};

/// A second reason is given if it gains at least this share of what the first does.
const WORTH_A_MENTION: f64 = 0.3;

impl Choice {
    /// "Anvil: Jump to 18.0,16.5, then Smash Ram, to send an enemy over the edge and to hold an objective."
    pub fn explain(&self, game: &Game) -> String {
        let table = game.table();
        let Order::Act(Action { unit, verb, aim }) = &self.order else {
            let answer = game.decision().and_then(|due| due.question.declining()).unwrap_or("Decline");
            return format!("{answer}: nothing on offer gains more than it costs.");
        };
        let on = |other| format!(" {}", table.name(other));
        let object = match aim {
            Aim::Nothing => String::new(),
            Aim::Place { to, .. } if *verb == Verb::Deploy => format!(" at {to}"),
            Aim::Place { to, .. } => format!(" to {to}"),
            Aim::Spot(at) => format!(" at {at}"),
            Aim::Target(attack) => on(attack.target),
            Aim::Friend(friend) => on(*friend),
        };
        let then = self.then.map_or(String::new(), |(verb, other)| format!(", then {verb}{}", on(other)));
        let why = match (&self.aims()[..], verb) {
            (_, Verb::Done) => ", as nothing that it could do is better than staying put".into(),
            (_, Verb::Deploy) => ", the best of the places that it tried".into(),
            ([], _) => String::new(),
            (aims, _) => format!(", to {}", aims.join(" and to ")),
        };
        format!("{}: {verb}{object}{then}{why}.", table.name(*unit))
    }

    /// Whether there is more to say of it than that nothing better was found.
    pub fn has_aims(&self) -> bool {
        !self.aims().is_empty()
    }

    /// The one or two things that the plan gains most by.
    fn aims(&self) -> Vec<&'static str> {
        let gain = |aim: &str| {
            Motive::ALL.iter().filter(|motive| motive.aim() == aim).map(|motive| f64::from(self.gains[*motive])).sum()
        };
        // A fitted weight may be less than nothing, so only an aim that gains on the face of it is named.
        let plain = Motive::ALL.iter().filter(|motive| motive.is_plain() && self.gains[**motive] > 0.0);
        let aims = plain.map(|motive| (gain(motive.aim()), motive.aim()));
        let Some((most, first)) = best(aims.clone()) else { return Vec::new() };
        let second = best(aims.filter(|(gain, aim)| *aim != first && *gain > 0.0 && *gain >= WORTH_A_MENTION * most));
        [first].into_iter().chain(second.map(|(_, aim)| aim)).collect()
    }
}
