fn main() {
    // The embedding macro does not notice a changed file by itself.
    println!("cargo::rerun-if-changed=../../assets/missions");
}
