from engine._core.table import PROPERTIES as PROPERTIES
