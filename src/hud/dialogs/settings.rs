use super::{Next, modal};
use crate::hud::Desk;
use crate::hud::input::shortcuts;
use crate::hud::theme::{self};
use crate::hud::widgets::warning;
use crate::hud::widgets::{checkbox, muted, primary, secondary};
use crate::settings::{Lengths, Quality, Scale, Settings, SettingsFile, Tempo};
use bevy_egui::egui::{self, Ui, vec2};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum SettingsPage {
    #[default]
    Choices,
    Shortcuts,
}

impl SettingsPage {
    pub fn show(&mut self, ctx: &egui::Context, desk: &mut Desk) -> Next {
        modal(ctx, "Settings", 660.0, |ui| {
            ui.horizontal(|ui| {
                ui.selectable_value(self, Self::Choices, "Choices");
                ui.selectable_value(self, Self::Shortcuts, "Shortcuts");
            });
            ui.separator();
            match self {
                Self::Choices => {
                    let mut settings = desk.settings.settings();
                    ui.spacing_mut().interact_size.y = 24.0;
                    egui::Grid::new("settings")
                        .num_columns(3)
                        .spacing([14.0, 6.0])
                        .show(ui, |ui| choices(ui, &mut settings));
                    desk.settings.change(settings);
                    ui.separator();
                    keeping(ui, &mut desk.settings);
                }
                Self::Shortcuts => ui.columns_const(|[keys, mouse]| {
                    shortcuts::keys(keys);
                    shortcuts::gestures(mouse);
                }),
            }
            if ui.add(primary("Done")).clicked() { Next::Close } else { Next::Stay }
        })
    }
}

fn choices(ui: &mut Ui, settings: &mut Settings) {
    let scales = Scale::OFFERED.map(|scale| (scale, format!("{}%", u16::from(scale))));
    let most = theme::largest_scale(ui.ctx());
    let room = match settings.ui_scale.factor() > most + 0.01 {
        true => format!("This window has room for {:.0}%.", most * 100.0),
        false => "Side panels fold away if need be.".into(),
    };
    one_of(ui, "Size of panels", &mut settings.ui_scale, scales, &room);
    one_of(ui, "Animation speed", &mut settings.speed, Tempo::ALL, "Space skips them at any speed.");
    let lengths = [(Lengths::Inches, "Inches"), (Lengths::Centimetres, "Centimetres")];
    one_of(ui, "Distances", &mut settings.lengths, lengths, "Rule files stay in inches.");
    let qualities = [(Quality::Automatic, "Automatic"), (Quality::Low, "Low"), (Quality::High, "High")];
    one_of(ui, "Picture quality", &mut settings.quality, qualities, "High has cast shadows, for a graphics card.");
    let mut tick = |name: &str, ticked: &mut bool, text: &str, note: &str| {
        ui.label(name);
        checkbox(ui, ticked, text);
        ui.add(egui::Label::new(muted(note)).wrap());
        ui.end_row();
    };
    tick("Camera", &mut settings.follow_action, "Follow the action", "It comes back for your turn.");
    tick("Motion", &mut settings.reduced_motion, "Reduce motion", "No shakes, glides or drifting weather.");
    tick("Sides", &mut settings.color_safe, "Colour-safe", "Blue and white, not blue and red.");
    tick(
        "A battlegroup",
        &mut settings.wait_for_ending,
        "Wait for me to end it",
        "Or it ends when it has no move or target left.",
    );
}

fn one_of<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    chosen: &mut T,
    among: impl IntoIterator<Item = (T, impl Into<egui::WidgetText>)>,
    note: &str,
) {
    ui.label(name);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (choice, label) in among {
            if ui.add(egui::Button::new(label.into()).selected(*chosen == choice).min_size(vec2(48.0, 0.0))).clicked() {
                *chosen = choice;
            }
        }
    });
    ui.add(egui::Label::new(muted(note)).wrap());
    ui.end_row();
}

fn keeping(ui: &mut Ui, file: &mut SettingsFile) {
    let Some(trouble) = file.trouble() else {
        ui.label(muted(format!("Changes are kept at once, in {}", file.path().display())));
        return;
    };
    ui.label(warning(format!("Changes last only until you quit. {trouble}")));
    if ui.add(secondary(if file.is_flawed() { "Replace that file with these settings" } else { "Try again" })).clicked()
    {
        file.overwrite();
    }
}
