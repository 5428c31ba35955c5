use kharbga::{Detail, ErrorCode, Game, MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_STEPS, Mark, Note, read_shapes};

const ANNOTATED: &str = "1. c4,e4! {Two houses beside the centre. [%csl Gd3,Gd5]} d3,d5 (d3,b4?! {[%cal Rb4c4]} 2. d5,c3) 2. b5,f3";
const WON: &str = "[Position \"7/7/7/3Ss1S/7/7/7 a move\"]";

fn read(text: &str) -> Game {
    Game::from_record(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn body(game: &Game) -> String {
    game.record().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn nested(depth: usize) -> String {
    format!("c4,e4{}{}", " (c4,e4".repeat(depth), ")".repeat(depth))
}

#[test]
fn an_annotated_record_is_written_back_as_it_was() {
    let game = read(ANNOTATED);
    assert_eq!(body(&game), ANNOTATED);
    assert_eq!((game.history().len(), game.history()[0].mark), (6, Some(Mark::Good)));
    let line = game.side_line(3, 0).unwrap().unwrap();
    assert_eq!(line.start_position(), &game.history()[2].before);
    assert_eq!((line.history()[0].mark, line.history()[2].number), (Some(Mark::Dubious), 2));
    assert_eq!(game.side_line(3, 1), Ok(None));

    let busy = "1. c4 {a} e4?? {b} ({or} 1. a1,a2 (1. b1,b2!?) g7,g6) (1. g1,g2) d3,d5";
    assert_eq!(body(&read(busy)), busy);
}

#[test]
fn the_format_is_the_first_that_can_hold_the_game() {
    let formats =
        ["c4,e4 {[%cal Rb4c4]} ; words", "c4,e4!", "c4,e4 (a1,a2)"].map(|text| read(text).record_format());
    assert_eq!(formats, [1, 2, 2]);
    let mut game = read("c4,e4 d3,d5!");
    game.undo();
    game.undo();
    assert_eq!(game.record(), read("c4,e4").record());
}

#[test]
fn records_read_as_people_type_them() {
    for (typed, clean) in [
        ("1.c4,e4 1...d3,d5", "1. c4,e4 d3,d5"),
        ("1. c4,e4 1… d3,d5 2. ... ", "1. c4,e4 d3,d5"),
        ("c\u{200b}4,\u{2060}e\u{ad}4 d3,\u{200d}d5", "1. c4,e4 d3,d5"),
        (
            "c4,e4 $1 d3,d5$2 a1,a2 $3 b1,b2 $4 c1,c2 $5 g1,g2 $6",
            "1. c4,e4! d3,d5? 2. a1,a2!! b1,b2?? 3. c1,c2!? g1,g2?!",
        ),
        ("c4,e4؟ d3,d5 !؟", "1. c4,e4? d3,d5!?"),
        ("c4,e4;  so (far} \r\nd3,d5(a1,a2)", "1. c4,e4 {so (far\\}} d3,d5 (a1,a2)"),
        (&format!("{WON} g4—g3 (g4xf4 1-0)"), "1. g4-g3 (1. g4xf4)"),
    ] {
        assert_eq!(body(&read(typed)), clean, "{typed}");
    }
    for typed in ["c4,e4 ½-½", "[Result \"½–½\"] c4,e4"] {
        assert_eq!(read(typed), read("c4,e4 1/2-1/2"));
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let whole = read(&format!("{WON} g4-g3 e4-e5 g3-g4 e5-e4 g4xf4")).record();
    let cut = |bytes: usize| whole[..whole.len() - bytes].to_owned();
    let (title, short) = (Some(Detail::Title), Some(Detail::CutShort));
    let cases = [
        (cut(7), "result-mismatch", 4, "captured", short),
        (cut(3), "invalid-step", 6, "g4x", short),
        (whole[..12].to_owned(), "invalid-tag", 1, "[Format \"Kha", short),
        ("Tunis, 1987 final\n[Event \"x\"]\nc4".into(), "invalid-step", 1, "Tunis, 1987 final", title),
        ("\n1. My game\n\n[Event \"x\"]".into(), "invalid-step", 2, "1. My game", title),
        ("c4,e4 d3, h9".into(), "invalid-step", 1, "d3, h9", None),
        ("c4,e4\n(c4,d4)".into(), "centre-reserved", 2, "c4,d4", None),
        ("c4,e4\n(a1,a2\nd3,d5".into(), "unclosed-side-line", 2, "(", None),
        ("c4,e4 )".into(), "invalid-side-line", 1, ")", None),
        ("c4,e4 ({only words})".into(), "invalid-side-line", 1, ")", None),
        ("(c4,e4)".into(), "invalid-side-line", 1, "(", None),
        ("c4,e4 (a1,a2 1-0)".into(), "result-mismatch", 1, "1-0", None),
        ("! c4".into(), "invalid-mark", 1, "!", None),
        ("c4,e4!!!".into(), "invalid-mark", 1, "!!!", None),
        ("c4,e4 $14".into(), "invalid-mark", 1, "$14", None),
        (nested(MAX_DEPTH + 1), "nested-too-deep", 1, "(", None),
        (nested(100_000), "nested-too-deep", 1, "(", None),
    ];
    for (text, code, line, fault, detail) in cases {
        let error = Game::from_record(&text).unwrap_err();
        let found = (error.code.name(), error.line, error.text.as_deref(), error.detail);
        assert_eq!(found, (code, Some(line), Some(fault), detail), "{text:.60}");
    }
    assert!(Game::from_record(&cut(7)).unwrap_err().to_string().contains("cut short"));
}

#[test]
fn a_file_holds_several_games() {
    let games =
        ["", ANNOTATED, "[Event \"x\"] {no steps}", "c4 1-0", "[Rule-Set \"seega 5x5\"] a1,a2"].map(read);
    for gap in ["", "\n", "\r\n\u{feff}"] {
        let file = games.each_ref().map(Game::record).join(gap);
        assert_eq!(Game::from_records(&file).as_deref(), Ok(&games[..]));
    }
    let lengths =
        |text| Game::from_records(text).map(|games| games.iter().map(|game| game.history().len()).collect());
    assert_eq!(lengths("c4,e4 1-0 1. a1 * [A \"1\"]\n\n[A \"2\"] b2,b3"), Ok(vec![2, 1, 0, 2]));
    assert_eq!(lengths(" \n"), Ok(vec![]));
    assert_eq!(lengths("[A \"1\"]\n[A \"2\"]").unwrap_err().code, ErrorCode::DuplicateTag);
    assert_eq!(lengths("c4 *\n[A \"1\"]\nc4,c4").unwrap_err().line, Some(3));
    assert_eq!(Game::from_records(&"* ".repeat(MAX_GAMES + 1)).unwrap_err().code, ErrorCode::TooManyGames);
}

#[test]
fn comments_marks_and_side_lines_can_be_set_and_taken_away() {
    let (plain, other) =
        (read("c4,e4 d3,d5"), read("[Position \"7/7/7/2S1S2/7/7/7 d place\"] {or} a1,a2! g7,g6"));
    let mut game = plain.clone();
    game.set_comment(1, Some("one\r\ntwo }")).unwrap();
    game.set_mark(3, Some(Mark::Blunder)).unwrap();
    game.set_side_line(3, 9, Some(&other)).unwrap();
    assert_eq!(body(&game), "1. c4 {one two \\}} e4 d3,d5?? ({or} a1,a2! 2. g7,g6)");
    assert_eq!(read(&game.record()), game);
    assert_eq!(game.with_rules(game.position().rules()).as_ref(), Ok(&game));

    let before = game.clone();
    assert_eq!(game.set_side_line(0, 0, Some(&other)).unwrap_err().code, ErrorCode::InvalidSideLine);
    assert_eq!(game.set_side_line(0, 0, Some(&read(""))).unwrap_err().code, ErrorCode::InvalidSideLine);
    assert_eq!(
        game.set_side_line(0, 0, Some(&read(&nested(MAX_DEPTH)))).unwrap_err().code,
        ErrorCode::NestedTooDeep
    );
    assert_eq!(game.set_comment(5, Some("x")).unwrap_err().code, ErrorCode::InvalidArgument);
    assert_eq!(game.set_comment(1, Some(&"x".repeat(MAX_BYTES))).unwrap_err().code, ErrorCode::TextTooLong);
    assert_eq!(game, before);

    game.set_comment(1, None).unwrap();
    game.set_mark(2, None).unwrap();
    game.set_side_line(2, 0, None).unwrap();
    assert_eq!(game, plain);
}

#[test]
fn side_lines_count_towards_a_games_limits() {
    let lines = |count| format!("c4 {}", "(a1)".repeat(count));
    let mut full = read(&lines(MAX_STEPS - 1));
    assert_eq!(full.play("e4".parse().unwrap()).unwrap_err().code, ErrorCode::TooManySteps);
    assert_eq!(Game::from_record(&lines(MAX_STEPS)).unwrap_err().code, ErrorCode::TooManySteps);
    full.undo();
    full.set_comment(0, Some(&"x".repeat(MAX_BYTES - 100))).unwrap();

    let mut game = read(ANNOTATED);
    let fits =
        (0..MAX_BYTES).rev().step_by(7).find(|&bytes| game.set_comment(4, Some(&"x".repeat(bytes))).is_ok());
    game.agree_draw().unwrap();
    assert!(fits > Some(MAX_BYTES - 300) && game.record().len() <= MAX_BYTES);
}

#[test]
fn a_comment_is_taken_apart_into_words_and_shapes() {
    let shapes = |text| read_shapes(text).unwrap();
    assert_eq!(shapes("d4, bb4 rG1g2 b4c4 Yc4c4"), shapes("Gd4 Bb4 Rg1g2 Gb4c4 Yc4"));
    for bad in ["Zd4", "Gh8", "G", "Gd4d", "Gd4d5d6", "é4"] {
        assert_eq!(read_shapes(bad).unwrap_err().code, ErrorCode::InvalidShape, "{bad}");
    }
    let note = Note::read("[%cal Rc4d4] Look [%csl Gd3, Yd5] here [%csl nonsense] [%clk 1:00] [%cal");
    assert_eq!(note.text, "Look here [%csl nonsense] [%clk 1:00] [%cal");
    assert_eq!(note.shapes, shapes("Rc4d4 Gd3 Yd5"));
    let comment = Note { text: "Look".into(), ..note }.comment();
    assert_eq!(comment.as_deref(), Some("Look [%csl Gd3,Yd5] [%cal Rc4d4]"));
    assert_eq!(Note::default().comment(), None);
}
