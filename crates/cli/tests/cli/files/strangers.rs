//! A file from a stranger can make Farside read only the files that it rightly names, and write nothing.

use super::*;
use farside_engine::files::load_save;
use farside_engine::game::Medium;

const SECRET: &str = "hunter2";

/// Each place where a file names another.
const REFERENCES: [(&str, &str); 7] = [
    ("scenario.ron", "cinder"),
    ("scenario.ron", "vents.ron"),
    ("scenario.ron", "snatch.ron"),
    ("scenario.ron", "picket.ron"),
    ("scenario.ron", "guns.ron"),
    ("demo.ron", "vents"),
    ("demo.ron", "earth"),
];

#[track_caller]
fn assert_refused(folder: &Folder, name: &str, cause: &str) {
    for (file, sound) in REFERENCES {
        let edit = (format!("{sound:?}"), format!("{name:?}"));
        let told = folder.call_edited(file, (&edit.0, &edit.1), &format!("check {file}")).exits(1).err;
        assert!(told.contains(cause) && !told.contains(SECRET), "{told}");
    }
}

#[test]
fn a_file_that_is_not_ours_is_never_quoted() {
    let folder = Folder::of_specimens("foreign");
    assert_refused(&folder, &folder.write("private.txt", SECRET), "so it is not read");
    assert_refused(&folder, &folder.write("private.ron", format!("({SECRET}: 1)")), "must begin with its kind");
    // On Unix this is a sound path, and on Windows one of another machine.
    assert_refused(&folder, &format!("//{}", folder.path("cinder.ron")), "there is no");
}

#[cfg(unix)]
#[test]
fn a_pipe_or_a_link_to_another_kind_of_file_is_never_opened() {
    let folder = Folder::of_specimens("pipes");
    assert!(std::process::Command::new("mkfifo").arg(folder.path("pipe.ron")).status().unwrap().success());
    std::os::unix::fs::symlink(folder.write("private.txt", SECRET), folder.path("link.ron")).unwrap();
    ["pipe.ron", "link.ron"].iter().for_each(|name| assert_refused(&folder, name, "so it is not read"));

    folder.write(
        "yard-save.ron",
        folder.text("yard-save.ron").replace("vents.ron", "pipe.ron").replace("scenario.ron", "pipe.ron"),
    );
    assert_eq!(load_save(&folder.0.join("yard-save.ron")).unwrap().origin, None);
    folder.write("orders.txt", "reload rules");
    assert_has(&folder.call("run yard-save.ron --orders orders.txt").exits(1).err, "so it is not read");
    let replay = "sim --merge study.json --replay 1 --save out.ron";
    assert_has(
        &folder.call_edited("study.json", ("scenario.ron", "pipe.ron"), replay).exits(1).err,
        "not a plain file",
    );
}

#[test]
fn no_control_character_of_a_file_reaches_the_terminal() {
    let folder = Folder::of_specimens("controls");
    for (file, word) in [("snatch.ron", "Hold"), ("scenario.ron", "night")] {
        let ran = folder.call_edited(file, (word, "\\u{1b}[2J"), YARD[0]);
        assert_has(&(ran.out + &ran.err), "\u{fffd}[2J");
    }
}

#[test]
fn check_says_which_sculpt_cannot_be_drawn() {
    let folder = Folder::of_specimens("sculpts");
    let check = |file: &str| {
        on_console(&["check", &folder.path(file)], "", false, |console| {
            console
                .with_inspector(|file, _| if file.name() == "maul.glb" { Err("is cut short".into()) } else { Ok(()) })
        })
    };
    for file in ["scenario.ron", "picket.ron", "yard-save.ron"] {
        let told = check(file).exits(0).err;
        assert!(told.contains("maul.glb is cut short") && !told.contains("rock.stl"), "{told}");
    }
    assert_has(&check("maul.glb").exits(1).err, "maul.glb: is cut short");
    assert_has(&check("mat.JPG").exits(0).out, "a valid picture");
}

#[test]
fn a_save_names_no_folder_of_its_maker_and_finds_its_files_after_a_move() {
    let (folder, moved) = (Folder::of_specimens("sent"), Folder::new("received"));
    fs::create_dir(folder.path("saves")).unwrap();
    folder.call("run scenario.ron --sides human,human --save saves/game.ron").exits(0);
    folder.call("sim scenario.ron --games 1 --seed 1 --sides random,random -o saves/study.json").exits(0);
    assert!(["saves/game.ron", "saves/study.json"].iter().all(|file| !folder.text(file).contains("sent/")));
    fs::remove_dir(&moved.0).and_then(|()| fs::rename(&folder.0, &moved.0)).unwrap();

    let session = load_save(&moved.0.join("saves/game.ron")).unwrap();
    let stage = &session.game().table().stage;
    let is = |path: &str, name: &str| path.replace('\\', "/").ends_with(&format!("received/{name}"));
    let (Medium::Sculpt, sculpt) = stage.own_files()[0] else { panic!("it has sculpts and no mat") };
    assert!(is(sculpt.path().to_str().unwrap(), "art/maul.glb") && is(&stage.rule_files[0].1, "vents.ron"));
    assert!(is(&session.origin.as_ref().unwrap().scenario, "scenario.ron"));
    moved.call("sim --merge saves/study.json --replay 1 --save out.ron").exits(0);
}
