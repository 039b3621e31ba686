// OpenBOR Script: logs what the crowd is doing, so that the work of the two engines can be compared.
void main()
{
    if (!openborvariant("in_level")) return;
    int now = openborvariant("elapsed_time");
    int last = getglobalvar("counted_at");
    if (last && now < last + 50) return;
    setglobalvar("counted_at", now + !now);

    int alive = 0;
    int moving = 0;
    int attacking = 0;
    int index;
    for (index = 0; index < openborvariant("ent_max"); index++)
    {
        void each = getentity(index);
        if (!each) continue;
        if (!getentityproperty(each, "exists")) continue;
        if (getentityproperty(each, "type") != openborconstant("TYPE_ENEMY")) continue;
        if (getentityproperty(each, "health") > 0) alive++;
        if (getentityproperty(each, "xdir") || getentityproperty(each, "zdir")) moving++;
        if (getentityproperty(each, "aiflag", "attacking")) attacking++;
    }
    log("census " + now + " " + alive + " " + moving + " " + attacking + "\n");
}
