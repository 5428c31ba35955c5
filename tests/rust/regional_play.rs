//! The computer uses what the small board and the regional rules offer, and behaves under any mix of them.

use kharbga::eval::Evaluator;
use kharbga::random::Random;
use kharbga::search::{Proposal, Search, Settings, proposal};
use kharbga::{Ending, Phase, Position, Rules, ShutIn, Side, Step};

use crate::support::{every_level, mixed_game, play, position_under, positions_of, turn, winner, written};

fn choice(start: &Position, level: f64, seed: u64) -> String {
    let settings = Settings::for_turn(level, start, seed).capped(8_000);
    written(start, &Search::new(start, settings, seed).unwrap().finish().steps).join(" ")
}

fn mixed_positions(games: u64) -> impl Iterator<Item = Position> {
    (0..games).flat_map(|seed| positions_of(&mixed_game(seed))).filter(|now| now.outcome().is_none())
}

#[test]
fn it_stops_a_chain_that_would_cost_more_than_it_takes() {
    let start = position_under("seega 5x5", "s3S/2s2/S2sS/2SsS/s1s2 a move");
    for level in [4.0, 6.0, 8.0] {
        assert_eq!(choice(&start, level, 1), "c2xc3 stop", "level {level}");
    }
}

#[test]
fn no_level_stops_a_chain_for_want_of_imagination() {
    let start = position_under("seega", "5S1/3Sss1/7/3Ss1S/7/7/s5s a move");
    for level in [1.0, 2.0, 3.0, 4.0, 6.0] {
        assert_eq!(choice(&start, level, 1), "g4xf4 f4xf5 f5xf6", "level {level}");
    }
}

#[test]
fn every_level_stops_where_nothing_else_is_legal() {
    let start = position_under("5x5 chains=optional", "sSsSS/SS1sS/S1SSs/sSSss/ssssS a open:c3");
    assert_eq!(start.legal_steps(), [Step::Stop]);
    for level in every_level() {
        assert_eq!(choice(&start, level, 1), "stop", "level {level}");
    }
}

#[test]
fn it_takes_refuge_on_the_centre_only_where_that_is_safe() {
    let text = "5/5/SS1s1/1s1s1/1S2s a move";
    assert_eq!(choice(&position_under("seega 5x5", text), 6.0, 1), "b3-c3");
    assert_ne!(choice(&position_under("seega 5x5 safe-centre=false", text), 6.0, 1), "b3-c3");
}

#[test]
fn either_side_wins_by_shutting_in_where_that_loses() {
    for text in ["5/4S/5/S4/s1S2 a move", "5/4s/5/s4/S1s2 d move"] {
        for level in every_level() {
            assert_eq!(choice(&position_under("tunisian 5x5", text), level, 1), "c1-b1", "level {level}");
        }
    }
}

#[test]
fn either_side_uses_a_missed_turn_to_set_a_trap() {
    // Shut in, the last dog waits. The step that makes room leaves it only a house where it is taken.
    for (text, side) in
        [("s4/SS3/5/2S2/3S1 a move", Side::Attacker), ("S4/ss3/5/2s2/3s1 d move", Side::Defender)]
    {
        let game = play(position_under("seega 5x5", text), 6.0, 1, |_| false);
        assert!(game[1].is_blockade(), "{text}");
        let end = game[game.len() - 1].outcome().unwrap();
        assert_eq!((end.winner, end.reason, game.len() - 1), (Some(side), Ending::Captured, 4), "{text}");
    }
}

/// The end of a placement between a level and a player who places at random.
fn placed_against_chance(rules: Rules, side: Side, level: f64, seed: u64) -> Position {
    let (mut now, mut random) = (Position::start(rules), Random::new(seed));
    while now.phase() == Phase::Place {
        now = if now.side() == side {
            turn(&now, level, random.bits())
        } else {
            now.after_turn(random.choose(&now.turns()).unwrap()).unwrap()
        };
    }
    now
}

#[test]
fn either_side_places_to_deny_the_other_a_first_step() {
    let late = |now: &Position| now.phase() == Phase::Place && now.placeable().len() <= 6;
    let could_slip = |now: &Position| {
        let spared = |turn| now.after_turn(turn).unwrap().keeps_opening_for(!now.side());
        !now.keeps_opening_for(!now.side()) && now.turns().into_iter().any(spared)
    };
    let starts: Vec<Position> = mixed_positions(500).filter(late).filter(could_slip).collect();
    for side in Side::BOTH {
        assert!(starts.iter().filter(|start| start.side() == side).count() >= 5, "{side:?}");
    }
    for start in starts {
        assert!(
            !turn(&start, 5.0, 1).keeps_opening_for(!start.side()),
            "{}: {start}",
            start.rules().rule_set()
        );
    }
}

#[test]
fn every_level_places_to_keep_a_first_step_while_it_can() {
    let late = |now: &Position| now.phase() == Phase::Place && now.placeable().len() <= 6;
    let at_risk = |now: &Position| now.opening_warning().is_some_and(|warning| !warning.safe.is_empty());
    let starts: Vec<Position> = mixed_positions(500).filter(late).filter(at_risk).collect();
    for side in Side::BOTH {
        assert!(starts.iter().filter(|start| start.side() == side).count() >= 10, "{side:?}");
    }
    for start in starts {
        for level in [1.0, 1.5, 2.0, 3.0, 4.0, 5.0] {
            let rules = start.rules().rule_set();
            assert!(
                turn(&start, level, 1).keeps_opening_for(start.side()),
                "level {level}, {rules}: {start}"
            );
        }
    }
}

#[test]
fn level_1_leaves_a_newcomer_a_first_step_on_either_side() {
    for (rules, side) in
        ["tunisian 5x5", "tunisian 7x7"].into_iter().flat_map(|rules| Side::BOTH.map(|side| (rules, side)))
    {
        for seed in 0..15 {
            let start = placed_against_chance(rules.parse().unwrap(), side, 1.0, seed);
            let game = play(start, 1.0, seed, |now| now.side() != side);
            assert_eq!(game[game.len() - 1].outcome(), None, "{rules}, {side:?}: {start}");
        }
    }
}

#[test]
fn whole_games_under_any_mix_keep_the_rules_of_conduct() {
    let (mut blockades, mut wins_in_one) = (0, 0);
    for seed in 0..90 {
        let (rules, level) = (mixed_game(seed).position().rules(), 1.0 + (seed % 7) as f64 / 2.0);
        let game = play(Position::start(rules), level, seed, |_| false);
        let context = format!("level {level}, {}, seed {seed}", rules.rule_set());
        assert_ne!(game[game.len() - 1].outcome().unwrap().reason, Ending::Unopened, "{context}");
        let mut blockade = Vec::new();
        for pair in game.windows(2).filter(|pair| pair[0].phase() != Phase::Place) {
            let (now, side) = (pair[0], pair[0].side());
            if now.is_blockade() {
                blockades += 1;
                let board = Side::BOTH.map(|side| now.dogs(side));
                assert!(!blockade.contains(&board), "{context}: {now}");
                blockade.push(board);
            } else {
                blockade.clear();
            }
            let spares = level < 2.0 && now.dogs(!side).len() > rules.dogs_per_side() / 3;
            let wins = |turn| winner(&now.after_turn(turn).unwrap()) == Some(side);
            if !spares && now.turns().into_iter().any(wins) {
                wins_in_one += 1;
                assert_eq!(winner(&pair[1]), Some(side), "{context}: {now}");
            }
        }
    }
    assert!(blockades > 20 && wins_in_one > 20, "{blockades} blockade turns, {wins_in_one} wins in one");
}

#[test]
fn every_level_finishes_any_turn_of_any_mix_however_it_is_sliced() {
    let levels: Vec<f64> = every_level().collect();
    for (index, start) in mixed_positions(40).step_by(3).enumerate() {
        let settings = Settings::for_turn(levels[index % levels.len()], &start, 1).capped(500);
        let verdict = Search::new(&start, settings, 1).unwrap().finish();
        assert_eq!(written(&start, &verdict.line).len(), verdict.line.len());
        let end = verdict.steps.iter().fold(start, |now, &step| now.play(step).unwrap());
        assert!(!verdict.steps.is_empty() && !end.is_mid_turn(), "{start}");

        let mut sliced = Search::new(&start, settings, 1).unwrap();
        while !sliced.run(7) {}
        assert_eq!(sliced.verdict(), verdict, "{start}");
    }
}

#[test]
fn either_side_opens_a_thick_wall_in_time() {
    for text in ["5/S4/SS3/SSS2/sSSS1 a move 16", "5/s4/ss3/sss2/Ssss1 d move 16"] {
        let start = position_under("seega 5x5", text);
        assert!(start.is_blockade() && start.rules().shut_in() == ShutIn::Reopens);
        for level in every_level() {
            let game = play(start, level, 1, |now| !now.is_blockade());
            assert!(!game[game.len() - 1].is_blockade(), "level {level}: {text}");
        }
    }
}

#[test]
fn the_evaluation_of_any_mix_is_the_same_under_every_symmetry() {
    let evaluator = Evaluator::trained();
    for start in mixed_positions(60).filter(|now| now.phase() == Phase::Move) {
        let value = evaluator.value(&start);
        assert!((1..8).all(|symmetry| evaluator.value(&start.transformed(symmetry)) == value), "{start}");
    }
}

#[test]
fn neither_colour_is_favoured_where_the_large_board_treats_both_alike() {
    let battles = [
        "SSSsSSs/sSS2Ss/s2sSSs/sSS2Ss/ssSs1ss/ssSss2/sSSs2s a move",
        "sssSssS/Sss2sS/S2SssS/Sss2sS/SSsS1SS/SSsSS2/SssS2S d move",
    ];
    for rules in ["tunisian", "seega"] {
        let score = |text| {
            Search::new(&position_under(rules, text), Settings::full(3_000), 1).unwrap().finish().score
        };
        assert_eq!(score(battles[0]), score(battles[1]), "{rules}");
    }
}

#[test]
fn offers_on_the_small_board_come_before_its_stall() {
    let offers = |board: &str, quiet: u32| {
        let now = position_under("seega 5x5", &format!("{board} a move {quiet}"));
        Side::BOTH.map(|side| proposal(&now, side))
    };
    let (level, behind) = ("3s1/3ss/5/SS3/1S3", "3s1/3ss/5/SS3/1SS2");
    assert_eq!((offers(level, 4), offers(level, 14)), ([None; 2], [Some(Proposal::Draw); 2]));
    assert_eq!((offers(behind, 4), offers(behind, 24)), ([None; 2], [None, Some(Proposal::Resign)]));
}
