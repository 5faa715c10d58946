//! The versions of the lesson format, and what each has brought.

/// The latest version of the lesson format. A file with a later one is refused.
pub const LATEST_VERSION: u32 = 6;
pub(super) const LATER_FIELDS_OF_A_LESSON: [LaterField; 5] = [
    LaterField::since(2, "emblem"),
    LaterField::since(2, "needs"),
    LaterField::since(2, "learnt"),
    LaterField::since(3, "assumes"),
    LaterField::since(3, "tell"),
];
pub(super) const LATER_FIELDS_OF_A_STEP: [LaterField; 14] = [
    LaterField::since(3, "introduces"),
    LaterField::since(3, "tell"),
    LaterField::since(4, "again"),
    LaterField::since(4, "duel"),
    LaterField::since(4, "figure"),
    LaterField::since(4, "ordered"),
    LaterField::since(4, "prints"),
    LaterField::since(4, "ascending"),
    LaterField::since(5, "afterwards"),
    LaterField::since(5, "hidden"),
    LaterField::since(5, "slice"),
    LaterField::since(6, "starts"),
    LaterField::since(6, "ends"),
    LaterField::since(6, "pattern"),
];
pub(super) const LATER_KINDS: [LaterField; 6] = [
    LaterField::since(4, "Guess"),
    LaterField::since(4, "Point"),
    LaterField::since(4, "Defend"),
    LaterField::since(4, "Proof"),
    LaterField::since(5, "Table"),
    LaterField::since(5, "Graph"),
];

/// A field or a kind of step that version 1 lacks, and the version that brought it.
pub(super) struct LaterField {
    pub name: &'static str,
    pub version: u32,
}

impl LaterField {
    const fn since(version: u32, name: &'static str) -> Self {
        Self { name, version }
    }
}

fn version_in(later: &[LaterField], name: &str) -> u32 {
    let found = later.iter().find(|field| field.name == name);
    found.map_or(1, |field| field.version)
}

/// The version of the format that brought a field of a lesson.
pub fn version_of_lesson_field(name: &str) -> u32 {
    version_in(&LATER_FIELDS_OF_A_LESSON, name)
}

pub fn version_of_step_field(name: &str) -> u32 {
    version_in(&LATER_FIELDS_OF_A_STEP, name)
}

pub fn version_of_kind(name: &str) -> u32 {
    version_in(&LATER_KINDS, name)
}
