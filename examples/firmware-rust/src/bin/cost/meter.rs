//! Runs a query on a painted stack of its own, between two readings of a timer.

use core::arch::{asm, naked_asm};
use core::hint::black_box;
use core::mem::MaybeUninit;

use cortex_m_semihosting::hprintln;

/// The nRF51's TIMER0, and the offsets of its registers.
const TIMER: usize = 0x4000_8000;
const START: usize = 0x000;
const CAPTURE: usize = 0x040;
const BIT_MODE: usize = 0x508;
const PRESCALER: usize = 0x510;
const CAPTURED: usize = 0x540;
/// The timer runs at 16 MHz, and `run-on-qemu` gives an instruction 1,024 ns.
const TICKS_IN_1000_INSTRUCTIONS: u64 = 16 * 1024;

const PAINT: u64 = 0xa5c3_96e1_5a3c_691e;
type Stack = [u64; 384];

/// What a query may take: bytes, bytes, and instructions from its first to its return.
pub struct Budget {
    pub flash: u32,
    pub stack: u32,
    pub instructions: u32,
}

/// The running timer.
pub struct Meter {
    /// The instructions between the two readings that are not the query's.
    overhead: u32,
}

impl Meter {
    /// Starts the timer, and proves the meter on a function of known cost.
    pub fn start() -> Meter {
        #[unsafe(naked)]
        extern "C" fn one_instruction() {
            naked_asm!("bx lr")
        }
        #[unsafe(naked)]
        extern "C" fn thousand_instructions_and_16_bytes() {
            naked_asm!("push {{r4-r6, lr}}", ".rept 998", "nop", ".endr", "pop {{r4-r6, pc}}")
        }
        for (register, value) in [(BIT_MODE, 3), (PRESCALER, 0), (START, 1)] {
            // SAFETY: nothing else uses the timer.
            unsafe { ((TIMER + register) as *mut u32).write_volatile(value) };
        }
        let mut stack = [PAINT; _];
        // SAFETY: both functions ignore their arguments.
        let mut count = |known: extern "C" fn()| unsafe { time(known as _, [0; 3], &mut stack) };
        let overhead = count(one_instruction) - 1;
        assert_eq!(count(thousand_instructions_and_16_bytes) - overhead, 1000);
        assert_eq!(bytes_used(&stack), 16);
        Meter { overhead }
    }

    /// Prints a row: the name, the address of the query's code, its budget, and its worst costs.
    pub fn report<Input, Answer>(
        &self,
        name: &str,
        budget: Budget,
        cases: impl Iterator<Item = Input>,
        query: impl FnMut(&Input) -> Answer,
    ) {
        self.report_per_move(name, budget, cases.map(|input| (input, 1)), query);
    }

    /// The same, with the instructions of each case divided by its moves, if it has any.
    pub fn report_per_move<Input, Answer, Query: FnMut(&Input) -> Answer>(
        &self,
        name: &str,
        budget: Budget,
        cases: impl Iterator<Item = (Input, u32)>,
        mut query: Query,
    ) {
        self.report_code(name, budget, cases, call::<Input, Answer, Query>, &mut query);
    }

    /// The same for a function in any language, whose name has `meter` in it.
    #[inline(never)]
    pub fn report_code<Input, Answer, State>(
        &self,
        name: &str,
        Budget { flash, stack: stack_budget, instructions }: Budget,
        cases: impl Iterator<Item = (Input, u32)>,
        code: extern "C" fn(&Input, &mut MaybeUninit<Answer>, &mut State),
        state: &mut State,
    ) {
        let code = black_box(code as *const ());
        let mut stack = [PAINT; _];
        let mut answer = MaybeUninit::<Answer>::uninit();
        let counts = cases.map(|(input, moves)| {
            let arguments = [&raw const input as _, &raw mut answer as _, &raw mut *state as _];
            // SAFETY: these are the arguments that `code` takes.
            (unsafe { time(code, arguments, &mut stack) } - self.overhead).div_ceil(moves.max(1))
        });
        let worst = counts.fold(0, u32::max);
        assert!(worst > 0, "{name} has no cases");
        // The lowest bit of a function's pointer selects Thumb code.
        let (address, used) = (code.addr() & !1, bytes_used(&stack));
        hprintln!(
            "{}|{:08x}|{}|{}|{}|{}|{}",
            name,
            address,
            flash,
            stack_budget,
            instructions,
            used,
            worst
        );
    }
}

/// The code that is measured, so loading the input and storing the answer count too.
extern "C" fn call<Input, Answer, Query: FnMut(&Input) -> Answer>(
    input: &Input,
    answer: &mut MaybeUninit<Answer>,
    query: &mut Query,
) {
    answer.write(query(input));
}

/// Calls `code` on `stack`, and returns the instructions between the readings around the call.
///
/// # Safety
///
/// `code` is an `extern "C"` function that takes `arguments`, and fits in `stack`.
#[inline(never)]
unsafe fn time(code: *const (), arguments: [usize; 3], stack: &mut Stack) -> u32 {
    // SAFETY: the stack pointer is restored, and the captures write only to the timer.
    let ticks = unsafe {
        asm!(
            "mov r8, sp",
            "mov sp, r5",
            "movs r5, #1",
            "str r5, [r4]",
            "blx r3",
            "str r5, [r4, #4]",
            "mov sp, r8",
            in("r0") arguments[0], in("r1") arguments[1], in("r2") arguments[2], in("r3") code,
            in("r4") TIMER + CAPTURE, inout("r5") stack.as_mut_ptr_range().end => _,
            out("r8") _, clobber_abi("C"),
        );
        let captured = (TIMER + CAPTURED) as *const u32;
        captured.add(1).read_volatile().wrapping_sub(captured.read_volatile())
    };
    ((u64::from(ticks) * 1000 + TICKS_IN_1000_INSTRUCTIONS / 2) / TICKS_IN_1000_INSTRUCTIONS) as u32
}

/// The bytes down to the deepest that lost its paint, in the steps of 8 that calls keep to.
fn bytes_used(stack: &Stack) -> usize {
    let untouched = stack.iter().take_while(|&&word| word == PAINT).count();
    assert!(untouched > 0, "the query overflowed the meter's stack");
    size_of_val(&stack[untouched..])
}
