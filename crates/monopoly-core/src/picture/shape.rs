use alloc::{string::String, vec::Vec};

/// Red, green and blue.
pub type Colour = [u8; 3];

pub(super) const BLACK: Colour = [0; 3];
pub(super) const WHITE: Colour = [255; 3];

/// Black or white, whichever reads better on this colour.
#[must_use]
pub fn ink_on([red, green, blue]: Colour) -> Colour {
    let brightness = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue);
    if brightness > 1_400 { BLACK } else { WHITE }
}

/// Shapes on a white ground, in pixels from the top left. The wording and the layout may improve between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Picture {
    /// Its width.
    pub width: i32,
    /// Its height.
    pub height: i32,
    /// Later ones cover earlier ones.
    pub shapes: Vec<Shape>,
}

/// One part of a [`Picture`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "snake_case")
)]
pub enum Shape {
    /// A filled rectangle.
    Rectangle {
        /// Its top left corner.
        at: (i32, i32),
        /// Its width and height.
        size: (i32, i32),
        /// Its colour.
        colour: Colour,
    },
    /// A filled circle.
    Circle {
        /// Its centre.
        at: (i32, i32),
        /// Its radius.
        radius: i32,
        /// Its colour.
        colour: Colour,
    },
    /// One line, in a font without serifs.
    Text {
        /// Its centre.
        at: (i32, i32),
        /// The size of the font.
        size: i32,
        /// Its colour.
        colour: Colour,
        /// The words, which aren't escaped.
        text: String,
    },
}

impl Picture {
    pub(super) fn fill(&mut self, at: (i32, i32), size: (i32, i32), colour: Colour) {
        self.shapes.push(Shape::Rectangle { at, size, colour });
    }

    pub(super) fn write(
        &mut self,
        at: (i32, i32),
        size: i32,
        colour: Colour,
        text: impl Into<String>,
    ) {
        self.shapes.push(Shape::Text { at, size, colour, text: text.into() });
    }
}
