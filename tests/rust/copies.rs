use kharbga::{ErrorCode, Game, MAX_BYTES, Rules, Side};

use crate::support::{game, random_game};

#[test]
fn an_earlier_copy_is_the_game_as_it_was_and_shares_its_history() {
    for whole in (0..10).map(random_game) {
        let mut replayed = Game::new(*whole.start_position());
        for (count, played) in whole.history().iter().enumerate() {
            let earlier = whole.at(count).unwrap();
            assert_eq!((&earlier, earlier.record()), (&replayed, replayed.record()));
            assert_eq!(earlier.history().as_ptr(), whole.history().as_ptr());
            replayed.play(played.step).unwrap();
        }
        assert_eq!(whole.at(whole.history().len()), Some(replayed));
        assert_eq!(whole.at(whole.history().len() + 1), None);
    }
}

#[test]
fn writing_to_a_copy_leaves_the_original_alone() {
    let original = Game::from_record("[A \"1\"] c4,e4 d3 {gone} d5").unwrap();
    let record = original.record();
    let mut copy = original.at(2).unwrap();
    copy.set_tag("A", Some("2")).unwrap();
    copy.play("a1".parse().unwrap()).unwrap();
    assert_eq!(Ok(copy), Game::from_record("[A \"2\"] c4,e4 a1"));
    assert_eq!(original.record(), record);
}

#[test]
fn an_earlier_copy_has_exactly_the_room_of_a_game_that_got_no_further() {
    let whole = Game::from_record("{first} c4 {one} e4 d3,d5! {two} (a1,a2 {three}) b5 0-1").unwrap();
    let room = |mut game: Game| {
        let most = MAX_BYTES - game.record().len();
        (0..most).rev().find(|&length| game.set_tag("A", Some(&"x".repeat(length))).is_ok())
    };
    let mut undone = whole.clone();
    for count in (0..=whole.history().len()).rev() {
        undone.undo();
        let expected = room(Game::from_record(&undone.record()).unwrap());
        assert_eq!([room(whole.at(count).unwrap()), room(undone.clone())], [expected; 2], "{count}");
    }
}

#[test]
fn other_rules_keep_everything_or_are_refused() {
    let short = Rules::default().with_stall_limit(30).unwrap();
    let text = "[A \"1\"] {first} c4 {one} {two} e4 0-1";
    let expected = Game::from_record(&format!("[StallLimit \"30\"]{text}"));
    assert_eq!(Game::from_record(text).unwrap().with_rules(short), expected);

    let mut long = game("6s/7/7/7/7/7/S1S4 a move 29", "a1-a2 g7-g6");
    assert_eq!(long.with_rules(short).unwrap_err().code, ErrorCode::GameOver);
    long.count_dogs().unwrap();
    let endless = long.with_rules(Rules::default().with_stall_limit(0).unwrap()).unwrap();
    assert_eq!(endless.outcome().unwrap().winner, Some(Side::Attacker));
    let drawing = Rules::default().with_stall_result("draw").unwrap();
    assert_eq!(long.with_rules(drawing).unwrap_err().code, ErrorCode::CountRefused);
}
