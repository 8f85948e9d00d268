//! `--map`, scenarios and threads.

use fastrand::Rng;

use crate::naive::Naive;
use crate::pictures::svg;
use crate::run::{knight, knight_with};

const MAP: &str = "--map input.txt";
const FIELD: &str = "0 3 # 5\n5 # 1 2\n2 1 4 -";

pub fn rows(naive: &Naive, cells: [char; 2]) -> String {
    let row = |y| {
        String::from_iter(
            (0..naive.width).map(|x| cells[usize::from(!naive.is_free((x, y).into()))]),
        )
    };
    (0..naive.height).map(|y| row(y) + "\n").collect()
}

#[test]
fn one_map_however_it_is_saved() {
    let forms = [
        "S.#.\n.#..\n..E.\n",
        "\u{feff}\r\n  k.*. \r\n\r\n.*..\r\n..h.",
        "S . # .\r. #  . .\r.\u{a0}. G . \r",
        "S,0,1,0\n0, 1, 0, 0\n0,0,E,0\n",
        "\"S\";\".\";\"#\";\".\"\n.;#;.;.\n.;.;E;.\n",
        "S\t.\t#\t. \n.\t#\t.\t.\n\n.\t.\tE\t.\n",
        "S . # . \n. # .  .\n. . E . \n",
    ];
    for form in forms {
        knight_with(&format!("field {MAP}"), form).prints(FIELD);
        knight_with("distance --map -", form).prints("4");
    }
    let moving_ai = "TYPE octile\r\nwidth  4\r\n\r\nHeight 3\r\nmap \r\nS.@g\r\n.t.. \r\n....";
    knight_with(&format!("field 0,0 {MAP}"), moving_ai).prints(FIELD);
}

#[test]
fn a_map_combines_with_the_other_options() {
    let map = "S.#.\n.#..\n..E.\n";
    knight_with(&format!("{MAP} --origin 1 --block 1,3"), map).prints("1,1 2,3 4,2 2,1 3,3");
    knight_with(&format!("distance {MAP} --piece 0,1"), map).prints("4");
    knight_with(&format!("distance 0,0 {MAP}"), map).refuses(&["FROM TO"]);
    knight_with(&format!("distance a1 b3 {MAP}"), map).refuses(&["a1", "ambiguous"]);
    knight_with(&format!("distance {MAP} --board 4x3"), map).refuses(&["--board"]);
    knight_with("batch --map -", map).refuses(&["standard input"]);
}

#[test]
fn an_ambiguous_map_names_the_cause() {
    let header = "type octile\nheight 2\nwidth 3\nmap\n";
    let faults: [(&str, &[&str]); 20] = [
        ("\n \n", &["empty"]),
        ("S..\n...\n", &["no target"]),
        ("S..\n.E\n", &["line 2", "2 cells"]),
        ("S..\n.Eé\n", &["line 2", "'é'"]),
        ("S.K\n..E\n", &["line 1", "second start"]),
        ("S.E\n..h\n", &["line 2", "second target"]),
        ("S,.,.\n.,,E\n", &["line 2", "empty"]),
        ("S;.;\n.;E\n", &["line 1", "empty"]),
        ("S\t.\t.\n\t.\tE\n", &["line 2", "empty"]),
        ("S\t.\n.\tE\t\n", &["line 2", "empty"]),
        ("S\t.\n\t\n.\tE\n", &["line 2", "empty"]),
        ("S   . .\n. .   E\n", &["line 2", "blank"]),
        ("\u{feff}S. \n .E\n", &["line 2", "blank"]),
        ("S# #\n# #E\n", &["line 1", "blank"]),
        ("S#. \n .#E\n", &["line 2", "blank"]),
        ("type octile\nheight 2\nmap\n", &["line 3", "width"]),
        (&format!("{header}...\n"), &["1 rows", "height"]),
        (&format!("{header}...\n...\n...\n"), &["line 7", "height"]),
        (&format!("{header}...\n..\n"), &["line 6", "width"]),
        (&format!("{header}...\n.#.\n"), &["line 6", "'#'"]),
    ];
    for (map, words) in faults {
        knight_with(&format!("distance {MAP}"), map).refuses(words);
    }
    knight_with(&format!("distance {MAP}"), "type octile\nheight 16385\nwidth 16384\nmap\n")
        .meets_limit("squares");
}

#[test]
fn batches_and_scenarios_keep_their_order_on_any_number_of_threads() {
    let mut rng = Rng::with_seed(1);
    let naive = Naive::new(99, 70).scattered(&mut rng, 45);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two words.map");
    std::fs::write(
        &path,
        format!("type octile\nheight 70\nwidth 99\nmap\n{}", rows(&naive, ['.', '@'])),
    )
    .unwrap();

    let (mut lines, mut scenario, mut answers) =
        (String::new(), String::from("version 1\n"), Vec::new());
    for from in naive.points().filter(|&point| naive.is_free(point)).step_by(1500) {
        for (to, moves) in naive.points().zip(naive.field(from)) {
            lines += &format!("{from} {to}\n");
            scenario += &format!(
                "0\ttwo words.map\t99\t70\t{}\t{}\t{}\t{}\t1.41\n",
                from.x, from.y, to.x, to.y
            );
            answers.push(moves.map_or("unreachable".into(), |moves| moves.to_string()));
        }
    }
    let (batch, answers) = (format!("batch --map '{}'", path.display()), answers.join("\n"));
    for threads in [1, 2, 7] {
        knight_with(&format!("{batch} --threads {threads}"), &lines).ends(0, &answers);
        knight_with(&format!("{batch} --threads {threads} --origin 1"), &scenario)
            .ends(0, &answers);
        let with_fault = format!("{lines}{} 0,0\n{lines}", naive.blocked()[0]);
        let line = format!("line {}", lines.lines().count() + 1);
        let run =
            knight_with(&format!("{batch} --threads {threads}"), with_fault).ends(2, &answers);
        assert!(run.err.contains(&format!("{line}: the start")), "{}", run.err);
    }
    knight_with(&batch, "version 1\n0 other.map 70 99 1 1 2 2 1.4").refuses(&["line 2", "70x99"]);
    knight_with(&batch, "version 1\n0 this.map 99 70 1 1 2 2").refuses(&["line 2", "length"]);
    knight_with(&batch, "version 1\n0 this.map 99 70 1 1 2 70 1").refuses(&["line 2", "2,70"]);
    let spreadsheet = scenario.replace('\t', ";").replace("1.41", "1,41");
    knight_with(&batch, spreadsheet).ends(0, &answers);
    knight("batch --threads 0").refuses(&["--threads"]);
}

#[test]
fn the_picture_of_a_large_map_stays_small() {
    let mut naive = Naive::new(1024, 1024).scattered(&mut Rng::with_seed(2), 30);
    [(9, 9), (1000, 900)].into_iter().for_each(|end| naive.set_blocked(end.into(), false));
    for query in ["9,9 1000,900", "field 9,9"] {
        assert!(svg(&format!("{query} {MAP}"), &rows(&naive, ['.', '#'])).len() < 250_000);
    }
}
