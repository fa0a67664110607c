//! Every kind of file, with random slips in it, is refused with a cause or else plays on. None panics or hangs.

#[path = "../../../../engine/tests/rules/support/mutate.rs"]
mod mutate;

use super::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

#[test]
fn a_mutated_file_of_any_kind_is_refused_or_plays() {
    let folder = Folder::of_specimens("mutants");
    let tries = std::env::var("FARSIDE_MUTANTS").map_or(20, |count| count.parse().unwrap());
    let mut played = 0;
    for Specimen { file, playing, .. } in SPECIMENS {
        for seed in 0..tries {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            let slips = 0..rng.random_range(1..=2);
            let mutant = slips.fold(folder.text(file), |text, _| mutate::mutate(&text, &mut rng));
            println!("{file}, seed {seed}");
            let ran = folder.call_with(file, mutant, playing);
            let plays = matches!(ran.launch, Launch::Exit(ExitCode::SUCCESS));
            assert!(plays || !ran.err.trim().is_empty());
            played += u64::from(plays);
        }
    }
    assert!(played > tries, "only {played} played");
}
