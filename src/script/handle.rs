//! The one kind of userdata that scripts hold: a handle on any host object.

use super::{Engine, engine};
use crate::dice::Detour;
use crate::error::{Error, error};
use crate::hooks::{Class, Found, Live, Object, Params, ScriptPool, Wording};
use mlua::{Lua, LuaString, MetaMethod, MultiValue, UserData, UserDataMethods, Value};
use smallvec::SmallVec;
use std::rc::Rc;

pub(super) struct Handle(pub Rc<dyn Object>);

/// What a call to the host costs of a script's budget, in Lua instructions.
const CALL_COST: u64 = 100;

impl Engine {
    fn index(&self, object: &dyn Object, name: &str) -> mlua::Result<Value> {
        self.budget.charge(CALL_COST / 4)?;
        match self.play().and_then(|play| object.get(&play, name)).map_err(|error| self.raise(error))? {
            Found::Value(value) => self.to_lua(&value),
            Found::Method(name) => self.method(name).map(Value::Function),
        }
    }

    /// One Lua function serves the method of this name in every class.
    fn method(&self, name: &'static str) -> mlua::Result<mlua::Function> {
        if let Some(method) = self.methods.borrow().get(name) {
            return Ok(method.clone());
        }
        let method = self.lua.create_function(move |lua, args: MultiValue| {
            let engine = engine(lua)?;
            engine.budget.charge(CALL_COST)?;
            let args = args.iter().map(|arg| engine.to_live(arg)).collect::<mlua::Result<SmallVec<[Live; 4]>>>()?;
            let result = match args.split_first() {
                Some((Live::Object(object), params)) => {
                    engine.play().and_then(|play| object.call(&play, name, &Params(params)))
                }
                _ => Err(error!("method-needs-colon", method = name)),
            };
            engine.to_lua(&result.map_err(|error| engine.raise(error))?)
        })?;
        self.methods.borrow_mut().insert(name, method.clone());
        Ok(method)
    }
}

fn concatenate(lua: &Lua, (left, right): (Value, Value)) -> mlua::Result<Value> {
    let engine = engine(lua)?;
    let mut parts = Vec::new();
    for part in [engine.to_live(&left)?, engine.to_live(&right)?] {
        // Kept flat, so that a long chain of `..` does not nest.
        match part.downcast::<Wording>().as_deref() {
            Some(Wording::Joined(inner)) => parts.extend(inner.iter().cloned()),
            _ => parts.push(part),
        }
    }
    engine.budget.charge(CALL_COST * parts.len() as u64)?;
    engine.to_lua(&Wording::Joined(parts).checked().map_err(|error| engine.raise(error))?)
}

impl UserData for Handle {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::Index, |lua, handle, name: LuaString| {
            engine(lua)?.index(&*handle.0, &name.to_str()?)
        });
        methods.add_meta_method(MetaMethod::NewIndex, |lua, handle, name: String| -> mlua::Result<()> {
            Err(engine(lua)?.raise(error!("field-read-only", class = handle.0.class_name(), field = name)))
        });
        methods.add_meta_method(MetaMethod::Eq, |_, handle, other: mlua::UserDataRef<Handle>| {
            let (ours, theirs) = (&handle.0, &other.0);
            Ok(Rc::ptr_eq(ours, theirs)
                || ours.class_name() == theirs.class_name() && ours.id().is_some() && ours.id() == theirs.id())
        });
        methods.add_meta_method(MetaMethod::ToString, |lua, handle, ()| {
            let play = engine(lua)?.play()?;
            // The faces are undecided while exact odds are worked out, and a script could read them in this text.
            if handle.0.class_name() == ScriptPool::NAME && play.dice().trail.is_some() {
                return Err(Error::from(Detour::TooBig).into());
            }
            Ok(handle.0.label(&play).plain(play.rules.language.get()))
        });
        methods.add_meta_function(MetaMethod::Concat, concatenate);
    }
}
