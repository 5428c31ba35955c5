//! Comments, marks, side lines, rings and arrows, for JavaScript.

use wasm_bindgen::prelude::*;

use super::game::Game;
use super::input;
use super::output::{self, to_js};
use crate::notation::note::shapes_text;
use crate::text::record::read_mark;
use crate::{ErrorCode, Note, Result};

#[wasm_bindgen]
impl Game {
    pub fn comment(&self, count: &JsValue) -> Result<JsValue> {
        Ok(to_js(&output::comment(self.0.comments(input::count(count)?))))
    }

    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(&mut self, count: &JsValue, text: &JsValue) -> Result<()> {
        let text =
            if text.is_null() { None } else { Some(input::kept_text(text, ErrorCode::InvalidArgument)?) };
        self.0.set_comment(input::count(count)?, text.as_deref())
    }

    pub fn note(&self, count: &JsValue) -> Result<JsValue> {
        let comment = output::comment(self.0.comments(input::count(count)?));
        Ok(to_js(&output::note(Note::read(&comment.unwrap_or_default()))))
    }

    #[wasm_bindgen(js_name = setNote)]
    pub fn set_note(&mut self, count: &JsValue, note: &JsValue) -> Result<()> {
        let [text, shapes] = input::options(note, ["text", "shapes"])?;
        let note = Note {
            text: input::kept_text(&text, ErrorCode::InvalidArgument)?,
            shapes: input::shapes(&shapes)?,
        };
        self.0.set_comment(input::count(count)?, note.comment().as_deref())
    }

    #[wasm_bindgen(js_name = setMark)]
    pub fn set_mark(&mut self, index: &JsValue, mark: &JsValue) -> Result<()> {
        let mark =
            if mark.is_null() { None } else { Some(read_mark(&input::text(mark, ErrorCode::InvalidMark)?)?) };
        self.0.set_mark(input::count(index)?, mark)
    }

    #[wasm_bindgen(js_name = sideLine)]
    pub fn side_line(&self, index: &JsValue, number: usize) -> Result<Option<Game>> {
        Ok(self.0.side_line(input::count(index)?, number)?.map(Self))
    }

    #[wasm_bindgen(js_name = setSideLine)]
    pub fn set_side_line(&mut self, index: &JsValue, number: &JsValue, line: Option<Game>) -> Result<()> {
        self.0.set_side_line(input::count(index)?, input::count(number)?, line.as_ref().map(|line| &line.0))
    }
}

#[wasm_bindgen(js_name = readShapes)]
pub fn read_shapes(text: &JsValue) -> Result<JsValue> {
    let shapes = crate::read_shapes(&input::text(text, ErrorCode::InvalidShape)?)?;
    Ok(to_js(&output::shapes(shapes)))
}

#[wasm_bindgen(js_name = shapesText)]
pub fn write_shapes(shapes: &JsValue) -> Result<String> {
    Ok(shapes_text(input::shapes(shapes)?.iter(), " "))
}
