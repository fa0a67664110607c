//! Cut, copy and paste in text fields.

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

pub fn plugin(app: &mut App) {
    app.insert_non_send(Clipboard(arboard::Clipboard::new().ok()))
        .add_systems(PreUpdate, take_keys.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass))
        .add_systems(PostUpdate, keep_copies.after(EguiPostUpdateSet::ProcessOutput));
}

/// On X11, what was copied lasts only as long as this does.
struct Clipboard(Option<arboard::Clipboard>);

fn take_keys(mut inputs: Query<&mut EguiInput>, mut clipboard: NonSendMut<Clipboard>) {
    for mut input in &mut inputs {
        let commands = input.events.iter().filter_map(|event| match event {
            egui::Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => match key {
                egui::Key::X => Some(egui::Event::Cut),
                egui::Key::C => Some(egui::Event::Copy),
                egui::Key::V => clipboard.0.as_mut()?.get_text().ok().map(egui::Event::Paste),
                _ => None,
            },
            _ => None,
        });
        let commands: Vec<_> = commands.collect();
        input.events.extend(commands);
    }
}

fn keep_copies(outputs: Query<&EguiOutput>, mut clipboard: NonSendMut<Clipboard>) {
    for command in outputs.iter().flat_map(|output| &output.platform_output.commands) {
        if let (egui::OutputCommand::CopyText(text), Some(clipboard)) = (command, &mut clipboard.0) {
            _ = clipboard.set_text(text);
        }
    }
}
