//! Ink that can be read on a colour, for the terminal and for plots.

/// Whether black reads better than white on this.
pub fn is_light([red, green, blue]: [u8; 3]) -> bool {
    3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) > 1_400
}
