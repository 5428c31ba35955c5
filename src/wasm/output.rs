//! The plain data that JavaScript gets back. `www/engine/types.ts` gives the same shapes their types.

use js_sys::Array;
use wasm_bindgen::JsValue;

use super::fields::Fields;
use crate::rules::options::{Setting, Stated};
use crate::search::{Line, Verdict};
use crate::{
    Bitboard, Detail, Enclosure, Error, Game, Mark, Note, OpeningWarning, Outcome, Phase, Played, Position,
    Rules, Side, Step,
};

/// A value from the table of options, which JavaScript sees as a boolean, a number or a string.
#[inline(never)]
pub fn option_value(word: &str) -> JsValue {
    match word.as_bytes() {
        flag @ (b"true" | b"false") => (flag == b"true").into(),
        [digit] => (digit - b'0').into(),
        _ => word.into(),
    }
}

/// The options by name, with or without the size and those on stalling.
#[inline(never)]
fn options(rules: Rules, size: bool, stall: bool) -> JsValue {
    let mut fields = Fields::new();
    // Opaque, or the compiler unrolls the loop into two kilobytes.
    for &setting in std::hint::black_box(&Setting::ALL[..]) {
        if (size || setting != Setting::Size) && (stall || setting != Setting::StallResult) {
            fields = fields.with_js(setting.row().name, option_value(rules.value(setting)));
        }
    }
    fields.with_any("stallLimit", stall.then_some(rules.stall_limit())).done()
}

/// The variant and its six options, and the size only if it is stated.
pub fn rule_set(stated: &Stated) -> JsValue {
    options(stated.rules(), stated.has(Setting::Size), false)
}

pub fn error_details(error: &Error) -> JsValue {
    Fields::new()
        .with_any("house", error.house)
        .with_any("line", error.line)
        .with_any("text", error.text.as_deref())
        .with_any("detail", error.detail.map(Detail::name))
        .done()
}

pub fn comment(comments: &[String]) -> Option<String> {
    comments.iter().cloned().reduce(|earlier, later| earlier + "\n" + &later)
}

pub fn note(note: &Note) -> JsValue {
    let shapes = note.shapes.iter().map(|shape| {
        let fields = Fields::new().with("colour", String::from(shape.colour).as_str());
        fields.with("from", shape.from).with("to", shape.to).done()
    });
    Fields::new().with("text", note.text.as_str()).with_js("shapes", shapes.collect::<Array>().into()).done()
}

pub fn step(before: &Position, step: Step, comments: &[String]) -> JsValue {
    step_data(Some(before), step, comments)
}

/// A step with no game: only its kind and its houses.
pub fn sketch(step: Step) -> JsValue {
    step_data(None, step, &[])
}

fn step_data(before: Option<&Position>, step: Step, comments: &[String]) -> JsValue {
    let begin = |kind: &str| {
        let fields = Fields::new().with("kind", kind);
        let Some(before) = before else { return fields };
        let fields = fields.with("side", before.side()).with("notation", before.notation(step).as_str());
        fields.with("captures", before.captures(step))
    };
    let fields = match step {
        Step::Place(house) => begin("place").with("house", house),
        Step::Move { from, to } => begin("move").with("from", from).with("to", to),
        Step::Sacrifice(house) => begin("sacrifice").with("house", house),
        Step::Pay(..) => begin("pay").with("houses", step.houses()),
        Step::Stop => begin("stop").with_any("house", before.and_then(Position::chain)),
    };
    fields.with_any("comment", comment(comments).as_deref()).done()
}

#[inline(never)]
pub fn outcome(outcome: Option<Outcome>) -> JsValue {
    outcome.map_or(JsValue::NULL, |Outcome { winner, reason }| {
        Fields::new().with("winner", winner).with("reason", reason.name()).done()
    })
}

fn by_side<T: serde::Serialize>(value: impl Fn(Side) -> T) -> JsValue {
    Fields::new().with("attacker", value(Side::Attacker)).with("defender", value(Side::Defender)).done()
}

pub fn state(game: &Game) -> JsValue {
    let position = game.position();
    let (reach, rules) = (position.reach(), position.rules());
    let in_battle = if position.phase() == Phase::Place { Bitboard::EMPTY } else { Bitboard::ALL };
    let tradable = if rules.has_sacrifice() { in_battle } else { Bitboard::EMPTY };
    let threatened = position.threatened(Side::Attacker) | position.threatened(Side::Defender);
    Fields::new()
        .with("turn", position.side())
        .with("phase", position.phase().name())
        .with_js("dogs", by_side(|side| position.dogs(side)))
        .with_js("toPlace", by_side(|side| position.to_place(side)))
        .with("chain", position.chain())
        .with("midTurn", position.is_mid_turn())
        .with("blockade", position.is_blockade())
        .with("quiet", position.quiet())
        .with("sheltered", reach.sheltered() & tradable)
        .with("spare", reach.spare() & tradable)
        .with("threatened", threatened & in_battle)
        .with_js("rules", options(rules, true, true))
        .with_js("outcome", outcome(game.outcome()))
        .done()
}

/// The turns that end after the first `from` steps.
pub fn turns(history: &[Played], mut from: usize) -> JsValue {
    while from > 0 && history.get(from).is_some_and(|played| played.before.is_mid_turn()) {
        from -= 1;
    }
    let turns = Array::new();
    while let Some(first) = history.get(from) {
        let (mut notation, mut end) = (first.before.notation(first.step), from + 1);
        while let Some(rest) = history.get(end).and_then(|played| played.before.continuation(played.step)) {
            notation.push_str(&rest);
            end += 1;
        }
        let turn = Fields::new()
            .with("side", first.before.side())
            .with("number", first.number)
            .with("notation", notation.as_str())
            .with("start", from as u32)
            .with("end", end as u32)
            .with("mark", first.mark.map(Mark::text))
            .with("sideLines", first.side_lines.len() as u32);
        turns.push(&turn.done());
        from = end;
    }
    turns.into()
}

pub fn tags(game: &Game) -> JsValue {
    game.tags().iter().fold(Fields::new(), |fields, (name, value)| fields.with_text(name, value)).done()
}

pub fn opening_warning(OpeningWarning { danger, safe, risky, certain }: OpeningWarning) -> JsValue {
    Fields::new()
        .with("danger", danger.name())
        .with("safe", safe)
        .with("risky", risky)
        .with("certain", certain)
        .done()
}

pub fn enclosure(Enclosure { dogs, walls, forbidden }: Enclosure) -> JsValue {
    Fields::new().with("dogs", dogs).with("walls", walls).with("forbidden", forbidden).done()
}

/// The texts of steps that are played one after another from `start`.
#[inline(never)]
pub fn notations(start: &Position, steps: &[Step]) -> JsValue {
    let (mut position, texts) = (*start, Array::new());
    for &step in steps {
        texts.push(&position.notation(step).as_str().into());
        position = position.after(step);
    }
    texts.into()
}

#[inline(never)]
fn line(root: &Position, Line { steps, line, score }: &Line) -> Fields {
    Fields::new()
        .with_js("steps", notations(root, steps))
        .with_js("line", notations(root, line))
        .with("score", *score)
}

pub fn verdict(root: &Position, Verdict { alternatives, depth, nodes, .. }: &Verdict) -> JsValue {
    let all: Array = alternatives.iter().map(|other| line(root, other).done()).collect();
    let best = line(root, &alternatives[0]).with("depth", *depth).with("nodes", *nodes as f64);
    best.with_js("alternatives", all.into()).done()
}
