//! From a file's bytes to its text, and from its text to a value.

use super::{Kind, Problem, Problems};
use crate::limits::{DEEPEST_BRACKETS, LARGEST_FILE_MB, LARGEST_WRITTEN_MB};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use std::fmt::Display;
use std::io::Read;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    /// Where the paths that it names start from.
    pub(crate) folder: PathBuf,
    /// Its lines end in `\n`, however they did in its file.
    pub text: String,
    /// They ended in `\r\n`.
    pub(crate) from_windows: bool,
}

pub(crate) fn ron_options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
        .with_recursion_limit(DEEPEST_BRACKETS)
}

fn unreadable(name: impl Display, error: std::io::Error) -> Problem {
    Problem::new(name, format!("cannot be read: {error}"))
}

fn too_large(name: &str, megabytes: usize) -> Problems {
    Problem::new(name, format!("is larger than the limit of {megabytes} MB")).into()
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let text: String = text.into();
        let (from_windows, text) = (text.contains("\r\n"), text.replace("\r\n", "\n").replace('\r', "\n"));
        Self { name: name.into(), folder: PathBuf::new(), text, from_windows }
    }

    /// What a person has named, which may be a pipe.
    pub fn read(path: &Path) -> Result<Self, Problems> {
        let file = std::fs::File::open(path).map_err(|error| unreadable(path.display(), error))?;
        let source = Self::receive(&path.display().to_string(), file)?;
        Ok(Self { folder: path.parent().unwrap_or(path).into(), ..source })
    }

    /// What another file has named. That may be a stranger's, so nothing is opened but a plain `.ron` file, wherever
    /// a link leads, and nothing of it is quoted unless it is of the right kind.
    pub fn read_named(path: &Path, kind: Kind) -> Result<Self, Problems> {
        let real = path.canonicalize().map_err(|error| unreadable(path.display(), error))?;
        if !crate::files::paths::is_ron_file(&real) {
            return Err(Problem::new(path.display(), "is not a plain file that ends in .ron, so it is not read").into());
        }
        let source = Self::read(path)?;
        if source.kind() == Some(kind) { Ok(source) } else { Err(source.is_not(kind).into()) }
    }

    /// UTF-8, or UTF-16 with a byte-order mark.
    pub fn receive(name: &str, stream: impl Read) -> Result<Self, Problems> {
        let (mut bytes, most) = (Vec::new(), LARGEST_FILE_MB << 20);
        stream.take(most as u64 + 1).read_to_end(&mut bytes).map_err(|error| unreadable(name, error))?;
        if bytes.len() > most {
            return Err(too_large(name, LARGEST_FILE_MB));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        let source = Self::new(name, text);
        let odd = source.text.find(|letter| letter == '\0' || (malformed && letter == char::REPLACEMENT_CHARACTER));
        match odd {
            Some(at) => {
                Err(source.problem_at(at, source.as_damage("this is not UTF-8 text; save the file as UTF-8")).into())
            }
            None => Ok(source),
        }
    }

    pub fn kind(&self) -> Option<Kind> {
        Kind::of(&self.text)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Problems> {
        self.within(self.kind().map_or(LARGEST_WRITTEN_MB, Kind::largest_mb))?;
        ron_options().from_str(&self.text).map_err(|error| self.explain(&error).into())
    }

    /// A record of play, which `audit` must find whole.
    pub fn restore<T: DeserializeOwned>(&self, audit: impl FnOnce(&T) -> Result<(), String>) -> Result<T, Problems> {
        let record = self.parse()?;
        audit(&record).map_err(|cause| Problem::new(&self.name, self.as_damage(cause)))?;
        Ok(record)
    }

    pub(crate) fn within(&self, megabytes: usize) -> Result<(), Problems> {
        if self.text.len() > megabytes << 20 { Err(too_large(&self.name, megabytes)) } else { Ok(()) }
    }
}
