from engine._core.members import Code

METHODS: dict[str, Code]
