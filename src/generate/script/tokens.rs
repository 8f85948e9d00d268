//! Cuts a script into words, numbers, symbols and comments.

/// A cursor over a script.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a>(pub &'a str);

impl<'a> Tokens<'a> {
    /// The next token, which stays unread. Empty at the end.
    pub fn peek(self) -> &'a str {
        let rest = self.0.trim_start();
        let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let is_operator = |c: char| "+-*%<>=!&|^".contains(c);
        let run = |belongs: &dyn Fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let len = match rest.chars().next() {
            None => 0,
            Some('/') => run(&|c| c != '\n'),
            Some(first) if is_word(first) => run(&is_word),
            Some(first) if is_operator(first) => run(&is_operator),
            Some(first) => first.len_utf8(),
        };
        &rest[..len]
    }

    pub fn take(&mut self) -> &'a str {
        let token = self.peek();
        self.0 = &self.0.trim_start()[token.len()..];
        token
    }

    /// Takes the next token if it is `expected`.
    pub fn eat(&mut self, expected: &str) -> bool {
        let is_next = self.peek() == expected;
        if is_next {
            self.take();
        }
        is_next
    }

    pub fn expect(&mut self, expected: &str) -> Option<()> {
        self.eat(expected).then_some(())
    }

    /// Takes the text of a comment, if one is next.
    pub fn comment(&mut self) -> Option<&'a str> {
        self.peek().starts_with('/').then(|| self.take().trim_start_matches('/').trim())
    }

    /// Skips to the end of the next block in braces.
    pub fn skip_block(&mut self) -> Option<()> {
        let mut depth = 0;
        loop {
            match self.take() {
                "" => return None,
                "{" => depth += 1,
                "}" if depth == 1 => return Some(()),
                "}" => depth -= 1,
                _ => {}
            }
        }
    }
}
