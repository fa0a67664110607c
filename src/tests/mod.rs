//! The whole window with no display, used by clicks and keys.

mod driver;
mod journeys;
mod monkey;

use std::process::Command;

/// Set in the process that a test is really run in.
const AT_HOME: &str = "FARSIDE_SCRATCH_HOME";

/// Runs the test that calls this again, in a process whose home is an empty folder, since the window saves there.
fn in_a_scratch_home(test: impl FnOnce()) {
    if std::env::var_os(AT_HOME).is_some() {
        return test();
    }
    let name = std::thread::current().name().expect("a test's thread has its name").to_owned();
    let home = std::env::temp_dir().join(format!("farside-{}-{}", name.replace(':', "-"), std::process::id()));
    std::fs::create_dir_all(&home).unwrap();
    let folders = [AT_HOME, "HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|variable| (variable, &home));
    let mut run = Command::new(std::env::current_exe().unwrap());
    let ran = run.args([&name, "--exact", "--nocapture"]).envs(folders).current_dir(&home).output().unwrap();
    let [told, complained] = [&ran.stdout, &ran.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let last: Vec<&str> = told.lines().rev().take(60).collect();
    // A panic on another thread does not always end the process.
    let passed = ran.status.success() && told.contains("1 passed") && !complained.contains("panicked");
    let last = last.into_iter().rev().collect::<Vec<_>>().join("\n");
    assert!(passed, "{last}\n{complained}\nIts files are in {}", home.display());
    // Work that was left running may have been writing as it ended.
    _ = std::fs::remove_dir_all(&home);
}
