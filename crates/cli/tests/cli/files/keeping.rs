//! Nothing that is written destroys anything else.

use super::*;

/// Each call that writes, and files that it reads, at first or second hand.
const CALLS: [(&str, &str); 9] = [
    (
        "run scenario --sides human,human --orders orders.txt --save",
        "scenario.ron orders.txt cinder.ron vents.ron snatch.ron picket.ron guns.ron",
    ),
    (
        "campaign --nations nation.ron,mars --figures house.ron --orders orders.txt --save",
        "nation.ron house.ron orders.txt",
    ),
    ("import list.json --catalog guns.ron -o", "list.json guns.ron"),
    ("world cinder.ron --with vents.ron -o", "cinder.ron vents.ron"),
    ("generate --world cinder.ron --mission snatch.ron --forces picket.ron, -o", "cinder.ron snatch.ron picket.ron"),
    ("sim scenario.ron --games 1 -o", "scenario.ron cinder.ron picket.ron"),
    ("sim scenario.ron --replay 1 --save", "scenario.ron guns.ron"),
    ("sim --merge study.json -o", "study.json scenario.ron"),
    ("sim --merge study.json --replay 1 --save", "study.json scenario.ron"),
];

#[test]
fn no_output_replaces_an_input_however_its_path_is_spelt() {
    let folder = Folder::of_specimens("own-inputs");
    fs::create_dir(folder.path("inner")).unwrap();
    for (call, inputs) in CALLS {
        for input in inputs.split(' ') {
            let (before, mut spellings) = (folder.text(input), vec![format!("inner/../{input}")]);
            #[cfg(unix)]
            {
                _ = std::os::unix::fs::symlink(input, folder.path(&format!("link-{input}")));
                spellings.push(format!("link-{input}"));
            }
            for output in spellings {
                let call = call.replace("run scenario ", "run inner/../scenario ");
                assert_has(&folder.call(&format!("{call} {output}")).err, "give another name");
                assert_eq!(folder.text(input), before);
            }
        }
    }
}

#[test]
fn no_picture_replaces_the_mat_that_is_in_it() {
    let folder = Folder::of_specimens("mat");
    folder.write("mat.png", "a mat");
    for (file, verb) in [("scenario.ron", "preview"), ("demo.ron", "demo")] {
        let ran = folder.call_edited(file, ("tile:", "mat: \"mat.png\", tile:"), &format!("{verb} {file} -o mat.png"));
        assert_has(&ran.exits(2).err, "is an input");
    }
}

#[test]
fn a_save_replaces_neither_a_campaign_nor_a_file_that_is_marked_read_only() {
    let folder = Folder::of_specimens("marked");
    assert_has(&folder.call("run yard-save.ron --save campaign.ron").exits(2).err, "holds a campaign");
    let (path, before) = (folder.0.join("town-save.ron"), folder.text("town-save.ron"));
    let mut marked = path.metadata().unwrap().permissions();
    marked.set_readonly(true);
    fs::set_permissions(path, marked).unwrap();
    assert_has(
        &folder.call("run yard-save.ron --save town-save.ron").exits(1).err,
        "cannot be saved: it is marked read-only",
    );
    assert_eq!(folder.text("town-save.ron"), before);
}

#[cfg(unix)]
#[test]
fn a_save_goes_through_a_link_and_never_takes_the_place_of_a_pipe() {
    let folder = Folder::of_specimens("links");
    std::os::unix::fs::symlink("town-save.ron", folder.path("latest.ron")).unwrap();
    folder.call("run yard-save.ron --sides human,human --save latest.ron").exits(0);
    assert_has(&folder.text("town-save.ron"), "Slag Yard");
    assert!(std::process::Command::new("mkfifo").arg(folder.path("pipe.ron")).status().unwrap().success());
    assert_has(&folder.call("run yard-save.ron --save pipe.ron").exits(1).err, "not a plain file");
}
