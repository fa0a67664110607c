//! What a player does over several screens, or from one window to the next.

use super::{driver::Driver, in_a_scratch_home};
use bevy_egui::egui::{Key, Modifiers, pos2};
use farside_campaign::{Campaign, state::Phase};
use farside_cli::folders;
use farside_engine::files::Blueprint;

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
