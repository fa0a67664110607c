use super::{Menu, Overlay, choices, doors};
use crate::app::Screen;
use crate::hud::theme::{self, ACCENT, DANGER, MUTED};
use crate::hud::widgets::{self, caption, muted, primary, secondary, strong};
use crate::hud::{Desk, Next, RuleSheet, SaveList, conditions, guide, help, orbit_by_drag};
use crate::screens::{Setup, briefing, parts};
use bevy::prelude::{AppExit, ResMut, Result};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};
use farside_engine::game::Side;

const WIDTH: f32 = 372.0;

pub fn show(mut contexts: EguiContexts, mut menu: ResMut<Menu>, mut setup: ResMut<Setup>, mut desk: Desk) -> Result {
    let ctx = contexts.ctx_mut()?;
    if !theme::ready(ctx) {
        return Ok(());
    }
    setup.bring_up_to_date(&mut desk);
    let mut root = widgets::root(ctx);
    let frame = parts::frame(22, 16);
    egui::Panel::left("menu").exact_size(WIDTH).resizable(false).frame(frame).show(&mut root, |ui| {
        egui::ScrollArea::vertical().show(ui, |ui| contents(ui, &mut menu, &mut setup, &mut desk));
    });
    doors::show(&mut root, &mut desk);
    let view = root.available_rect_before_wrap();
    let table = root.interact(view, "showcase".into(), egui::Sense::DRAG);
    orbit_by_drag(&table, &mut desk);
    about_the_world(ctx, view, &mut menu, &mut setup);

    let next = match &mut menu.overlay {
        Some(Overlay::Load(list)) => list.show(ctx, &desk.folder),
        Some(Overlay::Help) => help(ctx, &desk.play.shown.table().stage.mission),
        Some(Overlay::Rule(sheet)) => sheet.show(ctx, &mut desk),
        Some(Overlay::Settings(page)) => page.show(ctx, &mut desk),
        None => Next::Stay,
    };
    if !matches!(next, Next::Stay) {
        menu.overlay = None;
    }
    match next {
        Next::Begin(session) => desk.begin(*session),
        Next::Replay(session) => desk.replay(*session),
        _ => {}
    }
    Ok(())
}

fn contents(ui: &mut Ui, menu: &mut Menu, setup: &mut Setup, desk: &mut Desk) {
    ui.label(strong("FARSIDE", 36.0).color(ACCENT).extra_letter_spacing(5.0));
    ui.label(RichText::new("Miniatures skirmishes on other worlds").size(14.0).color(MUTED));
    ui.add_space(6.0);
    let wide = vec2(ui.available_width(), 34.0);
    let hint = "Five minutes: move, jump, read the weather, shoot and score.";
    if ui
        .add_sized(wide, secondary("New here? Play a guided first game").stroke((1.0, ACCENT)))
        .on_hover_text(hint)
        .clicked()
    {
        guide::begin(desk);
    }
    match &menu.unfinished {
        Some(Ok(session)) => {
            let table = session.game().table();
            let when = if table.round == 0 { "deployment".into() } else { format!("round {}", table.round) };
            if ui.add_sized(wide, secondary(&format!("Continue {}, {when}", table.stage.name)).truncate()).clicked() {
                desk.begin(session.clone());
            }
        }
        Some(Err(problem)) => {
            drop(ui.label(RichText::new(format!("The autosave does not open. {problem}")).small().color(DANGER)))
        }
        None => {}
    }
    if desk.settings.is_flawed() {
        ui.label(RichText::new("⚠ The settings file does not open. Settings says why.").small().color(DANGER));
    }
    ui.add_space(4.0);
    ui.spacing_mut().interact_size.y = 24.0;
    setup.game_switch(ui);
    ui.add_space(4.0);
    choices::scenario(ui, setup);
    choices::world_and_mission(ui, setup, &menu.missions, desk);
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.label(caption("Forces and players"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button("Build your own…").clicked() {
                desk.screen.set(Screen::Builder);
            }
        });
    });
    Side::BOTH.into_iter().for_each(|side| choices::seat(ui, setup, side, &desk.armory, None));
    ui.horizontal(|ui| {
        ui.label("Seed").on_hover_text("The same seed and the same orders give the same game.");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(egui::TextEdit::singleline(&mut setup.seed).desired_width(100.0))
        });
    });
    if setup.seed().is_none() {
        ui.label(RichText::new("The seed must be a whole number.").small().color(DANGER));
    }
    ui.add_space(8.0);
    if parts::wide(ui, setup.is_ready(), 40.0, primary("Start the game")).clicked() {
        setup.start(desk);
    }
    ui.columns_const(|[load, learn, settings, quit]| {
        let button = |ui: &mut Ui, name| ui.add_sized(vec2(ui.available_width(), 32.0), secondary(name)).clicked();
        if button(load, "Load…") {
            menu.overlay = Some(Overlay::Load(SaveList::new(&desk.folder)));
        }
        if button(learn, "Help") {
            menu.overlay = Some(Overlay::Help);
        }
        if button(settings, "Settings") {
            menu.overlay = Some(Overlay::Settings(Default::default()));
        }
        if button(quit, "Quit") {
            desk.exit.write(AppExit::Success);
        }
    });
    ui.add_space(6.0);
    ui.label(
        muted("An unofficial fan project. Steel Rift is by Death Ray Designs, and Dropzone Commander by TTCombat.")
            .size(10.5),
    );
}

/// The world and its rules, and over them whatever they mean for the forces.
fn about_the_world(ctx: &egui::Context, view: egui::Rect, menu: &mut Menu, setup: &mut Setup) {
    let room = view.size() - vec2(42.0, 0.0);
    if briefing::has_news(setup) {
        let under_the_doors = vec2(-theme::MARGIN, view.top() + theme::MARGIN);
        egui::Area::new("notices".into()).anchor(egui::Align2::RIGHT_TOP, under_the_doors).fade_in(false).show(
            ctx,
            |ui| {
                theme::panel().show(ui, |ui| {
                    ui.set_width(room.x.min(480.0));
                    briefing::show(ui, setup, room.y / 3.0);
                })
            },
        );
    }
    let table = setup.game.table();
    widgets::pinned(ctx, "rules in force", egui::Align2::RIGHT_BOTTOM, |ui| {
        ui.set_width(room.x.min(560.0));
        ui.horizontal_wrapped(|ui| {
            ui.label(strong(&table.stage.world.name, 15.0).color(ACCENT));
            ui.label(muted(conditions::all_figures(&table.stage.world)));
        });
        if !table.stage.world.blurb.is_empty() {
            ui.label(&table.stage.world.blurb);
        }
        if !table.stage.rules.is_empty()
            && let Some(rule) = ui.horizontal_wrapped(|ui| conditions::rule_chips(ui, table)).inner
        {
            menu.overlay = Some(Overlay::Rule(Box::new(RuleSheet::new(&rule))));
        }
    });
}
