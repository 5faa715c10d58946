//! Watches the embedded folders, which Cargo cannot see into, and gives the Windows program its icon and manifest.

fn main() -> Result<(), embed_resource::CompilationResult> {
    for path in ["lessons", "assets/text", "assets/desktop"] {
        println!("cargo::rerun-if-changed={path}");
    }
    // Without a resource compiler the program still works.
    embed_resource::compile("assets/desktop/lastmove.rc", embed_resource::NONE).manifest_optional()
}
