void main()
{
    void self = getlocalvar("self");
    int blows = getglobalvar("blows");
    setglobalvar("blows", blows ? blows + 1 : 1);
    changeentityproperty(self, "velocity", 0, (rand() % 5) * 0.1, NULL());
}
