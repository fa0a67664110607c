//! Moves, and the orders that are not attacks.

use super::{Line, Narrator, Tone, plain, possessive};
use crate::RulesetId;
use crate::game::{Berth, Event, Gait, LinkKind, Status, Verb};

/// A flight shorter than this only takes off or lands, which is said by itself.
const STILL: f64 = 0.05;

impl Narrator<'_> {
    pub(super) fn doings(&self, event: &Event) -> Option<Line> {
        let Self { table, stage, .. } = *self;
        Some(match *event {
            Event::Garrisoned { unit, post } => {
                let place = post.wall.map_or("the centre".into(), |wall| format!("the {wall} wall"));
                self.about(unit, Tone::Order, format!("takes {place} of {}", self.piece_name(post.building)))
            }
            Event::Withdrew { unit, berth: Berth::Aboard(carrier), .. } => {
                self.about(unit, Tone::Order, format!("gets into {}", table.name(carrier)))
            }
            Event::Withdrew { unit, .. } => self.about(unit, Tone::Detail, "is In Readiness".into()),
            Event::Moved { unit, gait, ref tracks, facing, length, ref limit } => {
                let to = tracks[0].end();
                let (tone, text) = match gait {
                    Gait::Deploy => (Tone::Order, format!("deploys at {to}")),
                    Gait::Walk => (Tone::Order, format!("moves {length} to {to}, facing {facing}")),
                    Gait::Jump => (Tone::Order, format!("jumps {length} to {to}, facing {facing}")),
                    Gait::Fly if length.0 < STILL && stage.ruleset == RulesetId::Dropzone => return None,
                    Gait::Fly => (Tone::Order, format!("flies {length} to {to}")),
                    Gait::Shoved => (Tone::Harm, format!("is shoved {length} to {to}")),
                    Gait::Muster if stage.ruleset == RulesetId::Dropzone => {
                        (Tone::Order, format!("gets out, and goes to {to}"))
                    }
                    Gait::Muster => (Tone::Order, format!("musters at {to}")),
                    Gait::Placed => (Tone::Detail, format!("is put at {to}")),
                    Gait::Dragged => (Tone::Harm, format!("is dragged {length} to {to}")),
                    Gait::Thrown => (Tone::Harm, format!("is thrown {length} to {to}")),
                    Gait::Fled => (Tone::Harm, format!("scrambles out to {to}")),
                    Gait::Dropped => (Tone::Order, format!("comes down at {to}")),
                    Gait::Yield => (Tone::Detail, format!("gives way, to {to}")),
                };
                let modified = limit.as_ref().filter(|limit| limit.terms.len() > 1);
                Line {
                    working: modified.map(|limit| format!("limit {limit} in = {}", limit.working())),
                    ..self.about(unit, tone, text)
                }
            }
            Event::Turned { unit, facing } => self.about(unit, Tone::Harm, format!("is turned to face {facing}")),
            Event::OrderTaken { unit, verb: Verb::Boost, .. } => {
                self.about(unit, Tone::Order, "fires its Nitro Boost".into())
            }
            Event::OrderTaken { unit, verb: Verb::Plow, .. } => self.about(unit, Tone::Order, "plows through".into()),
            Event::OrderTaken { unit, verb: Verb::Dash, .. } => self.about(unit, Tone::Order, "dashes".into()),
            Event::Used { unit, verb: Verb::Vent, .. } => {
                self.about(unit, Tone::Order, "vents coolant, and is no longer Redlined".into())
            }
            Event::Restocked { unit, ref name, .. } => {
                self.about(unit, Tone::Order, format!("gets back a use of its {name}"))
            }
            Event::Commanded { unit, by } => {
                self.about(by, Tone::Order, format!("commands {} to shift", table.name(unit)))
            }
            Event::Linked { link } => {
                self.about(link.to, Tone::Harm, format!("is {} by {}", link.kind.words().0, table.name(link.from)))
            }
            Event::Unlinked { link } if link.kind == LinkKind::Tether => {
                self.about(link.to, Tone::Detail, format!("is free of {} tether", possessive(table.name(link.from))))
            }
            Event::TokenPlaced { token } if token.granted => {
                plain(Tone::Detail, format!("The referee places the {} at {}", token.kind, token.at))
            }
            Event::TokenPlaced { token } => {
                self.about(token.owner, Tone::Order, format!("places a {} at {}", token.kind, token.at))
            }
            Event::TokenMoved { token, to } => {
                plain(Tone::Order, format!("The {} at {} moves to {to}", token.kind, token.at))
            }
            Event::TokenRemoved { token } => plain(Tone::Detail, format!("The {} at {} is gone", token.kind, token.at)),
            Event::Marked { unit, status: Status::Landed } => self.about(unit, Tone::Order, "lands".into()),
            Event::Unmarked { unit, status: Status::Landed } => self.about(unit, Tone::Order, "takes off".into()),
            Event::Marked { unit, status } if status != Status::Activated => {
                self.about(unit, if status.is_harmful() { Tone::Harm } else { Tone::Detail }, format!("is {status}"))
            }
            _ => return None,
        })
    }
}
