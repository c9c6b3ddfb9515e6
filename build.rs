fn main() {
    // Cargo cannot see that a new file in an embedded folder needs a rebuild.
    println!("cargo::rerun-if-changed=picsets");
    println!("cargo::rerun-if-changed=locales");
}
