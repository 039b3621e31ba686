from scripting.contracts import LuaObject, Port

class DirectObjects:
    def __init__(self, runtime: LuaObject, bridge: LuaObject, port: Port) -> None: ...
