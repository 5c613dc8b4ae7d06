use core::fmt;

/// As much as fits into an `Action` without making it larger. A listed action is one word and at
/// most one number, and the longest bid has just this many bytes.
const MAX_BYTES: usize = 23;

/// The text of an [`Action::Unknown`](crate::Action::Unknown).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct UnknownAction {
    bytes: [u8; MAX_BYTES],
    length: u8,
}

impl UnknownAction {
    /// `None` if the text is too long, or isn't safe to print as one line.
    #[cfg(feature = "serde")]
    pub(crate) fn new(text: &str) -> Option<Self> {
        let mut bytes = [0; MAX_BYTES];
        bytes.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        let is_a_line = !text.is_empty() && !text.contains(crate::name::is_control);
        is_a_line.then_some(Self { bytes, length: text.len() as u8 })
    }

    /// The action as it was read.
    #[must_use]
    pub fn text(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

impl fmt::Debug for UnknownAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}
