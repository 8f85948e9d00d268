//! How a navigator holds its board.

#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc;
use core::ops::Deref;

use super::Board;
use crate::error::Error;

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a box could not report a lack of memory")]
pub(super) enum Held<'a> {
    Borrowed(&'a Board),
    Owned(Board),
    #[cfg(target_has_atomic = "ptr")]
    Shared(Arc<Board>),
}

impl Held<'_> {
    /// Applies `edit` to the board. One that others can see is copied first, as by `Cow::to_mut`.
    pub fn edit(
        &mut self,
        edit: impl FnOnce(&mut Board) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let own = match self {
            Held::Borrowed(_) => None,
            Held::Owned(board) => Some(board),
            #[cfg(target_has_atomic = "ptr")]
            Held::Shared(board) => Arc::get_mut(board),
        };
        if let Some(board) = own {
            return edit(board);
        }
        let mut copy = self.try_clone()?;
        edit(&mut copy)?;
        *self = Held::Owned(copy);
        Ok(())
    }
}

impl Deref for Held<'_> {
    type Target = Board;

    #[inline]
    fn deref(&self) -> &Board {
        match self {
            Held::Borrowed(board) => board,
            Held::Owned(board) => board,
            #[cfg(target_has_atomic = "ptr")]
            Held::Shared(board) => board,
        }
    }
}
