use kharbga::{Game, Position, Rules, Side};
use serde_json::{Value, json};

use crate::support::position;

fn cases(text: &str) -> Vec<Value> {
    let cases: Vec<Value> = serde_json::from_str(text).unwrap();
    assert!(!cases.is_empty());
    cases
}

#[test]
fn rule_cases() {
    for case in cases(include_str!("../data/rules.json")) {
        let rules = Rules::default()
            .with_stall_limit(case["rules"]["stallLimit"].as_u64().unwrap_or(60) as u32)
            .and_then(|rules| {
                rules.with_stall_result(case["rules"]["stallResult"].as_str().unwrap_or("count"))
            })
            .unwrap();
        let mut game = Game::new(Position::parse(case["position"].as_str().unwrap(), rules).unwrap());
        for step in case["play"].as_array().unwrap() {
            game.play(step.as_str().unwrap().parse().unwrap()).unwrap();
        }
        let mut legal: Vec<String> =
            game.legal_steps().into_iter().map(|step| game.position().notation(step)).collect();
        legal.sort();
        let outcome = game
            .outcome()
            .map(|end| json!({ "winner": end.winner.map(Side::name), "reason": end.reason.name() }));
        let found = json!({ "position": game.position().to_string(), "legal": legal, "outcome": outcome });
        assert_eq!(found, case["expect"], "{}", case["title"]);
    }
}

#[test]
fn variant_cases() {
    let cases = cases(include_str!("../data/variants.json"));
    assert_eq!(cases.len(), 131);
    for case in cases {
        let mut options: Vec<_> = case["rules"].as_object().unwrap().iter().collect();
        options.sort_by_key(|(option, _)| *option != "variant");
        let rules = options.into_iter().fold(Rules::default(), |rules, (option, value)| {
            rules.with(option, value.to_string().trim_matches('"')).unwrap()
        });
        let start = Position::parse(case["position"].as_str().unwrap(), rules).unwrap();
        let mut legal: Vec<String> =
            start.legal_steps().into_iter().map(|step| start.notation(step)).collect();
        legal.sort();
        assert_eq!(json!(legal), case["legal"], "{case}");
        for (depth, count) in (1..).zip(case["counts"].as_array().unwrap()) {
            for symmetry in 0..8 {
                assert_eq!(
                    start.transformed(symmetry).perft(depth, &mut { u64::MAX }),
                    count.as_u64(),
                    "{case}"
                );
            }
        }
        let next = start.play(case["play"].as_str().unwrap().parse().unwrap()).unwrap();
        let outcome = next
            .outcome()
            .map(|end| json!({ "winner": end.winner.map(Side::name), "reason": end.reason.name() }));
        assert_eq!(json!({ "position": next.to_string(), "outcome": outcome }), case["expect"], "{case}");
    }
}

#[test]
fn perft_counts_under_every_symmetry() {
    for case in cases(include_str!("../data/perft.json")) {
        let start = position(case["position"].as_str().unwrap());
        for (index, count) in case["counts"].as_array().unwrap().iter().enumerate() {
            for symmetry in 0..8 {
                let found = start.transformed(symmetry).perft(index as u32 + 1, &mut { u64::MAX });
                assert_eq!(found, count.as_u64(), "{start}, depth {}, symmetry {symmetry}", index + 1);
            }
        }
    }
}

#[test]
fn perft_gives_up_when_its_allowance_runs_out() {
    assert_eq!(Position::default().perft(2, &mut 49), Some(2256));
    assert_eq!(Position::default().perft(2, &mut 48), None);
}
