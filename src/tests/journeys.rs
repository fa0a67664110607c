//! What a player does over several screens, or from one window to the next.

use super::{driver::Driver, in_a_scratch_home};
use crate::app::Screen;
use bevy_egui::egui::{Key, Modifiers, pos2};
use farside_campaign::{Campaign, state::Phase};
use farside_cli::folders;
use farside_engine::files::{Blueprint, Shelf};

#[test]
fn a_real_tables_game_outlives_the_window_and_is_dropped_only_when_asked() {
    in_a_scratch_home(|| {
        Driver::open().press(&["Companion", "Begin round 1", "We have played round 1"]);
        let mut window = Driver::open();
        window.press(&["Dropzone Commander", "Companion"]);
        assert!(window.says("A game is under way"));
        window.key(Key::Escape, Modifiers::NONE);
        assert!(window.find("Begin round 2").is_some());
        window.press(&["⏴ Menu", "Steel Rift", "Companion", "Start the new one"]);
        assert!(window.find("Begin round 1").is_some());
    });
}

#[test]
fn closing_the_window_asks_about_a_board_and_a_name_typed_without_its_ending_gets_one() {
    in_a_scratch_home(|| {
        let mut window = Driver::open();
        window.press(&["Editor", "Create", "Scenery", "Bunker"]);
        window.click(pos2(640.0, 360.0));
        assert!(!window.ask_to_close());
        window.press(&["Save it", "new-board.ron"]);
        window.key(Key::A, Modifiers::COMMAND);
        window.write("ridge");
        window.press(&["📥"]);
        let saved = Blueprint::open(folders::scenarios().join("ridge.ron").to_str().unwrap()).unwrap();
        assert_eq!(saved.board.scenery.len(), 1);
        assert!(window.ask_to_close());
    });
}

#[test]
fn a_campaign_is_saved_after_each_order_and_can_be_played_to_its_end() {
    in_a_scratch_home(|| {
        let saved = || Campaign::load(&folders::campaigns().join("autosave.ron")).unwrap();
        let mut window = Driver::open();
        window.press(&["Solar Destiny", "16 turns", "Begin the campaign"]);
        let opening = saved();
        window.press(&["Do all"]);
        assert!(saved() != opening);
        window.press(&["Undo"]);
        assert!(saved() == opening);
        let onward = ["Another campaign", "Let the bots", "Withdraw", "Fight", "Wait for news"];
        let next = |window: &Driver| onward.into_iter().find(|name| window.find(name).is_some());
        while !window.says("A new campaign") {
            window.wait_until("a decision", |window| next(window).is_some());
            window.press(&[next(&window).unwrap()]);
        }
        assert!(matches!(saved().state().phase, Phase::Over(_)));
    });
}

#[test]
fn a_dropped_file_opens_where_it_belongs_or_says_why_not() {
    in_a_scratch_home(|| {
        let mut window = Driver::open();
        // The builder's table has one model, and takes the place of one with many.
        let files = [
            (Shelf::Scenarios, "mars-ring-city", Screen::Menu, "Ring City on Mars"),
            (Shelf::Forces, "iron-column", Screen::Builder, "Iron Column"),
            (Shelf::Nations, "free-rocks", Screen::Nation, "Free Rocks"),
        ];
        for (shelf, id, screen, name) in files {
            window.drop_file("dropped.ron", &shelf.open(id).unwrap().text);
            assert!(window.screen() == screen && window.says(name), "{id}: {:?}", window.words());
        }
        window.drop_file("broken.ron", "World(version: 1,\n gravty: 3)");
        assert!(window.says("That file does not open") && window.says("broken.ron:2"), "{:?}", window.words());
    });
}

#[test]
fn the_last_study_can_be_opened_in_the_next_window() {
    in_a_scratch_home(|| {
        let mut window = Driver::open();
        window.press(&["Lab", "400"]);
        window.write("4");
        window.key(Key::Enter, Modifiers::NONE);
        window.press(&["Play the games"]);
        window.wait_until("the study's end", |window| window.find("Play as many again").is_some());
        let mut window = Driver::open();
        window.press(&["Lab", "Open a saved study…", "🗋 autosave.json", "🗀  Open", "Save as JSON and CSV"]);
        window.wait_until("the save", |window| window.says("Saved in"));
        assert!(window.says(": 4 games"));
    });
}
