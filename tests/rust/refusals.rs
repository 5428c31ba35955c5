use kharbga::{ErrorCode, Rules, Side};

use crate::support::game;

const START: &str = "7/7/7/7/7/7/7";
const BATTLE: &str = "5S1/3Sss1/7/3Ss1S/7/7/s6 a move";
const FORTRESS: &str = "3s1s1/4sss/7/7/7/4S2/3SSS1 d move";

#[test]
fn each_broken_rule_has_its_code_and_changes_nothing() {
    let cases = [
        (START, "", "d4", "centre-reserved", "d4"),
        (START, "c4", "c4", "house-occupied", "c4"),
        (START, "c4", "c4-c5", "placement-unfinished", ""),
        (BATTLE, "", "a7", "placement-over", ""),
        (BATTLE, "", "b2-b3", "no-dog", "b2"),
        (BATTLE, "", "a1-a2", "enemy-dog", "a1"),
        (BATTLE, "", "d4-c5", "not-adjacent", "c5"),
        (BATTLE, "", "d4-e4", "house-occupied", "e4"),
        (BATTLE, "g4xf4", "d4-d3", "chain-unfinished", "f4"),
        (BATTLE, "g4xf4", "f4-f3", "chain-unfinished", "f4"),
        (BATTLE, "", "*d4", "defender-only", "d4"),
        (BATTLE, "", "*d4,g4", "no-payment-due", ""),
        (FORTRESS, "", "*e6", "not-sheltered", "e6"),
        (FORTRESS, "*f7", "e2-e3", "payment-due", ""),
        (FORTRESS, "*f7", "*d1,e1", "not-spare", "e1"),
        (FORTRESS, "*f7", "*d1,d1", "same-dog-twice", "d1"),
        ("3s1s1/4sss/7/2S4/S1s4/7/7 d move", "", "*f7", "no-spare-dogs", ""),
        ("3s1s1/4sss/7/2s4/sS4S/3S3/3s2S d move", "c4xc3", "*f7", "chain-unfinished", "c3"),
        ("6S/7/7/7/7/S6/s1S4 a move", "", "c1-b1", "quiet-shuts-in", "b1"),
        (
            "ssssSSS/SSSSSSS/SSsSSss/sSs1Sss/SSsSsss/ssSssSs/ssSsSSs",
            "d5xd4",
            "d4xc4",
            "opening-shuts-in",
            "c4",
        ),
        ("7/7/7/3Ss1S/7/7/7 a move", "g4xf4", "d4-d5", "game-over", ""),
    ];
    for (start, steps, step, code, house) in cases {
        let mut game = game(start, steps);
        let before = game.clone();
        let error = game.play(step.parse().unwrap()).unwrap_err();
        assert_eq!((error.code.name(), error.house), (code, house.parse().ok()), "{start} {steps} {step}");
        assert_eq!(game, before);
    }
}

#[test]
fn a_resignation_ends_play_until_it_is_undone() {
    let mut game = game(START, "c4");
    game.resign(Side::Attacker).unwrap();
    assert_eq!(game.outcome().unwrap().winner, Some(Side::Defender));
    assert!(game.legal_steps().is_empty());
    assert_eq!(game.play("e4".parse().unwrap()).unwrap_err().code, ErrorCode::GameOver);
    assert_eq!(game.agree_draw().unwrap_err().code, ErrorCode::GameOver);
    assert!(game.undo());
    assert_eq!((game.outcome(), game.history().len()), (None, 1));
}

#[test]
fn the_stall_limit_is_bounded() {
    let accepted =
        [0, 1, 29, 30, 1000, 1001, 65_596].map(|limit| Rules::default().with_stall_limit(limit).is_ok());
    assert_eq!(accepted, [true, false, false, true, true, false, false]);
}
