//! Ctrl+V, or Cmd+V, pastes into a text field.

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, paste.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

fn paste(mut inputs: Query<&mut EguiInput>) {
    let asks = |event: &egui::Event| matches!(event, egui::Event::Key { key: egui::Key::V, pressed: true, modifiers, .. } if modifiers.command);
    for mut input in &mut inputs {
        if input.events.iter().any(asks)
            && let Ok(text) = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text())
        {
            input.events.push(egui::Event::Paste(text));
        }
    }
}
