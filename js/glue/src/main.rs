//! `ninefold-glue ENGINE.wasm DIRECTORY` does the work of `wasm-bindgen --target web`, and packs the module for gzip.
//!
//! It builds far sooner than that program, and one lock file keeps its version equal to the engine's.

mod order;
mod reorder;

use std::error::Error;
use std::fs;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [engine, directory] = &arguments[..] else { return Err("usage: ninefold-glue ENGINE.wasm DIRECTORY".into()) };
    Bindgen::new()
        .input_path(engine)
        .out_name("ninefold")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(directory)?;
    let module = Path::new(directory).join("ninefold_bg.wasm");
    fs::write(&module, reorder::for_compression(&fs::read(&module)?)?)?;
    Ok(())
}
