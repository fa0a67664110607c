//! The brackets, fields and comments of a RON text, with where each is. It gives no value a meaning.

use crate::limits::DEEPEST_BRACKETS;
use std::ops::Range;

pub(crate) struct Syntax<'a> {
    pub text: &'a str,
    pub root: Node<'a>,
    comments: Vec<Range<usize>>,
}

/// A value, with the key that it is written after.
#[derive(Default)]
pub(crate) struct Node<'a> {
    pub key: Option<&'a str>,
    pub key_start: usize,
    pub start: usize,
    pub text: &'a str,
    /// Up to and with its opening bracket, as `Oblong(`. Empty if it has none.
    pub opening: &'a str,
    pub items: Vec<Node<'a>>,
}

/// Where it is, after any spaces and comments, and the word.
pub(crate) fn first_word(text: &str) -> (usize, &str) {
    let scanner = Scanner::at_first_word(text);
    (scanner.at, &scanner.rest()[..token(scanner.rest())])
}

impl<'a> Syntax<'a> {
    /// Text that is not RON gives some tree or other.
    pub fn of(text: &'a str) -> Self {
        let mut scanner = Scanner::at_first_word(text);
        let root = scanner.value(0);
        scanner.skip();
        Self { text, root, comments: scanner.comments }
    }

    pub fn comments_in(&self, span: Range<usize>) -> &[Range<usize>] {
        let first = |offset: usize| self.comments.partition_point(|comment| comment.start < offset);
        self.comments.get(first(span.start)..first(span.end)).unwrap_or_default()
    }

    /// The value at a path such as `board.scenery.3.at`, or else the last on the way to it.
    pub fn along(&self, path: &str) -> &Node<'a> {
        let mut node = &self.root;
        for step in path.split('.') {
            let Some(next) = step.parse().map_or_else(|_| node.field(step), |index: usize| node.items.get(index))
            else {
                break;
            };
            node = next;
        }
        node
    }

    /// The root's field of that name, or else the first that lies further in.
    pub fn outermost(&self, key: &str) -> Option<&Node<'a>> {
        self.root.field(key).or_else(|| self.root.with_all_within().into_iter().find(|node| node.key == Some(key)))
    }

    /// The key and the place among its fellows of each value that leads to an offset, outermost first.
    pub fn path_to(&self, offset: usize) -> Vec<(&'a str, usize)> {
        let (mut node, mut path) = (&self.root, Vec::new());
        while let Some(index) = node.items.iter().position(|item| offset < item.end()) {
            if offset < node.inside() {
                break;
            }
            node = &node.items[index];
            path.push((node.key.unwrap_or_default(), index));
        }
        path
    }
}

impl<'a> Node<'a> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Just after its opening bracket.
    pub fn inside(&self) -> usize {
        self.start + self.opening.len()
    }

    /// In the order that they are written.
    pub fn with_all_within(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.items.iter().flat_map(Self::with_all_within)).collect()
    }

    pub fn field(&self, key: &str) -> Option<&Self> {
        self.items.iter().find(|item| item.key == Some(key))
    }
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    comments: Vec<Range<usize>>,
}

impl<'a> Scanner<'a> {
    fn at_first_word(text: &'a str) -> Self {
        let mut scanner = Self { text, at: 0, comments: Vec::new() };
        scanner.skip();
        while let Some(end) = scanner.rest().strip_prefix("#!").and_then(|attribute| attribute.find(']')) {
            scanner.at += end + "#!]".len();
            scanner.skip();
        }
        scanner
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Past spaces and comments.
    fn skip(&mut self) {
        loop {
            let rest = self.rest().trim_start();
            self.at = self.text.len() - rest.len();
            let length = match rest.get(..2) {
                Some("//") => rest.lines().next().unwrap_or(rest).len(),
                Some("/*") => block_comment(rest),
                _ => return,
            };
            self.comments.push(self.at..self.at + length);
            self.at += length;
        }
    }

    fn take(&mut self, symbols: &[char]) -> bool {
        self.skip();
        let found = self.rest().starts_with(symbols);
        self.at += usize::from(found);
        found
    }

    fn value(&mut self, depth: usize) -> Node<'a> {
        self.skip();
        let start = self.at;
        self.at += token(self.rest());
        let word = &self.text[start..self.at];
        if depth >= DEEPEST_BRACKETS || !self.take(&['(', '[', '{']) {
            return Node { start, text: word, ..Node::default() };
        }
        let (opening, mut items) = (&self.text[start..self.at], Vec::new());
        while !self.take(&[')', ']', '}']) {
            let (before, mut item) = (self.at, self.value(depth + 1));
            if self.take(&[':']) {
                item = Node { key: Some(item.text), key_start: item.start, ..self.value(depth + 1) };
            }
            self.take(&[',']);
            if self.at == before {
                break;
            }
            items.push(item);
        }
        Node { start, text: &self.text[start..self.at], opening, items, ..Node::default() }
    }
}

/// They nest.
fn block_comment(text: &str) -> usize {
    let (bytes, mut at, mut open) = (text.as_bytes(), 2, 1);
    while open > 0 && at < bytes.len() {
        let step = [(b"/*", 1), (b"*/", -1)].into_iter().find(|(pair, _)| bytes[at..].starts_with(*pair));
        (at, open) = step.map_or((at + 1, open), |(_, change)| (at + 2, open + change));
    }
    at
}

/// The length of the word, number, character or string that a text begins with.
fn token(text: &str) -> usize {
    let hashes = text.strip_prefix('r').map(|rest| &rest[..rest.len() - rest.trim_start_matches('#').len()]);
    if let Some(hashes) = hashes.filter(|hashes| text[1 + hashes.len()..].starts_with('"')) {
        let (first, closing) = (hashes.len() + 2, format!("\"{hashes}"));
        return text[first..].find(&closing).map_or(text.len(), |end| first + end + closing.len());
    }
    let Some(quote) = text.chars().next().filter(|first| ['"', '\''].contains(first)) else {
        return text.find(|symbol: char| symbol.is_whitespace() || "()[]{},:/".contains(symbol)).unwrap_or(text.len());
    };
    let mut escaped = false;
    let closes = |(_, symbol): &(usize, char)| {
        let plain = !std::mem::take(&mut escaped);
        escaped = plain && *symbol == '\\';
        plain && *symbol == quote
    };
    text.char_indices().skip(1).find(closes).map_or(text.len(), |(end, _)| end + 1)
}
