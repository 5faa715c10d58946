//! Cargo cannot see into the embedded folders by itself.

fn main() {
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=assets/text");
}
