//! What no level may do, however weak it is.

use kharbga::random::Random;
use kharbga::search::Settings;
use kharbga::{Bitboard, Ending, Outcome, Phase, Position, Rules, Setup, Side, Step};

use crate::support::{every_level, play, position, positions_of, random_game, turn, winner};

fn random_positions(games: u64) -> impl Iterator<Item = Position> {
    (0..games).flat_map(|seed| positions_of(&random_game(seed))).filter(|now| now.outcome().is_none())
}

#[test]
fn every_level_springs_the_trap_on_the_last_dog() {
    let start = position("1SSS1Ss/3SS1S/4SS1/S3SS1/S1S1SSS/2S3S/1S2S1S a move 0");
    for (level, seed) in every_level().flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        let game = play(start, level, seed, |_| false);
        let won = Outcome { winner: Some(Side::Attacker), reason: Ending::Captured };
        assert_eq!(
            (game.len(), game[game.len() - 1].outcome()),
            (4, Some(won)),
            "level {level}, seed {seed}"
        );
    }
}

#[test]
fn every_level_walks_a_dog_straight_to_a_far_trap() {
    // Five steps to c1 or a3, the opening, the forced reply and the capture.
    for level in every_level() {
        let game = play(position("7/7/7/5S1/7/S6/sS5 a move 0"), level, 1, |_| false);
        assert_eq!(winner(&game[game.len() - 1]), Some(Side::Attacker), "level {level}");
        assert!(game.len() - 1 <= 9, "level {level} took {} turns", game.len() - 1);
    }
}

/// Up to eight Defender dogs, walled in, with a random number of Attacker dogs to spare.
fn random_blockade(seed: u64) -> Option<Position> {
    let mut random = Random::new(seed);
    let mut defenders = random.houses(Bitboard::ALL, 1 + seed as u32 % 3);
    for _ in 0..random.below(6) {
        defenders |= random.houses(defenders.neighbours(), 1);
    }
    let (wall, spare) = (defenders.neighbours() & !defenders, random.below(14));
    let attackers = wall | random.houses(!(wall | defenders), spare);
    Setup::new(attackers, defenders, Side::Attacker, Phase::Move).validate(Rules::default()).ok()
}

#[test]
fn every_level_opens_a_blockade_without_repeating_a_position() {
    for (seed, start) in (0..).filter_map(random_blockade).take(60).enumerate() {
        assert!(start.is_blockade());
        for level in every_level() {
            let game = play(start, level, seed as u64, |now| !now.is_blockade());
            let end = game[game.len() - 1];
            assert!(!end.is_blockade() && winner(&end) != Some(Side::Defender), "level {level}: {start}");
            let mut boards: Vec<_> = game.iter().map(|now| Side::BOTH.map(|side| now.dogs(side))).collect();
            boards.sort();
            boards.dedup();
            assert_eq!(boards.len(), game.len(), "level {level}: {start}");
        }
    }
}

#[test]
fn every_level_opens_a_thick_wall_with_no_turn_to_spare() {
    for text in ["7/S6/SS5/SSS4/SSSS3/SSSSS2/sSSSSS1 a move 15", "7/7/7/5S1/7/S6/sS5 a move 19"] {
        for level in every_level() {
            let game = play(position(text), level, 1, |now| !now.is_blockade());
            assert!(!game[game.len() - 1].is_blockade(), "level {level}: {text}");
        }
    }
}

#[test]
fn every_level_takes_a_win_in_one() {
    let wins = |now: &Position| {
        now.turns().into_iter().any(|turn| winner(&now.after_turn(turn).unwrap()) == Some(now.side()))
    };
    // A chain that is longer than a low level sees, beside a larger first capture; and the stall's last turn.
    let set = ["5S1/3Sss1/7/3Ss1S/7/7/7 a move", "7/7/5s1/3Ss1S/7/7/S5S a move 59"].map(position);
    let found = random_positions(60).filter(|now| now.phase() == Phase::Move && wins(now));
    let starts: Vec<Position> = set.into_iter().chain(found).collect();
    assert!(starts.len() > 20);
    for start in starts {
        let early = start.dogs(!start.side()).len() > 8 && start.quiet() < 10;
        for level in every_level().filter(|&level| level >= 2.0 || !early) {
            assert_eq!(winner(&turn(&start, level, 1)), Some(start.side()), "level {level}: {start}");
        }
    }
}

#[test]
fn every_level_finishes_a_won_game_before_it_stalls() {
    for level in every_level() {
        let game = play(position("S2S2S/7/1S2s2/S5S/2s4/4S2/S1S3S a move"), level, 1, |_| false);
        let end = game[game.len() - 1].outcome().unwrap();
        assert!(
            end.winner == Some(Side::Attacker) && end.reason != Ending::Stalled,
            "level {level}: {end:?}"
        );
    }
}

/// Whether an Attacker who heeds the warning, and otherwise plays at random, is shut in within ten turns.
fn shuts_a_newcomer_in(level: f64, seed: u64) -> bool {
    let (mut now, mut random, mut turns) = (Position::default(), Random::new(seed), 0);
    while now.outcome().is_none() && turns < 10 {
        turns += u32::from(now.phase() != Phase::Place);
        now = match now.side() {
            Side::Defender => turn(&now, level, random.bits()),
            Side::Attacker => {
                let safe = now.opening_warning().and_then(|warning| random.house(warning.safe));
                match safe {
                    Some(house) => now.play(Step::Place(house)).unwrap(),
                    None => now.after_turn(random.choose(&now.turns()).unwrap()).unwrap(),
                }
            }
        };
    }
    now.outcome().is_some_and(|end| end.reason == Ending::Blocked)
}

#[test]
fn level_1_leaves_a_newcomer_room_where_level_4_does_not() {
    assert_eq!((0..40).find(|&seed| shuts_a_newcomer_in(1.0, seed)), None);
    assert!((0..40).any(|seed| shuts_a_newcomer_in(4.0, seed)));
}

#[test]
fn a_fraction_plays_its_share_of_turns_as_the_half_level_above() {
    let start = Position::default();
    let upper = Settings::for_turn(2.5, &start, 0);
    assert!(upper != Settings::level(2) && upper != Settings::level(3));
    let turns: Vec<Settings> = (0..1000).map(|seed| Settings::for_turn(2.1, &start, seed)).collect();
    assert!(turns.iter().all(|settings| [Settings::level(2), upper].contains(settings)));
    assert!((150..250).contains(&turns.iter().filter(|&&settings| settings == upper).count()));
    for level in 1..=8 {
        assert!(
            (0..200).all(|seed| Settings::for_turn(level.into(), &start, seed) == Settings::level(level))
        );
    }
}
