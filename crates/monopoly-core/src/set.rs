//! Sets of blocks, cards or seats, in one word.

use core::{fmt, hint::select_unpredictable, marker::PhantomData};

/// An id from 0 to 63.
pub(crate) trait Member: Copy {
    fn from_bit(bit: u8) -> Self;

    fn bit(self) -> u8;
}

/// Makes a wrapper of a `u8` a [`Member`].
macro_rules! member {
    ($id:ty) => {
        impl $crate::set::Member for $id {
            #[inline]
            fn from_bit(bit: u8) -> Self {
                Self(bit)
            }

            #[inline]
            fn bit(self) -> u8 {
                self.0
            }
        }
    };
}
pub(crate) use member;

impl Member for usize {
    #[inline]
    fn from_bit(bit: u8) -> Self {
        bit.into()
    }

    #[inline]
    fn bit(self) -> u8 {
        self as u8
    }
}

/// Iterates by rising id. Only `contains` takes an id past 63.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Set<T>(u64, PhantomData<T>);

impl<T: Member> Set<T> {
    pub const EMPTY: Self = Self::of(0);
    pub const ALL: Self = Self::of(u64::MAX);

    #[inline]
    const fn of(bits: u64) -> Self {
        Self(bits, PhantomData)
    }

    #[inline]
    pub fn contains(self, id: T) -> bool {
        self.0.unbounded_shr(id.bit().into()) & 1 == 1
    }

    #[inline]
    pub fn with(self, id: T) -> Self {
        Self::of(self.0 | 1 << (id.bit() % 64))
    }

    /// Adds the id if the condition holds, with no branch.
    #[inline]
    pub fn with_if(self, id: T, condition: bool) -> Self {
        Self::of(self.0 | u64::from(condition) << (id.bit() % 64))
    }

    /// The set if the condition holds, and else an empty one, with no branch.
    #[inline]
    pub fn only_if(self, condition: bool) -> Self {
        Self::of(select_unpredictable(condition, self.0, 0))
    }

    #[inline]
    pub fn without(self, id: T) -> Self {
        Self::of(self.0 & !(1 << (id.bit() % 64)))
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self::of(self.0 | other.0)
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self::of(self.0 & other.0)
    }

    #[inline]
    pub fn difference(self, other: Self) -> Self {
        Self::of(self.0 & !other.0)
    }

    /// The members of just one of the two.
    #[inline]
    pub fn symmetric_difference(self, other: Self) -> Self {
        Self::of(self.0 ^ other.0)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        self.difference(other).is_empty()
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// A byte for each eight ids, from 0.
    #[inline]
    pub fn bytes(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    #[inline]
    pub fn first(self) -> Option<T> {
        self.iter().next()
    }

    #[inline]
    pub fn take_first(&mut self) -> Option<T> {
        let first = self.0.trailing_zeros() as u8;
        self.0 &= self.0.checked_sub(1)?;
        Some(T::from_bit(first))
    }

    #[inline]
    pub fn last(self) -> Option<T> {
        self.0.checked_ilog2().map(|bit| T::from_bit(bit as u8))
    }

    /// The set if it has just one member, and else an empty one.
    #[inline]
    pub fn only_if_single(self) -> Self {
        self.only_if(self.0 & self.0.wrapping_sub(1) == 0)
    }

    /// The members for which this holds, with no branch on the answers.
    #[inline]
    pub fn filter(self, holds: impl Fn(T) -> bool) -> Self {
        self.iter().fold(Self::EMPTY, |kept, id| kept.with_if(id, holds(id)))
    }

    /// The member with the highest score. Between equal scores, the later one.
    #[inline]
    pub fn best(self, score: impl Fn(T) -> f64) -> Option<T> {
        let scored = self.iter().map(|id| (score(id), id));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
    }

    /// The first member after `id`, going round to `id` itself.
    #[inline]
    pub fn next_after(self, id: T) -> Option<T> {
        let start = u32::from(id.bit()) + 1;
        let ahead = self.0.rotate_right(start).trailing_zeros();
        (!self.is_empty()).then(|| T::from_bit(((start + ahead) % 64) as u8))
    }

    #[inline]
    pub fn iter(self) -> Members<T> {
        Members(self)
    }
}

impl Set<usize> {
    /// As [`from_flags`](Self::from_flags), but eight at a time.
    #[inline(always)]
    pub fn from_all_flags(flags: [bool; 64]) -> Self {
        // The product has the low bit of each of the eight bytes in its top byte.
        let gather =
            |bytes| (u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        let bytes = flags.map(u8::from);
        Self::of(u64::from_le_bytes(core::array::from_fn(|at| gather(bytes.as_chunks().0[at]))))
    }

    /// The places of the flags that are true.
    #[inline(always)]
    pub fn from_flags(flags: impl IntoIterator<Item = bool>) -> Self {
        flags
            .into_iter()
            .enumerate()
            .fold(Self::EMPTY, |set, (place, flag)| set.with_if(place, flag))
    }
}

impl<T: Member> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(ids: I) -> Self {
        ids.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<T: Member> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(T::bit)).finish()
    }
}

#[derive(Clone)]
pub(crate) struct Members<T>(Set<T>);

impl<T: Member> Iterator for Members<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.0.take_first()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<T: Member> ExactSizeIterator for Members<T> {}
