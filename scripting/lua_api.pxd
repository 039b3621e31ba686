# The part of the Lua 5.4 C API that the direct adapter uses. The functions are lupa's own, found
# at run time, so that no Lua header or library is needed to build.

from libc.stdint cimport intptr_t

cdef enum:
    LUA_REGISTRYINDEX = -1001000
    LUA_MASKCOUNT = 8
    LUA_TNIL = 0
    LUA_TBOOLEAN = 1
    LUA_TNUMBER = 3
    LUA_TSTRING = 4
    LUA_TTABLE = 5
    LUA_TFUNCTION = 6

ctypedef void* State
ctypedef long long Integer
ctypedef int (*CFunction)(State state) noexcept nogil

# Named as in lua.h, less "lua_". lua_api.pyx lists the symbols in this order.
cdef struct LuaApi:
    void (*callk)(State, int, int, intptr_t, void*) noexcept nogil
    int (*checkstack)(State, int) noexcept nogil
    void (*concat)(State, int) noexcept nogil
    void (*copy)(State, int, int) noexcept nogil
    void (*createtable)(State, int, int) noexcept nogil
    int (*error)(State) noexcept nogil
    int (*getfield)(State, int, const char*) noexcept nogil
    void* (*gethook)(State) noexcept nogil
    int (*getmetatable)(State, int) noexcept nogil
    int (*gettop)(State) noexcept nogil
    const char* (*getupvalue)(State, int, int) noexcept nogil
    int (*iscfunction)(State, int) noexcept nogil
    int (*isinteger)(State, int) noexcept nogil
    void* (*newuserdatauv)(State, size_t, int) noexcept nogil
    int (*next)(State, int) noexcept nogil
    int (*pcallk)(State, int, int, int, intptr_t, void*) noexcept nogil
    void (*pushboolean)(State, int) noexcept nogil
    void (*pushcclosure)(State, CFunction, int) noexcept nogil
    void (*pushinteger)(State, Integer) noexcept nogil
    void (*pushlightuserdata)(State, void*) noexcept nogil
    void (*pushnil)(State) noexcept nogil
    void (*pushnumber)(State, double) noexcept nogil
    const char* (*pushstring)(State, const char*) noexcept nogil
    void (*pushvalue)(State, int) noexcept nogil
    int (*rawequal)(State, int, int) noexcept nogil
    int (*rawget)(State, int) noexcept nogil
    int (*rawgeti)(State, int, Integer) noexcept nogil
    int (*rawgetp)(State, int, const void*) noexcept nogil
    void (*rawset)(State, int) noexcept nogil
    void (*rawseti)(State, int, Integer) noexcept nogil
    void (*rawsetp)(State, int, const void*) noexcept nogil
    void (*setfield)(State, int, const char*) noexcept nogil
    void (*sethook)(State, void*, int, int) noexcept nogil
    void (*settop)(State, int) noexcept nogil
    int (*toboolean)(State, int) noexcept nogil
    Integer (*tointegerx)(State, int, int*) noexcept nogil
    const char* (*tolstring)(State, int, size_t*) noexcept nogil
    double (*tonumberx)(State, int, int*) noexcept nogil
    const void* (*topointer)(State, int) noexcept nogil
    int (*type)(State, int) noexcept nogil
    void* (*upvalueid)(State, int, int) noexcept nogil
    int (*ref)(State, int) noexcept nogil

cdef LuaApi lua


cdef State state_of(runtime) except NULL
cdef int keep(runtime, State state, value) except -1


cdef inline void** extra_space(State state) noexcept nogil:
    """lua_getextraspace, which lua.h defines as a macro. Coroutines start with the main thread's."""
    return <void**>state - 1


cdef inline void push(State state, int reference) noexcept nogil:
    lua.rawgeti(state, LUA_REGISTRYINDEX, reference)
