/// Makes a test of each function for each bot that plans.
macro_rules! for_each_bot {
    ($($test:ident),* $(,)?) => {
        for_each_bot!(rookie Rookie: $($test)*);
        for_each_bot!(veteran Veteran: $($test)*);
        for_each_bot!(ace Ace: $($test)*);
    };
    ($bot:ident $player:ident: $($test:ident)*) => {
        mod $bot {
            $(#[test]
            fn $test() {
                super::$test(farside_engine::game::Player::$player);
            })*
        }
    };
}

mod advice;
mod dropzone;
mod elements;
mod forces;
mod harness;
mod lab;
mod puzzle;
mod scenarios;
mod shipped_games;
mod tactics;
mod walkers;
mod whole_games;
mod worlds;
