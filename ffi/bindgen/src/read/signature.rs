//! Function signatures and the types in them.

use quote::ToTokens;
use syn::{FnArg, GenericArgument, PathArguments, PathSegment, ReturnType, Signature};

use super::docs::source;
use crate::model::{Function, Receiver, Ty};

const PRIMITIVES: &[&str] = &["bool", "f32", "i32", "u32", "u64"];

pub fn function(signature: &Signature, docs: String, owner: Option<&str>) -> Function {
    let context = owner.map_or(signature.ident.to_string(), str::to_owned);
    let mut receiver = Receiver::None;
    let mut params = Vec::new();
    for input in &signature.inputs {
        match input {
            FnArg::Receiver(it) if it.mutability.is_some() => receiver = Receiver::Mut,
            FnArg::Receiver(_) => receiver = Receiver::Ref,
            FnArg::Typed(it) => {
                params.push((it.pat.to_token_stream().to_string(), ty(&it.ty, &context)))
            }
        }
    }
    let (output, is_fallible) = match &signature.output {
        ReturnType::Default => (None, false),
        ReturnType::Type(_, output) if last_name(output) == "Result" => {
            (last_segment(output).and_then(first_argument), true)
        }
        ReturnType::Type(_, output) => (Some(&**output), false),
    };
    Function {
        name: signature.ident.to_string(),
        owner: owner.map(str::to_owned),
        docs,
        is_generic: owner.is_some() || !signature.generics.params.is_empty(),
        receiver,
        params,
        output: output.map(|output| ty(output, &context)),
        is_fallible,
    }
}

/// The model of a type written in `owner`.
pub fn ty(written: &syn::Type, owner: &str) -> Ty {
    let boxed = |inner: &syn::Type| Box::new(ty(inner, owner));
    let text = written.to_token_stream().to_string();
    match (written, last_segment(written)) {
        (syn::Type::Reference(_), _) if text.contains("impl Obstacles") => Ty::Obstacles,
        (syn::Type::ImplTrait(_), _) if text == "impl From < bool >" => {
            Ty::Primitive("bool".into())
        }
        (syn::Type::Reference(reference), _) => match (&*reference.elem, reference.mutability) {
            (syn::Type::Slice(slice), None) => Ty::Slice(boxed(&slice.elem)),
            (syn::Type::Slice(slice), Some(_)) => Ty::SliceMut(boxed(&slice.elem)),
            (inner, None) => Ty::Ref(boxed(inner)),
            (inner, Some(_)) => Ty::Mut(boxed(inner)),
        },
        (syn::Type::Array(array), _) => Ty::Array(
            boxed(&array.elem),
            source(&array.len).parse().expect("an array's size is a number"),
        ),
        (_, Some(segment)) => match (segment.ident.to_string(), first_argument(segment)) {
            (name, _) if name == "S" => Ty::Scalar,
            (name, _) if name == "Self" => Ty::Named { name: owner.into(), in_scalar: true },
            (name, _) if PRIMITIVES.contains(&name.as_str()) => Ty::Primitive(name),
            (name, Some(inner)) if name == "Option" => Ty::Option(boxed(inner)),
            (name, argument) => Ty::Named { name, in_scalar: argument.is_some() },
        },
        _ => panic!("{owner} uses `{text}`, which has no binding"),
    }
}

pub fn last_name(ty: &syn::Type) -> String {
    last_segment(ty).map(|segment| segment.ident.to_string()).unwrap_or_default()
}

fn last_segment(ty: &syn::Type) -> Option<&PathSegment> {
    if let syn::Type::Path(path) = ty { path.path.segments.last() } else { None }
}

fn first_argument(segment: &PathSegment) -> Option<&syn::Type> {
    let PathArguments::AngleBracketed(arguments) = &segment.arguments else { return None };
    if let GenericArgument::Type(ty) = arguments.args.first()? { Some(ty) } else { None }
}
