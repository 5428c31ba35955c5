//! Rule sets as text, and in records.

use kharbga::{Defaults, Ending, Game, Rules, Side, Step};

use crate::support::game_under;

const CHAIN: &str = "5S1/3Sss1/7/3Ss1S/7/7/s6 a move 0";

#[test]
fn reading_is_forgiving_and_writing_is_canonical() {
    for (text, canonical) in [
        ("", "kharbga 7x7"),
        ("5×5", "kharbga 5x5"),
        (" Safe-Centre=FALSE\n٥X٥ chains=none  SEEGA", "seega 5x5 chains=none safe-centre=false"),
        ("tunisian chains=optional first-to-place=defender", "tunisian 7x7 first-to-place=defender"),
    ] {
        assert_eq!(text.parse::<Rules>().unwrap().rule_set(), canonical);
    }
}

#[test]
fn a_bad_word_is_named() {
    for (text, code, word) in [
        ("siga", "unknown-option", "siga"),
        ("seega stall-result=draw", "unknown-option", "stall-result=draw"),
        ("5x7", "unknown-option", "5x7"),
        ("9x9", "invalid-option", "9x9"),
        ("chains=", "invalid-option", "chains="),
        ("seega tunisian", "invalid-option", "tunisian"),
        ("chains=none chains=none", "invalid-option", "chains=none"),
    ] {
        let error = text.parse::<Rules>().unwrap_err();
        assert_eq!((error.code.name(), error.text.as_deref()), (code, Some(word)));
        let in_record = Game::from_record(&format!("\n[rule-set \"{text}\"]")).unwrap_err();
        assert_eq!((in_record.code, in_record.line), (error.code, Some(2)));
    }
}

#[test]
fn a_stopped_chain_is_written_with_its_stop_and_read_with_or_without() {
    let game = game_under("tunisian", CHAIN, "g4xf4 stop a1-a2");
    let tags = format!(
        "[Format \"Kharbga 2\"]\n[Rule-Set \"tunisian 7x7\"]\n[Position \"{CHAIN}\"]\n[Result \"*\"]\n"
    );
    assert_eq!(game.record(), format!("{tags}\n1. g4xf4,stop a1-a2\n"));
    for steps in ["g4xf4, STOP a1-a2", "g4xf4 stop a1-a2", "g4xf4 a1-a2"] {
        assert_eq!(Game::from_record(&format!("{tags}{steps}")).as_ref(), Ok(&game));
    }
    assert!(Game::from_record(&format!("{tags}g4xf4")).unwrap().position().can_stop());
    let going_on = Game::from_record(&format!("{tags}g4xf4 f4xf5")).unwrap();
    assert!(going_on.history().iter().all(|played| played.step != Step::Stop));
    assert_eq!(Game::from_record(&format!("{tags}g4xf4,a1-a2")).unwrap_err().code.name(), "chain-unfinished");
}

#[test]
fn defaults_give_the_rule_set_only_to_a_record_that_does_not() {
    let defaults = Defaults { position: None, rules: "seega 5x5".parse().unwrap() };
    for (text, rule_set, limit) in [
        ("a1", "seega 5x5", 30),
        ("[Format \"Kharbga 1\"] a1", "kharbga 7x7", 60),
        ("[Rule-Set \"chains=none\"] a1", "kharbga 7x7 chains=none", 60),
        ("[Rule-Set \"tunisian\"] [Position \"5/5/5/5/5\"] [StallLimit \"60\"]", "tunisian 5x5", 60),
    ] {
        let rules = Game::from_record_with(text, defaults).unwrap().position().rules();
        assert_eq!((rules.rule_set().as_str(), rules.stall_limit()), (rule_set, limit));
    }
    let at_odds = Game::from_record("[Rule-Set \"7x7\"] [Position \"5/5/5/5/5\"]").unwrap_err();
    assert_eq!(at_odds.code.name(), "wrong-size");
}

#[test]
fn the_released_records_open_and_are_written_back_unchanged() {
    let seega = include_str!("../data/released/format-2-seega.kharbga");
    let game = Game::from_record(seega).unwrap();
    assert_eq!((game.position().rules().rule_set().as_str(), game.record().as_str()), ("seega 5x5", seega));
    assert!(game.history().iter().any(|played| played.step == Step::Stop));
    assert_eq!(
        (game.start_position().side(), game.outcome().unwrap().reason),
        (Side::Defender, Ending::Captured)
    );

    let mixed = include_str!("../data/released/format-2-mixed.kharbga");
    let game = Game::from_record(mixed).unwrap();
    assert_eq!(game.position().rules().rule_set(), "tunisian 7x7 chains=none sacrifice=true");
    assert_eq!((game.position().rules().stall_limit(), game.link_record().as_str()), (40, mixed));
    assert_eq!(game.record(), format!("{} 1-0\n", mixed.replace("Kharbga 2", "Kharbga 3").trim_end()));
    assert_eq!(game.tags(), [("Variant".to_owned(), "our own".to_owned())]);
}

#[test]
fn variant_and_size_tags_give_a_typed_record_its_rule_set() {
    let tunisian = "tunisian 5x5 chains=none";
    for (tags, defaults, rule_set, free) in [
        (r#"[Variant "seega"] [Size "5"]"#, "", "seega 5x5", ""),
        (r#"[SIZE "5X5"] [variant " Seega "]"#, "", "seega 5x5", ""),
        (r#"[Variant "SEEGA"] [size "٥ × ۵"]"#, "", "seega 5x5", ""),
        (r#"[Variant "Seega 5×5"] [Size "5*5"]"#, "", "seega 5x5", ""),
        (r#"[Variant "seega"]"#, "", "seega 7x7", ""),
        (r#"[Size "٥"]"#, "", "kharbga 5x5", ""),
        (r#"[Variant "seega"] [Position "5/5/5/5/5"]"#, "", "seega 5x5", ""),
        (r#"[Variant "kharbga"] [Size "7"]"#, tunisian, "kharbga 7x7", ""),
        (r#"[Variant "seega"]"#, tunisian, "seega 5x5", ""),
        (r#"[Size "7x7"]"#, tunisian, "tunisian 7x7 chains=none", ""),
        (r#"[Variant "our own"] [Size "5"]"#, "", "kharbga 5x5", "Variant"),
        (r#"[Variant "seega"] [Size "5x7"]"#, "", "seega 7x7", "Size"),
        (r#"[Variant ""] [Size "9"]"#, tunisian, tunisian, "Variant Size"),
        (r#"[Variant "seega"] [Size "5"] [Format "Kharbga 1"]"#, "", "kharbga 7x7", "Variant Size"),
        (r#"[Variant "seega"] [Size "5"] [Rule-Set "kharbga"]"#, "", "kharbga 7x7", "Variant Size"),
    ] {
        let defaults = Defaults { position: None, rules: defaults.parse().unwrap() };
        let game = Game::from_record_with(tags, defaults).unwrap();
        let names: Vec<&str> = game.tags().iter().map(|(name, _)| name.as_str()).collect();
        assert_eq!((&*game.position().rules().rule_set(), &*names.join(" ")), (rule_set, free), "{tags}");
        assert_eq!(Game::from_record(&game.record()).as_ref(), Ok(&game));
        assert_eq!(Game::from_link_bytes(&game.link_bytes()), Ok(game));
    }
    let games = Game::from_records("[Size \"5\"] a1,a2\n[Event \"next\"] g7").unwrap();
    assert_eq!(games.iter().map(|game| game.position().rules().size()).collect::<Vec<_>>(), [5, 7]);
    let at_odds = Game::from_record("[Variant \"seega 5x5\"]\n[Size \"7\"]").unwrap_err();
    assert_eq!((at_odds.code.name(), at_odds.line), ("invalid-option", Some(2)));
}
