use std::collections::{BTreeSet, HashSet};

use kharbga::random::Random;
use kharbga::{Bitboard, Ending, Game, House, Phase, Position, Rules, ShutIn, Side, Step};

use crate::support::{mixed_game, positions_of, random_game};

const GAMES: u64 = 2000;
const MIXED_GAMES: u64 = 800;

fn games() -> impl Iterator<Item = Game> {
    (0..GAMES).map(random_game).chain((0..MIXED_GAMES).map(mixed_game))
}

fn conceivable_steps() -> Vec<Step> {
    let mut steps = vec![Step::Stop];
    for first in Bitboard::ALL {
        steps.extend([Step::Place(first), Step::Sacrifice(first)]);
        for second in Bitboard::ALL {
            steps.push(Step::Move { from: first, to: second });
            steps.extend((first <= second).then_some(Step::Pay(first, second)));
        }
    }
    steps.sort();
    steps
}

#[test]
fn the_random_games_reach_every_rule() {
    let all: Vec<Position> = (0..GAMES).map(random_game).flat_map(|game| positions_of(&game)).collect();
    let count = |wanted: fn(&Position) -> bool| all.iter().filter(|position| wanted(position)).count();
    assert!(count(Position::is_blockade) > 100);
    assert!(count(|position| position.phase() == Phase::Pay) > 100);
    assert!(count(|position| position.phase() == Phase::Open && position.chain().is_some()) > 100);
    let endings: HashSet<Ending> =
        all.iter().filter_map(|position| Some(position.outcome()?.reason)).collect();
    assert!(
        [Ending::Captured, Ending::Blocked, Ending::Stalled].iter().all(|ending| endings.contains(ending))
    );
}

#[test]
fn the_mixed_games_reach_every_regional_rule() {
    let all: Vec<Position> = (0..MIXED_GAMES).flat_map(|seed| positions_of(&mixed_game(seed))).collect();
    let count = |wanted: &dyn Fn(&Position) -> bool| all.iter().filter(|position| wanted(position)).count();
    assert!(count(&|position| position.can_stop() && position.phase() == Phase::Open) > 10);
    assert!(count(&|position| position.phase() == Phase::Pay && position.rules().size() == 5) > 10);
    assert!(count(&|position| position.rules().refuge().meets(!position.empty())) > 100);
    for side in Side::BOTH {
        let acts = |position: &Position, rule| position.side() == side && position.rules().shut_in() == rule;
        let blocked =
            |position: &Position| position.outcome().is_some_and(|end| end.reason == Ending::Blocked);
        assert!(count(&|position| acts(position, ShutIn::Reopens) && position.is_blockade()) > 10);
        assert!(count(&|position| acts(position, ShutIn::Loses) && blocked(position)) > 10);
    }
}

#[test]
fn the_legality_check_agrees_with_generation() {
    let conceivable = conceivable_steps();
    for (seed, game) in games().enumerate() {
        for (index, position) in positions_of(&game).into_iter().enumerate() {
            // Crowded boards hold the subtle rules, so all of those are tried, and a fifth of the rest.
            let crowded = position.phase() != Phase::Place
                && Side::BOTH.iter().any(|&side| position.liberties(side).len() <= 2);
            if crowded || position.is_mid_turn() && position.chain().is_some() || (seed + index) % 5 == 0 {
                let accepted: Vec<Step> =
                    conceivable.iter().copied().filter(|&step| position.check(step).is_ok()).collect();
                let mut generated = position.legal_steps();
                generated.sort();
                assert_eq!(accepted, generated, "{position}");
                assert_eq!(generated.is_empty(), position.outcome().is_some(), "{position}");
            }
        }
    }
}

fn turn_ends(position: &Position, ends: &mut HashSet<Position>) {
    for step in position.legal_steps() {
        let next = position.play(step).unwrap();
        if next.chain().is_some() {
            turn_ends(&next, ends);
        } else {
            ends.insert(next);
        }
    }
}

#[test]
fn whole_turns_agree_with_steps() {
    for position in games().flat_map(|game| positions_of(&game)) {
        let mut by_steps = HashSet::new();
        turn_ends(&position, &mut by_steps);
        let turns = position.turns();
        assert_eq!(
            turns.iter().map(|&turn| position.after_turn(turn).unwrap()).collect::<HashSet<_>>(),
            by_steps,
            "{position}"
        );
        for turn in turns {
            let replayed =
                position.steps_of(turn).unwrap().into_iter().try_fold(position, |now, step| now.play(step));
            assert_eq!(replayed, Ok(position.after_turn(turn).unwrap()), "{position}");
        }
    }
}

fn transformed(step: Step, symmetry: u8, size: u8) -> Step {
    // The small board is moved to the middle of the full one, where their symmetries agree, and back.
    let margin = (7 - size) / 2;
    let map = |house: House| {
        let image = House::new(house.file() + margin, house.rank() + margin).unwrap().transformed(symmetry);
        House::new(image.file() - margin, image.rank() - margin).unwrap()
    };
    match step {
        Step::Place(house) => Step::Place(map(house)),
        Step::Move { from, to } => Step::Move { from: map(from), to: map(to) },
        Step::Sacrifice(house) => Step::Sacrifice(map(house)),
        Step::Pay(first, second) => Step::pay(map(first), map(second)),
        Step::Stop => Step::Stop,
    }
}

#[test]
fn the_rules_hold_under_all_eight_symmetries() {
    let b1 = House::new(1, 0).unwrap();
    assert_eq!((0..8).map(|symmetry| b1.transformed(symmetry)).collect::<Bitboard>().len(), 8);
    for game in games() {
        let size = game.position().rules().size();
        for symmetry in 1..8 {
            let mut mirror = *game.start_position();
            for played in game.history() {
                let mut expected: Vec<Step> = played
                    .before
                    .legal_steps()
                    .into_iter()
                    .map(|step| transformed(step, symmetry, size))
                    .collect();
                let mut found = mirror.legal_steps();
                expected.sort();
                found.sort();
                assert_eq!(found, expected, "{mirror}");
                mirror = mirror.play(transformed(played.step, symmetry, size)).unwrap();
            }
            assert_eq!(mirror, game.position().transformed(symmetry));
            assert_eq!(mirror.outcome(), game.outcome());
        }
    }
}

#[test]
fn perft_is_the_same_under_all_eight_symmetries() {
    let mut random = Random::new(3);
    for game in (0..MIXED_GAMES).map(mixed_game) {
        let position = random.choose(&positions_of(&game)).unwrap();
        let count = |symmetry| position.transformed(symmetry).perft(3, &mut { u64::MAX });
        assert_eq!(HashSet::<_>::from_iter((0..8).map(count)).len(), 1, "{position}");
    }
}

#[test]
fn threatened_dogs_are_those_that_a_step_captures() {
    for position in games().flat_map(|game| positions_of(&game)) {
        // A side that must make room may be kept from a capture.
        let free = !(position.rules().shut_in() == ShutIn::Reopens && position.is_blockade());
        if free
            && position.phase() == Phase::Move
            && position.chain().is_none()
            && position.outcome().is_none()
        {
            let victims: BTreeSet<House> =
                position.legal_steps().into_iter().flat_map(|step| position.captures(step)).collect();
            assert_eq!(position.threatened(!position.side()), victims.into_iter().collect(), "{position}");
        }
    }
}

#[test]
fn undo_retraces_the_game() {
    for mut game in games() {
        let start = Game::new(*game.start_position());
        for expected in positions_of(&game).into_iter().rev().skip(1) {
            assert!(game.undo());
            assert_eq!(*game.position(), expected);
        }
        assert!(!game.undo());
        assert_eq!(game, start);
    }
}

#[test]
fn positions_survive_a_round_trip() {
    for position in games().flat_map(|game| positions_of(&game)) {
        assert_eq!(Position::parse(&position.to_string(), position.rules()), Ok(position));
    }
}

#[test]
fn rule_sets_survive_a_round_trip() {
    for rules in (0..MIXED_GAMES).map(|seed| mixed_game(seed).position().rules()) {
        let read: Rules = rules.rule_set().parse().unwrap();
        let stalling = read.with_stall_limit(rules.stall_limit()).unwrap();
        assert_eq!(stalling.with_stall_result(rules.stall_result().name()), Ok(rules));
    }
}

#[test]
fn a_position_under_other_rules_is_refused_or_playable() {
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..MIXED_GAMES {
        let rules = mixed_game(seed + 1).position().rules();
        for position in positions_of(&mixed_game(seed)) {
            let Ok(other) = position.with_rules(rules) else {
                refused += 1;
                continue;
            };
            accepted += 1;
            assert_eq!(other.legal_steps().is_empty(), other.outcome().is_some(), "{other}");
            assert_eq!(Position::parse(&other.to_string(), rules), Ok(other));
        }
    }
    assert!(accepted > 500 && refused > 500, "{accepted} accepted, {refused} refused");
}

#[test]
fn records_survive_a_round_trip_from_and_to_any_step() {
    let mut random = Random::new(1);
    for whole in games() {
        assert_eq!(Game::from_record(&whole.record()).as_ref(), Ok(&whole));

        let rest = &whole.history()[random.below(whole.history().len() as u32) as usize..];
        let mut part = Game::new(rest[0].before);
        for played in &rest[..random.below(rest.len() as u32) as usize] {
            part.play(played.step).unwrap();
        }
        match random.below(4) {
            0 => part.resign(Side::Attacker).unwrap(),
            1 => part.resign(Side::Defender).unwrap(),
            2 => part.agree_draw().unwrap(),
            _ => {}
        }
        assert_eq!(Game::from_record(&part.record()), Ok(part));
    }
}

fn mangled(text: &str, random: &mut Random) -> String {
    let alphabet: Vec<char> = "Ss/0179adgx-*,.:{}[]\"\\ \r\n\u{0}٤×–،“”\u{200f}\u{feff}😀".chars().collect();
    let mut chars: Vec<char> = text.chars().collect();
    for _ in 0..=random.below(3) {
        let at = random.below(chars.len() as u32) as usize;
        match random.below(7) {
            0 => chars.truncate(at),
            1..=3 if !chars.is_empty() => drop(chars.remove(at)),
            _ => chars.insert(at, random.choose(&alphabet).unwrap()),
        }
    }
    chars.into_iter().collect()
}

#[test]
fn the_readers_never_panic_and_what_they_accept_is_stable() {
    let mut random = Random::new(2);
    let (mut accepted, mut refused) = (0, 0);
    for mut game in games() {
        game.set_tag("Attacker", Some("a \"b\" \\ c")).unwrap();
        let record = game.record() + "{the \\} end}";
        let positions = positions_of(&game);
        for _ in 0..20 {
            match Game::from_record(&mangled(&record, &mut random)) {
                Ok(read) => {
                    accepted += 1;
                    assert_eq!(Game::from_record(&read.record()), Ok(read));
                }
                Err(error) => {
                    refused += 1;
                    assert!(error.line.is_some() && error.text.is_some(), "{error}");
                }
            }
            let text = mangled(&random.choose(&positions).unwrap().to_string(), &mut random);
            if let Ok(read) = Position::parse(&text, Rules::default()) {
                assert_eq!(Position::parse(&read.to_string(), Rules::default()), Ok(read));
                assert_eq!(read.legal_steps().is_empty(), read.outcome().is_some(), "{read}");
            }
            if let Ok(step) = mangled("*a2,b1", &mut random).parse::<Step>() {
                assert_eq!(Position::default().notation(step).parse(), Ok(step));
            }
        }
    }
    assert!(accepted > 500 && refused > 500, "{accepted} accepted, {refused} refused");
}
