use kharbga::random::Random;
use kharbga::{Bitboard, Game, Position, Rules, Step};

pub fn position(text: &str) -> Position {
    Position::parse(text, Rules::default()).unwrap()
}

/// The space-separated houses.
pub fn houses(names: &str) -> Bitboard {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

/// The game that starts at `start` and plays the space-separated `steps`.
pub fn game(start: &str, steps: &str) -> Game {
    let mut game = Game::new(position(start));
    for step in steps.split_whitespace() {
        game.play(step.parse().unwrap()).unwrap();
    }
    game
}

/// A whole game of random steps, leaning to captures and sacrifices so that rare rules come up.
pub fn random_game(seed: u64) -> Game {
    let mut random = Random::new(seed);
    let rules = Rules::default()
        .with_stall_limit(30 + 30 * random.below(2))
        .and_then(|rules| rules.with_stall_result(random.choose(&["count", "draw"]).unwrap()))
        .unwrap();
    let mut game = Game::new(Position::start(rules));
    while game.outcome().is_none() {
        let steps = game.legal_steps();
        let is_sharp =
            |step: &Step| matches!(step, Step::Sacrifice(_)) || !game.position().captures(*step).is_empty();
        let sharp: Vec<Step> = steps.iter().copied().filter(is_sharp).collect();
        let step = random.choose(&sharp).filter(|_| random.below(4) > 0).or_else(|| random.choose(&steps));
        game.play(step.unwrap()).unwrap();
    }
    game
}

/// Every position of a game, the last one included.
pub fn positions_of(game: &Game) -> Vec<Position> {
    game.history().iter().map(|played| played.before).chain([*game.position()]).collect()
}
