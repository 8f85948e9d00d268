//! Breadth-first search where a whole frontier is one `u64`, for `N` boards side by side.

pub(super) const FILE_A: u64 = 0x0101_0101_0101_0101;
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

/// Floods each of `N` boards from both ends in turn.
pub(super) struct Flood<const N: usize> {
    /// The frontier that moves next.
    moving: [u64; N],
    /// The frontier of the other end.
    waiting: [u64; N],
    /// The free squares that neither end has reached.
    open: [u64; N],
    /// The squares where the ends have met.
    met: [u64; N],
    moves: [usize; N],
}

impl<const N: usize> Flood<N> {
    /// Boards with nothing to do, until [`Flood::start`] fills them.
    pub const IDLE: Flood<N> =
        Flood { moving: [0; N], waiting: [0; N], open: [0; N], met: [0; N], moves: [0; N] };

    /// Sets up one board. Obstacles on `from` are ignored.
    #[inline(always)]
    pub const fn start(&mut self, lane: usize, from: u64, to: u64, blocked: u64) {
        self.moving[lane] = from;
        self.waiting[lane] = to & !blocked;
        self.open[lane] = !(blocked | from | to);
        self.met[lane] = from & to;
    }

    /// Runs until every board is decided. The first `unchecked_moves` are made without checking
    /// that: a mispredicted branch costs more than several moves.
    #[inline(always)]
    pub const fn run(&mut self, mut unchecked_moves: u32) {
        while unchecked_moves > 0 {
            self.advance();
            unchecked_moves -= 1;
        }
        while self.is_undecided() {
            self.advance();
        }
    }

    #[inline(always)]
    pub const fn distance(&self, lane: usize) -> Option<u8> {
        if self.met[lane] != 0 { Some(self.moves[lane] as u8) } else { None }
    }

    #[inline(always)]
    const fn advance(&mut self) {
        let mut lane = 0;
        while lane < N {
            let reached = step(self.moving[lane]);
            self.moves[lane] += (self.met[lane] == 0) as usize;
            self.met[lane] |= reached & self.waiting[lane];
            self.moving[lane] = self.waiting[lane];
            self.waiting[lane] = reached & self.open[lane];
            self.open[lane] &= !reached;
            lane += 1;
        }
    }

    #[inline(always)]
    const fn is_undecided(&self) -> bool {
        let (mut lane, mut live) = (0, 0);
        while lane < N {
            live |=
                if self.met[lane] == 0 && self.moving[lane] != 0 { self.waiting[lane] } else { 0 };
            lane += 1;
        }
        live != 0
    }
}
