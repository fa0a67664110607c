use crate::{failure::Failure, folders::Own};
use farside_engine::files::{Problem, Problems, Source};
use farside_engine::game::{Medium, OwnFile};
use std::fmt::Display;
use std::io::{self, BufRead, ErrorKind, Write};
use std::path::PathBuf;
use std::sync::{Arc, atomic::AtomicBool};

/// Has Ctrl-C set a flag from now on, in place of ending the program.
pub type CatchInterrupt = fn(Arc<AtomicBool>);

/// Reads a sculpt or a picture as the window would, and says why it cannot be used.
pub type Inspect = fn(&OwnFile, Medium) -> Result<(), String>;

/// The three standard streams and the player's own folder, or stand-ins for them.
pub struct Console<'a> {
    input: &'a mut dyn BufRead,
    results: &'a mut dyn Write,
    messages: &'a mut dyn Write,
    /// Whether a person is typing the input.
    pub(crate) live: bool,
    pub(crate) own: Own,
    pub(crate) inspect: Inspect,
    catch_interrupt: CatchInterrupt,
    /// Kept for the end, so that a game whose log cannot be printed is still saved.
    print_error: Option<io::Error>,
}

impl<'a> Console<'a> {
    pub fn new(
        input: &'a mut dyn BufRead,
        results: &'a mut dyn Write,
        messages: &'a mut dyn Write,
        live: bool,
    ) -> Self {
        let inspect: Inspect = |file, medium| file.check(medium).map(drop);
        Self {
            input,
            results,
            messages,
            live,
            own: Own::default(),
            inspect,
            catch_interrupt: |_| (),
            print_error: None,
        }
    }

    /// Where the player's `forces`, `catalogs`, `rules` and `worlds` are. Without this there are none.
    pub fn with_data_folder(self, folder: PathBuf) -> Self {
        Self { own: Own(Some(folder)), ..self }
    }

    /// Without this, sculpts and pictures are only looked for.
    pub fn with_inspector(self, inspect: Inspect) -> Self {
        Self { inspect, ..self }
    }

    pub fn with_interrupts(self, catch_interrupt: CatchInterrupt) -> Self {
        Self { catch_interrupt, ..self }
    }

    /// For long work that has something to show when it is cut short.
    pub(crate) fn interrupt_flag(&self) -> Arc<AtomicBool> {
        let flag = Arc::default();
        (self.catch_interrupt)(Arc::clone(&flag));
        flag
    }

    pub(crate) fn print(&mut self, result: impl Display) {
        if self.print_error.is_none() {
            self.print_error = writeln!(self.results, "{}", harmless(result)).err();
        }
    }

    /// With `--json`, standard output holds nothing but events, so any other answer is a message.
    pub(crate) fn answer(&mut self, text: impl Display, json: bool) {
        if json { self.tell(text) } else { self.print(text) }
    }

    /// A message that cannot be written has nowhere else to go, so it is dropped.
    pub(crate) fn tell(&mut self, message: impl Display) {
        let _ = writeln!(self.messages, "{}", harmless(message));
    }

    /// The next line of input, or none at its end. Only a person is shown the prompt.
    pub(crate) fn ask(&mut self, prompt: impl Display) -> io::Result<Option<String>> {
        if self.live {
            let _ = write!(self.messages, "{}", harmless(prompt)).and_then(|()| self.messages.flush());
        }
        let mut line = Vec::new();
        let ended = self.input.read_until(b'\n', &mut line)? == 0;
        if ended && self.live {
            self.tell("");
        }
        Ok((!ended).then(|| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').into()))
    }

    pub(crate) fn read_to_end(&mut self) -> Result<Source, Problems> {
        Source::receive("standard input", &mut *self.input)
    }

    pub(crate) fn finish(&mut self) -> Result<(), Failure> {
        match self.print_error.take().or_else(|| self.results.flush().err()) {
            Some(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Problem::new("standard output", format!("cannot be written: {error}")).into())
            }
            _ => Ok(()),
        }
    }
}

/// Words from a stranger's file are printed, and a control character among them could rewrite the screen.
fn harmless(text: impl Display) -> String {
    text.to_string().replace(|letter: char| letter.is_control() && !"\n\t".contains(letter), "\u{fffd}")
}
