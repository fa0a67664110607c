//! The left panel: a world, its four numbers, and the rules that each brings.

use super::{Surveyor, lists, slider::Scale, switch_off};
use crate::hud::Desk;
use crate::hud::theme::{MUTED, TEXT};
use crate::hud::widgets::{self, checkbox, muted, prose, sentence, strong};
use crate::play::Atlas;
use crate::screens::{Setup, parts};
use bevy_egui::egui::{self, Align, Layout, Ui};
use farside_cli::folders;
use farside_engine::environment::{Celsius, Measure, Tweaks, World};
use farside_engine::files::{RuleFile, make_folder, write_world};
use farside_engine::id::{Id, LONGEST_NAME};

/// How much colder the shade is, when it is first made to differ.
const FIRST_SHADE: f64 = 150.0;

pub fn show(ui: &mut Ui, surveyor: &mut Surveyor, setup: &mut Setup, desk: &mut Desk) {
    ui.spacing_mut().interact_size.y = 22.0;
    ui.horizontal(|ui| {
        ui.label(parts::title("World"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| pickers(ui, setup, &desk.atlas));
    });
    ui.horizontal(|ui| keep(ui, surveyor, setup, desk));
    parts::message(ui, &surveyor.message);
    ui.spacing_mut().interact_size.y = 18.0;
    ui.spacing_mut().item_spacing.y = 3.0;
    let (world, game) = (setup.world(), setup.ruleset());
    for measure in Measure::ALL {
        let bands = || desk.atlas.rules.of_game(game).flat_map(|rule| &rule.band).filter(|band| band.of == measure);
        if bands().next().is_none() {
            continue;
        }
        ui.separator();
        let scale = Scale::of(measure, desk.atlas.rules.of_game(game));
        let shade = world.shade_c.filter(|_| measure == Measure::Temperature);
        let title = if shade.is_some() { "Temperature in the sun".into() } else { measure.to_string() };
        let moved = dial(ui, &title, &scale, measure.of(&world));
        if let Some(tweaks) = moved.and_then(|figure| scale.moved(figure, setup.options.tweaks)) {
            setup.options.tweaks = Tweaks { shade: world.shade_c, ..tweaks };
        }
        let mut figures = vec![measure.of(&world)];
        if measure == Measure::Temperature && bands().any(|band| !band.sunlit) {
            shade_dial(ui, &world, setup, &scale);
            figures.extend(
                shade
                    .into_iter()
                    .chain(setup.game.table().stage.areas.iter().map(|area| area.temperature_c))
                    .map(f64::from),
            );
        }
        scale.list().into_iter().for_each(|list| lists::show(ui, list, surveyor, setup, &desk.atlas));
        effects(ui, (measure, &figures), surveyor, setup, &desk.atlas);
    }
}

fn pickers(ui: &mut Ui, setup: &mut Setup, atlas: &Atlas) {
    let world = setup.world();
    if !world.climates.is_empty() {
        ui.menu_button("Climate ⏷", |ui| {
            let others =
                world.climates.iter().map(|climate| (Some(climate.id.to_string()), sentence(climate.id.as_str())));
            for (climate, name) in [(None, "Usual".into())].into_iter().chain(others) {
                if ui.button(name).clicked() {
                    // A scenario's own climate goes only when the world is named.
                    setup.options.world = setup.world_reference(atlas);
                    (setup.options.climate, setup.options.tweaks.temperature, setup.options.tweaks.shade) =
                        (climate, None, None);
                }
            }
        });
    }
    if let Some(picked) = widgets::world_picker(ui, atlas, &world, 170.0) {
        setup.pick_world(picked);
    }
}

/// Saves the world as it now is, under a name of the player's.
fn keep(ui: &mut Ui, surveyor: &mut Surveyor, setup: &mut Setup, desk: &mut Desk) {
    if setup.options.tweaks == Tweaks::default() {
        return drop(ui.label(muted("Drag a slider, or type a figure, to invent a world of your own.")));
    }
    let field = egui::TextEdit::singleline(&mut surveyor.name).hint_text("Name your world").char_limit(LONGEST_NAME);
    ui.add(field.desired_width(236.0).margin(3));
    let name = surveyor.name.trim();
    let words: Vec<&str> = name
        .split(|letter: char| !letter.is_alphanumeric() && letter != '\'')
        .filter(|word| word.contains(char::is_alphanumeric))
        .collect();
    if ui.add_enabled(!words.is_empty(), egui::Button::new("Save")).clicked() {
        let id = Id::new(&words.join("-").replace('\'', ""));
        let path = folders::worlds().join(format!("{id}.ron"));
        let reference = path.to_string_lossy().into_owned();
        let taken = desk.atlas.worlds.iter().any(|entry| !entry.own && entry.reference == id.as_str());
        let saved = if taken || path.exists() {
            Err(format!("There is already a world called {name}. Choose another name."))
        } else {
            let world = World { id, name: name.into(), blurb: String::new(), climates: Vec::new(), ..setup.world() };
            make_folder(&folders::worlds()).and_then(|()| write_world(&world, &path)).map_err(|why| why.to_string())
        };
        surveyor.message = Some(saved.map(|()| {
            *desk.atlas = Atlas::default();
            setup.pick_world(reference.clone());
            format!("Saved as {reference}")
        }));
    }
    if ui.button("Reset").on_hover_text("Go back to the world's own figures").clicked() {
        (setup.options.tweaks, surveyor.message) = (Tweaks::default(), None);
    }
}

/// A title, a figure that can be typed, and a slider. Gives back the new figure.
fn dial(ui: &mut Ui, title: &str, scale: &Scale, figure: f64) -> Option<f64> {
    let mut typed = figure;
    ui.horizontal(|ui| {
        ui.label(strong(title, 13.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().button_padding.y = 1.0;
            let field = egui::DragValue::new(&mut typed).custom_formatter(|figure, _| figure.to_string());
            ui.add(field.speed(0.0).update_while_editing(false).suffix(format!(" {}", scale.measure.unit())));
        });
    });
    let slid = ui.push_id(title, |ui| scale.show(ui, figure)).inner;
    slid.or(Some(typed)).filter(|new| *new != figure)
}

fn shade_dial(ui: &mut Ui, world: &World, setup: &mut Setup, scale: &Scale) {
    let mut shade = world.shade_c;
    let mut differs = shade.is_some();
    if checkbox(ui, &mut differs, "The shade has a temperature of its own").changed() {
        shade = differs.then(|| Celsius((world.temperature_c.0 - FIRST_SHADE).max(-270.0)));
    }
    if let Some(was) = shade {
        let moved = dial(ui, "Temperature in shade", scale, was.0);
        shade = moved.and_then(|figure| figure.try_into().ok()).or(shade);
    }
    if shade != world.shade_c {
        (setup.options.tweaks.temperature, setup.options.tweaks.shade) = (Some(world.temperature_c), shade);
    }
}

/// Each rule in no list whose band holds one of the figures, with its switch and what it does.
fn effects(
    ui: &mut Ui,
    (measure, figures): (Measure, &[f64]),
    surveyor: &mut Surveyor,
    setup: &mut Setup,
    atlas: &Atlas,
) {
    let band = |file: &RuleFile| file.rule.band.clone().filter(|band| band.of == measure);
    let holds = |file: &&RuleFile| band(file).is_some_and(|band| figures.iter().any(|figure| band.includes(*figure)));
    let own = atlas.rules.0.iter().filter(|file| file.rule.suits(setup.ruleset()) && band(file).is_some());
    let (listed, switched): (Vec<&RuleFile>, Vec<&RuleFile>) = own.partition(|file| file.rule.list.is_some());
    let mut in_band: Vec<&RuleFile> = switched.into_iter().filter(holds).collect();
    let least = |file: &RuleFile| band(file).map_or(0.0, |band| band.least());
    in_band.sort_by(|a, b| least(a).total_cmp(&least(b)));
    if in_band.is_empty() && listed.is_empty() {
        ui.label(muted("This band has no rule."));
    }
    for file in in_band {
        let on = !setup.options.without.iter().any(|name| Id::new(name) == file.rule.id);
        if let Some(on) = surveyor.switch(ui, (&file.rule, setup.ruleset()), on, file.source.is_some()) {
            switch_off(&mut setup.options, &file.rule.id, !on);
        }
        ui.label(prose(file.rule.summary()).small().color(if on {
            TEXT.lerp_to_gamma(MUTED, 0.5)
        } else {
            MUTED.gamma_multiply(0.6)
        }));
    }
}
