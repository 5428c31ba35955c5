//! The plain data that JavaScript gets back. `www/engine/types.ts` gives the same shapes their types.

use js_sys::{Object, Reflect};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use wasm_bindgen::JsValue;

use crate::rules::options::{Setting, Stated};
use crate::search::Verdict;
use crate::{
    Bitboard, Enclosure, Error, Game, House, Mark, Note, OpeningWarning, Phase, Played, Position, Rules,
    Side, Step,
};

fn to_js(data: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    // Only maps and huge integers can fail, and these shapes have neither.
    data.serialize(&serializer).unwrap_or(JsValue::NULL)
}

impl Serialize for House {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl Serialize for Bitboard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl Serialize for Side {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A value from the table of options, which JavaScript sees as a boolean, a number or a string.
struct OptionValue(&'static str);

impl Serialize for OptionValue {
    #[inline(never)]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.as_bytes() {
            word @ (b"true" | b"false") => serializer.serialize_bool(word == b"true"),
            [digit] => serializer.serialize_u8(digit - b'0'),
            _ => serializer.serialize_str(self.0),
        }
    }
}

pub fn option_value(word: &'static str) -> JsValue {
    to_js(&OptionValue(word))
}

/// Some or all of the options, by name.
struct Options {
    rules: Rules,
    size: bool,
    stall: bool,
}

impl Serialize for Options {
    #[inline(never)]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Options", Setting::ALL.len() + 1)?;
        // Opaque, or the compiler unrolls the loop into two kilobytes.
        for &setting in std::hint::black_box(&Setting::ALL[..]) {
            if (self.size || setting != Setting::Size) && (self.stall || setting != Setting::StallResult) {
                object.serialize_field(setting.row().name, &OptionValue(self.rules.value(setting)))?;
            }
        }
        if self.stall {
            object.serialize_field("stallLimit", &self.rules.stall_limit())?;
        }
        object.end()
    }
}

/// The variant and its six options, and the size only if it is stated.
pub fn rule_set(stated: &Stated) -> JsValue {
    to_js(&Options { rules: stated.rules(), size: stated.has(Setting::Size), stall: false })
}

pub fn error_details(error: &Error) -> JsValue {
    #[derive(Serialize)]
    struct Details<'a> {
        #[serde(skip_serializing_if = "Option::is_none")]
        house: Option<House>,
        #[serde(skip_serializing_if = "Option::is_none")]
        line: Option<u32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        detail: Option<&'a str>,
    }
    to_js(&Details {
        house: error.house,
        line: error.line,
        text: error.text.as_deref(),
        detail: error.detail.map(crate::Detail::name),
    })
}

pub fn comment(comments: &[String]) -> Option<String> {
    comments.iter().cloned().reduce(|earlier, later| earlier + "\n" + &later)
}

pub fn note(note: &Note) -> JsValue {
    #[derive(Serialize)]
    struct Shape {
        colour: String,
        from: House,
        to: Option<House>,
    }
    #[derive(Serialize)]
    struct Data<'a> {
        text: &'a str,
        shapes: Vec<Shape>,
    }
    let shapes = note.shapes.iter().map(|&crate::Shape { colour, from, to }| Shape {
        colour: colour.into(),
        from,
        to,
    });
    to_js(&Data { text: &note.text, shapes: shapes.collect() })
}

pub fn step(before: &Position, step: Step, comments: &[String]) -> JsValue {
    step_data(Some(before), step, comments)
}

/// A step with no game: only its kind and its houses.
pub fn sketch(step: Step) -> JsValue {
    step_data(None, step, &[])
}

fn step_data(before: Option<&Position>, step: Step, comments: &[String]) -> JsValue {
    #[derive(Serialize)]
    struct Data {
        kind: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        side: Option<Side>,
        #[serde(skip_serializing_if = "Option::is_none")]
        notation: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        captures: Option<Bitboard>,
        #[serde(skip_serializing_if = "Option::is_none")]
        house: Option<House>,
        #[serde(skip_serializing_if = "Option::is_none")]
        from: Option<House>,
        #[serde(skip_serializing_if = "Option::is_none")]
        to: Option<House>,
        #[serde(skip_serializing_if = "Option::is_none")]
        houses: Option<Bitboard>,
        #[serde(skip_serializing_if = "Option::is_none")]
        comment: Option<String>,
    }
    let (kind, house, from, to, houses) = match step {
        Step::Place(house) => ("place", Some(house), None, None, None),
        Step::Move { from, to } => ("move", None, Some(from), Some(to), None),
        Step::Sacrifice(house) => ("sacrifice", Some(house), None, None, None),
        Step::Pay(..) => ("pay", None, None, None, Some(step.houses())),
        Step::Stop => ("stop", before.and_then(Position::chain), None, None, None),
    };
    let (side, comment) = (before.map(Position::side), comment(comments));
    let notation = before.map(|before| before.notation(step));
    let captures = before.map(|before| before.captures(step));
    to_js(&Data { kind, side, notation, captures, house, from, to, houses, comment })
}

#[derive(Serialize)]
struct BySide<T> {
    attacker: T,
    defender: T,
}

fn by_side<T>(value: impl Fn(Side) -> T) -> BySide<T> {
    BySide { attacker: value(Side::Attacker), defender: value(Side::Defender) }
}

pub fn state(game: &Game) -> JsValue {
    #[derive(Serialize)]
    struct Outcome {
        winner: Option<Side>,
        reason: &'static str,
    }
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct State {
        turn: Side,
        phase: &'static str,
        dogs: BySide<Bitboard>,
        to_place: BySide<u32>,
        chain: Option<House>,
        mid_turn: bool,
        blockade: bool,
        quiet: u32,
        sheltered: Bitboard,
        spare: Bitboard,
        threatened: Bitboard,
        rules: Options,
        outcome: Option<Outcome>,
    }
    let position = game.position();
    let (reach, rules) = (position.reach(), position.rules());
    let in_battle = if position.phase() == Phase::Place { Bitboard::EMPTY } else { Bitboard::ALL };
    let tradable = if rules.has_sacrifice() { in_battle } else { Bitboard::EMPTY };
    to_js(&State {
        turn: position.side(),
        phase: position.phase().name(),
        dogs: by_side(|side| position.dogs(side)),
        to_place: by_side(|side| position.to_place(side)),
        chain: position.chain(),
        mid_turn: position.is_mid_turn(),
        blockade: position.is_blockade(),
        quiet: position.quiet(),
        sheltered: reach.sheltered() & tradable,
        spare: reach.spare() & tradable,
        threatened: (position.threatened(Side::Attacker) | position.threatened(Side::Defender)) & in_battle,
        rules: Options { rules, size: true, stall: true },
        outcome: game
            .outcome()
            .map(|outcome| Outcome { winner: outcome.winner, reason: outcome.reason.name() }),
    })
}

/// The turns that end after the first `from` steps.
pub fn turns(history: &[Played], mut from: usize) -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Turn {
        side: Side,
        number: u32,
        notation: String,
        start: u32,
        end: u32,
        mark: Option<&'static str>,
        side_lines: u32,
    }
    let mut turns: Vec<Turn> = Vec::new();
    while from > 0 && history.get(from).is_some_and(|played| played.before.is_mid_turn()) {
        from -= 1;
    }
    for (index, played) in history.iter().enumerate().skip(from) {
        let start = index as u32;
        match (turns.last_mut(), played.before.continuation(played.step)) {
            (Some(turn), Some(rest)) => {
                turn.notation.push_str(&rest);
                turn.end += 1;
            }
            _ => {
                let (side, notation) = (played.before.side(), played.before.notation(played.step));
                let (mark, side_lines) = (played.mark.map(Mark::text), played.side_lines.len() as u32);
                turns.push(Turn {
                    side,
                    number: played.number,
                    notation,
                    start,
                    end: start + 1,
                    mark,
                    side_lines,
                });
            }
        }
    }
    to_js(&turns)
}

pub fn tags(game: &Game) -> JsValue {
    let object = Object::new();
    for (name, value) in game.tags() {
        // A new plain object takes any property.
        let _ = Reflect::set(&object, &name.into(), &value.into());
    }
    object.into()
}

pub fn opening_warning(warning: OpeningWarning) -> JsValue {
    #[derive(Serialize)]
    struct Data {
        danger: &'static str,
        safe: Bitboard,
        risky: Bitboard,
        certain: bool,
    }
    let danger = warning.danger.name();
    to_js(&Data { danger, safe: warning.safe, risky: warning.risky, certain: warning.certain })
}

pub fn enclosure(Enclosure { dogs, walls, forbidden }: Enclosure) -> JsValue {
    #[derive(Serialize)]
    struct Data {
        dogs: Bitboard,
        walls: Bitboard,
        forbidden: Bitboard,
    }
    to_js(&Data { dogs, walls, forbidden })
}

pub fn verdict(root: &Position, verdict: &Verdict) -> JsValue {
    #[derive(Serialize)]
    struct Data<'a> {
        steps: &'a [String],
        line: &'a [String],
        score: i32,
        depth: u32,
        nodes: f64,
    }
    let (mut position, mut line) = (*root, Vec::new());
    for &step in &verdict.line {
        line.push(position.notation(step));
        position = position.after(step);
    }
    let Verdict { score, depth, nodes, .. } = *verdict;
    to_js(&Data { steps: &line[..verdict.steps.len()], line: &line, score, depth, nodes: nodes as f64 })
}
