//! The handles by which scripts hold the host's objects.
//!
//! Most objects describe one moment of a rule: `ctx`, a number, a test. Their handles are bare numbers, which cost the
//! collector nothing and expire when the handler returns. Actors, weapons, dice and words can be kept.

use super::{Engine, engine};
use crate::actor::ScriptActor;
use crate::dice::Detour;
use crate::error::{Error, error};
use crate::hooks::{Class, Found, Live, Object, Params, ScriptPool, Wording};
use crate::names::Id;
use mlua::{AnyUserData, BorrowedStr, LightUserData, Lua, MetaMethod, MultiValue, UserData, UserDataMethods, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub(super) struct Handle(pub Rc<dyn Object>);

#[derive(Default)]
pub(super) struct Handles {
    /// The objects of the handlers that are running, each with its number, ascending.
    lent: RefCell<Vec<(usize, Rc<dyn Object>)>>,
    count: Cell<usize>,
    /// The last handle made for each class and id.
    named: RefCell<FxHashMap<(&'static str, Id), Kept>>,
}

type Kept = (Rc<dyn Object>, AnyUserData);

impl Handles {
    /// Runs a handler. What is lent to it is taken back afterwards.
    pub fn lending<R>(&self, handler: impl FnOnce() -> R) -> R {
        let before = self.lent.borrow().len();
        let result = handler();
        self.lent.borrow_mut().truncate(before);
        result
    }

    fn lend(&self, object: &Rc<dyn Object>) -> LightUserData {
        let mut lent = self.lent.borrow_mut();
        // The same object gets the same handle, so that `==` works.
        let known =
            if Rc::strong_count(object) > 1 { lent.iter().rfind(|one| Rc::ptr_eq(&one.1, object)) } else { None };
        let number = known.map(|one| one.0).unwrap_or_else(|| {
            self.count.update(|count| count + 1);
            lent.push((self.count.get(), object.clone()));
            self.count.get()
        });
        LightUserData(std::ptr::without_provenance_mut(number))
    }
}

/// What a call to the host costs of a script's budget, in Lua instructions.
const CALL_COST: u64 = 100;

impl Engine {
    pub(super) fn handle(&self, object: &Rc<dyn Object>) -> mlua::Result<Value> {
        let (class, kept) = (object.class_name(), || self.lua.create_userdata(Handle(object.clone())));
        let Some(id) = object.id() else {
            return match class {
                ScriptPool::NAME | Wording::NAME => kept().map(Value::UserData),
                _ => Ok(Value::LightUserData(self.handles.lend(object))),
            };
        };
        let key = (class, id);
        // An actor is nothing but an id, whereas two weapons of one id may differ.
        if let Some((known, handle)) = self.handles.named.borrow().get(&key)
            && (class == ScriptActor::NAME || Rc::ptr_eq(known, object))
        {
            return Ok(Value::UserData(handle.clone()));
        }
        let handle = kept()?;
        self.handles.named.borrow_mut().insert(key, (object.clone(), handle.clone()));
        Ok(Value::UserData(handle))
    }

    pub(super) fn lent_object(&self, handle: LightUserData) -> mlua::Result<Rc<dyn Object>> {
        let lent = self.handles.lent.borrow();
        let index = lent.binary_search_by_key(&handle.0.addr(), |one| one.0);
        index.map(|index| lent[index].1.clone()).map_err(|_| self.raise(error!("handle-expired")))
    }

    fn refuse_write(&self, object: &dyn Object, name: String) -> mlua::Result<()> {
        Err(self.raise(error!("field-read-only", class = object.class_name(), field = name)))
    }

    fn spell_out(&self, object: &dyn Object) -> mlua::Result<String> {
        let play = self.play()?;
        // The faces are undecided while exact odds are worked out, and a script could read them in this text.
        if object.class_name() == ScriptPool::NAME && play.dice().trail.is_some() {
            return Err(Error::from(Detour::TooBig).into());
        }
        Ok(object.label(&play).plain(play.rules.language.get()))
    }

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

/// Gives lent handles the same ways as kept ones.
pub(super) fn install(engine: &Rc<Engine>) -> mlua::Result<()> {
    let (lua, this) = (&engine.lua, engine.this.clone());
    let open = move |handle| {
        let engine = this.upgrade().ok_or(mlua::Error::CallbackDestructed)?;
        engine.lent_object(handle).map(|object| (engine, object))
    };
    let (for_write, for_text) = (open.clone(), open.clone());
    let index = lua.create_function(move |_, (handle, name): (LightUserData, BorrowedStr)| {
        open(handle).and_then(|(engine, object)| engine.index(&*object, &name))
    })?;
    let write = lua.create_function(move |_, (handle, name): (LightUserData, String)| {
        for_write(handle).and_then(|(engine, object)| engine.refuse_write(&*object, name))
    })?;
    let text =
        lua.create_function(move |_, handle| for_text(handle).and_then(|(engine, object)| engine.spell_out(&*object)))?;
    let join = lua.create_function(concatenate)?;
    let ways = [("__index", index), ("__newindex", write), ("__tostring", text), ("__concat", join)];
    lua.set_type_metatable::<LightUserData>(Some(lua.create_table_from(ways)?));
    Ok(())
}

impl UserData for Handle {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods
            .add_meta_method(MetaMethod::Index, |lua, handle, name: BorrowedStr| engine(lua)?.index(&*handle.0, &name));
        methods.add_meta_method(MetaMethod::NewIndex, |lua, handle, name: String| {
            engine(lua)?.refuse_write(&*handle.0, name)
        });
        methods.add_meta_method(MetaMethod::Eq, |_, handle, other: mlua::UserDataRef<Handle>| {
            let (ours, theirs) = (&handle.0, &other.0);
            Ok(Rc::ptr_eq(ours, theirs)
                || ours.class_name() == theirs.class_name() && ours.id().is_some() && ours.id() == theirs.id())
        });
        methods.add_meta_method(MetaMethod::ToString, |lua, handle, ()| engine(lua)?.spell_out(&*handle.0));
        methods.add_meta_function(MetaMethod::Concat, concatenate);
    }
}
