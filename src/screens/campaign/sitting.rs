//! A campaign in the window: whose eyes it is seen through, bots thinking off the main thread, undo and the autosave.

use super::hand::{View, Wish, colors};
use crate::chore::Chore;
use crate::hud::Desk;
use bevy_egui::egui::Color32;
use farside_campaign::event::Event;
use farside_campaign::state::{Phase, Seat, State};
use farside_campaign::{Advice, Campaign, Order};
use farside_engine::game::Session;

/// How long the map takes to show a turn's ten days.
const PASSING_SECONDS: f64 = 1.1;

pub struct Sitting {
    pub campaign: Campaign,
    /// The person at the window, and the campaign as they know it.
    pub seat: Seat,
    pub seen: State,
    pub counsel: Vec<Advice>,
    pub colors: Vec<Color32>,
    pub view: View,
    /// The state when the last orders were in, and how much of the turn that followed has been shown.
    pub passing: Option<(State, f64)>,
    /// The window waits for another person to take it over.
    pub curtain: bool,
    /// Why the last autosave failed.
    pub trouble: Option<String>,
    /// The campaign before each of this turn's orders.
    earlier: Vec<Campaign>,
    work: Option<Chore<Campaign>>,
    /// The autosave is this campaign's own, so there is no other to set aside.
    saved: bool,
}

impl Sitting {
    pub fn new(campaign: Campaign) -> Self {
        let seat = campaign.asking().or(campaign.humans().first().copied()).unwrap_or(Seat(0));
        let state = campaign.state();
        let mut sitting = Self {
            seat,
            seen: state.clone(),
            counsel: Vec::new(),
            colors: colors(state.seats().map(|seat| state.name(seat))),
            view: View::at(state.power(seat).home),
            passing: None,
            curtain: campaign.humans().len() > 1 && campaign.due().is_some(),
            trouble: None,
            earlier: Vec::new(),
            work: None,
            saved: Campaign::load(&super::folder().autosave()).is_ok_and(|last| last == campaign),
            campaign,
        };
        sitting.refresh();
        sitting.carry_back();
        sitting
    }

    pub fn is_thinking(&self) -> bool {
        self.work.is_some()
    }

    /// Whether the person may give an order.
    pub fn is_ready(&self) -> bool {
        self.work.is_none() && self.passing.is_none() && self.campaign.asking() == Some(self.seat)
    }

    pub fn may_undo(&self) -> bool {
        self.is_ready() && !self.earlier.is_empty()
    }

    fn refresh(&mut self) {
        self.seen = self.campaign.state().seen_by(self.seat);
        self.counsel = if self.campaign.asking() == Some(self.seat) { self.campaign.counsel() } else { Vec::new() };
        self.view.draft = None;
        self.autosave();
    }

    fn autosave(&mut self) {
        let kept = super::folder().keep(!self.saved, |path| self.campaign.write(path));
        self.saved |= kept.is_ok();
        self.trouble = kept.err().map(|problem| problem.to_string());
    }

    pub fn follow(&mut self, session: &Session) {
        if self.campaign.skirmish().is_some_and(|own| {
            own.history().len() != session.history().len() || own.history().last() != session.history().last()
        }) {
            self.campaign.follow(session);
            self.autosave();
        }
    }

    /// Takes in a skirmish that has ended, and lets any bots that are due go on.
    pub fn carry_back(&mut self) {
        if self.work.is_none() && (self.campaign.waits_for_bot() || self.campaign.check(&Order::Conclude).is_ok()) {
            self.set_to_work(|campaign| _ = campaign.give(Order::Conclude));
        }
    }

    /// Anything that may roll dice or lay out a board is done off the main thread, and the bots then take their turns.
    fn set_to_work(&mut self, first: impl FnOnce(&mut Campaign) + Send + 'static) {
        let mut campaign = self.campaign.clone();
        self.earlier.clear();
        self.work = Some(Chore::start(move |_| {
            first(&mut campaign);
            campaign.let_bots_play();
            campaign
        }));
    }

    pub fn keep_up(&mut self, seconds: f64, desk: &mut Desk) {
        if self.passing.is_some() && !self.curtain {
            desk.pacing.keep_drawing();
        }
        if let Some(campaign) = Chore::collect(&mut self.work) {
            let sailing = as_the_fleets_left(&self.campaign, &campaign);
            self.passing = sailing.filter(|_| !desk.settings.settings().reduced_motion).map(|state| (state, 0.0));
            self.campaign = campaign;
            if let Some(seat) = self.campaign.asking().filter(|seat| *seat != self.seat) {
                (self.seat, self.curtain) = (seat, true);
                self.view = View::at(self.campaign.state().power(seat).home);
            }
            self.view.begin_turn();
            self.refresh();
        } else if let Some((_, shown)) = self.passing.as_mut().filter(|_| !self.curtain) {
            *shown += seconds / PASSING_SECONDS;
            self.passing.take_if(|(_, shown)| *shown >= 1.0);
        }
    }

    pub fn grant(&mut self, wish: Wish, desk: &mut Desk) {
        desk.pacing.keep_drawing();
        let ordering = matches!(self.campaign.state().phase, Phase::Orders(_));
        match wish {
            Wish::TakeOver => self.curtain = false,
            _ if !self.is_ready() => {}
            Wish::Give(order) if ordering && order != Order::EndTurn => self.order(|campaign| _ = campaign.give(order)),
            Wish::Give(order) => self.set_to_work(|campaign| _ = campaign.give(order)),
            Wish::FollowCounsel => self.order(Campaign::follow_counsel),
            Wish::Wait => self.set_to_work(Campaign::wait_for_news),
            Wish::Delegate => self.set_to_work(Campaign::decide),
            Wish::Play => self.campaign.skirmish().into_iter().for_each(|session| desk.begin(session.clone())),
            Wish::Undo => {
                if let Some(earlier) = self.earlier.pop() {
                    self.campaign = earlier;
                    self.refresh();
                }
            }
        }
    }

    /// No order before the end of a turn rolls a die, so each can be taken back.
    fn order(&mut self, give: impl FnOnce(&mut Campaign)) {
        self.earlier.push(self.campaign.clone());
        give(&mut self.campaign);
        self.refresh();
    }
}

/// The state at the last moment between two campaigns when every nation's orders were in.
fn as_the_fleets_left(before: &Campaign, after: &Campaign) -> Option<State> {
    let events: Vec<&Event> = after.history().iter().skip(before.history().len()).map(|record| &record.event).collect();
    let all_in = |pair: &[&Event]| {
        matches!(pair[0], Event::OrdersClosed { .. }) && !matches!(pair[1], Event::OrdersOpened { .. })
    };
    let mut state = before.state().clone();
    events[..events.windows(2).rposition(all_in)?].iter().for_each(|event| state.apply(event));
    Some(state)
}
