//! The Solar Destiny campaign: its set-up, its map and panels, and the way to the table and back.

mod aims;
mod building;
mod chart;
mod council;
mod crises;
mod diplomacy;
mod dispatch;
mod forces;
mod hand;
mod orbit;
mod panels;
mod setup;
mod sitting;

use crate::app::{Frame, Screen};
use crate::hud::{Desk, WayBack, theme};
use crate::play::{Play, SaveFolder};
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use farside_campaign::Campaign;
use sitting::Sitting;

pub fn plugin(app: &mut App) {
    app.init_resource::<Realm>()
        .add_systems(OnEnter(Screen::Campaign), come_back)
        .add_systems(OnEnter(Screen::Game), find_its_campaign)
        .add_systems(Update, follow_the_table.after(Frame::Decide).run_if(in_state(Screen::Game)))
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Campaign)));
}

#[derive(Resource, Default)]
pub struct Realm {
    sitting: Option<Sitting>,
    /// The set-up is shown over a campaign that is open.
    choosing: bool,
    form: Option<setup::Form>,
}

fn folder() -> SaveFolder {
    SaveFolder(farside_cli::folders::campaigns())
}

impl Realm {
    pub fn open(&mut self, campaign: Campaign) {
        (self.sitting, self.choosing, self.form) = (Some(Sitting::new(campaign)), false, None);
    }
}

fn come_back(mut realm: ResMut<Realm>) {
    realm.form.iter_mut().for_each(setup::Form::look_again);
    realm.sitting.iter_mut().for_each(Sitting::carry_back);
}

/// An invasion can be taken up from the menu as any game can, and still counts in its campaign.
fn find_its_campaign(mut realm: ResMut<Realm>, play: Res<Play>) {
    if realm.sitting.is_none()
        && let Ok(campaign) = Campaign::load(&folder().autosave())
        && campaign.is_fighting(&play.session)
    {
        realm.open(campaign);
    }
}

fn follow_the_table(mut realm: ResMut<Realm>, play: Res<Play>, mut way_back: ResMut<WayBack>) {
    match realm.sitting.as_mut().filter(|sitting| sitting.campaign.is_fighting(&play.session)) {
        Some(sitting) => {
            *way_back = WayBack { screen: Screen::Campaign, label: "Back to the campaign" };
            sitting.follow(&play.session);
        }
        None if way_back.screen == Screen::Campaign => *way_back = default(),
        None => {}
    }
}

fn show(mut contexts: EguiContexts, mut realm: ResMut<Realm>, mut desk: Desk, time: Res<Time>) -> Result {
    let ctx = contexts.ctx_mut()?;
    if !theme::ready(ctx) {
        return Ok(());
    }
    let Realm { sitting, choosing, form } = &mut *realm;
    match sitting {
        Some(sitting) if !*choosing => {
            sitting.keep_up(time.delta_secs_f64(), &mut desk);
            *choosing = panels::show(ctx, sitting, &mut desk);
        }
        _ => {
            let open = sitting.as_ref().map(|sitting| &sitting.campaign);
            match form.get_or_insert_default().show(ctx, open, &mut desk) {
                Some(setup::Choice::Open(campaign)) => realm.open(*campaign),
                Some(setup::Choice::GoBack) => (realm.choosing, realm.form) = (false, None),
                None => return Ok(()),
            }
            desk.pacing.keep_drawing();
        }
    }
    Ok(())
}
