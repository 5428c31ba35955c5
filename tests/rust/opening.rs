use kharbga::random::Random;
use kharbga::{Danger, House, Phase, Position, Side, Step};

use crate::support::game;

/// Places at random against a Defender who takes the houses beside the centre and keeps away from the
/// Attacker's. Returns whether the Attacker has an opening, and whether there was a warning.
fn place(seed: u64, heeding: bool) -> (bool, bool) {
    let mut random = Random::new(seed);
    let (mut position, mut warned) = (Position::default(), false);
    while position.phase() == Phase::Place {
        let (free, entries) = (position.placeable(), House::CENTRE.neighbours());
        let warning = position.opening_warning();
        warned |= warning.is_some();
        let preferred = match position.side() {
            Side::Attacker => warning.filter(|_| heeding).map_or(free, |warning| warning.safe),
            Side::Defender if free.meets(entries) => free & entries,
            Side::Defender => free & !(entries & position.dogs(Side::Attacker)).neighbours(),
        };
        let house = random.house(preferred).or_else(|| random.house(free)).unwrap();
        position = position.play(Step::Place(house)).unwrap();
    }
    (position.outcome().is_none(), warned)
}

#[test]
fn no_attacker_loses_the_opening_unwarned() {
    let lost: Vec<bool> =
        (0..2000).map(|seed| place(seed, false)).filter(|game| !game.0).map(|game| game.1).collect();
    assert!(lost.len() > 500);
    assert!(lost.iter().all(|&warned| warned));
}

#[test]
fn an_attacker_who_heeds_the_warnings_has_an_opening() {
    let lost: Vec<u64> = (0..2000).filter(|&seed| !place(seed, true).0).collect();
    assert!(lost.is_empty(), "{lost:?}");
}

#[test]
fn the_warning_names_the_houses() {
    assert_eq!(Position::default().opening_warning(), None);
    let names =
        |houses: kharbga::Bitboard| houses.into_iter().map(|house| house.to_string()).collect::<Vec<_>>();

    let no_entry = game("7/7/7/7/7/7/7", "a1 a2 d3 d5").position().opening_warning().unwrap();
    assert_eq!((no_entry.danger, names(no_entry.safe)), (Danger::NoEntry, vec!["c4".into(), "e4".into()]));

    let walled =
        game("7/7/7/7/7/7/7", "d3 c3 c4 e4 e3 a1 d5 b4 a2 a3 f4 d6").position().opening_warning().unwrap();
    assert_eq!((walled.danger, names(walled.risky)), (Danger::ShutsIn, vec!["d2".into()]));
}
