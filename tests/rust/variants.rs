//! What the regional options do in positions that random games seldom reach.

use kharbga::search::{Search, Settings};
use kharbga::{Ending, Outcome, Phase, Position, Rules, Side, Step};

use crate::support::{game_under, houses, mixed_game, positions_of};

const CHAIN: &str = "5S1/3Sss1/7/3Ss1S/7/7/s6 a move";
/// The Defender is behind two walls, so no one step gives it room.
const DOUBLE_WALL: &str = "4S/5/S4/SS3/sSS2 a move";

fn under(rules: &str, text: &str) -> Position {
    *game_under(rules, text, "").position()
}

#[test]
fn a_forbidden_step_names_its_rule() {
    for (rules, start, steps, step, code) in [
        ("5x5", "5/5/5/5/5", "", "f1", "off-board"),
        ("5x5", "4s/5/5/5/4S a move", "", "e1-f1", "off-board"),
        ("5x5", "5/5/5/5/5", "", "c3", "centre-reserved"),
        ("tunisian", "5/5/5/5/5", "", "a1", "not-beside-centre"),
        ("tunisian", "5/5/5/5/5", "c2 a1", "a2", "not-beside-centre"),
        ("tunisian", "5/5/5/5/5", "", "stop", "placement-unfinished"),
        ("tunisian", CHAIN, "", "stop", "no-chain"),
        ("kharbga", CHAIN, "g4xf4", "stop", "chain-unfinished"),
        ("chains=none", CHAIN, "g4xf4", "f4xf5", "enemy-dog"),
        ("seega", "3s1s1/4sss/7/7/7/4S2/3SSS1 d move", "", "*f7", "no-sacrifice"),
        ("seega", "4S/5/5/S4/sS3 a move", "", "e5-e4", "must-reopen"),
    ] {
        let error = game_under(rules, start, steps).play(step.parse().unwrap()).unwrap_err();
        assert_eq!(error.code.name(), code, "{rules}: {start} {steps} {step}");
    }
}

#[test]
fn a_position_that_its_rules_cannot_give_is_refused() {
    for (rules, text, code) in [
        ("5x5", "7/7/7/7/7/7/7", "wrong-size"),
        ("", "5/5/5/5/7", "invalid-board"),
        ("", "SSSSS/SSSSS/SSS2/5/s4 a move", "too-many-dogs"),
        ("", "5/5/2S2/5/5 a place", "centre-reserved"),
        ("seega", "5/5/5/5/5 a place", "wrong-side"),
        ("seega", "SSSSS/SSSSS/SS1ss/sssss/sssss a open", "wrong-phase"),
        ("seega", "4s/5/5/s4/Ss3 a move", "attacker-shut-in"),
        ("seega", "4S/5/5/S4/sS3 d move", "defender-shut-in"),
        ("chains=none", "5S1/3Sss1/7/3S1S1/7/7/s6 a move:f4", "impossible-chain"),
        ("sacrifice=false", "4s/5/5/5/S1S1S a pay", "no-sacrifice"),
        ("tunisian", "5/5/5/5/S4 a place", "not-beside-centre"),
        ("tunisian", "SSSSS/SSsSS/Ss1ss/sssss/ssSSs", "not-beside-centre"),
    ] {
        assert_eq!(Position::parse(text, rules.parse().unwrap()).unwrap_err().code.name(), code, "{text}");
    }
}

#[test]
fn a_bare_board_starts_as_its_rules_do() {
    let no_entry = "SSSSS/SSsSS/Ss1ss/sssss/ssSSs";
    for (rules, board, rest) in [
        ("seega", "5/5/5/5/5", "d place 0"),
        ("kharbga", no_entry, "a open 0"),
        ("shut-in=loses", no_entry, "a move 0"),
        ("seega", no_entry, "d move 0"),
    ] {
        assert_eq!(under(rules, board).to_string(), format!("{board} {rest}"));
    }
    assert_eq!(under("", no_entry).with_rules("seega 5x5".parse().unwrap()), Ok(under("seega", no_entry)));
    assert_eq!(under("seega", no_entry).with_rules("5x5".parse().unwrap()), Ok(under("", no_entry)));
    assert_eq!(under("seega", no_entry).enclosure().unwrap().walls, houses("b3 c2 c4 d3"));
}

#[test]
fn the_stall_limit_follows_the_size_unless_it_was_chosen() {
    let limit = |rules: Rules| Position::parse("5/5/5/5/5", rules).unwrap().rules().stall_limit();
    assert_eq!(limit(Rules::default()), 30);
    assert_eq!(limit(Rules::default().with_stall_limit(45).unwrap()), 45);
    assert_eq!(limit("5x5".parse::<Rules>().unwrap().with_stall_limit(60).unwrap()), 60);
}

#[test]
fn a_dog_on_a_safe_centre_is_neither_threatened_nor_exposed() {
    let text = "5/5/1Ss1S/5/5 a move";
    let (usual, safe) = (under("", text), under("safe-centre=true", text));
    assert_eq!((usual.threatened(Side::Defender), usual.reach().exposed()), (houses("c3"), houses("c3")));
    assert!(safe.threatened(Side::Defender).is_empty() && safe.reach().exposed().is_empty());
}

#[test]
fn either_side_loses_by_being_shut_in() {
    for (start, step, winner) in [
        ("4S/5/5/S4/s1S2 a move", "c1-b1", Side::Attacker),
        ("4s/5/5/s4/S1s2 d move", "c1-b1", Side::Defender),
    ] {
        let game = game_under("tunisian", start, step);
        assert_eq!(game.outcome(), Some(Outcome { winner: Some(winner), reason: Ending::Blocked }));
        let enclosure = game.enclosure().unwrap();
        assert_eq!((enclosure.dogs, enclosure.walls), (houses("a1"), houses("a2 b1")));
        assert!(!game.position().is_blockade());
    }
}

#[test]
fn a_side_that_cannot_reopen_in_time_loses_and_one_that_can_is_spared() {
    let swapped = "4s/5/s4/ss3/Sss2 d move";
    for (text, waiting) in [(DOUBLE_WALL, Side::Defender), (swapped, Side::Attacker)] {
        let late = game_under("seega", &format!("{text} 19"), "");
        assert!(late.position().is_blockade() && !late.can_count());
        assert_eq!((late.position().turns_left(), late.enclosure().unwrap().dogs), (Some(1), houses("a1")));
        let idle = game_under("seega", &format!("{text} 19"), "e5-e4");
        assert_eq!(idle.outcome(), Some(Outcome { winner: Some(waiting), reason: Ending::Unopened }));
        let opening = game_under("seega", &format!("{text} 19"), "a3-a4");
        assert_eq!((opening.outcome(), opening.position().turns_left()), (None, Some(10)));
        assert_eq!(opening.legal_steps(), ["a2-a3".parse().unwrap()]);
    }
    assert_eq!(under("seega", "4S/5/5/S4/sS3 a move 30").outcome().unwrap().reason, Ending::Stalled);
}

#[test]
fn an_attacker_shut_in_by_its_own_payment_misses_its_turn_or_loses() {
    let start = "S3S/5/5/s4/Ss3 a pay";
    let waiting = game_under("shut-in=reopens", start, "*a5,e5");
    assert_eq!((waiting.position().side(), waiting.position().is_blockade()), (Side::Defender, true));
    assert_eq!(game_under("shut-in=loses", start, "*a5,e5").outcome().unwrap().reason, Ending::Blocked);
}

#[test]
fn the_search_finishes_the_turn_legally_under_every_mix() {
    let mut stops = 0;
    for seed in 0..150 {
        for (index, start) in positions_of(&mixed_game(seed)).into_iter().enumerate() {
            let rare =
                index < 4 || start.chain().is_some() || start.is_blockade() || start.phase() == Phase::Pay;
            if start.outcome().is_some() || !(rare || index % 9 == 0) {
                continue;
            }
            let settings = Settings::level(1 + (seed % 8) as u8).capped(500);
            let verdict = Search::new(&start, settings, seed).unwrap().finish();
            let play = |steps: &[Step]| steps.iter().try_fold(start, |position, &step| position.play(step));
            let context = format!("{}: {start}", start.rules().rule_set());
            assert!(
                !verdict.steps.is_empty() && !play(&verdict.steps).expect(&context).is_mid_turn(),
                "{context}"
            );
            play(&verdict.line).expect(&context);
            stops += usize::from(verdict.steps.contains(&Step::Stop));
        }
    }
    assert!(stops > 0);
}
