//! `piskvorky-bindings MODULE.wasm NAME FOLDER` runs wasm-bindgen as a library, so that the lock file
//! keeps it at the engine's version, and checks that browsers will take the result.

use std::error::Error;
use std::path::PathBuf;

use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, name, folder] = &paths[..] else {
        return Err("give a module, a name and a folder".into());
    };
    let name = name.display().to_string();
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(&name).web(true)?.omit_default_module_path(true);
    bindgen
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    // Version 2 of the standard has plain SIMD, and no relaxed SIMD.
    let mut validator = Validator::new_with_features(WasmFeatures::WASM2);
    validator.validate_all(&std::fs::read(folder.join(format!("{name}_bg.wasm")))?)?;
    Ok(())
}
