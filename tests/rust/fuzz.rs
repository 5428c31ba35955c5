//! The record reader on seeded annotated games, whole and damaged.

use kharbga::random::Random;
use kharbga::{Game, Mark, Note};

use crate::support::mixed_game;

const PIECES: [&str; 35] = [
    "(",
    ")",
    "{",
    "}",
    "[",
    "]",
    "\"",
    "\\",
    ";",
    "\n",
    "\r",
    " ",
    "!",
    "?",
    "؟",
    "$",
    "$3",
    ".",
    "…",
    ",",
    "x",
    "*",
    "stop",
    "1-0",
    "½-½",
    "d4",
    "\u{200b}",
    "é",
    "[%csl Gd4]",
    "[%cal ",
    "[Format \"Kharbga 2\"]",
    "[Format \"Kharbga 3\"]",
    "[Variant \"seega\"]",
    "[Size \"5\"]",
    "[A \"b\"]",
];

fn noise(random: &mut Random) -> String {
    (0..random.below(5)).filter_map(|_| random.choose(&PIECES)).collect()
}

fn annotate(game: &mut Game, random: &mut Random, depth: u32) {
    let steps = game.history().len() as u32;
    for _ in 0..random.below(5) {
        let index = random.below(steps) as usize;
        game.set_comment(random.below(steps + 1) as usize, Some(&noise(random))).unwrap();
        game.set_mark(index, random.choose(&Mark::ALL)).unwrap();
        if depth > 0 {
            let mut line = Game::new(game.history()[game.turn_start(index).unwrap()].before);
            for _ in 0..=random.below(6) {
                random.choose(&line.legal_steps()).into_iter().for_each(|step| line.play(step).unwrap());
            }
            annotate(&mut line, random, depth - 1);
            game.set_side_line(index, random.below(3) as usize, Some(&line)).unwrap();
        }
    }
}

fn annotated_game(seed: u64) -> Game {
    let (whole, mut random) = (mixed_game(seed), Random::new(seed));
    let mut game = whole.at(1 + random.below(whole.history().len().min(70) as u32) as usize).unwrap();
    annotate(&mut game, &mut random, 3);
    game
}

#[test]
fn annotated_games_survive_a_round_trip() {
    for seed in 0..500 {
        let game = annotated_game(seed);
        assert_eq!(Game::from_record(&game.record()).as_ref(), Ok(&game), "seed {seed}");
    }
}

#[test]
fn damaged_records_are_refused_or_read_as_something_that_survives_a_round_trip() {
    let (mut read, mut refused) = (0, 0);
    for seed in 0..300 {
        let (whole, mut random) =
            (annotated_game(seed).record().chars().collect::<Vec<_>>(), Random::new(seed));
        for _ in 0..100 {
            let mut chars = whole.clone();
            for _ in 0..=random.below(3) {
                let from = random.below(chars.len() as u32 + 1) as usize;
                let length = random.choose(&[0, 0, 1, 5, 10_000]).unwrap();
                chars.splice(from..chars.len().min(from + length), noise(&mut random).chars());
            }
            let text: String = chars.into_iter().collect();
            let several = Game::from_records(&text);
            assert!(Note::read(&text).text.len() <= text.len());
            match Game::from_record(&text) {
                Ok(game) => {
                    read += 1;
                    assert_eq!(
                        Game::from_record(&game.record()).as_ref(),
                        Ok(&game),
                        "seed {seed}: {text:?}"
                    );
                    assert!(several.unwrap().iter().all(|only| *only == game), "seed {seed}: {text:?}");
                }
                Err(error) => {
                    refused += 1;
                    assert!(error.line.is_some() && error.text.is_some(), "seed {seed}: {text:?}: {error}");
                }
            }
        }
    }
    assert!(read > 1000 && refused > 1000, "{read} read, {refused} refused");
}
