use kharbga::{Detail, Ending, ErrorCode, Game, MAX_BYTES, Result, Side};

use crate::support::{game, mixed_game};

const NOTED: &str = r#"[Attacker "سالم [2]"] [Note "a \"b\" \\"] [Position "3s1s1/4sss/7/7/7/4S2/3SSS1 d move"]
    {before} *f7!? {1-0 \} ;
    [%cal Rb4c4]} (d7-c7 {no} e2-e3 (e2-d2?) c7-b7) *d1,f1 e2-e3 d7-e7 (d7-c7) {last}"#;
const QUIET: &str = "6s/7/7/7/7/7/S1S4 a move 12";
const WHOLE: &str = "[Format \"Kharbga 1\"]\n[Result \"*\"]\n\n1. c4,e4 {a comment} d3,d5\n";

fn ended(mut game: Game, end: fn(&mut Game) -> Result<()>) -> Game {
    end(&mut game).unwrap();
    game
}

fn declared_games() -> Vec<Game> {
    let mut long = mixed_game(1);
    long.undo();
    let mut games = vec![ended(game("6s/7/7/7/7/7/S6 a move 12", "a1-a2"), Game::count_dogs)];
    for steps in ["", "a1-a2 g7-g6", "{first} a1-a2! (a1-b1 {or}) g7-g6 {last}"] {
        let quiet = Game::from_record(&format!("[Position \"{QUIET}\"] {steps}")).unwrap();
        games.push(ended(quiet, Game::count_dogs));
    }
    for game in [Game::default(), Game::from_record(NOTED).unwrap(), long] {
        games.push(ended(game.clone(), |game| game.resign(Side::Attacker)));
        games.push(ended(game.clone(), |game| game.resign(Side::Defender)));
        games.push(ended(game, Game::agree_draw));
    }
    games
}

/// All that lack more than the last line break, but the empty one.
fn prefixes(record: &str) -> impl Iterator<Item = &str> {
    (1..record.len() - 1).filter_map(|end| record.get(..end))
}

#[test]
fn a_declared_result_follows_the_steps() {
    let drawn = ended(Game::default(), Game::agree_draw);
    assert_eq!(
        drawn.record(),
        "[Format \"Kharbga 3\"]\n[Result \"1/2-1/2\"]\n[Ending \"agreed\"]\n\n1/2-1/2\n"
    );
    assert_eq!(drawn.link_record(), "[Format \"Kharbga 1\"]\n[Result \"1/2-1/2\"]\n[Ending \"agreed\"]\n");
    let games = declared_games();
    for game in &games {
        for text in [&game.record(), game.record().trim_end(), &game.link_record()] {
            assert_eq!(Game::from_record(text).as_ref(), Ok(game));
        }
    }
    assert_eq!(Game::from_records(&games.iter().map(Game::record).collect::<String>()), Ok(games));
}

#[test]
fn a_declared_game_is_refused_as_cut_short_wherever_it_is_cut() {
    let no_steps = Game::default().record();
    for record in declared_games().iter().map(Game::record) {
        for cut in prefixes(&record) {
            assert_eq!(
                Game::from_record(cut).map_err(|error| error.detail),
                Err(Some(Detail::CutShort)),
                "{cut}"
            );
            for before in ["", WHOLE, &no_steps, &record] {
                for after in ["", "\n", WHOLE, &format!("\n{WHOLE}"), &format!("\r\n\r\n{no_steps}")] {
                    let file = format!("{before}{cut}{after}");
                    let read = Game::from_records(&file).map_err(|error| error.detail);
                    assert_eq!(read, Err(Some(Detail::CutShort)), "{file}");
                }
            }
        }
    }
}

#[test]
fn a_whole_record_with_a_fault_is_not_called_cut_short() {
    let record = ended(Game::from_record(NOTED).unwrap(), Game::agree_draw).record();
    for (from, to, code) in [
        ("*f7", "*e6", ErrorCode::NotSheltered),
        ("[Note \"", "[Note ", ErrorCode::InvalidTag),
        ("[Result \"1/2-1/2", "[Result \"1-0", ErrorCode::ResultMismatch),
    ] {
        let error = Game::from_records(&(record.replace(from, to) + &record[..30])).unwrap_err();
        assert_eq!((error.code, error.detail), (code, None));
    }
}

#[test]
fn no_cut_gives_a_finished_game_another_outcome() {
    // Cut before its stall limit, this one would be read as stalled.
    let late = "[Position \"7/7/7/3Ss1S/7/7/7 a move 70\"] [StallLimit \"100\"] g4xf4 {won}";
    let drawn = "[Position \"6s/7/7/7/7/7/S1S4 a move 60\"] [StallResult \"draw\"]";
    let composed = [late, drawn].map(|text| Game::from_record(text).unwrap());
    for game in (0..12).map(mixed_game).chain(composed) {
        let record = game.record();
        assert_eq!(record, game.link_record());
        for cut in prefixes(&record) {
            match Game::from_record(cut) {
                Ok(read) if read.outcome().is_some() => assert_eq!(read.outcome(), game.outcome(), "{cut}"),
                Ok(read) => assert!(read.history().is_empty() && !cut.contains("[Result"), "{cut}"),
                Err(error) if error.code == ErrorCode::UnclosedComment => {}
                Err(error) => assert_eq!(error.detail, Some(Detail::CutShort), "{cut}"),
            }
        }
    }
}

#[test]
fn a_typed_result_needs_no_ending() {
    for text in
        ["[Result \"1-0\"]", "[Format \"Kharbga 1\"] [Result \"1-0\"] c4", "[Format \"Kharbga 3\"] 1-0"]
    {
        assert_eq!(Game::from_record(text).unwrap().outcome().unwrap().reason, Ending::Resigned);
    }
}

#[test]
fn the_fullest_game_has_room_for_any_closing_result() {
    let ends: [fn(&mut Game) -> Result<()>; 3] =
        [Game::agree_draw, Game::count_dogs, |game| game.resign(Side::Attacker)];
    for steps in ["", "a1-a2"] {
        let mut full = game("6s/7/7/7/7/7/S6 a move 12", steps);
        let room = MAX_BYTES - full.record().len();
        let padding = (0..room).rev().find(|&length| full.set_tag("A", Some(&"x".repeat(length))).is_ok());
        // What the earlier formats leave for a tag, beside the longest result and ending.
        let reserved = "[A \"\"]\n[Ending \"resigned\"]\n/2-1/2".len() + usize::from(steps.is_empty());
        assert_eq!(padding, Some(room - reserved));
        for game in ends.map(|end| ended(full.clone(), end)) {
            assert!(game.link_record().len() <= MAX_BYTES);
            assert!(Game::from_record(&game.link_record()).as_ref() == Ok(&game));
            assert!(Game::from_record(&game.record()).as_ref() == Ok(&game));
            assert!(Game::from_records(&game.record()) == Ok(vec![game]));
        }
    }
}
