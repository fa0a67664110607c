use super::{Menu, Overlay, built_in};
use crate::hud::theme::{self, ACCENT, DANGER, MUTED, PANEL};
use crate::hud::widgets::{self, caption, muted, primary, secondary, side_color, strong};
use crate::hud::{Desk, Next, SaveList, help};
use bevy::prelude::{AppExit, ResMut, Result, Vec2};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};
use farside_engine::game::Side;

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
    if setting(ui, menu) {
        desk.lay(menu.backdrop());
    }
    ui.add_space(6.0);
    ui.label(caption("Players"));
    ui.spacing_mut().interact_size.y = 24.0;
    for side in Side::BOTH {
        ui.horizontal(|ui| {
            widgets::emblem(ui, side);
            ui.label(strong(&menu.game.table().stage.sides[side], 13.5).color(side_color(side)));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                widgets::player_picker(ui, side, &mut menu.players[side])
            });
        });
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
    ui.add_space(8.0);
    let start = ui.add_enabled_ui(seed.is_some(), |ui| ui.add_sized(wide + vec2(0.0, 6.0), primary("Start the game")));
    if let Some(seed) = seed.filter(|_| start.inner.clicked()) {
        desk.begin(menu.session(seed));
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

/// The scenario and the world. True if either was changed.
fn setting(ui: &mut Ui, menu: &mut Menu) -> bool {
    let mut chosen = None;
    ui.label(caption("Scenario"));
    for (id, game) in &menu.scenarios {
        let button = secondary(&game.table().stage.name).selected(*id == menu.scenario);
        if ui.add_sized(vec2(ui.available_width(), 30.0), button).clicked() {
            chosen = Some((*id, game.clone()));
        }
    }
    let stage = &menu.game.table().stage;
    ui.allocate_ui(vec2(ui.available_width(), 52.0), |ui| {
        ui.set_min_height(52.0);
        ui.label(RichText::new(&stage.blurb).size(12.5).color(MUTED));
    });
    ui.label(caption("World"));
    for row in menu.worlds.chunks(3) {
        ui.columns(3, |columns| {
            for (ui, world) in columns.iter_mut().zip(row) {
                let button = egui::Button::new(format!("{} {:.2} g", world.name, world.gravity.0))
                    .selected(world.id == stage.world.id);
                ui.spacing_mut().button_padding.x = 2.0;
                if ui.add_sized(vec2(ui.available_width(), 26.0), button).clicked() {
                    chosen = Some((menu.scenario, built_in(menu.scenario, Some(world))));
                }
            }
        });
    }
    chosen.map(|choice| (menu.scenario, menu.game) = choice).is_some()
}

fn rules_in_force(ctx: &egui::Context, menu: &Menu) {
    let stage = &menu.game.table().stage;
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
