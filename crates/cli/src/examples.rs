//! The manual's house rules. They are only there to be copied, so that a player's file of the same name is never hidden.

use farside_engine::files::Source;

macro_rules! examples {
    ($($id:literal),*) => {
        [$(($id, include_str!(concat!("../../../docs/examples/", $id, ".ron")))),*]
    };
}

const EXAMPLES: [(&str, &str); 5] = examples!("crumbling-deck", "dawn-line", "geysers", "ion-fog", "sand-worm");

pub fn ids() -> [&'static str; 5] {
    EXAMPLES.map(|(id, _)| id)
}

pub fn open(name: &str) -> Option<Source> {
    EXAMPLES.into_iter().find(|(id, _)| id.eq_ignore_ascii_case(name)).map(|(id, text)| Source::new(id, text))
}
