//! The working memory of a grid search. Only what a query touches is cleared for the next.

use core::fmt;

use super::layout::{Layout, SIDE, Tile};
use crate::error::Error;
use crate::geometry::Point;

/// The pairs of planes in the scratch area, each with one plane for each colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marks {
    /// The squares that the start has reached.
    Start,
    /// The squares that the target has reached.
    Target,
    /// The [`phase`](crate::route::phase) of a reached square's distance from its end.
    Phase,
}

const PLANES: usize = 6;
/// The tiles are aligned for the widest vectors.
const ALIGNMENT: usize = size_of::<Tile>();
/// The shortest flood can mark this many tiles, at a corner. So few are left to the next query.
#[cfg(feature = "alloc")]
const FEW_MARKED_TILES: usize = 4;

/// The working memory for queries on a [`Grid`](crate::Grid). Keep it from one query to the next.
///
/// It serves any grid that it is long enough for, but is wiped whole when the size changes.
pub struct Scratch<S> {
    words: S,
    /// What the words are set up for: a grid, and the offset of the aligned tiles.
    prepared: Option<(Layout, usize)>,
    state: State,
}

/// What a scratch area remembers between queries.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    /// The length of the list of tiles that hold marks.
    marked_len: usize,
    /// Counts the moves of all floods, so that no stamp ever needs clearing.
    pub clock: u32,
}

/// A scratch area, cut into its parts for one query.
pub(super) struct Workspace<'a> {
    pub layout: Layout,
    pub state: &'a mut State,
    /// The planes of [`Marks`], and a last blocked tile.
    pub marks: &'a mut [Tile],
    /// For each tile, the clock when it was last put on a list.
    pub stamps: &'a mut [[u16; 2]],
    /// The tiles that each end visits next, and a list to build the next in.
    pub lists: [&'a mut [[u16; 2]]; 3],
    pub marked: MarkedTiles<'a>,
    /// The first moves of a route.
    pub trail: &'a mut [u16],
}

/// The tiles that hold marks.
pub(super) struct MarkedTiles<'a> {
    is_marked: &'a mut [u16],
    list: &'a mut [[u16; 2]],
}

/// A `u32` as it lies in storage that is lent as `u16`s.
#[inline(always)]
pub(super) fn split(value: u32) -> [u16; 2] {
    [value as u16, (value >> 16) as u16]
}

#[inline(always)]
pub(super) fn join([low, high]: [u16; 2]) -> u32 {
    u32::from(low) | (u32::from(high) << 16)
}

/// The words of the parts of a [`Workspace`], in the order that [`Scratch::workspace`] cuts them.
const fn part_lens(layout: Layout) -> [usize; 8] {
    let list = 2 * layout.tiles;
    // No route on the empty board is longer than this.
    let trail = (layout.width + layout.height) / 2 + 4;
    [PLANES * layout.plane_len() + SIDE, list, list, list, list, list, layout.tiles, trail]
}

pub(super) const fn scratch_len(layout: Layout) -> usize {
    let (parts, mut index, mut len) = (part_lens(layout), 0, SIDE - 1);
    while index < parts.len() {
        len += parts[index];
        index += 1;
    }
    len
}

#[cfg(feature = "alloc")]
impl Scratch<alloc::vec::Vec<u16>> {
    /// Expects [`scratch_len`] zeros. They need no wiping, so the pages that no query touches are
    /// never mapped.
    pub(super) fn over_zeros(layout: Layout, words: alloc::vec::Vec<u16>) -> Self {
        Scratch { prepared: Some((layout, aligned_start(&words))), words, state: State::default() }
    }

    /// Erases the marks of a long query at once, so that the next query does not pay for them.
    /// Returns how many tiles had some.
    #[inline]
    pub(super) fn tidy(&mut self, layout: Layout) -> Result<usize, Error> {
        let marked_tiles = self.state.marked_len;
        if marked_tiles > FEW_MARKED_TILES {
            self.workspace(layout)?;
        }
        Ok(marked_tiles)
    }
}

#[inline]
fn aligned_start(words: &[u16]) -> usize {
    words.as_ptr().addr().wrapping_neg() % ALIGNMENT / size_of::<u16>()
}

impl<S: AsMut<[u16]>> Scratch<S> {
    /// Works in `words`: an array, a slice or a vector of at least
    /// [`scratch_len`](crate::grid_scratch_len) words, with any contents.
    pub const fn new(words: S) -> Scratch<S> {
        Scratch { words, prepared: None, state: State { marked_len: 0, clock: 0 } }
    }

    /// The parts, with no marks left from an earlier query.
    #[inline]
    pub(super) fn workspace(&mut self, layout: Layout) -> Result<Workspace<'_>, Error> {
        let needed = scratch_len(layout);
        let words =
            self.words.as_mut().get_mut(..needed).ok_or(Error::TooLittleMemory { needed })?;
        let start = aligned_start(words);
        // A flood makes fewer moves than there are squares, so the clock cannot wrap in a query.
        if self.prepared != Some((layout, start)) || self.state.clock > u32::MAX / 2 {
            words.fill(0);
            (self.prepared, self.state) = (Some((layout, start)), State::default());
        }
        let mut rest = words.get_mut(start..).unwrap_or_default();
        let [marks, stamps, ahead, behind, spare, marked_list, is_marked, trail] =
            part_lens(layout);
        let mut cut = |len: usize| rest.split_off_mut(..len).unwrap_or_default();
        let mut workspace = Workspace {
            layout,
            state: &mut self.state,
            marks: cut(marks).as_chunks_mut().0,
            stamps: cut(stamps).as_chunks_mut().0,
            lists: [
                cut(ahead).as_chunks_mut().0,
                cut(behind).as_chunks_mut().0,
                cut(spare).as_chunks_mut().0,
            ],
            marked: MarkedTiles {
                list: cut(marked_list).as_chunks_mut().0,
                is_marked: cut(is_marked),
            },
            trail: cut(trail),
        };
        workspace.clear();
        Ok(workspace)
    }
}

impl<S> fmt::Debug for Scratch<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scratch").finish_non_exhaustive()
    }
}

impl MarkedTiles<'_> {
    #[inline(always)]
    pub fn add(&mut self, tile: usize, state: &mut State) {
        if let (Some(flag @ 0), Some(slot)) =
            (self.is_marked.get_mut(tile), self.list.get_mut(state.marked_len))
        {
            (*flag, *slot) = (1, split(tile as u32));
            state.marked_len += 1;
        }
    }
}

impl Workspace<'_> {
    /// The tiles that hold marks.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub fn marked_tiles(&self) -> impl Iterator<Item = usize> {
        self.marked.list.iter().take(self.state.marked_len).map(|&tile| join(tile) as usize)
    }

    /// Erases every mark.
    #[inline]
    pub fn clear(&mut self) {
        for &tile in self.marked.list.iter().take(core::mem::take(&mut self.state.marked_len)) {
            let tile = join(tile) as usize;
            self.marked.is_marked.get_mut(tile).into_iter().for_each(|flag| *flag = 0);
            for plane in 0..PLANES {
                self.marks
                    .get_mut(plane * self.layout.tiles + tile)
                    .into_iter()
                    .for_each(|marks| *marks = [0; SIDE]);
            }
        }
    }

    #[inline(always)]
    pub fn mark(&mut self, marks: Marks, point: Point) {
        let planes = self.marks.get_mut(marks.first_tile(self.layout)..).unwrap_or_default();
        self.layout.set(planes.as_flattened_mut(), point, true);
        self.marked.add(self.layout.place(point).word / SIDE, self.state);
    }
}

impl Marks {
    #[inline(always)]
    pub const fn first_tile(self, layout: Layout) -> usize {
        2 * self as usize * layout.tiles
    }

    /// Expects a point on the board.
    #[inline(always)]
    pub fn has(self, layout: Layout, marks: &[Tile], point: Point) -> bool {
        layout
            .is_set(marks.get(self.first_tile(layout)..).unwrap_or_default().as_flattened(), point)
    }
}
