//! What a legal action does before any die is rolled.

use crate::figure::Detail;
use crate::game::{Action, Aim, Event, Link, LinkKind, Status, TokenKind, Travel, UnitId, Verb};
use crate::steel_rift::SteelRift;
use crate::steel_rift::catalog::Job;

impl SteelRift {
    /// The start of an activation, and the end of all that lasted until it.
    pub(crate) fn opening_events(&self, unit: UnitId, overdrive: bool) -> Vec<Event> {
        let mut events = vec![Event::ActivationBegan { unit, overdrive, staggered: self.stumbles(unit) }];
        events.extend(self.shedding(unit, &[Status::Stagger, Status::Designating, Status::DugIn]));
        events.extend(self.withdrawals(unit));
        events
    }

    /// Takes away the screens and the Guidance markers that a unit has placed.
    pub(crate) fn withdrawals(&self, unit: UnitId) -> Vec<Event> {
        let screens = self.table.tokens.iter().filter(|token| token.owner == unit && token.kind == TokenKind::Screen);
        let marks = self.table.links.iter().filter(|link| link.from == unit && link.kind == LinkKind::Guidance);
        screens.map(|&token| Event::TokenRemoved { token }).chain(marks.map(|&link| Event::Unlinked { link })).collect()
    }

    /// Whether what `owner` has placed will be gone by the time that an order of `actor`'s takes effect.
    pub(crate) fn lapses(&self, owner: UnitId, actor: UnitId) -> bool {
        owner == actor && self.activation.is_none()
    }

    pub(crate) fn shedding(&self, unit: UnitId, statuses: &[Status]) -> impl Iterator<Item = Event> {
        let held = statuses.iter().filter(move |status| self.table.piece(unit).has(**status));
        held.map(move |&status| Event::Unmarked { unit, status })
    }

    pub(crate) fn travel_events(&self, action: &Action, travel: &Travel, detail: Detail) -> Vec<Event> {
        let Action { unit, verb, aim: Aim::Place { facing, .. } } = *action else { return Vec::new() };
        let mut events: Vec<Event> = self.shedding(unit, &[Status::Hunkered]).collect();
        events.push(Event::Moved {
            unit,
            gait: travel.gait,
            tracks: travel.tracks.clone(),
            facing: travel.facing.or(facing).unwrap_or_else(|| self.table.natural_facing(unit, travel.end())),
            length: travel.length,
            limit: self.speed(unit, verb, detail),
        });
        events.extend((verb == Verb::Hunker).then_some(Event::Marked { unit, status: Status::Hunkered }));
        events
    }

    /// With no `travel`, an order that moves the unit is taken, but the move is left out.
    pub(crate) fn certain_events(&self, action: &Action, travel: Option<&Travel>, detail: Detail) -> Vec<Event> {
        let Action { unit, verb, ref aim } = *action;
        let mut events = Vec::new();
        if self.activation.is_none() && !matches!(verb, Verb::Deploy | Verb::Vent) {
            events = self.opening_events(unit, verb == Verb::Overdrive);
        }
        let order = |verb| Event::OrderTaken { unit, verb, free: self.comes_free(unit, verb) };
        let used = |verb, before| Event::Used { unit, verb, before };
        match verb {
            Verb::Deploy | Verb::Overdrive | Verb::Done | Verb::Detonate => {}
            Verb::Shift => events.push(Event::CommandSettled),
            Verb::Vent => events.extend([used(verb, None), Event::Unmarked { unit, status: Status::Redline }]),
            Verb::ShiftMine => events.push(used(verb, None)),
            Verb::Boost => events.extend([order(verb), used(verb, None)]),
            Verb::LayMine if self.is_off_table(unit) => {
                if self.taken(unit).is_empty() {
                    events.extend([order(Verb::Strike), used(Verb::Strike, None)]);
                }
                events.push(used(verb, None));
            }
            _ if Job::of(verb).is_some() => match self.task_timing(unit, verb).unwrap_or_default() {
                Some(Verb::Support) => events.extend([order(Verb::Support), used(verb, None)]),
                before => events.push(used(verb, before)),
            },
            _ => events.push(order(verb)),
        }
        match (aim, travel) {
            (Aim::Place { .. }, Some(travel)) => events.extend(self.travel_events(action, travel, detail)),
            (Aim::Target(attack), _) if verb == Verb::LockOn => {
                events.push(Event::LockedOn { unit, target: attack.target })
            }
            (Aim::Target(attack), _) if verb == Verb::Guide => {
                let link = Link { kind: LinkKind::Guidance, from: unit, to: attack.target };
                events.push(Event::Linked { link });
            }
            (Aim::Spot(at), _) => events.extend(self.spot_events(unit, verb, *at).unwrap_or_default()),
            (Aim::Friend(friend), _) => events.extend(self.favour(unit, verb, *friend)),
            _ if verb == Verb::DigIn => events.push(Event::Marked { unit, status: Status::DugIn }),
            _ => {}
        }
        events
    }
}
