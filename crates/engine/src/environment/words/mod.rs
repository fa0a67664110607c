//! A rule in words, from its figures alone, so that a player's own rule explains itself.

mod harms;
mod hazards;
mod modifiers;

pub use harms::whom;

use super::{Contact, Equipment, Rule};
use crate::RulesetId;
use harms::effects;
use std::fmt::{self, Display};

pub fn listed<T: Display>(items: impl IntoIterator<Item = T>, and: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {and} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

impl Display for Equipment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["Target Designators", "Smart", "Jump Jets", "Lock On"][*self as usize])
    }
}

impl Rule {
    /// In the terms of the game that it was written for.
    pub fn summary(&self) -> String {
        self.summary_in(self.home())
    }

    /// Its author's text, or else its mechanics.
    pub fn summary_in(&self, game: RulesetId) -> String {
        let text = self.text_in.as_ref().filter(|(own, _)| *own == game).map_or(&self.text, |(_, text)| text);
        if text.trim().is_empty() { self.mechanics_in(game).join(" ") } else { text.clone() }
    }

    pub fn mechanics(&self) -> Vec<String> {
        self.mechanics_in(self.home())
    }

    /// All that it does, a sentence to a part.
    pub fn mechanics_in(&self, game: RulesetId) -> Vec<String> {
        let (whom, effects) = (|who| whom(who, game), |list| effects(list, game));
        let mut lines: Vec<String> = self.from_round.map(|round| format!("From round {round}.")).into_iter().collect();
        lines.extend(self.to_round.map(|round| format!("Until the end of round {round}.")));
        lines.extend(self.bars.iter().map(|who| format!("A{} cannot be fielded.", &whom(who)[1..])));
        lines.extend((!self.disables.is_empty()).then(|| format!("{} cannot be used.", listed(&self.disables, "and"))));
        lines.extend(self.modifiers.iter().map(|modifier| modifier.words(game)));
        let aloft = match game {
            RulesetId::SteelRift => "After an activation in the air",
            RulesetId::Dropzone => "On activating in the air, taking off or moving as an aircraft",
        };
        lines.extend((!self.aloft.is_empty()).then(|| format!("{aloft}, {}.", effects(&self.aloft))));
        if let Some(exposure) = &self.exposure {
            let band = self.temperature_band();
            let when = band.map_or(String::new(), |band| format!(" begun and ended {band}"));
            lines.push(format!("After an activation{when}, {}.", effects(&exposure.effects)));
            lines.extend(
                exposure
                    .at_once
                    .as_ref()
                    .filter(|_| band.is_some())
                    .map(|who| format!("For {}, only the end counts.", whom(who))),
            );
        }
        if let Some(ground) = &self.ground {
            let kind = ground.kind;
            let part = if ground.by == Contact::Base { "any of its base" } else { "its centre" };
            let stands = if ground.standing { ", or standing there for an activation" } else { "" };
            lines.extend(
                (!ground.ending.is_empty())
                    .then(|| format!("Ending a move with {part} on {kind}{stands}, {}.", effects(&ground.ending))),
            );
            let each = if ground.each_patch { "each patch of " } else { "" };
            lines.extend(
                (!ground.crossing.is_empty()).then(|| format!("Crossing {each}{kind}, {}.", effects(&ground.crossing))),
            );
        }
        lines.extend(self.hazard.iter().flat_map(|hazard| hazard.mechanics(game)));
        lines.extend(
            self.mines_hold_on
                .map(|need| format!("At the end of each round, each mine goes off unless it rolls {}+.", need.0)),
        );
        lines
    }
}
