use kharbga::random::Random;
use kharbga::{Bitboard, Step, Turn};

use crate::support::{position, positions_of, random_game};

#[test]
fn a_made_up_turn_is_refused_unless_its_steps_are_legal() {
    let mut random = Random::new(1);
    let (mut taken, mut refused) = (0, 0);
    for position in (0..40).flat_map(|seed| positions_of(&random_game(seed))) {
        let from = random.house(Bitboard::ALL).unwrap();
        let to = random.house(from.neighbours()).unwrap();
        let singles =
            [Step::Place(from), Step::Move { from, to }, Step::Sacrifice(from), Step::pay(from, to)];
        let runs = [Bitboard::EMPTY, random.houses(to.neighbours(), 1), Bitboard::ALL]
            .map(|captured| Turn::Run { from, to, captured });
        for turn in singles.map(Turn::Single).into_iter().chain(runs) {
            let replayed = position
                .steps_of(turn)
                .map(|steps| steps.into_iter().try_fold(position, |now, step| now.play(step)).unwrap());
            assert_eq!(position.after_turn(turn), replayed, "{position} {turn:?}");
            *if replayed.is_some() { &mut taken } else { &mut refused } += 1;
        }
    }
    assert!(taken > 500 && refused > 500, "{taken} {refused}");
}

#[test]
fn a_chain_cut_short_is_no_turn() {
    let start = position("5S1/3Sss1/7/3Ss1S/7/7/s6 a move 0");
    let [from, to, prey] = ["g4", "f4", "e4"].map(|name| name.parse::<kharbga::House>().unwrap());
    let turn = Turn::Run { from, to, captured: prey.bit() };
    assert_eq!((start.after_turn(turn), start.steps_of(turn)), (None, None));
}
