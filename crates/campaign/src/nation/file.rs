//! Nation files.

use super::{Charter, Flaw, Nation, Part};
use crate::space::Place;
use farside_engine::files::{Kind, Problem, Problems, Shelf, Source, value_text, write_value};
use std::{path::Path, sync::LazyLock};

impl Part {
    fn path(self) -> String {
        match self {
            Self::Name => "name".into(),
            Self::Blurb => "blurb".into(),
            Self::Home => "home".into(),
            Self::Points => "points".into(),
            Self::Advantage(index) => format!("advantages.{index}"),
            Self::Disadvantage(index) => format!("disadvantages.{index}"),
            Self::Superscience => "superscience".into(),
            Self::Superweapon(index) => format!("superweapons.{index}"),
            Self::Fleet(index) => format!("fleets.{index}"),
            Self::Post(index) => format!("posts.{index}"),
        }
    }
}

/// A nation's file need not begin with its kind, as the others must.
pub fn is_nation(source: &Source) -> bool {
    let is_bare = || !source.text.trim_start().starts_with('{') && source.text.contains("population");
    source.kind().map_or_else(is_bare, |kind| kind == Kind::Nation)
}

/// It may be illegal.
pub fn read_charter(source: &Source) -> Result<Charter, Problems> {
    if source.text.trim().is_empty() {
        return Err(
            Problem::new(&source.name, "is empty; `farside show free-rocks` prints a nation to start from").into()
        );
    }
    source.parse()
}

/// A legal nation, or all of its problems.
pub fn read_nation(source: &Source) -> Result<Nation, Problems> {
    Nation::from(read_charter(source)?).checked(source)
}

impl Nation {
    /// Refuses it with all of its flaws, each at its place in the file that it was read from.
    pub fn checked(self, source: &Source) -> Result<Self, Problems> {
        source.problems_on(self.flaws().into_iter().map(|Flaw { part, cause }| (part.path(), cause))).or(self)
    }
}

/// A built-in nation's file, by its id or its home; or else the file at that path.
pub fn open_nation(name: &str) -> Result<Source, Problems> {
    Shelf::Nations.open(name).or_else(|problems| {
        let home = name.parse::<Place>().ok().filter(|_| !Path::new(name).exists());
        let native = built_in_nations().iter().find(|(_, nation)| Some(nation.home()) == home);
        native.and_then(|(id, _)| Shelf::Nations.built_in(id)).ok_or(problems)
    })
}

/// See [`open_nation`].
pub fn load_nation(name: &str) -> Result<Nation, Problems> {
    read_nation(&open_nation(name)?)
}

/// Each with its id: the most populous first, then outwards from the Sun.
pub fn built_in_nations() -> &'static [(&'static str, Nation)] {
    static NATIONS: LazyLock<Vec<(&str, Nation)>> = LazyLock::new(|| {
        let read = |id| Ok((id, read_nation(&Shelf::Nations.open(id)?)?));
        let all: Result<Vec<_>, Problems> = Shelf::Nations.ids().into_iter().map(read).collect();
        let mut all = all.unwrap_or_else(|problems| panic!("a built-in nation is broken: {problems}"));
        all.sort_by_key(|(_, nation)| (std::cmp::Reverse(nation.charter().population), nation.home()));
        all
    });
    &NATIONS
}

/// As [`write_charter`] writes it.
pub fn charter_text(charter: &Charter) -> Option<String> {
    value_text(Kind::Nation, charter).ok()
}

/// The file is replaced whole or not at all.
pub fn write_charter(charter: &Charter, path: &Path) -> Result<(), Problem> {
    write_value(Kind::Nation, charter, path)
}
