-- Gives `host` its `import`, which loads each of these files once and passes it the host.

local host = ...
local loaded = {}

function host.import(name)
  if loaded[name] == nil then
    loaded[name] = assert(load(host.own_source(name), "=" .. name, "t"))(host)
  end
  return loaded[name]
end

return host.import
