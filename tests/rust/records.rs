use kharbga::{Ending, ErrorCode, Game, MAX_BYTES, MAX_STEPS, Outcome, Position, Rules, Side};

use crate::support::game;

const CLEAN: &str = "[Format \"Kharbga 3\"]\n[Attacker \"سالم\"]\n[Result \"1-0\"]\n[Ending \"resigned\"]\n\n\
                     1. c4,e4 d3,d5 2. b5,f3 {a\ncomment} c6,e2 1-0\n";
const CHAIN: &str = "5S1/3Sss1/7/3Ss1S/7/7/s6 a move 0";

fn steps_text(game: &Game) -> String {
    game.record().split_once("\n\n").unwrap().1.trim().to_owned()
}

#[test]
fn the_canonical_text_is_written_back_unchanged() {
    let game = Game::from_record(CLEAN).unwrap();
    assert_eq!(game.record(), CLEAN);
    assert_eq!(game.outcome(), Some(Outcome { winner: Some(Side::Attacker), reason: Ending::Resigned }));
    assert_eq!(game.history()[5].comments, ["a\ncomment"]);
}

#[test]
fn turns_are_joined_and_numbered() {
    assert_eq!(steps_text(&game(CHAIN, "g4-f4 f4-f5 f5-f6 a1xa2 d4-d3")), "1. g4xf4xf5xf6 a1-a2 2. d4-d3");
    assert_eq!(steps_text(&game(CHAIN, "g4xf4 f4xf5")), "1. g4xf4xf5");
    let fortress = "3s1s1/4sss/7/7/7/4S2/3SSS1 d move";
    assert_eq!(steps_text(&game(fortress, "*f7 *f1,d1 e2-e3 d7-e7")), "1. *f7 2. *d1,f1 e2-e3 d7-e7");
    let blockade = "7/7/7/3Ss1S/7/S6/sS5 a move";
    assert_eq!(steps_text(&game(blockade, "g4xf4 f4-f5 b1-c1 a1-b1")), "1. g4xf4 f4-f5 b1-c1 a1-b1");
}

#[test]
fn untidy_text_reads_as_the_clean_text() {
    let untidy = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace("]\n", "]\n\n\t  "),
        CLEAN.replace(',', "، "),
        CLEAN.replace(',', " "),
        CLEAN.replace("1. ", "").replace("2. ", "77."),
        CLEAN.replace("c4,e4", "C٤,E۴").replace("1.", "١."),
        CLEAN.replace(" \"", " “").replace("\"]", "”]"),
        CLEAN.replace("d3,d5 ", "\u{200f}\u{202a}d\u{200e}3,d5\u{202c}\u{a0}"),
        CLEAN.replace("[Result \"1-0\"]\n[Ending \"resigned\"]", "").replace("1-0", "1–0"),
        CLEAN.replace("[Format \"Kharbga 3\"]", "") + " \n\n",
        CLEAN.replace("Kharbga 3", "Kharbga 1").replace(" 1-0\n", "\n"),
    ];
    for text in untidy {
        assert_eq!(Game::from_record(&text).map(|game| game.record()).as_deref(), Ok(CLEAN), "{text:?}");
    }
    for steps in ["G4-F4-F5-F6", "g4×f4–f5Xf6", "g4xf4 f4xf5xf6", "g4xf4, f4xf5, f5xf6"] {
        let read = Game::from_record(&format!("[Position \"{CHAIN}\"] {steps}")).unwrap();
        assert_eq!(steps_text(&read), "1. g4xf4xf5xf6");
    }
}

#[test]
fn tags_and_comments_keep_their_text() {
    let text =
        "{before}\n[Note \"a \\\"b\\\" “c”] \\\\ }\"]\nc4 {x \\} \\\\ “٤”\u{200f}\u{a0}} { } e4 * {after}";
    let game = Game::from_record(text).unwrap();
    assert_eq!(game.tags(), [("Note".to_owned(), "a \"b\" “c”] \\ }".to_owned())]);
    assert_eq!(game.preface(), ["before"]);
    assert_eq!(game.history()[0].comments, ["x } \\ “٤”\u{200f}\u{a0}", " "]);
    assert_eq!(game.history()[1].comments, ["after"]);
    assert_eq!(Game::from_record(&game.record()), Ok(game));
}

#[test]
fn a_fault_is_refused_with_its_line_and_text() {
    let won = "[Position \"7/7/7/3Ss1S/7/7/7 a move\"]";
    let cases = [
        ("c4 d3,d5", "turn-overrun", 1, "d3,d5"),
        ("c4,e4\r\n\r\nd3,c4", "house-occupied", 3, "d3,c4"),
        ("c4,e4\nh9", "invalid-step", 2, "h9"),
        ("c4,", "invalid-step", 1, "c4,"),
        ("c4#", "invalid-step", 1, "c4#"),
        ("{one\ntwo} c4 }", "invalid-step", 2, "}"),
        ("c4\n{open", "unclosed-comment", 2, "{open"),
        ("[Attacker Ali]\nc4", "invalid-tag", 1, "[Attacker Ali]"),
        ("[A \"1\"]\n[A \"2\"]", "duplicate-tag", 2, "A"),
        ("c4\n[A \"1\"]", "misplaced-tag", 2, "A"),
        ("[Format \"Kharbga 4\"]\n[<new>", "unsupported-format", 1, "Kharbga 4"),
        ("[StallLimit \"5\"]", "invalid-option", 1, "stallLimit"),
        ("\n[position \"7/7\"]", "invalid-board", 2, "7/7"),
        ("[Result \"2-0\"]", "invalid-result", 1, "2-0"),
        ("[Result \"1-0\"]\nc4 0-1", "result-mismatch", 2, "0-1"),
        ("[Result \"1-0\"]\n[Ending \"captured\"]", "result-mismatch", 2, "captured"),
        ("[Ending \"resigned\"]", "result-mismatch", 1, "resigned"),
        (&format!("{won} g4xf4 0-1"), "result-mismatch", 1, "0-1"),
        (&format!("{won} g4xf4 *"), "result-mismatch", 1, "*"),
        (&format!("{won} g4xf4 d4-d5"), "game-over", 1, "d4-d5"),
        ("c4 1-0 e4", "text-after-result", 1, "e4"),
    ];
    for (text, code, line, fault) in cases {
        let error = Game::from_record(text).unwrap_err();
        assert_eq!(
            (error.code.name(), error.line, error.text.as_deref()),
            (code, Some(line), Some(fault)),
            "{text}"
        );
    }
}

#[test]
fn tags_that_a_record_could_not_hold_are_refused() {
    let mut game = Game::default();
    assert_eq!(game.set_tag("result", Some("1-0")).unwrap_err().code, ErrorCode::ReservedTag);
    for (name, value) in [("", "x"), ("a b", "x"), ("__proto__", "x"), ("Note", "two\nlines")] {
        assert_eq!(game.set_tag(name, Some(value)).unwrap_err().code, ErrorCode::InvalidTag);
    }
    for value in [Some("first"), Some("the second"), None] {
        game.set_tag("Note", value).unwrap();
        assert_eq!(game.tags().first().map(|(_, value)| value.as_str()), value);
    }
    assert_eq!(game, Game::default());
}

/// Shuffles two dogs until a step is refused.
fn play_to_the_limit(padding: usize) -> (Game, ErrorCode) {
    let endless = Rules::default().with_stall_limit(0).unwrap();
    let mut game = Game::new(Position::parse("6s/7/7/7/7/7/S6 a move", endless).unwrap());
    game.set_tag("Padding", Some(&"x".repeat(padding))).unwrap();
    let mut steps = ["a1-a2", "g7-g6", "a2-a1", "g6-g7"].into_iter().cycle();
    let refusal = steps.find_map(|step| game.play(step.parse().unwrap()).err()).unwrap();
    (game, refusal.code)
}

#[test]
fn play_stops_where_the_record_could_not_be_read_back() {
    let (longest, code) = play_to_the_limit(0);
    assert_eq!((longest.history().len(), code), (MAX_STEPS, ErrorCode::TooManySteps));
    assert_eq!(Game::from_record(&(longest.record() + "a1-a2")).unwrap_err().code, ErrorCode::TooManySteps);
    assert_eq!(Game::from_record(&longest.record()), Ok(longest));

    let (mut fullest, code) = play_to_the_limit(MAX_BYTES - 5000);
    assert_eq!(code, ErrorCode::TextTooLong);
    fullest.agree_draw().unwrap();
    assert!((MAX_BYTES - 20..=MAX_BYTES).contains(&fullest.link_record().len()));
    assert_eq!(Game::from_record(&fullest.record()), Ok(fullest));
    assert_eq!(Game::from_record(&" ".repeat(MAX_BYTES + 1)).unwrap_err().code, ErrorCode::TextTooLong);
}
