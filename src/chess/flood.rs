//! Breadth-first search where a whole frontier is one `u64`.

pub(super) const FILE_A: u64 = 0x0101_0101_0101_0101;
pub(super) const DARK_SQUARES: u64 = 0xaa55_aa55_aa55_aa55;
const FILE_H: u64 = FILE_A << 7;
const FILES_AB: u64 = FILE_A | (FILE_A << 1);
const FILES_GH: u64 = FILES_AB << 6;

/// The squares that are one knight move from any of `squares`.
#[inline(always)]
pub(super) const fn step(squares: u64) -> u64 {
    if !cfg!(target_pointer_width = "64") {
        return step_by_halves(squares);
    }
    let one_file = ((squares & !FILE_A) >> 1) | ((squares & !FILE_H) << 1);
    let two_files = ((squares & !FILES_AB) >> 2) | ((squares & !FILES_GH) << 2);
    (one_file << 16) | (one_file >> 16) | (two_files << 8) | (two_files >> 8)
}

/// The half of [`step`] that leads to higher ranks. Of two squares a move apart, it joins the lower to
/// the higher.
#[inline(always)]
pub(super) const fn step_up(squares: u64) -> u64 {
    let one_file = ((squares & !FILE_A) << 15) | ((squares & !FILE_H) << 17);
    one_file | ((squares & !FILES_AB) << 6) | ((squares & !FILES_GH) << 10)
}

/// [`step`] for a small core. Finishing one half of the board first keeps it within the registers.
#[inline(always)]
const fn step_by_halves(squares: u64) -> u64 {
    #[inline(always)]
    const fn sideways(one_rank: u32, two_ranks: u32) -> u64 {
        let one_file = ((two_ranks & !FILE_A as u32) >> 1) | ((two_ranks & !FILE_H as u32) << 1);
        let two_files = ((one_rank & !FILES_AB as u32) >> 2) | ((one_rank & !FILES_GH as u32) << 2);
        (one_file | two_files) as u64
    }
    let (low, high) = (squares as u32, (squares >> 32) as u32);
    let middle = (high << 16) | (low >> 16);
    let new_low = sideways((low << 8) | (low >> 8) | (high << 24), (low << 16) | middle);
    let new_high = sideways((high << 8) | (high >> 8) | (low >> 24), (high >> 16) | middle);
    (new_high << 32) | new_low
}

/// The fewest moves between two sets, flooding from each in turn. Obstacles on `from` are ignored.
#[inline(always)]
pub(super) const fn distance_between_sets(from: u64, to: u64, blocked: u64) -> Option<u8> {
    /// The moves that are made before the first check for an answer, since a mispredicted branch costs
    /// more than several. Most routes are no longer. On x86-64, with a quarter of the squares blocked,
    /// 1 took 30% longer, and 16 over three times as long. Small cores should stop early.
    const UNCHECKED_MOVES: u32 = if cfg!(target_pointer_width = "64") { 4 } else { 0 };

    let mut flood = Flood {
        moving: from,
        waiting: to & !blocked,
        open: !(blocked | from | to),
        met: from & to,
        moves: 0,
    };
    let mut unchecked_moves = UNCHECKED_MOVES;
    while unchecked_moves > 0 {
        flood.advance();
        unchecked_moves -= 1;
    }
    while flood.met == 0 {
        if flood.waiting == 0 {
            return None;
        }
        flood.advance();
    }
    Some(flood.moves as u8)
}

struct Flood {
    /// The frontier that moves next.
    moving: u64,
    /// The frontier of the other end.
    waiting: u64,
    /// The free squares that neither end has reached.
    open: u64,
    /// The squares where the ends have met.
    met: u64,
    moves: usize,
}

impl Flood {
    #[inline(always)]
    const fn advance(&mut self) {
        let reached = step(self.moving);
        self.moves += (self.met == 0) as usize;
        self.met |= reached & self.waiting;
        self.moving = self.waiting;
        self.waiting = reached & self.open;
        self.open &= !reached;
    }
}

/// Whether one of two floods on opposite colours is sealed in: two moves have led from `before` to
/// `after`, and have not widened it.
#[inline(always)]
pub(super) const fn is_one_sealed(before: u64, after: u64) -> bool {
    let gained = before ^ after;
    (gained & DARK_SQUARES == 0) | (gained & !DARK_SQUARES == 0)
}
