//! `farside demo`: the gallery, a picture of one demo, or the same in words.

use crate::{Console, Launch, failure::Failure, save_file::Inputs, setting::in_figures};
use farside_engine::demo::{self, Comparison, Take, Variation};
use farside_engine::game::Tone;
use serde_json::{Value, json};
use std::{path::PathBuf, process::ExitCode};

#[derive(clap::Args)]
pub struct Demo {
    /// A rule's id, or the path of a rule or of a demo. With none, the gallery
    rule: Option<String>,
    /// Write it as a picture, FILE.png, or as an animation, FILE.gif, with no window open
    #[arg(short, long, value_name = "FILE", requires = "rule", group = "form", value_parser = picture)]
    output: Option<PathBuf>,
    /// Roll other dice than those chosen to show the rule
    #[arg(long, value_name = "N", requires = "rule")]
    seed: Option<u64>,
    /// Print what happens on each side
    #[arg(long, requires = "rule", group = "form")]
    text: bool,
    /// Print the same as an object
    #[arg(long, requires = "rule", group = "form")]
    json: bool,
    /// Print the demo's file, to start your own from
    #[arg(long, requires = "rule", group = "form")]
    source: bool,
}

fn picture(word: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(word);
    let known = path.extension().is_some_and(|end| ["png", "gif"].iter().any(|known| end.eq_ignore_ascii_case(known)));
    if known { Ok(path) } else { Err("the file must end in .png or .gif".into()) }
}

impl Demo {
    pub fn launch(self, console: &mut Console) -> Result<Launch, Failure> {
        let Some(rule) = &self.rule else { return Ok(Launch::Demo { demo: None, output: None }) };
        let mut demo = demo::Demo::of(rule, &console.own.rules())?;
        demo.seed = self.seed.unwrap_or(demo.seed);
        let comparison = demo.run(&Variation::default())?;
        if let Some(path) = &self.output {
            let pictures = comparison.with.session.game().table().stage.own_files();
            Inputs::new(pictures.into_iter().map(|(_, file)| file.path())).refuse(path, None)?;
        }
        if self.source {
            console.print(demo.text().trim_end());
        } else if self.json {
            console.print(as_json(&demo, &comparison));
        } else if self.text {
            console.print(in_words(&demo, &comparison));
        } else {
            return Ok(Launch::Demo { demo: Some(Box::new(demo)), output: self.output });
        }
        Ok(Launch::Exit(ExitCode::SUCCESS))
    }
}

pub fn in_words(demo: &demo::Demo, comparison: &Comparison) -> String {
    let world = in_figures(&comparison.with.session.game().table().stage.world);
    let mut lines = vec![format!("{} ({})", demo.title, demo.ruleset), demo.caption.clone()];
    lines.push(format!("{world}. Seed {}.", demo.seed));
    for take in [&comparison.without, &comparison.with] {
        lines.push(format!("\n== {} ==", take.label));
        lines.extend(take.lines.iter().map(|(_, line)| match line.tone {
            Tone::Detail | Tone::Harm => format!("  {line}"),
            Tone::Environment => format!("* {line}"),
            Tone::Heading | Tone::Order => line.to_string(),
        }));
        lines.push(format!("=> {}", take.outcome));
    }
    lines.extend(comparison.alike.iter().map(|why| format!("\n{why}")));
    lines.join("\n")
}

fn as_json(demo: &demo::Demo, comparison: &Comparison) -> Value {
    let side = |take: &Take| {
        let lines: Vec<String> = take.lines.iter().map(|(_, line)| line.to_string()).collect();
        json!({ "label": take.label, "outcome": take.outcome, "lines": lines })
    };
    json!({
        "id": demo.id,
        "name": demo.title,
        "caption": demo.caption,
        "ruleset": demo.ruleset.id(),
        "world": comparison.with.session.game().table().stage.world.id,
        "seed": demo.seed,
        "differ": comparison.alike.is_none(),
        "without": side(&comparison.without),
        "with": side(&comparison.with),
    })
}
