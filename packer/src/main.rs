//! `pack MODULE WEIGHTS OUTPUT`

use std::error::Error;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = env::args_os().skip(1).collect();
    let [module, weights, output] = &paths[..] else {
        return Err("usage: pack MODULE WEIGHTS OUTPUT".into());
    };
    let packed =
        packer::pack(&fs::read(module)?, &fs::read(weights)?).ok_or("the module is too large to pack")?;
    Ok(fs::write(output, packed)?)
}
