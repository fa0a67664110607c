//! The README and the manual against the product: their commands run, their files load and their links lead somewhere.

mod commands;
mod links;

use pulldown_cmark::{Event, Options, Parser};
use std::{fs, path::PathBuf};

struct Page {
    path: PathBuf,
    text: String,
}

impl Page {
    fn read(path: PathBuf) -> Self {
        Self { text: fs::read_to_string(&path).unwrap(), path }
    }

    fn all() -> Vec<Self> {
        let root = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..");
        let files = [root.join("docs"), root].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
        let paths = files.map(|file| file.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|ending| ending == "md")).map(Self::read).collect()
    }

    fn name(&self) -> &str {
        self.path.file_name().unwrap().to_str().unwrap()
    }

    fn events(&self) -> impl Iterator<Item = Event<'_>> {
        Parser::new_ext(&self.text, Options::ENABLE_TABLES)
    }
}

/// The text and code up to the end of the heading or the block that has just begun.
fn contents<'a>(events: &mut impl Iterator<Item = Event<'a>>) -> String {
    use pulldown_cmark::TagEnd::{CodeBlock, Heading};
    let inside = events.take_while(|event| !matches!(event, Event::End(CodeBlock | Heading(_))));
    let words = inside.filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(text.into_string()),
        _ => None,
    });
    words.collect()
}
