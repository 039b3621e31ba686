"""Translates OpenBOR Script to Lua: tokens, preprocessor, parser, resolver, then the writers."""

from scripting.openbor.contracts import Catalogue, Piece, Section, Selector, Translation
from scripting.openbor.translator import Translator

__all__ = ["Catalogue", "Piece", "Section", "Selector", "Translation", "Translator"]
