-- Hothead only circles you until you hurt him, and from then on he only comes at you.
-- The native AI does all the work: this sets the weights by which it picks what to do next.
function update()
  local me = game.this_enemy
  local is_angry = me.health < me.max_health
  me.override_aiData_E0 = is_angry and 100 or 0 -- approach
  me.override_aiData_E2 = is_angry and 0 or 100 -- hover
  me.override_aiData_E1, me.override_aiData_E3, me.override_aiData_E4 = 0, 0, 0 -- flank, retreat, stand
  return true
end
