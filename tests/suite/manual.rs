//! The commands that the README and the manual show. Their Rust examples are doctests.

#[test]
fn the_console_examples_print_what_they_show() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}
