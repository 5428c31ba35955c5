//! The plain data that JavaScript gets back. `www/engine/types.ts` gives the same shapes their types.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

use super::fields::Fields;
use crate::search::Verdict;
use crate::{Bitboard, Danger, Enclosure, Error, Game, OpeningWarning, Phase, Played, Position, Side, Step};

pub fn error_details(error: &Error) -> JsValue {
    let mut details = Fields::new();
    if error.house.is_some() {
        details = details.house("house", error.house);
    }
    if let Some(line) = error.line {
        details = details.number("line", line);
    }
    if let Some(text) = &error.text {
        details = details.text("text", text);
    }
    details.done()
}

/// The comments as one text, or `null` if there are none.
pub fn comment(comments: &[String]) -> JsValue {
    let mut text = String::new();
    for comment in comments {
        text.push_str(comment);
        text.push('\n');
    }
    text.pop().map_or(JsValue::NULL, |_| text.into())
}

pub fn step(before: &Position, step: Step, comments: &[String]) -> JsValue {
    let fields = with_kind(step)
        .word("side", before.side().name())
        .text("notation", &before.notation(step))
        .houses("captures", before.captures(step));
    let fields = with_houses(fields, step);
    if comments.is_empty() { fields } else { fields.value("comment", comment(comments)) }.done()
}

/// A step with no game: only its kind and its houses.
pub fn sketch(step: Step) -> JsValue {
    with_houses(with_kind(step), step).done()
}

fn with_kind(step: Step) -> Fields {
    let kind = match step {
        Step::Place(_) => "place",
        Step::Move { .. } => "move",
        Step::Sacrifice(_) => "sacrifice",
        Step::Pay(..) => "pay",
    };
    Fields::new().word("kind", kind)
}

fn with_houses(fields: Fields, step: Step) -> Fields {
    match step {
        Step::Place(house) | Step::Sacrifice(house) => fields.house("house", Some(house)),
        Step::Move { from, to } => fields.house("from", Some(from)).house("to", Some(to)),
        Step::Pay(..) => fields.houses("houses", step.houses()),
    }
}

pub fn state(game: &Game) -> JsValue {
    let position = game.position();
    let (reach, rules) = (position.reach(), position.rules());
    let in_battle = if position.phase() == Phase::Place { Bitboard::EMPTY } else { Bitboard::ALL };
    let (mut dogs, mut to_place, mut threatened) = (Fields::new(), Fields::new(), Bitboard::EMPTY);
    for side in Side::BOTH {
        dogs = dogs.houses(side.name(), position.dogs(side));
        to_place = to_place.number(side.name(), position.to_place(side));
        threatened |= position.threatened(side);
    }
    let rules = Fields::new()
        .number("stallLimit", rules.stall_limit())
        .word("stallResult", rules.stall_result().name());
    let outcome = game.outcome().map_or(JsValue::NULL, |outcome| {
        let winner = outcome.winner.map_or(JsValue::NULL, |side| side.name().into());
        Fields::new().value("winner", winner).word("reason", outcome.reason.name()).done()
    });
    Fields::new()
        .word("turn", position.side().name())
        .word("phase", position.phase().name())
        .value("dogs", dogs.done())
        .value("toPlace", to_place.done())
        .house("chain", position.chain())
        .value("blockade", position.is_blockade().into())
        .number("quiet", position.quiet())
        .houses("sheltered", reach.sheltered() & in_battle)
        .houses("spare", reach.spare() & in_battle)
        .houses("threatened", threatened & in_battle)
        .value("rules", rules.done())
        .value("outcome", outcome)
        .done()
}

/// The turns that end after the first `from` steps.
pub fn turns(history: &[Played], from: usize) -> JsValue {
    let mut start = from;
    while start > 0 && history.get(start).is_some_and(|played| played.before.is_mid_turn()) {
        start -= 1;
    }
    let turns = Array::new();
    while let Some(first) = history.get(start) {
        let (mut notation, mut end) = (first.before.notation(first.step), start + 1);
        while let Some(rest) = history.get(end).and_then(|played| played.before.continuation(played.step)) {
            notation.push_str(&rest);
            end += 1;
        }
        let turn = Fields::new()
            .word("side", first.before.side().name())
            .number("number", first.number)
            .text("notation", &notation)
            .number("start", start as u32)
            .number("end", end as u32);
        turns.push(&turn.done());
        start = end;
    }
    turns.into()
}

pub fn tags(game: &Game) -> JsValue {
    let object = Object::new();
    for (name, value) in game.tags() {
        // A new plain object takes any property.
        let _ = Reflect::set(&object, &name.into(), &value.into());
    }
    object.into()
}

pub fn opening_warning(OpeningWarning { danger, safe, risky, certain }: OpeningWarning) -> JsValue {
    Fields::new()
        .word("danger", if danger == Danger::NoEntry { "no-entry" } else { "shuts-in" })
        .houses("safe", safe)
        .houses("risky", risky)
        .value("certain", certain.into())
        .done()
}

pub fn enclosure(Enclosure { dogs, walls, forbidden }: Enclosure) -> JsValue {
    Fields::new().houses("dogs", dogs).houses("walls", walls).houses("forbidden", forbidden).done()
}

pub fn verdict(root: &Position, verdict: &Verdict) -> JsValue {
    let (mut position, line) = (*root, Array::new());
    for &step in &verdict.line {
        line.push(&position.notation(step).into());
        position = position.after(step);
    }
    Fields::new()
        .value("steps", line.slice(0, verdict.steps.len() as u32).into())
        .value("line", line.into())
        .value("score", verdict.score.into())
        .number("depth", verdict.depth)
        .value("nodes", (verdict.nodes as f64).into())
        .done()
}
