//! The scale of sizes that all screens share, in points before the user's zoom. A size that belongs
//! to one layout is a constant in that layout's file.

/// Sizes of text.
pub mod text {
    /// Ticks, and labels in a crowded picture.
    pub const TINY: f32 = 13.0;
    pub const CAPTION: f32 = 13.5;
    /// Asides, and labels that only give the place.
    pub const SMALL: f32 = 14.5;
    /// Cards and tables.
    pub const COMPACT: f32 = 15.0;
    /// Lines of a list, and notes.
    pub const LIST: f32 = 15.5;
    /// Controls, forms and explanations.
    pub const CONTROL: f32 = 16.0;
    pub const BODY: f32 = 17.0;
    /// The heading of a section.
    pub const SECTION: f32 = 19.0;
    /// What must stand out from the body, or be read across a room.
    pub const LARGE: f32 = 20.0;
    /// The title of a step or of a card.
    pub const HEADING: f32 = 21.0;
    pub const LARGE_HEADING: f32 = 24.0;
    /// The title of a lesson or of a slide.
    pub const TITLE: f32 = 30.0;
}

/// Space between things, and around them.
pub mod gap {
    pub const HAIR: f32 = 2.0;
    pub const TINY: f32 = 4.0;
    pub const TIGHT: f32 = 6.0;
    pub const SMALL: f32 = 8.0;
    pub const MEDIUM: f32 = 10.0;
    pub const ROOMY: f32 = 12.0;
    pub const LARGE: f32 = 14.0;
    pub const WIDE: f32 = 16.0;
    /// Between the edge of the window or of a card and what is in it.
    pub const MARGIN: f32 = 24.0;
}

/// The height of a button or a field.
pub const CONTROL_HEIGHT: f32 = 40.0;
/// The height of a bar of controls along the edge of the window or of a card.
pub const BAR_HEIGHT: f32 = 54.0;
