fn main() {
    // `include_dir!` does not notice a new file by itself.
    println!("cargo:rerun-if-changed=../../assets");
    println!("cargo:rerun-if-changed=../../demos");
    println!("cargo:rerun-if-changed=../../scenarios");
}
