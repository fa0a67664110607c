//! JSON whose every value knows its place in the text, and whose objects know which keys were never read.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Deserializer, Value};

/// One value: a slice of a text that has already been parsed whole.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<'a>(&'a str);

impl<'a> Node<'a> {
    pub fn root(text: &'a str) -> Result<Self, serde_json::Error> {
        serde_json::from_str::<Value>(text).map(|_| Self(text.trim()))
    }

    pub fn offset_in(self, text: &str) -> usize {
        self.0.as_ptr().addr().wrapping_sub(text.as_ptr().addr())
    }

    pub fn get<T: DeserializeOwned>(self) -> Option<T> {
        serde_json::from_str(self.0).ok()
    }

    pub fn is_null(self) -> bool {
        self.0 == "null"
    }

    pub fn items(self) -> Option<Vec<Self>> {
        Some(children(self.0.strip_prefix('[')?).collect())
    }

    pub fn object(self) -> Option<Object<'a>> {
        let mut children = children(self.0.strip_prefix('{')?);
        let unread = std::iter::from_fn(|| Some((children.next()?.get()?, children.next()?))).collect();
        Some(Object { node: self, unread })
    }

    /// The value on one line, cut short.
    pub fn excerpt(self) -> String {
        const LONGEST: usize = 60;
        let text = self.get::<Value>().unwrap_or_default().to_string();
        match text.char_indices().nth(LONGEST) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text,
        }
    }
}

/// The values, and keys, up to the closing bracket.
fn children(mut rest: &str) -> impl Iterator<Item = Node<'_>> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([',', ':', ' ', '\t', '\r', '\n']);
        let mut values = Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        let (child, after) = rest.split_at(values.byte_offset());
        rest = after;
        Some(Node(child))
    })
}

pub(super) struct Object<'a> {
    pub node: Node<'a>,
    unread: Vec<(String, Node<'a>)>,
}

impl<'a> Object<'a> {
    /// One with no keys, that stands for what is missing from `node`.
    pub fn empty(node: Node<'a>) -> Self {
        Self { node, unread: Vec::new() }
    }

    /// A null is as good as absent.
    pub fn take(&mut self, key: &str) -> Option<Node<'a>> {
        let index = self.unread.iter().position(|(name, _)| name == key)?;
        Some(self.unread.remove(index).1).filter(|node| !node.is_null())
    }

    pub fn unread(self) -> Vec<(String, Node<'a>)> {
        self.unread
    }
}
