//! Writes a module again with its functions in another order. No instruction changes but for the functions' numbers.

use crate::order;
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

pub fn for_compression(module: &[u8]) -> Result<Vec<u8>, Error> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(&module[body.range()]),
            _ => {}
        }
    }
    let order = order::by_likeness(&bodies);
    let mut numbers = Vec::from_iter(0..(imported + order.len()) as u32);
    for (new, &old) in order.iter().enumerate() {
        numbers[imported + old] = (imported + new) as u32;
    }
    let mut reordered = Module::new();
    Reordering { order, numbers }.parse_core_module(&mut reordered, Parser::new(0), module)?;
    Ok(reordered.finish())
}

struct Reordering {
    /// The old places of the module's own functions, in their new order.
    order: Vec<usize>,
    /// The new number of each function. Those that are imported come first, and keep theirs.
    numbers: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.numbers[old as usize])
    }

    fn parse_function_section(&mut self, new: &mut FunctionSection, old: FunctionSectionReader) -> Result<(), Error> {
        let types: Vec<_> = old.into_iter().collect::<Result<_, _>>()?;
        for &at in &self.order {
            new.function(types[at]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies: Vec<_> = old.into_iter().collect::<Result<_, _>>()?;
        self.order.clone().into_iter().try_for_each(|at| self.parse_function_body(new, bodies[at].clone()))
    }
}
