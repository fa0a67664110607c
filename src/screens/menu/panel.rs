use super::{Menu, Overlay};
use crate::app::Screen;
use crate::hud::theme::{self, ACCENT, DANGER, MUTED, PANEL};
use crate::hud::widgets::{self, caption, muted, primary, secondary, side_color, strong};
use crate::hud::{Desk, Next, SaveList, help};
use crate::play::Armory;
use bevy::prelude::{AppExit, ResMut, Result, Vec2};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};
use farside_engine::game::{Session, Side};

const WIDTH: f32 = 372.0;

pub fn show(mut contexts: EguiContexts, mut menu: ResMut<Menu>, mut desk: Desk) -> Result {
    let ctx = contexts.ctx_mut()?;
    if !theme::ready(ctx) {
        return Ok(());
    }
    let mut root = widgets::root(ctx);
    let frame = egui::Frame::new().fill(PANEL).inner_margin(egui::Margin::symmetric(22, 16));
    egui::Panel::left("menu").exact_size(WIDTH).resizable(false).frame(frame).show(&mut root, |ui| {
        egui::ScrollArea::vertical().show(ui, |ui| contents(ui, &mut menu, &mut desk));
    });
    let table = root.interact(root.available_rect_before_wrap(), "showcase".into(), egui::Sense::DRAG);
    desk.rig.orbit(Vec2::new(-table.drag_delta().x, table.drag_delta().y) * 0.006);
    rules_in_force(ctx, &menu);

    let next = match &mut menu.overlay {
        Some(Overlay::Load(list)) => list.show(ctx, &desk.folder),
        Some(Overlay::Help) => help(ctx, &desk.play.shown.table().stage.mission),
        None => Next::Stay,
    };
    if !matches!(next, Next::Stay) {
        menu.overlay = None;
    }
    if let Next::Begin(session) = next {
        desk.begin(*session);
    }
    Ok(())
}

fn contents(ui: &mut Ui, menu: &mut Menu, desk: &mut Desk) {
    ui.label(strong("FARSIDE", 36.0).color(ACCENT).extra_letter_spacing(5.0));
    ui.label(RichText::new("Miniatures skirmishes on other worlds").size(14.0).color(MUTED));
    ui.add_space(6.0);
    let wide = vec2(ui.available_width(), 34.0);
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
    ui.add_space(4.0);
    let before = (menu.scenario, menu.options.clone());
    ui.spacing_mut().interact_size.y = 24.0;
    setting(ui, menu);
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.label(caption("Forces and players"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button("Build or import…").clicked() {
                desk.screen.set(Screen::Builder);
            }
        });
    });
    Side::BOTH.into_iter().for_each(|side| seat(ui, menu, side, &desk.armory));
    if before != (menu.scenario, menu.options.clone()) {
        menu.set_up(&desk.armory);
        desk.lay(menu.backdrop());
    }
    ui.horizontal(|ui| {
        ui.label("Seed").on_hover_text("The same seed and the same orders give the same game.");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(egui::TextEdit::singleline(&mut menu.seed).desired_width(100.0))
        });
    });
    let seed = menu.seed.trim().parse::<u64>().ok();
    if seed.is_none() {
        ui.label(RichText::new("The seed must be a whole number.").small().color(DANGER));
    }
    menu.failure.iter().for_each(|failure| drop(ui.label(RichText::new(failure).small().color(DANGER))));
    ui.add_space(8.0);
    let start = ui.add_enabled_ui(seed.is_some() && menu.failure.is_none(), |ui| {
        ui.add_sized(wide + vec2(0.0, 6.0), primary("Start the game"))
    });
    if let Some(seed) = seed.filter(|_| start.inner.clicked()) {
        menu.set_up(&desk.armory);
        if menu.failure.is_none() {
            desk.begin(Session::new(menu.game.clone(), seed, &[], menu.players));
        }
    }
    ui.columns_const(|[load, learn, quit]| {
        let button = |ui: &mut Ui, name| ui.add_sized(vec2(ui.available_width(), 32.0), secondary(name)).clicked();
        if button(load, "Load…") {
            menu.overlay = Some(Overlay::Load(SaveList::new(&desk.folder)));
        }
        if button(learn, "How to play") {
            menu.overlay = Some(Overlay::Help);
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

/// The scenario, the world and the mission.
fn setting(ui: &mut Ui, menu: &mut Menu) {
    ui.label(caption("Scenario"));
    for (index, (_, game)) in menu.scenarios.iter().enumerate() {
        let button = secondary(&game.table().stage.name).selected(index == menu.scenario);
        if ui.add_sized(vec2(ui.available_width(), 30.0), button).clicked() {
            (menu.scenario, menu.options.world, menu.options.mission) = (index, None, None);
        }
    }
    let stage = &menu.game.table().stage;
    ui.allocate_ui(vec2(ui.available_width(), 52.0), |ui| {
        ui.set_min_height(52.0);
        ui.label(RichText::new(&stage.blurb).size(12.5).color(MUTED));
    });
    ui.columns_const(|[world, mission]| {
        world.label(caption("World"));
        let mut chosen = stage.world.id.to_string();
        if widgets::world_picker(world, &menu.worlds, &mut chosen) {
            menu.options.world = Some(chosen);
        }
        mission.label(caption("Mission"));
        egui::ComboBox::from_id_salt("mission").width(160.0).selected_text(&stage.mission.name).show_ui(
            mission,
            |ui| {
                for other in &menu.missions {
                    if ui
                        .selectable_label(other.id == stage.mission.id, &other.name)
                        .on_hover_text(&other.text)
                        .clicked()
                    {
                        menu.options.mission = Some(other.id.to_string());
                    }
                }
            },
        );
    });
}

/// One side's force, and who plays it.
fn seat(ui: &mut Ui, menu: &mut Menu, side: Side, armory: &Armory) {
    ui.horizontal(|ui| {
        widgets::emblem(ui, side);
        let (own, chosen) =
            (&menu.scenarios[menu.scenario].1.table().stage.sides[side], &mut menu.options.forces[side]);
        let listing = armory.forces.iter().find(|listing| Some(&listing.reference) == chosen.as_ref());
        let name = strong(listing.map_or(own.clone(), |listing| listing.name()), 13.0).color(side_color(side));
        ui.allocate_ui(vec2(190.0, 24.0), |ui| {
            egui::ComboBox::from_id_salt(("force", side))
                .width(188.0)
                .height(460.0)
                .truncate()
                .selected_text(name)
                .show_ui(ui, |ui| {
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                    ui.selectable_value(chosen, None, format!("{own}, the scenario's own"));
                    for listing in &armory.forces {
                        ui.selectable_value(chosen, Some(listing.reference.clone()), listing.title())
                            .on_hover_text(listing.summary());
                    }
                });
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            widgets::player_picker(ui, side, &mut menu.players[side])
        });
    });
}

fn rules_in_force(ctx: &egui::Context, menu: &Menu) {
    let stage = &menu.game.table().stage;
    if !stage.notices.is_empty() {
        widgets::pinned(ctx, "notices", egui::Align2::RIGHT_TOP, |ui| {
            ui.set_width(420.0);
            stage
                .notices
                .iter()
                .for_each(|notice| drop(ui.label(RichText::new(format!("⚠ {notice}")).small().color(ACCENT))));
        });
    }
    if stage.rules.is_empty() {
        return;
    }
    widgets::pinned(ctx, "rules in force", egui::Align2::RIGHT_BOTTOM, |ui| {
        ui.set_width((stage.rules.len() as f32 * 280.0).min(ctx.viewport_rect().width() - WIDTH - 42.0));
        ui.columns(stage.rules.len(), |columns| {
            for (ui, rule) in columns.iter_mut().zip(&stage.rules) {
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.label(strong(&rule.name, 13.0).color(ACCENT));
                    ui.label(muted(&rule.text));
                });
            }
        });
    });
}
