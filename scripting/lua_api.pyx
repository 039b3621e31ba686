"""Finds the functions of the Lua C API in lupa's module."""

from libc.stdint cimport uintptr_t

import ctypes
import os

from lupa import lua54

SYMBOLS = [
    "lua_" + name for name in """
    callk checkstack concat copy createtable error getfield gethook getmetatable gettop getupvalue
    iscfunction isinteger newuserdatauv next pcallk pushboolean pushcclosure pushinteger pushlightuserdata
    pushnil pushnumber pushstring pushvalue rawequal rawget rawgeti rawgetp rawset rawseti rawsetp setfield
    sethook settop toboolean tointegerx tolstring tonumberx topointer type upvalueid
    """.split()
] + ["luaL_ref"]


cdef bint resolve_api() except -1:
    """Looks in lupa's loaded module, on a local handle. Windows builds export nothing."""
    assert len(SYMBOLS) * sizeof(void*) == sizeof(LuaApi)
    if not hasattr(os, "RTLD_NOLOAD"):
        return False
    try:
        library = ctypes.CDLL(lua54.__file__, mode=os.RTLD_NOLOAD | os.RTLD_LOCAL)
        for index, name in enumerate(SYMBOLS):
            (<void**>&lua)[<int>index] = <void*><uintptr_t>ctypes.cast(library[name], ctypes.c_void_p).value
    except (OSError, AttributeError):
        return False
    return True


AVAILABLE = resolve_api()


cdef State state_of(runtime) except NULL:
    """The address that Lua prints for a thread is its lua_State."""
    return <State><uintptr_t>int(runtime.eval("string.format('%p', (coroutine.running()))"), 16)


cdef int keep(runtime, State state, value) except -1:
    """Passes a value from lupa to the C API. Returns its reference in the registry."""
    runtime.globals().debug.getregistry()[b"beltline.passing"] = value
    lua.getfield(state, LUA_REGISTRYINDEX, "beltline.passing")
    return lua.ref(state, LUA_REGISTRYINDEX)
