void main()
{
    int file = openfilestream("visits", 1);
    int visits = file < 0 ? 1 : getfilestreamargument(file, 0, "int") + 1;
    int out = createfilestream();
    filestreamappend(out, visits);
    savefilestream(out, "visits");
    changeplayerproperty(0, "score", getplayerproperty(0, "score") + visits * 100);
}
