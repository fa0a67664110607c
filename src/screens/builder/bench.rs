//! What the force builder needs from each game.

use super::{Builder, Draft};
use crate::play::Armory;
use bevy_egui::egui::Ui;
use farside_engine::files::{Problems, Source, UnitCatalog};
use farside_engine::lists::{Force, Muster};

pub type Importer<C> = fn(&Source, &C) -> Result<Force<<C as UnitCatalog>::Design>, Problems>;

pub trait Bench: UnitCatalog {
    /// Where unsaved work is kept, in the player's folder of forces.
    const DRAFT_FILE: &str;
    /// What the editor says while the list is empty.
    const INVITATION: &str;
    /// Reads a list from the publisher's own builder.
    const IMPORTER: Option<Importer<Self>>;

    /// With the player's own catalogues laid over it.
    fn of(armory: &Armory) -> &Self;

    /// What a new list starts as.
    fn blank(&self) -> Force<Self::Design>;

    /// The choices that concern the list as a whole.
    fn heading(ui: &mut Ui, builder: &mut Builder<Self>);

    /// The buttons that add to the list, from right to left.
    fn additions(ui: &mut Ui, builder: &mut Builder<Self>);

    fn roster(ui: &mut Ui, builder: &mut Builder<Self>);

    /// One design, apart from its name. It may add designs after that one.
    fn edit(ui: &mut Ui, draft: &mut Draft<Self>, index: usize, muster: &Muster<Self::Profile>);
}
