use crate::{Console, arguments::Arguments};
use clap::CommandFactory;
use clap_complete::Shell;

#[derive(clap::Args)]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn execute(self, console: &mut Console) {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "farside", &mut script);
        console.print(String::from_utf8_lossy(&script).trim_end());
    }
}
