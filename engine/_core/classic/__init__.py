"""The controllers that play packs by the Classic rules."""
