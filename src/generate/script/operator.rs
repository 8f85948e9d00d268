//! The binary operators of a script.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Times,
    WrappingTimes,
    Plus,
    WrappingPlus,
    Minus,
    WrappingMinus,
    ShiftUp,
    ShiftDown,
    And,
    Xor,
    Or,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Both,
    Either,
}

/// The operators by how tightly they bind, which is as in Rust.
const LEVELS: [&[(&str, Operator)]; 9] = {
    use Operator::*;
    [
        &[("||", Either)],
        &[("&&", Both)],
        &[
            ("==", Equal),
            ("!=", Unequal),
            ("<", Less),
            ("<=", AtMost),
            (">", Greater),
            (">=", AtLeast),
        ],
        &[("|", Or)],
        &[("^", Xor)],
        &[("&", And)],
        &[("<<", ShiftUp), (">>", ShiftDown)],
        &[("+", Plus), ("+%", WrappingPlus), ("-", Minus), ("-%", WrappingMinus)],
        &[("*", Times), ("*%", WrappingTimes)],
    ]
};

impl Operator {
    pub fn parse(symbol: &str) -> Option<Operator> {
        let known = LEVELS.iter().copied().flatten().find(|(known, _)| *known == symbol);
        known.map(|&(_, operator)| operator)
    }

    /// As C and Rust write it, if they ignore overflow.
    pub fn symbol(self) -> &'static str {
        let known = LEVELS.iter().copied().flatten().find(|(_, known)| *known == self);
        known.map_or("", |(symbol, _)| symbol.trim_end_matches('%'))
    }

    /// Higher binds more tightly.
    pub fn precedence(self) -> usize {
        let has_self = |level: &&[(&str, Operator)]| level.iter().any(|&(_, known)| known == self);
        LEVELS.iter().position(has_self).unwrap_or(0)
    }

    pub fn is_arithmetic(self) -> bool {
        self.precedence() >= Operator::Plus.precedence()
    }

    pub fn is_comparison(self) -> bool {
        self.precedence() == Operator::Equal.precedence()
    }

    /// `None` if the result does not fit, unless the operator wraps.
    #[inline]
    pub fn apply(self, a: u32, b: u32) -> Option<u32> {
        Some(match self {
            Operator::Times => a.checked_mul(b)?,
            Operator::WrappingTimes => a.wrapping_mul(b),
            Operator::Plus => a.checked_add(b)?,
            Operator::WrappingPlus => a.wrapping_add(b),
            Operator::Minus => a.checked_sub(b)?,
            Operator::WrappingMinus => a.wrapping_sub(b),
            Operator::ShiftUp => a.checked_shl(b)?,
            Operator::ShiftDown => a.checked_shr(b)?,
            Operator::And | Operator::Both => a & b,
            Operator::Xor => a ^ b,
            Operator::Or | Operator::Either => a | b,
            Operator::Equal => (a == b).into(),
            Operator::Unequal => (a != b).into(),
            Operator::Less => (a < b).into(),
            Operator::AtMost => (a <= b).into(),
            Operator::Greater => (a > b).into(),
            Operator::AtLeast => (a >= b).into(),
        })
    }

    /// The right operand that leaves the left one as it is.
    pub fn neutral(self) -> Option<u32> {
        use Operator::*;
        match self {
            Plus | WrappingPlus | Minus | WrappingMinus | ShiftUp | ShiftDown | Xor | Or
            | Either => Some(0),
            Times | WrappingTimes | Both => Some(1),
            And => Some(u32::MAX),
            Equal | Unequal | Less | AtMost | Greater | AtLeast => None,
        }
    }

    /// Whether the [`neutral`](Operator::neutral) operand may stand on the left too.
    pub fn commutes(self) -> bool {
        use Operator::*;
        !matches!(self, Minus | WrappingMinus | ShiftUp | ShiftDown)
    }
}
