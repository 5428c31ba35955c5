use std::collections::HashMap;

use kharbga::search::Proposal::{Draw, Resign};
use kharbga::search::{Proposal, accepts_draw, proposal};
use kharbga::{Position, Rules, Side};

use crate::support::{position, position_under};

/// Ten dogs against three that are walled into a corner.
const BESIEGED: &str = "5s1/5ss/7/S1S1S2/1S1S3/S1S1S2/1S1S3";
/// Five dogs a side, in opposite corners.
const TWO_WALLS: &str = "4s1s/4sss/7/7/7/SSS4/S1S4";

fn offers(position: &Position) -> [Option<Proposal>; 2] {
    Side::BOTH.map(|side| proposal(position, side))
}

fn answers(position: &Position) -> [bool; 2] {
    Side::BOTH.map(|side| accepts_draw(position, side))
}

#[test]
fn a_routed_side_resigns_and_would_take_a_draw_whoever_is_to_act() {
    for turn in ["a", "d"] {
        let routed = position(&format!("{BESIEGED} {turn} move 0"));
        assert_eq!((offers(&routed), answers(&routed)), ([None, Some(Resign)], [false, true]));
    }
}

#[test]
fn a_side_a_dog_behind_resigns_only_after_a_long_lull() {
    let after = |quiet| offers(&position(&format!("5s1/5ss/7/7/7/SS5/1SS4 a move {quiet}")));
    assert_eq!((after(12), after(50)), ([None, None], [None, Some(Resign)]));
}

#[test]
fn a_fortress_is_a_draw_where_the_dogs_are_not_counted() {
    let rules = Rules::default();
    for rules in [rules.with_stall_result("draw").unwrap(), rules.with_stall_limit(0).unwrap()] {
        let after = |quiet| {
            offers(
                &Position::parse(&format!("4s1s/4sss/7/SSS1S2/SS1S3/S1S1S2/1SSS3 a move {quiet}"), rules)
                    .unwrap(),
            )
        };
        assert_eq!((after(0), after(20)), ([None, None], [Some(Draw); 2]));
    }
}

#[test]
fn a_dead_level_position_is_a_draw() {
    for text in ["7/1s5/7/7/7/5S1/7 a move 0", "5s1/5ss/7/7/7/SS5/1S5 d move 30"] {
        assert_eq!(
            (offers(&position(text)), answers(&position(text))),
            ([Some(Draw); 2], [true; 2]),
            "{text}"
        );
    }
    assert_eq!(offers(&position(&format!("{TWO_WALLS} a move 0"))), [None, None]);
}

#[test]
fn nothing_is_offered_or_accepted_before_the_game_has_begun_or_after_its_end() {
    let lists: HashMap<String, Vec<String>> =
        serde_json::from_str(include_str!("../../www/app/openings.json")).unwrap();
    let placements =
        lists.iter().flat_map(|(rules, boards)| boards.iter().map(|board| position_under(rules, board)));
    let others = ["7/7/7/2S1S2/7/7/7 d place 0", &format!("{BESIEGED} a move 60")].map(position);
    for now in placements.chain(others) {
        assert_eq!((offers(&now), answers(&now)), ([None; 2], [false; 2]), "{now}");
    }
}
