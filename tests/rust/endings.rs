use kharbga::{Enclosure, Ending, ErrorCode, Game, Outcome, Rules, Side};

use crate::support::{game, houses};

const COUNTED: &str = include_str!("../data/released/format-2-counted.kharbga");

#[test]
fn a_count_goes_to_the_side_with_more_dogs_and_can_be_taken_back() {
    let boards = [
        ("6s/7/7/7/7/7/S1S4", Some(Side::Attacker)),
        ("4s1s/7/7/7/7/7/S6", Some(Side::Defender)),
        ("6s/7/7/7/7/7/S6", None),
    ];
    for (board, winner) in boards {
        let before = game(&format!("{board} a move 11"), "a1-a2");
        let mut counted = before.clone();
        counted.count_dogs().unwrap();
        assert_eq!(counted.outcome(), Some(Outcome { winner, reason: Ending::Counted }));
        assert_eq!(Game::from_record(&counted.record()).as_ref(), Ok(&counted));
        assert!(counted.undo());
        assert_eq!(counted, before);
        assert!(counted.record().starts_with("[Format \"Kharbga 1\"]"));
    }
}

#[test]
fn a_count_is_refused_early_in_a_blockade_under_the_draw_rule_and_after_the_end() {
    let allowed = game("6s/7/7/7/7/7/S1S4 a move 12", "");
    assert!(allowed.can_count());
    let mut resigned = allowed.clone();
    resigned.resign(Side::Attacker).unwrap();
    let games = [
        Game::default(),
        game("6s/7/7/7/7/7/S1S4 a move 11", ""),
        game("6s/7/7/7/7/7/S1S4 a move 60", ""),
        game("7/7/5S1/7/7/S6/sS5 a move 15", ""),
        game("5S1/3Sss1/7/3Ss1S/7/7/s6 a move 20", "g4xf4"),
        allowed.with_rules(Rules::default().with_stall_result("draw").unwrap()).unwrap(),
        resigned,
    ];
    for mut game in games {
        let before = game.clone();
        assert!(!game.can_count());
        assert_eq!(game.count_dogs().unwrap_err().code, ErrorCode::CountRefused);
        assert_eq!(game, before);
    }
}

#[test]
fn the_released_counted_record_opens_and_its_claims_are_checked() {
    let game = Game::from_record(COUNTED).unwrap();
    assert_eq!(game.outcome(), Some(Outcome { winner: Some(Side::Attacker), reason: Ending::Counted }));
    assert_eq!(game.link_record(), COUNTED);
    assert_eq!(game.record(), format!("{} 1-0\n", COUNTED.replace("Kharbga 2", "Kharbga 3").trim_end()));
    let refusal =
        |from, to| Game::from_record(&COUNTED.replace(from, to)).map_err(|error| (error.code, error.line));
    assert_eq!(refusal("1-0", "0-1"), Err((ErrorCode::ResultMismatch, Some(4))));
    assert_eq!(refusal("6. a2-a1 g6-g7", ""), Err((ErrorCode::CountRefused, Some(5))));
}

#[test]
fn an_enclosure_names_the_cause() {
    let cases = [
        ("7/7/7/7/7/s6/Ss4s a move", "a1", "a2 b1", ""),
        ("7/7/5S1/7/7/S6/sS5 a move 3", "a1", "a2 b1", ""),
        ("7/7/5S1/7/7/S6/sS5 a move 20", "a1", "a2 b1", ""),
        ("SSSSSSS/SSSSSSS/SSSsSSS/SSs1sSS/sssssss/sssssss/sssssss", "", "c4 d3 d5 e4", ""),
        ("SSSSSSS/SSSSSSS/SSSSSSS/sss1sss/sssssss/sssssss/SSSssss", "d5", "", "d4"),
    ];
    for (start, dogs, walls, forbidden) in cases {
        let expected = Enclosure { dogs: houses(dogs), walls: houses(walls), forbidden: houses(forbidden) };
        assert_eq!(game(start, "").enclosure(), Some(expected), "{start}");
    }
    let mut resigned = game("7/7/5S1/7/7/S6/sS5 a move 3", "");
    resigned.resign(Side::Defender).unwrap();
    for game in
        [resigned, Game::default(), game("7/7/7/3S3/7/7/7 d move", ""), game("6s/7/7/7/7/7/S6 a move 60", "")]
    {
        assert_eq!(game.enclosure(), None);
    }
}
