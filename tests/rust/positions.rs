use kharbga::{Ending, Position, Rules};

use crate::support::position;

const FULL: &str = "ssssSSS/SSSSSSS/SSsSSss/sSs1Sss/SSsSsss/ssSssSs/ssSsSSs";

#[test]
fn short_and_untidy_forms_are_read() {
    assert_eq!(position("7/7/7/7/7/7/7"), Position::default());
    assert_eq!(position(FULL).to_string(), format!("{FULL} a open 0"));
    let untidy = "\u{feff}\u{200f} ٥S1/3Sss1/7/3S1S1/7/7/s6\u{a0}A  MOVE:F٤\r\n";
    assert_eq!(position(untidy).to_string(), "5S1/3Sss1/7/3S1S1/7/7/s6 a move:f4 0");
}

#[test]
fn a_position_that_is_over_loads_as_finished() {
    let cases = [
        ("7/7/7/3S3/7/7/7 d move", Ending::Captured),
        ("7/7/7/7/7/s6/Ss5 a move", Ending::Blocked),
        ("7/7/5S1/7/7/S6/sS5 a move 25", Ending::Unopened),
        ("6s/7/7/7/7/7/S6 a move 4294967295", Ending::Stalled),
    ];
    for (text, ending) in cases {
        assert_eq!(position(text).outcome().map(|outcome| outcome.reason), Some(ending));
    }
}

#[test]
fn contradictions_are_refused_with_their_reason() {
    let cases = [
        ("", "invalid-board"),
        ("7/7/7/7/7/7 a place", "invalid-board"),
        ("7/7/7/7/7/7/7/7 a place", "invalid-board"),
        ("7/7/7/7/7/7/6SS a move", "invalid-board"),
        ("7/7/7/7/7/7/44 a move", "invalid-board"),
        ("7/7/7/7/7/7/S6", "ambiguous-position"),
        ("7/7/7/7/7/7/S5s a", "ambiguous-position"),
        ("7/7/7/7/7/7/S5s b move", "invalid-position"),
        ("7/7/7/7/7/7/S5s a fly", "invalid-position"),
        ("7/7/7/7/7/7/S5s a move -1", "invalid-position"),
        ("7/7/7/7/7/7/S5s a move 4294967296", "invalid-position"),
        ("7/7/7/7/7/7/S5s a move 0 0", "invalid-position"),
        ("7/7/7/7/7/7/S6 a place:a1", "invalid-position"),
        ("SSSSSSS/SSSSSSS/SSSSSSS/SSSS3/7/7/s6 a move", "too-many-dogs"),
        ("7/7/7/3S3/7/7/7 a place", "centre-reserved"),
        ("7/7/7/7/7/7/SS5 a place", "wrong-side"),
        ("7/7/7/7/7/7/S5s a place", "wrong-dog-count"),
        (&format!("{FULL} a place"), "wrong-dog-count"),
        (&format!("{FULL} d open"), "wrong-side"),
        ("7/7/7/7/7/7/S5s a open", "wrong-dog-count"),
        ("7/7/7/7/7/7/7 a place 3", "wrong-quiet-count"),
        ("7/7/7/7/7/7/7 a move", "empty-battle"),
        ("7/7/7/7/7/7/S5s a move:a1", "impossible-chain"),
        ("7/7/7/3Ss2/7/7/s6 a move:g4", "impossible-chain"),
        ("7/7/7/7/7/7/S5s a pay", "no-spare-dogs"),
        ("7/7/7/7/7/S6/sS5 d move", "defender-shut-in"),
    ];
    for (text, code) in cases {
        assert_eq!(Position::parse(text, Rules::default()).unwrap_err().code.name(), code, "{text}");
    }
}

/// These load, because links and stored games may start from them.
#[test]
fn positions_that_no_game_reaches_still_load_and_play() {
    let unreachable = [
        "sssssss/sssssss/sssssss/sss4/7/7/SSS4 a pay 0",
        "6s/7/7/7/7/7/S1S1S2 a pay 0",
        "SSSSSSS/SSSSSSS/SSSSSSS/SSS1sss/sssssss/sssssss/sssssss d move 0",
        "sssssss/sssssss/sssssss/ss5/7/7/S1sS3 a move:a1 0",
    ];
    for text in unreachable {
        let start = position(text);
        assert_eq!(start.to_string(), text);
        assert!(start.perft(2, &mut { u64::MAX }).is_some_and(|count| count > 0), "{text}");
    }
}
