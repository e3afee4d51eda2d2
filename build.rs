fn main() {
    // The embedding macro notices a changed asset, but not a new one.
    println!("cargo::rerun-if-changed=assets");
}
