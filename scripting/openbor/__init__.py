"""Translates OpenBOR Script to Lua: tokens, preprocessor, parser, resolver, then the writers."""

from scripting.openbor.contracts import Catalogue, Piece, Section, Selector, Translation

__all__ = ["Catalogue", "Piece", "Section", "Selector", "Translation"]
